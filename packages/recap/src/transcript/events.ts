import { type AssistantMessage, contentText, type ToolResultMessage } from "@earendil-works/pi-ai";
import type { SessionMessageEntry } from "@earendil-works/pi-coding-agent";
import { createCallEvents, createUserShellEvent, type ToolCallEvent } from "./tool-calls.ts";

export type Message = SessionMessageEntry["message"];

/** A `reply` ends a run, and `commentary` comes between tool calls. A `note` is another extension's message. */
export interface MessageEvent {
  kind: "request" | "reply" | "commentary" | "compaction-summary" | "branch-summary" | "note";
  text: string;
}

/** A run that did not end in a complete reply. */
interface InterruptionEvent {
  kind: "aborted" | "error" | "truncated";
  text: string;
}

export type TimelineEvent = MessageEvent | InterruptionEvent | ToolCallEvent;

/** A request of at most this size, such as "yes, do both", depends on the preceding messages. */
const SHORT_REQUEST_BYTES = 48;

const ACKNOWLEDGEMENT_WORD =
  /^(?:.{1,2}|ok\w*|ye\w{1,2}|yup|sure|fine|good|great|nice|cool|perfect|right|alright|lgtm|thanks?|thx|you|please|pls|ahead|continue|proceed|carry|keep|going|that|this|them|both|all|and|then|now|next|try|again|sounds|looks|let'?s|done|welcome|you're|bitte|danke|mach|weiter|oui|merci|vale|gracias|sim|давай|спасибо|продолжай|ありがとう.*|お願いします|続けて)$/u;

export function isShortRequest(request: string): boolean {
  return Buffer.byteLength(request.trim()) <= SHORT_REQUEST_BYTES;
}

/** Whether `message` is only assent, thanks or a prompt to continue, and so says nothing about the work. */
export function isAcknowledgement(message: string): boolean {
  if (!isShortRequest(message)) return false;
  // A command that pi does not know reaches the model as a request.
  if (/^\/[\w-]*$/.test(message.trim())) return true;
  const words = message.toLowerCase().match(/[\p{L}']+/gu) ?? [];
  return words.every((word) => ACKNOWLEDGEMENT_WORD.test(word));
}

/** Messages arrive newest first, so `results` holds the tool results whose calls have not been read yet. */
export function createEvents(message: Message, results: Map<string, ToolResultMessage>): TimelineEvent[] {
  if (message.role === "assistant") return createAssistantEvents(message, results).reverse();
  if (message.role === "toolResult") results.set(message.toolCallId, message);
  const event = createOtherEvent(message);
  return event ? [event] : [];
}

function createAssistantEvents(message: AssistantMessage, results: Map<string, ToolResultMessage>): TimelineEvent[] {
  const { content, stopReason, errorMessage = "" } = message;
  const calls: ToolCallEvent[] = [];
  for (const block of content) {
    if (block.type !== "toolCall") continue;
    calls.push(...createCallEvents(block, results.get(block.id), message.timestamp));
    results.delete(block.id);
  }
  const text = contentText(content);
  const isFinal = calls.length === 0 && (stopReason === "stop" || stopReason === "length");
  const events: TimelineEvent[] = text.trim() ? [{ kind: isFinal ? "reply" : "commentary", text }, ...calls] : calls;
  if (stopReason === "aborted") events.push({ kind: "aborted", text: "" });
  if (stopReason === "error") events.push({ kind: "error", text: errorMessage });
  if (stopReason === "length") events.push({ kind: "truncated", text: "" });
  return events;
}

function createOtherEvent(message: Message): TimelineEvent | undefined {
  switch (message.role) {
    case "user":
      return { kind: "request", text: contentText(message.content) || "[image]" };
    case "bashExecution":
      return message.excludeFromContext ? undefined : createUserShellEvent(message);
    case "compactionSummary":
      return { kind: "compaction-summary", text: message.summary };
    case "branchSummary":
      return { kind: "branch-summary", text: message.summary };
    case "custom":
      return message.display ? { kind: "note", text: contentText(message.content) } : undefined;
    default:
      return undefined;
  }
}
