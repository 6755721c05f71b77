/** What one program does, in terms by which a later run of it can be recognised. */
import type { CheckKind } from "../../../../shared/src/check-output/runners.ts";
import { CHECK_WORDS, CHECKERS, NON_CHECK_WORDS } from "./programs.ts";
import { parseScope, type Scope } from "./scope.ts";

/**
 * - `check` tests, builds or lints, going by its name.
 * - `program` is unknown, and its output may show that it is a check.
 * - `operation` is work that is known not to be a check.
 * - `script` is inline or temporary code that nobody runs again.
 * - `reader` prints a file or a log, `query` looks something up, and `inert` does neither.
 */
export type Role = "check" | "program" | "operation" | "script" | "reader" | "query" | "inert";

export interface Classification {
  role: Role;
  /** The program with its subcommand, task or script, spelled the same for equivalent commands: `npm test`. */
  name: string;
  /** Absent if the name does not say, as with `make check`. */
  checkKind?: CheckKind;
  scope: Scope;
  /** The names of the checks that the same program runs first, as `lint` in `make lint test`. */
  precedingChecks?: string[];
}

const WORD_BOUNDARY = /[\W_]+|(?<=[a-z])(?=[A-Z])/;

/** `args` are those that may narrow the scope. */
export function createClassification(
  role: Role,
  name: string,
  args: string[] = [],
  checkKind?: CheckKind,
): Classification {
  return { role, name, checkKind, scope: parseScope(name.split(" ", 1).join(), args) };
}

/** A check, if `program` is one whatever its arguments. */
export function classifyChecker(program: string, args: string[] = []): Classification | undefined {
  const checkKind = CHECKERS.find(([, programs]) => programs.has(program))?.[0];
  return checkKind && createClassification("check", program, args, checkKind);
}

/** A check called `name`, if `label` holds a check word, as `run_tests.sh` and `lintDebug` do. */
export function classifyByLabel(name: string, label: string, args: string[]): Classification | undefined {
  const words = label.split(WORD_BOUNDARY).map((word) => word.toLowerCase());
  const checkWord = words.find((word) => CHECK_WORDS.has(word));
  if (!checkWord || words.some((word) => NON_CHECK_WORDS.has(word))) return undefined;
  return createClassification("check", name, args, CHECK_WORDS.get(checkWord));
}
