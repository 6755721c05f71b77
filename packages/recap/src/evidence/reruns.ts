/** Decides whether a later command has settled an earlier failure. */
import { posix } from "node:path";
import { analyzeCommand, type Invocation } from "../shell/command.ts";
import { IMPLIED_CHECKS } from "../shell/programs.ts";
import { isReportOf } from "./checks-blame.ts";
import type { Outcome } from "./checks-outcome.ts";
import type { Report } from "./checks-output.ts";
import { coversScope } from "./reruns-scope.ts";

/** The line on which npm, pnpm, yarn and bun print the script that they run. */
const ECHOED_SCRIPT = /^[>$] (.+)$/;
const PROJECT_TASK = /^(?:make|just|task|mise) |\.sh$/;

/** The programs that ran after the one being judged. */
export class Reruns {
  readonly #outcomes: Outcome[] = [];
  readonly #removedPaths = new Set<string>();
  readonly #coveredNames = new Map<Outcome, string[]>();

  /** A later failure counts as well as a pass, because it is reported in place of the earlier one. */
  add(outcome: Outcome): void {
    const { verdict, category, invocation } = outcome;
    if ((verdict === "unknown" && category === "check") || (verdict === "failed" && category === "attempt")) return;
    this.#outcomes.push(outcome);
    if (invocation.name !== "rm") return;
    for (const path of listPaths(invocation)) this.#removedPaths.add(path);
  }

  /** Whether `invocation` ran again under the same name. It reads no output, unlike `settles`. */
  repeats(invocation: Invocation): boolean {
    // Each `rm` removes other files.
    if (invocation.name === "rm") return false;
    return this.#outcomes.some(
      (later) => later.invocation.name === invocation.name && coversScope(later.invocation, invocation),
    );
  }

  /** Whether the same runner ran again over at least as much, by any route, or the file that failed was removed. */
  settles(failure: Outcome): boolean {
    const { invocation } = failure;
    if (this.repeats(invocation) || listPaths(invocation).some((path) => this.#removedPaths.has(path))) return true;
    const failedNames = listFailedNames(failure);
    return this.#outcomes.some(
      (later) =>
        (later.category === "check" || IMPLIED_CHECKS.has(later.invocation.name)) &&
        coversScope(later.invocation, invocation) &&
        (isOpaqueTaskOf(later, invocation) ||
          this.#coveredNames.getOrInsertComputed(later, listCoveredNames).some((name) => failedNames.includes(name))),
    );
  }
}

function listPaths({ args, directory }: Invocation): string[] {
  return args.filter((arg) => /^[^-].*\.\w+$/.test(arg)).map((arg) => posix.resolve(directory, arg));
}

/** `make test` or `./build.sh` can run any tool. Unless its output names another, it is taken to run the one that failed. */
function isOpaqueTaskOf({ invocation, verdict, output }: Outcome, failed: Invocation): boolean {
  const isSameKind = invocation.checkKind === failed.checkKind && /^(?:test|build)$/.test(failed.checkKind ?? "");
  const wrapsTool = PROJECT_TASK.test(invocation.name) && !PROJECT_TASK.test(failed.name);
  return verdict === "passed" && isSameKind && wrapsTool && output.reports.length === 0;
}

/** The names under which the check that failed can run again. */
function listFailedNames({ invocation, output }: Outcome): string[] {
  const { name } = invocation;
  const ownReports = output.failedReports.filter((report) => isReportOf(invocation, report));
  const runners = (ownReports.length > 0 ? ownReports : output.failedReports)
    .filter(identifiesCheck)
    .map(formatReportName);
  if (runners.length > 0) return [name, ...runners];
  return /^npm (?:test|lint|typecheck)$/.test(name) ? [name, ...(IMPLIED_CHECKS.get(name) ?? [])] : [name];
}

/** The names of the checks that a run includes. */
function listCoveredNames({ invocation, output }: Outcome): string[] {
  const { name, checkKind, directory, status, precedingChecks = [] } = invocation;
  const reports = output.reports.filter(
    ({ kind }) => checkKind === undefined || checkKind === "build" || kind === checkKind,
  );
  const scripts = name.startsWith("npm ") ? output.lines.flatMap((line) => ECHOED_SCRIPT.exec(line)?.[1] ?? []) : [];
  const scriptNames = scripts
    .flatMap((script) => analyzeCommand(script, directory).invocations)
    .map((inner) => inner.name);
  // A build need not check types, so it is assumed to only where a pipe may have cut off the script's line.
  const assumed = name === "npm build" && !status.provesSuccess ? ["tsc"] : [];
  const ownNames = [name, ...precedingChecks].flatMap((own) => [own, ...listImpliedChecks(own)]);
  return [...ownNames, ...reports.map(formatReportName), ...scriptNames, ...assumed];
}

/** Tests that ran have been compiled. A package script is the exception: its tests often run from the source. */
function listImpliedChecks(name: string): string[] {
  const program = /^(?!npm )(\S+) test$/.exec(name)?.[1];
  return [...(IMPLIED_CHECKS.get(name) ?? []), ...(program ? [program, `${program} build`, `${program} compile`] : [])];
}

/** A build tool prints the same `BUILD FAILED` for every task. */
function identifiesCheck({ runner, kind }: Report): boolean {
  return runner !== "other" && !(kind === "build" && /^(?:maven|gradle|turbo)$/.test(runner));
}

/** The same name as for the command that runs the runner directly. */
function formatReportName({ runner, kind }: Report): string {
  if (runner === "node:test") return "node test";
  if (runner === "exunit") return `mix ${kind === "test" ? "test" : "compile"}`;
  return /^(?:cargo|go|dotnet|swift|bazel|maven|gradle|bun|deno|playwright)$/.test(runner)
    ? `${runner} ${kind}`
    : runner;
}
