import { execFile } from "node:child_process";

export interface GitOptions {
  cwd: string;
  timeoutMs: number;
  env?: NodeJS.ProcessEnv;
  input?: string | Buffer;
  signal?: AbortSignal;
}

const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;

/** With these, git starts no hook or file-system monitor. */
const PASSIVE_ARGUMENTS = ["-c", "core.fsmonitor=false", "-c", "core.hooksPath=/dev/null"];

/**
 * Runs git and resolves with its stdout. Rejects if git is missing, exits non-zero or exceeds `timeoutMs`.
 * git takes no optional lock, so it does not refresh the user's index, unless `env` sets `GIT_OPTIONAL_LOCKS`.
 */
export function runGit(args: string[], { cwd, timeoutMs, env, input, signal }: GitOptions): Promise<Buffer> {
  const { promise, resolve, reject } = Promise.withResolvers<Buffer>();
  const { stdin } = execFile(
    "git",
    [...PASSIVE_ARGUMENTS, ...args],
    {
      cwd,
      env: { ...process.env, LC_ALL: "C", GIT_OPTIONAL_LOCKS: "0", ...env },
      encoding: "buffer",
      maxBuffer: MAX_OUTPUT_BYTES,
      timeout: timeoutMs,
      signal,
      windowsHide: true,
    },
    (error, stdout, stderr) => {
      if (!error) return resolve(stdout);
      const reason = error.killed ? `git took over ${timeoutMs} ms` : stderr.toString().trim() || error.message;
      reject(new Error(reason, { cause: error }));
    },
  );
  // git can exit before it has read its input. The exit status reports that.
  stdin?.on("error", () => {}).end(input);
  return promise;
}
