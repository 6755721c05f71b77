/** Draws the picker's rows under their group headings. */
import type { Theme, ThemeColor } from "@earendil-works/pi-coding-agent";
import { truncateToWidth } from "@earendil-works/pi-tui";
import {
  AGE_COLUMNS,
  type ColumnWidths,
  fitStatusParts,
  formatCells,
  GAP,
  listStatusParts,
  measureColumns,
  type StatusPart,
} from "./format.ts";
import { type BoardRow, getGroupName } from "./row.ts";

/** Below this width a row's status gets a line of its own. */
const SINGLE_LINE_MIN_COLUMNS = 100;
const CURSOR = "› ";
const STATUS_COLORS: Record<StatusPart["kind"], ThemeColor> = {
  question: "warning",
  failure: "error",
  progress: "accent",
  note: "muted",
};

interface ListViewport {
  width: number;
  height: number;
  selectedIndex: number;
}

function countVisibleRows({ width, height }: ListViewport, groupCount: number): number {
  return Math.max(1, Math.floor((height - groupCount) / (width < SINGLE_LINE_MIN_COLUMNS ? 2 : 1)));
}

/** Returns at most `viewport.height` lines around the selected row. `rows` are sorted. */
export function renderRowList(rows: BoardRow[], viewport: ListViewport, theme: Theme): string[] {
  const { width, selectedIndex } = viewport;
  const nowMs = Date.now();
  const rowCount = countVisibleRows(viewport, new Set(rows.map((row) => getGroupName(row, nowMs))).size);
  const startIndex = Math.max(0, Math.min(selectedIndex - Math.floor(rowCount / 2), rows.length - rowCount));
  const widths = chooseColumnWidths(rows, width);
  const groups = Map.groupBy(rows.slice(startIndex, startIndex + rowCount), (row) => getGroupName(row, nowMs));
  return [...groups].flatMap(([name, groupRows]) => [
    theme.bold(theme.fg(name === "Needs you" ? "warning" : "muted", name)),
    ...groupRows.flatMap((row) => renderRow(row, row === rows[selectedIndex], widths, width, theme)),
  ]);
}

function chooseColumnWidths(rows: BoardRow[], width: number): ColumnWidths {
  const widths = measureColumns(rows, { project: Math.min(28, Math.floor(width / 3)), title: Math.floor(width * 0.3) });
  if (width >= SINGLE_LINE_MIN_COLUMNS) return widths;
  return { ...widths, title: Math.max(1, width - countLeadingColumns(widths)) };
}

/** The columns before the title. */
function countLeadingColumns({ project }: ColumnWidths): number {
  return CURSOR.length + project + AGE_COLUMNS + 2 * GAP.length;
}

function renderRow(row: BoardRow, isSelected: boolean, widths: ColumnWidths, width: number, theme: Theme): string[] {
  const [project, age, title] = formatCells(row, widths, Date.now());
  const cursor = isSelected ? theme.fg("accent", CURSOR) : GAP;
  const cells =
    cursor + [theme.fg("muted", project), theme.fg("dim", age), isSelected ? theme.bold(title) : title].join(GAP);
  const renderStatus = (columns: number): string =>
    fitStatusParts(listStatusParts(row), columns)
      .map(({ kind, text }) => theme.fg(STATUS_COLORS[kind], text))
      .join(GAP);
  const indent = GAP.repeat(2);
  const lines =
    width < SINGLE_LINE_MIN_COLUMNS
      ? [cells, indent + renderStatus(width - indent.length)]
      : [cells + GAP + renderStatus(width - countLeadingColumns(widths) - widths.title - GAP.length)];
  return isSelected ? lines.map((line) => theme.bg("selectedBg", truncateToWidth(line, width, "", true))) : lines;
}
