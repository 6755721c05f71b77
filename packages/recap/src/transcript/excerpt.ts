import { parseSkillBlock } from "@earendil-works/pi-coding-agent";
import { maskKeyBlocks, maskSecrets } from "../../../../shared/src/redact/mask.ts";
import { stripControlSequences } from "../../../../shared/src/text.ts";

export const ELLIPSIS = " … ";

/** Cleaning shortens a text, so this multiple of `maxBytes` is read from each end. */
const READ_AHEAD_FACTOR = 3;

/** A file can hold the closing tag itself, so its block ends where pi starts the next one, or else at the last such tag. */
const ATTACHED_FILE = /<file name="([^"\n]{0,500})">(?:.*?<\/file>(?=\n<file name=")|.*<\/file>|.*)/gs;
/** An unclosed block matches to the end of the text, which keeps each search linear. */
const CODE_BLOCK = /^[ \t>]*(`{3,20}|~{3,20})[^`\n]*\n([\s\S]*?)(?:^[ \t>]*(\1)[`~]*[ \t]*\r?$|(?![\s\S]))/gm;
/** A block whose fences share a line with other text. */
const INLINE_CODE_BLOCK = /```[^`\n]*\n.*?(```|$)/gs;
const THINKING_BLOCK = /(?<!`)<(think|thinking|thought|reasoning)>[\s\S]*?(<\/\1>|$)/gi;

const TRANSCRIPT_TAG_START = /[<＜](?=[\s/\p{Cf}]*transcript)/giu;

/** One line of at most `maxBytes`, sanitized. Truncation keeps both ends, because a question or caveat comes last. */
export function createExcerpt(text: string, maxBytes: number): string {
  return truncateSanitized(sanitizeText(text, maxBytes * READ_AHEAD_FACTOR + 500), maxBytes);
}

/**
 * Up to `endChars` from each end of `text`, with no control sequence, credential or `<transcript>` tag. All transcript
 * text in a request or a card passes through here.
 */
export function sanitizeText(text: string, endChars: number): string {
  return maskSecrets(stripControlSequences(truncateMiddle(text, endChars))).replace(TRANSCRIPT_TAG_START, "‹");
}

/** Joins sanitized text into one line, and removes its middle if it exceeds `maxBytes`. */
export function truncateSanitized(text: string, maxBytes: number): string {
  const line = text.replace(/\s+/g, " ").trim();
  const bytes = Buffer.from(line);
  if (bytes.length <= maxBytes) return line;
  const availableBytes = maxBytes - Buffer.byteLength(ELLIPSIS);
  const headBytes = Math.floor(availableBytes * 0.45);
  // Decoding part of a character yields U+FFFD. Part of a word is dropped too.
  const head = bytes.toString("utf8", 0, headBytes).replace(/ \S{0,15}$|\uFFFD$/, "");
  const tail = bytes.toString("utf8", bytes.length - (availableBytes - headBytes)).replace(/^\S{0,15} |^\uFFFD+/, "");
  return head + ELLIPSIS + tail;
}

/** Reduces a provider's error, an HTTP status and a JSON body, to the status and the body's `message`. */
export function formatProviderError(error: string): string {
  const message = /"message":\s*"((?:[^"\\]|\\.)+)"/.exec(error.slice(0, 4000))?.[1];
  const status = /^\d{3}\b/.exec(error)?.[0] ?? "";
  return createExcerpt(message ? `${status} ${message}` : error, 160) || "unknown error";
}

/** Removes skill bodies, attached files, code blocks and thinking from a message. */
export function stripEmbeddedContent(text: string): string {
  const skill = parseSkillBlock(text);
  return stripThinking(maskKeyBlocks(skill ? `/skill:${skill.name} ${skill.userMessage ?? ""}` : text))
    .replace(ATTACHED_FILE, "[file $1]")
    .replace(CODE_BLOCK, (block, _fence, code: string, closingFence?: string) => {
      if (!closingFence) return block;
      // A single short line is usually a command for the user to run.
      return code.length <= 100 && !code.trim().includes("\n") ? `\`${code.trim()}\`` : "[code]";
    })
    .replace(INLINE_CODE_BLOCK, (block, closingFence: string) => (closingFence ? "[code]" : block))
    .trim();
}

/** Some local models write their reasoning in the text. An unclosed tag counts only at the start of `text`. */
export function stripThinking(text: string): string {
  return text.replace(THINKING_BLOCK, (block, _tag, closingTag: string, offset: number) =>
    closingTag || offset === text.search(/\S/) ? "" : block,
  );
}

/** Keeps up to `endChars` at each end. It cuts between words, because half of a credential would not be masked. */
export function truncateMiddle(fullText: string, endChars: number): string {
  const text = maskKeyBlocks(fullText);
  if (text.length <= endChars * 2) return text;
  const head = text.slice(0, endChars).replace(/(?<![!-~])[!-~]{1,500}$/, "");
  const tail = text.slice(-endChars).replace(/^[!-~]{1,500}(?![!-~])/, "");
  return `${head}\n…\n${tail}`;
}

/** Removes the project's directory from a command or a path. */
export function stripProjectPath(text: string, cwd: string): string {
  return cwd.length > 1 ? text.replace(`cd ${cwd} && `, "").replaceAll(`${cwd}/`, "") : text;
}
