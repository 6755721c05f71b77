import { type LinkKind, readLink } from "./links.ts";
import { classifyName, findNames, type NameKind } from "./names.ts";
import { getMatchEnd, matchAt, type Span } from "./span.ts";
import { findRandomWords } from "./tokens.ts";
import { createValue, extendSecret, readPhrase, readValue, type Value } from "./values.ts";

const COOKIE = /;? ?([\w.-]{1,60})=([^\s;"']{0,200})/y;
/** What follows an identifier in code, as opposed to the next setting of a connection string. */
const CODE_PUNCTUATION = /[,)]|;(?!\w)| [}=|?]/y;
/** `token2` or `hashedPassword2`, but not `password1`. */
const NUMBERED_VARIABLE = /^(?:[a-z]+[A-Z_][A-Za-z_]+|token)\d$/;
const NEXT_WORD = / [\w[(`]/y;
/** What precedes the value in "my password is …". An adjective or a participle there describes the password instead. */
const OWN_PASSWORD = /(?<=\bmy (?:\w+ ){0,2}password is )(?!\w+(?:ed|ing|ble|ect|ure)\b)\w{7}/iy;
const MAX_COOKIE_COUNT = 50;
/** A UUID, or a label and then a hash, as in a cache key. */
const HASHED_IDENTIFIER = /-[\da-f]{12,64}$/i;

interface Pair {
  name: string;
  nameKind: NameKind;
  linkKind: LinkKind;
  value: Value;
}

/** Finds values that follow the name of a credential. */
export function* findNamedSecrets(text: string): Generator<Span> {
  let maskedEnd = 0;
  for (const { start, end } of findNames(text)) {
    const name = text.slice(start, end);
    const nameKind = end > maskedEnd && classifyName(name);
    if (!nameKind) continue;
    const spans = findLinkedSecrets(text, name, nameKind, end);
    maskedEnd = spans.at(-1)?.end ?? maskedEnd;
    yield* spans.length > 0 ? spans : findRandomWords(text, { start, end }, nameKind !== "ambiguous");
  }
}

function findLinkedSecrets(text: string, name: string, nameKind: NameKind, nameEnd: number): Span[] {
  const link = readLink(text, nameEnd);
  if (!link) return [];
  if (/cookie$/i.test(name) && link.kind === "field" && matchAt(COOKIE, text, link.end))
    return findCookieSecrets(text, link.end);
  let value = readValue(text, link.end);
  if (nameKind === "password" && link.kind !== "mention" && value.shape !== "random") {
    value = readPhrase(text, link.end, /phrase|mnemonic/i.test(name)) ?? value;
  }
  return isSecret(text, { name, nameKind, linkKind: link.kind, value }) ? [extendSecret(text, value)] : [];
}

/** The less a name and its link say, the more the value must look like a credential. */
function isSecret(text: string, pair: Pair): boolean {
  const { name, nameKind, linkKind, value } = pair;
  if (value.shape === "harmless") return false;
  if (nameKind === "ambiguous") {
    if (linkKind === "mention") return value.shape === "random" && /[a-z]/.test(value.text) && /[A-Z]/.test(value.text);
    if (name === "auth" && value.isQuoted && value.shape === "mixed") return true;
    return value.shape === "random" && !HASHED_IDENTIFIER.test(value.text);
  }
  if (matchAt(OWN_PASSWORD, text, value.start)) return true;
  if (linkKind === "mention") return value.shape === "random" || (value.shape === "mixed" && /[\d@!]/.test(value.text));
  const isVariable = linkKind === "field" && !value.isQuoted && NUMBERED_VARIABLE.test(value.text);
  if (isVariable && classifyName(value.text)) return false;
  return value.shape !== "words" || areWordsSecret(text, pair);
}

/** Whether a value of plain words is data rather than an identifier or a label. */
function areWordsSecret(text: string, { name, nameKind, linkKind, value }: Pair): boolean {
  const isEnvironmentVariable = linkKind === "literal" && name === name.toUpperCase();
  if (isEnvironmentVariable) return true;
  // `password=new_password` passes a variable, and `"password": "Password"` is a label.
  const isIdentifier = /^\w*[A-Z_]\w*$/.test(value.text);
  if ((isIdentifier || name.toLowerCase().endsWith(value.text)) && classifyName(value.text)) return false;
  if (!value.isQuoted && /[^ -~]/.test(value.text)) return false;
  if (value.isQuoted || value.text.includes(" ")) return nameKind === "password";
  if (matchAt(CODE_PUNCTUATION, text, value.end)) return false;
  return linkKind === "literal" || (nameKind === "password" && !isIdentifier && !matchAt(NEXT_WORD, text, value.end));
}

/** Finds the cookies of a header, apart from settings such as `theme=dark`. */
function findCookieSecrets(text: string, index: number): Span[] {
  const spans: Span[] = [];
  for (let count = 0, end = index; count < MAX_COOKIE_COUNT; count++) {
    const cookie = matchAt(COOKIE, text, end);
    if (!cookie) break;
    end = getMatchEnd(cookie);
    const [, name = "", content = ""] = cookie;
    const value = createValue(content, end - content.length, true);
    const isAttribute = /^(?:max-age|domain|path)$/i.test(name);
    if (!isAttribute && (value.shape === "mixed" || value.shape === "random")) spans.push(extendSecret(text, value));
    end = Math.max(end, spans.at(-1)?.end ?? 0);
  }
  return spans;
}
