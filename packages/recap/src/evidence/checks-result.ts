/** The result of one tool call, as far as its status and its output show it. */
import { isErrorHeadline } from "../../../../shared/src/check-output/headlines.ts";
import { stripControlSequences } from "../../../../shared/src/text.ts";
import { truncateMiddle } from "../transcript/excerpt.ts";
import type { Timeline } from "../transcript/timeline.ts";
import { type FailureReason, isShellCall, type ToolCallEvent } from "../transcript/tool-calls.ts";
import { judgeCommand } from "./checks-outcome.ts";

/** `unknown`: a pipe or a later command hid the exit status. `no-match`: a search found nothing. */
export type CallResult = { isCheck: boolean } & (
  | { state: "failed"; reason: FailureReason }
  | { state: "passed" | "unknown" | "no-match" | "stopped" | "not-run" | "no-result" }
);

/** How much is read from each end of a long output. */
const OUTPUT_END_CHARS = 4000;

const FAILURE_LABELS = { timeout: "timed out", killed: "killed", error: "error", output: "errors in output" };

const STATE_LABELS = {
  passed: "ok",
  unknown: "exit status unknown",
  "no-match": "nothing found",
  stopped: "stopped",
  "not-run": "not run",
  "no-result": "no result",
};

/** Never "passed" where the exit status is only that of a `tail` or an `echo` after the program. */
export function getCallResult(call: ToolCallEvent, timeline: Timeline): CallResult {
  const { status, failure } = call;
  if (!isShellCall(call)) {
    if (status === "failed") return { isCheck: false, state: "failed", reason: { kind: "error" } };
    return { isCheck: false, state: status === "ok" ? "passed" : status };
  }
  const command = timeline.getCommand(call.target);
  const outcomes = judgeCommand(call, command);
  const isCheck =
    command.invocations.some(({ role }) => role === "check") || outcomes.some(({ category }) => category === "check");
  if (status !== "ok" && status !== "failed") return { isCheck, state: status };

  const reason = outcomes.findLast((outcome) => outcome.reason)?.reason;
  if (reason) return { isCheck, state: "failed", reason };
  if (outcomes.some(({ verdict }) => verdict !== "passed")) return { isCheck, state: "unknown" };
  if (!failure) return { isCheck, state: "passed" };
  const lastRole = command.invocations.at(-1)?.role;
  const isSearch = failure.kind === "exit" && failure.exitCode === 1 && (lastRole === "reader" || lastRole === "query");
  return isSearch && !call.output.split("\n", 3).some(isErrorHeadline)
    ? { isCheck, state: "no-match" }
    : { isCheck, state: "failed", reason: failure };
}

export function formatFailureReason(reason: FailureReason): string {
  return reason.kind === "exit" ? `exit ${reason.exitCode}` : FAILURE_LABELS[reason.kind];
}

export function formatCallResult(result: CallResult): string {
  return result.state === "failed" ? `failed, ${formatFailureReason(result.reason)}` : STATE_LABELS[result.state];
}

/** Whether a command failed in more than a search or a one-off script. */
export function isFailedWork(call: ToolCallEvent, timeline: Timeline): boolean {
  const outcomes = call.failure ? judgeCommand(call, timeline.getCommand(call.target)) : [];
  return outcomes.some(({ verdict, category }) => verdict === "failed" && category !== "attempt");
}

/** A command's output without repeated lines, from its first error on if it has one. */
export function extractErrorOutput({ output }: ToolCallEvent): string {
  const text = stripControlSequences(truncateMiddle(output, OUTPUT_END_CHARS));
  const lines = [...new Set(text.split("\n").map((line) => line.trim()))];
  return lines.slice(Math.max(0, lines.findIndex(isErrorHeadline) - 1)).join("\n");
}
