/** Recognises the first line of an error, from any tool. */
import { matchLine } from "./lines.ts";

/** Each is anchored, so that a line of source code or a diff that mentions an error does not match. */
const FAILURE_PATTERNS = [
  /^\s*(?:--- )?(?:FAIL|FAILED|FAILURE)(?:$|:? +[^ =]|\t)/,
  /^\s*(?:[✖✗✘×✕] |● (?!Console)|\(fail\) |\[ {2}FAILED {2}\] )(?!\d+ problems? \(0 errors)/,
  /^\s*not ok \d+(?!.*# (?:TODO|SKIP))/,
  / \.\.\. (?:FAILED|FAIL|ERROR)(?: \(\w+\))?$/, // cargo, unittest, deno
  /^[\w.$]+ > .* FAILED$/, // Gradle
  /^(?:Failures:$|rspec '?\.\/|Failed asserting that |\S+:\d+: Failure$)/, // rspec, PHPUnit, GoogleTest
  /^\s*\d+ - \S+ \((?:Failed|Timeout|SEGFAULT|Subprocess aborted)\)/, // ctest
  /^_{3,} .+ _{3,}$/, // pytest
  /^\s*\d+\) (?:Failure:|Error:|test |\S+::|\[\w+\] ›)/, // minitest, ExUnit, PHPUnit, Playwright
  /^\s*Failed \S+ \[[^\]]+\]$/, // dotnet
  /^\s*(?:\S+ )?\S+(?::\d+(?::\d+)?|\(\d+,\d+\))(?::| -) (?:fatal )?error\b/, // compilers
  /^\s*\d+:\d+ +error /, // eslint
  /^\S+:\d+:\d+:? (?:[A-Z]+\d+ |[CWEF]: )/, // flake8, RuboCop
  /^[A-Z]{1,4}\d{3,4} (?:\[\*\] )?[A-Z`]/, // ruff
  /^\S+\.go:\d+:\d+: /,
  /^error\[\w+\]: /,
  /^\s*error [•-] \S/, // Dart
  /^\S.*\.{3}Failed$/, // pre-commit
  /^Failed to compile\b/,
  /^(?:panic: |thread '.*' .*panicked at )/,
  /^g?make(?:\[\d+\])?: \*\*\* (?!.*\(ignored\))/,
  /^(?:npm (?:ERR!|error) |\s*\[?ELIFECYCLE\b|\s*ERR_PNPM_|ninja: build stopped|error Command failed)/,
];

/** A program that works can print these too, for example while its tests cover error handling. */
const MESSAGE_PATTERNS = [
  /^\s*(?:E +|Uncaught |Caused by: |Exception in thread \S+ )?(?:[\w$]+(?:\.|::))*\w*(?:Error|Exception)(?: \[\w+\])?: /,
  /^(?:E +)?AssertionError$/,
  /^E {3,7}(?:assert |Failed: )/,
  /^(?:[\w./-]+: )?(?:(?:error|fatal|(?:PHP )?(?:Fatal|Parse) error): |(?:ERROR|FATAL):? +\S|error TS\d)/,
  /^\[(?:ERROR|error)\] +\S/,
  /^\*\* \([\w.]+\) /,
  /^\S+:\d+:\d+ lint\/\S+ .*━/, // Biome, for warnings as well
  /^Traceback \(most recent call last\):/,
  /^\S.*: (?:command not found|not found|Permission denied|No such file or directory)$/,
  /^(?:\S.*\d )?(?:Segmentation fault|Aborted \(core dumped\))/,
];

const PASSED_TEST = /[✓✔√] |\(pass\) | \.\.\. ok\b| PASSED\b/;

function matchesAny(line: string, patterns: RegExp[]): boolean {
  return (
    !PASSED_TEST.test(line) && matchLine(line, (text) => patterns.find((pattern) => pattern.test(text))) !== undefined
  );
}

/** Whether `line` says that a test, a compilation or a build step failed. */
export function isFailureHeadline(line: string): boolean {
  return matchesAny(line, FAILURE_PATTERNS);
}

export function isErrorHeadline(line: string): boolean {
  return isFailureHeadline(line) || matchesAny(line, MESSAGE_PATTERNS);
}
