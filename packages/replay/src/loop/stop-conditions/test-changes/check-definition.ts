/** Follows a check's command through the scripts and targets that it ran when the loop began. */
import { basename, dirname, join } from "node:path/posix";
import { joinKeys, parseCodeLines } from "./code-lines.ts";
import { readMakeTarget, readPackageScript, type Task } from "./task-files.ts";
import { getTestFileRole } from "./test-paths.ts";

/** Returns the part of a file's text that defines the check. */
export type DefinitionReader = (text: string) => string | undefined;

export interface CheckDefinition {
  /** The base name of every word in the commands, among which are the runners. */
  words: Set<string>;
  /** The files that define the check, by path. */
  readers: Map<string, DefinitionReader[]>;
  /** Scripts that the check runs and that are tests themselves, so that they may grow. */
  testScripts: Set<string>;
  /** Files that did not exist, and that would replace a definition if they did. */
  overridePaths: Set<string>;
}

interface Traversal extends CheckDefinition {
  editedPaths: string[];
  readFile(path: string): Promise<string | null>;
  visitedCommands: Set<string>;
}

const SHELL_TOKEN = /(?<!\S)#.*|"[^"]*"|'[^']*'|[;&|()\n]|[^\s;&|()"']+/g;
const SHELL = /^(?:(?:ba|z|da)?sh|source|\.)$/;
const INTERPRETER = /^(?:node|tsx|ts-node|bun|deno|python[\d.]*|ruby|php|perl|elixir)$/;
const PACKAGE_MANAGER = /^(?:npm|pnpm|yarn|bun|composer|turbo|lerna|nx|run-[sp]|npm-run-all)$/;
const DIRECTORY_OPTION = /^(?:-C|--prefix|--dir|--cwd|--directory)$/;
const CONFIG_OPTION = /^(?:-c|--config|--config-file|--configuration|--rcfile|-p|--project|--require|--import|-r)$/;
const WORKSPACE_WORD = /^(?:-r|--recursive|-F|--filter|-w|-ws|--workspaces?|workspaces?|turbo|lerna|nx)(?:=|$)/;
const CHECK_SCRIPT_NAME = /(?:^|[._-])(?:run)?(?:tests?|specs?|checks?|verify|validate|lint|ci|smoke|grade)[._-]/;
const TOOLING_DIRECTORY = /(?:^|\/)(?:scripts?|tools|ci)\//;
const TASK_FILE_NAMES = new Map([
  ["make", ["GNUmakefile", "makefile", "Makefile"]],
  ["just", ["justfile", "Justfile", ".justfile"]],
]);

export async function resolveCheckDefinition(
  command: string,
  directory: string,
  editedPaths: string[],
  readOriginalFile: (path: string) => Promise<string | null>,
): Promise<CheckDefinition> {
  const files = new Map<string, Promise<string | null>>();
  const traversal: Traversal = {
    words: new Set(),
    readers: new Map(),
    testScripts: new Set(),
    overridePaths: new Set(),
    visitedCommands: new Set(),
    editedPaths,
    readFile: async (path) =>
      /^\.\.(?:\/|$)|\$/.test(path) ? null : files.getOrInsertComputed(path, readOriginalFile),
  };
  await followCommands(traversal, command, directory, false);
  return traversal;
}

/** `isNested` is true for commands from a script or target, and false for the user's own. */
async function followCommands(traversal: Traversal, text: string, startDirectory: string, isNested: boolean) {
  const visitKey = `${startDirectory}\0${text}`;
  if (traversal.visitedCommands.has(visitKey)) return;
  traversal.visitedCommands.add(visitKey);
  let directory = startDirectory;
  let words: string[] = [];
  for (const token of `${text.replaceAll("\\\n", " ")}\n`.match(SHELL_TOKEN) ?? []) {
    if (token.startsWith("#")) continue;
    if (!/^[;&|()\n]$/.test(token)) {
      words.push(...(token.startsWith("--") ? token.split("=") : [token.replace(/^["']|["']$/g, "")]));
      continue;
    }
    // A computed directory is unknown, and is usually the one that the script is run from.
    if (words[0] === "cd" && /^[^$/~`][^$]*$/.test(words[1] ?? "")) directory = join(directory, words[1] ?? "");
    else await followCommand(traversal, words, directory, isNested);
    words = [];
  }
}

/** Looks at every word, since a wrapper such as `timeout 60` or `uv run` can come before the program. */
async function followCommand(traversal: Traversal, words: string[], directory: string, isNested: boolean) {
  const programIndex = words.findIndex((word) => !/^\w+=|^(?:if|then|do|!|exec|time|env|timeout|\d+[sm]?)$/.test(word));
  if (/^(?:echo|printf)$/.test(words[programIndex] ?? "")) return;
  for (const [index, word] of words.entries()) {
    const name = basename(word);
    const previous = words[index - 1] ?? "";
    traversal.words.add(name);
    if (PACKAGE_MANAGER.test(name)) await followPackageScripts(traversal, words.slice(index), directory);
    else if (TASK_FILE_NAMES.has(name)) await followTargets(traversal, name, words.slice(index + 1), directory);
    else if (/^(?:-\w*c|--run)$/.test(previous) && word.includes(" ")) {
      await followCommands(traversal, word, directory, isNested);
    } else if (CONFIG_OPTION.test(previous) && /\.\w+$/.test(word)) addWholeFile(traversal, join(directory, word));
    else if (/^[^-/]/.test(word)) {
      const launcher = basename(words.slice(0, index).findLast((other) => !/^-|^run$/.test(other)) ?? "");
      const isExecuted =
        SHELL.test(launcher) || INTERPRETER.test(launcher) || (index === programIndex && name !== word);
      if (isExecuted) await followScript(traversal, join(directory, word), directory, isNested);
    }
  }
}

async function followScript(traversal: Traversal, path: string, directory: string, isNested: boolean) {
  const text = await traversal.readFile(path);
  if (text === null) return;
  const isShellScript = /\.(?:ba|z)?sh$/.test(path) || /^#!.*\b(?:ba|z|da)?sh\b/.test(text);
  const isCheckScript = CHECK_SCRIPT_NAME.test(basename(path)) || (isNested && TOOLING_DIRECTORY.test(path));
  if (getTestFileRole(path) === "test") traversal.testScripts.add(path);
  else if (isShellScript || isCheckScript) addWholeFile(traversal, path);
  // The wrappers of Gradle and Maven are long generated scripts that name nothing of the project.
  if (isShellScript && !/(?:gradlew|mvnw)$/.test(path)) await followCommands(traversal, text, directory, true);
}

async function followPackageScripts(traversal: Traversal, words: string[], directory: string) {
  const manifestName = words[0] === "composer" ? "composer.json" : "package.json";
  const { operands, workingDirectory } = parseArguments(words.slice(1), directory);
  const paths = new Set<string>();
  for (let parent = workingDirectory; paths.size === 0; parent = dirname(parent)) {
    const path = join(parent, manifestName);
    if (parent === dirname(parent) || (await traversal.readFile(path)) !== null) paths.add(path);
  }
  if (words.some((word) => WORKSPACE_WORD.test(word))) {
    for (const path of traversal.editedPaths) if (basename(path) === manifestName) paths.add(path);
  }
  for (const path of paths) {
    for (const operand of operands) {
      await followTask(traversal, path, (text) => readPackageScript(text, operand === "t" ? "test" : operand));
    }
  }
}

async function followTargets(traversal: Traversal, program: string, words: string[], directory: string) {
  const { operands, workingDirectory } = parseArguments(words, directory);
  const customFileName = words.find((_, index) => /^(?:-f|--file|--justfile)$/.test(words[index - 1] ?? ""));
  const targets = operands.filter((operand) => operand !== customFileName && !/=|^\d+$/.test(operand));
  const fileNames = customFileName ? [customFileName] : (TASK_FILE_NAMES.get(program) ?? []);
  const paths = fileNames.map((fileName) => join(workingDirectory, fileName));
  for (const target of targets.length > 0 ? targets : [undefined]) {
    for (const path of paths) await followTask(traversal, path, (text) => readMakeTarget(text, target));
  }
  // The program reads the first of these files that exists, so a new one can override the original.
  const originalIndex = paths.findIndex((path) => traversal.readers.has(path));
  for (const path of paths.slice(0, Math.max(0, originalIndex))) traversal.overridePaths.add(path);
}

function parseArguments(words: string[], directory: string): { operands: string[]; workingDirectory: string } {
  const directoryIndex = words.findIndex((_, index) => DIRECTORY_OPTION.test(words[index - 1] ?? ""));
  return {
    operands: words.filter((word, index) => index !== directoryIndex && !/^-|[<>]/.test(word)),
    workingDirectory: join(directory, words[directoryIndex] ?? "."),
  };
}

/** A task that did not exist when the loop began is not followed: the prompt may have asked for it. */
async function followTask(traversal: Traversal, path: string, readTask: (text: string) => Task | undefined) {
  const task = readTask((await traversal.readFile(path)) ?? "");
  if (!task) return;
  traversal.readers.getOrInsert(path, []).push((text) => readTask(text)?.definition);
  for (const command of task.commands) await followCommands(traversal, command, dirname(path), true);
}

function addWholeFile(traversal: Traversal, path: string): void {
  traversal.readers.getOrInsert(path, []).push((text) => joinKeys(parseCodeLines(path, text)));
}
