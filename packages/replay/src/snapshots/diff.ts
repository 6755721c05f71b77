import type { Snapshot } from "./create.ts";
import { readExclusions } from "./exclusions.ts";
import { decodeRecords } from "./paths.ts";
import { type Repository, runStoreGit } from "./repository.ts";
import { type Entry, runOnEntries } from "./trees.ts";
import { readFile } from "./work-tree.ts";

export interface FileChange {
  /** Relative to the repository's root, with forward slashes. */
  path: string;
  addedCount: number;
  deletedCount: number;
  isBinary: boolean;
  beforeBlob: string | null;
  afterBlob: string | null;
}

interface EntryChange {
  path: string;
  before: Entry | null;
  after: Entry | null;
  /** The `--numstat` record: added lines, deleted lines and path, separated by tabs. */
  numstat: string;
}

const DIFF_TREE = ["diff-tree", "-r", "--no-renames"];
const MISSING_MODE = "000000";

/** A move is a deletion and an addition. A file that only became ignored, or stopped being ignored, is no change. */
export async function listChanges(repository: Repository, before: Snapshot, after: Snapshot): Promise<FileChange[]> {
  return (await compareSnapshots(repository, before, after)).map((change) => {
    const [added, deleted] = change.numstat.split("\t");
    const isBinary = added === "-";
    return {
      path: change.path,
      addedCount: isBinary ? 0 : Number(added),
      deletedCount: isBinary ? 0 : Number(deleted),
      isBinary,
      beforeBlob: change.before?.blob ?? null,
      afterBlob: change.after?.blob ?? null,
    };
  });
}

/**
 * The files of `before` that `after` omits because they became ignored, and that now have other content. It stores
 * that content, so that `readBlob` can read both versions.
 */
export async function storeIgnoredEdits(
  repository: Repository,
  before: Snapshot,
  after: Snapshot,
): Promise<Pick<FileChange, "path" | "beforeBlob" | "afterBlob">[]> {
  if (before.exclusionsId === after.exclusionsId) return [];
  const isExcluded = readExclusions(repository, after.exclusionsId);
  const edits = [];
  for (const change of await diffTrees(repository, before, after)) {
    const file = change.before && !change.after && isExcluded(change.path) && readFile(repository.root, change.path);
    if (!file || !change.before || file.entry.blob === change.before.blob) continue;
    await runStoreGit(repository, ["hash-object", "-w", "--stdin"], { input: file.content });
    edits.push({ path: change.path, beforeBlob: change.before.blob, afterBlob: file.entry.blob });
  }
  return edits;
}

export function readBlob(repository: Repository, id: string): Promise<Buffer> {
  return runStoreGit(repository, ["cat-file", "blob", id]);
}

/** A unified diff of the files that `listChanges` lists, or of those among `paths`. It can hold control characters. */
export async function formatDiff(
  repository: Repository,
  before: Snapshot,
  after: Snapshot,
  paths?: string[],
): Promise<string> {
  const selectedPaths = paths && new Set(paths);
  const changes = (await compareSnapshots(repository, before, after)).filter(
    ({ path }) => selectedPaths?.has(path) ?? true,
  );
  if (changes.length === 0) return "";
  // `diff-tree` takes paths only as arguments, whose length is limited, so it gets two trees of the selected files.
  const trees = await Promise.all([writeTree(repository, changes, "before"), writeTree(repository, changes, "after")]);
  return (await runStoreGit(repository, ["-c", "core.quotePath=false", ...DIFF_TREE, "--patch", ...trees])).toString();
}

async function writeTree(repository: Repository, changes: EntryChange[], side: "before" | "after"): Promise<string> {
  const entries = changes.flatMap(({ path, [side]: entry }): [string, Entry][] => (entry ? [[path, entry]] : []));
  return (await runOnEntries(repository, entries, ["write-tree"])).toString().trim();
}

async function compareSnapshots(repository: Repository, before: Snapshot, after: Snapshot): Promise<EntryChange[]> {
  if (before.tree === after.tree) return [];
  const isExcludedBefore = readExclusions(repository, before.exclusionsId);
  const isExcludedAfter = readExclusions(repository, after.exclusionsId);
  return (await diffTrees(repository, before, after)).filter(
    (change) => (change.before || !isExcludedBefore(change.path)) && (change.after || !isExcludedAfter(change.path)),
  );
}

async function diffTrees(repository: Repository, before: Snapshot, after: Snapshot): Promise<EntryChange[]> {
  const output = await runStoreGit(repository, [...DIFF_TREE, "-z", "--raw", "--numstat", before.tree, after.tree]);
  // These are `:mode mode blob blob status` and a path for each file, followed by one `--numstat` record each.
  const records = decodeRecords(output);
  const changeCount = records.length / 3;
  return records.slice(2 * changeCount).map((numstat, index) => {
    const [header = "", path = ""] = records.slice(2 * index, 2 * index + 2);
    const [beforeMode = "", afterMode = "", beforeBlob = "", afterBlob = ""] = header.slice(1).split(" ");
    return {
      path,
      before: beforeMode === MISSING_MODE ? null : { mode: beforeMode, blob: beforeBlob },
      after: afterMode === MISSING_MODE ? null : { mode: afterMode, blob: afterBlob },
      numstat,
    };
  });
}
