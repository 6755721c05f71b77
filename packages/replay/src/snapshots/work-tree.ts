import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { posix } from "node:path";
import { decodeName, listParents, resolvePath } from "./paths.ts";
import { type Entry, EXECUTABLE_MODE, FILE_MODE, SYMLINK_MODE } from "./trees.ts";

/** An entry that was read from the work tree also has the permission bits, which git does not record. */
export interface FileEntry extends Entry {
  permissions?: number;
}

/** The name is fixed, so that a later restore can remove the file if a crash left it. */
const TEMPORARY_NAME = ".pi-replay-restore.tmp";

/**
 * Returns an `lstat` for which a path below a symlink or a file is missing, as it is for git.
 * It checks each parent once, so it is valid only while no directory changes.
 */
export function createStatReader(root: string): (path: string) => fs.Stats | undefined {
  const directories = new Map<string, boolean>();
  const lstat = (path: string) => fs.lstatSync(resolvePath(root, path), { throwIfNoEntry: false });
  const isDirectory = (path: string) => directories.getOrInsertComputed(path, () => !!lstat(path)?.isDirectory());
  return (path) => (listParents(path).every(isDirectory) ? lstat(path) : undefined);
}

/** Reads a file's bytes or a symlink's target. Returns `undefined` if `path` is neither. */
export function readFile(root: string, path: string): { entry: FileEntry; content: Buffer } | undefined {
  const stats = createStatReader(root)(path);
  if (!stats?.isFile() && !stats?.isSymbolicLink()) return undefined;
  const absolutePath = resolvePath(root, path);
  const content = stats.isFile() ? fs.readFileSync(absolutePath) : fs.readlinkSync(absolutePath, "buffer");
  const blob = createHash("sha1").update(`blob ${content.length}\0`).update(content).digest("hex");
  if (stats.isSymbolicLink()) return { entry: { mode: SYMLINK_MODE, blob }, content };
  const mode = stats.mode & fs.constants.S_IXUSR ? EXECUTABLE_MODE : FILE_MODE;
  return { entry: { mode, blob, permissions: stats.mode & 0o7777 }, content };
}

/** Whether writing `path` would replace something else, or follow a symlink, even after `deletedPaths` are deleted. */
export function isObstructed(root: string, path: string, deletedPaths: ReadonlySet<string>): boolean {
  const readStats = createStatReader(root);
  const fileParent = listParents(path).find((parent) => readStats(parent)?.isDirectory() === false);
  if (fileParent) return !deletedPaths.has(fileParent);
  const stats = readStats(path);
  if (stats?.isDirectory()) return hasOtherFiles(root, path, deletedPaths);
  return !!stats && !stats.isFile() && !stats.isSymbolicLink();
}

/** Replaces `path` in one step, so that a crash leaves the old content or the new. */
export function writeFile(
  root: string,
  path: string,
  entry: FileEntry,
  content: Buffer,
  newFilePermissions?: number,
): void {
  const absolutePath = resolvePath(root, path);
  const temporaryPath = resolvePath(root, getTemporaryPath(path));
  fs.mkdirSync(resolvePath(root, posix.dirname(path)), { recursive: true });
  const stats = fs.lstatSync(absolutePath, { throwIfNoEntry: false });
  if (stats?.isDirectory()) removeEmptyTree(root, path);
  removeTemporaryFile(root, path);
  try {
    if (entry.mode === SYMLINK_MODE) {
      fs.symlinkSync(content, temporaryPath);
    } else {
      const isExecutable = entry.mode === EXECUTABLE_MODE;
      const baseMode = stats?.isFile() ? stats.mode : newFilePermissions;
      const permissions =
        entry.permissions ?? (baseMode === undefined ? undefined : setExecutable(baseMode, isExecutable));
      const mode = permissions ?? (isExecutable ? 0o777 : 0o666);
      fs.writeFileSync(temporaryPath, content, { mode, flag: "wx", flush: true });
      // The umask is meant for new files only.
      if (permissions !== undefined) fs.chmodSync(temporaryPath, permissions);
    }
    fs.renameSync(temporaryPath, absolutePath);
  } finally {
    removeTemporaryFile(root, path);
  }
}

/** Deletes `path` and, as git does, the parents that become empty. Those among `keptDirectories` stay. */
export function deleteFile(root: string, path: string, keptDirectories: string[]): void {
  fs.unlinkSync(resolvePath(root, path));
  for (const parent of listParents(path).reverse()) {
    if (keptDirectories.includes(parent)) return;
    try {
      fs.rmdirSync(resolvePath(root, parent));
    } catch {
      return; // It is not empty, or it is a mount point.
    }
  }
}

export function removeTemporaryFile(root: string, path: string): void {
  const temporaryPath = getTemporaryPath(path);
  if (createStatReader(root)(temporaryPath)) fs.unlinkSync(resolvePath(root, temporaryPath));
}

function getTemporaryPath(path: string): string {
  return posix.join(posix.dirname(path), TEMPORARY_NAME);
}

/** An executable file gets the execute bit wherever it has the read bit. */
function setExecutable(mode: number, isExecutable: boolean): number {
  if (!!(mode & fs.constants.S_IXUSR) === isExecutable) return mode & 0o777;
  return (mode & 0o666) | (isExecutable ? (mode & 0o444) >> 2 : 0);
}

function hasOtherFiles(root: string, directory: string, deletedPaths: ReadonlySet<string>): boolean {
  return listChildren(root, directory).some((path) =>
    fs.lstatSync(resolvePath(root, path)).isDirectory()
      ? hasOtherFiles(root, path, deletedPaths)
      : !deletedPaths.has(path) && path !== getTemporaryPath(path),
  );
}

/** Unlike a recursive `rm`, this fails if a file has appeared in `directory`. */
function removeEmptyTree(root: string, directory: string): void {
  for (const path of listChildren(root, directory)) {
    if (fs.lstatSync(resolvePath(root, path)).isDirectory()) removeEmptyTree(root, path);
  }
  fs.rmdirSync(resolvePath(root, directory));
}

function listChildren(root: string, directory: string): string[] {
  return fs.readdirSync(resolvePath(root, directory), "latin1").map((name) => `${directory}/${decodeName(name)}`);
}
