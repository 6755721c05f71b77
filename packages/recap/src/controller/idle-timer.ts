import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { isObject } from "../../../../shared/src/json-file.ts";
import { LOOP_PROGRESS_CHANNEL } from "../../../../shared/src/loop-entry.ts";
import { isContextActive } from "../../../../shared/src/notify.ts";
import { iterateBranchBackward } from "../../../../shared/src/session.ts";
import { watchUserShell } from "../../../../shared/src/user-shell.ts";
import { isContentEntry } from "../transcript/entries.ts";

/** Timers pause while a laptop sleeps, and the settings can be edited at any time, so the clock is polled. */
const POLL_INTERVAL_MS = 750;

/** Lets a prompt from the command line start first, so that no request is made only to be aborted. */
const STARTUP_DELAY_MS = 300;

export interface IdleListener {
  /** Infinite while automatic cards are off. */
  getThresholdMs(ctx: ExtensionContext): number;
  onIdle(ctx: ExtensionContext): void;
  /** Called once, shortly after a session has opened. */
  onOpen(ctx: ExtensionContext): void;
  /** Called when a run, a `!` command or a round of a replay loop starts. */
  onWork(ctx: ExtensionContext): void;
}

/** Calls `listener.onIdle` once in each idle period of a TUI session. */
export function watchIdle(pi: ExtensionAPI, listener: IdleListener): void {
  const isShellRunning = watchUserShell(pi);
  let session: ExtensionContext | undefined;
  let timer: NodeJS.Timeout | undefined;
  let lastActivity = { wallMs: 0, monotonicMs: 0 };
  /** When a session that has just been opened was last worked in. Only the first poll uses it. */
  let savedActivityMs: number | undefined;
  let isFirstPoll = true;
  let isLoopActive = false;

  function schedulePoll(delayMs: number): void {
    if (session) timer ??= setTimeout(pollIdleTime, delayMs, session).unref();
  }

  function recordActivity(): void {
    lastActivity = { wallMs: Date.now(), monotonicMs: performance.now() };
    schedulePoll(POLL_INTERVAL_MS);
  }

  function recordWork(): void {
    savedActivityMs = undefined;
    recordActivity();
  }

  /** The monotonic clock stops during sleep, and the wall clock can be set back, so the larger reading is right. */
  function getIdleMs(): number {
    return Math.max(
      Date.now() - (savedActivityMs ?? lastActivity.wallMs),
      performance.now() - lastActivity.monotonicMs,
    );
  }

  function pollIdleTime(ctx: ExtensionContext): void {
    timer = undefined;
    if (!isContextActive(ctx)) return;
    if (isFirstPoll) listener.onOpen(ctx);
    isFirstPoll = false;
    if (!ctx.isIdle() || isLoopActive || isShellRunning(ctx)) recordWork();
    const idleMs = getIdleMs();
    savedActivityMs = undefined;
    // The settings file is not read while the user is typing.
    const remainingMs = (idleMs < POLL_INTERVAL_MS ? POLL_INTERVAL_MS : listener.getThresholdMs(ctx)) - idleMs;
    if (remainingMs > 0) schedulePoll(Math.min(POLL_INTERVAL_MS, remainingMs));
    else listener.onIdle(ctx);
  }

  pi.on("session_start", ({ reason }, ctx) => {
    if (ctx.mode !== "tui") return;
    session = ctx;
    const isReopened = reason === "startup" || reason === "resume";
    const lastContent = isReopened ? iterateBranchBackward(ctx).find(isContentEntry) : undefined;
    savedActivityMs = lastContent && (Date.parse(lastContent.timestamp) || undefined);
    schedulePoll(STARTUP_DELAY_MS);
    recordActivity();
    // `ctx.ui.onTerminalInput` does not receive the fullscreen TUI's scroll events.
    process.stdin.on("data", recordActivity);
  });
  pi.events.on(LOOP_PROGRESS_CHANNEL, (progress) => {
    isLoopActive = isObject(progress) && progress.isActive === true;
    recordWork();
    if (session && isLoopActive) listener.onWork(session);
  });
  pi.on("before_agent_start", (_event, ctx) => listener.onWork(ctx));
  pi.on("user_bash", (_event, ctx) => listener.onWork(ctx));
  pi.on("agent_settled", recordWork);
  pi.on("session_tree", recordActivity);
  pi.on("session_shutdown", () => {
    session = undefined;
    clearTimeout(timer);
    process.stdin.off("data", recordActivity);
  });
}
