import { expect, it } from "vitest";
import { normalizeCheckOutput } from "../../src/check-output/fingerprint.ts";

it.each([
  ["a test's duration", "✖ totals (1.357901ms)", "✖ totals (12.1ms)"],
  ["a duration shown only for slow tests", "✓ has the expected total (2 ms)", "✓ has the expected total"],
  ["a duration after a name with a keyword", "× got the total 9ms", "× got the total 12ms"],
  ["the run's duration", "===== 1 failed in 9.84s =====", "==== 1 failed in 10.02s ===="],
  ["a breakdown of the duration", "Duration  236ms (tests 17%, import 14%)", "Duration  1.2s (import 28%, tests 6%)"],
  ["a cached package", "ok  \tcart\t0.003s", "ok  \tcart\t(cached)"],
  ["timestamps", "2027-01-07T20:19:45Z start\n[20:19:45] done", "2027-01-08T01:02:03Z start\n[01:02:03] done"],
  ["a UUID", "no order 0b9f6c1e-52a4-4d7b-9c3e-7f1a2b3c4d5e", "no order 7c2d8e4f-11b6-4a90-8d5f-0e9a8b7c6d5c"],
  ["a seed", "Randomized with seed 29913", "Randomized with seed 7"],
  ["process ids", "(node:21176) Warning\nthread 'c' (21983) panicked", "(node:9) Warning\nthread 'c' (12) panicked"],
  ["an address", "E   assert <Cart at 0x7f07c92c5a60> == 1", "E   assert <Cart at 0x7f11aa2c5b00> == 1"],
  [
    "temporary paths",
    "open /tmp/pytest-of-me/pytest-3/a /tmp/x-Ab12/b",
    "open /tmp/pytest-of-me/pytest-4/a /tmp/x-9zQq/b",
  ],
  ["the order of tests", ".F.\n1) adds\n2) totals", "F..\n1) totals\n2) adds"],
  ["a warm build cache", "   Compiling cart v0.1.0\ntest c ... FAILED", "test c ... FAILED"],
])("ignores %s", (_difference, first, second) => {
  expect(normalizeCheckOutput(first)).toBe(normalizeCheckOutput(second));
});

it.each([
  ["an actual value", "Received: 3", "Received: 4"],
  ["a compared duration", 'Expected: "5s"', 'Expected: "6s"'],
  ["a compared date", '+   "at": "2027-01-07T20:19:45Z"', '+   "at": "2027-01-08T20:19:45Z"'],
  ["a compared hexadecimal number", "left: 0xff00", "left: 0xff01"],
  ["a test's name", "✖ case 1 (1ms)", "✖ case 2 (1ms)"],
  ["a count", "2 failed, 1 passed in 0.1s", "1 failed, 2 passed in 0.1s"],
  ["the failing line", "at a.js:12:30", "at a.js:14:30"],
])("distinguishes %s", (_difference, first, second) => {
  expect(normalizeCheckOutput(first)).not.toBe(normalizeCheckOutput(second));
});
