import { describe, expect, it } from "vitest";
import { parseCheckSummary } from "../../src/check-output/summary.ts";

/** A suite in which two tests pass, one fails and one is skipped; then the same suite with the failure fixed. */
const TEST_RUNS = [
  [
    "vitest",
    " ❯ a.test.js (4 tests | 1 failed | 1 skipped) 13ms\n Test Files  1 failed (1)\n      Tests  1 failed | 2 passed | 1 skipped (4)",
    " Test Files  1 passed (1)\n      Tests  3 passed | 1 skipped (4)",
  ],
  [
    "jest",
    "Test Suites: 1 failed, 1 total\nTests:       1 failed, 1 skipped, 2 passed, 4 total\nSnapshots:   0 total",
    "Test Suites: 1 passed, 1 total\nTests:       1 skipped, 3 passed, 4 total",
  ],
  [
    "node:test",
    "ℹ tests 4\nℹ suites 1\nℹ pass 2\nℹ fail 1\nℹ cancelled 0\nℹ skipped 1\nℹ todo 0\n\n✖ failing tests:",
    "# tests 4\n# pass 3\n# fail 0\n# cancelled 0\n# skipped 1\n# todo 0",
  ],
  ["mocha", "  2 passing (5ms)\n  1 pending\n  1 failing", "  3 passing (4ms)\n  1 pending"],
  ["bun", " 2 pass\n 1 skip\n 1 fail\n 1 expect() calls", " 3 pass\n 1 skip\n 0 fail"],
  ["deno", "FAILED | 2 passed | 1 failed | 1 ignored (26ms)", "ok | 3 passed (2 steps) | 0 failed | 1 ignored (9ms)"],
  [
    "playwright",
    "  1 failed\n    a.spec.js:2:1 › totals\n  1 skipped\n  2 passed (680ms)",
    "  1 skipped\n  3 passed (1.2s)",
  ],
  [
    "pytest",
    "FAILED test_a.py::test_total - assert 3 == 4\n===== 1 failed, 2 passed, 1 skipped, 2 warnings in 0.84s =====",
    "3 passed, 1 skipped, 5 subtests passed in 65.79s (0:01:05)",
  ],
  ["unittest", "Ran 4 tests in 0.001s\n\nFAILED (errors=1, skipped=1)", "Ran 4 tests in 0.001s\n\nOK (skipped=1)"],
  [
    "cargo",
    "test result: FAILED. 2 passed; 1 failed; 1 ignored; 0 measured; 0 filtered out; finished in 0.12s",
    "test result: ok. 2 passed; 0 failed; 1 ignored; 0 measured\ntest result: ok. 1 passed; 0 failed; 0 ignored; 0 measured",
  ],
  [
    "go",
    "--- PASS: TestA (0.00s)\n--- PASS: TestB (0.00s)\n--- SKIP: TestC (0.00s)\n--- FAIL: TestD (0.00s)\n    --- FAIL: TestD/sub (0.00s)\nFAIL\tcart\t0.002s",
    "--- PASS: TestA (0.00s)\n--- PASS: TestB (0.00s)\n--- SKIP: TestC (0.00s)\n--- PASS: TestD (0.00s)\nok  \tcart\t(cached)",
  ],
  [
    "rspec",
    "4 examples, 1 failure, 1 pending\n\nrspec ./a_spec.rb[1:3] # cart totals",
    "4 examples, 0 failures, 1 pending",
  ],
  [
    "minitest",
    "4 runs, 3 assertions, 1 failures, 0 errors, 1 skips",
    "4 runs, 3 assertions, 0 failures, 0 errors, 1 skips",
  ],
  ["exunit", "1 doctest, 3 tests, 1 failure, 1 skipped", "1 doctest, 3 tests, 0 failures, 1 skipped"],
  ["exunit", "Result: 2/3 passed, 1 skipped\nFailed: 1 test", "Result: 3 passed (1 doctest, 2 tests), 1 skipped"],
  ["phpunit", "FAILURES!\nTests: 4, Assertions: 3, Failures: 1, Skipped: 1.", "Tests: 4, Assertions: 3, Skipped: 1."],
  [
    "maven",
    "[ERROR] Tests run: 4, Failures: 1, Errors: 0, Skipped: 1, Time elapsed: 0.078 s <<< FAILURE! - in CartTest\n[ERROR] Tests run: 4, Failures: 1, Errors: 0, Skipped: 1\n[INFO] BUILD FAILURE",
    "[WARNING] Tests run: 4, Failures: 0, Errors: 0, Skipped: 1\n[INFO] BUILD SUCCESS",
  ],
  [
    "dotnet",
    "Failed!  - Failed:     1, Passed:     2, Skipped:     1, Total:     4, Duration: 8 ms - Cart.dll (net10.0)",
    "Test summary: total: 4, failed: 0, succeeded: 3, skipped: 1, duration: 2.5s\nBuild succeeded in 4.3s",
  ],
];

describe.each(TEST_RUNS)("%s", (runner, failedOutput, passedOutput) => {
  it("reads a failed run", () => {
    const expected = { runner, kind: "test", status: "failed", passedCount: 2, failedCount: 1, skippedCount: 1 };
    expect(parseCheckSummary(failedOutput)).toMatchObject(expected);
  });

  it("reads a passed run", () => {
    const expected = { runner, kind: "test", status: "passed", passedCount: 3, failedCount: 0, skippedCount: 1 };
    expect(parseCheckSummary(passedOutput)).toMatchObject(expected);
  });

  it.each([
    "web:test: ",
    "apps/web test: ",
    "api-1  | ",
    "[web] ",
    "@shop/web: ",
    "#8 1.532 ",
    "41:",
    "ci-1 | web:test: ",
  ])("reads lines that start with %j", (prefix) => {
    const output = failedOutput.replace(/^/gm, prefix);
    expect(parseCheckSummary(output)).toMatchObject({ runner, passedCount: 2, failedCount: 1 });
  });
});

describe("other runners", () => {
  it.each([
    ["gradle", "test", 1, "3 tests completed, 1 failed, 1 skipped\n\nBUILD FAILED in 4s"],
    ["ctest", "test", 1, "50% tests passed, 1 tests failed out of 2"],
    ["googletest", "test", 1, "[  PASSED  ] 1 test.\n[  FAILED  ] 1 test, listed below:"],
    ["ava", "test", 2, "  2 tests failed"],
    ["swift", "test", undefined, "\t Executed 3 tests, with 2 failures (0 unexpected) in 0.1 (0.1) seconds"],
    ["bazel", "test", undefined, "Executed 2 out of 3 tests: 2 tests pass and 1 fails locally."],
    ["tsc", "lint", 2, "a.ts(1,5): error TS2322: Type 'x'.\na.ts(2,5): error TS2322: Type 'y'."],
    ["tsc", "lint", 2, "a.ts:1:5 - error TS2322: Type 'x'.\nFound 2 errors in the same file, starting at: a.ts:1"],
    ["eslint", "lint", 1, "✖ 3 problems (1 error, 2 warnings)"],
    ["biome", "lint", 1, "Checked 1 file in 21ms. No fixes applied.\nFound 1 error."],
    ["ruff", "lint", 2, "Found 2 errors.\n[*] 2 fixable with the `--fix` option."],
    ["mypy", "lint", 1, "Found 1 error in 1 file (checked 1 source file)"],
    [
      "cargo",
      "build",
      1,
      "error[E0425]: cannot find `f`\nerror: could not compile `cart` (lib) due to 1 previous error",
    ],
    ["go", "build", undefined, "# cart\n./a.go:2:11: undefined: total"],
    ["dotnet", "build", 1, "a.cs(1,2): error CS0103: x\nBuild FAILED.\na.cs(1,2): error CS0103: x\n    1 Error(s)"],
  ])("reads a failure of %s (%s)", (runner, kind, failedCount, output) => {
    const summary = parseCheckSummary(output);
    expect(summary).toMatchObject({ runner, kind, status: "failed" });
    expect(summary?.failedCount).toBe(failedCount);
  });

  it.each([
    "✖ 2 problems (0 errors, 2 warnings)",
    "Checked 12 files in 21ms. No fixes applied.",
    "Found 3 errors (3 fixed, 0 remaining).",
    "> Task :app:test\n\nBUILD SUCCESSFUL in 4s",
    "OK (3 tests, 4 assertions)",
    "Executed 0 out of 3 tests: 3 tests pass.",
  ])("reads %j as a pass", (output) => {
    expect(parseCheckSummary(output)?.status).toBe("passed");
  });
});

describe("counts that must be comparable between runs", () => {
  it("gives no passed count for go test without -v", () => {
    expect(parseCheckSummary("--- FAIL: TestC (0.00s)\nFAIL\tcart\t0.003s")).not.toHaveProperty("passedCount");
  });

  it("gives no count that one of two runners leaves out", () => {
    expect(parseCheckSummary("ok  \tcart\t0.003s\n  3 passing (4ms)")).not.toHaveProperty("passedCount");
  });

  it("sums the packages of a workspace", () => {
    const output = "a test:  Tests  2 passed (2)\nb test:  Tests  1 failed | 4 passed (5)";
    expect(parseCheckSummary(output)).toMatchObject({ status: "failed", passedCount: 6, failedCount: 1 });
  });

  it("does not count lint errors as failed tests", () => {
    const summary = parseCheckSummary("✖ 7 problems (7 errors, 0 warnings)\n  3 passing (4ms)");
    expect(summary).toMatchObject({ kind: "test", status: "failed", passedCount: 3 });
    expect(summary).not.toHaveProperty("failedCount");
  });

  it("fails when a test file does not load, although no test failed", () => {
    expect(parseCheckSummary(" Test Files  1 failed | 1 passed (2)\n      Tests  3 passed (3)")?.status).toBe("failed");
  });

  it("counts a pytest test with a teardown error once", () => {
    const output = "____ ERROR at teardown of test_a ____\n2 passed, 1 error in 0.1s";
    expect(parseCheckSummary(output)).toMatchObject({ passedCount: 1, failedCount: 1 });
  });

  it("does not count failed subtests as tests", () => {
    const pytestOutput = "SUBFAILED(i=0) t.py::test_a\nSUBFAILED(i=1) t.py::test_a\n3 failed, 1 passed in 0.1s";
    expect(parseCheckSummary(pytestOutput)).toMatchObject({ passedCount: 1, failedCount: 1 });
    const unittestOutput = "Ran 2 tests in 0.001s\n\nFAILED (failures=5)";
    expect(parseCheckSummary(unittestOutput)).toMatchObject({ passedCount: 0, failedCount: 2 });
  });
});

it("lists the summary lines without those of single tests", () => {
  const output = "--- FAIL: TestC (0.00s)\nFAIL\tcart\t0.003s\nok  \ttax\t0.001s";
  expect(parseCheckSummary(output)?.lines).toEqual(["FAIL\tcart\t0.003s", "ok  \ttax\t0.001s"]);
});

it.each([
  "",
  "OK",
  "ℹ pass 3",
  "3 pending",
  "The import had 3 failed rows",
  '  12 | log("3 failed")',
  "✓ prints 1 failing",
])("finds no verdict in %j", (output) => {
  expect(parseCheckSummary(output)).toBeUndefined();
});
