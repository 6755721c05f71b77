/** Lists session files by their metadata. `SessionManager.list` would read every file in full. */
import { readdirSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { SECOND_MS } from "../../../../shared/src/duration.ts";
import { runGit } from "../../../../shared/src/git.ts";
import { getAgentPath } from "../../../../shared/src/paths.ts";
import { readEntries } from "../../../../shared/src/session.ts";
import { locateProject } from "./project.ts";

export type Scope = "repository" | "projects";

export interface SessionQuery {
  scope: Scope;
  cwd: string;
  /** This pi's session directory. Empty under `--no-session`. */
  sessionDirectory: string;
  /** How many of the newest sessions to list. Open sessions are listed beyond it. */
  limit: number;
}

export interface SessionFile {
  path: string;
  modifiedMs: number;
  sizeBytes: number;
}

const HEADER_BYTES = 8 * 1024;
const GIT_TIMEOUT_MS = 2 * SECOND_MS;

/** Returns the open sessions, which may be saved anywhere, and then the others, newest first. */
export async function listSessionFiles(
  query: SessionQuery,
  openPaths: string[],
): Promise<{ files: SessionFile[]; hasMore: boolean }> {
  const workTrees = query.scope === "repository" ? await listWorkTrees(query.cwd) : undefined;
  const savedPaths = listSessionDirectories(query, workTrees).flatMap((directory) =>
    listDirectory(directory)
      .filter((name) => name.endsWith(".jsonl"))
      .map((name) => `${directory}${sep}${name}`),
  );
  const isInScope = workTrees ? createRepositoryFilter(query, workTrees) : () => true;
  const openFiles = [...new Set(openPaths)].flatMap(statSessionFile).filter(isInScope);
  const savedFiles = savedPaths
    .filter((path) => !openPaths.includes(path))
    .flatMap(statSessionFile)
    .sort((a, b) => b.modifiedMs - a.modifiedMs)
    .values()
    .filter(isInScope)
    .take(query.limit + 1)
    .toArray();
  return { files: [...openFiles, ...savedFiles.slice(0, query.limit)], hasMore: savedFiles.length > query.limit };
}

/** The roots of the repository's worktrees, or outside git `cwd` alone. */
async function listWorkTrees(cwd: string): Promise<string[]> {
  const { repository } = locateProject(cwd);
  if (!repository) return [cwd];
  const output = await runGit(["worktree", "list", "--porcelain", "-z"], { cwd, timeoutMs: GIT_TIMEOUT_MS }).catch(
    () => "",
  );
  const paths = `${output}`.split("\0").flatMap((field) => /^worktree (.+)/s.exec(field)?.[1] ?? []);
  return [repository.workTree, ...paths.map((path) => resolve(path))];
}

/** By default pi keeps one directory per working directory, named after its path. A custom one holds every project. */
function listSessionDirectories({ sessionDirectory }: SessionQuery, workTrees: string[] | undefined): string[] {
  const root = getAgentPath("sessions");
  const ownDirectories = sessionDirectory ? [resolve(sessionDirectory)] : [];
  if (workTrees && ownDirectories.some((directory) => dirname(directory) !== root)) return ownDirectories;
  const prefixes = workTrees?.map((path) => `--${path.replace(/^[/\\]/, "").replace(/[/\\:]/g, "-")}`) ?? [""];
  const names = listDirectory(root).filter((name) => prefixes.some((prefix) => name.startsWith(prefix)));
  return [...new Set([...ownDirectories, ...names.map((name) => join(root, name))])];
}

/** A directory's name is ambiguous (`shop/old` and `shop-old` share one), so each file's header decides. */
function createRepositoryFilter(
  { cwd, sessionDirectory }: SessionQuery,
  workTrees: string[],
): (file: SessionFile) => boolean {
  const commonDirectory = locateProject(cwd).repository?.commonDirectory;
  const isInRepository = (directory: string): boolean => {
    if (!commonDirectory) return relative(cwd, directory) === "";
    if (!workTrees.some((workTree) => containsPath(workTree, directory))) return false;
    const { isDeleted, repository } = locateProject(directory);
    return isDeleted || repository?.commonDirectory === commonDirectory;
  };
  const resultsByDirectory = new Map<string, boolean>();
  return ({ path }) => {
    const directory = readSessionCwd(path);
    // A damaged file is listed where it is known to belong.
    if (directory === undefined) return dirname(path) === resolve(sessionDirectory);
    return resultsByDirectory.getOrInsertComputed(directory, isInRepository);
  };
}

function containsPath(parent: string, path: string): boolean {
  const relativePath = relative(parent, path);
  return relativePath.split(sep, 1)[0] !== ".." && !isAbsolute(relativePath);
}

function readSessionCwd(path: string): string | undefined {
  try {
    const [header] = readEntries(path, 0, HEADER_BYTES);
    return header?.type === "session" && typeof header.cwd === "string" ? header.cwd : undefined;
  } catch {
    return undefined;
  }
}

function listDirectory(path: string): string[] {
  try {
    return readdirSync(path);
  } catch {
    return [];
  }
}

function statSessionFile(path: string): SessionFile[] {
  try {
    const stats = statSync(path);
    return stats.isFile() ? [{ path, modifiedMs: stats.mtimeMs, sizeBytes: stats.size }] : [];
  } catch {
    return [];
  }
}
