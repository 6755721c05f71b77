import * as fs from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { readJsonFile, writeJsonFile } from "../../../../shared/src/json-file.ts";
import { borrowBlobs, copyReplacedBlobs, shouldBorrow } from "./borrow.ts";
import { encodeRecords } from "./paths.ts";
import { recordPrivateFiles } from "./permissions.ts";
import { assertStoreExists, type Head, type Repository, readHead, runStoreGit } from "./repository.ts";
import { countTotalBytes, planIndexUpdate, readStatus } from "./status.ts";

export { openRepository, type Repository } from "./repository.ts";

export interface Snapshot extends Head {
  /** A tree in the store, with each file's bytes as they were in the work tree. */
  tree: string;
  /** Identifies the ignored paths and nested repositories that existed. */
  exclusionsId: string;
  /** Submodules and other repositories inside the work tree. The snapshot does not cover their files. */
  nestedRepositories: string[];
}

/** What one snapshot leaves for the next. */
interface StoreState {
  tree: string;
  totalBytes: number;
  ignoreKey: string;
  hasBorrowedBlobs: boolean;
}

const SNAPSHOT_TIMEOUT_MS = 60_000;
/** From this many files, one pack is faster and smaller than loose objects. */
const MIN_PACKED_FILE_COUNT = 100;

/** Records the whole work tree, apart from ignored files and nested repositories. Calls on a store must not overlap. */
export async function createSnapshot(repository: Repository, signal?: AbortSignal): Promise<Snapshot> {
  const timeout = AbortSignal.timeout(SNAPSHOT_TIMEOUT_MS);
  try {
    return await storeWorkTree(repository, AbortSignal.any(signal ? [signal, timeout] : [timeout]));
  } catch (cause) {
    if (!timeout.aborted) throw cause;
    throw new Error(`the snapshot exceeded its timeout of ${SNAPSHOT_TIMEOUT_MS / 1000} s`, { cause });
  }
}

async function storeWorkTree(repository: Repository, signal: AbortSignal): Promise<Snapshot> {
  assertStoreExists(repository);
  const { head, branch } = await readHead(repository, signal);
  const previous = recoverState(repository);
  const status = await readStatus(repository, signal);
  const update = await planIndexUpdate(repository, status, previous.ignoreKey, signal);
  const totalBytes = countTotalBytes(update, previous.totalBytes ?? 0);
  recordPrivateFiles(repository, update.privateFiles);

  let addedPaths = [...update.fileSizes.keys()];
  let removedPaths = update.removedPaths;
  let hasBorrowedBlobs = previous.hasBorrowedBlobs ?? false;
  if (!previous.tree && shouldBorrow(head, addedPaths.length)) {
    // git does not store a file whose index entry is up to date, so these are removed and added again.
    addedPaths = removedPaths = await borrowBlobs(repository, head, addedPaths, signal);
    hasBorrowedBlobs = true;
  }
  await updateIndex(repository, ["--force-remove"], removedPaths, signal);
  await updateIndex(repository, ["--add", "--remove", "--replace"], addedPaths, signal);
  const tree = (await runStoreGit(repository, ["write-tree", "--missing-ok"], { signal })).toString().trim();
  if (!previous.tree) await commitBaseline(repository, tree, signal);
  else if (hasBorrowedBlobs) await copyReplacedBlobs(repository, previous.tree, tree, signal);

  const { exclusionsId, nestedRepositories, ignoreKey } = update.invalidatesStatus
    ? await readStatus(repository, signal)
    : status;
  const state: StoreState = { tree, totalBytes, ignoreKey, hasBorrowedBlobs };
  if (!isDeepStrictEqual(state, previous)) writeJsonFile(getStatePath(repository), state);
  return { tree, head, branch, exclusionsId, nestedRepositories };
}

/** Reads the last complete snapshot's state, and removes what an interrupted snapshot left. */
function recoverState(repository: Repository): Partial<StoreState> {
  fs.rmSync(join(repository.storeDirectory, "index.lock"), { force: true });
  const file = readJsonFile(getStatePath(repository));
  if (file.state === "read") return file.value;
  // Its entries can refer to blobs that are neither stored nor borrowed.
  fs.rmSync(join(repository.storeDirectory, "index"), { force: true });
  return {};
}

function getStatePath({ storeDirectory }: Repository): string {
  return join(storeDirectory, "state.json");
}

async function updateIndex(repository: Repository, options: string[], paths: string[], signal: AbortSignal) {
  if (paths.length === 0) return;
  // git streams every file above this threshold into one pack.
  const settings = paths.length >= MIN_PACKED_FILE_COUNT ? ["-c", "core.bigFileThreshold=0"] : [];
  const args = [...settings, "update-index", ...options, "-z", "--stdin"];
  await runStoreGit(repository, args, { input: encodeRecords(paths), signal });
}

/** Without a commit in the store, each `git status` would list every file as added. */
async function commitBaseline(repository: Repository, tree: string, signal: AbortSignal): Promise<void> {
  const identity = ["-c", "user.name=replay", "-c", "user.email=replay@localhost"];
  const commit = await runStoreGit(repository, [...identity, "commit-tree", "-m", "Baseline", tree], { signal });
  await runStoreGit(repository, ["update-ref", "HEAD", commit.toString().trim()], { signal });
}
