import { getMatchEnd, matchAt, type Span } from "./span.ts";

const MARKER = /-{4,5} ?(BEGIN|END) [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)? ?-{4,5}/g;

/** What separates two lines of a body: a newline or its escape, with quotes, indentation, a diff sign or a line number. */
const GAP = String.raw`(?:\\{1,2}[nr]|[^A-Za-z]){0,80}?`;
const HEADER = String.raw`(?:Proc-Type|DEK-Info|Version|Comment): (?:(?!----)[^\n\\]){0,100}`;
const BASE64 = String.raw`[A-Za-z\d+/]`;
const LINE = String.raw`(?<!\\)${BASE64}{16}${BASE64}*={0,2}`;

const NEXT_LINE = new RegExp(`${GAP}(?:${HEADER}|${LINE})`, "y");
const PREVIOUS_LINE = new RegExp(`(?<=(${LINE}${GAP}))`, "y");
/** The body's last line can be short, and PGP adds a checksum line. */
const SHORT_LINES = new RegExp(String.raw`(?<=((?<!\\)${BASE64}{1,15}={0,2}(?:\n=${BASE64}{4})?${GAP}))`, "y");

/**
 * Finds PEM and PGP private keys. The body is followed line by line from each marker, so a key that has lost one marker
 * is found, and code that only mentions a marker stays readable.
 */
export function* findKeyBlocks(text: string): Generator<Span> {
  for (const marker of text.matchAll(MARKER)) {
    const span = { start: marker.index, end: getMatchEnd(marker) };
    if (marker[1] === "BEGIN") span.end = findBodyEnd(text, span.end);
    else span.start = findBodyStart(text, span.start);
    if (span.end - span.start > marker[0].length) yield span;
  }
}

function findBodyEnd(text: string, markerEnd: number): number {
  let end = markerEnd;
  for (let line = matchAt(NEXT_LINE, text, end); line; line = matchAt(NEXT_LINE, text, end)) end = getMatchEnd(line);
  return end;
}

function findBodyStart(text: string, markerStart: number): number {
  const measure = (pattern: RegExp, index: number): number => matchAt(pattern, text, index)?.[1]?.length ?? 0;
  const tailStart = markerStart - (measure(PREVIOUS_LINE, markerStart) ? 0 : measure(SHORT_LINES, markerStart));
  let start = tailStart;
  for (let length = measure(PREVIOUS_LINE, start); length > 0; length = measure(PREVIOUS_LINE, start)) start -= length;
  return start < tailStart ? start : markerStart;
}
