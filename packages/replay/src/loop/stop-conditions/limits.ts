/** The cost and duration limits, which can end a loop in the middle of a round. */
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { waitForDuration } from "../clock.ts";
import type { CostMeter } from "../cost-meter.ts";
import type { LoopEnding, LoopSettings } from "../state.ts";

/** Sums of prices are inexact, so that 0.1 + 0.7 is below 0.8. */
const COST_TOLERANCE = 1e-9;

export function hasReachedCostLimit({ maxCost }: LoopSettings, cost: number): boolean {
  return maxCost !== undefined && cost >= maxCost - COST_TOLERANCE;
}

export function assertModelHasPrice({ model }: ExtensionContext): void {
  if (!model || model.cost.input > 0 || model.cost.output > 0) return;
  throw new Error(
    `--max-cost cannot work: pi has no price for ${model.provider}/${model.id}. Use --max-duration or a count.`,
  );
}

/**
 * Calls `onLimit` when a limit is reached, until the result is disposed. A reply that ends its round costs nothing
 * more, so the cost limit does not interrupt there, and the round's check can still pass.
 */
export function watchLimits(
  pi: ExtensionAPI,
  settings: LoopSettings,
  meter: CostMeter,
  onLimit: (ending: LoopEnding) => void,
): Disposable {
  const cleanup = new DisposableStack();
  const enforceCostLimit = (unrecordedCost: number): void => {
    if (!meter.isUserTurn && hasReachedCostLimit(settings, meter.cost + unrecordedCost))
      onLimit({ outcome: "cost-limit" });
  };
  if (settings.maxCost) {
    cleanup.defer(
      // pi appends a message's entry after this event.
      pi.on("message_end", ({ message }) => {
        if (message.role === "assistant" && message.stopReason === "toolUse")
          enforceCostLimit(message.usage.cost.total);
      }),
    );
    // This covers what tools have spent, and a run that pi or another extension continues.
    cleanup.defer(pi.on("context", () => enforceCostLimit(0)));
  }
  if (settings.maxDurationMs) {
    const timer = cleanup.adopt(new AbortController(), (controller) => controller.abort());
    waitForDuration(settings.maxDurationMs, timer.signal).then(
      () => onLimit({ outcome: "duration-limit" }),
      () => {},
    );
  }
  return cleanup;
}
