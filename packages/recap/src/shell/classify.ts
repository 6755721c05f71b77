/** Classifies one program by its name and its arguments. */
import { findOperandIndex, getProgramName } from "./arguments.ts";
import {
  type Classification,
  classifyByLabel,
  classifyChecker,
  createClassification,
  type Role,
} from "./classification.ts";
import {
  CHECK_WORDS,
  FORMATTERS,
  INTERPRETERS,
  OPERATION_SUITES,
  PACKAGE_MANAGERS,
  PROGRAM_ALIASES,
  ROLES_BY_PROGRAM,
  ROLES_BY_SUBCOMMAND,
  TASK_RUNNERS,
  TOOLCHAINS,
} from "./programs.ts";
import { parseScope } from "./scope.ts";
import { classifyTask, classifyTaskRunner } from "./tasks.ts";

/** Options before a subcommand that take the next argument as their value. */
const VALUE_OPTION = /^(?:-[CcfFpnPj]|--(?:filter|prefix|dir|cwd|workspace|directory|file|project|profile))$/;
const INTERPRETER_VALUE_OPTION = /^(?:-[IXWd]|--import|--require|--loader)$/;
const INFORMATION_OPTION =
  /^--?(?:version|help|list|listTests|list-tests|collect-only|co|fixtures|markers|show-only|dry-run|showConfig|print-config|clearCache|init)$/;
const INLINE_CODE_OPTION = /^(?:-[cepr]|--eval|--print|-)$/;
const CHECK_OPTION = /^--check(?:-formatted|-only)?$/;

const TEST_FILE = /test_|[._](?:test|spec)\./;
const TEST_DIRECTORY = /(?:^|\/)tests?\/(?:run|all|main|index)(?:\.\w+)?$/;
const TEMPORARY_FILE = /^(?:\/private)?\/(?:tmp|var\/folders)\/[^/]+$/;

/** Tools with subcommands that `pnpm`, `yarn` and `bun` run by name, as they do a script. */
const PACKAGE_BINARY = /^(?:playwright|biome|prettier|vite|next)$/;

/** The first of `commandLine` is the program, and it is no wrapper. */
export function classifyCommand(commandLine: string[]): Classification {
  const [path = "", ...args] = commandLine;
  const typedName = getProgramName(path);
  const program = PROGRAM_ALIASES.get(typedName) ?? typedName;
  // A project's own `./test` is not the shell's.
  const role = path.startsWith("./") ? undefined : findRole(ROLES_BY_PROGRAM, program);
  if (role) return createClassification(role, program);
  if (asksForInformation(program, args)) return createClassification("query", program);
  if (INTERPRETERS.has(program)) return classifyInterpreter(program, args);
  if (PACKAGE_MANAGERS.has(program)) return classifyPackageManager(program, args);
  if (TASK_RUNNERS.has(program)) return classifyTaskRunner(program, args);
  if (TEMPORARY_FILE.test(path)) return createClassification("script", program);
  // A test file that is run directly covers only itself.
  const selectors = TEST_FILE.test(program) ? commandLine : args;
  return (
    classifyChecker(program, args) ??
    classifyByLabel(program, TEST_DIRECTORY.test(path) ? "test" : program, selectors) ??
    classifySubcommand(program, args)
  );
}

function findRole(table: readonly (readonly [Role, Set<string>])[], name: string): Role | undefined {
  return table.find(([, names]) => names.has(name))?.[0];
}

function asksForInformation(program: string, args: string[]): boolean {
  if (args.length === 1 && (args[0] === "-h" || args[0] === "-V")) return true;
  return args.some((arg) => INFORMATION_OPTION.test(arg) || /^(?:make -n|ctest -N)$/.test(`${program} ${arg}`));
}

function classifyInterpreter(program: string, args: string[]): Classification {
  if (args.includes("--test")) {
    return createClassification("check", `${program} test`, args.with(args.indexOf("--test"), "--"), "test");
  }
  const scriptIndex = findOperandIndex(args, 0, INTERPRETER_VALUE_OPTION);
  const [script, ...scriptArgs] = args.slice(scriptIndex);
  // A shell's `-c` has been unwrapped, and its `-e` means something else.
  const isInline =
    !program.endsWith("sh") && args.slice(0, scriptIndex + 1).some((arg) => INLINE_CODE_OPTION.test(arg));
  if (!script || isInline) return createClassification("script", program);
  return classifyCommand([/^[\w-]+$/.test(script) ? `./${script}` : script, ...scriptArgs]);
}

/** All package managers are named `npm`, since a script is the same whichever runs it. */
function classifyPackageManager(program: string, typedArgs: string[]): Classification {
  const args = normalizePackageManagerArguments(program, typedArgs);
  const index = findOperandIndex(args, 0, VALUE_OPTION);
  const subcommand = args[index] ?? "install";
  const role = findRole(ROLES_BY_SUBCOMMAND, subcommand === "ci" ? "install" : subcommand);
  if (role) return createClassification(role, `npm ${subcommand}`);

  const isExec = subcommand === "exec" || subcommand === "x";
  if (isExec || PACKAGE_BINARY.test(subcommand) || classifyChecker(subcommand)) {
    const tool = classifyCommand(args.slice(isExec ? index + 1 : index));
    const packages = [...tool.scope.packages, ...parseScope("npm", args.slice(0, index)).packages];
    return { ...tool, scope: { ...tool.scope, packages } };
  }
  const isRun = subcommand === "run" || subcommand === "run-script";
  const taskIndex = isRun ? findOperandIndex(args, index + 1, VALUE_OPTION) : index;
  const task = args[taskIndex] ?? "";
  return classifyTask("npm", task === "t" ? "test" : task, args.with(index, "--").toSpliced(taskIndex, 1, "--"));
}

/** Spells each way to select one workspace as `--workspace`, and drops the words that select all. */
function normalizePackageManagerArguments(program: string, args: string[]): string[] {
  const selectsOne = (arg: string, index: number): boolean =>
    program === "npm" ? arg === "-w" : arg === "workspace" && index === 0;
  return args
    .map((arg, index) => (selectsOne(arg, index) ? "--workspace" : arg))
    .filter((arg, index) => index > 1 || !/^(?:workspaces|foreach|recursive)$/.test(arg));
}

function classifySubcommand(program: string, args: string[]): Classification {
  const firstIndex = findOperandIndex(args, 0, VALUE_OPTION);
  const isGroup = program === "gh" || args[firstIndex] === "compose" || args[firstIndex] === "task";
  const index = isGroup ? findOperandIndex(args, firstIndex + 1, VALUE_OPTION) : firstIndex;
  const subcommand = args[index] ?? "";
  const name = FORMATTERS.has(program) ? program : `${program} ${subcommand}`.trim();
  const role = findRole(ROLES_BY_SUBCOMMAND, subcommand) ?? (OPERATION_SUITES.has(program) ? "operation" : undefined);
  if (role) return createClassification(role, name);

  // An unknown wrapper, as in `xcrun swift build` or `ddev exec phpunit`.
  const wrapped = args.slice(subcommand === "exec" || subcommand === "run" ? index + 1 : index);
  if (!TOOLCHAINS.has(program) && isKnownTool(getProgramName(wrapped[0] ?? ""))) return classifyCommand(wrapped);

  return (
    classifyByOption(program, name, args) ??
    classifyByCheckWord(program, args, index) ??
    createClassification("program", name, args.toSpliced(index, 1, "--"))
  );
}

function isKnownTool(program: string): boolean {
  return TOOLCHAINS.has(program) || classifyChecker(program) !== undefined;
}

function classifyByOption(program: string, name: string, args: string[]): Classification | undefined {
  const onlyBuilds = args.includes("--no-run") || (program === "cmake" && args.includes("--build"));
  if (onlyBuilds) return createClassification("check", `${program} build`, [], "build");
  // It has the name of the run without the option, which repairs what this one finds.
  return args.some((arg) => CHECK_OPTION.test(arg)) ? createClassification("check", name, [], "lint") : undefined;
}

/** By the subcommand at `index`, or by the one under it, as in `zig build test` and `nix flake check`. */
function classifyByCheckWord(program: string, args: string[], index: number): Classification | undefined {
  const [subcommand = "", operand = ""] = args.slice(index);
  const isNested = /^(?:build|flake|do)$/.test(subcommand) && program !== "docker" && CHECK_WORDS.has(operand);
  const word = isNested ? operand : subcommand;
  if (!CHECK_WORDS.has(word)) return undefined;
  return createClassification(
    "check",
    `${program} ${word}`,
    args.toSpliced(index, isNested ? 2 : 1, "--"),
    CHECK_WORDS.get(word),
  );
}
