/** Lays out a loop's closing table as styled cells. The TUI colours them, and other modes print their text. */
import { posix } from "node:path";
import type { ThemeColor } from "@earendil-works/pi-coding-agent";
import { visibleWidth, wrapTextWithAnsi } from "@earendil-works/pi-tui";
import { formatCost } from "../../../../shared/src/cost.ts";
import { collapseToLine, formatCount, stripControlSequences, truncateToLine } from "../../../../shared/src/text.ts";
import { describeCheck, getLastLine } from "../loop/check-text.ts";
import type { LoopReport, RoundReport } from "./result.ts";
import { formatHeadline, listNotes } from "./wording.ts";

interface Cell {
  text: string;
  color: ThemeColor;
}

type Row = Cell[];

const MAX_COLLAPSED_ROUNDS = 8;
const INDENT = "  ";
const MIN_REPLY_COLUMNS = 10;
const DEFAULT_COLUMNS = 120;

/** Collapsed, the table has the first row and the last few. Expanded, it has every round and the last check's output. */
export function layoutReport(report: LoopReport, isExpanded: boolean, columns: number, wrapColumns = columns): Row[] {
  const isSuccess = report.outcome === "passed" || report.outcome === "done";
  const omittedCount = isExpanded ? 0 : Math.max(0, report.rounds.length - MAX_COLLAPSED_ROUNDS);
  const roundRows = layoutRounds(report.rounds.toSpliced(1, omittedCount), columns);
  const omission = omittedCount > 0 ? [[createCell(`${INDENT}… ${formatCount(omittedCount, "more round")}`)]] : [];
  const excerpt =
    (isExpanded && stripControlSequences(report.lastCheckExcerpt ?? "").replaceAll("\t", INDENT)) || undefined;
  return [
    ...wrapText(formatHeadline(report), isSuccess ? "success" : "warning", wrapColumns, ""),
    ...roundRows.toSpliced(1, 0, ...omission),
    ...listNotes(report).flatMap((note) => wrapText(note, "text", wrapColumns)),
    ...(excerpt ? wrapText(`The last check's output:\n${excerpt}`, "dim", wrapColumns) : []),
  ];
}

/** Whether the expanded table shows more than the collapsed one. */
export function hasDetails({ rounds, lastCheckExcerpt }: LoopReport): boolean {
  return rounds.length > MAX_COLLAPSED_ROUNDS || Boolean(lastCheckExcerpt);
}

/** Only the table's own rows are cut to fit. Sentences stay whole, so that a script can search them. */
export function formatReport(report: LoopReport, isExpanded: boolean): string {
  const columns = process.stderr.columns || DEFAULT_COLUMNS;
  return layoutReport(report, isExpanded, columns, Number.POSITIVE_INFINITY)
    .map((row) =>
      row
        .map(({ text }) => text)
        .join("")
        .trimEnd(),
    )
    .join("\n");
}

function layoutRounds(rounds: RoundReport[], columns: number): Row[] {
  const cellsByRound = rounds.map(
    ({ round, check, cost, ...files }): Row => [
      createCell(`${round}`.padStart(`${rounds.at(-1)?.round}`.length)),
      check
        ? createCell(
            `${check.exitCode === 0 ? "✓" : "✗"} ${describeCheck(check)}`,
            check.exitCode === 0 ? "success" : "error",
          )
        : createCell(""),
      createCell(describeFiles(files, Math.floor(columns * 0.36)), "muted"),
      createCell(round > 0 ? formatCost(cost) : ""),
    ],
  );
  const widths = (cellsByRound[0] ?? []).map((_, index) =>
    Math.max(...cellsByRound.map((cells) => visibleWidth(cells[index]?.text ?? ""))),
  );
  return cellsByRound.map((cells, rowIndex) => {
    const padded = cells.flatMap(({ text, color }, index) => {
      const width = widths[index] ?? 0;
      return width > 0 ? [createCell(INDENT + text + " ".repeat(width - visibleWidth(text)), color)] : [];
    });
    const replyColumns = columns - visibleWidth(padded.map(({ text }) => text).join("") + INDENT);
    const reply =
      replyColumns < MIN_REPLY_COLUMNS ? "" : truncateToLine(getLastLine(rounds[rowIndex]?.reply ?? ""), replyColumns);
    return [...padded, createCell(reply && INDENT + reply, "muted")];
  });
}

/** The most detailed description that fits `columns`. */
function describeFiles({ files, diffStat }: Pick<RoundReport, "files" | "diffStat">, columns: number): string {
  if (!diffStat) return "";
  const { fileCount, addedCount, deletedCount } = diffStat;
  if (fileCount === 0) return "no changes";
  const lineCounts = `${addedCount ? ` +${addedCount}` : ""}${deletedCount ? ` −${deletedCount}` : ""}`;
  const names = files.map((path) => posix.basename(path));
  const candidates = [files, names, names.slice(0, 2), names.slice(0, 1)].map((shown) => {
    const rest = fileCount > shown.length ? [`${fileCount - shown.length} more`] : [];
    return collapseToLine([...shown, ...rest].join(", ")) + lineCounts;
  });
  return candidates.find((text) => visibleWidth(text) <= columns) ?? formatCount(fileCount, "file") + lineCounts;
}

function wrapText(text: string, color: ThemeColor, columns: number, indent = INDENT): Row[] {
  return wrapTextWithAnsi(text, Math.max(2, columns - indent.length)).map((line) => [createCell(indent + line, color)]);
}

function createCell(text: string, color: ThemeColor = "dim"): Cell {
  return { text, color };
}
