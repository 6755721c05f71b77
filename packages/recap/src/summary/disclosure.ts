/**
 * What a provider that has not seen the conversation may get of a command and its output. Any argument can hold a
 * file's contents, so these functions keep only what is known to be a name. A command's text does not go through the shell
 * parser, which guesses at syntax that it does not know.
 */
import { extractErrorLines } from "../../../../shared/src/check-output/excerpt.ts";
import { parseCheckSummary } from "../../../../shared/src/check-output/summary.ts";
import type { Invocation } from "../shell/command.ts";
import { sanitizeText } from "../transcript/excerpt.ts";
import type { Timeline } from "../transcript/timeline.ts";
import type { ToolCallEvent } from "../transcript/tool-calls.ts";

/** `full` is for the provider that wrote the branch's last reply, and `restricted` for any other. */
export type Disclosure = "full" | "restricted";

const MAX_COMMAND_CHARS = 2000;
const OUTPUT_END_CHARS = 8000;

/**
 * Matches a whole quoted string, or else the rest of the command from the first syntax after which a word at the start
 * of a line may be data: a here-document, a substitution, a block, an escape, a comment or an unclosed quote.
 */
const QUOTED_OR_UNPARSED = /('[^']*'|"[^"\\`$]*(?:\$\w[^"\\`$]*)*")|(?:<<|@["']|\bcase\s|["'`\\({#])[\s\S]*/g;

const NAME = /^[\w./@][\w./:@+-]{0,79}$/;

/** The word after one of these is a subcommand, a script or another program. */
const NAME_PREFIXES = new Set(
  `bash bazel bun bundle bunx cargo cmake compose deno do docker dotnet else exec gh git go gradle gradlew helm if jest
  just kubectl make mix mvn nix node npm npx php pip pnpm poetry pr pytest python python3 rake rspec ruby run sh sudo
  swift terraform then time tsx uv vitest yarn`.split(/\s+/),
);

const SILENT_COMMAND = /^(?:cd|export|set|true)\b/;
const LINE_FILTER = /^(?:head|tail|grep|tee|sort|uniq)\b/;

/** An apostrophe inside a word does not open a string. A string that is not closed runs to the end of its line. */
const QUOTED_VALUE = /(?<![\p{L}\p{N}])(?:[bfru]?'|‘)[^\n]*|(?:["`“]|(?<=\S )[[{<]|(?<=:)<)[^\n]*/gu;

/** The programs that `command` runs, with their subcommands or scripts. `…` replaces every other argument. */
export function restrictCommand(command: string): string {
  return command
    .slice(0, MAX_COMMAND_CHARS)
    .replace(/^\s*\(/, "")
    .replace(QUOTED_OR_UNPARSED, "…")
    .replaceAll(" 2>&1", "")
    .split(/(&&|\|\||[|;\n])/)
    .map((part, index) => (index % 2 === 0 ? restrictInvocation(part) : part.replace("\n", ";")))
    .filter(Boolean)
    .join(" ");
}

/**
 * A check's summary and error lines, each only up to its first quotation or literal, which can be a value from a file.
 * If another program wrote to the same output, its errors cannot be told from the check's, so only the summary is kept.
 */
export function restrictCheckOutput(call: ToolCallEvent, timeline: Timeline, maxBytes: number): string {
  const output = sanitizeText(call.output, OUTPUT_END_CHARS);
  const isCheckAlone =
    call.source === "loop-check" || timeline.getCommand(call.target).invocations.every(isCheckOrSilent);
  const lines = isCheckAlone
    ? extractErrorLines(output, maxBytes)
    : (parseCheckSummary(output)?.lines.join("\n") ?? "");
  return lines.replace(QUOTED_VALUE, "…");
}

/** A pipeline's known filters, such as `tail`, pass on only the check's own lines. */
function isCheckOrSilent({ role, name, isFilter }: Invocation): boolean {
  return role === "check" || SILENT_COMMAND.test(name) || (isFilter && LINE_FILTER.test(name));
}

function restrictInvocation(invocation: string): string {
  const allWords = invocation.split(/\s+/).filter(Boolean);
  const words = allWords.slice(
    Math.max(
      0,
      allWords.findIndex((word) => !/^\w+=/.test(word)),
    ),
  );
  const dataIndex = words.findIndex((word, index) => !isName(word, words[index - 1]));
  return (dataIndex < 0 ? words : [...words.slice(0, dataIndex), "…"]).join(" ");
}

function isName(word: string, previousWord: string | undefined): boolean {
  if (previousWord === undefined) return NAME.test(word);
  const previousName = previousWord.slice(previousWord.lastIndexOf("/") + 1);
  if (word === "-m") return previousName.startsWith("python");
  return NAME.test(word) && (previousName === "-m" || NAME_PREFIXES.has(previousName));
}
