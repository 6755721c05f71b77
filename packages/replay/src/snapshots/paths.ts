import { isUtf8 } from "node:buffer";

/**
 * A file name need not be UTF-8. The non-ASCII bytes of such a name become the lone surrogates U+DC80 to U+DCFF,
 * which no valid name contains and which survive JSON.
 */
const SURROGATE_OFFSET = 0xdc00;

/** Splits the output of a git command that ran with `-z`. */
export function decodeRecords(output: Buffer): string[] {
  const text = isUtf8(output) ? output.toString() : output.toString("latin1").replace(/[^/\0]+/g, decodeName);
  return text.split("\0").slice(0, -1);
}

export function encodeRecords(records: string[]): Buffer {
  return encodePath(records.map((record) => `${record}\0`).join(""));
}

function encodePath(path: string): Buffer {
  if (path.isWellFormed()) return Buffer.from(path);
  const parts = path.split(/(\p{Surrogate})/u);
  return Buffer.concat(
    parts.map((part) => (part.isWellFormed() ? Buffer.from(part) : Buffer.of(part.charCodeAt(0) - SURROGATE_OFFSET))),
  );
}

/** Decodes one path segment, given as Latin-1 with one character per byte. */
export function decodeName(latin1Name: string): string {
  const bytes = Buffer.from(latin1Name, "latin1");
  if (isUtf8(bytes)) return bytes.toString();
  return latin1Name.replace(/[\x80-\xff]/g, (byte) => String.fromCharCode(SURROGATE_OFFSET + byte.charCodeAt(0)));
}

/** `a/b/c` gives `a` and `a/b`. */
export function listParents(path: string): string[] {
  return Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index));
}

/** Matches each file among `paths`, and every file below those that end in a slash. */
export function createPathMatcher(paths: string[]): (path: string) => boolean {
  const pathSet = new Set(paths);
  return (path) => {
    for (let index = path.indexOf("/"); index !== -1; index = path.indexOf("/", index + 1)) {
      if (pathSet.has(path.slice(0, index + 1))) return true;
    }
    return pathSet.has(path);
  };
}

/** The absolute form of `path` for `node:fs`. */
export function resolvePath(root: string, path: string): Buffer {
  return encodePath(`${root}/${path}`);
}
