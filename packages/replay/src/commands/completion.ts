import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { AutocompleteItem } from "@earendil-works/pi-tui";
import { truncateToLine } from "../../../../shared/src/text.ts";
import { getNamedPromptPath, listPromptNames, tryReadPrompt } from "../prompts/store.ts";
import { listTemplatesAndSkills } from "../prompts/templates.ts";
import { findOption, OPTIONS } from "./option-table.ts";

/** Reads only the prompts whose names match, since this runs on a keystroke. */
export function completePromptName(typed: string): AutocompleteItem[] {
  return listPromptNames()
    .filter((name) => name.startsWith(typed.trim().toLowerCase()))
    .map((name) => createItem(name, tryReadPrompt(getNamedPromptPath(name))?.prompt));
}

/** Completes the last word of `/r`'s arguments. pi replaces all of them, so each value repeats the earlier words. */
export function completeReplayArguments(pi: ExtensionAPI, typed: string): AutocompleteItem[] {
  const earlierWords = typed.split(" ");
  const word = earlierWords.pop() ?? "";
  const prefix = typed.slice(0, typed.length - word.length);
  // An open list consumes Enter, so there is none over quoted text, a check, an option's value or a count.
  const isInQuotes = (typed.match(/["“”]/g)?.length ?? 0) % 2 === 1 || /^['‘][^'’]*$/.test(typed);
  const isValue = earlierWords.includes("--until") || findOption(earlierWords.at(-1) ?? "")?.value;
  if (isInQuotes || isValue || /^\d+$/.test(word) || (prefix && !word)) return [];
  const options = OPTIONS.filter(
    ({ flag, group }) => !earlierWords.includes(flag) && !(prefix && group === "standalone"),
  );
  return [
    ...completePromptName(word),
    ...options.map(({ flag, description }) => createItem(flag, description)),
    ...listTemplatesAndSkills(pi).map(({ name, description }) => createItem(name.replace(/^skill:/, ""), description)),
  ].map((item) => ({ ...item, value: prefix + item.value }));
}

function createItem(value: string, description = ""): AutocompleteItem {
  return { value, label: value, description: truncateToLine(description) };
}
