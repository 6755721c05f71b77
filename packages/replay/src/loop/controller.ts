import type { ExtensionCommandContext, ExtensionContext, SessionShutdownEvent } from "@earendil-works/pi-coding-agent";
import { isContextActive } from "../../../../shared/src/notify.ts";
import type { SessionMonitor } from "../host/session-monitor.ts";
import { assertLoopable, type ResolvedPrompt } from "../prompts/resolve.ts";
import { type LoopObserver, LoopRunner } from "./runner.ts";
import type { EndingCause, LoopActivity, LoopSettings } from "./state.ts";
import { assertModelHasPrice } from "./stop-conditions/limits.ts";

const SHUTDOWN_CAUSES: Partial<Record<SessionShutdownEvent["reason"], EndingCause>> = {
  quit: "quit",
  reload: "reload",
};

/** Holds a session's one loop, and stops it on the events that it must not outlive. */
export class LoopController {
  readonly #session: SessionMonitor;
  #runner: LoopRunner | undefined;
  /** Settles once the latest loop has written its closing entry. */
  #completion: Promise<void> | undefined;

  constructor(session: SessionMonitor) {
    this.#session = session;
    const { pi } = session;
    pi.on("session_before_switch", () => this.stop("session-changed"));
    pi.on("session_before_fork", () => this.stop("session-changed"));
    pi.on("session_before_tree", () => {
      if (this.phase !== "branching") this.stop("session-changed");
    });
    pi.on("session_shutdown", async ({ reason }) => {
      this.stop(SHUTDOWN_CAUSES[reason] ?? "session-changed");
      await Promise.allSettled([this.#completion]);
    });
    pi.on("input", ({ source }, ctx) => {
      if (source !== "extension") this.#stopOnUserActivity(ctx);
    });
    pi.on("user_bash", (_event, ctx) => this.#stopOnUserActivity(ctx));
  }

  /** Undefined if no loop is running. */
  get phase(): LoopActivity["phase"] | undefined {
    return this.#runner?.phase;
  }

  assertNotRunning(): void {
    if (this.#runner) throw new Error("A replay loop is already running. End it with /r --stop.");
  }

  /** Resolves when the loop has ended. */
  async start(
    ctx: ExtensionCommandContext,
    settings: LoopSettings,
    prompt: ResolvedPrompt,
    observer: LoopObserver,
  ): Promise<void> {
    this.assertNotRunning();
    assertLoopable(this.#session.pi, prompt);
    if (settings.maxCost) assertModelHasPrice(ctx);
    const unsubscribe = ctx.ui.onTerminalInput((key) => {
      if (isContextActive(ctx) && this.#session.isUnhandledEscape(ctx, key)) this.stop("escape");
      return undefined;
    });
    try {
      this.#runner = new LoopRunner(this.#session, ctx, settings, prompt, observer);
      this.#completion = this.#runner.run();
      await this.#completion;
    } finally {
      this.#runner = undefined;
      unsubscribe();
    }
  }

  stop(cause: EndingCause): void {
    this.#runner?.stop({ outcome: "stopped", cause });
  }

  /** Between `--fresh` rounds, the next round would take the user away from the work that they have just started. */
  #stopOnUserActivity(ctx: ExtensionContext): void {
    const runner = this.#runner;
    if (runner?.state.settings.isFresh && runner.currentRound > 0 && ctx.isIdle()) this.stop("user-activity");
  }
}
