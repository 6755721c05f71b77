/** The lines by which each runner reports its result. To support another runner, add it here. */
import {
  type Reader,
  type Reading,
  readCount,
  readCounts,
  readCtestResult,
  readExUnitResult,
  readFailedCount,
  readSbtResult,
  readTurboResult,
  readUnittestResult,
} from "./readings.ts";

export type CheckKind = "test" | "lint" | "build";

export interface SummaryRule {
  kind: CheckKind;
  /** Matched against a line without its indentation. */
  pattern: RegExp;
  reading: Reading | Reader;
  /**
   * `detail`: one test, class or diagnostic, whose counts are used only if the runner prints no totals.
   * `correction`: a difference to add to the totals, where they count one test twice.
   * `continuation`: too common a wording to count unless an earlier line came from the same runner.
   */
  role?: "detail" | "correction" | "continuation";
}

const PASSED: Reading = { status: "passed" };
const FAILED: Reading = { status: "failed" };
const ONE_FAILURE: Reading = { status: "failed", failed: 1 };

function defineRule(kind: CheckKind) {
  return (pattern: RegExp, reading: SummaryRule["reading"], role?: SummaryRule["role"]): SummaryRule => ({
    kind,
    pattern,
    reading,
    role,
  });
}

const test = defineRule("test");
const lint = defineRule("lint");
const build = defineRule("build");

/** The first rule that matches a line wins. */
export const RUNNER_RULES = {
  vitest: [
    test(/^Tests {2,}(\d+ [a-z ]+(?:\| \d+ [a-z ]+)*)(?:\(\d+\))?$/, readCounts),
    test(/^Test Files {2,}\d+ failed/, FAILED),
    test(/^Test Files {2,}\d+ passed/, PASSED),
    test(/^Errors {2,}\d+ errors?$/, FAILED),
  ],
  jest: [
    test(/^Tests: +((?:\d+ \w+, )*\d+ total)$/, readCounts),
    test(/^Test Suites: +\d+ failed/, FAILED),
    test(/^Jest: .*coverage threshold .* not met/, FAILED),
  ],
  "node:test": [
    test(/^[ℹ#] pass +(\d+)$/, readCount("passed")),
    test(/^[ℹ#] fail +(\d+)$/, readFailedCount),
    test(/^[ℹ#] cancelled ([1-9]\d*)$/, readFailedCount),
    test(/^[ℹ#] (?:skipped|todo) (\d+)$/, readCount("skipped")),
    test(/^✖ failing tests:$/, FAILED),
  ],
  mocha: [
    test(/^(\d+) passing(?: \(\d+\w+\))?$/, readCount("passed", { ...PASSED, failed: 0, skipped: 0 })),
    test(/^(\d+) failing$/, readFailedCount),
    test(/^(\d+) pending$/, readCount("skipped"), "continuation"),
  ],
  bun: [
    test(/^(\d+) pass$/, readCount("passed", { skipped: 0 })),
    test(/^(\d+) fail$/, readFailedCount),
    test(/^(\d+) (?:skip|todo)$/, readCount("skipped"), "continuation"),
  ],
  deno: [test(/^(?:ok|FAILED) \| (\d+ passed.*\| \d+ failed.*)/, readCounts)],
  playwright: [
    test(/^(\d+) passed \([\d.]+m?[smh]\)$/, readCount("passed", { ...PASSED, failed: 0, skipped: 0 })),
    test(/^(\d+) failed$/, readFailedCount),
    test(/^(\d+) flaky$/, readCount("passed")),
    test(/^(\d+) (?:skipped|did not run)$/, readCount("skipped")),
  ],
  ava: [
    test(/^(\d+) tests? passed$/, readCount("passed", { ...PASSED, failed: 0, skipped: 0 })),
    test(/^(\d+) tests? failed$/, readFailedCount),
    test(/^(\d+) tests? (?:skipped|todo)$/, readCount("skipped")),
  ],
  pytest: [
    test(
      /^=* ?((?:\d+ [a-z ]+, )*\d+ (?:subtests )?(?:x?passed|x?failed|errors?|skipped|warnings?|deselected|rerun)) in [\d.]+ ?s/,
      readCounts,
    ),
    test(/^(?:FAILED|ERROR) \S+\.py(?:::| - |$)/, ONE_FAILURE, "detail"),
    test(/^_+ ERROR at teardown of /, { passed: -1 }, "correction"),
    test(/^SUBFAILED[([]/, { failed: -1 }, "correction"),
    test(/^(?:FAIL Required test coverage|ERROR: Coverage failure)/, FAILED),
  ],
  unittest: [
    test(/^Ran (\d+) tests? in [\d.]+s$/, readCount("total")),
    test(/^FAILED \([a-z ]+=\d+.*\)$/, readUnittestResult),
    test(/^OK(?: \([a-z ]+=\d+.*\))?$/, readUnittestResult, "continuation"),
  ],
  cargo: [
    test(/^test result: (?:ok|FAILED)\. (\d+ passed; \d+ failed(?:; \d+ ignored)?)/, readCounts),
    test(/^Summary \[ *[\d.]+s\] [\d/]+ tests? run: (.*)/, readCounts),
    test(/^error: (?:test|doctest|test run) failed/, FAILED),
    build(/^error: could not compile .* due to (\d+) previous errors?/, readFailedCount),
    build(/^error: (?:could not compile|aborting due to) /, FAILED),
    build(/^error\[E\d+\]: /, ONE_FAILURE, "detail"),
    build(/^Finished .*target\(s\) in /, PASSED),
  ],
  go: [
    // A subtest has a slash in its name, and is counted in its parent.
    test(/^--- FAIL: [^\s/]+ \(/, ONE_FAILURE, "detail"),
    test(/^--- PASS: [^\s/]+ \(/, { passed: 1, failed: 0 }, "detail"),
    test(/^--- SKIP: [^\s/]+ \(/, { skipped: 1 }, "detail"),
    test(/^ok\s+\S+\s+(?:[\d.]+s|\(cached\))(?:\s|$)/, PASSED),
    test(/^FAIL\s+\S+\s+(?:[\d.]+s$|\[(?:build|setup) failed\])/, FAILED),
    build(/^(?:vet: )?\S+\.go:\d+:\d+: /, FAILED, "detail"),
  ],
  testthat: [test(/^\[ FAIL (\d+) \| WARN \d+ \| SKIP \d+ \| PASS \d+ \]/, readFailedCount)],
  cabal: [test(/^Test suite \S+: FAIL$/, FAILED), test(/^Test suite \S+: PASS$/, PASSED)],
  rspec: [
    test(/^\d+ examples?, \d+ failures?(?:, \d+ pending)?$/, readCounts),
    test(/^\d+ examples?, .* occurred outside of examples$/, FAILED),
    test(/^rspec '?\.\/\S+ # /, ONE_FAILURE, "detail"),
  ],
  minitest: [test(/^\d+ (?:runs|tests), \d+ assertions, \d+ failures, \d+ errors.*/, readCounts)],
  jasmine: [test(/^\d+ specs?, \d+ failures?.*/, readCounts)],
  exunit: [
    test(/^(?:\d+ (?:doctests?|propert(?:y|ies)|features?|tests?), )+\d+ failures?(?:, \d+ \w+)*/, readCounts),
    test(/^Result: (\d+)(?:\/(\d+))? passed(?: \([^)]+\))?((?:, \d+ \w+)*)$/, readExUnitResult),
    build(/^== Compilation error in file /, FAILED),
  ],
  phpunit: [
    test(/^OK \((\d+ tests?), \d+ assertions?\)$/, readCounts),
    test(/^Tests: \d+, Assertions: \d+.*/, readCounts),
    test(/^(?:FAILURES|ERRORS)!$/, FAILED),
  ],
  pest: [test(/^Tests: +((?:\d+ [a-z]+, )*\d+ (?:passed|failed|skipped))(?: \(\d+ assertions?\))?$/, readCounts)],
  maven: [
    test(/^Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+(?=$|, Flakes)/, readCounts),
    test(/^Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+(?=, Time)/, readCounts, "detail"),
    build(/^BUILD SUCCESS$/, PASSED),
    build(/^(?:BUILD FAILURE$|Failed to execute goal |COMPILATION ERROR)/, FAILED),
  ],
  gradle: [
    test(/^\d+ tests? completed, \d+ failed.*/, readCounts),
    test(/^> Task \S*:(?:test|test\w+Test|\w+Test)(?: UP-TO-DATE| FROM-CACHE| FAILED)?$/, {}),
    build(/^BUILD SUCCESSFUL\b/, PASSED),
    build(/^(?:BUILD FAILED(?: in |$)|FAILURE: Build (?:failed|completed with))/, FAILED),
  ],
  sbt: [test(/^Tests: succeeded (\d+), failed (\d+)/, readSbtResult)],
  dotnet: [
    test(/^(?:Passed|Failed|Skipped)! +- (Failed: +\d+(?:, \w+: +\d+(?=,|$| -))*)/, readCounts),
    test(/^Test summary: (total: \d+.*skipped: \d+)/, readCounts),
    test(/^(?:Test Run Successful\.|Test run summary: Passed!)/, PASSED),
    test(/^(?:Test Run (?:Failed|Aborted)\.|Test run summary: Failed!)/, FAILED),
    build(/^Build succeeded(?:\.$| in | with \d+ warning)/, PASSED),
    build(/^(\d+) Error\(s\)$/, readFailedCount),
    build(/^Build (?:FAILED\.|failed with \d+ error)/, FAILED),
    build(/: error (?:CS|FS|BC|MSB|NU|NETSDK)\d+: /, FAILED, "detail"),
  ],
  swift: [
    // XCTest repeats its counts for each enclosing suite, and counts failed assertions instead of tests.
    test(/^Executed \d+ tests?, with (?:\d+ tests? skipped and )?0 failures/, PASSED),
    test(/^Executed \d+ tests?, with .*\d failures?/, FAILED),
    test(/^(?:\S+ +)?Test run with \d+ tests? .*passed after /, PASSED),
    test(/^(?:\S+ +)?Test run with \d+ tests? .*failed after /, FAILED),
    test(/^\*\* TEST SUCCEEDED \*\*/, PASSED),
    test(/^\*\* TEST FAILED \*\*/, FAILED),
    build(/^(?:\*\* BUILD SUCCEEDED \*\*|Build complete! \()/, PASSED),
    build(/^\*\* BUILD FAILED \*\*/, FAILED),
  ],
  bazel: [
    test(/^Executed \d+ out of \d+ tests?: .*\bfails?\b/, FAILED),
    test(/^Executed \d+ out of \d+ tests?: (\d+) tests? pass/, readCount("passed", { ...PASSED, failed: 0 })),
    build(/^INFO: Build completed successfully/, PASSED),
    build(/^(?:FAILED|ERROR): Build did NOT complete successfully/, FAILED),
  ],
  ctest: [test(/^\d+% tests passed, (\d+) tests? failed out of (\d+)$/, readCtestResult)],
  googletest: [
    test(/^\[ {2}PASSED {2}\] (\d+) tests?\.$/, readCount("passed", { ...PASSED, failed: 0 })),
    test(/^\[ {2}FAILED {2}\] (\d+) tests?, listed below/, readFailedCount),
  ],
  dart: [
    test(/^\d+:\d\d \+(\d+)(?: ~\d+)?: All tests passed!/, readCount("passed", { ...PASSED, failed: 0 })),
    test(/^\d+:\d\d \+\d+(?: ~\d+)? -(\d+): Some tests failed/, readFailedCount),
  ],
  tsc: [
    lint(
      /^(?:[\d:]+(?: [AP]M)? - )?Found (\d+) errors?(?: in (?:\d+ files\.$|the same file|\S+:\d+$)|\. Watching)/,
      readFailedCount,
    ),
    lint(/(?:^|\): |\d - )error TS\d+: /, ONE_FAILURE, "detail"),
  ],
  eslint: [
    lint(/^✖ \d+ problems? \((\d+) errors?, \d+ warnings?\)/, readFailedCount),
    lint(/^ESLint found too many warnings/, FAILED),
  ],
  biome: [
    lint(/^Checked \d+ files? in \d+\S+ (?:No fixes applied|Fixed \d+ files?)\.$/, PASSED),
    lint(/^Found (\d+) errors?\.$/, readFailedCount, "continuation"),
  ],
  oxlint: [lint(/^Found \d+ warnings? and (\d+) errors?\.$/, readFailedCount)],
  prettier: [lint(/^All matched files use Prettier code style!/, PASSED), lint(/^Code style issues found in /, FAILED)],
  mypy: [
    lint(/^Found (\d+) errors? in \d+ files? \(/, readFailedCount),
    lint(/^Success: no issues found in \d+ source files?/, PASSED),
  ],
  pyright: [lint(/^(\d+) errors?, \d+ warnings?, \d+ (?:informations?|notes?)/, readFailedCount)],
  ruff: [
    lint(/^Found (\d+) errors?\.$/, readFailedCount),
    lint(/^Found \d+ errors? \(\d+ fixed, (\d+) remaining\)/, readFailedCount),
    lint(/^All checks passed!$/, PASSED),
  ],
  rubocop: [
    lint(/^\d+ files? inspected, no offenses detected/, PASSED),
    lint(/^\d+ files? inspected, (\d+) offenses? detected(?!.* corrected)/, readFailedCount),
  ],
  vite: [build(/^✓ built in \d/, PASSED), build(/^(?:error during build:|[x✗] Build failed in )/, FAILED)],
  webpack: [
    build(/^webpack \S+ compiled with (\d+) errors?/, readFailedCount),
    build(/^webpack \S+ compiled /, PASSED),
  ],
  turbo: [build(/^Tasks: +(\d+) successful, (\d+) total$/, readTurboResult)],
} satisfies Record<string, SummaryRule[]>;

export type Runner = keyof typeof RUNNER_RULES;
