import { hash } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { writeJsonFile } from "../../../../shared/src/json-file.ts";
import type { Repository } from "./repository.ts";
import { type Entry, isSameEntry } from "./trees.ts";
import type { FileEntry } from "./work-tree.ts";

/** One series of consecutive restores. The undo log is a stack of these, oldest first. */
export interface UndoRecord {
  branch: string | null;
  files: UndoFile[];
}

interface UndoFile {
  path: string;
  /** The file before the first restore. */
  original: FileEntry | null;
  /** What each restore was about to write. After a crash the file can be any of these, or still `original`. */
  restored: (Entry | null)[];
}

export interface Replacement {
  path: string;
  current: FileEntry | null;
  target: FileEntry | null;
}

/** Holds the undo log and the content that it refers to. It exists from a loop's first restore. */
export function getRestoreDirectory({ storeDirectory }: Pick<Repository, "storeDirectory">): string {
  return join(storeDirectory, "restore");
}

export function readUndoLog(repository: Repository): UndoRecord[] {
  const path = join(getRestoreDirectory(repository), "undo.json");
  if (!fs.existsSync(path)) return [];
  try {
    // Not `readJsonFile`: the log of a large restore exceeds its size limit.
    return JSON.parse(fs.readFileSync(path, "utf8")).records.values().toArray();
  } catch (cause) {
    throw new Error(`cannot read the undo log ${path}; move it away to restore again`, { cause });
  }
}

export function hashUndoLog(records: UndoRecord[]): string {
  return hash("sha1", JSON.stringify(records));
}

export function writeUndoLog(repository: Repository, records: UndoRecord[]): void {
  writeJsonFile(join(getRestoreDirectory(repository), "undo.json"), { records });
  flushDirectory(getRestoreDirectory(repository));
}

/**
 * Adds a restore to the last record. If it overwrites an edit that was made since that record's restores, it is not
 * consecutive with them and starts a new record, so that an undo returns the edit.
 */
export function appendRestore(records: UndoRecord[], branch: string | null, replacements: Replacement[]): UndoRecord[] {
  const lastFiles = new Map(records.at(-1)?.files.map((file) => [file.path, file]));
  const isConsecutive = replacements.every(({ path, current }) => {
    const file = lastFiles.get(path);
    return !file || [file.original, ...file.restored].some((entry) => isSameEntry(entry, current));
  });
  const files = isConsecutive ? lastFiles : new Map<string, UndoFile>();
  for (const { path, current, target } of replacements) {
    const file = files.get(path) ?? { path, original: current, restored: [] };
    files.set(path, { ...file, restored: [...file.restored, target] });
  }
  return [...(isConsecutive ? records.slice(0, -1) : records), { branch, files: [...files.values()] }];
}

/** Makes the directory's new entries survive a power failure. Windows cannot flush a directory. */
export function flushDirectory(path: string): void {
  if (process.platform === "win32") return;
  const descriptor = fs.openSync(path, "r");
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
