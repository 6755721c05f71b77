import { posix } from "node:path";
import { truncateToLine } from "../../../../shared/src/text.ts";
import { compareIgnoredEntries, copyExcludeFile, writeExclusions } from "./exclusions.ts";
import { createPathMatcher, decodeRecords } from "./paths.ts";
import { isPrivateFile } from "./permissions.ts";
import { type Repository, runStoreGit } from "./repository.ts";
import { createStatReader } from "./work-tree.ts";

/** How the work tree differs from the store's index. */
interface Status {
  changedPaths: string[];
  isIgnored: (path: string) => boolean;
  exclusionsId: string;
  nestedRepositories: string[];
  /** Changes with `info/exclude` and with the list of ignored paths. */
  ignoreKey: string;
}

/** What brings the store's index up to date. */
interface IndexUpdate {
  /** The files and symlinks to add, with their sizes. */
  fileSizes: Map<string, number>;
  /** The permissions of those that other users cannot read. */
  privateFiles: Map<string, number>;
  removedPaths: string[];
  /** `git status` reports a path as ignored or as a nested repository only if the index does not have it. */
  invalidatesStatus: boolean;
}

/** Per loop and before compression: every file once, and each later version of a file. */
const MAX_TOTAL_BYTES = 1024 ** 3;
const MAX_CHANGED_FILE_COUNT = 200_000;

export async function readStatus(repository: Repository, signal: AbortSignal): Promise<Status> {
  const rulesHash = copyExcludeFile(repository);
  const options = ["--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignored=matching"];
  const pathspecs = repository.privateDirectories.map((path) => `:(exclude,literal)${path}`);
  const output = await runStoreGit(repository, ["status", ...options, "--", ...pathspecs], { signal });
  const changedPaths: string[] = [];
  const ignoredPaths: string[] = [];
  const nestedPaths: string[] = [];
  const removedPaths: string[] = [];
  // A record is `XY path`. X compares the index with the first snapshot, and Y the work tree with the index.
  for (const record of decodeRecords(output)) {
    const path = record.slice(3);
    if (record[0] === "D") removedPaths.push(path);
    else if (record[1] === "!") ignoredPaths.push(path);
    else if (path.endsWith("/")) nestedPaths.push(path);
    else if (record[1] !== " ") changedPaths.push(path);
  }
  const isIgnored = createPathMatcher(ignoredPaths);
  const readStats = createStatReader(repository.root);
  const exclusionsId = writeExclusions(repository, {
    paths: [...ignoredPaths, ...nestedPaths],
    deletedPaths: removedPaths.filter((path) => isIgnored(path) && !readStats(path)),
  });
  const nestedRepositories = nestedPaths.map((path) => path.slice(0, -1));
  return { changedPaths, isIgnored, exclusionsId, nestedRepositories, ignoreKey: rulesHash + exclusionsId };
}

export async function planIndexUpdate(
  repository: Repository,
  { changedPaths, isIgnored, ignoreKey }: Status,
  previousIgnoreKey: string | undefined,
  signal: AbortSignal,
): Promise<IndexUpdate> {
  if (changedPaths.length > MAX_CHANGED_FILE_COUNT) {
    throw new Error(`${changedPaths.length} files exceed the snapshot limit of ${MAX_CHANGED_FILE_COUNT}`);
  }
  // Matching every index entry against the ignore rules is slow, so it happens only if the result can have changed.
  const { trackedPaths, ignoredPaths } =
    ignoreKey !== previousIgnoreKey || changedPaths.some((path) => posix.basename(path) === ".gitignore")
      ? await compareIgnoredEntries(repository, isIgnored, signal)
      : { trackedPaths: [], ignoredPaths: [] };

  const update: IndexUpdate = {
    fileSizes: new Map(),
    privateFiles: new Map(),
    removedPaths: [...ignoredPaths],
    invalidatesStatus: trackedPaths.length + ignoredPaths.length > 0,
  };
  const isSkipped = createPathMatcher([...ignoredPaths, ...repository.privateDirectories.map((path) => `${path}/`)]);
  const readStats = createStatReader(repository.root);
  for (const path of [...changedPaths, ...trackedPaths]) {
    if (isSkipped(path)) continue;
    const stats = readStats(path);
    if (stats?.isFile() || stats?.isSymbolicLink()) update.fileSizes.set(path, stats.size);
    else update.removedPaths.push(path);
    if (stats && isPrivateFile(stats)) update.privateFiles.set(path, stats.mode & 0o777);
    if (stats?.isDirectory()) update.invalidatesStatus = true;
  }
  return update;
}

/** Adds the update's file sizes to `previousBytes`. Throws if the sum exceeds the limit. */
export function countTotalBytes({ fileSizes }: IndexUpdate, previousBytes: number): number {
  const totalBytes = fileSizes.values().reduce((sum, size) => sum + size, previousBytes);
  if (totalBytes <= MAX_TOTAL_BYTES) return totalBytes;
  const [path, size] = fileSizes.entries().reduce((largest, entry) => (entry[1] > largest[1] ? entry : largest));
  const limit = `the snapshot limit of ${MAX_TOTAL_BYTES / 1024 ** 3} GB per loop`;
  const largestFile = `${truncateToLine(path)} (${Math.ceil(size / 1024 ** 2)} MB)`;
  throw new Error(`the files exceed ${limit}; the largest is ${largestFile}`);
}
