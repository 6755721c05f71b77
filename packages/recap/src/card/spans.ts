/** Rows of colored text. Layout works on the plain text, and the theme is applied last. */
import type { ThemeColor } from "@earendil-works/pi-coding-agent";
import { truncateToWidth, visibleWidth, wrapTextWithAnsi } from "@earendil-works/pi-tui";
import { stripControlSequences } from "../../../../shared/src/text.ts";

/** `text` has no control sequence. */
export interface Span {
  text: string;
  color: ThemeColor;
}

export type Row = Span[];

export function getRowText(row: Row): string {
  return row.map(({ text }) => text).join("");
}

/** Breaks `row` between words. */
export function wrapRow(row: Row, width: number): Row[] {
  const text = getRowText(row);
  let end = 0;
  return wrapTextWithAnsi(text, Math.max(2, width)).map((line) => {
    const start = text.indexOf(line, end);
    end = start + line.length;
    return sliceRow(row, start, end);
  });
}

/** Breaks `row` between any two characters, which fills every row. Stops after `maxRowCount`. */
export function breakRow(row: Row, width: number, maxRowCount: number): Row[] {
  if (row.length === 0 || maxRowCount === 0) return [];
  const first = truncateRow(row, width);
  const rest = sliceRow(row, getRowText(first).length, Number.POSITIVE_INFINITY);
  return [first, ...breakRow(rest, width, maxRowCount - 1)];
}

/** `row` within `width` columns. `ellipsis` is appended whether or not anything was removed. */
export function truncateRow(row: Row, width: number, ellipsis = ""): Row {
  const text = stripControlSequences(truncateToWidth(getRowText(row), width - visibleWidth(ellipsis), ""));
  const start = sliceRow(row, 0, text.length);
  return ellipsis ? [...start, { text: ellipsis, color: "muted" }] : start;
}

function sliceRow(row: Row, start: number, end: number): Row {
  let offset = 0;
  return row.flatMap(({ text, color }) => {
    const slice = text.slice(Math.max(0, start - offset), Math.max(0, end - offset));
    offset += text.length;
    return slice ? [{ text: slice, color }] : [];
  });
}
