import { once } from "node:events";
import { setImmediate, setTimeout } from "node:timers/promises";
import type { ExtensionCommandContext } from "@earendil-works/pi-coding-agent";
import { raceWithSignal } from "../../../../shared/src/abort.ts";
import { SECOND_MS } from "../../../../shared/src/duration.ts";
import { isAgentBusy } from "../host/busy-probe.ts";
import type { SessionMonitor } from "../host/session-monitor.ts";
import type { ResolvedPrompt } from "../prompts/resolve.ts";
import { DeliveryTracker, type RunResult } from "./tracker.ts";

export const DELIVERY_FAILURES = ["still-queued", "run-aborted", "no-model", "intercepted", "session-closed"] as const;

type DeliveryFailure = (typeof DELIVERY_FAILURES)[number];

export type DeliveryResult = RunResult | { status: "not-delivered"; cause: DeliveryFailure };

const POLL_INTERVAL_MS = 20;

/** How long pi may be idle without the prompt before it counts as lost. Other extensions can defer or resend it. */
const DELIVERY_TIMEOUT_MS = 2 * SECOND_MS;

/** How long print and JSON mode stay open for another extension's command, whose end pi does not report. */
const COMMAND_TIMEOUT_MS = 10 * SECOND_MS;

/** Sends `prompt` as soon as pi accepts it, and waits until pi has settled, the session has closed or `cancelSignal` aborts. */
export async function deliverPrompt(
  session: SessionMonitor,
  ctx: ExtensionCommandContext,
  prompt: ResolvedPrompt,
  cancelSignal?: AbortSignal,
): Promise<DeliveryResult> {
  const signal = cancelSignal ? AbortSignal.any([session.shutdownSignal, cancelSignal]) : session.shutdownSignal;
  using cleanup = new DisposableStack();
  let tracker: DeliveryTracker | undefined;
  const getFinalResult = (cause: DeliveryFailure): DeliveryResult =>
    tracker?.takeResult() ?? { status: "not-delivered", cause };
  try {
    while (!session.acceptsPrompts(ctx)) {
      await raceWithSignal(ctx.waitForIdle(), signal);
      await session.waitAfterAbort(signal);
    }
    tracker = cleanup.use(new DeliveryTracker(session.pi, prompt));
    // The probe runs before the send, although its result is awaited afterwards.
    const wasBusy = isAgentBusy(ctx);
    sendPrompt(session, prompt);
    tracker.wasQueued = await wasBusy;
    await setImmediate();

    for (let idleMs = 0; ; idleMs += POLL_INTERVAL_MS) {
      await waitUntilSettled(ctx, signal);
      const result = tracker.takeResult();
      if (result) return result;
      await setTimeout(POLL_INTERVAL_MS, undefined, { signal });
      const cause = (await isAgentBusy(ctx)) ? undefined : findDeliveryFailure(ctx, tracker.wasAborted, idleMs);
      if (cause) return getFinalResult(cause);
    }
  } catch (error) {
    if (!signal.aborted) throw error;
    if (cancelSignal?.aborted) return getFinalResult("run-aborted");
    // pi's queue survives a reload, but not the end of the session.
    return getFinalResult(
      session.shutdownReason === "reload" && tracker?.hasQueuedMessages ? "still-queued" : "session-closed",
    );
  }
}

/** Sends a prompt that is another extension's command. Without a UI, it keeps pi open while the command works. */
export async function runExtensionCommand(
  session: SessionMonitor,
  ctx: ExtensionCommandContext,
  prompt: ResolvedPrompt,
): Promise<void> {
  const { hasUI } = ctx;
  sendPrompt(session, prompt);
  if (hasUI) return;
  // An empty event loop is the only sign that the command has finished.
  await once(process, "beforeExit", { signal: AbortSignal.timeout(COMMAND_TIMEOUT_MS) }).catch(() => {});
  if (!session.shutdownSignal.aborted) await ctx.waitForIdle();
}

export async function waitUntilSettled(ctx: ExtensionCommandContext, signal: AbortSignal): Promise<void> {
  while (true) {
    await raceWithSignal(ctx.waitForIdle(), signal);
    if (!(await isAgentBusy(ctx))) return;
    await setTimeout(POLL_INTERVAL_MS, undefined, { signal });
  }
}

/** Always as a follow-up, which an idle pi starts at once. Choosing by `isIdle()` loses the second of two sends. */
function sendPrompt({ pi }: SessionMonitor, { text, images, isTypedInput }: ResolvedPrompt): void {
  pi.sendUserMessage([{ type: "text", text }, ...images], {
    deliverAs: "followUp",
    expandPromptTemplates: isTypedInput,
  });
}

function findDeliveryFailure(
  ctx: ExtensionCommandContext,
  wasAborted: boolean,
  idleMs: number,
): DeliveryFailure | undefined {
  if (ctx.hasPendingMessages()) return "still-queued";
  if (wasAborted) return "run-aborted";
  if (!ctx.model || !ctx.modelRegistry.hasConfiguredAuth(ctx.model)) return "no-model";
  return idleMs >= DELIVERY_TIMEOUT_MS ? "intercepted" : undefined;
}
