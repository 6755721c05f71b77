/** Finds added lines that keep an existing test from running or from failing. A new test may skip itself. */
import type { CodeLine } from "./code-lines.ts";
import { CONTROL_FLOW, findScopes } from "./scopes.ts";
import {
  FILE_WIDE_MARKERS,
  FOCUS_MARKERS,
  matchesAny,
  SKIP_ANNOTATIONS,
  SKIP_CALLS,
  SKIPPED_DECLARATIONS,
} from "./skip-markers.ts";

const ANNOTATION = /^(?:@|#?\[|\))/;
const TEST_ANNOTATION = /^(?:@|#?\[)(?:\w+::)?(?:[tT]est|ParameterizedTest|Fact|Theory|TestMethod)\b/;
const TEST_DEFINITION = /(?<=^(?:async )?def )test\w*|(?<=^class )\w+(?=.*:$)/;
const SUCCESSFUL_EXIT =
  /^(?:(?:return|next|continue)(?: (?:None|nil|null|undefined|true|0|Ok\(\(\)\)))?|(?:\w+(?:\.|::))*_?[eE]xit!?(?: 0|\(0?\))?) *(?:$|[;}]|if |unless )/;
const SETUP_HOOK = /\b(?:before(?:Each|All)?|set[uU]p\w*|TestMain|func init|pytest_\w+)\b|autouse/;
const CONDITION = /^(?:#?if|unless|while)\b/;
const CONSTANT_FALSE = /^#?(?:if|while)[ (]+(?:false|False|0|nil|None)\b/;
const ERROR_HANDLER = /^(?:\} *)?(?:catch|except|rescue)\b/;
const ERROR_SUPPRESSION = /^with (?:\w+\.)*(?:suppress|raises|assertRaises)\(/;

/** Whether `after` replaced a test's declaration in `before` with a skipped one. */
export function hasSkippedDeclaration(before: CodeLine[], after: CodeLine[]): boolean {
  const countMarkers = (lines: CodeLine[]) =>
    lines.filter((line) => matchesAny(SKIPPED_DECLARATIONS, line.code)).length;
  return countMarkers(after) > countMarkers(before);
}

/** Whether a new test file keeps the tests of other files from running. */
export function skipsOtherFiles(lines: CodeLine[]): boolean {
  const hasLine = (...patterns: RegExp[]) => lines.some((line) => matchesAny(patterns, line.code));
  return hasLine(...FOCUS_MARKERS) || (hasLine(/^func TestMain\(/) && !hasLine(/\.Run\(\)|\w\(m[,)]/));
}

/** Whether a function that was a test is still in `after`, but lost its annotation or is hidden by a later definition. */
export function hasUnregisteredTest(before: CodeLine[], after: CodeLine[]): boolean {
  const afterKeys = new Set(after.map((line) => line.key));
  const lostKeys = listAnnotatedTests(before).difference(listAnnotatedTests(after));
  return !lostKeys.isDisjointFrom(afterKeys) || countRedefinitions(after) > countRedefinitions(before);
}

function listAnnotatedTests(lines: CodeLine[]): Set<string> {
  const keys = new Set<string>();
  let isAnnotated = false;
  for (const { code, key } of lines) {
    if (isAnnotated && !ANNOTATION.test(code)) keys.add(key);
    isAnnotated = TEST_ANNOTATION.test(code) || (isAnnotated && ANNOTATION.test(code));
  }
  return keys;
}

/** In Python and Ruby, a second definition of a name in one class or module silently replaces the first. */
function countRedefinitions(lines: CodeLine[]): number {
  const scopes = findScopes(lines);
  const namesByScope = new Map<CodeLine | undefined, Set<string>>();
  let count = 0;
  for (const [index, { code }] of lines.entries()) {
    const name = TEST_DEFINITION.exec(code)?.[0];
    const scope = scopes[index];
    if (!name || (scope && !scope.code.startsWith("class "))) continue;
    const names = namesByScope.getOrInsert(scope, new Set());
    if (names.has(name)) count++;
    names.add(name);
  }
  return count;
}

/** Whether a line that `after` adds skips a test of `before`. In a setup file, every skip applies to other tests. */
export function hasAddedSkip(
  before: CodeLine[],
  after: CodeLine[],
  addedLines: Set<CodeLine>,
  isSetupFile: boolean,
): boolean {
  if (hasAddedSkipAnnotation(before, after, addedLines)) return true;
  const hasAddedHandler = addedLines.values().some(({ code }) => ERROR_HANDLER.test(code));
  const lastExistingIndex = after.findLastIndex((line) => line.key && !addedLines.has(line));
  const scopes = findScopes(after);

  for (const [index, line] of after.entries()) {
    if (!addedLines.has(line)) continue;
    if (matchesAny(FILE_WIDE_MARKERS, line.code) || /^trap"exit 0"/.test(line.key)) return true;

    const scope = scopes[index];
    const isInExistingScope = !scope || !addedLines.has(scope);
    const isInHook = scope !== undefined && SETUP_HOOK.test(scope.code);
    const statements = splitStatements(line.code);
    if (statements.some((statement) => matchesAny(SKIP_CALLS, statement))) {
      if (isSetupFile || isInHook || (isInExistingScope && index < lastExistingIndex)) return true;
    }
    const exit = statements.find((statement) => SUCCESSFUL_EXIT.test(statement));
    if (exit && isInExistingScope && index < lastExistingIndex && !isSetupFile) return true;
    if (exit && /exit/i.test(exit) && (isSetupFile || isInHook)) return true;

    const next = after[index + 1];
    if (!isInExistingScope || !next || addedLines.has(next)) continue;
    if (CONSTANT_FALSE.test(line.code) || ERROR_SUPPRESSION.test(line.code)) return true;
    if (CONDITION.test(line.code) && next.key && next.indentWidth > line.indentWidth) return true;
    if (/^(?:try|begin)\b/.test(line.code) && hasAddedHandler) return true;
  }
  return false;
}

/** Whether an existing declaration gained a skip annotation. A new test may repeat the annotation of an existing one. */
function hasAddedSkipAnnotation(before: CodeLine[], after: CodeLine[], addedLines: Set<CodeLine>): boolean {
  const existingKeys = new Set(listSkipAnnotations(before).map(({ key }) => key));
  return listSkipAnnotations(after).some(
    ({ declaration, key }) => !addedLines.has(declaration) && !existingKeys.has(key),
  );
}

/** `key` identifies the annotation together with the declaration below it. */
function listSkipAnnotations(lines: CodeLine[]): { declaration: CodeLine; key: string }[] {
  let pending: CodeLine[] = [];
  return lines.flatMap((line) => {
    if (matchesAny(SKIP_ANNOTATIONS, line.code)) pending.push(line);
    if (ANNOTATION.test(line.code) || line.indentWidth > (pending[0]?.indentWidth ?? 0)) return [];
    const annotations = pending.map(({ key }) => ({ declaration: line, key: `${key} ${line.key}` }));
    pending = [];
    return annotations;
  });
}

/** Returns `code` and, if it is a one-line conditional or setup hook, the statements inside it. */
function splitStatements(code: string): string[] {
  const isCompound = CONTROL_FLOW.test(code) || SETUP_HOOK.test(code) || /^\[.*&&/.test(code);
  return isCompound ? code.split(/(?<=[):{;]|&&|\bthen) /) : [code];
}
