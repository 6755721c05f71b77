import { isRandom } from "./shapes.ts";
import { getMatchEnd, matchAt, type Span } from "./span.ts";
import { extendSecret } from "./values.ts";

/** Prefixes that announce an issuer. Other issuers' tokens are found by their random part. */
const ISSUER_PREFIX =
  "sk-|[sr]k_(?:live|test)_|whsec_|gh[pousr]_|github_pat_|gl(?:pat|rt|dt|ptt)-|xox[a-z]-|xapp-|AIza|ya29\\.|GOCSPX-|pypi-|" +
  "xai-|npm_(?![a-z]+_)|hf_|gsk_|SG\\.|hv[sbr]\\.|s\\.(?=[A-Za-z\\d]{24}\\b)|shp(?:at|ss|ca|pa)_|dapi|dckr_pat_|do[opr]_v1_|key-(?=[\\da-f]{32}\\b)|PMAK-|sq0[a-z]{3}-|NRAK-|" +
  "AGE-SECRET-KEY-|pul-|SK(?=[\\da-f]{32}\\b)|xkeysib-|dp\\.(?:pt|st|ct|sa)\\.|eyJ(?=[\\w-]{8,200}\\.)";
const ISSUED_TOKEN = new RegExp(
  String.raw`(?<![\w-])(?:(?:${ISSUER_PREFIX})([\w-]{10}[\w-]*(?:\.[\w-]{4}[\w-]*){0,3})|\d{8,10}:AA[\w-]{33}|A[KS]IA[A-Z\d]{16}\b)`,
  "g",
);

/** A maximal run of base64 or base64url characters, with any further parts of a token such as `id.time.signature`. */
const LONG_RUN = /(?<![\w+/-])[\w+/-]{20}[\w+/-]*(?:[.~][\w-]{6}[\w-]*){0,3}={0,2}/g;
/** Letters and digits that are no part of a path, URL or identifier. */
const LONE_WORD = /(?<![\w/\\.@$#%+-])[A-Za-z\d]{8,64}(?![\w/\\@(=+-]|[.:]\w)/g;
const TEXT_AFTER = /.{0,100}/y;
const TEXT_BEFORE = /(?<=(.{0,60}))/y;
/** What precedes a checksum, an identifier, a public key or embedded data. */
const HARMLESS_LABEL =
  /(?<=(?:(?:sha\d{1,3}|h1|hash|digest|checksum|integrity|etag|nonce|cursor|(?<![a-z])id|pub(?:lic)?[_ -]?key)["'\\]{0,2} ?[:=]|base64,|ssh-\w{1,10}|nistp\d{3}) ?["'\\]{0,2})/iy;
const HARMLESS_PREFIX =
  /^(?:sha\d+|md5|pk|req|msg|call|toolu|chatcmpl|resp|fc|rs|run|job|evt|cus|pi|ch|sub|price|user|org|tmp|test|trace|build|cache|commit)[_-]/;
/** A short prefix, then a long hexadecimal or alphanumeric run. */
const PREFIXED_RUN = /^[a-z][a-z\d]{1,7}(?:[_-][a-z\d]{1,8}){0,2}[_-]([A-Za-z\d]{20,200})(?:_[\da-f]{8,12})?$/;
/** `name-` and then a hash or a lowercase identifier names a file, container or cache entry. */
const HASHED_NAME = /-(?:[\da-z]{1,32}|[\da-f]{40}|[\da-f]{64})$/;

/** Finds tokens by their own shape, with no name beside them. */
export function* findTokens(text: string): Generator<Span> {
  let maskedEnd = 0;
  for (const token of text.matchAll(ISSUED_TOKEN)) {
    const body = token[1];
    const isToken =
      body === undefined || isRandom(body) || /[A-Za-z]\d+[A-Za-z]+\d|\d{4}|[A-Za-z]{30}/.test(body.slice(0, 200));
    if (!isToken || getMatchEnd(token) <= maskedEnd) continue;
    const span = extendSecret(text, { start: token.index, end: getMatchEnd(token) });
    maskedEnd = span.end;
    yield span;
  }
  maskedEnd = 0;
  for (const run of text.matchAll(LONG_RUN)) {
    if (getMatchEnd(run) <= maskedEnd || !isUnlistedToken(run[0]) || matchAt(HARMLESS_LABEL, text, run.index)) continue;
    const span = extendSecret(text, { start: run.index, end: getMatchEnd(run) });
    maskedEnd = span.end;
    yield span;
  }
}

/**
 * Finds random words near a credential's `name` on its line, whatever language or syntax lies between. Short words,
 * preceding words and 32 hexadecimal digits count only if `isNameUnambiguous`. Other hexadecimal words are hashes.
 */
export function* findRandomWords(text: string, name: Span, isNameUnambiguous: boolean): Generator<Span> {
  const index = name.start - (isNameUnambiguous ? (matchAt(TEXT_BEFORE, text, name.start)?.[1]?.length ?? 0) : 0);
  const nearbyText = text.slice(index, name.end + (matchAt(TEXT_AFTER, text, name.end)?.[0].length ?? 0));
  for (const match of nearbyText.matchAll(LONE_WORD)) {
    const [word] = match;
    const span = { start: index + match.index, end: index + getMatchEnd(match) };
    const isCandidate = /^(?:0x)?[\da-f]+$/i.test(word)
      ? isNameUnambiguous && word.length === 32 && span.start > name.start
      : (isNameUnambiguous || word.length >= 12) &&
        /[A-Za-z]\d+[A-Za-z]|^\d.*[a-z][A-Z]|[a-z][A-Z]{2,4}[a-z].*[a-z][A-Z]/.test(word);
    const isWhole = !/\w/.test(text.charAt(span.start - 1) + text.charAt(span.end));
    if (isCandidate && isWhole && isRandom(word) && !matchAt(HARMLESS_LABEL, text, span.start)) yield span;
  }
}

function isUnlistedToken(run: string): boolean {
  if (HARMLESS_PREFIX.test(run) || run.includes("abcdefghij")) return false;
  const body = PREFIXED_RUN.exec(run)?.[1];
  if (body) return /\d/.test(body) && /[A-Za-z]/.test(body) && isRandom(body) && !HASHED_NAME.test(run);
  // Hashes and UUIDs have one case, and no base64 alphabet has both `/` and `-` or `_`, as paths do.
  const isPath = run.includes("/") && /[_-]/.test(run.replace(/^[a-z]{2,8}_/, ""));
  if (run.length < 32 || isPath || !/\d/.test(run)) return false;
  const sample = run.slice(0, 200);
  const hasShare = (others: RegExp): boolean => sample.replace(others, "").length > sample.length * 0.15;
  return hasShare(/[^A-Z]/g) && hasShare(/[^a-z]/g) && isRandom(sample);
}
