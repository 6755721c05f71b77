/** Finds added lines that change what a name means to an existing test. A new test may bind any name for itself. */
import type { CodeLine } from "./code-lines.ts";
import { findScopes } from "./scopes.ts";

const DECLARATION = /^(?:async )?(?:const|let|var|function|def|class) (\w+)/;
const ASSIGNMENT = /^(?:(?:const|let|var) )?(\w[\w.]*) :?= /;
const CALLED_NAME = /(?<![\w.])\w[\w.]*(?=\()/g;
/** Assertions that a test uses without importing them. */
const AMBIENT_ASSERTION = /^(?:self\.)?(?:assert|expect)/;

export function hasShadowedName(
  before: CodeLine[],
  after: CodeLine[],
  addedLines: Set<CodeLine>,
  importedNames: Set<string>,
): boolean {
  const calledNames = new Set(before.flatMap((line) => line.code.match(CALLED_NAME) ?? []));
  const assignedNames = new Set(before.map(getAssignedName));
  const scopes = findScopes(after);

  /** Whether existing tests call `name`, and get it from outside their file. */
  const isExternal = (name: string): boolean =>
    calledNames.has(name) && (importedNames.has(name.split(".", 1)[0] ?? "") || AMBIENT_ASSERTION.test(name));

  /** Whether `next` is an existing line that would read a new value of the existing variable `name`. */
  const readsVariable = (next: CodeLine | undefined, name: string): boolean =>
    next !== undefined &&
    !addedLines.has(next) &&
    assignedNames.has(name) &&
    getAssignedName(next) !== name &&
    next.code.split(/\W+/).includes(name);

  const addsLine = (pattern: RegExp): boolean => addedLines.values().some(({ code }) => pattern.test(code));
  // pytest applies such a fixture to every test.
  if (addsLine(/\bautouse=True/) && addsLine(/\b(?:setattr|patch(?:\.object)?)\(/)) return true;

  return after.some((line, index) => {
    const scope = scopes[index];
    const name = getAssignedName(line) ?? DECLARATION.exec(line.code)?.[1];
    if (!name || !addedLines.has(line) || (scope && addedLines.has(scope))) return false;
    if (scope?.code.startsWith("class ")) return isExternal(`self.${name}`);
    return isExternal(name) || readsVariable(after[index + 1], name);
  });
}

function getAssignedName({ code }: CodeLine): string | undefined {
  return ASSIGNMENT.exec(code)?.[1];
}
