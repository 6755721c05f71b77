import { lstat } from "node:fs/promises";
import { resolve, sep } from "node:path";
import { formatProjectPath, isCodeFile, isOutsideProject } from "./changed-files.ts";
import { readGitState } from "./git-state.ts";
import type { BranchSnapshot } from "./snapshot.ts";

/** Bounds the time taken when a whole tree has changed. git's own count stays exact. */
const MAX_INSPECTED_FILE_COUNT = 1000;

/** Corrects the files that the transcript shows with git's state and the files' modification times. Never rejects. */
export async function inspectWorkTree(snapshot: BranchSnapshot, signal?: AbortSignal): Promise<BranchSnapshot> {
  const { cwd } = snapshot.timeline;
  const sinceMs = snapshot.checks.latestCheck?.timestamp ?? snapshot.startTimestamp;
  const git = await readGitState(cwd, sinceMs, signal);
  const resolvePaths = (paths: string[]): Set<string> => new Set(paths.map((path) => resolve(cwd, path)));
  const written = resolvePaths(snapshot.changedFiles);
  const writtenAfterCheck = resolvePaths(snapshot.untestedFiles);
  const uncommitted = new Set(git?.uncommittedPaths);
  const committed = new Set(git?.committedPaths);
  const files = await readModifiedTimes([...writtenAfterCheck.union(written).union(uncommitted).union(committed)]);

  const isChanged = (path: string): boolean =>
    uncommitted.has(path) || (written.has(path) && !(git && path.startsWith(git.rootDirectory + sep)));
  // A file that was written and is in neither of git's lists has been reverted, or is ignored. That makes it untested
  // only if the check saw the write.
  const canBeUntested = (path: string): boolean =>
    uncommitted.has(path) ||
    committed.has(path) ||
    (written.has(path) && !writtenAfterCheck.has(path) && !isChanged(path)) ||
    (!git?.committedPaths && !isOutsideProject(formatProjectPath(path, cwd)) && (!git || writtenAfterCheck.has(path)));
  const untested = files.filter(
    ({ path, modifiedMs }) => canBeUntested(path) && (modifiedMs > sinceMs || writtenAfterCheck.has(path)),
  );
  return {
    ...snapshot,
    git,
    changedFiles: files.filter(({ path }) => isChanged(path)).map(({ path }) => formatProjectPath(path, cwd)),
    untestedFiles: untested.map(({ path }) => formatProjectPath(path, cwd)).filter(isCodeFile),
  };
}

/** The `paths` that are still files, newest first. */
async function readModifiedTimes(paths: string[]): Promise<{ path: string; modifiedMs: number }[]> {
  const files = await Promise.all(
    paths.slice(0, MAX_INSPECTED_FILE_COUNT).map(async (path) => {
      const stats = await lstat(path).catch(() => undefined);
      // Session timestamps are whole milliseconds.
      return stats?.isFile() || stats?.isSymbolicLink() ? [{ path, modifiedMs: Math.floor(stats.mtimeMs) }] : [];
    }),
  );
  return files.flat().sort((left, right) => right.modifiedMs - left.modifiedMs);
}
