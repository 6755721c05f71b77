import type { Theme } from "@earendil-works/pi-coding-agent";
import { Box, type Component } from "@earendil-works/pi-tui";
import { truncateToLine } from "../../../../shared/src/text.ts";
import { formatHeading } from "./format.ts";
import { layOutCard } from "./layout.ts";
import type { Card } from "./schema.ts";
import type { Row } from "./spans.ts";

/** `heading` replaces the card's own, unless something has changed since the card was saved. */
export function createCardView(card: Card, theme: Theme, isExpanded: () => boolean, heading?: string): Component {
  let cache: { key: string; lines: string[] } | undefined;
  const box = new Box(1, 0, (line) => theme.bg("customMessageBg", line));
  box.addChild({
    render(width) {
      const key = `${width} ${isExpanded()}`;
      if (cache?.key !== key) {
        const rows = [layOutHeading(card, heading, width), ...layOutCard(card, width, isExpanded())];
        const lines = rows.map((row) => row.map(({ text, color }) => theme.fg(color, text)).join(""));
        cache = { key, lines: lines.with(0, theme.bold(lines[0] ?? "")) };
      }
      return cache.lines;
    },
    invalidate() {
      cache = undefined;
    },
  });
  return box;
}

function layOutHeading(card: Card, heading: string | undefined, width: number): Row {
  const updates = card.evidence?.updates;
  if (!updates) return [{ text: truncateToLine(heading ?? formatHeading(card), width), color: "muted" }];
  return [{ text: truncateToLine(`${formatHeading(card)} · ${updates.join("; ")}`, width), color: "warning" }];
}
