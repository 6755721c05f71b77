import { setTimeout } from "node:timers/promises";
import type { Card } from "../card/schema.ts";
import { type BoardRow, readPreviewCard } from "./row.ts";

/** git is not started for the rows that the selection only passes over. */
const READ_DELAY_MS = 100;

/** Gives the selected row's card at once, and again with the state of its work tree when git has answered. */
export class PreviewSource {
  readonly #onUpdate: () => void;
  #selection: { row: BoardRow; card: Card | undefined; controller: AbortController } | undefined;

  constructor(onUpdate: () => void) {
    this.#onUpdate = onUpdate;
  }

  getCard(row: BoardRow): Card | undefined {
    if (this.#selection?.row !== row) this.#selectRow(row);
    return this.#selection?.card;
  }

  dispose(): void {
    this.#selection?.controller.abort();
  }

  #selectRow(row: BoardRow): void {
    this.dispose();
    const selection = { row, card: row.card, controller: new AbortController() };
    const { signal } = selection.controller;
    this.#selection = selection;
    setTimeout(READ_DELAY_MS, undefined, { signal })
      .then(async () => {
        selection.card = await readPreviewCard(row, signal);
        if (!signal.aborted) this.#onUpdate();
      })
      // If the file has become unreadable, the row's own card stays until the next refresh reports it.
      .catch(() => {});
  }
}
