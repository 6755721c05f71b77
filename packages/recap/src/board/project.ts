/** Finds a directory's repository and branch from the files in `.git`. One git process per row would be too slow. */
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

export interface Project {
  /** The repository's name, which its worktrees share, or outside git the directory's. */
  name: string;
  /** The branch that is checked out now. Undefined outside git and on a detached HEAD. */
  branch?: string;
  repository?: { workTree: string; commonDirectory: string };
  isDeleted?: boolean;
}

export function locateProject(cwd: string): Project {
  const name = basename(cwd) || cwd;
  if (!existsSync(cwd)) return { name, isDeleted: true };
  for (let directory = cwd; ; directory = dirname(directory)) {
    const project = readRepository(directory);
    if (project || directory === dirname(directory)) return project ?? { name };
  }
}

function readRepository(workTree: string): Project | undefined {
  const dotGit = join(workTree, ".git");
  if (!existsSync(dotGit)) return undefined;
  try {
    // In a linked worktree or a submodule, `.git` is a file that names the git directory.
    const gitDirectory = statSync(dotGit).isFile()
      ? resolve(workTree, readLine(dotGit).replace(/^gitdir: /, ""))
      : dotGit;
    const commonFile = join(gitDirectory, "commondir");
    const commonDirectory = realpathSync(resolve(gitDirectory, existsSync(commonFile) ? readLine(commonFile) : "."));
    // With the reftable format, HEAD holds the placeholder `.invalid`.
    const branch = /^ref: refs\/heads\/(?!\.invalid$)(.+)/.exec(readLine(join(gitDirectory, "HEAD")))?.[1];
    const isHidden = basename(commonDirectory).startsWith(".");
    const name = basename(isHidden ? dirname(commonDirectory) : commonDirectory, ".git");
    return { name, branch, repository: { workTree, commonDirectory } };
  } catch {
    return undefined;
  }
}

function readLine(path: string): string {
  return readFileSync(path, "utf8").trim();
}
