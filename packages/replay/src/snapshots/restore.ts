import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { join, relative, sep } from "node:path";
import { collapseToLine, getErrorMessage, truncateToLine } from "../../../../shared/src/text.ts";
import type { Snapshot } from "./create.ts";
import { readExclusions } from "./exclusions.ts";
import { createPathMatcher } from "./paths.ts";
import { readPrivateFiles } from "./permissions.ts";
import { assertStoreExists, type Repository, readHead } from "./repository.ts";
import { type Entry, FILE_MODE, isSameEntry, readTree, runOnEntries } from "./trees.ts";
import {
  appendRestore,
  flushDirectory,
  getRestoreDirectory,
  hashUndoLog,
  type Replacement,
  readUndoLog,
  writeUndoLog,
} from "./undo-log.ts";
import { createStatReader, deleteFile, isObstructed, readFile, removeTemporaryFile, writeFile } from "./work-tree.ts";

export interface RestorePlan {
  kind: "restore" | "undo";
  branch: string | null;
  /** The files that differ from their target. */
  files: PlannedFile[];
  skipped: SkippedFile[];
  /** Set if an undo overwrites edited files. It copies them there first, so tell the user. */
  backupDirectory?: string;
  /** Identifies the undo log that the plan was made for. */
  undoLogHash: string;
}

export interface PlannedFile extends Replacement {
  action: "write" | "delete";
  /** Whether the file was edited since the loop's end and since the last restore. */
  isEdited: boolean;
}

export interface SkippedFile {
  path: string;
  /**
   * - `moved-in`: the loop moved it from a path that no snapshot covers, so it may be the only copy.
   * - `obstructed`: a parent is now a symlink or a file, or the path is a directory that holds other files.
   */
  reason: "ignored" | "nested-repository" | "moved-in" | "obstructed";
}

export interface RestoreRequest {
  target: Snapshot;
  /** The state at the loop's end. */
  latest: Snapshot;
  /** The files that the loop changed. */
  paths: string[];
}

/** `expected` has the states that the loop or a restore left the file in. Any other state is an edit. */
type Candidate = Pick<Replacement, "path" | "target"> & { expected: (Entry | null)[] };

/** Changes nothing. Rejects unless the branch of `latest` is checked out. */
export async function planRestore(repository: Repository, request: RestoreRequest): Promise<RestorePlan> {
  const { target, latest, paths } = request;
  await assertBranch(repository, latest.branch);
  const [targetFiles, latestFiles] = await Promise.all([
    loadSnapshot(repository, target),
    loadSnapshot(repository, latest),
  ]);
  const records = readUndoLog(repository);
  const undoFiles = Map.groupBy(
    records.flatMap(({ files }) => files),
    ({ path }) => path,
  );
  const candidates: Candidate[] = [];
  const skipped: SkippedFile[] = [];
  for (const path of new Set(paths.toSorted())) {
    assertRelativePath(path);
    const isMovedIn =
      !targetFiles.getEntry(path) &&
      !targetFiles.hasBlob(latestFiles.getEntry(path)?.blob) &&
      predatesLoop(repository, path);
    const reason = targetFiles.getSkipReason(path) ?? latestFiles.getSkipReason(path) ?? (isMovedIn && "moved-in");
    const restored = undoFiles.get(path)?.flatMap((file) => file.restored) ?? [];
    if (reason) skipped.push({ path, reason });
    else
      candidates.push({
        path,
        target: targetFiles.getEntry(path),
        expected: [latestFiles.getEntry(path), ...restored],
      });
  }
  const { files, obstructed } = planFiles(repository, candidates);
  const undoLogHash = hashUndoLog(records);
  return { kind: "restore", branch: latest.branch, files, skipped: [...skipped, ...obstructed], undoLogHash };
}

/** The files of `snapshot` that no longer exist. */
export async function listMissingPaths(repository: Repository, snapshot: Snapshot): Promise<string[]> {
  const entries = await readTree(repository, snapshot.tree);
  const readStats = createStatReader(repository.root);
  return [...entries.keys()].filter((path) => !readStats(path));
}

/** Plans the return to the state before the first of consecutive restores. `undefined` if there is none to undo. */
export async function planUndo(repository: Repository): Promise<RestorePlan | undefined> {
  const records = readUndoLog(repository);
  const record = records.at(-1);
  if (!record) return undefined;
  await assertBranch(repository, record.branch);
  const candidates = record.files.map(({ path, original, restored }) => ({
    path,
    target: original,
    expected: restored,
  }));
  const { files, obstructed } = planFiles(repository, candidates);
  const backupDirectory = files.some(({ isEdited, current }) => isEdited && current)
    ? join(getRestoreDirectory(repository), `edits-${randomUUID().slice(0, 8)}`)
    : undefined;
  const undoLogHash = hashUndoLog(records);
  return { kind: "undo", branch: record.branch, files, skipped: obstructed, backupDirectory, undoLogHash };
}

/** Rejects without a change if the branch or one of the files has changed since `plan` was made. */
export async function applyRestore(repository: Repository, plan: RestorePlan): Promise<void> {
  await assertBranch(repository, plan.branch);
  if (plan.kind === "restore" && plan.files.length === 0) return;
  assertStoreExists(repository);
  fs.mkdirSync(getRestoreDirectory(repository), { recursive: true, mode: 0o700 });
  using staging = fs.mkdtempDisposableSync(join(repository.storeDirectory, "tmp-"));
  if (plan.kind === "restore") await extractBlobs(repository, plan.files, staging.path);

  const records = readUndoLog(repository);
  if (hashUndoLog(records) !== plan.undoLogHash)
    throw new Error("another restore ran meanwhile; run the command again");
  for (const { path } of records.flatMap(({ files }) => files)) removeTemporaryFile(repository.root, path);
  saveCurrentFiles(repository, plan);
  if (plan.kind === "restore") {
    writeUndoLog(repository, appendRestore(records, plan.branch, plan.files));
    replaceFiles(repository, plan.files, staging.path);
  } else {
    replaceFiles(repository, plan.files, getRestoreDirectory(repository));
    // A skipped file stays in the log, so that a later undo can write it.
    const skippedPaths = new Set(plan.skipped.map(({ path }) => path));
    const files = records.pop()?.files.filter(({ path }) => skippedPaths.has(path)) ?? [];
    writeUndoLog(repository, files.length > 0 ? [...records, { branch: plan.branch, files }] : records);
  }
}

async function loadSnapshot(repository: Repository, snapshot: Snapshot) {
  const entries = await readTree(repository, snapshot.tree);
  const isExcluded = readExclusions(repository, snapshot.exclusionsId);
  const isNested = createPathMatcher(snapshot.nestedRepositories.map((path) => `${path}/`));
  const blobs = new Set<string | undefined>(entries.values().map(({ blob }) => blob));
  return {
    hasBlob: (blob: string | undefined): boolean => blobs.has(blob),
    getEntry: (path: string): Entry | null => entries.get(path) ?? null,
    getSkipReason(path: string): SkippedFile["reason"] | undefined {
      if (entries.has(path) || !isExcluded(path)) return undefined;
      return isNested(path) ? "nested-repository" : "ignored";
    },
  };
}

/** Whether the file was created and last modified before the store was. False where creation times are not recorded. */
function predatesLoop({ root, storeDirectory }: Repository, path: string): boolean {
  const stats = createStatReader(root)(path);
  if (!stats?.isFile() || !stats.birthtimeMs) return false;
  return Math.max(stats.birthtimeMs, stats.mtimeMs) < fs.statSync(storeDirectory).birthtimeMs;
}

function planFiles({ root }: Repository, candidates: Candidate[]): { files: PlannedFile[]; obstructed: SkippedFile[] } {
  const changes = candidates.flatMap(({ path, target, expected }): PlannedFile[] => {
    const current = readFile(root, path)?.entry ?? null;
    if (isSameEntry(current, target)) return [];
    const isEdited = !expected.some((entry) => isSameEntry(entry, current));
    return [{ path, action: target ? "write" : "delete", isEdited, current, target }];
  });
  const deletedPaths = new Set(changes.filter(({ target }) => !target).map(({ path }) => path));
  const { files = [], obstructed = [] } = Object.groupBy(changes, ({ path, target }) =>
    target && isObstructed(root, path, deletedPaths) ? "obstructed" : "files",
  );
  return { files, obstructed: obstructed.map(({ path }) => ({ path, reason: "obstructed" })) };
}

/** Writes each target's content to `directory`, named by its blob id. A damaged store fails here, before any change. */
async function extractBlobs(repository: Repository, files: PlannedFile[], directory: string): Promise<void> {
  const entries = files.flatMap(({ target }): [string, Entry][] =>
    target ? [[target.blob, { mode: FILE_MODE, blob: target.blob }]] : [],
  );
  await runOnEntries(repository, entries, ["checkout-index", "--all", `--prefix=${directory}/`]);
}

/** Verifies every file against the plan, and durably saves the content that would otherwise be lost. */
function saveCurrentFiles(repository: Repository, { kind, files, backupDirectory }: RestorePlan): void {
  const directory = getRestoreDirectory(repository);
  const deletedPaths = new Set(files.filter(({ target }) => !target).map(({ path }) => path));
  for (const plannedFile of files) {
    const file = verifyFile(repository, plannedFile, deletedPaths);
    if (!file) continue;
    if (kind === "restore") {
      writeFile(directory, file.entry.blob, { ...file.entry, mode: FILE_MODE, permissions: 0o600 }, file.content);
    } else if (backupDirectory && plannedFile.isEdited) {
      writeFile(backupDirectory, plannedFile.path, file.entry, file.content);
    }
  }
  flushDirectory(directory);
}

function replaceFiles(repository: Repository, files: PlannedFile[], contentDirectory: string): void {
  const { root, cwd } = repository;
  const keptDirectories = [cwd, process.cwd()].map((directory) => relative(root, directory).replaceAll(sep, "/"));
  const privateFiles = readPrivateFiles(repository);
  // Deletions come first, because a deleted file can be where a directory goes, and the reverse.
  for (const file of [...files.filter(({ target }) => !target), ...files.filter(({ target }) => target)]) {
    const { path, target } = file;
    try {
      verifyFile(repository, file, new Set());
      if (target)
        writeFile(root, path, target, fs.readFileSync(join(contentDirectory, target.blob)), privateFiles.get(path));
      else deleteFile(root, path, keptDirectories);
    } catch (cause) {
      const reason = collapseToLine(getErrorMessage(cause));
      throw new Error(`stopped at ${truncateToLine(path)}, so only some files were restored: ${reason}`, { cause });
    }
  }
}

/** Reads the file, and throws unless it is as the plan found it. */
function verifyFile({ root }: Repository, { path, current, target }: PlannedFile, deletedPaths: ReadonlySet<string>) {
  const file = readFile(root, path);
  if (!isSameEntry(file?.entry ?? null, current) || (target && isObstructed(root, path, deletedPaths))) {
    throw new Error(`${truncateToLine(path)} changed after the restore was planned; run the command again`);
  }
  return file;
}

async function assertBranch(repository: Repository, expectedBranch: string | null): Promise<void> {
  const { branch } = await readHead(repository);
  if (branch === expectedBranch) return;
  const [expected, actual] = [expectedBranch, branch].map((name) => (name ? `branch ${name}` : "a detached HEAD"));
  throw new Error(`the loop ended on ${expected}, but ${actual} is checked out; switch back first`);
}

function assertRelativePath(path: string): void {
  if (path.split("/").some((name) => ["", ".", "..", ".git"].includes(name))) {
    throw new Error(`${truncateToLine(path)} is not a path inside the work tree`);
  }
}
