import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import type { TimelineEvent } from "../transcript/events.ts";
import { formatProviderError } from "../transcript/excerpt.ts";
import type { Timeline } from "../transcript/timeline.ts";

/** How a run ended without a complete reply. */
export type Interruption = { kind: "aborted" | "truncated" | "no-reply" } | { kind: "error"; message: string };

const LABELS = { aborted: "run aborted", truncated: "reply cut off", "no-reply": "run ended without a reply" };

const BUILT_IN_TOOLS = new Set(["read", "edit", "write", "grep", "find", "ls", "codemode"]);

/** Undefined if the last run ended in a reply. */
export function findInterruption(timeline: Timeline, branch: SessionEntry[]): Interruption | undefined {
  const [last, previous] = timeline.iterateEvents().filter(isRunEvent).take(2);
  if (!last || last.kind === "reply" || last.kind === "branch-summary") return undefined;
  if (last.kind === "aborted" || isStoppedCall(last.kind === "error" ? previous : last)) return { kind: "aborted" };
  if (last.kind === "error") return { kind: "error", message: formatProviderError(last.text) };
  if (last.kind === "truncated") return { kind: "truncated" };
  if (endsInAbortedRetry(branch)) return { kind: "aborted" };
  return canEndRun(last) ? undefined : { kind: "no-reply" };
}

export function formatInterruption(interruption: Interruption): string {
  return interruption.kind === "error" ? `run failed: ${interruption.message}` : LABELS[interruption.kind];
}

function isRunEvent(event: TimelineEvent): boolean {
  if (event.kind === "call") return event.source === "agent-shell" || event.source === "tool";
  return event.kind !== "compaction-summary" && event.kind !== "note";
}

/** Before it retries a failed request, pi removes the failed message with a context edit, so the timeline lacks it. */
function endsInAbortedRetry(branch: SessionEntry[]): boolean {
  const entry = branch.findLast(
    (candidate) => candidate.type === "message" && candidate.message.role !== "bashExecution",
  );
  return entry?.type === "message" && entry.message.role === "assistant" && entry.message.stopReason === "error";
}

/** An extension's tool can end a run with `terminate: true`, which pi does not record. pi's own tools never do. */
function canEndRun(event: TimelineEvent): boolean {
  if (event.kind !== "call" || event.source !== "tool") return false;
  return event.status !== "no-result" && !BUILT_IN_TOOLS.has(event.toolName);
}

function isStoppedCall(event: TimelineEvent | undefined): boolean {
  return event?.kind === "call" && event.status === "stopped";
}
