import { expect, test } from "vitest";
import { findEnding } from "../../src/loop/stop-conditions/ending.ts";
import { createRound, createState } from "./states.ts";

const TALKS = { toolCallCount: 0, paths: [] };
const READS = { paths: [] };

// Each round is [failed tests, what the agent did].
test.for([
  ["one round of talk", [[3, TALKS]], undefined],
  [
    "two rounds of talk",
    [
      [3, TALKS],
      [3, TALKS],
    ],
    "stalled",
  ],
  [
    "talk while the failure changes",
    [
      [3, TALKS],
      [2, TALKS],
    ],
    undefined,
  ],
  ["talk, work and talk", [[3, TALKS], [3], [3, TALKS]], undefined],
  [
    "two rounds of reading",
    [
      [3, READS],
      [3, READS],
    ],
    undefined,
  ],
  [
    "three rounds of reading",
    [
      [3, READS],
      [3, READS],
      [3, READS],
    ],
    "stalled",
  ],
  [
    "reading and a commit",
    [
      [3, READS],
      [3, { ...READS, isCommitted: true }],
      [3, READS],
    ],
    undefined,
  ],
  ["three rounds that were not tracked", Array(3).fill([3, { edits: undefined }]), undefined],
  [
    "a pass after talk",
    [
      [3, TALKS],
      [0, TALKS],
    ],
    "passed",
  ],
  ["ten rounds of work", Array(10).fill([3]), "round-limit"],
])("after %s", ([, rounds, expected]) => {
  const records = [
    createRound(0, 3, TALKS),
    ...rounds.map(([failedCount, fields], index) => createRound(index + 1, failedCount, fields)),
  ];
  expect(findEnding(createState(records))?.outcome).toBe(expected);
});

test.for([
  ["an interval", { intervalMs: 1000 }],
  ["no check", { check: undefined }],
])("a loop with %s never stalls", ([, settings]) => {
  const rounds = [1, 2, 3].map((round) => createRound(round, 3, TALKS));
  expect(findEnding(createState(rounds, { settings }))).toBeUndefined();
});

test("a sum of prices that equals the limit reaches it", () => {
  const state = createState([createRound(1, 3)], { settings: { maxCost: 0.8 }, cost: 0.1 + 0.7 });
  expect(findEnding(state)).toEqual({ outcome: "cost-limit" });
});
