import { setTimeout } from "node:timers/promises";

const TIMEOUT_MS = 40_000;
const POLL_INTERVAL_MS = 15;

/** Polls until `probe` returns something truthy. `describeExpected` goes into the timeout error. */
export async function waitUntil<T>(
  probe: () => T | Promise<T>,
  describeExpected: () => string = () => String(probe),
): Promise<NonNullable<T>> {
  const deadline = Date.now() + TIMEOUT_MS;
  while (Date.now() < deadline) {
    const value = await probe();
    if (value) return value;
    await setTimeout(POLL_INTERVAL_MS);
  }
  throw new Error(`Timed out waiting for ${describeExpected()}`);
}
