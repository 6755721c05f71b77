import { join } from "node:path";
import { decodeRecords, encodeRecords } from "./paths.ts";
import { type Repository, runStoreGit } from "./repository.ts";

/**
 * Copying 50,000 files into the store takes ten times as long as hashing them. So the first snapshot of a large work
 * tree borrows the blobs that the user's HEAD already has, and a later one copies a blob when its file changes.
 * A diff or a restore reads only changed files, so neither depends on the user's objects.
 */
const MIN_BORROWED_FILE_COUNT = 1000;
const SHA1_ID_LENGTH = 40;

/** The store uses SHA-1, so it cannot read a SHA-256 repository. */
export function shouldBorrow(head: string | null, fileCount: number): head is string {
  return head?.length === SHA1_ID_LENGTH && fileCount >= MIN_BORROWED_FILE_COUNT;
}

/** Adds `paths` to the store's empty index without storing them. Returns those that commit `head` does not have. */
export async function borrowBlobs(
  repository: Repository,
  head: string,
  paths: string[],
  signal: AbortSignal,
): Promise<string[]> {
  const input = encodeRecords(paths);
  await runStoreGit(repository, ["update-index", "--add", "--remove", "--info-only", "-z", "--stdin"], {
    input,
    signal,
  });
  const args = ["diff-index", "--cached", "--no-renames", "--diff-filter=d", "--name-only", "-z", head, "--"];
  return decodeRecords(await runStoreGit(repository, args, { env: getAlternatesEnv(repository), signal }));
}

/** Copies the borrowed blobs that `tree` no longer has, before the user's `git gc` can prune them. */
export async function copyReplacedBlobs(
  repository: Repository,
  previousTree: string,
  tree: string,
  signal: AbortSignal,
): Promise<void> {
  if (previousTree === tree) return;
  const args = ["diff-tree", "-r", "--no-renames", "--diff-filter=a", previousTree, tree];
  const changes = (await runStoreGit(repository, args, { signal })).toString();
  const input = changes.replace(/^:\d+ \d+ (\w+) [^\n]*/gm, "$1");
  const objects = (await runStoreGit(repository, ["cat-file", "--batch-check"], { input, signal })).toString();
  const missingIds = objects.match(/^\w+(?= missing$)/gm);
  if (!missingIds) return;
  try {
    const packPrefix = join(repository.storeDirectory, "objects", "pack", "pack");
    const options = { env: getAlternatesEnv(repository), input: `${missingIds.join("\n")}\n`, signal };
    await runStoreGit(repository, ["pack-objects", "--quiet", "--window=0", packPrefix], options);
  } catch (cause) {
    signal.throwIfAborted();
    throw new Error("cannot copy the committed version of a changed file; git gc may have pruned it", { cause });
  }
}

/** Not for a command that stores files or trees: git would update the mtime of the user's copy instead. */
function getAlternatesEnv({ commonDirectory }: Repository): NodeJS.ProcessEnv {
  // The variable is a list. The quotes protect a colon in the path.
  return { GIT_ALTERNATE_OBJECT_DIRECTORIES: `"${join(commonDirectory, "objects").replace(/["\\]/g, "\\$&")}"` };
}
