import { statSync, utimesSync } from "node:fs";
import type { AssistantMessage } from "@earendil-works/pi-ai";
import type { EntryRenderer, ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { createNotifier } from "../../../../shared/src/notify.ts";
import {
  APPEND_OBSTACLE_MESSAGES,
  type AppendObstacle,
  appendGuarded,
  iterateBranchBackward,
} from "../../../../shared/src/session.ts";
import { formatCard, formatHeading } from "../card/format.ts";
import { CARD_ENTRY_TYPE, type Card, findCurrentCard, readCard } from "../card/schema.ts";
import { createCardView } from "../card/view.ts";
import { isContentEntry } from "../transcript/entries.ts";

/** The key of recap's status and widget. */
const UI_KEY = "recap";

/** Saves cards, and shows them in whichever mode pi runs. */
export class CardPublisher {
  readonly #pi: ExtensionAPI;
  /** The newest card if it could not be saved, so that it is not paid for again. */
  #unsavedCard: Card | undefined;
  /** The transcript shows this in place of the saved card that has the same `ts`. */
  #refreshedCard: Card | undefined;
  #hasWidget = false;

  constructor(pi: ExtensionAPI) {
    this.#pi = pi;
  }

  readonly renderEntry: EntryRenderer = (entry, { expanded }, theme) => {
    const savedCard = readCard(entry);
    if (!savedCard || savedCard.repeat) return undefined;
    let card = savedCard;
    let view = createCardView(card, theme, () => expanded);
    return {
      render: (width) => {
        if (this.#refreshedCard?.ts === card.ts && this.#refreshedCard !== card) {
          card = this.#refreshedCard;
          view = createCardView(card, theme, () => expanded);
        }
        return view.render(width);
      },
      invalidate: () => view.invalidate(),
    };
  };

  /** The newest card, saved or not, if no content has been added to the branch since it was made. */
  findCurrentCard(ctx: ExtensionContext): Card | undefined {
    const unsaved = this.#unsavedCard;
    if (unsaved && unsaved.covers === iterateBranchBackward(ctx).find(isContentEntry)?.id) return unsaved;
    return findCurrentCard(iterateBranchBackward(ctx));
  }

  publishCard(ctx: ExtensionContext, card: Card): void {
    const obstacle = this.#appendCard(ctx, card);
    this.#unsavedCard = obstacle && card;
    this.showWidget(ctx, this.#unsavedCard);
    if (obstacle) createNotifier("recap", ctx).warn(`The recap is not saved: ${APPEND_OBSTACLE_MESSAGES[obstacle]}.`);
  }

  /** Shows a card again. `card` has refreshed evidence. */
  repeatCard(ctx: ExtensionContext, card: Card): void {
    if (ctx.mode === "tui") {
      this.updateCard(ctx, card);
      this.showWidget(ctx, card, `${formatHeading(card)} · nothing new; /recap again rewrites it`);
    } else if (ctx.mode === "print") createNotifier("recap", ctx).result(formatCard(card));
    // JSON and RPC clients receive a card as the event that appending it raises.
    else this.#appendCard(ctx, { ...card, repeat: true });
  }

  /** Replaces the evidence of a saved card in the TUI's transcript, without writing to the session. */
  updateCard(ctx: ExtensionContext, card: Card): void {
    this.#refreshedCard = card;
    // pi renders again after any change of status.
    this.setStatus(ctx, undefined);
  }

  /** Adds a model call's cost to pi's footer and `/session`. */
  recordUsage(ctx: ExtensionContext, { provider, model, usage }: AssistantMessage): void {
    if (usage.totalTokens > 0) appendEntry(ctx, () => this.#pi.appendUsage({ kind: "recap", provider, model, usage }));
  }

  setStatus(ctx: ExtensionContext, status: string | undefined): void {
    ctx.ui.setStatus(UI_KEY, status);
  }

  /** Shows `card` above the TUI's editor without adding it to the session. Undefined removes it. */
  showWidget(ctx: ExtensionContext, card: Card | undefined, heading?: string): void {
    if (ctx.mode !== "tui" || !(card || this.#hasWidget)) return;
    const { ui } = ctx;
    this.#hasWidget = card !== undefined;
    if (card) ui.setWidget(UI_KEY, (_tui, theme) => createCardView(card, theme, () => ui.getToolsExpanded(), heading));
    else ui.setWidget(UI_KEY, undefined);
  }

  #appendCard(ctx: ExtensionContext, card: Card): AppendObstacle | undefined {
    const obstacle = appendEntry(ctx, () => this.#pi.appendEntry(CARD_ENTRY_TYPE, card));
    // The TUI and a JSON client get the card as its entry.
    const needsText = ctx.mode === "json" ? obstacle !== undefined : ctx.mode !== "tui";
    if (needsText) createNotifier("recap", ctx).result(formatCard(card));
    return obstacle;
  }
}

/** `pi -c` opens the file that was modified last, so the session file keeps its modification time. */
function appendEntry(ctx: ExtensionContext, append: () => void): AppendObstacle | undefined {
  const path = ctx.sessionManager.getSessionFile();
  return appendGuarded(ctx, () => {
    const stats = path ? statSync(path, { throwIfNoEntry: false }) : undefined;
    append();
    try {
      if (path && stats) utimesSync(path, stats.atimeMs / 1000, stats.mtimeMs / 1000);
    } catch {
      // Only a file's owner can set its times. The entry is saved regardless.
    }
  });
}
