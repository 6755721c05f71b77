/** Shortens a check's output to the part that explains its failure. */
import { isErrorHeadline, isFailureHeadline } from "./headlines.ts";
import { truncateLineToBytes } from "./lines.ts";
import { findSummaryLines, isTotalsLine } from "./summary.ts";

const CONTEXT_LINES_BEFORE = 3;
const CONTEXT_LINES_AFTER = 25;
const MAX_CONTEXT_LINE_BYTES = 500;
const MAX_HEADLINE_BYTES = 200;

/** The share of an excerpt that the summary, the last lines and the first error are each sure of. */
const RESERVED_SHARE = 1 / 6;

/**
 * What a model needs to fix the failure, within `maxBytes` of UTF-8: all of `output` if it fits, else its first errors
 * with their context, its summary and its last lines, with a marker wherever lines are left out.
 */
export function extractErrorExcerpt(output: string, maxBytes: number): string {
  if (Buffer.byteLength(output) <= maxBytes) return output;
  const lines = output.trimEnd().split("\n");
  const reservedBytes = Math.floor(maxBytes * RESERVED_SHARE);
  const excerpt = new Excerpt(lines, maxBytes);
  const errorIndexes = findErrorIndexes(lines);
  // Passing tests log errors too, so those give way to the failures that the runner reports.
  const failureIndexes = errorIndexes.filter((index) => isFailureHeadline(lines[index] ?? ""));

  excerpt.addLines(errorIndexes.slice(0, 1));
  excerpt.addLines(findSummaryIndexes(lines).reverse(), reservedBytes);
  excerpt.addLines(iterateIndexesBackward(lines), reservedBytes);
  // An error in a wording that is not recognised is most often at one of the two ends.
  if (errorIndexes.length === 0) excerpt.addLines(lines.keys(), 2 * reservedBytes);
  excerpt.addLines(iterateContext(errorIndexes.slice(0, 1), lines.length), reservedBytes);
  excerpt.addLines(iterateContext(failureIndexes, lines.length));
  excerpt.addLines(iterateContext(errorIndexes, lines.length));
  excerpt.addLines(iterateIndexesBackward(lines));
  return truncateLineToBytes(excerpt.render(), maxBytes);
}

/** Only the summary lines and error headlines of `output`, within `maxBytes`: no code frame, diff or other context. */
export function extractErrorLines(output: string, maxBytes: number): string {
  const lines = output.split("\n");
  const errorIndexes = findErrorIndexes(lines);
  const summaryIndexes = findSummaryIndexes(lines).reverse();
  // The final summary and the first error matter most.
  const candidates = [...summaryIndexes.slice(0, 1), ...errorIndexes.slice(0, 1), ...summaryIndexes, ...errorIndexes];
  const indexByText = new Map<string, number>();
  let remainingBytes = maxBytes + 1;
  for (const index of candidates) {
    const text = truncateLineToBytes(lines[index]?.trim() ?? "", Math.min(MAX_HEADLINE_BYTES, maxBytes));
    if (indexByText.has(text)) continue;
    remainingBytes -= Buffer.byteLength(text) + 1;
    if (remainingBytes < 0) break;
    indexByText.set(text, index);
  }
  return [...indexByText]
    .sort(([, left], [, right]) => left - right)
    .map(([text]) => text)
    .join("\n");
}

function findErrorIndexes(lines: string[]): number[] {
  return lines.flatMap((line, index) => (isErrorHeadline(line) ? index : []));
}

function findSummaryIndexes(lines: string[]): number[] {
  return findSummaryLines(lines)
    .filter(isTotalsLine)
    .map(({ index }) => index);
}

function* iterateIndexesBackward(lines: string[]): Generator<number> {
  for (let index = lines.length - 1; index >= 0; index--) yield index;
}

/** `indexes` and those of the lines around them, once each and in order. */
function* iterateContext(indexes: number[], lineCount: number): Generator<number> {
  let nextIndex = 0;
  for (const index of indexes) {
    nextIndex = Math.max(nextIndex, index - CONTEXT_LINES_BEFORE);
    while (nextIndex < lineCount && nextIndex <= index + CONTEXT_LINES_AFTER) yield nextIndex++;
  }
}

function formatOmission(lineCount: number): string {
  return `[… ${lineCount} ${lineCount === 1 ? "line" : "lines"} omitted]`;
}

/** A selection of lines whose rendered size, markers included, stays within `maxBytes`. */
class Excerpt {
  readonly #lines: string[];
  readonly #maxLineBytes: number;
  readonly #markerBytes: number;
  readonly #selected = new Map<number, string>();
  #remainingBytes: number;

  constructor(lines: string[], maxBytes: number) {
    this.#lines = lines;
    this.#maxLineBytes = Math.min(MAX_CONTEXT_LINE_BYTES, Math.floor(maxBytes / 2));
    this.#markerBytes = Buffer.byteLength(formatOmission(lines.length + 1)) + 1;
    this.#remainingBytes = maxBytes - this.#markerBytes;
  }

  /** Adds the lines at `indexes` until one no longer fits in `maxBytes` or in the excerpt. */
  addLines(indexes: Iterable<number>, maxBytes = Number.POSITIVE_INFINITY): void {
    const floorBytes = Math.max(0, this.#remainingBytes - maxBytes);
    for (const index of indexes) {
      if (this.#selected.has(index)) continue;
      const text = truncateLineToBytes(this.#lines[index] ?? "", this.#maxLineBytes);
      // A line splits a gap in two, shortens it or closes it.
      const addedMarkerCount = Number(this.#isOmitted(index - 1)) + Number(this.#isOmitted(index + 1)) - 1;
      const costBytes = Buffer.byteLength(text) + 1 + addedMarkerCount * this.#markerBytes;
      if (this.#remainingBytes - costBytes < floorBytes) return;
      this.#remainingBytes -= costBytes;
      this.#selected.set(index, text);
    }
  }

  render(): string {
    const rendered: string[] = [];
    let nextIndex = 0;
    for (const [index, text] of [...this.#selected].sort(([left], [right]) => left - right)) {
      if (index > nextIndex) rendered.push(formatOmission(index - nextIndex));
      rendered.push(text);
      nextIndex = index + 1;
    }
    if (nextIndex < this.#lines.length) rendered.push(formatOmission(this.#lines.length - nextIndex));
    return rendered.join("\n");
  }

  #isOmitted(index: number): boolean {
    return index >= 0 && index < this.#lines.length && !this.#selected.has(index);
  }
}
