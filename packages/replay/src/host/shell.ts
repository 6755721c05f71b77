import type { ChildProcess } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import {
  createLocalBashOperations,
  type ExtensionAPI,
  type ExtensionContext,
  SettingsManager,
} from "@earendil-works/pi-coding-agent";
import { SECOND_MS } from "../../../../shared/src/duration.ts";
import { getErrorMessage } from "../../../../shared/src/text.ts";

interface ShellOptions {
  timeoutMs: number;
  signal: AbortSignal;
  onData(chunk: Buffer): void;
}

/** How long output is read after the shell has exited. Only a process that left the group can still be writing. */
const OUTPUT_DRAIN_MS = SECOND_MS;

/**
 * Runs `command` as pi runs a `!` command, and resolves with the shell's exit code, or null after `timeoutMs`. The
 * process group ends with the shell, on a timeout and on an abort.
 */
export async function runShellCommand(
  pi: ExtensionAPI,
  ctx: ExtensionContext,
  command: string,
  { timeoutMs, signal, onData }: ShellOptions,
): Promise<number | null> {
  const settings = SettingsManager.inMemory(pi.getSettings());
  const script = [settings.getShellCommandPrefix(), command].filter(Boolean).join("\n");
  using cleanup = new DisposableStack();
  killProcessGroupOnExit(script, cleanup);
  try {
    const { exitCode } = await createLocalBashOperations({ shellPath: settings.getShellPath() }).exec(script, ctx.cwd, {
      signal: ctx.mode === "tui" ? signal : AbortSignal.any([signal, createInterruptSignal(cleanup)]),
      timeout: timeoutMs / SECOND_MS,
      onData,
    });
    return exitCode;
  } catch (error) {
    if (getErrorMessage(error).startsWith("timeout:")) return null;
    throw error;
  }
}

/** Whether another extension provides the agent's `bash` tool. pi offers no way to run a check through it. */
export function isShellToolReplaced(pi: ExtensionAPI): boolean {
  return pi.getAllTools().some(({ name, sourceInfo }) => name === "bash" && sourceInfo.source !== "builtin");
}

/**
 * pi waits for as long as a background process keeps writing, and leaves a silent one running. It does not expose the
 * shell's process, so this takes it from the channel on which Node publishes every child process.
 */
function killProcessGroupOnExit(script: string, cleanup: DisposableStack): void {
  const onSpawn = (message: unknown): void => {
    const { process: child } = message as { process: ChildProcess };
    child.once("exit", () => {
      if (!child.pid || child.spawnargs.at(-1) !== script) return;
      killProcessGroup(child.pid);
      setTimeout(() => {
        for (const stream of child.stdio) stream?.destroy();
      }, OUTPUT_DRAIN_MS).unref();
    });
  };
  subscribe("child_process", onSpawn);
  cleanup.defer(() => unsubscribe("child_process", onSpawn));
}

function killProcessGroup(groupId: number): void {
  try {
    process.kill(-groupId, "SIGKILL");
  } catch {
    // The group has no process left, or the platform has no process groups.
  }
}

/** Outside the TUI, SIGINT ends pi without any clean-up, and does not reach the shell's separate process group. */
function createInterruptSignal(cleanup: DisposableStack): AbortSignal {
  const controller = new AbortController();
  const onInterrupt = (): void => {
    controller.abort();
    process.kill(process.pid, "SIGINT");
  };
  process.once("SIGINT", onInterrupt);
  cleanup.defer(() => process.off("SIGINT", onInterrupt));
  return controller.signal;
}
