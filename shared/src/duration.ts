export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

const UNITS: [spelling: RegExp, milliseconds: number][] = [
  [/^(ms|milliseconds?)$/, 1],
  [/^(s|secs?|seconds?)$/, SECOND_MS],
  [/^(m|mins?|minutes?)$/, MINUTE_MS],
  [/^(h|hrs?|hours?)$/, HOUR_MS],
  [/^(d|days?)$/, DAY_MS],
];

/** A comma is a decimal mark, except in "1,000", which could be one or a thousand and so does not match. */
const DURATION_PART = /(\d+,(?!\d{3})\d+|\d*\.\d+|\d+)\s*([a-z]+)\s*/gy;

/** Milliseconds in "90s", "2 min", "1,5H" or "1h 30m". Undefined for anything else, a bare number included. */
export function parseDuration(typed: string): number | undefined {
  const text = typed.normalize("NFKC").trim().toLowerCase();
  let totalMs = 0;
  let matchedLength = 0;
  for (const [part, amount = "", unit = ""] of text.matchAll(DURATION_PART)) {
    totalMs += Number(amount.replace(",", ".")) * (UNITS.find(([spelling]) => spelling.test(unit))?.[1] ?? Number.NaN);
    matchedLength += part.length;
  }
  return matchedLength > 0 && matchedLength === text.length && Number.isFinite(totalMs) ? totalMs : undefined;
}

/** "1h 30m", "45s" or "0.3s", in a form that `parseDuration` reads. */
export function formatDuration(milliseconds: number): string {
  if (milliseconds < 10 * SECOND_MS)
    return `${Number((milliseconds / SECOND_MS).toFixed(milliseconds < 100 ? 3 : 1))}s`;
  const roundedMs = Math.round(milliseconds / SECOND_MS) * SECOND_MS;
  const parts = {
    d: roundedMs / DAY_MS,
    h: (roundedMs % DAY_MS) / HOUR_MS,
    m: (roundedMs % HOUR_MS) / MINUTE_MS,
    s: (roundedMs % MINUTE_MS) / SECOND_MS,
  };
  return Object.entries(parts)
    .filter(([, amount]) => amount >= 1)
    .map(([unit, amount]) => `${Math.floor(amount)}${unit}`)
    .join(" ");
}
