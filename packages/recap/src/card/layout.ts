import { getMarkdownTheme } from "@earendil-works/pi-coding-agent";
import { Markdown } from "@earendil-works/pi-tui";
import { collapseToLine, stripControlSequences } from "../../../../shared/src/text.ts";
import { layOutEvidence } from "./evidence-row.ts";
import { getDetailRows, getMainRows, type LabelledRow, listDetails } from "./format.ts";
import type { Card } from "./schema.ts";
import { breakRow, type Row, truncateRow, wrapRow } from "./spans.ts";

const MAX_ROW_COUNT = 5;
const ELLIPSIS = " …";

/** The rows under the heading, none wider than `width`. A collapsed card has at most `MAX_ROW_COUNT`. */
export function layOutCard(card: Card, width: number, isExpanded: boolean): Row[] {
  const rows = isExpanded ? layOutExpanded(card, width) : layOutCollapsed(card, width);
  return rows.map((row) => truncateRow(row, width));
}

function layOutExpanded(card: Card, width: number): Row[] {
  const fields = getMainRows(card);
  const prose = fields
    ? alignFields([...fields, ...getDetailRows(card)], width).flat()
    : renderMarkdown(card.summary, width);
  return [
    ...prose,
    ...listDetails(card).flatMap(({ text, color }) => wrapRow([{ text: collapseToLine(text), color }], width)),
  ];
}

function layOutCollapsed(card: Card, width: number): Row[] {
  const evidenceRow = card.evidence ? layOutEvidence(card.evidence, width) : [];
  const evidenceRows = evidenceRow.length > 0 ? [evidenceRow] : [];
  const rowCount = MAX_ROW_COUNT - evidenceRows.length;
  const fields = getMainRows(card);
  const prose = fields
    ? fitFields(fields, width, rowCount)
    : limitRows(
        renderMarkdown(card.summary, width).filter((row) => row.length > 0),
        width,
        rowCount,
      );
  return [...prose, ...evidenceRows];
}

/** Uses the most readable layout that shows every field whole. If none does, the last field, the next step, comes first. */
function fitFields(fields: LabelledRow[], width: number, rowCount: number): Row[] {
  const blocks = alignFields(fields, width);
  const layouts = [
    blocks.flat(),
    [...wrapRow(joinFields(fields.slice(0, -1)), width), ...wrapRow(joinFields(fields.slice(-1)), width)],
    wrapRow(joinFields(fields), width),
    breakRow(joinFields(fields), width, rowCount + 1),
  ];
  const wholeLayout = layouts.find((rows) => rows.length <= rowCount);
  if (wholeLayout) return wholeLayout;

  const lastBlock = limitRows(blocks.at(-1) ?? [], width, rowCount - Math.min(1, blocks.length - 1));
  let remainingCount = rowCount - lastBlock.length;
  const earlierRows = blocks.slice(0, -1).flatMap((block, index, { length }) => {
    const rows = limitRows(block, width, Math.ceil(remainingCount / (length - index)));
    remainingCount -= rows.length;
    return rows;
  });
  return [...earlierRows, ...lastBlock];
}

/** One block of rows for each field, with the labels in a column. */
function alignFields(fields: LabelledRow[], width: number): Row[][] {
  const indent = Math.max(4, ...fields.map(([label]) => label.length)) + 2;
  return fields.map(([label, text]) =>
    wrapRow([{ text: collapseToLine(text), color: "muted" }], width - indent).map((row, index) => [
      { text: (index === 0 ? label : "").padEnd(indent), color: "dim" },
      ...row,
    ]),
  );
}

/** The fields as running text. Outside a column, the labels need a stronger color to be found. */
function joinFields(fields: LabelledRow[]): Row {
  return fields.flatMap(([label, text], index) => [
    { text: `${index > 0 ? " · " : ""}${label}: `, color: "accent" },
    { text: collapseToLine(text), color: "muted" },
  ]);
}

function limitRows(rows: Row[], width: number, rowCount: number): Row[] {
  if (rows.length <= rowCount) return rows;
  return rows
    .slice(0, rowCount)
    .map((row, index) => (index === rowCount - 1 ? truncateRow(row, width, ELLIPSIS) : row));
}

/** Markdown's layout without its colors, which are brighter than the conversation, and with link targets visible. */
function renderMarkdown(markdown: string, width: number): Row[] {
  const style = { ...getMarkdownTheme(), highlightCode: undefined, showLinkUrls: true };
  return new Markdown(markdown, 0, 0, style, undefined, { renderLatex: false })
    .render(Math.max(2, width))
    .map((line) => stripControlSequences(line).trimEnd())
    .map((text) => (text ? [{ text, color: "muted" }] : []));
}
