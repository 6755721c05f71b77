import type { ExtensionContext, ThemeColor } from "@earendil-works/pi-coding-agent";
import { matchesKey, truncateToWidth, wrapTextWithAnsi } from "@earendil-works/pi-tui";
import { stripControlSequences } from "../../../../shared/src/text.ts";

/** The title and the key hints. */
const FRAME_ROW_COUNT = 2;

/** No screen shows more of one line, and a minified file's line can have megabytes. */
const MAX_LINE_CHARACTERS = 10_000;

const LINE_COLORS: [prefix: RegExp, color: ThemeColor][] = [
  [/^(?:diff --git|(?:\+\+\+|---) "?(?:[ab]\/|\/dev\/null))/, "accent"],
  [/^\+/, "toolDiffAdded"],
  [/^-/, "toolDiffRemoved"],
  [/^ /, "toolDiffContext"],
];

/** Shows a unified diff in a full-screen pager, which keeps file contents out of the session. */
export function showDiff(ctx: ExtensionContext, title: string, diff: string): Promise<void> {
  const lines = stripControlSequences(diff).replaceAll("\t", "    ").trimEnd().split("\n");
  return ctx.ui.custom<void>(
    (tui, theme, keybindings, close) => {
      let topIndex = 0;
      /** Long lines wrap, so this is known only after rendering. */
      let visibleLineCount = 1;
      return {
        render(width) {
          const rowCount = Math.max(1, tui.terminal.rows - FRAME_ROW_COUNT);
          const rows: string[] = [];
          visibleLineCount = 0;
          for (const line of lines.slice(topIndex, topIndex + rowCount)) {
            const color = LINE_COLORS.find(([prefix]) => prefix.test(line))?.[1] ?? "dim";
            rows.push(
              ...wrapTextWithAnsi(line.slice(0, MAX_LINE_CHARACTERS), width).map((row) => theme.fg(color, row)),
            );
            if (rows.length <= rowCount || visibleLineCount === 0) visibleLineCount++;
            if (rows.length >= rowCount) break;
          }
          const position = `lines ${topIndex + 1}–${topIndex + visibleLineCount} of ${lines.length}`;
          return [
            theme.bold(title),
            ...Array.from({ length: rowCount }, (_, index) => rows[index] ?? ""),
            theme.fg("dim", `${position} · ↑↓ scroll · Space/b page · Esc close`),
          ].map((row) => truncateToWidth(row, width, "…", true));
        },
        handleInput(key) {
          if (keybindings.matches(key, "tui.select.cancel") || matchesKey(key, "q")) return close();
          const isAtEnd = topIndex + visibleLineCount >= lines.length;
          if (keybindings.matches(key, "tui.select.up")) topIndex--;
          else if (keybindings.matches(key, "tui.select.pageUp") || matchesKey(key, "b")) topIndex -= visibleLineCount;
          else if (isAtEnd) return;
          else if (keybindings.matches(key, "tui.select.down")) topIndex++;
          else if (keybindings.matches(key, "tui.select.pageDown") || matchesKey(key, "space"))
            topIndex += visibleLineCount;
          topIndex = Math.max(0, topIndex);
          tui.requestRender();
        },
        invalidate() {},
      };
    },
    { overlay: true, overlayOptions: { width: "100%", anchor: "top-left" } },
  );
}
