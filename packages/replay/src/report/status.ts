/** The opening line and the footer status of a running loop. */
import { formatCost } from "../../../../shared/src/cost.ts";
import { formatDuration, SECOND_MS } from "../../../../shared/src/duration.ts";
import { formatCount, truncateToLine } from "../../../../shared/src/text.ts";
import { describeExit } from "../loop/check-text.ts";
import type { LoopActivity, LoopSettings, LoopState, RoundRecord } from "../loop/state.ts";

const MAX_TREND_LENGTH = 5;

export function formatAnnouncement(
  { roundLimit, isFresh, intervalMs, maxCost, maxDurationMs, check }: LoopSettings,
  prompt: string,
): string {
  const terms = [
    `Replaying ${check ? "up to " : ""}${formatCount(roundLimit, "round")}`,
    isFresh && "each with an empty context",
    intervalMs && `${formatDuration(intervalMs)} apart`,
    maxCost && `for at most ${formatCost(maxCost)}`,
    maxDurationMs && `within ${formatDuration(maxDurationMs)}`,
    check && `until "${truncateToLine(check.maskedCommand)}" passes (${formatDuration(check.timeoutMs)} timeout)`,
  ];
  return `${terms.filter(Boolean).join(", ")}: ${truncateToLine(prompt)}`;
}

/** A narrow footer cuts the end, so what explains a pause comes first. */
export function formatStatus(state: LoopState, round: number, activity: LoopActivity, acceptsEscape: boolean): string {
  const fields = [
    `replay ${round}/${state.settings.roundLimit}`,
    describeActivity(activity),
    describeTrend(state.rounds),
    state.cost > 0 && formatCost(state.cost, state.isSubscription),
    acceptsEscape ? "Esc or /r --stop" : "/r --stop",
  ];
  return fields.filter(Boolean).join(" · ");
}

/** Such as "3→1→5 failed". */
function describeTrend(rounds: RoundRecord[]): string | undefined {
  const checks = rounds.flatMap(({ check }) => check ?? []).slice(-MAX_TREND_LENGTH);
  const lastCheck = checks.at(-1);
  if (!lastCheck || lastCheck.exitCode === 0) return undefined;
  if (!lastCheck.failedCount) return `check failed (${describeExit(lastCheck)})`;
  return `${checks.map(({ exitCode, failedCount }) => (exitCode === 0 ? 0 : failedCount || "?")).join("→")} failed`;
}

function describeActivity(activity: LoopActivity): string | undefined {
  switch (activity.phase) {
    case "checking": {
      const elapsedSeconds = Math.round(activity.elapsedMs / SECOND_MS);
      return `checking ${formatDuration(elapsedSeconds * SECOND_MS)}`;
    }
    case "waiting-for-interval":
      return `next at ${formatTime(activity.untilMs)}`;
    case "waiting-for-provider":
      return `rate limited until ${formatTime(activity.untilMs)}`;
    case "waiting-for-user":
      return "waiting for you";
    default:
      return undefined;
  }
}

function formatTime(timeMs: number): string {
  return new Date(timeMs).toTimeString().slice(0, 8);
}
