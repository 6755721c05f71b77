/** Reads a check's result from the summaries that test runners, linters and compilers print. */
import { combinePatterns, matchLine } from "./lines.ts";
import type { CheckVerdict, Counts, Reading } from "./readings.ts";
import { type CheckKind, RUNNER_RULES, type Runner, type SummaryRule } from "./runners.ts";

export interface CheckSummary {
  /** If several reported, one of `kind`, and a failed one before the others. */
  runner: Runner;
  /** "test" if any test runner reported. Type checkers are "lint". */
  kind: CheckKind;
  /** "failed" if any runner reported a failure, also one of another kind. */
  status: CheckVerdict;
  /** The counts cover the runners of `kind`, and each is absent unless all of those give it. */
  passedCount?: number;
  /** Failed tests, or the errors of a linter or compiler. Absent if the check failed for another reason. */
  failedCount?: number;
  skippedCount?: number;
  /** The lines with totals or a verdict, in order. */
  lines: string[];
}

interface SummaryLine {
  index: number;
  runner: Runner;
  rule: SummaryRule;
  reading: Reading;
}

export interface RunnerReport extends Counts {
  runner: Runner;
  kind: CheckKind;
  status: CheckVerdict;
}

/** All rules in one pattern reject a line five times faster, but take as long to compile as this many lines to match. */
const PREFILTER_LINE_COUNT = 1000;

const KINDS_BY_PRIORITY = ["test", "lint", "build"] as const;

/** Undefined if no known runner gave a verdict. `output` has no control sequences. */
export function parseCheckSummary(output: string): CheckSummary | undefined {
  const lines = output.split("\n");
  const summaryLines = findSummaryLines(lines);
  const reports = createRunnerReports(summaryLines);
  const counted = filterByLeadingKind(reports, (report) => report.kind);
  const leading = counted.find(isFailed) ?? counted[0];
  if (!leading) return undefined;

  const status = reports.some(isFailed) ? "failed" : "passed";
  const summary: CheckSummary = {
    runner: leading.runner,
    kind: leading.kind,
    status,
    lines: summaryLines.filter(isTotalsLine).map(({ index }) => lines[index]?.trim() ?? ""),
  };
  for (const field of ["passed", "failed", "skipped"] as const) {
    if (counted.every((report) => report[field] !== undefined)) summary[`${field}Count`] = sumCounts(counted, field);
  }
  if (status === "failed" && summary.failedCount === 0) delete summary.failedCount;
  return summary;
}

export function findSummaryLines(lines: string[]): SummaryLine[] {
  const rules = Object.entries(RUNNER_RULES).flatMap(([runner, runnerRules]) =>
    runnerRules.map((rule) => ({ runner: runner as Runner, rule })),
  );
  const prefilter =
    lines.length > PREFILTER_LINE_COUNT ? combinePatterns(rules.map(({ rule }) => rule.pattern)) : undefined;
  const summaryLines: SummaryLine[] = [];
  const seenRunners = new Set<Runner>();

  function matchRule(text: string): Omit<SummaryLine, "index"> | undefined {
    const unindented = text.trimStart();
    if (prefilter?.test(unindented) === false) return undefined;
    for (const { runner, rule } of rules) {
      const match = rule.pattern.exec(unindented);
      if (!match || (rule.role === "continuation" && !seenRunners.has(runner))) continue;
      return { runner, rule, reading: typeof rule.reading === "function" ? rule.reading(match) : rule.reading };
    }
    return undefined;
  }

  for (const [index, line] of lines.entries()) {
    const match = matchLine(line, matchRule);
    if (!match) continue;
    seenRunners.add(match.runner);
    summaryLines.push({ index, ...match });
  }
  return summaryLines;
}

/** One report for each runner that gave a verdict. */
export function createRunnerReports(summaryLines: SummaryLine[]): RunnerReport[] {
  const linesByRunner = Map.groupBy(summaryLines, (line) => line.runner);
  return [...linesByRunner].flatMap(([runner, lines]) => createReport(runner, lines) ?? []);
}

/** Whether `line` is about a whole run, as opposed to one test or diagnostic. */
export function isTotalsLine({ rule }: SummaryLine): boolean {
  return rule.role !== "detail" && rule.role !== "correction";
}

function createReport(runner: Runner, lines: SummaryLine[]): RunnerReport | undefined {
  const readings = lines.map((line) => line.reading);
  const counted = filterByLeadingKind(lines, (line) => line.rule.kind);
  const kind = counted[0]?.rule.kind;
  if (!kind || !readings.some((reading) => reading.status)) return undefined;
  return { runner, kind, status: readings.some(isFailed) ? "failed" : "passed", ...countResults(counted) };
}

function countResults(lines: SummaryLine[]): Counts {
  const hasTotals = lines.some((line) => isTotalsLine(line) && line.reading.failed !== undefined);
  const ignoredRole = hasTotals ? "detail" : "correction";
  const readings = lines.filter(({ rule }) => rule.role !== ignoredRole).map((line) => line.reading);
  const total = sumCounts(readings, "total");
  const failed = sumCounts(readings, "failed");
  const skipped = sumCounts(readings, "skipped");
  if (total === undefined || failed === undefined) return { passed: sumCounts(readings, "passed"), failed, skipped };
  // unittest counts each failed subtest, but only their parent in the total.
  const runCount = Math.max(0, total - (skipped ?? 0));
  return { passed: Math.max(0, runCount - failed), failed: Math.min(failed, runCount) || failed, skipped };
}

function sumCounts(items: Counts[], field: keyof Counts): number | undefined {
  const counts = items.flatMap((item) => item[field] ?? []);
  return counts.length > 0
    ? Math.max(
        0,
        counts.reduce((sum, count) => sum + count),
      )
    : undefined;
}

function filterByLeadingKind<Item>(items: Item[], getKind: (item: Item) => CheckKind): Item[] {
  const groups = Map.groupBy(items, getKind);
  return KINDS_BY_PRIORITY.map((kind) => groups.get(kind)).find(Boolean) ?? [];
}

function isFailed({ status }: Reading): boolean {
  return status === "failed";
}
