/** What replay publishes about a loop, so that recap can follow it without importing replay. */
import { type Static, Type } from "typebox";

/** The type of replay's transcript entries. The one that closes a loop has `loop` beside `text`. */
export const REPLAY_ENTRY_TYPE = "replay";

/** The `pi.events` channel that carries a `LoopProgress` when a loop starts, enters a round and ends. */
export const LOOP_PROGRESS_CHANNEL = "pi-encore:replay-loop";

/** `round` is 0 until the first round is sent. A loop stays active while it waits or runs its check. */
export type LoopProgress = { isActive: true; round: number; roundLimit: number } | { isActive: false };

const LoopOutcomeSchema = Type.Enum([
  "passed",
  "done",
  "passed-with-test-changes",
  "round-limit",
  "stalled",
  "cost-limit",
  "duration-limit",
  "stopped",
  "model-error",
  "check-error",
  "not-delivered",
]);

/** The part of a closing entry's `loop` that both packages read. Round 0 is the check before the first round. */
export const LoopResultSchema = Type.Object({
  outcome: LoopOutcomeSchema,
  changedTests: Type.Array(Type.String()),
  rounds: Type.Array(Type.Object({ round: Type.Number() })),
});

export type LoopOutcome = Static<typeof LoopOutcomeSchema>;
export type LoopResult = Static<typeof LoopResultSchema>;
