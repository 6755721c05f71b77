/** Matching one line of a check's output, whatever a task runner has put in front of it. */

/** No summary or error headline needs more to be recognised, and the bound keeps every pattern's cost constant. */
const MAX_MATCH_LENGTH = 400;

/** A task runner inside a container inside CI. */
const MAX_PREFIX_COUNT = 3;

const PREFIX_PATTERNS = [
  /^[A-Za-z][\w.-]+ +\| ?/, // docker compose, foreman: `web-1  | `
  /^[\w@./-]+:[a-z][\w:-]*: ?/, // turbo: `web:test: `
  /^[\w@./-]+ (?:pre|post)?(?:test|lint|build|check|type|e2e|ci|verify)[\w:-]*: ?/, // pnpm: `apps/web test: `
  /^@[\w.-]+\/[\w.-]+: ?/, // lerna: `@shop/web: `
  /^\[[\w@./: -]+\]:? ?/, // concurrently, yarn, Maven, sbt: `[web] `
  /^#\d+ \d+\.\d+ /, // docker build: `#8 1.532 `
  /^(?:[^\t]+\t[^\t]+\t)?\d{4}-\d\d-\d\dT[\d:.]+Z /, // CI logs
  /^\d+(?::|-(?!\d))/, // grep -n
  /^ {4,6}\d{1,3} (?=[A-Za-z])/, // uniq -c
];

const PREFIX = combinePatterns(PREFIX_PATTERNS);

/** One pattern that matches where any of `patterns` does, several times faster than trying each. They have no flags. */
export function combinePatterns(patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map((pattern) => pattern.source).join("|"));
}

/** The first result of `match` for `line` as it is, then without each of its prefixes in turn. */
export function matchLine<Result>(line: string, match: (text: string) => Result | undefined): Result | undefined {
  let text = line.slice(0, MAX_MATCH_LENGTH).trimEnd();
  for (let prefixCount = 0; text && prefixCount <= MAX_PREFIX_COUNT; prefixCount++) {
    const result = match(text);
    if (result !== undefined) return result;
    const prefix = PREFIX.exec(text)?.[0];
    if (!prefix) break;
    text = text.slice(prefix.length);
  }
  return undefined;
}

/** `line` within `maxBytes` of UTF-8, cut between characters and then ending in an ellipsis. */
export function truncateLineToBytes(line: string, maxBytes: number): string {
  if (line.length <= maxBytes && Buffer.byteLength(line) <= maxBytes) return line;
  const capacityBytes = maxBytes - Buffer.byteLength("…");
  if (capacityBytes < 0) return "";
  const { read } = new TextEncoder().encodeInto(line, new Uint8Array(capacityBytes));
  return `${line.slice(0, read)}…`;
}
