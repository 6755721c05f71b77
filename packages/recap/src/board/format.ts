/** The text of the board's rows, for print mode and for the picker. */
import { visibleWidth } from "@earendil-works/pi-tui";
import { formatDuration, MINUTE_MS } from "../../../../shared/src/duration.ts";
import { collapseToLine, truncateToLine } from "../../../../shared/src/text.ts";
import { isLoopSuccess } from "../evidence/loop.ts";
import { type BoardRow, getGroupName } from "./row.ts";

export interface StatusPart {
  kind: "question" | "failure" | "progress" | "note";
  text: string;
}

export interface ColumnWidths {
  project: number;
  title: number;
}

export const AGE_COLUMNS = 4;
export const GAP = "  ";
const DEFAULT_BRANCHES = new Set(["main", "master"]);
const MAX_PRINTED_WIDTHS: ColumnWidths = { project: 36, title: 60 };
const MAX_PRINTED_STATUS_COLUMNS = 140;

export function formatProject({ project }: BoardRow): string {
  if (!project) return "";
  const detail = project.isDeleted ? "deleted" : project.branch;
  return collapseToLine(detail && !DEFAULT_BRANCHES.has(detail) ? `${project.name} (${detail})` : project.name);
}

function formatTitle({ name, goal }: BoardRow): string {
  return collapseToLine(name ?? goal);
}

/** What the session waits for, most important first. */
export function listStatusParts({ state, activity, question, next, error, card }: BoardRow): StatusPart[] {
  if (error) return [{ kind: "failure", text: error }];
  const parts: StatusPart[] = [];
  const addPart = (kind: StatusPart["kind"], text: string) => parts.push({ kind, text });
  if (activity?.dialog !== undefined) addPart("question", `? ${activity.dialog || "a dialog is open"}`);
  else if (question) addPart("question", `? ${question}`);
  if (activity?.loop) addPart("progress", `replay ${activity.loop.round}/${activity.loop.roundLimit}`);
  else if (state === "running") addPart("progress", "working");
  if (state === "running") return parts;

  const { failures = [], ending, loop } = card?.evidence ?? {};
  if (loop) addPart(isLoopSuccess(loop.outcome) ? "note" : "failure", loop.text);
  if (failures[0])
    addPart("failure", `✗ ${failures[0].command}${failures.length > 1 ? ` +${failures.length - 1}` : ""}`);
  if (ending) addPart("failure", `✗ ${ending}`);
  if (next && (parts.length === 0 || (card?.brief && state !== "waiting"))) addPart("note", next);
  return parts;
}

/** Shortens the longest parts first, so that a long question never hides a failure, nor the reverse. */
export function fitStatusParts(parts: StatusPart[], columns: number): StatusPart[] {
  const fitted = parts.map(({ kind, text }) => ({ kind, text: truncateToLine(text, columns) }));
  let remainingColumns = columns - GAP.length * (parts.length - 1);
  for (const [index, part] of fitted.toSorted((a, b) => visibleWidth(a.text) - visibleWidth(b.text)).entries()) {
    part.text = truncateToLine(part.text, Math.max(1, Math.floor(remainingColumns / (parts.length - index))));
    remainingColumns -= visibleWidth(part.text);
  }
  return fitted;
}

export function measureColumns(rows: BoardRow[], limits: ColumnWidths): ColumnWidths {
  const measure = (format: (row: BoardRow) => string, limit: number): number =>
    Math.min(
      limit,
      rows.reduce((width, row) => Math.max(width, visibleWidth(format(row))), 0),
    );
  return { project: measure(formatProject, limits.project), title: measure(formatTitle, limits.title) };
}

/** The project, age and title, each padded to its column. */
export function formatCells(
  row: BoardRow,
  widths: ColumnWidths,
  nowMs: number,
): [project: string, age: string, title: string] {
  const elapsedMs = nowMs - row.modifiedMs;
  const age = elapsedMs < MINUTE_MS || row.state === "running" ? "now" : formatDuration(elapsedMs).replace(/ .*/, "");
  return [
    padCell(formatProject(row), widths.project),
    age.padStart(AGE_COLUMNS),
    padCell(formatTitle(row), widths.title),
  ];
}

function padCell(text: string, columns: number): string {
  const line = truncateToLine(text, columns);
  return line + " ".repeat(Math.max(0, columns - visibleWidth(line)));
}

/** `rows` are sorted. */
export function formatBoard(rows: BoardRow[], nowMs: number): string {
  const widths = measureColumns(rows, MAX_PRINTED_WIDTHS);
  const formatRow = (row: BoardRow): string => {
    const status = fitStatusParts(listStatusParts(row), MAX_PRINTED_STATUS_COLUMNS).map(({ text }) => text);
    return ["", ...formatCells(row, widths, nowMs), ...status].join(GAP).trimEnd();
  };
  const groups = Map.groupBy(rows, (row) => getGroupName(row, nowMs));
  return [...groups].flatMap(([name, groupRows]) => [name, ...groupRows.map(formatRow)]).join("\n");
}

/** Every item has every key, with `null` for a value that is absent. */
export function formatBoardJson(rows: BoardRow[], nowMs: number): string {
  const items = rows.map((row) => ({
    path: row.path,
    cwd: row.cwd,
    project: row.project?.name,
    branch: row.project?.branch,
    state: row.state,
    needsYou: getGroupName(row, nowMs) === "Needs you",
    name: row.name,
    goal: row.goal,
    next: row.activity?.dialog || row.question || row.next || undefined,
    status: listStatusParts(row)
      .map(({ text }) => text)
      .join(GAP),
    failures: row.card?.evidence?.failures ?? [],
    openIn: row.activity?.location,
    modified: new Date(row.modifiedMs).toISOString(),
    error: row.error,
  }));
  return JSON.stringify(items, (_key, value) => value ?? null);
}
