import type { LoopState, RoundRecord } from "../state.ts";

const MAX_ROUNDS_WITHOUT_TOOL_CALL = 2;
const MAX_ROUNDS_WITHOUT_CHANGE = 3;

/** Whether the agent has stopped working while the check fails the same way. */
export function isStalled({ settings, rounds }: LoopState): boolean {
  // A loop with an interval may be waiting for something outside the work tree.
  if (!settings.check || settings.intervalMs) return false;
  const endsWith = (roundCount: number, isIdle: (record: RoundRecord) => boolean): boolean => {
    const recent = rounds.slice(-roundCount).filter(({ round }) => round > 0);
    return (
      recent.length === roundCount &&
      recent.every(isIdle) &&
      new Set(recent.map(({ check }) => check?.fingerprint)).size === 1
    );
  };
  return (
    endsWith(MAX_ROUNDS_WITHOUT_TOOL_CALL, ({ toolCallCount }) => toolCallCount === 0) ||
    endsWith(
      MAX_ROUNDS_WITHOUT_CHANGE,
      ({ edits }) => edits?.changes.length === 0 && edits.before.head === edits.after.head,
    )
  );
}
