import {
  type AssistantMessage,
  cleanupSessionResources,
  contentText,
  getSupportedThinkingLevels,
  type ThinkingLevel,
  type Transport,
  uuidv7,
} from "@earendil-works/pi-ai";
import type { ModelRegistry } from "@earendil-works/pi-coding-agent";
import { raceWithSignal } from "../../../../shared/src/abort.ts";
import { formatDuration, MINUTE_MS } from "../../../../shared/src/duration.ts";
import { getErrorMessage } from "../../../../shared/src/text.ts";
import { formatProviderError } from "../transcript/excerpt.ts";
import type { ChatModel } from "./model.ts";
import { INSTRUCTIONS, sanitizeReply } from "./prompt.ts";

export interface SummaryRequest {
  model: ChatModel;
  digest: string;
  transport: Transport | undefined;
  signal: AbortSignal;
}

/** A failure can have a `reply` too, and its usage has been paid for. */
export type SummaryResult =
  | { kind: "text"; text: string; reply: AssistantMessage }
  | { kind: "failure"; message: string; reply?: AssistantMessage };

const TIMEOUT_MS = MINUTE_MS;

/** A card needs about 200 tokens. Most APIs count reasoning against the limit too, and "low" can take 2,048. */
const MAX_OUTPUT_TOKENS = 4096;

/** Makes the one model call. It never rejects, and its result is meaningless once `signal` is aborted. */
export async function requestSummary(
  registry: ModelRegistry,
  { model, digest, transport, signal: abortSignal }: SummaryRequest,
): Promise<SummaryResult> {
  const timeout = new AbortController();
  using _timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  const signal = AbortSignal.any([abortSignal, timeout.signal]);
  // A separate id keeps the request out of the cache and the connection of the user's conversation.
  const sessionId = uuidv7();
  try {
    const stream = registry.streamSimple(
      model,
      { systemPrompt: INSTRUCTIONS, messages: [{ role: "user", content: digest, timestamp: Date.now() }] },
      {
        reasoning: selectReasoning(model),
        maxTokens: Math.min(MAX_OUTPUT_TOKENS, model.maxTokens || MAX_OUTPUT_TOKENS),
        cacheRetention: "none",
        disableContinuation: true,
        maxRetries: 0,
        sessionId,
        signal,
        transport,
      },
    );
    return readReply(await raceWithSignal(stream.result(), signal).finally(() => cleanupSessionResources(sessionId)));
  } catch (error) {
    if (timeout.signal.aborted) return { kind: "failure", message: `no reply in ${formatDuration(TIMEOUT_MS)}` };
    return { kind: "failure", message: formatProviderError(getErrorMessage(error)) };
  }
}

/** The highest level up to "low", or else the lowest that `model` has. pi would round an unsupported "low" upward. */
function selectReasoning(model: ChatModel): ThinkingLevel | undefined {
  const levels = getSupportedThinkingLevels(model);
  const level = levels.findLast((candidate) => candidate === "low" || candidate === "minimal") ?? levels[0];
  return level === "off" ? undefined : level;
}

function readReply(reply: AssistantMessage): SummaryResult {
  const { stopReason, errorMessage = `the reply ended with "${stopReason}"`, content } = reply;
  if (stopReason === "length") return { kind: "failure", message: "the reply was cut off", reply };
  if (stopReason !== "stop") return { kind: "failure", message: formatProviderError(errorMessage), reply };
  const text = sanitizeReply(contentText(content));
  return text ? { kind: "text", text, reply } : { kind: "failure", message: "the reply was empty", reply };
}
