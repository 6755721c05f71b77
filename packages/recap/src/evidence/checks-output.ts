/** What a command's output shows about success and failure, whichever program printed it. */
import { isFailureHeadline } from "../../../../shared/src/check-output/headlines.ts";
import {
  createRunnerReports,
  findSummaryLines,
  type RunnerReport,
} from "../../../../shared/src/check-output/summary.ts";
import { stripControlSequences } from "../../../../shared/src/text.ts";
import {
  closesWithFailure,
  endsInError,
  isInterruption,
  isUsageError,
  mentionsResult,
  readTally,
} from "./checks-wording.ts";

export interface Report extends Pick<RunnerReport, "kind" | "status" | "passed"> {
  runner: RunnerReport["runner"] | "other";
}

interface Summary {
  reports: Report[];
  /** The index of the first line after the last verdict. */
  endIndex: number;
  lastStatus?: Report["status"];
}

/** Runners report at the end, and compilers at the start. The middle of a long output is not read. */
const HEAD_LENGTH = 2000;
const TAIL_LENGTH = 5000;
const MAX_LINE_LENGTH = 300;

export class CommandOutput {
  readonly #raw: string;
  #lines: string[] | undefined;
  #summary: Summary | undefined;

  constructor(raw: string) {
    this.#raw = raw;
  }

  get lines(): string[] {
    this.#lines ??= splitBothEnds(this.#raw);
    return this.#lines;
  }

  get reports(): Report[] {
    return this.#readSummary().reports;
  }

  get failedReports(): Report[] {
    return this.reports.filter(({ status }) => status === "failed");
  }

  /** Whether a runner, a compiler or a task runner reports a failure. Lines before a passing summary are test logs. */
  showsFailure(): boolean {
    return this.failedReports.length > 0 || this.#getLinesAfterSummary().some(isFailureHeadline);
  }

  /** Whether the last summary is a pass, and no failure follows it. */
  endsInPass(): boolean {
    return this.#readSummary().lastStatus === "passed" && !this.#getLinesAfterSummary().some(isFailureHeadline);
  }

  mentionsResult(): boolean {
    return mentionsResult(this.#raw);
  }

  endsInError(): boolean {
    return endsInError(this.#getLinesAfterSummary());
  }

  closesWithFailure(): boolean {
    return closesWithFailure(this.#getLinesAfterSummary());
  }

  /** Whether the command was wrong, so that nothing was checked. Tests that fail can print the same words. */
  showsUsageError(): boolean {
    return this.failedReports.every(({ kind }) => kind === "build") && this.lines.some(isUsageError);
  }

  /** Whether the run was interrupted, or skipped every test. */
  isInconclusive(): boolean {
    const tests = this.reports.filter(({ kind }) => kind === "test");
    return (tests.length > 0 && tests.every(({ passed }) => passed === 0)) || this.lines.some(isInterruption);
  }

  /** Whether there are at least `lineCount` lines. */
  reachesLineCount(lineCount: number): boolean {
    return this.#raw.replace(/\n$/, "").split("\n", lineCount).length >= lineCount;
  }

  #getLinesAfterSummary(): string[] {
    return this.lines.slice(this.#readSummary().endIndex);
  }

  #readSummary(): Summary {
    this.#summary ??= readSummary(this.lines);
    return this.#summary;
  }
}

function readSummary(lines: string[]): Summary {
  const summaryLines = findSummaryLines(lines);
  const last = summaryLines.findLast(({ reading }) => reading.status);
  // By kind, so that a linter's `a.go:1:1:` line does not fail the report of `go test`.
  const reports = [...Map.groupBy(summaryLines, ({ rule }) => rule.kind).values()].flatMap(createRunnerReports);
  if (last) return { reports, endIndex: last.index + 1, lastStatus: last.reading.status };

  const tallyIndex = lines.findLastIndex((line) => readTally(line));
  const status = readTally(lines[tallyIndex] ?? "");
  return {
    reports: status ? [{ runner: "other", kind: "test", status }] : [],
    endIndex: tallyIndex + 1,
    lastStatus: status,
  };
}

function splitBothEnds(raw: string): string[] {
  const text = raw.trimEnd();
  if (!text || text === "(no output)") return [];
  if (text.length <= HEAD_LENGTH + TAIL_LENGTH) return splitLines(text);
  // Half a line could look like another.
  return [...splitLines(text.slice(0, HEAD_LENGTH)).slice(0, -1), ...splitLines(text.slice(-TAIL_LENGTH)).slice(1)];
}

function splitLines(text: string): string[] {
  return stripControlSequences(text)
    .split("\n")
    .map((line) => line.slice(0, MAX_LINE_LENGTH));
}
