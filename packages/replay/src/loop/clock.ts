import { setTimeout } from "node:timers/promises";
import { SECOND_MS } from "../../../../shared/src/duration.ts";

const POLL_INTERVAL_MS = SECOND_MS;

/**
 * Returns a function that gives the milliseconds since this call. The monotonic clock stops while a laptop sleeps and
 * the wall clock can be set back, so it takes whichever has advanced further.
 */
export function startStopwatch(): () => number {
  const wallStartMs = Date.now();
  const monotonicStartMs = performance.now();
  return () => Math.round(Math.max(Date.now() - wallStartMs, performance.now() - monotonicStartMs));
}

/** Unlike a single timer, this ends on time after the machine has slept. Rejects when `signal` aborts. */
export async function waitForDuration(durationMs: number, signal: AbortSignal): Promise<void> {
  const getElapsedMs = startStopwatch();
  while (getElapsedMs() < durationMs) {
    await setTimeout(Math.min(POLL_INTERVAL_MS, Math.max(1, durationMs - getElapsedMs())), undefined, { signal });
  }
}
