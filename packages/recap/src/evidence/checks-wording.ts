/** Recognises results by wording that many tools share, for runners whose summary has no rule of its own. */
import { isErrorHeadline } from "../../../../shared/src/check-output/headlines.ts";

const RESULT_WORD = /pass|fail|succe|error|finished|built|\bok\b/i;
const SUMMARY_LENGTH = 2000;

/** What may follow an uncaught error: its stack, its properties and the runtime's version. */
const ERROR_DETAIL = /^(?:\s|$|\}$|Node\.js v|Require stack:|- \/)/;

/** The tool is missing, the task or an option does not exist, the directory has no project, or no test was selected. */
const USAGE_ERRORS = [
  /^\S*sh: .*not found\b|^\S+: No module named \w+$|is not recognized as /,
  /Missing script|No rule to make target|Command "\S+" not found|does not contain recipe|Task '\S+' not found/,
  /\b(?:unrecognized (?:arguments|option)|unknown (?:option|flag|command)|unexpected argument|no such (?:sub)?command)\b/i,
  /Could not read package\.json|could not find `Cargo\.toml`|go\.mod file not found|does not contain main module|no makefile found|there is no POM|MSB1003|Could not find a Mix\.Project|ERR_PNPM_NO_IMPORTER/,
  /\bno tests ran in |^No tests? (?:files )?found|^[= ]*\d+ deselected in |file or directory not found/,
];

/** A line with both counts is the summary of some test runner: `Results: 9 passed, 2 failed`. */
const FAILED_COUNT = /(?<![\w.])(\d+) (?:tests? )?fail|(?<!expected )\bfail[a-z]*[:=] ?(\d+)/i;
const TEST_COUNT =
  /failures?, \d+ errors?|\d (?:tests?|pass(?:ed|es|ing)?|successes|specs?|scenarios?)\b|\b(?:tests|pass(?:ed)?)[:=] ?\d/i;

const QUOTED_OR_PASSED = /["`]|^\s*(?:[✓✔√] \D|ok \d)/;

/** How many of the last lines can hold the verdict of a runner that has no known summary. */
const CLOSING_LINE_COUNT = 8;
const CLOSING_FAILURE = [
  /^\s*❌|^\D*\bfailed[.!]?$/,
  /^\W*Failed (?:tasks|tests)\b|\b(?:Suite|Tests?|Build) Failed\b|\bwould be reformatted\b|^Aborted\b/,
  /(?<![\w.:#-])[1-9]\d* (?:\w+ )?(?:fail(?:ed|ing|ures?)?|errors?|issues? found|serious|diagnostics?)\b/i,
  /(?<!expected )\b(?:fail(?:ed|ures?)?|errors|error(?==))(?:[:=] *| )[1-9]\d*\b(?![.:])/i,
  /\bFAIL(?:ED|URE)?\b(?![:= ]+0)|\b(?:build|compilation|command|run|tests?|checks?) failed\b(?![:= ]+0)/,
  /\bexit(?:ed)?(?: with)? (?:code|status):? [1-9]/i,
];
const CLOSING_SUCCESS =
  /[✓✔√✅]|\b(?:pass(?:ed|ing)?|success(?:ful(?:ly)?)?|succeeded|ok|done|completed?|finished|built)\b(?![:=] *\d)/i;
const PASSED_TEST_OR_WARNING = /^\s*(?:[✓✔√]|ok \d|PASS\b|\W?warn)|\b(?:PASSED|ok)\W*(?:\d+%\])?$/i;

/** A cheap first test: false if `output` does not end in anything like a runner's summary. */
export function mentionsResult(output: string): boolean {
  return RESULT_WORD.test(output.slice(-SUMMARY_LENGTH));
}

/** The verdict of a line that counts tests and failures. */
export function readTally(line: string): "passed" | "failed" | undefined {
  const count = FAILED_COUNT.exec(line);
  if (!count || !TEST_COUNT.test(line) || QUOTED_OR_PASSED.test(line)) return undefined;
  return Number(count[1] ?? count[2]) > 0 ? "failed" : "passed";
}

/** Whether the last thing printed is an error, as after an uncaught exception. */
export function endsInError(lines: string[]): boolean {
  const lastLine = lines.findLast((line) => !ERROR_DETAIL.test(line) || isErrorHeadline(line));
  return lastLine !== undefined && isErrorHeadline(lastLine);
}

/** Whether the last verdict among the closing lines is a failure. Too loose for a program that is not a check. */
export function closesWithFailure(lines: string[]): boolean {
  const closingLines = lines.filter((line) => line.trim()).slice(-CLOSING_LINE_COUNT);
  const lastVerdict = closingLines.findLast((line) => isClosingFailure(line) || CLOSING_SUCCESS.test(line));
  return lastVerdict !== undefined && isClosingFailure(lastVerdict);
}

export function isInterruption(line: string): boolean {
  return /^!* ?KeyboardInterrupt\b|^(?:signal: )?(?:interrupt|terminated|killed)$/i.test(line);
}

export function isUsageError(line: string): boolean {
  return USAGE_ERRORS.some((pattern) => pattern.test(line));
}

function isClosingFailure(line: string): boolean {
  return !PASSED_TEST_OR_WARNING.test(line) && CLOSING_FAILURE.some((pattern) => pattern.test(line));
}
