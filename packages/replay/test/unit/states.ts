import { createRoundRecord } from "../../src/loop/state.ts";

/** A round whose check has `failedCount` failures out of ten tests, and which changed `paths`. */
export function createRound(round, failedCount, { paths = ["cart.js"], isCommitted = false, check, ...fields } = {}) {
  const changes = paths.map((path) => ({ path, addedCount: 12, deletedCount: 3 }));
  return {
    ...createRoundRecord(round),
    toolCallCount: 1,
    check: {
      exitCode: failedCount ? 1 : 0,
      kind: "test",
      failedCount,
      passedCount: 10 - failedCount,
      fingerprint: `${failedCount}`,
      excerpt: "",
      ...check,
    },
    edits: round > 0 ? { before: { head: "a" }, after: { head: isCommitted ? "b" : "a" }, changes } : undefined,
    ...fields,
  };
}

export function createState(rounds, { settings, ...fields } = {}) {
  return {
    settings: { roundLimit: 10, isFresh: false, check: { maskedCommand: "npm test", timeoutMs: 600_000 }, ...settings },
    rounds,
    workTree: {},
    cost: 0,
    isSubscription: false,
    durationMs: 1000,
    ...fields,
  };
}
