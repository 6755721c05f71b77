import { maskKeyBlocks } from "../../../../shared/src/redact/mask.ts";

const MAX_COMMAND_LENGTH = 4000;

const HERE_DOCUMENT =
  /(?<!<)<<-?[ \t]*\\?(["']?)([A-Za-z_][\w-]{0,60})\1([^\n]*)(?:\n[\s\S]*?(?:^[ \t]*\2[ \t]*$|(?![\s\S])))?/gm;
const WRITTEN_TEXT =
  /\b(echo|printf)\s(?:"(?:[^"\\]|\\[\s\S])*"|'[^']*'|[^"'\n;&|>])*(?=>>?\s*[^&>\s]|\|\s*(?:sudo\s+)?tee\b|\|[^|;&\n]*-stdin\b)/g;

/** The command without the file contents that it writes. */
export function stripPayload(command: string): string {
  const text = maskKeyBlocks(command).replace(HERE_DOCUMENT, "<<…$3");
  const start =
    text.length <= MAX_COMMAND_LENGTH ? text : text.slice(0, MAX_COMMAND_LENGTH).replace(/(?<![!-~])[!-~]{1,500}$/, "");
  return start.replace(WRITTEN_TEXT, "$1 … ");
}
