import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { extractErrorExcerpt, extractErrorLines } from "../../src/check-output/excerpt.ts";

const JEST_FAILURE = `FAIL ./cart.test.js
  ● cart › totals

    - Expected  - 1
    + Received  + 1

    -   "error": "from the diff",
        error: 'from the context',
    > 2 | throw new TypeError("from the source");
        |       ^
`;
const JEST_SUMMARY = "Tests:       1 failed, 2 passed, 3 total";

function createLog(lineCount: number): string {
  return Array.from({ length: lineCount }, (_, index) => `processed record ${index}\n`).join("");
}

describe("extractErrorExcerpt", () => {
  it("returns an output that fits unchanged", () => {
    expect(extractErrorExcerpt(JEST_FAILURE, 6000)).toBe(JEST_FAILURE);
  });

  it.each(["src/a.c:3:1: error: expected ';'", "something in an unknown wording broke"])(
    "keeps %j from line 1 of 3,001",
    (error) => {
      expect(extractErrorExcerpt(`${error}\n${createLog(3000)}`, 6000)).toContain(error);
    },
  );

  it("keeps a failure's context, the summary and the last line from a long log", () => {
    const output = `${createLog(2000)}${JEST_FAILURE}${createLog(2000)}${JEST_SUMMARY}\n${createLog(2000)}done`;
    const excerpt = extractErrorExcerpt(output, 3000);
    expect(excerpt).toContain(JEST_FAILURE);
    expect(excerpt).toContain(JEST_SUMMARY);
    expect(excerpt).toMatch(/^\[… 1997 lines omitted\]\n.*\ndone$/s);
  });

  it("prefers a failed test to the errors that passing tests logged before it", () => {
    const output = `${"Error: connection refused, retrying\n".repeat(500)}${JEST_FAILURE}${createLog(500)}`;
    expect(extractErrorExcerpt(output, 3000)).toContain(JEST_FAILURE);
  });

  it("does not let a 5 MB line crowd out the rest", () => {
    const excerpt = extractErrorExcerpt(`${"x".repeat(5_000_000)}\n${JEST_FAILURE}${JEST_SUMMARY}`, 6000);
    expect(excerpt).toContain(`${JEST_FAILURE}${JEST_SUMMARY}`);
  });
});

describe("extractErrorLines", () => {
  it("leaves out code frames and diffs", () => {
    expect(extractErrorLines(JEST_FAILURE + JEST_SUMMARY, 1000)).toBe(
      `FAIL ./cart.test.js\n● cart › totals\n${JEST_SUMMARY}`,
    );
  });

  it("leaves out the source lines of a traceback", () => {
    const output = '  File "a.py", line 2, in f\n    raise ValueError("bad " + name)\nValueError: bad total';
    expect(extractErrorLines(output, 1000)).toBe("ValueError: bad total");
  });

  it("keeps the summary and the first error when not all errors fit", () => {
    const errors = Array.from({ length: 99 }, (_, index) => `  ● case ${index}\n`).join("");
    expect(extractErrorLines(errors + JEST_SUMMARY, 55)).toBe(`● case 0\n${JEST_SUMMARY}`);
  });
});

it.each([extractErrorExcerpt, extractErrorLines])("%o stays within maxBytes and cuts between characters", (extract) => {
  const line = fc.oneof(fc.string({ unit: "grapheme", maxLength: 300 }), fc.constantFrom("Error: 🧪 é", JEST_SUMMARY));
  fc.assert(
    fc.property(fc.array(line, { maxLength: 60, size: "max" }), fc.nat(900), (lines, maxBytes) => {
      const excerpt = extract(lines.join("\n"), maxBytes);
      expect(Buffer.byteLength(excerpt)).toBeLessThanOrEqual(maxBytes);
      expect(excerpt.isWellFormed()).toBe(true);
    }),
    { seed: 1 },
  );
});

describe("error lines of an unknown runner", () => {
  it.each([
    "not ok 2 totals",
    "make: *** [Makefile:4: test] Error 1",
    "api-1  | KeyError: 'total'",
    "main.zig:4:9: error: unused local constant",
    "thread 'main' (7) panicked at src/main.rs:2:5:",
    "sh: 1: vitest: not found",
  ])("include %j", (output) => {
    expect(extractErrorLines(output, 300)).toBe(output);
  });

  it.each([
    "  ✓ throws TypeError: bad total",
    "(pass) parser > returns ERROR",
    "error: handling ... ok (2ms)",
    "error handling\n  ValidationError\n    rejects a failed payment",
    "not ok 3 rounds # TODO",
    "tests/test_error.py::test_failed PASSED",
    "0 errors, 0 warnings",
  ])("exclude %j", (output) => {
    expect(extractErrorLines(output, 300)).toBe("");
  });
});
