/** Tells from indentation which function, class or test a line is in. */
import { type CodeLine, subtractLines } from "./code-lines.ts";

export const CONTROL_FLOW = /^(?:\} *)?(?:if|else|elif|unless|for|while|try|begin|with|except|catch|rescue|guard)\b/;

/** Returns for each line the line that opens its scope, or undefined at the top level. Control flow opens none. */
export function findScopes(lines: CodeLine[]): (CodeLine | undefined)[] {
  const openScopes: CodeLine[] = [];
  return lines.map((line) => {
    while ((openScopes.at(-1)?.indentWidth ?? -1) >= line.indentWidth && line.key) openScopes.pop();
    const scope = openScopes.at(-1);
    if (line.key && !CONTROL_FLOW.test(line.code)) openScopes.push(line);
    return scope;
  });
}

/**
 * Returns the lines of `after` that `before` lacks. Common lines such as `try:` occur in many tests, so a line is matched
 * within its scope first, and elsewhere only if it has left that scope.
 */
export function findAddedLines(before: CodeLine[], after: CodeLine[]): Set<CodeLine> {
  const idByPath = new Map<string, number>();
  const idByLine = new Map<CodeLine | undefined, number>();
  for (const lines of [before, after]) {
    const scopes = findScopes(lines);
    for (const [index, line] of lines.entries()) {
      idByLine.set(line, idByPath.getOrInsert(`${idByLine.get(scopes[index])} ${line.key}`, idByPath.size));
    }
  }
  const getId = (line: CodeLine) => idByLine.get(line);
  return new Set(subtractLines(subtractLines(after, before, getId), subtractLines(before, after, getId)));
}
