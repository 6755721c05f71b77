import * as fs from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { type GitOptions, runGit } from "../../../../shared/src/git.ts";
import { getErrorMessage, truncateToLine } from "../../../../shared/src/text.ts";
import { decodeRecords } from "./paths.ts";

/**
 * The user's work tree and a loop's store. The store is a bare repository with its own index, configuration and
 * objects, so the user's filters, line-ending conversion and index flags cannot affect a snapshot.
 */
export interface Repository {
  root: string;
  /** The directory that the loop runs in. A restore never removes it. */
  cwd: string;
  storeDirectory: string;
  /** The user's git directory, and the part of it that linked worktrees share. */
  gitDirectory: string;
  commonDirectory: string;
  /** The user's settings that decide which files are ignored, as `name=value`. */
  settings: string[];
  /** Directories that no snapshot covers, relative to `root`. */
  privateDirectories: string[];
}

export interface Head {
  /** `null` before the first commit. */
  head: string | null;
  /** `null` if HEAD is detached. */
  branch: string | null;
}

type CommandOptions = Pick<GitOptions, "env" | "input" | "signal">;

const GIT_TIMEOUT_MS = 60_000;
const MAX_ERROR_COLUMNS = 200;
const INHERITED_SETTINGS = String.raw`^core\.(excludesfile|ignorecase|precomposeunicode)$`;

/** `info/attributes` outranks every `.gitattributes`, so git converts no content and detects binary files itself. */
const STORE_ATTRIBUTES = "* -text -ident !eol !filter !working-tree-encoding !diff\n";

/**
 * Creates the store in `loopDirectory`. Resolves with `undefined` without git or outside a work tree.
 * Snapshots leave out `loopDirectory` and `privateDirectories` if they lie inside the work tree.
 */
export async function openRepository(
  cwd: string,
  loopDirectory: string,
  privateDirectories: string[] = [],
): Promise<Repository | undefined> {
  const options = { cwd, timeoutMs: GIT_TIMEOUT_MS };
  // One process each, because a path can contain the newline that would separate them.
  const locations = await Promise.all(
    ["--show-toplevel", "--git-dir", "--git-common-dir"].map(async (option) => {
      const output = await runGit(["rev-parse", "--path-format=absolute", option], options);
      return resolve(output.toString().slice(0, -1));
    }),
  ).catch(() => []);
  const [root, gitDirectory, commonDirectory] = locations;
  if (!root || !gitDirectory || !commonDirectory) return undefined;

  // `git config` exits 1 if no setting matches.
  const settings = await runGit(["config", "-z", "--get-regexp", INHERITED_SETTINGS], options).then(
    decodeRecords,
    () => [],
  );
  const storeDirectory = getStoreDirectory(loopDirectory);
  fs.mkdirSync(join(storeDirectory, "info"), { recursive: true, mode: 0o700 });
  fs.writeFileSync(join(storeDirectory, "info", "attributes"), STORE_ATTRIBUTES, { mode: 0o600 });
  const repository: Repository = {
    root,
    cwd: fs.realpathSync(cwd),
    storeDirectory,
    gitDirectory,
    commonDirectory,
    settings: settings.map((setting) => setting.replace("\n", "=")),
    privateDirectories: [loopDirectory, ...privateDirectories]
      .map((directory) => relative(root, fs.existsSync(directory) ? fs.realpathSync(directory) : directory))
      .map((path) => path.replaceAll(sep, "/"))
      .filter((path) => path && !isAbsolute(path) && path.split("/")[0] !== ".."),
  };
  await runStoreGit(repository, ["init", "--bare", "--template=", "--object-format=sha1", "--shared=0600"], {
    env: { GIT_WORK_TREE: undefined },
  });
  return repository;
}

export function getStoreDirectory(loopDirectory: string): string {
  return resolve(loopDirectory, "snapshots");
}

export async function readHead(repository: Repository, signal?: AbortSignal): Promise<Head> {
  const [head, branch] = await Promise.all([
    runUserGit(repository, ["rev-list", "--max-count=1", "--ignore-missing", "HEAD", "--"], { signal }),
    runUserGit(repository, ["branch", "--show-current"], { signal }),
  ]);
  return { head: head.toString().trim() || null, branch: branch.toString().trim() || null };
}

export function assertStoreExists({ storeDirectory }: Repository): void {
  if (!fs.existsSync(storeDirectory)) throw new Error("the snapshots of this loop were deleted");
}

/** Runs git on the user's repository. Only for commands that write nothing. */
export async function runUserGit({ root }: Repository, args: string[], options?: CommandOptions): Promise<Buffer> {
  try {
    return await runGit(args, { cwd: root, timeoutMs: GIT_TIMEOUT_MS, ...options });
  } catch (cause) {
    options?.signal?.throwIfAborted();
    if (!fs.existsSync(root)) throw new Error(`the work tree ${truncateToLine(root, MAX_ERROR_COLUMNS)} is missing`);
    throw new Error(truncateToLine(getErrorMessage(cause), MAX_ERROR_COLUMNS), { cause });
  }
}

/** Runs git on the store and the user's work tree, without the user's git configuration or `GIT_*` variables. */
export async function runStoreGit(repository: Repository, args: string[], options?: CommandOptions): Promise<Buffer> {
  assertStoreExists(repository);
  const userVariables = Object.keys(process.env).filter((name) => name.startsWith("GIT_"));
  const env = {
    ...Object.fromEntries(userVariables.map((name) => [name, undefined])),
    GIT_DIR: repository.storeDirectory,
    GIT_WORK_TREE: repository.root,
    GIT_CONFIG_GLOBAL: "/dev/null",
    GIT_CONFIG_NOSYSTEM: "1",
    // `git status` then refreshes the store's index, so a file that was only touched is hashed once.
    GIT_OPTIONAL_LOCKS: "1",
    ...options?.env,
  };
  // With `core.protectNTFS`, git would silently leave out names such as `git~1`.
  const settings = [...repository.settings, "core.protectNTFS=false", "core.compression=1"];
  return await runUserGit(repository, [...settings.flatMap((setting) => ["-c", setting]), ...args], {
    ...options,
    env,
  });
}
