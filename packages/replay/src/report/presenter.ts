import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { MINUTE_MS } from "../../../../shared/src/duration.ts";
import { LOOP_PROGRESS_CHANNEL, type LoopProgress, REPLAY_ENTRY_TYPE } from "../../../../shared/src/loop-entry.ts";
import { createNotifier, isContextActive, type Notifier } from "../../../../shared/src/notify.ts";
import { getErrorMessage } from "../../../../shared/src/text.ts";
import type { SessionMonitor } from "../host/session-monitor.ts";
import { isShellToolReplaced } from "../host/shell.ts";
import { sendTerminalNotification } from "../host/terminal-notification.ts";
import type { LoopObserver } from "../loop/runner.ts";
import type { LoopActivity, LoopState } from "../loop/state.ts";
import type { ResolvedPrompt } from "../prompts/resolve.ts";
import { appendReportEntry } from "./entries.ts";
import { buildLoopReport } from "./result.ts";
import { formatAnnouncement, formatStatus } from "./status.ts";
import { formatReport } from "./table.ts";
import { formatHeadline } from "./wording.ts";

const STATUS_KEY = "replay";

/** After this long the user has probably switched to something else. */
const NOTIFICATION_THRESHOLD_MS = MINUTE_MS;

/** Shows one loop in whichever mode pi runs, and publishes its progress to other extensions. */
export class LoopPresenter implements LoopObserver {
  readonly #session: SessionMonitor;
  readonly #ctx: ExtensionContext;
  readonly #notify: Notifier;
  #status: string | undefined;
  #round = 0;

  constructor(session: SessionMonitor, ctx: ExtensionContext) {
    this.#session = session;
    this.#ctx = ctx;
    this.#notify = createNotifier("replay", ctx);
  }

  onStart({ settings }: LoopState, prompt: ResolvedPrompt): void {
    this.#publishProgress({ isActive: true, round: this.#round, roundLimit: settings.roundLimit });
    this.#notify.info(formatAnnouncement(settings, prompt.text));
    if (settings.check && isShellToolReplaced(this.#session.pi)) {
      this.#notify.warn(
        `The check runs on this machine, in ${this.#ctx.cwd}, not through the extension that replaces pi's bash tool.`,
      );
    }
  }

  /** The TUI clears the screen for a new branch. */
  onNewBranch(state: LoopState, prompt: ResolvedPrompt): void {
    if (this.#ctx.mode === "tui") this.onStart(state, prompt);
  }

  onActivity(state: LoopState, round: number, activity: LoopActivity): void {
    if (!isContextActive(this.#ctx)) return;
    if (round !== this.#round) this.#publishProgress({ isActive: true, round, roundLimit: state.settings.roundLimit });
    this.#round = round;
    const status = formatStatus(state, round, activity, this.#ctx.mode === "tui");
    if (status !== this.#status) this.#ctx.ui.setStatus(STATUS_KEY, status);
    this.#status = status;
  }

  onProblem(kind: "prompt-unusable" | "journal-unwritable", error: unknown): void {
    const consequence =
      kind === "prompt-unusable"
        ? "The loop keeps its earlier prompt"
        : "The loop's record is incomplete, so /r --report may be too";
    this.#notify.warn(`${consequence}: ${getErrorMessage(error)}`);
  }

  onEnd(state: LoopState): void {
    const ctx = this.#ctx;
    const report = buildLoopReport(state);
    const headline = formatHeadline(report);
    // After a reload the transcript is still on the screen. Another session shows nothing of this one.
    const { shutdownReason } = this.#session;
    if (shutdownReason && shutdownReason !== "reload") this.#session.notifyNextSession(headline);
    if (!isContextActive(ctx)) return;

    ctx.ui.setStatus(STATUS_KEY, undefined);
    const isSaved = appendReportEntry(this.#session.pi, ctx, REPLAY_ENTRY_TYPE, report);
    if (ctx.mode === "rpc") this.#notify.info(headline);
    else if (ctx.mode !== "tui" || !isSaved) this.#notify.info(formatReport(report, false));
    if (!ctx.hasUI && report.outcome !== "passed" && report.outcome !== "done") process.exitCode = 1;
    if (ctx.mode === "tui" && report.durationMs > NOTIFICATION_THRESHOLD_MS) sendTerminalNotification(headline);
    this.#publishProgress({ isActive: false });
  }

  #publishProgress(progress: LoopProgress): void {
    this.#session.pi.events.emit(LOOP_PROGRESS_CHANNEL, progress);
  }
}
