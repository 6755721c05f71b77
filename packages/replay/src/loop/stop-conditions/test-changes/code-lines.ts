/** Reads source code of any common language as lines without comments, so that formatting can be told from a change. */
import { extname } from "node:path/posix";

export interface CodeLine {
  /** The trimmed code, with every string literal emptied, so that a pattern never matches inside a string. */
  code: string;
  /** What identifies the line: its code and strings, without the whitespace and punctuation that formatters change. */
  key: string;
  indentWidth: number;
}

const SLASH_COMMENT = String.raw`//(?!go:build| \+build).*|/\*[^]*?(?:\*/|$)`;
const HASH_COMMENT = String.raw`(?<!\S)#(?!\[).*`;
const RUBY_COMMENT = String.raw`(?<!.)=begin[^]*?(?:\n=end|$)|(?<!.)__END__[^]*`;
const PYTHON_DOCSTRING = String.raw`(?="""|''')(?<=(?:^|[^\s(,=\[]\n+) *)(?:"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$))`;
/** It affects a test no more than a comment does. */
const PYTHON_RETURN_TYPE = "-> None(?=:)";
const MULTILINE_STRING = String.raw`"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|\x60[^\x60\\]*(?:\\[^][^\x60\\]*)*\x60?`;
const QUOTED_STRING = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?`;
/** A slash after an operator starts a regular expression, in which a quote starts no string. */
const REGEX_LITERAL = String.raw`(?=/)(?<=[(,=:[!&|?]\s{0,99})/(?:\\.|\[(?:\\.|[^\]\\\n])*\]?|[^/\\\n[])+/?`;
/** In Rust a string can span lines, and an apostrophe can start a lifetime. */
const RUST_STRING = String.raw`r#+"[^]*?(?:"#+|$)|"[^"\\]*(?:\\[^][^"\\]*)*"?|'(?:\\.|[^'\\])'`;
/** A backslash in it escapes nothing. */
const GO_RAW_STRING = "`[^`]*`?";
const SLASH_COMMENT_EXTENSION =
  /^\.(?:[cm]?[jt]sx?|json[c5]?|go|rs|java|kts?|scala|groovy|gradle|[cf]s|swift|c|cc|cpp|h|dart)$/;

function getCommentPattern(extension: string): string {
  if (SLASH_COMMENT_EXTENSION.test(extension)) return SLASH_COMMENT;
  if (extension === ".php") return `${SLASH_COMMENT}|${HASH_COMMENT}`;
  if (extension === ".py") return `#.*|${PYTHON_DOCSTRING}|${PYTHON_RETURN_TYPE}`;
  return extension === ".rb" ? `${HASH_COMMENT}|${RUBY_COMMENT}` : HASH_COMMENT;
}

function getLiteralPattern(extension: string): string {
  if (extension === ".rs") return RUST_STRING;
  if (extension === ".go") return `${GO_RAW_STRING}|${QUOTED_STRING}`;
  const stringPattern = `${MULTILINE_STRING}|${QUOTED_STRING}`;
  return /^\.[cm]?[jt]sx?$/.test(extension) ? `${stringPattern}|${REGEX_LITERAL}` : stringPattern;
}

/** Formatters change the style of quotes, and the layout of the code that a template interpolates. */
function normalizeLiteral(literal: string): string {
  const content = literal.slice(1, -1).replace(/\\?["']/g, "'");
  return `"${content.replace(/\$\{[^}]*/g, (interpolation) => interpolation.replace(/[\s,()]/g, ""))}"`;
}

/** Returns the non-blank lines of `text`. The extension of `path` selects the comment syntax. */
export function parseCodeLines(path: string, text: string): CodeLine[] {
  const extension = extname(path);
  const tokenPattern = new RegExp(
    `(${getCommentPattern(extension)})|(${getLiteralPattern(extension)})|\\w+|[ \\t]+|[^]`,
    "g",
  );
  const lines: CodeLine[] = [];
  let code = "";
  let key = "";
  for (const [token, comment, literal] of `${text.replaceAll("\r\n", "\n")}\n`.matchAll(tokenPattern)) {
    if (literal) {
      code += '""';
      key += normalizeLiteral(literal);
    } else if (token === "\n") {
      if (code.trim()) lines.push({ code: code.trim(), key, indentWidth: code.length - code.trimStart().length });
      code = key = "";
    } else if (!comment) {
      code += token;
      if (!/^[\s,;(){}\]\\]/.test(token)) key += token;
    }
  }
  if (key) lines.push({ code: code.trim(), key, indentWidth: 0 });
  return lines;
}

/** Returns the text that two versions of a file share exactly when they differ only in formatting and comments. */
export function joinKeys(lines: CodeLine[]): string {
  return lines.map((line) => line.key).join("");
}

/** Returns each statement whose first line matches `startPattern`, through the line that closes its brackets. */
export function extractStatements(lines: CodeLine[], startPattern: RegExp): CodeLine[][] {
  const statements: CodeLine[][] = [];
  let current: CodeLine[] | undefined;
  let depth = 0;
  for (const line of lines) {
    if (!current && !startPattern.test(line.code)) continue;
    if (!current) {
      current = [];
      statements.push(current);
    }
    current.push(line);
    depth += line.code.split(/[({[]/).length - line.code.split(/[)}\]]/).length;
    const isRustAttribute = line.code.startsWith("#") && line.code.endsWith("]");
    if (depth > 0 || isRustAttribute) continue;
    current = undefined;
    depth = 0;
  }
  return statements;
}

/** Returns those of `lines` that `others` lacks. Each duplicate needs a duplicate in `others`. */
export function subtractLines(
  lines: CodeLine[],
  others: CodeLine[],
  getIdentity = (line: CodeLine): unknown => line.key,
): CodeLine[] {
  const linesByIdentity = Map.groupBy(others, getIdentity);
  return lines.filter((line) => line.key && !linesByIdentity.get(getIdentity(line))?.pop());
}
