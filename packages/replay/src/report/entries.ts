/** replay's transcript entries and their renderers. They are custom entries, which pi never sends to a model. */
import { contentText } from "@earendil-works/pi-ai";
import type { EntryRenderer, ExtensionAPI, ExtensionContext, MessageRenderer } from "@earendil-works/pi-coding-agent";
import { type Component, Text, truncateToWidth } from "@earendil-works/pi-tui";
import { Value } from "typebox/value";
import { REPLAY_ENTRY_TYPE } from "../../../../shared/src/loop-entry.ts";
import { createNotifier } from "../../../../shared/src/notify.ts";
import { appendGuarded } from "../../../../shared/src/session.ts";
import { collapseToLine, stripControlSequences, truncateToLine } from "../../../../shared/src/text.ts";
import { type LoopReport, LoopReportSchema } from "./result.ts";
import { hasDetails, layoutReport } from "./table.ts";
import { formatHeadline } from "./wording.ts";

/** An earlier loop's table, shown again. Its own type keeps readers from taking it for a loop that has just ended. */
export const REPORT_ENTRY_TYPE = "replay-report";

/** Adds a line to the transcript, or only shows it if the session cannot take an entry. */
export function appendLogEntry(pi: ExtensionAPI, ctx: ExtensionContext, text: string): void {
  const obstacle = appendGuarded(ctx, () => pi.appendEntry(REPLAY_ENTRY_TYPE, { text }));
  if (obstacle || ctx.mode !== "tui") createNotifier("replay", ctx).info(text);
}

/** Returns whether the session took the entry. */
export function appendReportEntry(
  pi: ExtensionAPI,
  ctx: ExtensionContext,
  entryType: string,
  loop: LoopReport,
): boolean {
  return !appendGuarded(ctx, () => pi.appendEntry(entryType, { text: formatHeadline(loop), loop }));
}

export const renderEntry: EntryRenderer<{ text?: unknown; loop?: unknown }> = (
  { data },
  { expanded, keyHint },
  theme,
) => {
  if (typeof data?.text !== "string") return undefined;
  const { loop } = data;
  if (!Value.Check(LoopReportSchema, loop)) return new Text(theme.fg("dim", collapseToLine(data.text)), 1, 0);
  return createCachedComponent((width) => {
    const rows = layoutReport(loop, expanded, width - 2);
    const lines = rows.map((row) => ` ${row.map(({ text, color }) => theme.fg(color, text)).join("")}`);
    if (!expanded && hasDetails(loop)) lines.push(`   ${keyHint("app.tools.expand", "for details")}`);
    return lines.map((line) => truncateToWidth(line, width, "…"));
  });
};

export const renderFeedback: MessageRenderer = ({ content }, { expanded, keyHint, outputPad }, theme) => {
  const text = stripControlSequences(contentText(content));
  const headline = `${theme.fg("dim", truncateToLine(text.split("\n", 1).join(), 100))} ${keyHint("app.tools.expand", "for output")}`;
  return new Text(expanded ? theme.fg("dim", text) : headline, outputPad, 0);
};

/** pi renders the whole transcript on every keystroke. */
function createCachedComponent(renderLines: (width: number) => string[]): Component {
  const linesByWidth = new Map<number, string[]>();
  return {
    render: (width) => linesByWidth.getOrInsertComputed(width, renderLines),
    invalidate: () => linesByWidth.clear(),
  };
}
