/** Shortens a message by whole sentences. The keyword lists only rank them: in any language, both ends are kept. */
import { createExcerpt, ELLIPSIS, sanitizeText, stripEmbeddedContent, truncateSanitized } from "./excerpt.ts";
import { COURTESY } from "./question.ts";

/** This multiple of `maxBytes` is read from each end of a message. */
const READ_AHEAD_FACTOR = 8;

/** A line break, or the end of a sentence. The full stop of a list number such as "1." is not one. */
const SENTENCE_BOUNDARY = /\n|(?<=[!?]|[^\d\s]\.|\S{3}\.)[ \t]|(?<=[。！？])/;

const QUESTION = /[?？][\s*_)"”]{0,4}$/;
const LIST_ITEM = /^(?:[-*•|✅✓]|\d+[.)] )/u;
const CONCLUSION =
  /\b(?:cause[ds]?|conclusion|verdict|in short|bottom line|tl;dr|turn(?:s|ed) out|recommend\w*|the (?:real |actual )?(?:bug|problem|issue|fix|answer|culprit|reason) (?:is|was)|ursache|fazit|causa)\b|原因|结论|結論|원인|결론|причин|вывод/i;
const OBJECTION =
  /\b(?:no|not|never|do?n'?t|doesn'?t|stop|wrong|instead|rather|revert|undo|must|nicht|nein|kein\w*|pas|não|nunca)\b|不要|不对|不是|别|ないで|違|하지 ?마|아니|нет|нельзя|не надо/i;

/** One sanitized line of at most `maxBytes`: the message's two ends, then its key sentences, then the rest. */
export function createMessageExcerpt(text: string, maxBytes: number, author: "user" | "agent"): string {
  const sanitized = sanitizeText(stripEmbeddedContent(text), maxBytes * READ_AHEAD_FACTOR + 500);
  const sentences = splitSentences(sanitized);
  const whole = sentences.join(" ");
  if (Buffer.byteLength(whole) <= maxBytes || sentences.length < 2) return truncateSanitized(whole, maxBytes);

  const selected = new Map<number, string>();
  const gapBytes = Buffer.byteLength(ELLIPSIS) - 1;
  let remainingBytes = maxBytes - gapBytes;
  const isOmitted = (index: number): boolean => index >= 0 && index < sentences.length && !selected.has(index);
  const select = (index: number, maxSentenceBytes = maxBytes): boolean => {
    if (!isOmitted(index)) return true;
    const sentence = truncateSanitized(sentences[index] ?? "", maxSentenceBytes);
    // A sentence splits a gap in two, shortens it or closes it.
    const addedGapCount = Number(isOmitted(index - 1)) + Number(isOmitted(index + 1)) - 1;
    const costBytes = Buffer.byteLength(sentence) + 1 + addedGapCount * gapBytes;
    if (costBytes > remainingBytes) return false;
    remainingBytes -= costBytes;
    selected.set(index, sentence);
    return true;
  };

  const lastIndex = sentences.length - 1;
  const keyIndexes = findKeySentences(sentences, author === "user" ? OBJECTION : CONCLUSION);
  const maxEndBytes = Math.floor(maxBytes * (keyIndexes.some((index) => index > 0 && index < lastIndex) ? 0.33 : 0.45));
  for (const index of [0, lastIndex, ...keyIndexes]) select(index, maxEndBytes);
  for (let head = 1, tail = lastIndex - 1, hasGrown = true; hasGrown && head <= tail;) {
    const hasHeadGrown = select(head);
    const hasTailGrown = select(tail);
    head += Number(hasHeadGrown);
    tail -= Number(hasTailGrown);
    hasGrown = hasHeadGrown || hasTailGrown;
  }
  return sentences.flatMap((_, index) => selected.get(index) ?? (selected.has(index - 1) ? "…" : [])).join(" ");
}

/** The question that a reply ends on, or else its conclusion, within `maxBytes`. */
export function extractReplyPoint(text: string, maxBytes: number): string {
  const lines = sanitizeText(stripEmbeddedContent(text), maxBytes * READ_AHEAD_FACTOR)
    .split("\n")
    .map((line) => line.replaceAll("**", "").trim())
    .filter((line) => /\p{L}/u.test(line.replaceAll("[code]", "")));
  const paragraphs = lines.filter((line) => !LIST_ITEM.test(line) && !isHeading(line) && !isCourtesy(line));
  const point =
    paragraphs.slice(-2).findLast((line) => splitSentences(line).some((sentence) => QUESTION.test(sentence))) ??
    lines.slice(-1).find((line) => QUESTION.test(line)) ??
    paragraphs.findLast((line) => CONCLUSION.test(line)) ??
    paragraphs.at(-1) ??
    lines.join(" ");
  return createExcerpt(point, maxBytes);
}

function splitSentences(text: string): string[] {
  return text
    .split(SENTENCE_BOUNDARY)
    .map((sentence) => sentence.replace(/\s+/g, " ").trim())
    .filter(Boolean);
}

/** The sentences that match `keywords` or follow a heading that does, then the questions. */
function findKeySentences(sentences: string[], keywords: RegExp): number[] {
  const matches = sentences.flatMap((sentence, index) => {
    if (!keywords.test(sentence)) return [];
    return isHeading(sentence) ? [index + 1, index] : [index];
  });
  return [...matches, ...sentences.flatMap((sentence, index) => (QUESTION.test(sentence) ? index : [])).reverse()];
}

function isCourtesy(line: string): boolean {
  return splitSentences(line).every((sentence) => COURTESY.test(sentence));
}

function isHeading(line: string): boolean {
  return /^#|[:：]\*{0,2}$/.test(line);
}
