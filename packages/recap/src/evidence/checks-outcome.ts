/** Judges each program that a command ran: by its exit status where that is its own, and otherwise by its output. */
import { type Invocation, isWork, type ShellCommand } from "../shell/command.ts";
import type { FailureReason, ToolCallEvent } from "../transcript/tool-calls.ts";
import { findBaselineIndexes } from "./baseline.ts";
import { findSuspects, isGuard } from "./checks-blame.ts";
import { judgeByOutput, readEchoedStatus, type Verdict } from "./checks-hidden.ts";
import { CommandOutput } from "./checks-output.ts";

export interface Outcome {
  invocation: Invocation;
  /** The program's text, or that of each program that may have been the one to fail. */
  text: string;
  /** An `attempt` is a one-off script or a mistyped command. */
  category: "check" | "command" | "attempt";
  verdict: Verdict;
  /** Set if `verdict` is "failed". */
  reason?: FailureReason;
  output: CommandOutput;
}

type Judgement = Pick<Outcome, "verdict" | "reason">;

const COMMAND_NOT_FOUND_EXIT_CODE = 127;
const TIMEOUT_EXIT_CODE = 124;

/** SIGINT, SIGPIPE and SIGTERM: something else ended the program. */
const SIGNAL_EXIT_CODES = new Set<number | undefined>([130, 141, 143]);

const SERVER_NAME = /\b(?:dev|start|serve|server|runserver|watch|up|preview)\b/;

/** The exit status is not zero, but there was nothing to do. */
const NO_OP_MESSAGE = /^(?:nothing to commit|No stash entries)|: File exists$/;

/** The outcomes of the programs that did work, in order. Those that a failure kept from running are left out. */
export function judgeCommand(call: ToolCallEvent, { invocations }: ShellCommand): Outcome[] {
  if (call.status !== "ok" && call.status !== "failed") return [];
  const output = new CommandOutput(call.output);
  if (call.source === "loop-check") return judgeLoopCheck(call, invocations, output);
  const suspects = call.failure ? findFailed(call.failure, invocations, output) : [];
  const culprit = suspects.at(-1);
  const started = culprit?.status.provesSuccess ? invocations.slice(0, invocations.indexOf(culprit) + 1) : invocations;

  function judge(invocation: Invocation): Judgement {
    const { provesSuccess, isNegated } = invocation.status;
    if (invocation === culprit && call.failure) return judgeCulprit(culprit, call.failure, output);
    if (suspects.includes(invocation)) return { verdict: "unknown" };
    // In an `&&` chain, everything before the step that is known to have failed has succeeded.
    const hasSucceeded = !call.failure || (call.failure.kind === "exit" && culprit !== undefined && isWork(culprit));
    if (provesSuccess && hasSucceeded && !invocation.isBackground) {
      return isNegated ? { verdict: "failed", reason: { kind: "error" } } : { verdict: "passed" };
    }
    return call.isOutputKept ? judgeHidden(invocation, started, output) : { verdict: "unknown" };
  }

  const baselineIndexes = findBaselineIndexes(invocations);
  return started
    .filter((invocation, index) => isWork(invocation) && !baselineIndexes.has(index))
    .map((invocation) => {
      const text = invocation === culprit ? suspects.map((suspect) => suspect.text).join(" && ") : invocation.text;
      return createOutcome(invocation, text, judge(invocation), output, invocations);
    });
}

/** The outcome of a program whose output went to a log, given the text that a later command read from that log. */
export function judgeLog(invocation: Invocation, logText: string): Outcome {
  const output = new CommandOutput(logText);
  const judgement = toJudgement(judgeByOutput(invocation, [invocation], output));
  return createOutcome(invocation, invocation.text, judgement, output, [invocation]);
}

/** replay judges its check by the exit status alone, whatever the command is, and the card has to agree with the loop. */
function judgeLoopCheck(
  { target, failure }: ToolCallEvent,
  invocations: Invocation[],
  output: CommandOutput,
): Outcome[] {
  const [first] = invocations;
  if (!first) return [];
  const whole = { ...first, name: target };
  const shared = { text: target, category: "check", output } as const;
  if (!failure)
    return [...invocations.filter(isWork), whole].map((invocation) => ({ ...shared, invocation, verdict: "passed" }));
  const invocation = findFailed(failure, invocations, output).findLast(isWork) ?? whole;
  return [{ ...shared, invocation, verdict: "failed", reason: failure }];
}

function findFailed(reason: FailureReason, invocations: Invocation[], output: CommandOutput): Invocation[] {
  if (reason.kind !== "timeout") return findSuspects(invocations, output);
  return invocations.filter((invocation) => isWork(invocation) && !invocation.isBackground).slice(-1);
}

function judgeCulprit(culprit: Invocation, reason: FailureReason, output: CommandOutput): Judgement {
  if (culprit.status.isNegated) return { verdict: "passed" };
  const exitCode = reason.kind === "exit" ? reason.exitCode : undefined;
  if (SIGNAL_EXIT_CODES.has(exitCode)) return { verdict: "unknown" };
  // A server runs until it is stopped, and a runner in watch mode has already reported.
  const isServerTimeout = reason.kind === "timeout" && SERVER_NAME.test(culprit.name);
  const isTimeLimited = (exitCode === TIMEOUT_EXIT_CODE || isServerTimeout) && culprit.role !== "check";
  const isWatching = (reason.kind === "timeout" || exitCode === TIMEOUT_EXIT_CODE) && output.lines.some(isWatchPrompt);
  if (isWatching) return toJudgement(judgeByOutput(culprit, [culprit], output));
  const isNoOp = culprit.role === "operation" && output.lines.some((line) => NO_OP_MESSAGE.test(line));
  return isTimeLimited || isNoOp ? { verdict: "unknown" } : { verdict: "failed", reason };
}

function isWatchPrompt(line: string): boolean {
  return /(?:Wait|Watch)ing for file changes|^Watch Usage/.test(line);
}

function judgeHidden(invocation: Invocation, siblings: Invocation[], output: CommandOutput): Judgement {
  const status = readEchoedStatus(invocation.status, output);
  if (typeof status === "number") return judgeCulprit(invocation, { kind: "exit", exitCode: status }, output);
  // In `[ -f Makefile ] && make || echo none`, the message alone does not show that the program ran.
  const isGuarded = siblings.slice(0, siblings.indexOf(invocation)).some(isGuard);
  if (status === "failed" && isGuarded && output.lines.length === 1) return { verdict: "unknown" };
  return toJudgement(status ?? judgeByOutput(invocation, siblings, output));
}

function toJudgement(verdict: Verdict): Judgement {
  return verdict === "failed" ? { verdict, reason: { kind: "output" } } : { verdict };
}

function createOutcome(
  invocation: Invocation,
  text: string,
  judgement: Judgement,
  output: CommandOutput,
  siblings: Invocation[],
): Outcome {
  return { invocation, text, category: categorize(invocation, judgement, output, siblings), ...judgement, output };
}

function categorize(
  invocation: Invocation,
  { verdict, reason }: Judgement,
  output: CommandOutput,
  siblings: Invocation[],
): Outcome["category"] {
  const isNotFound = reason?.kind === "exit" && reason.exitCode === COMMAND_NOT_FOUND_EXIT_CODE;
  if (invocation.role === "script" || isNotFound || (reason && output.showsUsageError())) return "attempt";
  if (invocation.role === "check") return "check";
  // An unknown program is a check if a runner reported through it, or if `cargo run` or `go run` did not compile.
  const mayOwnReport =
    invocation === siblings.findLast(({ role }) => role === "program") &&
    !siblings.some(({ role }) => role === "check");
  const hasReport =
    mayOwnReport &&
    output.mentionsResult() &&
    output.reports.some(
      ({ runner, kind, status }) =>
        status === verdict && (kind !== "build" || (status === "failed" && /^(?:cargo|go)$/.test(runner))),
    );
  return hasReport ? "check" : "command";
}
