import { setImmediate, setTimeout } from "node:timers/promises";
import { type ExtensionCommandContext, SettingsManager } from "@earendil-works/pi-coding-agent";
import { isSubscriptionModel } from "../../../../shared/src/cost.ts";
import { SECOND_MS } from "../../../../shared/src/duration.ts";
import { maskSecrets } from "../../../../shared/src/redact/mask.ts";
import { getErrorMessage } from "../../../../shared/src/text.ts";
import { waitUntilSettled } from "../delivery/deliver.ts";
import { isAgentBusy } from "../host/busy-probe.ts";
import { labelBranch, startEmptyBranch } from "../host/empty-branch.ts";
import type { SessionMonitor } from "../host/session-monitor.ts";
import { type ResolvedPrompt, reloadPrompt } from "../prompts/resolve.ts";
import type { Snapshot } from "../snapshots/create.ts";
import { hasSyntaxError, runCheck } from "./check.ts";
import { startStopwatch, waitForDuration } from "./clock.ts";
import { CostMeter } from "./cost-meter.ts";
import { buildFeedback, type Feedback } from "./feedback.ts";
import { createLoopPath, LoopJournal } from "./journal.ts";
import { planRetry, RETRY_WINDOW_MS } from "./rate-limit.ts";
import {
  type CheckSettings,
  createRoundRecord,
  type LoopActivity,
  type LoopEnding,
  type LoopSettings,
  type LoopState,
  type RoundRecord,
} from "./state.ts";
import { findEnding, findTurnEnding } from "./stop-conditions/ending.ts";
import { hasReachedCostLimit, watchLimits } from "./stop-conditions/limits.ts";
import { judgeEnding } from "./stop-conditions/verdict.ts";
import { extractReplyEnd, runTurn, type TurnResult } from "./turn.ts";
import { WorkTreeRecorder } from "./work-tree.ts";

/** Presents a loop. The runner itself produces no text for the user. */
export interface LoopObserver {
  onStart(state: LoopState, prompt: ResolvedPrompt): void;
  onNewBranch(state: LoopState, prompt: ResolvedPrompt): void;
  onActivity(state: LoopState, round: number, activity: LoopActivity): void;
  onProblem(kind: "prompt-unusable" | "journal-unwritable", error: unknown): void;
  onEnd(state: LoopState): void;
}

const USER_POLL_INTERVAL_MS = 100;

/** Sends a prompt round after round, until a stop condition holds or `stop` is called. */
export class LoopRunner {
  readonly state: LoopState;
  readonly #session: SessionMonitor;
  readonly #ctx: ExtensionCommandContext;
  readonly #observer: LoopObserver;
  readonly #meter: CostMeter;
  readonly #journal: LoopJournal;
  readonly #recorder = new WorkTreeRecorder();
  readonly #getElapsedMs = startStopwatch();
  /** The abort reason is the `LoopEnding`. */
  readonly #stopController = new AbortController();
  readonly #turnController = new AbortController();
  #prompt: ResolvedPrompt;
  #activity: LoopActivity = { phase: "preparing" };
  #currentRound = 0;

  constructor(
    session: SessionMonitor,
    ctx: ExtensionCommandContext,
    settings: LoopSettings,
    prompt: ResolvedPrompt,
    observer: LoopObserver,
  ) {
    this.#session = session;
    this.#ctx = ctx;
    this.#prompt = prompt;
    this.#observer = observer;
    this.#meter = new CostMeter(ctx);
    this.#journal = new LoopJournal(createLoopPath(ctx.cwd));
    const isSubscription = ctx.model !== undefined && isSubscriptionModel(ctx, ctx.model);
    this.state = { settings, rounds: [], workTree: this.#recorder.state, cost: 0, isSubscription, durationMs: 0 };
  }

  get phase(): LoopActivity["phase"] {
    return this.#activity.phase;
  }

  /** The last round that was sent, or 0. */
  get currentRound(): number {
    return this.#currentRound;
  }

  /** Nothing is sent after this. A running turn may finish; a check or a wait ends at once. The first ending counts. */
  stop(ending: LoopEnding): void {
    this.#stopController.abort(ending);
  }

  async run(): Promise<void> {
    const { pi } = this.#session;
    const { state } = this;
    this.#observer.onStart(state, this.#prompt);
    try {
      using cleanup = new DisposableStack();
      cleanup.use(watchLimits(pi, state.settings, this.#meter, (ending) => this.#stopAndAbortTurn(ending)));
      cleanup.defer(pi.on("turn_end", () => this.#setActivity(this.#activity)));
      cleanup.defer(pi.on("tool_execution_end", () => this.#journal.markAlive()));
      state.ending = await this.#runRounds();
    } catch (error) {
      state.ending = this.#signal.reason ?? { outcome: "stopped", errorMessage: getErrorMessage(error) };
    }
    this.#saveState();
    await this.#journal.close(state);
    if (this.#journal.writeError) this.#observer.onProblem("journal-unwritable", this.#journal.writeError);
    this.#observer.onEnd(state);
  }

  get #signal(): AbortSignal {
    return this.#stopController.signal;
  }

  async #runRounds(): Promise<LoopEnding> {
    const { state } = this;
    const { check, intervalMs } = state.settings;
    await this.#journal.open();
    await this.#waitForUser();
    await this.#recorder.start(this.#ctx.cwd, this.#journal.directory, this.#signal);
    if (check) await this.#runCheck(check, createRoundRecord(0));
    const initialCheck = state.rounds[0]?.check;
    if (initialCheck && hasSyntaxError(initialCheck))
      return { outcome: "check-error", errorMessage: initialCheck.excerpt };
    for (let round = 1; ; round++) {
      const record = await this.#runRound(round);
      if (check) await this.#runCheck(check, record);
      const ending = findEnding(state);
      if (ending) {
        if (check) state.workTree.finalSnapshot = await this.#recorder.createSnapshot();
        return await judgeEnding(state, ending);
      }
      if (intervalMs) await this.#wait("waiting-for-interval", intervalMs);
    }
  }

  /** Sends the prompt, and sends it again after each rate limit that is worth waiting for. */
  async #runRound(round: number): Promise<RoundRecord> {
    const record = createRoundRecord(round);
    const feedback = buildFeedback(this.state.settings, this.state.rounds);
    const { maxDurationMs } = this.state.settings;
    let waitedMs = 0;
    for (let failureCount = 1; ; failureCount++) {
      const result = await this.#runAttempt(record, feedback);
      if (result.status !== "failed") return record;
      const failure = { errorMessage: result.lastReply?.errorMessage ?? "unknown error", response: result.response };
      const remainingMs = maxDurationMs ? maxDurationMs - this.#getElapsedMs() : RETRY_WINDOW_MS - waitedMs;
      const plan = planRetry(failure, failureCount, remainingMs);
      if (plan.action === "wait" && SettingsManager.inMemory(this.#session.pi.getSettings()).getRetryEnabled()) {
        waitedMs += await this.#wait("waiting-for-provider", plan.delayMs);
      } else {
        const retryAfterMs = plan.action === "give-up" ? plan.retryAfterMs : undefined;
        this.stop({ outcome: "model-error", errorMessage: maskSecrets(failure.errorMessage), retryAfterMs });
      }
      this.#signal.throwIfAborted();
    }
  }

  /** Runs one turn between two snapshots, and adds it to `record`. */
  async #runAttempt(record: RoundRecord, feedback: Feedback): Promise<TurnResult> {
    const before = await this.#prepareTurn();
    const getTurnMs = startStopwatch();
    const costBefore = this.#meter.cost;
    this.#currentRound = record.round;
    this.state.openRound = { round: record.round, before };
    this.#saveState();
    this.#meter.startTurn();
    this.#setActivity({ phase: "running" });
    const result = await runTurn(this.#session, this.#ctx, this.#prompt, feedback, this.#turnController.signal);
    this.state.openRound = undefined;
    if (result.status !== "not-delivered") {
      this.#setActivity({ phase: "preparing" });
      if (this.state.settings.isFresh) labelBranch(this.#session.pi, this.#ctx, `replay round ${record.round}`);
      await this.#recorder.recordEdits(record, before);
      record.toolCallCount += result.toolCallCount;
      record.cost += this.#meter.cost - costBefore;
      record.durationMs += getTurnMs();
      record.reply = extractReplyEnd(result) || record.reply;
      this.#saveRound(record);
    }
    // pi aborts the run before it emits `session_shutdown`, which gives the more precise cause.
    if (result.status === "aborted") await setImmediate();
    const ending = findTurnEnding(result);
    if (ending) this.stop(ending);
    this.#signal.throwIfAborted();
    return result;
  }

  /** Returns the snapshot before the turn, once pi is ready for the prompt. */
  async #prepareTurn(): Promise<Snapshot | undefined> {
    const { settings } = this.state;
    let snapshot: Snapshot | undefined;
    do {
      await this.#waitForUser();
      snapshot = await this.#recorder.createSnapshot(this.#signal);
    } while (await this.#isBlockedByUser());
    if (hasReachedCostLimit(settings, this.#meter.cost)) this.stop({ outcome: "cost-limit" });
    this.#signal.throwIfAborted();
    try {
      this.#prompt = reloadPrompt(this.#session.pi, this.#prompt);
    } catch (error) {
      this.#observer.onProblem("prompt-unusable", error);
    }
    if (settings.isFresh) {
      this.#setActivity({ phase: "branching" });
      if (await startEmptyBranch(this.#session.pi, this.#ctx)) this.#observer.onNewBranch(this.state, this.#prompt);
      else this.stop({ outcome: "stopped", cause: "branch-refused" });
    }
    this.#signal.throwIfAborted();
    return snapshot;
  }

  async #runCheck(settings: CheckSettings, record: RoundRecord): Promise<void> {
    const getCheckMs = startStopwatch();
    const showProgress = (): void => this.#setActivity({ phase: "checking", elapsedMs: getCheckMs() });
    showProgress();
    using _ticker = setInterval(showProgress, SECOND_MS);
    try {
      const { result, output } = await runCheck(this.#session.pi, this.#ctx, settings, this.#signal);
      record.check = { ...result, logPath: this.#journal.writeCheckLog(record.round, output) };
      record.durationMs += getCheckMs();
      this.#saveRound(record);
    } catch (error) {
      this.stop({ outcome: "check-error", errorMessage: getErrorMessage(error) });
      throw error;
    }
  }

  /** Returns how long the wait took. */
  async #wait(phase: "waiting-for-interval" | "waiting-for-provider", durationMs: number): Promise<number> {
    const getWaitedMs = startStopwatch();
    const untilMs = Date.now() + durationMs;
    await this.#recorder.markPause(this.#signal);
    this.#setActivity({ phase, untilMs });
    await waitForDuration(durationMs - getWaitedMs(), this.#signal);
    return getWaitedMs();
  }

  /** A round never queues behind the user's work, and the branch never changes under a dialog or a `!` command. */
  async #waitForUser(): Promise<void> {
    await this.#session.waitAfterAbort(this.#signal);
    while (await this.#isBlockedByUser()) {
      await this.#recorder.markPause(this.#signal);
      this.#setActivity({ phase: "waiting-for-user" });
      await waitUntilSettled(this.#ctx, this.#signal);
      await setTimeout(USER_POLL_INTERVAL_MS, undefined, { signal: this.#signal });
      await this.#session.waitAfterAbort(this.#signal);
    }
    this.#signal.throwIfAborted();
  }

  async #isBlockedByUser(): Promise<boolean> {
    return (await isAgentBusy(this.#ctx)) || (this.state.settings.isFresh && this.#session.isUserActive(this.#ctx));
  }

  #stopAndAbortTurn(ending: LoopEnding): void {
    this.stop(ending);
    // A prompt that the user queued behind the round is theirs to abort.
    if (!this.#meter.isUserTurn) this.#turnController.abort();
  }

  #setActivity(activity: LoopActivity): void {
    this.#activity = activity;
    this.state.cost = this.#meter.cost;
    this.#observer.onActivity(this.state, this.#currentRound, activity);
  }

  #saveRound(record: RoundRecord): void {
    if (this.state.rounds.at(-1) !== record) this.state.rounds.push(record);
    this.#saveState();
  }

  #saveState(): void {
    this.state.cost = this.#meter.cost;
    this.state.durationMs = this.#getElapsedMs();
    this.#journal.append(this.state);
  }
}
