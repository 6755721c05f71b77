export const MASK = "[masked]";

/** A range of a text in code units. `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** Runs the sticky `pattern` at `index`. */
export function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

export function getMatchEnd(match: RegExpExecArray): number {
  return match.index + match[0].length;
}

/** Replaces each group of overlapping `spans` by one `MASK`. Their newlines stay, so that line numbers do not change. */
export function maskSpans(text: string, spans: Span[]): string {
  let result = "";
  let index = 0;
  for (const { start, end } of spans.toSorted((left, right) => left.start - right.start)) {
    if (end <= index) continue;
    if (start >= index) result += text.slice(index, start) + MASK;
    result += text.slice(Math.max(start, index), end).replace(/[^\n]+/g, "");
    index = end;
  }
  return result + text.slice(index);
}
