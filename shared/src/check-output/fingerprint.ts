/** Tells whether two runs of a check failed in the same way. */

/** Lines that say nothing about the failure, and change with the order of the tests or the state of a build cache. */
const PROGRESS_PATTERNS = [
  /^[.FEsSxX*·°]+(?: +\[ *\d+%\]| +\d+ \/ \d+ \( *\d+%\))?$/,
  /^(?:Duration|Time:|Start at|Elapsed time:) +\d/,
  /^(?:\[INFO\] )?(?:Compiling|Checking|Downloading|Downloaded|Restored|Blocking waiting) /,
  /^(?:\[INFO\] (?:Changes detected|Nothing to compile|Recompiling)|All projects are up-to-date)/,
  /^(?:\d+ actionable tasks?:|Cached: +\d|(?:> Task )?:[\w:-]+(?: UP-TO-DATE| FROM-CACHE)?$)/,
];

/** A test's duration after its name. Some runners print it only when the test is slow. */
const DURATION_SUFFIX = /(?:[([]\d+(?:\.\d+)? ?m?s[)\]]|\(cached\))$| \d+ms$(?<=^[✓×❯↓] .*)/;

/** A line that shows a compared value, in which `5s` or a date is the result and not a timing. */
const VALUE_LINE =
  /^(?:[-+](?![-+])|[E>] )|\b(?:expected|received|actual|got|want|left|right|assert\w{0,20})\b[:= ]| [!=]==? /i;

/** Volatile on every line, also inside a compared value: addresses, object hashes, UUIDs and temporary directories. */
const IDENTITY_PATTERNS = [
  /\b0x[\da-f]{9,16}\b|(?<=\w@)[\da-f]{6,8}\b/gi,
  /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi,
  /(?:\/tmp|\/var\/folders\/[^/\s]+\/[^/\s]+\/T|\\Temp)[/\\](?:pytest-of-[^/\s]+\/)?[^\s/\\:'")]+/g,
  /(?<=\b(?:localhost|127\.0\.0\.1):)[3-6]\d{4}\b/g,
];

/** Volatile outside compared values. Each repetition follows a boundary, so that matching stays linear. */
const VOLATILE_PATTERNS = [
  /\b\d{4}[-/]\d\d[-/]\d\d[T _]\d\d[:_-]\d\d[:_-]\d\d(?:[.,_]\d+)?(?:Z|[+-]\d\d:?\d\d)?/g,
  /(?<![\w:.])\d{1,2}:\d\d:\d\d(?:\.\d+)?(?: [AP]M)?\b|^\d\d:\d\d(?= \+)/g,
  /(?<![\w.,])(?:\d+m ?)?\d+(?:[.,]\d+)? ?(?:[nµμum]?s|secs?|(?:milli)?seconds?|m|mins?|minutes?|\w{1,12}\/s)\b/g,
  /\b(?:duration(?:_ms)?|elapsed|time|seed|shuffle|p?pid|process)["']?[ :=]{1,4}-?\d+(?:\.\d+)?/gi,
  /\(node:\d+\)|==\d+==|#PID<[\d.]+>|\bgoroutine \d+|\[gw\d+\]|\[ *\d+%\]|\(\d+\)(?= panicked)|\[\d+\/\d+\]|^#\d+ [\d.]+ /g,
];

/** A test's position in the run. */
const ORDINAL_PREFIX = /^(?:(not ok|ok) \d+|\d+\))/;

/** Rules are padded to the terminal's width, so their length follows that of the timing between them. */
const RULE = /([=_⎯━─-])\1{2,}/g;

/**
 * Equal for two outputs that differ only in timings, timestamps, seeds, process ids, addresses, temporary paths and
 * the order of their lines. The result is for comparing or hashing, not for display.
 */
export function normalizeCheckOutput(output: string): string {
  return output.split("\n").map(normalizeLine).filter(Boolean).sort().join("\n");
}

function normalizeLine(line: string): string {
  const trimmed = line.trim();
  if (!trimmed || PROGRESS_PATTERNS.some((pattern) => pattern.test(trimmed))) return "";
  const patterns = VALUE_LINE.test(trimmed) ? IDENTITY_PATTERNS : [...IDENTITY_PATTERNS, ...VOLATILE_PATTERNS];
  return patterns
    .reduce((text, pattern) => text.replace(pattern, ""), trimmed.replace(DURATION_SUFFIX, ""))
    .replace(ORDINAL_PREFIX, "$1")
    .replace(RULE, "$1")
    .replace(/\s+/g, " ")
    .trim();
}
