/** Reads a repository's state without writing to it and without running any program that its config names. */
import { existsSync } from "node:fs";
import { dirname, join, posix, resolve } from "node:path";
import { runGit } from "../../../../shared/src/git.ts";

/** Each operation, by the file or directory that marks it in the git directory. */
const OPERATION_MARKERS = {
  "rebase-merge": "rebase",
  "rebase-apply": "rebase",
  MERGE_HEAD: "merge",
  CHERRY_PICK_HEAD: "cherry-pick",
  REVERT_HEAD: "revert",
} as const;

/** Paths are absolute. */
export interface GitState {
  rootDirectory: string;
  /** Undefined when HEAD is detached. */
  branch: string | undefined;
  /** Undefined before the first commit. */
  head: string | undefined;
  operation: (typeof OPERATION_MARKERS)[keyof typeof OPERATION_MARKERS] | undefined;
  uncommittedPaths: string[];
  /** The commits that no remote-tracking branch has. Zero if there is no remote. */
  unpushedCount: number;
  /** The files that differ between HEAD at `sinceMs` and HEAD now. Undefined if the reflog does not reach that time. */
  committedPaths: string[] | undefined;
}

type Git = (...args: string[]) => Promise<string>;

/** The limit for all git commands together. */
const TIMEOUT_MS = 2000;

/** The number of fields before the path in each kind of `git status --porcelain=v2` record. */
const STATUS_FIELD_COUNTS: Record<string, number> = { "1": 8, u: 10, "?": 1 };

/** Undefined if git is missing or too slow, or if `cwd` is not in a work tree. */
export async function readGitState(
  cwd: string,
  sinceMs: number,
  abortSignal?: AbortSignal,
): Promise<GitState | undefined> {
  // Starting a process blocks pi's event loop for about 10 ms.
  if (!process.env.GIT_DIR && !hasGitAncestor(cwd)) return undefined;
  const signal = AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(abortSignal ? [abortSignal] : [])]);
  // A partial clone would otherwise download the objects that it lacks.
  const options = { cwd, signal, timeoutMs: TIMEOUT_MS, env: { GIT_NO_LAZY_FETCH: "1" } };
  try {
    return await queryGit(async (...args) => String(await runGit(args, options)), cwd, sinceMs);
  } catch {
    return undefined;
  }
}

function hasGitAncestor(directory: string): boolean {
  return (
    existsSync(join(directory, ".git")) || (dirname(directory) !== directory && hasGitAncestor(dirname(directory)))
  );
}

async function queryGit(git: Git, cwd: string, sinceMs: number): Promise<GitState> {
  const [location, config] = await Promise.all([
    git("rev-parse", "--absolute-git-dir", "--show-prefix"),
    git("config", "--list", "--name-only", "-z"),
  ]);
  const [gitDirectory = "", prefix = ""] = location.split("\n");
  const configKeys = config.split("\0");
  const resolvePath = (path: string): string => resolve(cwd, posix.relative(`/${prefix}`, `/${path}`));
  const hasRemote = configKeys.some((key) => /^remote\..+\.url$/.test(key));
  // The last two commands fail before the first commit.
  const [{ headers, paths }, unpushedCount, committedPaths] = await Promise.all([
    readStatus(git, configKeys),
    hasRemote ? git("rev-list", "--count", "HEAD", "--not", "--remotes", "--").then(Number, () => 0) : 0,
    listCommittedPaths(git, sinceMs).catch(() => undefined),
  ]);
  return {
    rootDirectory: resolvePath(""),
    branch: headers.get("branch.head"),
    head: headers.get("branch.oid"),
    operation: Object.entries(OPERATION_MARKERS).find(([marker]) => existsSync(join(gitDirectory, marker)))?.[1],
    uncommittedPaths: paths.map(resolvePath),
    unpushedCount,
    committedPaths: committedPaths?.map(resolvePath),
  };
}

async function readStatus(git: Git, configKeys: string[]): Promise<{ headers: Map<string, string>; paths: string[] }> {
  const output = await git(
    ...disableFilters(configKeys),
    ...["status", "--porcelain=v2", "-z", "--branch", "--no-ahead-behind", "--no-renames"],
    // A repository in a home directory turns this off, and listing every file there would take too long.
    ...(configKeys.includes("status.showuntrackedfiles") ? [] : ["--untracked-files=all"]),
    // Looking inside a submodule would run the filters in its own config.
    "--ignore-submodules=dirty",
  );
  const headers = new Map<string, string>();
  const paths: string[] = [];
  for (const record of output.split("\0")) {
    const fields = record.split(" ");
    const [kind = "", name = "", value = ""] = fields;
    if (kind === "#" && value !== "(detached)" && value !== "(initial)") headers.set(name, value);
    if (kind in STATUS_FIELD_COUNTS) paths.push(fields.slice(STATUS_FIELD_COUNTS[kind]).join(" "));
  }
  return { headers, paths };
}

/** `git status` runs the clean filter of a file whose timestamp changed, and filters such as LFS write to `.git`. */
function disableFilters(configKeys: string[]): string[] {
  const filterKeys = configKeys.filter((key) => /^filter\..*\.(?:clean|process|required)$/s.test(key));
  const invalidKey = filterKeys.find((key) => key.includes("="));
  if (invalidKey) throw new Error(`git -c cannot override the key ${invalidKey}`);
  return filterKeys.flatMap((key) => ["-c", `${key}=`]);
}

async function listCommittedPaths(git: Git, sinceMs: number): Promise<string[] | undefined> {
  // The reflog counts whole seconds, so an entry in the same second as `sinceMs` counts as later.
  const seconds = Math.floor(sinceMs / 1000) - 1;
  const base = (await git("rev-list", "--walk-reflogs", "--max-count=1", `--min-age=${seconds}`, "HEAD", "--")).trim();
  if (!base) return undefined;
  return (await git("diff-tree", "-r", "-z", "--name-only", base, "HEAD", "--")).split("\0").filter(Boolean);
}
