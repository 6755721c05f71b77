/** What one line of a runner's output says, and the ways in which runners word it. */

export type CheckVerdict = "passed" | "failed";

export interface Counts {
  total?: number;
  passed?: number;
  failed?: number;
  skipped?: number;
}

export interface Reading extends Counts {
  /** Absent when the line gives a number that decides nothing, such as `Ran 3 tests`. */
  status?: CheckVerdict;
}

export type Reader = (match: RegExpExecArray) => Reading;

const COUNT_LABELS: [field: keyof Counts, label: RegExp][] = [
  ["skipped", /^(?:skip|pending|todo|ignored|excluded|incomplete|expected fail|xfailed|disabled|did not run)/],
  ["failed", /^(?:fail|error|invalid|unexpected success)/],
  ["passed", /^(?:pass|succe|xpassed)/],
  ["total", /^(?:total|tests?\b|doctests?|propert|features?|examples?|specs?|runs?)/],
];

/** `3 passed`, `Failures: 1` or `skipped=2`, up to the next separator. */
const LABELLED_COUNT = /(?<label>[a-z][a-z ]*)[:=] *(?<count>\d+)|(?<count>\d+) (?<label>[a-z][a-z ]*)/g;

function parseCounts(text: string): Counts {
  const counts: Counts = {};
  for (const { groups } of text.toLowerCase().matchAll(LABELLED_COUNT)) {
    const field = COUNT_LABELS.find(([, label]) => label.test(groups?.label ?? ""))?.[0];
    if (field) counts[field] = (counts[field] ?? 0) + Number(groups?.count);
  }
  return counts;
}

/** A list of all the counts of a run, in the first group or else the whole match. A label that is left out means 0. */
export const readCounts: Reader = (match) => {
  const { total, failed = 0, skipped = 0, passed } = parseCounts(match[1] ?? match[0]);
  return {
    status: failed > 0 ? "failed" : "passed",
    passed: passed ?? Math.max(0, (total ?? 0) - failed - skipped),
    failed,
    skipped,
  };
};

/** The number of failures or errors, in the first group. */
export const readFailedCount: Reader = (match) => {
  const failed = Number(match[1]);
  return { status: failed > 0 ? "failed" : "passed", failed };
};

/** One count in the first group, for runners that print each on its own line. */
export function readCount(field: keyof Counts, implied: Reading = {}): Reader {
  return (match) => ({ ...implied, [field]: Number(match[1]) });
}

/** unittest gives the total on an earlier line, so the number of passed tests is derived later. */
export const readUnittestResult: Reader = (match) => ({
  status: match[0].startsWith("OK") ? "passed" : "failed",
  failed: 0,
  skipped: 0,
  ...parseCounts(match[0]),
});

export const readCtestResult: Reader = (match) => ({ ...readFailedCount(match), total: Number(match[2]) });

export const readSbtResult: Reader = ([, passed, failed]) => ({
  status: failed === "0" ? "passed" : "failed",
  passed: Number(passed),
  failed: Number(failed),
});

/** Since Elixir 1.20: `Result: 5 passed`, or `Result: 3/5 passed, 1 skipped`. */
export const readExUnitResult: Reader = ([, passed, total = passed, others = ""]) => {
  const { failed: invalid = 0, skipped = 0 } = parseCounts(others);
  const failed = Number(total) - Number(passed) + invalid;
  return { status: failed > 0 ? "failed" : "passed", passed: Number(passed), failed, skipped };
};

export const readTurboResult: Reader = ([, successful, total]) => ({
  status: successful === total ? "passed" : "failed",
});
