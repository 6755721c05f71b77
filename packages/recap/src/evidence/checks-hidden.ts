/** Judges a program by its output, where a pipe or a later command has hidden its exit status. */
import { type Invocation, isFileReader } from "../shell/command.ts";
import type { StatusVisibility } from "../shell/exit-status.ts";
import type { OutputView } from "../shell/output-view.ts";
import { SILENT_CHECKS } from "../shell/programs.ts";
import { isReportOf, narrowSuspects } from "./checks-blame.ts";
import type { CommandOutput, Report } from "./checks-output.ts";

/** `clean` is an unknown result whose output would have shown a failure, and showed none. */
export type Verdict = "passed" | "failed" | "clean" | "unknown";

const LOG_FILE = /\.(?:log|out|txt|md)$|\blogs?\b/;
const FETCHER = /^(?:curl|wget|gh|glab|unzip|tar|psql|mysql|sqlite3)\b/;
const ERROR_PATTERN = /err|fail/i;

/** A `grep` pattern that matches only diagnostics, and not `0 errors`. */
const DIAGNOSTIC_PATTERN = /^\^?(?:error(?: TS|:)|FAIL(?:ED)?)$|^\^error$/;

/** These put a pass and a failure on different lines, so a `grep` for one hides the other. */
const MULTI_LINE_RUNNERS = new Set<Report["runner"]>(["go", "mocha", "playwright", "ava", "biome", "googletest"]);

/** The exit status that the command itself printed for a program, with `echo $?` or `&& echo ok || echo failed`. */
export function readEchoedStatus(
  status: StatusVisibility,
  output: CommandOutput,
): "passed" | "failed" | number | undefined {
  const { statusLabel, successMessage, failureMessage, isNegated } = status;
  if (isNegated) return undefined;
  if (statusLabel !== undefined) {
    const values = output.lines
      .filter((line) => line.startsWith(statusLabel))
      .map((line) => line.slice(statusLabel.length));
    const exitCode = values.findLast((value) => (statusLabel ? /^\d{1,3}\b/ : /^\d{1,3}$/).test(value));
    if (exitCode !== undefined) return Number.parseInt(exitCode, 10) || "passed";
  }
  if (failureMessage && output.lines.includes(failureMessage)) return "failed";
  return successMessage && output.lines.includes(successMessage) ? "passed" : undefined;
}

/** `siblings` are all the programs that wrote to `output`, `invocation` among them. */
export function judgeByOutput(invocation: Invocation, siblings: Invocation[], output: CommandOutput): Verdict {
  const readers = findUnrelatedReaders(siblings);
  if (invocation.view.isHidden || [...readers, invocation].some(mayPrintLog)) return "unknown";
  const visible = siblings.filter(({ view }) => !view.isHidden);
  const checks = visible.filter(({ role }) => role === "check");
  const runners =
    checks.length > 0 ? checks : visible.filter(({ role }) => role === "program" || role === "operation").slice(-1);
  if (!runners.includes(invocation)) return "unknown";
  if (invocation.view.isCount) return judgeLineCount(invocation.view, output);

  // A source file or a document can hold anything that looks like an error, but seldom a runner's summary.
  const trustsErrors = readers.length === 0 && (invocation.role === "check" || !invocation.isBackground);
  const { view } = invocation;
  const isCut = view.lineLimit !== undefined && output.reachesLineCount(view.lineLimit);
  const showsFailure = output.failedReports.length > 0 || (trustsErrors && output.showsFailure());
  const isLast =
    invocation === visible.findLast(({ role, isFilter }) => role !== "inert" && role !== "reader" && !isFilter);
  const showsEnd = trustsErrors && isLast && !isCut;
  const crashed = showsEnd && view.pattern === undefined && output.endsInError();
  const concludes = showsEnd && invocation.role === "check" && output.closesWithFailure();
  if (showsFailure ? isBlamed(invocation, runners, output) : crashed || concludes) return "failed";

  if (isCut || output.isInconclusive()) return "unknown";
  const showsErrors = view.pattern === undefined || ERROR_PATTERN.test(view.pattern);
  const passes = output.reports.filter(
    (report) => report.status === "passed" && speaksFor(invocation, report, runners),
  );
  if (passes.some(({ runner }) => showsErrors || !MULTI_LINE_RUNNERS.has(runner))) return "passed";
  if (showsFailure || !showsErrors || invocation.isBackground) return "unknown";
  const isSilent = SILENT_CHECKS.has(invocation.name) && view.pattern === undefined && output.lines.length === 0;
  return isSilent ? "passed" : "clean";
}

/** For `| grep -c error` and `| wc -l`. */
function judgeLineCount({ pattern }: OutputView, { lines }: CommandOutput): Verdict {
  const lineCount = lines.length === 1 ? Number(lines[0]) : Number.NaN;
  if (lineCount === 0) return pattern === undefined || ERROR_PATTERN.test(pattern) ? "clean" : "unknown";
  return lineCount > 0 && DIAGNOSTIC_PATTERN.test(pattern ?? "") ? "failed" : "unknown";
}

/** The programs that print a file other than the output of one of `invocations`. */
function findUnrelatedReaders(invocations: Invocation[]): Invocation[] {
  const targets = invocations.flatMap(({ outputTarget }) => outputTarget ?? []);
  return invocations.filter(
    (reader) => isFileReader(reader) && !reader.view.isHidden && !reader.args.some((arg) => targets.includes(arg)),
  );
}

/** The results in a log or a document may be those of any earlier run. */
function mayPrintLog({ role, name, args }: Invocation): boolean {
  if (role === "operation" && FETCHER.test(name)) return true;
  return role !== "check" && name !== "git log" && args.slice(1).some((arg) => LOG_FILE.test(arg));
}

/** Several runners can each have reported a failure. */
function isBlamed(invocation: Invocation, runners: Invocation[], output: CommandOutput): boolean {
  const ownerGroups = output.failedReports.map((report) => runners.filter((runner) => isReportOf(runner, report)));
  return [runners, ...ownerGroups].some((group) => narrowSuspects(group, output).at(-1) === invocation);
}

/** That the code compiled does not say that its tests passed, nor does one linter speak for a script of several. */
function speaksFor(invocation: Invocation, report: Report, runners: Invocation[]): boolean {
  if (isReportOf(invocation, report)) return true;
  const includesTests = report.kind === "test" || /^(?:maven|gradle|turbo)$/.test(report.runner);
  const isSameTool = invocation.name.startsWith(`${report.runner} `) && invocation.checkKind !== "test";
  return runners.length === 1 && (includesTests || isSameTool);
}
