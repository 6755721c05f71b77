import {
  contentText,
  type JsonObject,
  type NestedToolCallRecord,
  type ToolCall,
  type ToolResultMessage,
} from "@earendil-works/pi-ai";
import type { CustomEntry, SessionMessageEntry } from "@earendil-works/pi-coding-agent";
import { Check } from "typebox/value";
import { CHECK_ENTRY_TYPE, CheckEntrySchema } from "../../../../shared/src/check-entry.ts";

/** `output` is a failure that only the output shows, because a pipe replaced the exit status. */
export type FailureReason = { kind: "exit"; exitCode: number } | { kind: "timeout" | "killed" | "error" | "output" };

/** A tool call, a `!` command or the check of a replay loop, joined to its result. */
export interface ToolCallEvent {
  kind: "call";
  source: "agent-shell" | "user-shell" | "loop-check" | "tool";
  toolName: string;
  /** The command, path or query. Never the content of a file. */
  target: string;
  status: "ok" | "failed" | "stopped" | "not-run" | "no-result";
  /** Set for a failed shell command. */
  failure?: FailureReason;
  /** A command's output, or the first line of another tool's error. */
  output: string;
  /** False if `output` is empty because pi did not record it, as for a nested call that succeeded. */
  isOutputKept: boolean;
  /** When it ended, in milliseconds since the epoch. */
  timestamp: number;
}

type CallIdentity = Pick<ToolCallEvent, "kind" | "source" | "toolName" | "target" | "isOutputKept" | "timestamp">;
type BashExecutionMessage = Extract<SessionMessageEntry["message"], { role: "bashExecution" }>;

/** pi's shell tools report how a command ended on the last line of the result. */
const SHELL_STATUS = /^Command (?:exited with code (-?\d+)|(timed out)|(aborted)|terminated)/;

/** Follows a timeout that was spent waiting for the output of a background process. */
const SHELL_EXIT_BEFORE_TIMEOUT = /The shell exited with code (-?\d+)/;

/** pi cuts a nested call's error to this length, and with it the status line. */
const NESTED_ERROR_LENGTH = 500;

export function isShellCall({ source }: ToolCallEvent): boolean {
  return source !== "tool";
}

/** The call, followed by its nested calls, such as those of a codemode script. */
export function createCallEvents(
  { name, arguments: input }: ToolCall,
  result: ToolResultMessage | undefined,
  requestTimestamp: number,
): ToolCallEvent[] {
  const identity = identifyCall(name, input, result?.timestamp ?? requestTimestamp);
  if (!result) return [{ ...identity, status: "no-result", output: "" }];
  const nestedCalls = (result.nestedCalls?.calls ?? [])
    .filter(({ status }) => status !== "unfinished")
    .map((call) => createNestedEvent(call, result.timestamp));
  const hasRun = result.durationMs !== undefined;
  return [joinResult(identity, result.isError, contentText(result.content), hasRun), ...nestedCalls];
}

export function createUserShellEvent({
  command,
  output,
  exitCode,
  cancelled,
  timestamp,
}: BashExecutionMessage): ToolCallEvent {
  const call = { ...identifyCall("bash", { command }, timestamp), source: "user-shell", output: output ?? "" } as const;
  return cancelled ? { ...call, status: "stopped" } : { ...call, ...describeExit(exitCode ?? 0) };
}

/** Undefined unless `entry` is a valid record of a check that replay ran. */
export function createLoopCheckEvent({ customType, data, timestamp }: CustomEntry): ToolCallEvent | undefined {
  if (customType !== CHECK_ENTRY_TYPE || !Check(CheckEntrySchema, data)) return undefined;
  const identity = identifyCall("bash", { command: data.command }, Date.parse(timestamp));
  const call = { ...identity, source: "loop-check", output: data.excerpt } as const;
  if (data.exitCode === null) return { ...call, status: "failed", failure: { kind: "timeout" } };
  return { ...call, ...describeExit(data.exitCode) };
}

function identifyCall(toolName: string, input: JsonObject | undefined, timestamp: number): CallIdentity {
  const target = input?.command ?? input?.path ?? input?.file_path ?? input?.pattern ?? input?.url ?? input?.query;
  const source = toolName === "bash" || toolName === "powershell" ? "agent-shell" : "tool";
  return {
    kind: "call",
    source,
    toolName,
    target: typeof target === "string" ? target : "",
    isOutputKept: true,
    timestamp,
  };
}

/** A blocked call has a duration too. Only a command that ran has a status line, or an error that was cut before it. */
function createNestedEvent(
  { name, arguments: input, status, error = "" }: NestedToolCallRecord,
  timestamp: number,
): ToolCallEvent {
  const identity = { ...identifyCall(name, input, timestamp), isOutputKept: status === "error" };
  return joinResult(identity, status === "error", error, error.length >= NESTED_ERROR_LENGTH);
}

function joinResult(identity: CallIdentity, isError: boolean, text: string, hasRun: boolean): ToolCallEvent {
  const isShell = identity.source !== "tool";
  if (!isError) return { ...identity, status: "ok", output: isShell ? text : "" };
  // The later lines of an error can quote the file or the arguments.
  const firstLine = text.trimStart().split("\n", 1).join();
  if (!isShell) return { ...identity, status: "failed", output: firstLine };

  const lastLineIndex = text.trimEnd().lastIndexOf("\n") + 1;
  const lastLine = text.slice(lastLineIndex);
  const [statusLine, reportedExitCode, timedOut, aborted] = SHELL_STATUS.exec(lastLine) ?? [];
  if (!statusLine && !hasRun) return { ...identity, status: "not-run", output: firstLine };
  if (!statusLine) return { ...identity, status: "failed", output: text, failure: { kind: "error" } };
  const output = text.slice(0, lastLineIndex);
  if (aborted) return { ...identity, status: "stopped", output };
  const exitCode = reportedExitCode ?? SHELL_EXIT_BEFORE_TIMEOUT.exec(lastLine)?.[1];
  if (exitCode) return { ...identity, output, ...describeExit(Number(exitCode)) };
  return { ...identity, status: "failed", output, failure: { kind: timedOut ? "timeout" : "killed" } };
}

function describeExit(exitCode: number): Pick<ToolCallEvent, "status" | "failure"> {
  return exitCode === 0 ? { status: "ok" } : { status: "failed", failure: { kind: "exit", exitCode } };
}

/** Whether `call` changed a file with pi's `edit` or `write` tool. */
export function isFileWrite({ source, toolName, status }: ToolCallEvent): boolean {
  return source === "tool" && status === "ok" && (toolName === "edit" || toolName === "write");
}
