import { setImmediate, setTimeout } from "node:timers/promises";
import type { ExtensionAPI, ExtensionContext, SessionShutdownEvent } from "@earendil-works/pi-coding-agent";
import { getKeybindings, isKeyRelease } from "@earendil-works/pi-tui";
import { createNotifier } from "../../../../shared/src/notify.ts";
import { watchUserShell } from "../../../../shared/src/user-shell.ts";
import { getFocusedEditor } from "./focus.ts";
import { getProcessState } from "./process-state.ts";

/** The time allowed for other extensions to handle `session_shutdown` before it reaches replay. */
const SHUTDOWN_DELAY_MS = 500;

const pendingNotices = getProcessState<string[]>("pending notices", () => []);

/** Tracks the states of one session that pi's API does not report: closing, compacting, and in use by the user. */
export class SessionMonitor {
  readonly pi: ExtensionAPI;
  readonly #shutdown = new AbortController();
  readonly #isUserShellRunning: (ctx: ExtensionContext) => boolean;
  #isExtensionDialogOpen = false;
  #isCompacting = false;
  #lastAbortTimeMs = Number.NEGATIVE_INFINITY;

  constructor(pi: ExtensionAPI) {
    this.pi = pi;
    this.#isUserShellRunning = watchUserShell(pi);
    pi.on("ui_prompt_start", () => {
      this.#isExtensionDialogOpen = true;
    });
    pi.on("ui_prompt_end", () => {
      this.#isExtensionDialogOpen = false;
    });
    const recordAbort = ({ aborted }: { aborted: boolean }): void => {
      if (aborted) this.#lastAbortTimeMs = performance.now();
    };
    pi.on("agent_settled", recordAbort);
    pi.on("session_before_compact", ({ reason }) => {
      this.#isCompacting = reason === "manual";
    });
    pi.on("session_compact", () => {
      this.#isCompacting = false;
    });
    pi.on("session_compact_failed", (event) => {
      this.#isCompacting = false;
      recordAbort(event);
    });
    pi.on("session_start", (_event, ctx) => {
      for (const message of pendingNotices.splice(0)) createNotifier("replay", ctx).warn(message);
    });
    pi.on("session_shutdown", ({ reason }) => this.#shutdown.abort(reason));
  }

  /** Aborts when pi starts to close the session, while `pi` and its contexts still work. */
  get shutdownSignal(): AbortSignal {
    return this.#shutdown.signal;
  }

  get shutdownReason(): SessionShutdownEvent["reason"] | undefined {
    return this.#shutdown.signal.reason;
  }

  /** A closing session's notifications are never seen, so the next session shows `message`. */
  notifyNextSession(message: string): void {
    pendingNotices.push(message);
  }

  /** pi rejects a prompt during compaction, and never starts one that is queued behind a run being aborted. */
  acceptsPrompts(ctx: ExtensionContext): boolean {
    return ctx.isIdle() || (ctx.signal?.aborted === false && !this.#isCompacting);
  }

  /** pi aborts the run before it emits `session_shutdown`, so this waits until `SHUTDOWN_DELAY_MS` after an abort. */
  async waitAfterAbort(signal: AbortSignal): Promise<void> {
    await setImmediate();
    const remainingMs = this.#lastAbortTimeMs + SHUTDOWN_DELAY_MS - performance.now();
    if (remainingMs > 0) await setTimeout(remainingMs, undefined, { signal });
    signal.throwIfAborted();
  }

  /** Whether a `!` command is running or a dialog is open. */
  isUserActive(ctx: ExtensionContext): boolean {
    return (
      this.#isExtensionDialogOpen || this.#isUserShellRunning(ctx) || (ctx.mode === "tui" && !getFocusedEditor(ctx))
    );
  }

  /** Whether `key` is an Esc for which pi has no run, command, dialog or completion list to end. */
  isUnhandledEscape(ctx: ExtensionContext, key: string): boolean {
    if (!getKeybindings().matches(key, "app.interrupt") || isKeyRelease(key)) return false;
    return ctx.isIdle() && !this.isUserActive(ctx) && !getFocusedEditor(ctx)?.isShowingAutocomplete?.();
  }
}
