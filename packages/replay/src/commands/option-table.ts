/** The options of `/r`. Parsing, usage and completion all read this table. */
import { DAY_MS, parseDuration, SECOND_MS } from "../../../../shared/src/duration.ts";
import type { PromptSelector } from "../prompts/resolve.ts";

export interface ReplayOptions extends PromptSelector {
  roundCount?: number;
  fresh?: true;
  intervalMs?: number;
  maxCost?: number;
  maxDurationMs?: number;
  checkTimeoutMs?: number;
  allowTestEdits?: true;
  checkCommand?: string;
  stop?: true;
  report?: true;
  diff?: number | "all";
  restore?: number | "undo";
  help?: true;
}

export interface OptionValue<Value = unknown> {
  placeholder: string;
  /** Completes "… needs". */
  expectation: string;
  /** Undefined if `text` is not such a value. */
  parse(text: string): Value | undefined;
  /** The value when the option is given alone. */
  fallback?: Value;
}

export type OptionDefinition = {
  [Key in keyof ReplayOptions]-?: {
    flag: string;
    key: Key;
    description: string;
    value?: OptionValue<ReplayOptions[Key]>;
    /** A `standalone` option takes no other argument, and a `check` option needs `--until`. */
    group: "loop" | "check" | "standalone";
  };
}[keyof ReplayOptions];

const DURATION: OptionValue<number> = {
  placeholder: "<duration>",
  expectation: "a duration from 1s to 7d with its unit, such as 90s or 10m",
  parse(text) {
    const durationMs = parseDuration(text) ?? 0;
    return durationMs >= SECOND_MS && durationMs <= 7 * DAY_MS ? durationMs : undefined;
  },
};

const DOLLARS: OptionValue<number> = {
  placeholder: "<dollars>",
  expectation: "an amount in dollars above zero, such as 2 or $0.50",
  // A comma is a decimal mark, except in "1,000", which is ambiguous.
  parse: (text) =>
    Number(/^\$? ?(\d*\.\d+|\d+(?:,\d\d?)?) ?(?:\$|usd)?$/i.exec(text)?.[1]?.replace(",", ".")) || undefined,
};

const parseRound = (text: string): number | undefined => (/^\d+$/.test(text) ? Number(text) : undefined);

// biome-ignore format: one option per line reads as a table.
export const OPTIONS: OptionDefinition[] = [
  { flag: "--until", key: "checkCommand", group: "check", description: "Repeat until a shell command exits 0 (goes last)",
    value: { placeholder: "<command>", expectation: "a shell command, as in /r --until pnpm test", parse: (text) => text.trim() ? text : undefined } },
  { flag: "--fresh", key: "fresh", group: "loop", description: "Start each round with an empty context" },
  { flag: "--every", key: "intervalMs", group: "loop", description: "Wait between rounds, such as 10m", value: DURATION },
  { flag: "--last", key: "last", group: "loop", description: "Send your last message instead" },
  { flag: "--max-cost", key: "maxCost", group: "loop", description: "End the loop at this cost, such as $2", value: DOLLARS },
  { flag: "--max-duration", key: "maxDurationMs", group: "loop", description: "End the loop after this time, such as 2h", value: DURATION },
  { flag: "--check-timeout", key: "checkTimeoutMs", group: "check", description: "Fail a check after this time (default 10m)", value: DURATION },
  { flag: "--allow-test-edits", key: "allowTestEdits", group: "check", description: "Accept a pass even if tests were changed" },
  { flag: "--stop", key: "stop", group: "standalone", description: "End the running loop" },
  { flag: "--report", key: "report", group: "standalone", description: "Show this project's latest loop" },
  { flag: "--diff", key: "diff", group: "standalone", description: "Show what a round or the whole loop changed",
    value: { placeholder: "[round]", expectation: "a round number", parse: parseRound, fallback: "all" } },
  { flag: "--restore", key: "restore", group: "standalone", description: "Return the loop's files to a round (0 is before it)",
    value: { placeholder: "<round | undo>", expectation: "a round number or undo", parse: (text) => text.toLowerCase() === "undo" ? "undo" : parseRound(text) } },
  { flag: "--help", key: "help", group: "standalone", description: "Show the usage" },
];

export function findOption(flag: string): OptionDefinition | undefined {
  return OPTIONS.find((option) => option.flag === flag.toLowerCase());
}

export function formatUsage(): string {
  const rows = OPTIONS.map(
    ({ flag, value, description }) => `  ${`${flag} ${value?.placeholder ?? ""}`.padEnd(27)}${description}`,
  );
  return ['Usage: /r [name | "text"] [rounds] [options]', ...rows].join("\n");
}
