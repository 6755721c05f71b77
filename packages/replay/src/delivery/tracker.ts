import { type AssistantMessage, contentText } from "@earendil-works/pi-ai";
import type { ExtensionAPI, MessageEndEvent } from "@earendil-works/pi-coding-agent";
import type { ResolvedPrompt } from "../prompts/resolve.ts";

type AgentMessage = MessageEndEvent["message"];

/** How the run that a prompt started ended. */
export interface RunResult {
  status: "completed" | "aborted" | "failed" | "truncated";
  lastReply: AssistantMessage | undefined;
  toolCallCount: number;
}

/** Messages that an earlier send has matched, so that two sends of one text need two messages. */
const matchedMessages = new WeakSet<AgentMessage>();

/** pi returns no result to the sender of a prompt. This derives one from the events until it is disposed. */
export class DeliveryTracker implements Disposable {
  /** Whether pi was busy when the prompt was sent, so that it went into the queue. */
  wasQueued = false;
  wasAborted = false;
  /** Whether the last run left messages in the queue. */
  hasQueuedMessages = false;
  readonly #prompt: ResolvedPrompt;
  readonly #messages: AgentMessage[] = [];
  readonly #subscriptions = new DisposableStack();

  constructor(pi: ExtensionAPI, prompt: ResolvedPrompt) {
    this.#prompt = prompt;
    this.#subscriptions.defer(pi.on("message_end", ({ message }) => void this.#messages.push(message)));
    this.#subscriptions.defer(
      pi.on("agent_settled", ({ aborted }, ctx) => {
        this.wasAborted ||= aborted;
        this.hasQueuedMessages = ctx.hasPendingMessages();
      }),
    );
  }

  /**
   * Undefined while the prompt has not arrived. If the user sent a prompt after the reply, the rest of the run is
   * theirs, and aborting it does not change this result.
   */
  takeResult(): RunResult | undefined {
    const sentMessage = this.#matchSentMessage();
    if (!sentMessage) return undefined;
    let lastReply: AssistantMessage | undefined;
    let toolCallCount = 0;
    for (const message of this.#messages.slice(this.#messages.indexOf(sentMessage))) {
      if (message.role === "user" && lastReply?.stopReason === "stop")
        return { status: "completed", lastReply, toolCallCount };
      if (message.role === "assistant") lastReply = message;
      if (message.role === "toolResult") toolCallCount++;
    }
    return { status: this.wasAborted ? "aborted" : getRunStatus(lastReply), lastReply, toolCallCount };
  }

  [Symbol.dispose](): void {
    this.#subscriptions.dispose();
  }

  /**
   * Templates and other extensions rewrite text, so any user message matches, unless an abort may have removed this
   * prompt from the queue while another one was delivered.
   */
  #matchSentMessage(): AgentMessage | undefined {
    const { text, isTypedInput } = this.#prompt;
    const candidates = this.#messages
      .filter((message) => message.role === "user")
      .filter((message) => !matchedMessages.has(message));
    const requiresExactText = this.wasQueued && this.wasAborted && !(isTypedInput && text.startsWith("/"));
    const match =
      candidates.find(({ content }) => contentText(content) === text) ??
      (requiresExactText ? undefined : candidates[0]);
    if (match) matchedMessages.add(match);
    return match;
  }
}

function getRunStatus(lastReply: AssistantMessage | undefined): RunResult["status"] {
  switch (lastReply?.stopReason) {
    case "aborted":
      return "aborted";
    case "error":
      return "failed";
    case "length":
      return "truncated";
    default:
      return "completed";
  }
}
