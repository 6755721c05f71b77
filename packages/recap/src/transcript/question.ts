import { sanitizeText, stripEmbeddedContent, truncateSanitized } from "./excerpt.ts";
import type { Timeline } from "./timeline.ts";

const MAX_QUESTION_BYTES = 300;
/** Bounds the text that is searched. A question that waits for an answer is near the end of a reply. */
const CLOSING_CHARS = 2000;
const SENTENCE_BOUNDARY = /(?<=[.!?]) +|(?<=[。！？])/;
const QUESTION_END = /[?？؟][)"'”」]?$/;
/** A sentence that only quotes a question, such as the title of an FAQ entry. */
const QUOTED_QUESTION = /^[^"“]+["“].*\?["”]$/;
const LIST_MARKER = /^(?:[-*•]|\(?\w[.)]) /;

/** What can follow a question without answering it: a table row, code or a named option. */
const OPTION_LINE = /^(?:\||\[code\]$|`[^`]+`$|Option \w+\b)/i;

/** With this wording a question is for the user, whatever prose follows it. */
const DIRECT_QUESTION =
  /\b(?:(?:should|shall|may) (?:I|we)|(?:do|would|can|could) you|want me to|which one|did you mean)\b/i;
const WAITING_REMARK = /\b(?:once you|after you|until you|wait(?:ing)? for your|please confirm)\b/i;

/** Closing courtesies, which ask for no decision. */
export const COURTESY =
  /\b(?:any(?:thing| other| more)[\w ]{0,20} (?:else|questions)|anything else|what else|(?:how|what) (?:can|may) I (?:help|do|assist))\b/i;

/** The question that the agent's last reply closes with, unless the user has written since. */
export function findOpenQuestion(timeline: Timeline): string | undefined {
  const [latest] = timeline.iterateMessages("request", "reply", "commentary");
  return latest?.kind === "reply" ? findClosingQuestion(latest.text) : undefined;
}

export function findClosingQuestion(reply: string): string | undefined {
  const lines = sanitizeText(stripEmbeddedContent(reply), CLOSING_CHARS)
    .slice(-CLOSING_CHARS)
    .split("\n")
    .map((line) => line.replace(/\*\*|__/g, "").trim())
    .filter(Boolean);
  const lastProseIndex = lines.findLastIndex((line) => !LIST_MARKER.test(line) && !OPTION_LINE.test(line));
  const earlierQuestions = listQuestions(lines);
  const isWaiting = lines.slice(-2).some((line) => WAITING_REMARK.test(line));
  const question =
    listQuestions(lines.slice(Math.max(0, lastProseIndex)))[0] ??
    earlierQuestions.find((candidate) => isWaiting || DIRECT_QUESTION.test(candidate));
  return question && truncateSanitized(question, MAX_QUESTION_BYTES);
}

/** A question in a heading, or further from the end of its line, is usually one that the reply goes on to answer. */
function listQuestions(lines: string[]): string[] {
  const introducesOptions = (line: string, index: number): boolean =>
    DIRECT_QUESTION.test(line) && LIST_MARKER.test(lines[index + 1] ?? "");
  return lines
    .filter((line, index) => !line.startsWith("#") || index === lines.length - 1 || introducesOptions(line, index))
    .flatMap((line) => line.replace(LIST_MARKER, "").split(SENTENCE_BOUNDARY).slice(-2))
    .filter((sentence) => QUESTION_END.test(sentence) && !COURTESY.test(sentence))
    .filter((sentence) => !QUOTED_QUESTION.test(sentence) || DIRECT_QUESTION.test(sentence));
}
