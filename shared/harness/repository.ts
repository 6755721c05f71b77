import { commitAll, runProgram } from "./install.ts";
import type { Sandbox } from "./sandbox.ts";

/** Makes the sandbox's project a git repository with `files` in its first commit. */
export function createRepository(sandbox: Sandbox, files: Record<string, string | object>): void {
  for (const [path, content] of Object.entries(files)) sandbox.writeFile(path, content);
  runProgram(["git", "init", "--initial-branch=main"], sandbox.projectDirectory, sandbox.env);
  commitAll(sandbox, sandbox.projectDirectory);
}
