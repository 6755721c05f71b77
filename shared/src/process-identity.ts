/** Tells whether a process is still running. A pid alone cannot, because the system reuses it. */
import { execFile } from "node:child_process";
import { readFile, readlink } from "node:fs/promises";
import { hostname } from "node:os";
import { promisify } from "node:util";
import { type Static, Type } from "typebox";
import { SECOND_MS } from "./duration.ts";

export const ProcessIdentitySchema = Type.Object({
  pid: Type.Integer({ minimum: 1 }),
  /** Where `pid` is valid. A container or another machine can share the agent directory. */
  namespace: Type.String(),
  startTimeMs: Type.Number(),
  /** Linux only: the boot id and the start time in clock ticks, which no change of the wall clock affects. */
  startToken: Type.Optional(Type.String()),
});

export type ProcessIdentity = Static<typeof ProcessIdentitySchema>;

const QUERY_TIMEOUT_MS = 5 * SECOND_MS;
/** The index of `starttime` in `/proc/<pid>/stat`, counted from the field after the command name. */
const START_TIME_FIELD_INDEX = 19;

export async function readOwnIdentity(): Promise<ProcessIdentity> {
  const { pid, platform } = process;
  const identity = { pid, namespace: platform, startTimeMs: performance.timeOrigin };
  if (platform !== "linux") return identity;
  const namespace = `${hostname()} ${await readlink("/proc/self/ns/pid")}`;
  return { ...identity, namespace, startToken: await readStartToken(pid) };
}

/** Whether any process has `identity.pid`. It starts no process and reads no file. */
export function isPidInUse({ pid }: ProcessIdentity): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Whether the process that `identity` describes is running. Rejects if the system does not say. */
export async function isProcessRunning(identity: ProcessIdentity): Promise<boolean> {
  if (!isPidInUse(identity)) return false;
  if (process.platform === "linux") return (await readStartToken(identity.pid)) === identity.startToken;
  // A process that reused the pid started after the original did.
  return (await queryStartTimeMs(identity.pid)) <= identity.startTimeMs + SECOND_MS;
}

/** A killed process whose parent has not collected it keeps its pid, and gets a token that matches no running one. */
async function readStartToken(pid: number): Promise<string> {
  const [bootId, stat] = await Promise.all([
    readFile("/proc/sys/kernel/random/boot_id", "utf8"),
    readFile(`/proc/${pid}/stat`, "utf8"),
  ]);
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return fields[0] === "Z" ? "zombie" : `${bootId.trim()} ${fields[START_TIME_FIELD_INDEX]}`;
}

/** NaN for a zombie. */
async function queryStartTimeMs(pid: number): Promise<number> {
  const options = { env: { ...process.env, LC_ALL: "C", TZ: "UTC" }, timeout: QUERY_TIMEOUT_MS, windowsHide: true };
  const runProgram = async (program: string, ...args: string[]): Promise<string> =>
    (await promisify(execFile)(program, args, options)).stdout.trim();
  if (process.platform === "win32") {
    const script = `(Get-Process -Id ${pid}).StartTime.ToUniversalTime().ToString('o')`;
    return Date.parse(await runProgram("powershell", "-NoProfile", "-Command", script));
  }
  const [state = "", ...startTime] = (await runProgram("ps", "-o", "stat=", "-o", "lstart=", "-p", `${pid}`)).split(
    /\s+/,
  );
  return state.startsWith("Z") ? Number.NaN : Date.parse(`${startTime.join(" ")} UTC`);
}
