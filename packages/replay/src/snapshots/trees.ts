import * as fs from "node:fs";
import { join } from "node:path";
import { decodeRecords, encodeRecords } from "./paths.ts";
import { type Repository, runStoreGit } from "./repository.ts";

export const FILE_MODE = "100644";
export const EXECUTABLE_MODE = "100755";
export const SYMLINK_MODE = "120000";

/** A file or a symlink, as a git tree describes it. */
export interface Entry {
  mode: string;
  blob: string;
}

/** `null` stands for no file. */
export function isSameEntry(first: Entry | null, second: Entry | null): boolean {
  return first?.mode === second?.mode && first?.blob === second?.blob;
}

export async function readTree(repository: Repository, tree: string): Promise<Map<string, Entry>> {
  const records = decodeRecords(await runStoreGit(repository, ["ls-tree", "-r", "-z", tree]));
  return new Map(
    records.map((record) => {
      const tabIndex = record.indexOf("\t");
      const [mode = "", , blob = ""] = record.slice(0, tabIndex).split(" ");
      return [record.slice(tabIndex + 1), { mode, blob }];
    }),
  );
}

/** Runs a git command on a temporary index that holds only `entries`. */
export async function runOnEntries(
  repository: Repository,
  entries: [string, Entry][],
  args: string[],
): Promise<Buffer> {
  using directory = fs.mkdtempDisposableSync(join(repository.storeDirectory, "tmp-"));
  const env = { GIT_INDEX_FILE: join(directory.path, "index") };
  const input = encodeRecords(entries.map(([path, { mode, blob }]) => `${mode} ${blob}\t${path}`));
  await runStoreGit(repository, ["update-index", "-z", "--index-info"], { env, input });
  return await runStoreGit(repository, args, { env });
}
