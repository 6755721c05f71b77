/** Parses the arguments of `/r`. */
import { truncateToLine } from "../../../../shared/src/text.ts";
import { findOption, OPTIONS, type OptionDefinition, type OptionValue, type ReplayOptions } from "./option-table.ts";

const MAX_ROUND_COUNT = 1000;

/** The most words that one value can take, as in "1 h 30 min 15 s". */
const MAX_VALUE_WORDS = 6;

/** Phones and word processors turn "--" into a dash, and straight quotes into curly ones. */
const LONG_DASH = /^[–—](?=\S)/;
const QUOTED_COMMAND = /^(?:"((?:[^"\\]|\\.)*)"|'([^']*)'|“([^“”]*)”|‘([^‘’]*)’)$/s;

/** The text ends at the first closing quote that an option, a number or nothing follows, so it can contain quotes. */
const QUOTED_TEXT = /^(?:["“”„](.*?)(?<!\\)["”“]|['‘](.*?)['’])(?=$|\s+(?:--|[–—][a-z]|\d+(?:$|\s+(?:--|[–—]))))/s;

/** Throws an error that names the first argument it cannot accept. */
export function parseOptions(line: string): ReplayOptions {
  const options: ReplayOptions = {};
  for (let rest = line.trim(); rest;) {
    const argument = readArgument(rest);
    if (argument.key in options) {
      throw new Error(
        `Unexpected "${truncateToLine(readWord(rest))}". Put a prompt's text in quotes, or see /r --help.`,
      );
    }
    Object.assign(options, { [argument.key]: argument.value });
    rest = rest.slice(argument.length).trimStart();
  }
  assertCompatible(options);
  return options;
}

export function isNumeric(word: string): boolean {
  return /^[-+]?[\d.,]+$/.test(word);
}

interface Argument {
  key: keyof ReplayOptions;
  value: unknown;
  /** How many characters of the line it takes. */
  length: number;
}

function readArgument(rest: string): Argument {
  if (/^["“”„'‘]/.test(rest)) return readQuotedText(rest);
  const typed = readWord(rest);
  const word = typed.normalize("NFKC").replace(LONG_DASH, "--");
  if (isNumeric(word)) return { key: "roundCount", value: parseRoundCount(word), length: typed.length };
  if (!word.startsWith("-")) return { key: "name", value: word, length: typed.length };

  const [flag = ""] = word.split("=", 1);
  const option = findOption(flag);
  if (!option || (flag !== word && !option.value))
    throw new Error(`Unknown option "${truncateToLine(word)}". See /r --help.`);
  if (!option.value) return { key: option.key, value: true, length: typed.length };
  const valueIndex = flag === word ? typed.length : typed.search(/[=＝]/) + 1;
  const { value, length } = readValue(option, option.value, rest.slice(valueIndex));
  return { key: option.key, value, length: valueIndex + length };
}

function readWord(text: string): string {
  return text.split(/\s/, 1).join();
}

function readQuotedText(rest: string): Argument {
  const [match, doubleQuoted, singleQuoted] = QUOTED_TEXT.exec(rest) ?? [];
  if (!match)
    throw new Error(`${truncateToLine(rest, 30)} needs a closing quote, with only rounds and options after it.`);
  const text = (doubleQuoted?.replaceAll('\\"', '"') ?? singleQuoted)?.trim();
  if (!text) throw new Error("The quoted prompt is empty.");
  return { key: "text", value: text, length: match.length };
}

function parseRoundCount(word: string): number {
  const count = Number(word);
  if (/^\d+$/.test(word) && count >= 1 && count <= MAX_ROUND_COUNT) return count;
  throw new Error(
    `"${truncateToLine(word)}" is not a number of rounds. Give a whole number from 1 to ${MAX_ROUND_COUNT}.`,
  );
}

/** Takes the longest run of leading words that is a value, so that "10m", "2 min" and "1h 30m" all work. */
function readValue(
  { flag, key }: OptionDefinition,
  { parse, fallback, expectation }: OptionValue,
  rest: string,
): Omit<Argument, "key"> {
  if (key === "checkCommand") {
    const command = parse(unquoteCheckCommand(rest.trim()));
    if (command) return { value: command, length: rest.length };
    throw new Error(`${flag} needs ${expectation}.`);
  }
  const words = [...rest.matchAll(/\S+/g).take(MAX_VALUE_WORDS)];
  for (const { 0: word, index } of words.toReversed()) {
    const length = index + word.length;
    const value = parse(
      rest
        .slice(0, length)
        .normalize("NFKC")
        .trim()
        .replace(/^["'“]|["'”]$/g, ""),
    );
    if (value !== undefined) return { value, length };
  }
  const firstWord = words[0]?.[0];
  if (!firstWord && fallback) return { value: fallback, length: 0 };
  throw new Error(`${flag} needs ${expectation}${firstWord ? `, not "${truncateToLine(firstWord)}"` : ""}.`);
}

function unquoteCheckCommand(typed: string): string {
  const [, ...groups] = QUOTED_COMMAND.exec(typed) ?? [];
  const unquoted = groups.find((group) => group !== undefined);
  if (unquoted !== undefined) return unquoted;
  const ambiguousOption = findAmbiguousOption(typed.replace(/(?<=\s)[–—](?=[a-z])/g, "--"));
  if (!ambiguousOption) return typed;
  throw new Error(
    `Is "${truncateToLine(ambiguousOption)}" for /r or for the check? Put it before --until, or quote the command.`,
  );
}

/** Checks do end in `--diff`, `--report` or `--help`, and those mean nothing to a loop, so they are not ambiguous. */
function findAmbiguousOption(command: string): string | undefined {
  // Passing a limit to the check would leave the loop without it, so one is ambiguous in any position.
  const limit = /(?<=\s)--max-(?:cost|duration)(?![\w-])(?:[\s=]\S+)?/i.exec(command)?.[0];
  if (limit) return limit;
  const [text, flag = "", value] =
    /(?<=^|\s)(--[a-z-]+)(?:[\s=]+((?!--)\S+(?:\s+\w+)?))?$/i.exec(command.slice(-100)) ?? [];
  const option = findOption(flag);
  if (!option || (option.group === "standalone" && option.key !== "stop")) return undefined;
  return value && (!option.value || option.key === "checkCommand") ? undefined : text;
}

function assertCompatible(options: ReplayOptions): void {
  for (const { flag, group } of OPTIONS.filter(({ key }) => key in options)) {
    if (group === "standalone" && Object.keys(options).length > 1)
      throw new Error(`${flag} takes nothing else. See /r --help.`);
    if (group === "check" && !options.checkCommand) throw new Error(`${flag} needs a check. Add --until <command>.`);
  }
  const prompts = [options.name, options.text].flatMap((text) => (text ? [`"${truncateToLine(text, 30)}"`] : []));
  if (options.last) prompts.push("--last");
  if (prompts.length > 1) throw new Error(`Choose either ${prompts.join(" or ")}.`);
}
