/** Fits the evidence into one row. The parts that matter least are shortened and dropped first. */
import { visibleWidth } from "@earendil-works/pi-tui";
import { formatCount, truncateToLine } from "../../../../shared/src/text.ts";
import { formatFileList, shortenPaths } from "../evidence/file-names.ts";
import { isLoopSuccess } from "../evidence/loop.ts";
import { formatCheck, formatFailure, formatLoop, listGitNotes } from "./format.ts";
import type { Evidence, Failure } from "./schema.ts";
import type { Row, Span } from "./spans.ts";

interface Part {
  kind: "failure" | "ending" | "loop" | "untested" | "pass" | "files" | "unknown";
  color: Span["color"];
  /** The same fact at several lengths, shortest first. */
  variants: string[];
}

const SEPARATOR = " · ";

/** A command is shortened to these widths while less important parts need the space. */
const COMMAND_WIDTHS = [20, 40, 160];
const MIN_COMMAND_WIDTH = 8;

export function layOutEvidence(evidence: Evidence, width: number): Row {
  const texts = new Map<Part, string>();
  const setIfFits = (part: Part, text: string): boolean => {
    const fits = visibleWidth([...new Map(texts).set(part, text).values()].join(SEPARATOR)) <= width;
    if (fits) texts.set(part, text);
    return fits;
  };
  for (const part of listParts(evidence, width)) {
    const shortest = part.variants[0] ?? "";
    if (texts.size === 0) texts.set(part, truncateToLine(shortest, width));
    else if (!setIfFits(part, shortest)) break;
  }
  for (const part of texts.keys()) part.variants.findLast((text) => setIfFits(part, text));

  const spans = [...texts].map(([{ kind, color }, text]) => ({ kind, color, text }));
  const untestedIndex = spans.findIndex(({ kind }) => kind === "untested");
  const [untested, check] = untestedIndex < 0 ? [] : spans.slice(untestedIndex);
  // Where both fit they read as one statement: "✓ pnpm test · untested since: db.ts".
  if (untested && check?.kind === "pass") {
    const text = untested.text.replace(":", " since:");
    const fits = visibleWidth([...texts.values()].join(SEPARATOR)) + text.length - untested.text.length <= width;
    if (fits) spans.splice(untestedIndex, 2, check, { ...untested, text });
  }
  return spans.flatMap(({ text, color }, index) => [
    ...(index > 0 ? [{ text: SEPARATOR, color: "dim" as const }] : []),
    { text, color },
  ]);
}

/** In order of importance. */
function listParts(evidence: Evidence, width: number): Part[] {
  const { failures, ending, loop, untested, check, git, changed, changedCount } = evidence;
  const allPaths = [...changed, ...(untested?.files ?? [])];
  const listFiles = (paths: string[], totalCount: number): string[] => {
    const lists = [1, 2, 3].map((count) => formatFileList(shortenPaths(paths, allPaths), count, totalCount));
    return [formatCount(totalCount, "file"), ...lists];
  };
  const gitNotes = git ? listGitNotes(git) : [];
  const parts: Part[] = [];
  const add = (kind: Part["kind"], color: Part["color"], variants: string[]): void => {
    if (variants.length > 0) parts.push({ kind, color, variants });
  };
  add("failure", "error", listFailureVariants(failures, width));
  if (ending) add("ending", "error", listTruncations(`✗ ${ending}`, 16));
  if (loop && !isLoopSuccess(loop.outcome)) add("loop", "error", listTruncations(formatLoop(loop), 16));
  if (untested)
    add(
      "untested",
      "warning",
      listFiles(untested.files, untested.count).map((files) => `untested: ${files}`),
    );
  if (check?.isPassed) add("pass", "success", listCheckVariants(check));
  if (loop && isLoopSuccess(loop.outcome)) add("loop", "muted", [formatLoop(loop)]);
  add(
    "files",
    "muted",
    gitNotes.map((_, index) => gitNotes.slice(0, index + 1).join(", ")),
  );
  if (!git && changedCount > (untested?.count ?? 0)) {
    add(
      "files",
      "muted",
      listFiles(changed, changedCount).map((files) => `changed ${files}`),
    );
  }
  if (check && !check.isPassed) add("unknown", "muted", listCheckVariants(check));
  return parts;
}

/** The first failure and the number of others, or all if they fit. Its command is shortened before its status is. */
function listFailureVariants([failure, ...others]: Failure[], width: number): string[] {
  if (!failure) return [];
  const format = (command: string): string =>
    formatFailure({ ...failure, command }) + (others.length > 0 ? ` +${others.length}` : "");
  const availableWidth = Math.max(MIN_COMMAND_WIDTH, width - visibleWidth(format("")));
  const variants = COMMAND_WIDTHS.map((columns) =>
    format(truncateToLine(failure.command, Math.min(columns, availableWidth))),
  );
  return others.length > 0 ? [...variants, [failure, ...others].map(formatFailure).join(SEPARATOR)] : variants;
}

function listCheckVariants(check: NonNullable<Evidence["check"]>): string[] {
  return COMMAND_WIDTHS.map((columns) => formatCheck({ ...check, command: truncateToLine(check.command, columns) }));
}

function listTruncations(text: string, minColumns: number): string[] {
  const widths = Array.from({ length: 25 }, (_, index) => minColumns + 4 * index);
  return [...widths, 300].map((columns) => truncateToLine(text, columns));
}
