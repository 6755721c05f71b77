import { hash } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { writeJsonFile } from "../../../../shared/src/json-file.ts";
import { createPathMatcher, decodeRecords } from "./paths.ts";
import { type Repository, runStoreGit, runUserGit } from "./repository.ts";

/** What existed when a snapshot was taken, but is not in it. A directory has a trailing slash. */
interface Exclusions {
  paths: string[];
  /** Files of the first snapshot that are missing from a directory among `paths`. They are deleted, not ignored. */
  deletedPaths: string[];
}

/** Returns the list's id. A build can leave thousands of ignored files, so snapshots share the list by that id. */
export function writeExclusions({ storeDirectory }: Repository, exclusions: Exclusions): string {
  const id = hash("sha1", JSON.stringify(exclusions));
  const path = join(storeDirectory, `exclusions-${id}.json`);
  if (!fs.existsSync(path)) writeJsonFile(path, exclusions);
  return id;
}

/** Returns a function that tells whether a file may have existed without being in the snapshot. */
export function readExclusions({ storeDirectory }: Repository, id: string): (path: string) => boolean {
  const exclusions: Exclusions = JSON.parse(fs.readFileSync(join(storeDirectory, `exclusions-${id}.json`), "utf8"));
  const isExcluded = createPathMatcher(exclusions.paths);
  const deletedPaths = new Set(exclusions.deletedPaths);
  return (path) => isExcluded(path) && !deletedPaths.has(path);
}

/** Copies the user's `info/exclude` to the store and returns a hash of its rules. */
export function copyExcludeFile({ commonDirectory, storeDirectory }: Repository): string {
  const source = join(commonDirectory, "info", "exclude");
  const rules = fs.existsSync(source) ? fs.readFileSync(source) : "";
  fs.writeFileSync(join(storeDirectory, "info", "exclude"), rules, { mode: 0o600 });
  return hash("sha1", rules);
}

/**
 * A file that matches an ignore rule belongs in a snapshot only if the user tracks it. Lists the files for which the
 * store's index disagrees: the tracked ones that it lacks, and the ignored ones that it has.
 */
export async function compareIgnoredEntries(
  repository: Repository,
  isIgnored: (path: string) => boolean,
  signal: AbortSignal,
): Promise<{ trackedPaths: string[]; ignoredPaths: string[] }> {
  const [userOutput, storeOutput] = await Promise.all([
    listUserEntries(repository, signal),
    runStoreGit(repository, ["ls-files", "-z", "--cached", "--ignored", "--exclude-standard"], { signal }),
  ]);
  const ignoredPaths = new Set(decodeRecords(storeOutput));
  const trackedPaths: string[] = [];
  for (const path of decodeRecords(userOutput)) {
    if (ignoredPaths.has(path)) ignoredPaths.delete(path);
    else if (isIgnored(path)) trackedPaths.push(path);
  }
  return { trackedPaths, ignoredPaths: [...ignoredPaths] };
}

async function listUserEntries(repository: Repository, signal: AbortSignal): Promise<Buffer> {
  const { root, gitDirectory, commonDirectory, storeDirectory } = repository;
  // Without this setting and `--sparse`, or with `--ignored`, git expands a sparse index, which writes tree objects.
  const args = ["-c", "sparse.expectFilesOutsideOfPatterns=true", "ls-files", "-z", "--sparse"];
  const names = fs.readdirSync(gitDirectory).filter((name) => /^(HEAD$|index$|sharedindex\.)/.test(name));
  if (!names.some((name) => name.startsWith("sharedindex."))) return runUserGit(repository, args, { signal });

  // git updates the mtime of a shared index whenever it reads a split index, so it gets a copy.
  using copy = fs.mkdtempDisposableSync(join(storeDirectory, "tmp-"));
  for (const name of names) fs.copyFileSync(join(gitDirectory, name), join(copy.path, name));
  const env = { GIT_DIR: copy.path, GIT_COMMON_DIR: commonDirectory, GIT_WORK_TREE: root };
  return await runUserGit(repository, args, { env, signal });
}
