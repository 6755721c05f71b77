/** The ways in which test frameworks skip a test. Patterns apply to `CodeLine.code`, where every string is `""`. */

export const FOCUS_MARKERS = [
  /\b(?:it|test|describe|context|suite)(?:\.\w+)?\.only\b/,
  /^f(?:it|describe|context)[ (]+""/,
  /^(?:it|test|describe|context)\b.*(?:\b(?:only|focus): true|, :focus\b)/,
];

/** Markers that affect other tests, wherever in the file they are. */
export const FILE_WIDE_MARKERS = [
  ...FOCUS_MARKERS,
  /^pytestmark\b.*(?:skip|xfail)|^collect_ignore|\.exitstatus = |__test__ = False/,
  /^def (?:load_tests|pytest_(?:ignore_collect|collection_modifyitems|runtest_makereport|pyfunc_call))\b/,
  /^\/\/(?:go:build| \+build)/,
  /^#!\[cfg\((?!test\))/,
  /^@moduletag :(?:skip|pending)|^ExUnit\.\w+\(.*exclude/,
  /\bfilter_run/,
  /^set \+e/,
];

/** Markers that apply to the declaration below them. */
export const SKIP_ANNOTATIONS = [
  /^@(?:\w+\.)*(?:skip\w*|xfail|expectedFailure|Disabled\w*|Enabled(?:If|On|For)\w*|Ignore)\b/,
  /^@(?:describe)?tag :?(?:skip|pending)/,
  /^#\[(?:ignore|should_panic|cfg\((?!test\))|cfg_attr\(.*ignore|Requires)/,
  /^\[(?:\w+, *)?(?:Ignore|Explicit)\b/,
];

/** Markers that replace or extend the line that declares a test. */
export const SKIPPED_DECLARATIONS = [
  /\.(?:skip|todo|skipIf|runIf|fails|failing|fixme|disabled)\b/,
  /^x(?:it|test|describe|context|specify)\b/,
  /\b(?:skip|todo|pending):|, :(?:skip|pending)\b/,
  /\bSkip *=|\benabled *= *false/,
];

/** Statements that skip the test that they are in. `it.skip("")` is none: it declares another test. */
export const SKIP_CALLS = [
  /^(?!(?:it|test|describe|suite)\.\w+\("")(?:return )?(?:\w+\.)+(?:[sS]kip(?:f|Now|Test)?|todo|xfail|importorskip)\(/,
  /^(?:skip|pending|omit)(?:$|[ (]+""|\(\)| if | unless )/,
  /^raise (?:\w+\.)*SkipTest/,
  /^\S+markTest(?:Skipped|Incomplete)/,
  /^(?:Assum\w+\.)?assume(?:True|False|That)\(/,
  /^Assert\.(?:Ignore|Inconclusive|Pass|Skip)/,
  /^(?:throw|try) XCTSkip/,
];

export function matchesAny(patterns: RegExp[], code: string): boolean {
  return patterns.some((pattern) => pattern.test(code));
}
