import { classifyValue, isRandom, type ValueShape } from "./shapes.ts";
import { getMatchEnd, MASK, matchAt, type Span } from "./span.ts";

export interface Value extends Span {
  text: string;
  shape: ValueShape;
  isQuoted: boolean;
}

/** Only this much of a value is judged. Otherwise each name in `token=token=…` would scan the rest of the text. */
const MAX_JUDGED_LENGTH = 200;

/** A quote closes the value only before a delimiter, so the value can hold quotes. JSON inside JSON escapes them. */
const QUOTED = new RegExp(
  String.raw`([bruN@]?(\\?["'\x60]))(?![,;)]\s)((?:\\.|[^\\\n]){0,${MAX_JUDGED_LENGTH}}?)\2(?![\w!@#$%^*])`,
  "y",
);
/** An unquoted value ends at a space, a quote, the next parameter, a closing tag, an escaped newline or CJK text. */
const UNQUOTED_CHARACTER = String.raw`(?![&;,][\w -]{1,30}=|<\/|\]\]>|\\[nr"])[^\s"'\x60\u3000-\u9fff\uac00-\ud7af\uff00-\uffef]`;
const UNQUOTED = new RegExp(String.raw`(\\?["'\x60]?)((?:${UNQUOTED_CHARACTER}){0,${MAX_JUDGED_LENGTH}})`, "y");

const PHRASE = /[A-Za-zà-ÿ]+ [\wà-ÿ'!, ]{0,200}[\wà-ÿ!](?=\.?$| #|<\/)/my;

/** Reads the quoted or unquoted value at `index`. The span excludes quotes and trailing punctuation. */
export function readValue(text: string, index: number): Value {
  const quoted = matchAt(QUOTED, text, index);
  if (quoted) return createValue(quoted[3] ?? "", index + (quoted[1]?.length ?? 0), true);
  const [, quote = "", content = ""] = matchAt(UNQUOTED, text, index) ?? [];
  let length = content.length;
  while (length > 0 && ",;.:)]}".includes(content.charAt(length - 1)) && !content.endsWith(MASK, length)) length--;
  return createValue(content.slice(0, length), index + quote.length, false);
}

/**
 * Reads unquoted words that fill the rest of the line at `index`: a passphrase, or a message. `expectsPhrase` is whether
 * the name says that its value has several words.
 */
export function readPhrase(text: string, index: number, expectsPhrase: boolean): Value | undefined {
  const phrase = matchAt(PHRASE, text, index)?.[0];
  if (!phrase) return undefined;
  const value = createValue(phrase, index, expectsPhrase);
  // `PASSWORD=word make deploy` and `--password word up` hold one word.
  const isArgument = /=$|[\w] $/.test(text.slice(index - 2, index));
  return isArgument && !expectsPhrase && (value.shape === "harmless" || phrase.split(" ").length < 4)
    ? undefined
    : value;
}

export function createValue(text: string, start: number, isQuoted: boolean): Value {
  return { text, start, end: start + text.length, isQuoted, shape: classifyValue(text, isQuoted) };
}

/** The rest of a value that was too long to judge, then the lines that a long value was wrapped onto. */
const REMAINDER = /[\w+/=.~%-]*/y;
const WRAPPED_LINE = /\\?\n[ \t]*([\w+/-]{4}[\w+/-]*={0,2})(?![^\s"',;])/y;

/** Extends the span of a secret to the parts of it that `readValue` does not read. */
export function extendSecret(text: string, { start, end }: Span): Span {
  if (end - start < 16) return { start, end };
  if (end - start >= 100) end += matchAt(REMAINDER, text, end)?.[0].length ?? 0;
  for (let line = matchAt(WRAPPED_LINE, text, end); line; line = matchAt(WRAPPED_LINE, text, end)) {
    const content = line[1] ?? "";
    if (!isRandom(content) || /^[\da-f-]+$/.test(content) !== /[\da-f]{12}$/.test(text.slice(end - 12, end))) break;
    end = getMatchEnd(line);
  }
  return { start, end };
}
