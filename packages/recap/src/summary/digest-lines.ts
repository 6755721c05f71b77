/** Formats the digest's lines. Each is one line that starts with a label, so transcript text cannot forge another. */
import { formatCount } from "../../../../shared/src/text.ts";
import type { CheckRun } from "../evidence/checks.ts";
import { extractErrorOutput, formatCallResult, formatFailureReason, getCallResult } from "../evidence/checks-result.ts";
import { formatFileList, shortenPaths } from "../evidence/file-names.ts";
import type { GitState } from "../evidence/git-state.ts";
import { formatInterruption } from "../evidence/interruption.ts";
import { formatLoopResult } from "../evidence/loop.ts";
import type { BranchSnapshot } from "../evidence/snapshot.ts";
import { stripPayload } from "../shell/payload.ts";
import type { TimelineEvent } from "../transcript/events.ts";
import { createExcerpt, formatProviderError, stripProjectPath } from "../transcript/excerpt.ts";
import { createMessageExcerpt } from "../transcript/sentences.ts";
import type { Timeline } from "../transcript/timeline.ts";
import { isShellCall, type ToolCallEvent } from "../transcript/tool-calls.ts";
import { type Disclosure, restrictCheckOutput, restrictCommand } from "./disclosure.ts";

const MESSAGE_LABELS: Record<Exclude<TimelineEvent["kind"], "call">, string> = {
  request: "USER:",
  reply: "AGENT:",
  commentary: "AGENT (working):",
  "compaction-summary": "SUMMARY OF EARLIER WORK:",
  "branch-summary": "SUMMARY OF AN ABANDONED BRANCH:",
  note: "NOTE:",
  aborted: "RUN ABORTED",
  error: "RUN FAILED:",
  truncated: "REPLY CUT OFF",
};

const CALL_LABELS: Record<ToolCallEvent["source"], string> = {
  "agent-shell": "RAN",
  "user-shell": "USER RAN",
  "loop-check": "LOOP'S CHECK",
  tool: "TOOL",
};

/** The tools whose target is a path. Another tool's target can be a query or a script. */
const FILE_TOOLS = new Set(["read", "edit", "write"]);

const WITHHELD = "[withheld]";
const GOAL_BYTES = 450;
const MAX_NAMED_FILE_COUNT = 5;

/** `maxBytes` bounds the text of a message, or the output of a call. */
export function formatEventLine(
  event: TimelineEvent,
  maxBytes: number,
  timeline: Timeline,
  disclosure: Disclosure,
): string {
  if (event.kind === "call") return formatCallLine(event, maxBytes, timeline, disclosure);
  const { kind, text } = event;
  const label = MESSAGE_LABELS[kind];
  // Another extension's message can be a command's output, and a provider's error can quote the request.
  if (disclosure === "restricted" && (kind === "note" || kind === "error")) return `${label} ${WITHHELD}`;
  if (kind === "error") return `${label} ${formatProviderError(text)}`;
  return `${label} ${createMessageExcerpt(text, maxBytes, kind === "request" ? "user" : "agent")}`.trim();
}

/** `requestLine` is the line that would make `line` redundant. */
export function formatGoalLine({ goal }: Timeline): { line: string; requestLine: string } {
  const label = goal?.source === "summary" ? "GOAL AT LAST SUMMARY" : "FIRST REQUEST";
  const text = createMessageExcerpt(goal?.text ?? "", GOAL_BYTES, "user");
  return { line: text && `${label} (may be outdated): ${text}`, requestLine: `${MESSAGE_LABELS.request} ${text}` };
}

export function formatFactLines(snapshot: BranchSnapshot, disclosure: Disclosure): string[] {
  const { timeline, checks, changedFiles, untestedFiles, git, isRunning, interruption, loop } = snapshot;
  const { latestCheck } = checks;
  // `command` is the parser's choice from `call.target`, and can be data that it took for a program.
  const formatRun = ({ command, call }: CheckRun): string =>
    formatCommand(disclosure === "full" ? command : call.target, 80, timeline, disclosure);
  const failures = checks.failures
    .filter(({ isCurrent }) => isCurrent)
    .slice(0, 3)
    .map((failure) => {
      const { reason, ageTurns } = failure;
      const age = ageTurns > 0 ? `, ${formatCount(ageTurns, "turn")} ago` : "";
      return `${formatRun(failure)} (${formatFailureReason(reason)})${age}`;
    });
  const isErrorWithheld = disclosure === "restricted" && interruption?.kind === "error";
  return [
    failures.length > 0 && `still failing: ${failures.join("; ")}`,
    latestCheck &&
      latestCheck.state !== "failed" &&
      `last check ${latestCheck.state === "passed" ? "passed" : "has an unknown result"}: ${formatRun(latestCheck)}`,
    untestedFiles.length > 0 &&
      `untested, ${latestCheck ? "changed after the last check" : "no check ran"}: ${formatFileNames(untestedFiles)}`,
    git && `git: ${formatGitFacts(git)}`,
    changedFiles.length > untestedFiles.length && `files changed last: ${formatFileNames(changedFiles)}`,
    loop && createExcerpt(formatLoopResult(loop), 160),
    isRunning && "the agent is still working",
    interruption && (isErrorWithheld ? "run failed" : formatInterruption(interruption)),
  ].flatMap((fact) => (fact ? [`FACT ${fact}`] : []));
}

function formatCallLine(call: ToolCallEvent, outputBytes: number, timeline: Timeline, disclosure: Disclosure): string {
  const result = getCallResult(call, timeline);
  const isShell = isShellCall(call);
  const subject = isShell
    ? formatCommand(call.target, 140, timeline, disclosure)
    : formatTool(call, timeline, disclosure);
  const status = !isShell && result.state === "failed" ? "failed" : formatCallResult(result);
  const hasOutput =
    outputBytes > 0 &&
    (disclosure === "full" || result.isCheck) &&
    !(isShell && timeline.getCommand(call.target).printsFile);
  const line = `${CALL_LABELS[call.source]} ${subject} → ${status}`;
  if (!hasOutput) return line;
  const output = disclosure === "full" ? extractErrorOutput(call) : restrictCheckOutput(call, timeline, outputBytes);
  const excerpt = createExcerpt(stripProjectPath(output, timeline.cwd), outputBytes);
  return excerpt ? `${line}: ${excerpt}` : line;
}

function formatCommand(command: string, maxBytes: number, { cwd }: Timeline, disclosure: Disclosure): string {
  const shortened = stripProjectPath(command, cwd);
  return createExcerpt(disclosure === "full" ? stripPayload(shortened) : restrictCommand(shortened), maxBytes);
}

function formatTool({ toolName, target }: ToolCallEvent, { cwd }: Timeline, disclosure: Disclosure): string {
  const shownTarget = disclosure === "full" || FILE_TOOLS.has(toolName) ? stripProjectPath(target, cwd) : "";
  return `${createExcerpt(toolName, 40)} ${createExcerpt(shownTarget, 140)}`.trim();
}

function formatFileNames(paths: string[]): string {
  const names = shortenPaths(paths.slice(0, MAX_NAMED_FILE_COUNT), paths);
  return createExcerpt(formatFileList(names, names.length, paths.length), 160);
}

function formatGitFacts({ branch, operation, uncommittedPaths, unpushedCount }: GitState): string {
  return [
    branch ? `on ${createExcerpt(branch, 60)}` : "detached HEAD",
    operation && `${operation} in progress`,
    uncommittedPaths.length > 0 ? formatCount(uncommittedPaths.length, "uncommitted file") : "everything committed",
    unpushedCount > 0 && formatCount(unpushedCount, "unpushed commit"),
  ]
    .filter(Boolean)
    .join(", ");
}
