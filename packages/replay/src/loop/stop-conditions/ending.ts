import type { DeliveryResult } from "../../delivery/deliver.ts";
import { isUnrunnable } from "../check.ts";
import { getLastLine } from "../check-text.ts";
import { countRounds, type LoopEnding, type LoopState } from "../state.ts";
import { hasReachedCostLimit } from "./limits.ts";
import { isStalled } from "./stall.ts";

/** Why the loop ends after its latest round and check. Undefined if it continues. */
export function findEnding(state: LoopState): LoopEnding | undefined {
  const check = state.rounds.at(-1)?.check;
  const isLastRound = countRounds(state) >= state.settings.roundLimit;
  if (check?.exitCode === 0) return { outcome: "passed" };
  if (!check && isLastRound) return { outcome: "done" };
  if (check && isUnrunnable(check)) return { outcome: "check-error", errorMessage: getLastLine(check.excerpt) };
  if (isStalled(state)) return { outcome: "stalled" };
  if (hasReachedCostLimit(state.settings, state.cost)) return { outcome: "cost-limit" };
  return isLastRound ? { outcome: "round-limit" } : undefined;
}

/** Why a turn ends the loop before its check. A provider's failure is left to `planRetry`. */
export function findTurnEnding(result: DeliveryResult): LoopEnding | undefined {
  switch (result.status) {
    case "not-delivered":
      return { outcome: "not-delivered", cause: result.cause };
    case "aborted":
      return { outcome: "stopped", cause: "interrupted" };
    case "truncated":
      return { outcome: "model-error", cause: "reply-truncated" };
    default:
      return undefined;
  }
}
