import { expect, onTestFinished, test, vi } from "vitest";
import { planRetry } from "../../src/loop/rate-limit.ts";

const HOUR_MS = 3_600_000;

const createFailure = (errorMessage, status, headers = {}) => ({
  errorMessage,
  response: status && { status, headers },
});

test.for([
  ["Retry-After in seconds", createFailure("Slow down", 429, { "retry-after": "120" }), 120_000],
  ["retry-after-ms", createFailure("Slow down", 429, { "retry-after-ms": "2500", "retry-after": "3" }), 2500],
  ["Retry-After as a date", createFailure("Busy", 503, { "retry-after": "Mon, 01 Mar 2027 10:05:00 GMT" }), 300_000],
  ["a usage limit with a hint", createFailure("You have hit your usage limit. Try again in ~45 min."), 2_700_000],
  [
    "a rate limit that mentions billing",
    createFailure("Rate limit. Try again in 1m20s. See /settings/billing", 429),
    80_000,
  ],
  ["an overload in mid-stream", createFailure('{"type":"overloaded_error"}', 200), 15_000],
  ["a Retry-After of zero", createFailure("Slow down", 429, { "retry-after": "0" }), 1000],
])("it waits after %s", ([, failure, delayMs]) => {
  vi.setSystemTime("2027-03-01T10:00:00Z");
  onTestFinished(() => vi.useRealTimers());
  expect(planRetry(failure, 1, HOUR_MS)).toEqual({ action: "wait", delayMs });
});

test.for([
  createFailure("Invalid key", 401),
  createFailure("Your credit balance is too low", 400),
  createFailure("You exceeded your quota, check your plan and billing details", 429, { "retry-after": "5" }),
  createFailure("Insufficient balance", 429),
  createFailure("prompt is too long: 429000 tokens", 400),
])("it gives up on $errorMessage", (failure) => {
  expect(planRetry(failure, 1, HOUR_MS)).toEqual({ action: "give-up" });
});

test("the backoff doubles up to ten minutes", () => {
  const delaysMs = [1, 2, 3, 7, 20].map(
    (failureCount) => planRetry(createFailure("", 429), failureCount, HOUR_MS).delayMs,
  );
  expect(delaysMs).toEqual([15_000, 30_000, 60_000, 600_000, 600_000]);
});
