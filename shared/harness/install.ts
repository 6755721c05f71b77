import { execFileSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { REPOSITORY_ROOT, type Sandbox } from "./sandbox.ts";

/** The settings by which npm reaches its registry on this machine. A sandbox has none until it is given them. */
export function getNpmEnvironment(): NodeJS.ProcessEnv {
  const network = Object.entries(process.env).filter(([name]) =>
    /^(?:npm_config_registry|(?:https?|no)_proxy)$/i.test(name),
  );
  return {
    ...Object.fromEntries(network),
    npm_config_userconfig: join(homedir(), ".npmrc"),
    npm_config_update_notifier: "false",
  };
}

/** The pnpm that is running this script or test. */
export function buildPnpmCommand(...args: string[]): string[] {
  const path = process.env.npm_execpath ?? "";
  if (!/pnpm/.test(path)) throw new Error("Run this through pnpm, as in `pnpm test`.");
  return /\.[cm]?js$/.test(path) ? [process.execPath, path, ...args] : [path, ...args];
}

export function runProgram([program = "", ...args]: string[], cwd: string, env = process.env): string {
  return execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
}

/** A git repository holding the working tree as a clone would have it: nothing installed and nothing built. */
export function createFreshClone(sandbox: Sandbox, name = "clone"): string {
  const target = join(sandbox.rootDirectory, name);
  const files = runProgram(
    ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"],
    REPOSITORY_ROOT,
  ).split("\0");
  for (const file of files)
    if (file && existsSync(join(REPOSITORY_ROOT, file))) cpSync(join(REPOSITORY_ROOT, file), join(target, file));
  runProgram(["git", "init", "--initial-branch=main"], target, sandbox.env);
  commitAll(sandbox, target);
  return target;
}

export function commitAll(sandbox: Sandbox, directory: string): void {
  runProgram(["git", "add", "--all"], directory, sandbox.env);
  runProgram(
    ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "--quiet", "-m", "Test"],
    directory,
    sandbox.env,
  );
}

/** Builds and packs one package, and returns the tarball's path. */
export function packPackage(name: string, destination: string): string {
  const tarball = join(destination, `${name}.tgz`);
  runProgram(buildPnpmCommand("pack", "--out", tarball), join(REPOSITORY_ROOT, "packages", name));
  return tarball;
}
