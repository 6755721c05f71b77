/** Decides whether a failed round is repeated after a wait, once pi's own retries have ended. */
import type { AfterProviderResponseEvent } from "@earendil-works/pi-coding-agent";
import { HOUR_MS, MINUTE_MS, parseDuration, SECOND_MS } from "../../../../shared/src/duration.ts";

export interface ProviderFailure {
  errorMessage: string;
  /** Absent if the provider's API does not report its responses to pi. */
  response?: Pick<AfterProviderResponseEvent, "status" | "headers">;
}

type RetryPlan = { action: "wait"; delayMs: number } | { action: "give-up"; retryAfterMs?: number };

/** How long one round waits for the provider in all, unless the loop has a duration limit. */
export const RETRY_WINDOW_MS = HOUR_MS;

const INITIAL_BACKOFF_MS = 15 * SECOND_MS;
const MAX_BACKOFF_MS = 10 * MINUTE_MS;

const CAPACITY_STATUSES = new Set([429, 503, 529]);
const CAPACITY_ERROR =
  /^(?:429|503|529)\b|rate.?limit|too many requests|throttl|overload|server.?(?:is )?busy|at capacity|high demand|usage.?limit|resource.?exhausted/i;

const ACCOUNT_STATUSES = new Set([401, 402]);
const BILLING_ERROR =
  /billing|insufficient.?(?:quota|balance|funds|credits)|credit balance|out of (?:budget|credits)|payment required/i;

/** Such as "Please try again in 1m20s" or "Try again in ~45 min". */
const RETRY_HINT = /(?:try again|retry) (?:in|after) ~?((?:\d{1,9}(?:\.\d+)? ?[a-z]+ ?){1,3})/i;

/** What to do about a round that has failed `failureCount` times, when `remainingMs` is left for waiting. */
export function planRetry(
  { errorMessage, response }: ProviderFailure,
  failureCount: number,
  remainingMs: number,
): RetryPlan {
  const { status = 0, headers = {} } = response ?? {};
  const hintMs = parseDuration(RETRY_HINT.exec(errorMessage)?.[1] ?? "");
  // Several providers mention their billing page in an ordinary rate-limit error, but also say when to retry.
  const isAccountError = ACCOUNT_STATUSES.has(status) || (BILLING_ERROR.test(errorMessage) && hintMs === undefined);
  const isCapacityError = CAPACITY_STATUSES.has(status) || CAPACITY_ERROR.test(errorMessage);
  if (isAccountError || !isCapacityError || remainingMs <= 0) return { action: "give-up" };

  const retryAfterMs = parseRetryAfter(headers) ?? hintMs;
  if (retryAfterMs !== undefined && retryAfterMs > remainingMs) return { action: "give-up", retryAfterMs };
  // Each repeat adds the prompt to the context, so even a short `Retry-After` that keeps coming gets a growing delay.
  const initialBackoffMs = retryAfterMs === undefined ? INITIAL_BACKOFF_MS : SECOND_MS;
  const backoffMs = Math.min(initialBackoffMs * 2 ** (failureCount - 1), MAX_BACKOFF_MS);
  return { action: "wait", delayMs: Math.max(retryAfterMs ?? 0, backoffMs) };
}

function parseRetryAfter({
  "retry-after-ms": milliseconds,
  "retry-after": value,
}: Record<string, string>): number | undefined {
  const candidatesMs = [Number(milliseconds), Number(value) * SECOND_MS, Date.parse(value ?? "") - Date.now()];
  return candidatesMs.find(Number.isFinite);
}
