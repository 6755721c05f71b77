import { truncateToWidth } from "@earendil-works/pi-tui";

/** Whole escape sequences. Node's own pattern takes quadratic time over a run of unfinished ones. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it removes.
const ESCAPE_SEQUENCE = /(?:\x1B\[|\x9B)[0-?]*[ -/]*[@-~]|\x1B[\]P^_][^\x07\x1B]*(?:\x07|\x1B\\)|\x1B[ -/]*[0-~]/g;

/** Control characters other than tab and newline, and the invisible ones that reorder or hide text. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\u202A-\u202E\u2066-\u2069\uFEFF]/gu;

/** Text that a terminal can only display: no escape sequence or control character survives. */
export function stripControlSequences(text: string): string {
  return text
    .replace(ESCAPE_SEQUENCE, "")
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(UNPRINTABLE, "")
    .toWellFormed();
}

export function collapseToLine(text: string): string {
  return stripControlSequences(text).replace(/\s+/g, " ").trim();
}

/** One line of at most `columns` terminal cells, cut between characters. */
export function truncateToLine(text: string, columns = 60): string {
  // No visible character takes this many code units, and a megabyte need not be scanned to show one line.
  const start = text.trimStart().slice(0, Math.max(columns, 60) * 64);
  return stripControlSequences(truncateToWidth(collapseToLine(start), columns, "…"));
}

export function formatCount(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function getErrorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
