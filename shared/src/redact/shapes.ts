import { MASK } from "./span.ts";

/**
 * What a value looks like, from least to most like a credential: `harmless` (a placeholder, path, expression, type or
 * sentence), `words` (`open-sesame`), `mixed` (words with digits or symbols, `hunter2`) and `random`.
 */
export type ValueShape = "harmless" | "words" | "mixed" | "random";

/** Variables, templates and stand-ins. `$` alone does not make a variable: `$tr0ng!` and `$2b$10$…` are values. */
const PLACEHOLDER =
  /^\$(?:[A-Z_][A-Z_\d]*|[a-z_]+(?:[A-Z][a-z]{2,})*|\d|env:\w+)$|[$#@]\{|\(\?:|\\[dw][*+\]]|%s\b|^\$\(|\$\([\w./-]{1,60}[ )]|\{\{|^\{[\w.]*\}?$|^<[^>]*>$|^%(?:\w+%|\(|[a-z]$)|^[*xX•.#_-]+$|\*{3}|[xX]{5}|^[\w-]{0,12}(?:\.{3}|…)|^[a-z-]+\d{0,2}[_-]$|^(?:your|YOUR)[_ -]|REDACTED|redacted/;
const LOCATION =
  /^(?:\.{0,2}|~|\$\w+)\/[\w.@/-]*$|^[A-Za-z]:\\|^[a-z]+:\/\/|^(?:arn|workspace|npm|file):|^[\w./@-]+\.[a-z]{1,4}(?::\d+){0,2}$/;
/** A short number, a quantity, a version or a date. */
const QUANTITY =
  /^(?:-?\d{1,5}(?:_\d{3})*(?:[a-z]{1,3}|%)?|[v^~]?\d+(?:[.:/,]\d+)+(?:-[\w.]+)?|\d{4}-\d\d-\d\d(?:T[\d:.+Z-]+)?)$/;
/** A call, index, member access, generic type, collection, operator or closure. */
const EXPRESSION =
  /^[!&*@$:+-]{0,2}[A-Za-z_][\w$]*(?:!?[([<{]|(?:[?!]?\.|::|->)[A-Za-z_#$])|\]\(|^[([{<|/\\]|^[!&*@:][A-Za-z_]+$/;
/** Keywords, types and the words of a status message, none of which is a plausible password. */
const MESSAGE_WORDS = new Set(
  `true false null nil none undefined string str text number int integer bool boolean bytes any unknown object void
  optional await async function typeof self return inherit same-origin not must should cannot could please enter required
  missing invalid expired incorrect wrong empty unset failed error denied found changed updated reset unchanged hidden
  enabled disabled default permission forgot confirm characters least nicht falsch erforderlich ungültig incorrecta requerida
  requis value input mindestens não inválida`.split(/\s+/),
);
/** These make unquoted words a sentence, but a quoted passphrase can hold them. */
const FUNCTION_WORDS = new Set(
  `yes no on off new this is are was were be has have can does do will the a an of to for from with in and or if it that
  you your too set ok read write include omit ist der die das es la el de est le`.split(/\s+/),
);
/** Terms whose digits do not make an identifier `mixed`. */
const NUMBERED_TERM =
  /(?:sha|md|utf|base|u?int|float|aes|oauth|argon|pbkdf|ed|[hre]s|\b[uiv])-?(?:2|5|8|16|32|64|128|256|384|512|448|25519|1)(?!\d)|k8s|\bv\d\b|i18n|e2e/gi;

export function classifyValue(value: string, isQuoted: boolean): ValueShape {
  if (value.length < 3 || value.includes(MASK) || PLACEHOLDER.test(value) || QUANTITY.test(value)) return "harmless";
  if (isMessage(value, isQuoted)) return "harmless";
  if (LOCATION.test(value) || (!isQuoted && EXPRESSION.test(value) && !/^\w.*\)\w|^\w+\{\w+\d/.test(value))) {
    // A generated password can hold brackets and dots by chance, but code is rarely this far from words.
    const isGenerated =
      /[A-Za-z]\d+[A-Za-z]|\d[A-Z]|\w[@#%^$]|\w!\w|[)\]}]\w/.test(value) && !/:\/\/|^[a-z]{3}[\w.]*[([]/.test(value);
    return isGenerated && isRandom(value) ? "random" : "harmless";
  }
  const hasVariety = /[A-Za-z]/.test(value) && /\d|[A-Za-z]{12}|[a-z][A-Z].*[a-z][A-Z]/.test(value);
  if (hasVariety && value.split(" ").some(isRandom)) return "random";
  if (!/\w/.test(value) && value.length < 6) return "harmless";
  return value.length >= 6 && /[\d!@#$%^&*+]/.test(value.replace(NUMBERED_TERM, "")) ? "mixed" : "words";
}

function isMessage(value: string, isQuoted: boolean): boolean {
  const words = value
    .toLowerCase()
    .split(" ")
    .map((word) => word.replace(/[,.:!?]$/, ""));
  if (words.some((word) => MESSAGE_WORDS.has(word))) return true;
  if (isQuoted && words.length > 1)
    return (
      words.some((word) => word === "password" || word === "secret") && words.some((word) => FUNCTION_WORDS.has(word))
    );
  return words.some((word) => FUNCTION_WORDS.has(word));
}

/** Whether `value` has at least 8 letters and digits, and under 60% of them form pronounceable words. */
export function isRandom(value: string): boolean {
  let length = 0;
  let wordLength = 0;
  // A word's number (`user_1042`) and a curve's name say nothing about randomness.
  const sample = value.slice(0, 200).replace(/(?<=[a-z]{3})[_:-]?\d+$|[EeXx]d?(?:25519|448)/g, "");
  for (const segment of sample.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? []) {
    length += segment.length;
    if (segment.length > 2 && /[aeiouy]/i.test(segment) && !/[^aeiouy]{6}|q[^ul]/i.test(segment))
      wordLength += segment.length;
  }
  return length >= 8 && wordLength < length * 0.6;
}
