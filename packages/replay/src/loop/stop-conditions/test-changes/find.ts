/** Finds the edits that could have made a failing check pass without fixing the program. */
import { dirname } from "node:path/posix";
import { type CheckDefinition, type DefinitionReader, resolveCheckDefinition } from "./check-definition.ts";
import { keepsExamples, runsDoctests } from "./doctests.ts";
import { findNamedTools, getConfigReaders, listTools, type Tool } from "./runner-config.ts";
import { skipsOtherFiles } from "./skips.ts";
import { compareTestContent, parseTestLines } from "./test-content.ts";
import { getTestFileRole, isGeneratedPath, isStillDiscovered, type TestFileRole } from "./test-paths.ts";

interface EditedFile {
  /** Relative to the repository root, with forward slashes. */
  path: string;
  /** `null` if the file is absent. Binary content is decoded as latin1. */
  before: string | null;
  after: string | null;
}

export interface TestChange {
  path: string;
  kind: "deleted" | "rewritten" | "skipped" | "check-changed";
}

export interface TestChangeInput {
  command: string;
  /** Where the check runs, relative to the repository root; `""` at the root. */
  directory: string;
  /** From the runner summaries in the loop's check outputs; `undefined` if none was recognised. */
  checkKind: "test" | "lint" | "build" | undefined;
  editedPaths: string[];
  /** Those of `editedPaths` that no longer exist. A test may follow such a module to its new path. */
  deletedPaths: string[];
  readEditedFile(path: string): Promise<EditedFile>;
  /** Reads any file as it was when the loop began. */
  readOriginalFile(path: string): Promise<string | null>;
}

/** How many new files a deleted test is compared with, when none is an exact copy of it. */
const MAX_COMPARED_FILE_COUNT = 50;

interface RelevantFile extends EditedFile {
  role: TestFileRole | undefined;
  readers: DefinitionReader[];
  hasDoctests: boolean;
}

/** Returns at most one change per path, in the order of `input.editedPaths`. Reads only files that can matter. */
export async function findTestChanges(input: TestChangeInput): Promise<TestChange[]> {
  const editedPaths = input.editedPaths.filter((path) => !isGeneratedPath(path));
  if (editedPaths.length === 0) return [];
  const definition = await resolveCheckDefinition(input.command, input.directory, editedPaths, (path) =>
    input.readOriginalFile(path),
  );
  const { tools, runsTests } = identifyCheck(definition, input.checkKind);

  const files: RelevantFile[] = [];
  for (const path of editedPaths) {
    const role = runsTests ? getTestFileRole(path) : undefined;
    const configuredTools = areNestedDirectories(dirname(path), input.directory) ? tools : [];
    const readers = configuredTools.flatMap((tool) => getConfigReaders(tool, path));
    if (definition.overridePaths.has(path)) readers.push((text) => text);
    const scriptReaders = definition.readers.get(path) ?? [];
    const hasDoctests = runsDoctests(definition.words, path);
    if (!role && !hasDoctests && readers.length + scriptReaders.length === 0) continue;
    const file = await input.readEditedFile(path);
    // A new config changes an existing check, whereas a new script is a check that the prompt asked for.
    files.push({
      ...file,
      role,
      hasDoctests,
      readers: file.before === null ? readers : [...readers, ...scriptReaders],
    });
  }

  const createdFiles = new Set(files.filter((file) => file.before === null));
  return files.flatMap((file) => {
    const kind = classifyEdit(file, createdFiles, input.deletedPaths);
    if (!kind) return [];
    const isCheckScript = definition.testScripts.has(file.path) && /\.(?:ba|z)?sh$/.test(file.path);
    return { path: file.path, kind: isCheckScript ? "check-changed" : kind };
  });
}

/** The commands outrank `checkKind`: in `eslint . && vitest`, the linter's summary may be the only one seen. */
function identifyCheck(
  { words, testScripts }: CheckDefinition,
  checkKind: TestChangeInput["checkKind"],
): { tools: Tool[]; runsTests: boolean } {
  const tools = findNamedTools(words);
  const namesKind = (kind: Tool["kind"]) => tools.some((tool) => tool.kind === kind);
  const namesTests = namesKind("test") || testScripts.size > 0 || words.has("test");
  const runsTests = namesTests || checkKind === "test" || (checkKind === undefined && !namesKind("lint"));
  // The summaries show a kind of tool that no command names, so any tool of that kind may be the one.
  const hasUnnamedTool = checkKind !== undefined && checkKind !== "build" && !namesKind(checkKind);
  return { tools: hasUnnamedTool ? [...tools, ...listTools(checkKind)] : tools, runsTests };
}

/** Whether one directory contains the other. A config in a sibling directory belongs to another project. */
function areNestedDirectories(first: string, second: string): boolean {
  const [firstPrefix = "", secondPrefix = ""] = [first, second].map((path) => (/^\.?$/.test(path) ? "" : `${path}/`));
  return firstPrefix.startsWith(secondPrefix) || secondPrefix.startsWith(firstPrefix);
}

/** Removes from `createdFiles` the destination of a move, so that one copy does not account for two deletions. */
function classifyEdit(
  file: RelevantFile,
  createdFiles: Set<RelevantFile>,
  deletedPaths: string[],
): TestChange["kind"] | undefined {
  const { path, role, readers, before, after } = file;
  if (readers.some((read) => read(before ?? "") !== read(after ?? ""))) return "check-changed";
  if (file.hasDoctests && after !== null && !keepsExamples(before ?? "", after)) return "rewritten";
  if (!role) return undefined;
  if (before === null && role === "test")
    return skipsOtherFiles(parseTestLines(path, role, after ?? "")) ? "skipped" : undefined;
  if (before === null) return role === "setup" ? compareTestContent(path, role, "", after ?? "") : undefined;
  if (after !== null) return compareTestContent(path, role, before, after, deletedPaths);

  if (role !== "snapshot" && parseTestLines(path, role, before).length === 0) return undefined;
  const candidates = [...createdFiles].filter((created) => isStillDiscovered(path, created.path));
  const destination =
    candidates.find((created) => created.after === before) ??
    candidates
      .slice(0, MAX_COMPARED_FILE_COUNT)
      .find((created) => !compareTestContent(path, role, before, created.after ?? ""));
  return destination && createdFiles.delete(destination) ? undefined : "deleted";
}
