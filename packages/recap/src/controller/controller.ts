import type { AssistantMessage } from "@earendil-works/pi-ai";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { isSubscriptionModel } from "../../../../shared/src/cost.ts";
import { MINUTE_MS } from "../../../../shared/src/duration.ts";
import { createNotifier, isContextActive } from "../../../../shared/src/notify.ts";
import { findAppendObstacle, iterateBranchBackward } from "../../../../shared/src/session.ts";
import { getErrorMessage, truncateToLine } from "../../../../shared/src/text.ts";
import { buildModelCard, buildTranscriptCard, refreshCard } from "../card/build.ts";
import { type Card, isCardEntry, readCard } from "../card/schema.ts";
import { type Config, readConfig } from "../config.ts";
import { type BranchSnapshot, createSnapshot } from "../evidence/snapshot.ts";
import { inspectWorkTree } from "../evidence/work-tree.ts";
import { buildDigest } from "../summary/digest.ts";
import {
  findModelByName,
  formatModelName,
  type ModelSelection,
  type NoModelReason,
  selectModel,
} from "../summary/model.ts";
import { requestSummary } from "../summary/request.ts";
import { isContentEntry, readLoopResult } from "../transcript/entries.ts";
import type { CardPublisher } from "./publisher.ts";

/** A shorter branch fits on the screen, and gets no automatic card. */
const MIN_MESSAGE_COUNT = 4;

const NO_MODEL_MESSAGES: Record<NoModelReason, string> = {
  disabled: "model calls are off (/recap-model)",
  unavailable: "no model is set up",
  "other-provider": "the session's model is not from the provider that wrote the last reply. /recap uses it anyway",
};

interface Job {
  abortController: AbortController;
  isAutomatic: boolean;
}

/** Decides when a card is made, and makes one at a time. */
export class RecapController {
  readonly #pi: ExtensionAPI;
  readonly #publisher: CardPublisher;
  readonly #shownWarnings = new Set<string>();
  #job: Job | undefined;

  constructor(pi: ExtensionAPI, publisher: CardPublisher) {
    this.#pi = pi;
    this.#publisher = publisher;
  }

  /** Infinite while automatic cards are off. */
  getIdleThresholdMs(ctx: ExtensionContext): number {
    const { auto, idleMinutes } = this.#readConfig(ctx);
    return auto ? idleMinutes * MINUTE_MS : Number.POSITIVE_INFINITY;
  }

  /** Never rejects: it runs from a timer, where an error would end pi. */
  async showAutomaticCard(ctx: ExtensionContext): Promise<void> {
    await reportErrors(ctx, async () => {
      if (this.#job || this.#publisher.findCurrentCard(ctx) || !needsAutomaticCard(ctx)) return;
      await this.#runJob(ctx, true, (job) => this.#writeCard(ctx, job, undefined));
    });
  }

  /** `/recap`, or with `isForced`, `/recap again`. */
  async showRequestedCard(ctx: ExtensionContext, isForced: boolean): Promise<void> {
    if (this.#job) {
      this.#job.isAutomatic = false;
      return createNotifier("recap", ctx).info("A recap is already on its way.");
    }
    if (!iterateBranchBackward(ctx).some(isContentEntry)) throw new Error("Nothing to recap yet.");
    const currentCard = this.#publisher.findCurrentCard(ctx);
    await this.#runJob(ctx, false, async (job) => {
      if (!currentCard || currentCard.facts || isForced) return await this.#writeCard(ctx, job, currentCard, isForced);
      const { signal } = job.abortController;
      const snapshot = await readSnapshot(ctx, signal);
      if (!signal.aborted) this.#publisher.repeatCard(ctx, refreshCard(currentCard, snapshot));
    });
  }

  /** Recomputes the evidence of the card that a session opens with. Never rejects. */
  async refreshSavedCard(ctx: ExtensionContext): Promise<void> {
    await reportErrors(ctx, async () => {
      const card = this.#publisher.findCurrentCard(ctx);
      const refreshed = card && refreshCard(card, await readSnapshot(ctx));
      if (refreshed && isContextActive(ctx) && !this.#job) this.#publisher.updateCard(ctx, refreshed);
    });
  }

  /** The newest card on the branch. Its evidence is recomputed unless newer work has made its prose out of date too. */
  async getLatestCard(ctx: ExtensionContext): Promise<Card | undefined> {
    const card = this.#publisher.findCurrentCard(ctx);
    if (card) return refreshCard(card, await readSnapshot(ctx));
    return iterateBranchBackward(ctx).filter(isCardEntry).map(readCard).find(Boolean);
  }

  /** Cancels an automatic card in progress and removes a displayed one. A requested card goes on. */
  cancelAutomaticCard(ctx: ExtensionContext): void {
    if (!this.#job || this.#job.isAutomatic) this.cancelCard(ctx);
  }

  cancelCard(ctx: ExtensionContext): void {
    if (this.#job) this.#publisher.setStatus(ctx, undefined);
    this.#job?.abortController.abort();
    this.#job = undefined;
    this.#publisher.showWidget(ctx, undefined);
  }

  async #runJob(ctx: ExtensionContext, isAutomatic: boolean, run: (job: Job) => Promise<void>): Promise<void> {
    const job = { abortController: new AbortController(), isAutomatic };
    this.#job = job;
    try {
      await run(job);
    } finally {
      if (this.#job === job) {
        this.#job = undefined;
        this.#publisher.setStatus(ctx, undefined);
      }
    }
  }

  /** If no model writes a card, `currentCard` is shown again unless a new one is forced, or one is built from the transcript. */
  async #writeCard(ctx: ExtensionContext, job: Job, currentCard: Card | undefined, isForced = false): Promise<void> {
    const { signal } = job.abortController;
    const selection = this.#selectModel(ctx, job.isAutomatic);
    if (selection.kind === "model") this.#publisher.setStatus(ctx, "recap: writing…");
    const snapshot = await readSnapshot(ctx, signal);
    if (signal.aborted) return;
    const showFallback = (reason: string): void =>
      currentCard && !(isForced && selection.kind === "none")
        ? this.#publisher.repeatCard(ctx, refreshCard(currentCard, snapshot))
        : this.#publisher.publishCard(ctx, buildTranscriptCard(snapshot, reason));
    if (selection.kind === "none") return showFallback(NO_MODEL_MESSAGES[selection.reason]);

    const { model, disclosure } = selection;
    const digest = buildDigest(snapshot, disclosure);
    const { transport } = this.#pi.getSettings();
    const pendingResult = requestSummary(ctx.modelRegistry, { model, digest, transport, signal });
    if (!job.isAutomatic && ctx.mode === "tui") {
      this.#publisher.showWidget(ctx, buildTranscriptCard(snapshot, "the model is still writing"), "Recap · writing…");
    }
    const result = await pendingResult;
    if (signal.aborted) return;

    if (result.reply) this.#publisher.recordUsage(ctx, result.reply);
    if (result.kind === "text") {
      return this.#publisher.publishCard(ctx, buildModelCard(snapshot, result.text, describeWriter(ctx, result.reply)));
    }
    createNotifier("recap", ctx).warn(
      `Recap with ${formatModelName(model)} failed: ${result.message}. /recap again retries.`,
    );
    showFallback("the model call failed");
  }

  #selectModel(ctx: ExtensionContext, isAutomatic: boolean): ModelSelection {
    const { model } = this.#readConfig(ctx);
    const name = typeof model === "string" ? undefined : formatModelName(model);
    if (name && !findModelByName(ctx.modelRegistry, name)) {
      this.#warnOnce(
        ctx,
        `The recap model ${truncateToLine(name)} is unknown or has no login, so the setting counts as "session". See /recap-model.`,
      );
    }
    return selectModel(ctx, model, isAutomatic);
  }

  #readConfig(ctx: ExtensionContext): Config {
    const config = readConfig();
    if (config.problem) this.#warnOnce(ctx, config.problem);
    return config;
  }

  #warnOnce(ctx: ExtensionContext, message: string): void {
    if (!this.#shownWarnings.has(message)) createNotifier("recap", ctx).warn(message);
    this.#shownWarnings.add(message);
  }
}

/** Reads the branch at once, and then waits for git. */
function readSnapshot(
  { sessionManager, cwd, signal: runSignal }: ExtensionContext,
  signal?: AbortSignal,
): Promise<BranchSnapshot> {
  return inspectWorkTree(createSnapshot(sessionManager.getBranch(), cwd, runSignal !== undefined), signal);
}

function needsAutomaticCard(ctx: ExtensionContext): boolean {
  // A pi that is behind would summarize an outdated branch.
  if (findAppendObstacle(ctx) === "external-appends") return false;
  let messageCount = 0;
  return iterateBranchBackward(ctx).some((entry) => {
    if (entry.type === "message" && ["user", "assistant", "toolResult"].includes(entry.message.role)) messageCount++;
    // A loop's last round can be a branch of two messages, with the other rounds out of sight.
    return messageCount >= MIN_MESSAGE_COUNT || readLoopResult(entry) !== undefined;
  });
}

function describeWriter(ctx: ExtensionContext, { provider, model: id, usage }: AssistantMessage): Card["writer"] {
  const model = ctx.modelRegistry.find(provider, id);
  const isSubscription = (model && isSubscriptionModel(ctx, model)) || undefined;
  return {
    model: formatModelName({ provider, id }),
    tokens: usage.totalTokens,
    cost: usage.cost.total,
    isSubscription,
  };
}

async function reportErrors(ctx: ExtensionContext, run: () => Promise<void>): Promise<void> {
  const notify = createNotifier("recap", ctx);
  await run().catch((error) => notify.warn(`Recap failed: ${getErrorMessage(error)}`));
}
