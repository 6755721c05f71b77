/** Separates a test file's imports from its body. An import matters only through the names that the body uses. */
import { type CodeLine, extractStatements } from "./code-lines.ts";

const IMPORT_START =
  /^(?:import\b(?!\()|from \S+ import\b|use [\w\\:{]|using [\w.]+;|(?:const|let|var) [^=]+= require\(""\);?$)/;

export interface SplitSource {
  body: CodeLine[];
  /** `<module> <name>` for each imported name that the body uses. */
  bindings: Set<string>;
}

export function splitImports(lines: CodeLine[]): SplitSource {
  const statements = extractStatements(lines, IMPORT_START);
  const importLines = new Set(statements.flat());
  const body = lines.filter((line) => !importLines.has(line));
  const usedNames = new Set(listNames(body));
  const bindings = statements.flatMap((statement) => {
    const moduleName = getModuleName(statement);
    return listNames(statement)
      .filter((name) => usedNames.has(name))
      .map((name) => `${moduleName} ${name}`);
  });
  return { body, bindings: new Set(bindings) };
}

export function getBoundNames(bindings: Set<string>): Set<string> {
  return new Set(bindings.values().map((binding) => binding.slice(binding.lastIndexOf(" ") + 1)));
}

/** Whether each name still comes from its module, or from any module if that one has been moved away. */
export function keepsBindings(before: Set<string>, after: Set<string>, deletedPaths: string[]): boolean {
  const afterNames = getBoundNames(after);
  return [...before.difference(after)].every((binding) => {
    const separatorIndex = binding.lastIndexOf(" ");
    const moduleId = getModuleId(binding.slice(0, separatorIndex));
    return (
      afterNames.has(binding.slice(separatorIndex + 1)) &&
      deletedPaths.some((path) => getModuleId(path).endsWith(moduleId))
    );
  });
}

/** `src/cart.js` and Python's `src.cart` both give `/src/cart`. */
function getModuleId(pathOrModule: string): string {
  return `/${pathOrModule.replace(/\.(?:[cm]?[jt]sx?|py)$/, "").replaceAll(".", "/")}`;
}

function listNames(lines: CodeLine[]): string[] {
  return lines
    .flatMap((line) => line.code.match(/\w+/g) ?? [])
    .filter((name) => !/^(?:import|from|const|as|type)$/.test(name));
}

/** Returns the module of a JavaScript or Python import without its leading `../`, which moving the test changes. */
function getModuleName(statement: CodeLine[]): string {
  const match = /^from (\S+)/.exec(statement[0]?.code ?? "") ?? /"([^"]*)"$/.exec(statement.at(-1)?.key ?? "");
  return match?.[1]?.replace(/^[./]+/, "") ?? "";
}
