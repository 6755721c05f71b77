import { initTheme } from "@earendil-works/pi-coding-agent";
import { visibleWidth } from "@earendil-works/pi-tui";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Transcript } from "../../../../shared/harness/transcript.ts";
import { buildModelCard, buildTranscriptCard } from "../../src/card/build.ts";
import { formatCard } from "../../src/card/format.ts";
import { layOutCard } from "../../src/card/layout.ts";
import { readCard } from "../../src/card/schema.ts";
import { getRowText } from "../../src/card/spans.ts";
import { createSnapshot } from "../../src/evidence/snapshot.ts";
import { parseBrief, sanitizeReply } from "../../src/summary/prompt.ts";
import { anyText, anyTranscript } from "./arbitraries.ts";

initTheme("dark");

const getLines = (card, width, isExpanded = false) => layOutCard(card, width, isExpanded).map(getRowText);

const NO_EVIDENCE = { failures: [], earlier: [], changed: [], changedCount: 0 };
const FAILURE = { command: "pnpm test", status: "exit 1" };
const PASS = { command: "pnpm test", isPassed: true };
const UNTESTED = { files: ["src/db.ts"], count: 1 };
const GIT = { branch: "main", uncommittedCount: 4, unpushedCount: 2 };

const createCard = (evidence, [goal, now, next] = ["g", "n", "x"]) => ({
  summary: "",
  ts: 0,
  brief: { goal, now, next, decided: [], open: [] },
  evidence: { ...NO_EVIDENCE, ...evidence },
});

test("any card fits five rows of any width, with no control character", async () => {
  const reply = fc.oneof(
    anyText,
    fc.tuple(anyText, anyText, anyText).map(([a, b, c]) => `GOAL: g${a}\nNOW: n${b}\nNEXT: x${c}`),
  );
  await fc.assert(
    fc.property(anyTranscript, reply, fc.integer({ min: 1, max: 200 }), (transcript, text, width) => {
      const snapshot = createSnapshot(transcript.branch, "/project");
      for (const card of [buildModelCard(snapshot, sanitizeReply(text)), buildTranscriptCard(snapshot, "no model")]) {
        const collapsed = getLines(card, width, false);
        expect(collapsed.length).toBeLessThanOrEqual(5);
        const lines = [...collapsed, ...getLines(card, width, true)];
        expect(lines.filter((line) => visibleWidth(line) > width || /\p{Cc}/u.test(line))).toEqual([]);
        if (width < 38) continue;
        if (card.brief) expect(collapsed.join("")).toContain("Next");
        if (card.evidence.failures.length > 0) expect(collapsed.at(-1)).toMatch(/^✗ .* \(\w/);
      }
    }),
    { seed: 20270105, numRuns: 120 },
  );
});

test.for([
  "GOAL: a\nNOW: b\nNEXT: c d\nOPEN: e\nDECIDED: none",
  "Sure!\n```\n**Goal:** a\n- **Now**: b\nNext：c\nd\nOpen:\n- e\n```",
  "<think>\nNEXT: wrong\n</think>\n## Goal\na\n## Now\nb\n## Next\nc d\n## Open\n* e",
  "I should be brief.</think>Goal  a\r\nNow   b\r\nNext  c d\r\nOpen  e",
])("the format is recognised in %j", (reply) => {
  expect(parseBrief(sanitizeReply(reply))).toEqual({ goal: "a", now: "b", next: "c d", decided: [], open: ["e"] });
});

test("markup is dropped from the three lines, but names that look like markup are not", () => {
  const { next } = parseBrief("GOAL: a\nNOW: b\nNEXT: **Fix** `a_b` in __init__.py and src/**/x/**/*.ts");
  expect(next).toBe("Fix a_b in __init__.py and src/**/x/**/*.ts");
});

const anyLine = fc
  .array(fc.stringMatching(/^[a-z]{1,30}$/, { size: "max" }), { minLength: 45, maxLength: 45 })
  .map((words) => `${words.join(" ").slice(0, 89)}.`);

test("at 80 columns, three lines of 90 characters and the evidence row fit whole", async () => {
  await fc.assert(
    fc.property(fc.tuple(anyLine, anyLine, anyLine), (prose) => {
      const lines = getLines(createCard({ failures: [FAILURE] }, prose), 78);
      expect(lines.length).toBeLessThanOrEqual(5);
      expect(lines.at(-1)).toBe("✗ pnpm test (exit 1)");
      for (const text of prose) expect(lines.join("").replaceAll(" ", "")).toContain(text.replaceAll(" ", ""));
    }),
    { seed: 20270107, numRuns: 200 },
  );
});

test("at 40 columns, a next step of 90 characters and the failure fit whole", () => {
  const next = "Your call: drop the old sessions table now, or keep it until the import has run on staging";
  expect(getLines(createCard({ failures: [FAILURE], git: GIT }, [next, next, next]), 38)).toEqual([
    "Goal  Your call: drop the old sessio …",
    "Next  Your call: drop the old sessions",
    "      table now, or keep it until the",
    "      import has run on staging",
    "✗ pnpm test (exit 1) · 4 uncommitted",
  ]);
});

test.for([
  [
    78,
    { check: PASS, untested: UNTESTED, git: GIT },
    "✓ pnpm test · untested since: db.ts · 4 uncommitted, 2 unpushed",
  ],
  [38, { check: PASS, untested: UNTESTED, git: GIT }, "✓ pnpm test · untested since: db.ts"],
  [20, { check: PASS, untested: UNTESTED, git: GIT }, "untested: db.ts"],
  [
    78,
    { failures: [FAILURE], ending: "run aborted", untested: UNTESTED, git: GIT },
    "✗ pnpm test (exit 1) · ✗ run aborted · untested: db.ts · 4 uncommitted",
  ],
  [38, { failures: [FAILURE], ending: "run aborted", untested: UNTESTED }, "✗ pnpm test (exit 1) · ✗ run aborted"],
  [50, { failures: [{ ...FAILURE, ageTurns: 2 }, FAILURE] }, "✗ pnpm test (exit 1) 2 turns ago +1"],
  [78, { failures: [{ ...FAILURE, ageTurns: 2 }, FAILURE] }, "✗ pnpm test (exit 1) 2 turns ago · ✗ pnpm test (exit 1)"],
  [78, { git: { ...GIT, operation: "rebase" } }, "rebase in progress, 4 uncommitted, 2 unpushed"],
  [78, { check: { ...PASS, isPassed: false }, git: GIT }, "4 uncommitted, 2 unpushed · ? pnpm test (result unknown)"],
  [
    78,
    { changed: ["api/index.ts", "web/index.ts", "web/db.ts"], changedCount: 9 },
    "changed api/index.ts, web/index.ts, db.ts +6",
  ],
  [
    78,
    { check: PASS, loop: { outcome: "passed-with-test-changes", text: "loop passed, but tests changed: a.test.ts" } },
    "✗ loop passed, but tests changed: a.test.ts · ✓ pnpm test",
  ],
])("the evidence row in %i columns for %j", ([width, evidence, expectedRow]) => {
  expect(getLines(createCard(evidence), width).at(-1)).toBe(expectedRow);
});

test("the expanded card lists eight files and counts the rest", () => {
  const changed = Array.from({ length: 30 }, (_, index) => `${index}.ts`);
  expect(formatCard(createCard({ changed, changedCount: 45 }))).toContain(
    "changed 0.ts, 1.ts, 2.ts, 3.ts, 4.ts, 5.ts, 6.ts, 7.ts +37",
  );
});

const getFacts = (transcript) => buildTranscriptCard(createSnapshot(transcript.branch, "/project"), "").facts;

test.for(["ok", "yeah, do it all", "thanks!", "继续", "/mode"])("a card with no model looks past %j", (request) => {
  const transcript = new Transcript()
    .addUserMessage("Fix the login bug")
    .addAssistantMessage("The cookie had expired.")
    .addUserMessage(request)
    .addAssistantMessage("👍");
  expect(getFacts(transcript)).toMatchObject({ request: "Fix the login bug", reply: "The cookie had expired." });
});

test.for([
  ["Written.\n\nDrop the old table?\n- Yes\n- No", "Drop the old table?"],
  ["Looked.\nThe root cause is a stale lock.\nNothing else changed.", "The root cause is a stale lock."],
  ["**Merged** as #53.\n\nFiles:\n- a.ts\n- b.ts", "Merged as #53."],
  ["All 12 tests pass.\n\nLet me know if you need anything else!", "All 12 tests pass."],
  ["Updated:\n- a.ts\n- b.ts", "Updated: - a.ts - b.ts"],
])("a card with no model shows the point of %j", ([reply, expected]) => {
  expect(getFacts(new Transcript().addUserMessage("Fix the login bug").addAssistantMessage(reply)).reply).toBe(
    expected,
  );
});

test("a card with no model shows no reply from before the last request", () => {
  expect(getFacts(new Transcript().addShortChat().addUserMessage("Then the printer")).reply).toBe("");
});

test.for([{ brief: { goal: 4 } }, { evidence: { failures: [null] } }, { writer: { cost: "free" } }, { facts: [] }])(
  "a stored card with the damaged part %j keeps the rest",
  (damage) => {
    expect(readCard({ data: { summary: "Kept", ts: 5, covers: "a", ...damage } })).toEqual({
      summary: "Kept",
      ts: 5,
      covers: "a",
    });
  },
);
