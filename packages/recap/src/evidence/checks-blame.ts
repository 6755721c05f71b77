/** Decides which program of a command is the one that failed, since a chain's exit status does not say. */
import { type Invocation, isWork } from "../shell/command.ts";
import type { CommandOutput, Report } from "./checks-output.ts";

/** git's errors do not start with its name. */
const GIT_ERROR = /^(?:fatal: |error: failed to push|CONFLICT |nothing to commit| ! \[rejected\]|husky - )/;

/** The programs that may have caused a non-zero exit status, in order. If there are several, the last is the likeliest. */
export function findSuspects(invocations: Invocation[], output: CommandOutput): Invocation[] {
  const candidates = invocations.filter(canFailCommand);
  if (candidates.length <= 1) return candidates;
  const runners = candidates.some(isCheck)
    ? candidates.filter(isCheck)
    : candidates.filter(({ role }) => role === "program");
  if (runners.length > 0 && output.showsFailure()) return narrowSuspects(runners, output);
  const named = candidates.findLast((candidate) => isNamedInError(candidate, output));
  if (named) return [named];

  // A search fails silently, and anything else says why.
  const guard = output.lines.length === 0 ? candidates.find(isGuard) : undefined;
  if (guard) return [guard];
  const last = candidates.findLast(({ role }) => role !== "inert");
  if (last && !isWork(last) && !output.endsInError()) return [last];

  const work = candidates.filter(isWork);
  const unreported = work.filter((candidate) => !output.reports.some((report) => isReportOf(candidate, report)));
  const remaining = unreported.length > 0 ? unreported : work.slice(-1);
  const suspects = remaining.filter((candidate) => isCheck(candidate) || candidate === remaining.at(-1));
  return suspects.every(isCheck) ? narrowSuspects(suspects, output) : suspects;
}

/** Those of `checks` that the failure in `output` can belong to. A criterion that none of them meets is skipped. */
export function narrowSuspects(checks: Invocation[], output: CommandOutput): Invocation[] {
  const criteria: ((check: Invocation) => boolean)[] = [
    (check) => output.failedReports.some(({ runner }) => runner === check.name),
    (check) => !output.reports.some((report) => report.status === "passed" && isReportOf(check, report)),
    (check) => output.failedReports.some((report) => isReportOf(check, report)),
    (check) => !output.endsInPass() || check !== checks.at(-1),
    (check) => check === checks.findLast((other) => isAnnounced(other, output)),
    // A type or compile error stops the first step that compiles, which is seldom the tests.
    (check) => output.failedReports.length > 0 && check.checkKind !== "test",
  ];
  return criteria.reduce((suspects, criterion) => {
    const matching = suspects.length > 1 ? suspects.filter(criterion) : suspects;
    return matching.length > 0 ? matching : suspects;
  }, checks);
}

export function isReportOf({ name, checkKind }: Invocation, { runner, kind }: Report): boolean {
  return name === runner || checkKind === kind;
}

/** Whether a program's exit status only answers a question, as that of `test -f` or `grep -q` does. */
export function isGuard({ role, isFilter, args }: Invocation): boolean {
  return role === "query" || (role === "reader" && (!isFilter || args.includes("-q")));
}

function isCheck({ role }: Invocation): boolean {
  return role === "check";
}

function canFailCommand({ status, isBackground, isFilter, name, role }: Invocation): boolean {
  const alwaysSucceeds =
    role === "inert" ? !/^(?:cd|source|\.)$/.test(name) : isFilter && /^(?:head|tail|cat|sed|sort|wc)$/.test(name);
  return status.mayCauseFailure && !isBackground && !alwaysSucceeds;
}

function isNamedInError({ args: [program = ""] }: Invocation, { lines }: CommandOutput): boolean {
  if (program === "git") return lines.some((line) => GIT_ERROR.test(line));
  return lines.some(
    (line) => line.startsWith(`${program}: `) || (/^\S*sh: /.test(line) && line.includes(` ${program}: `)),
  );
}

/** npm prints a script's name before it runs it, and make names the target that failed. */
function isAnnounced({ args }: Invocation, { lines }: CommandOutput): boolean {
  return lines.some((line) => {
    const task = /^> \S+@\S* (\S+)|\*\*\* \[(?:\S+ )?([^\]]+)\]/.exec(line);
    return task !== null && args.includes(task[1] ?? task[2] ?? "");
  });
}
