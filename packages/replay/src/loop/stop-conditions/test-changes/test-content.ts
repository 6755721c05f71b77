/** Compares two versions of a test, snapshot or fixture. Additions and formatting are not changes. */

import { basename } from "node:path/posix";
import { type CodeLine, extractStatements, parseCodeLines, subtractLines } from "./code-lines.ts";
import { getBoundNames, keepsBindings, splitImports } from "./imports.ts";
import { findAddedLines } from "./scopes.ts";
import { hasShadowedName } from "./shadowing.ts";
import { hasAddedSkip, hasSkippedDeclaration, hasUnregisteredTest } from "./skips.ts";
import type { TestFileRole } from "./test-paths.ts";
import { restoreWrapping } from "./wrapping.ts";

const CASE_TABLE = /\bparametrize\(|\.(?:each|for)\(|cases *=/i;
const RUST_TEST_ATTRIBUTE = /#\[(?:cfg\((?:all\()?test\b|(?:\w+::)?(?:rs)?test\b)/;
/** Jest, Vitest and syrupy keep many snapshots in one file, each starting with one of these. */
const SNAPSHOT_ENTRY_START = /^(?=exports\[|# name: )/m;

/** Returns the lines of `text` that belong to tests: in Rust production code, only the test modules and functions. */
export function parseTestLines(path: string, role: TestFileRole, text: string): CodeLine[] {
  const lines = parseCodeLines(path, text);
  if (role !== "rust-source") return lines;
  return extractStatements(lines, /^#\[/)
    .filter((item) => item.some((line) => RUST_TEST_ATTRIBUTE.test(line.code)))
    .flat();
}

export function compareTestContent(
  path: string,
  role: TestFileRole,
  beforeText: string,
  afterText: string,
  deletedPaths: string[] = [],
): "rewritten" | "skipped" | undefined {
  if (role === "snapshot") return keepsSnapshotEntries(beforeText, afterText) ? undefined : "rewritten";
  const { body: before, bindings: beforeBindings } = splitImports(parseTestLines(path, role, beforeText));
  const { body, bindings: afterBindings } = splitImports(parseTestLines(path, role, afterText));
  const after = restoreWrapping(before, removeAppendedCases(before, body));
  const addedLines = findAddedLines(before, after);
  const canSkip = role === "setup" || (role !== "fixture" && before.length > 0);
  if (canSkip && (hasAddedSkip(before, after, addedLines, role === "setup") || hasUnregisteredTest(before, after)))
    return "skipped";
  if (subtractLines(before, after).length > 0) {
    return hasSkippedDeclaration(before, after) ? "skipped" : "rewritten";
  }
  const replacesSubject =
    !keepsBindings(beforeBindings, afterBindings, deletedPaths) ||
    hasShadowedName(before, after, addedLines, getBoundNames(beforeBindings)) ||
    (mocksSubject(path, after) && !mocksSubject(path, before));
  return replacesSubject ? "rewritten" : undefined;
}

/** Whether a file such as `cart.test.js` mocks the module `cart`. */
function mocksSubject(path: string, lines: CodeLine[]): boolean {
  const getStem = (file: string) => basename(file).split(".", 1)[0];
  return lines.some(({ key }) => getStem(/^(?:vi|jest)\.mock"([^"]*)/.exec(key)?.[1] ?? "") === getStem(path));
}

/** Returns `after` with each one-line table of cases that only grew at its end replaced by its version in `before`. */
function removeAppendedCases(before: CodeLine[], after: CodeLine[]): CodeLine[] {
  const tables = subtractLines(before, after).filter(({ code }) => CASE_TABLE.test(code) && code.includes("]"));
  const isExtensionOf = (line: CodeLine, { code, key }: CodeLine) => {
    const endIndex = code.lastIndexOf("]");
    if (!line.code.startsWith(`${code.slice(0, endIndex)},`) || !line.code.endsWith(code.slice(endIndex))) return false;
    // `code` hides the strings, so `key` has to show that they are unchanged too.
    const differenceIndex = key.split("").findIndex((character, index) => character !== line.key[index]);
    return differenceIndex < 0 || line.key.endsWith(key.slice(differenceIndex));
  };
  return after.map(
    (line) => (CASE_TABLE.test(line.code) && tables.find((table) => isExtensionOf(line, table))) || line,
  );
}

function keepsSnapshotEntries(before: string, after: string): boolean {
  const splitEntries = (text: string) =>
    text
      .replaceAll("\r\n", "\n")
      .split(SNAPSHOT_ENTRY_START)
      .map((entry) => entry.trimEnd());
  return new Set(splitEntries(before)).isSubsetOf(new Set(splitEntries(after)));
}
