import { visibleWidth } from "@earendil-works/pi-tui";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { buildFeedback } from "../../src/loop/feedback.ts";
import { buildLoopReport } from "../../src/report/result.ts";
import { formatReport, layoutReport } from "../../src/report/table.ts";
import { createRound, createState } from "./states.ts";

const anyText = fc
  .tuple(
    fc.array(
      fc.oneof(fc.constantFrom("\n", "\u001b[2J", "``````", "漢字", "👩‍👩‍👧", "\t", "Error: x\n"), fc.string()),
      { maxLength: 6 },
    ),
    fc.constantFrom(1, 40),
  )
  .map(([pieces, repeatCount]) => pieces.join("").repeat(repeatCount));

const anyState = fc
  .tuple(anyText, fc.array(fc.tuple(anyText, anyText, anyText), { minLength: 1, maxLength: 14, size: "max" }))
  .map(([command, rounds]) =>
    createState(
      rounds.map(([path, reply, excerpt], round) =>
        createRound(round, 3, { paths: [path, "b.js"], reply, check: { excerpt, logPath: "/logs/check.log" } }),
      ),
      { settings: { isFresh: true, check: { maskedCommand: command } }, ending: { outcome: "stalled" } },
    ),
  );

test("the feedback is at most 6,000 bytes, and its data cannot close a fence", async () => {
  await fc.assert(
    fc.property(anyState, ({ settings, rounds }) => {
      const { content } = buildFeedback(settings, rounds);
      expect(Buffer.byteLength(content)).toBeLessThanOrEqual(6000);
      expect(content.match(/`{5,}/g)).toHaveLength(rounds.length > 1 ? 4 : 2);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("the table fits its width and has no control character", async () => {
  await fc.assert(
    fc.property(anyState, fc.integer({ min: 50, max: 160 }), fc.boolean(), (state, columns, isExpanded) => {
      const lines = layoutReport(buildLoopReport(state), isExpanded, columns).map((row) =>
        row.map(({ text }) => text).join(""),
      );
      expect(lines.filter((line) => visibleWidth(line) > columns || /\p{Cc}/u.test(line))).toEqual([]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("a pass with test changes names the file, its round and the best round before it", () => {
  const rounds = [createRound(0, 3), createRound(1, 1), createRound(2, 5), createRound(3, 0)];
  const ending = {
    outcome: "passed-with-test-changes",
    testChanges: [{ path: "test/tax.test.js", kind: "deleted", round: 3 }],
  };
  expect(
    formatReport(buildLoopReport(createState(rounds, { ending })), false)
      .split("\n")
      .at(-1),
  ).toBe("  Deleted test/tax.test.js. /r --diff 3 shows it; /r --restore 1 returns to the best round.");
});

test.for([
  ["the last round is the best", [createRound(1, 2), createRound(2, 1)], undefined],
  ["every round is worse than the start", [createRound(1, 4), createRound(2, 5)], 0],
  ["the suite no longer loads", [createRound(1, 2), createRound(2, 1, { check: { passedCount: 0 } })], 1],
  ["an earlier round did not load", [createRound(1, 1, { check: { passedCount: 0 } }), createRound(2, 3)], undefined],
  ["no file has changed since the best round", [createRound(1, 1), createRound(2, 5, { paths: [] })], undefined],
  ["an earlier round did not compile", [createRound(1, 1, { check: { kind: "build" } }), createRound(2, 3)], undefined],
])("the best round when %s", ([, rounds, expected]) => {
  const state = createState([createRound(0, 3), ...rounds], { ending: { outcome: "round-limit" } });
  expect(buildLoopReport(state).bestRound).toBe(expected);
});

test("the model is not told that failures fell when the suite no longer loads", () => {
  const { settings, rounds } = createState([createRound(0, 3), createRound(1, 1, { check: { passedCount: 0 } })]);
  expect(buildFeedback(settings, rounds).content).toContain("(exit 1). Fewer tests ran: 1, down from 10.\n");
});

test("a long loop's table is capped", () => {
  const rounds = Array.from({ length: 1001 }, (_, round) => createRound(round, 3));
  const lines = formatReport(buildLoopReport(createState(rounds, { ending: { outcome: "round-limit" } })), false).split(
    "\n",
  );
  expect(lines).toHaveLength(10);
  expect(lines[2]).toBe("  … 993 more rounds");
});
