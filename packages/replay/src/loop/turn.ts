/** One delivery of a loop's prompt, with its feedback message. */
import { addAbortListener } from "node:events";
import { contentText } from "@earendil-works/pi-ai";
import type { ExtensionCommandContext } from "@earendil-works/pi-coding-agent";
import { SECOND_MS } from "../../../../shared/src/duration.ts";
import { maskSecrets } from "../../../../shared/src/redact/mask.ts";
import { stripControlSequences } from "../../../../shared/src/text.ts";
import { type DeliveryResult, deliverPrompt } from "../delivery/deliver.ts";
import type { RunResult } from "../delivery/tracker.ts";
import type { SessionMonitor } from "../host/session-monitor.ts";
import type { ResolvedPrompt } from "../prompts/resolve.ts";
import type { Feedback } from "./feedback.ts";
import type { ProviderFailure } from "./rate-limit.ts";

export type TurnResult = DeliveryResult & Pick<ProviderFailure, "response">;

/** How long an aborted turn has to settle. A tool can ignore its abort signal. */
const ABORT_TIMEOUT_MS = 5 * SECOND_MS;

const MAX_REPLY_LINES = 6;
const MAX_REPLY_CHARACTERS = 500;

/** `signal` aborts the turn. */
export async function runTurn(
  session: SessionMonitor,
  ctx: ExtensionCommandContext,
  prompt: ResolvedPrompt,
  feedback: Feedback,
  signal: AbortSignal,
): Promise<TurnResult> {
  const { pi } = session;
  using subscriptions = new DisposableStack();
  const detachFeedback = pi.on("before_agent_start", () => {
    detachFeedback();
    return { message: feedback };
  });
  subscriptions.defer(detachFeedback);
  let response: ProviderFailure["response"];
  subscriptions.defer(
    pi.on("turn_start", () => {
      response = undefined;
    }),
  );
  subscriptions.defer(
    pi.on("after_provider_response", (event) => {
      response = event;
    }),
  );
  const deliveryController = new AbortController();
  subscriptions.use(
    addAbortListener(signal, () => {
      ctx.abort();
      // The prompt may still be in preparation, which an abort does not reach.
      subscriptions.defer(pi.on("agent_start", () => ctx.abort()));
      subscriptions.use(setTimeout(() => deliveryController.abort(), ABORT_TIMEOUT_MS));
    }),
  );
  const result = await deliverPrompt(session, ctx, prompt, deliveryController.signal);
  return { ...result, response };
}

/** The last lines of the agent's reply, which hold its conclusion or its question. */
export function extractReplyEnd({ lastReply }: RunResult): string {
  const text = maskSecrets(stripControlSequences(contentText(lastReply?.content ?? "")))
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith("```"))
    .slice(-MAX_REPLY_LINES)
    .join("\n");
  return text.length > MAX_REPLY_CHARACTERS ? `…${text.slice(-MAX_REPLY_CHARACTERS).toWellFormed()}` : text;
}
