import { truncateToLine } from "../../../../shared/src/text.ts";
import type { Scope } from "./session-index.ts";

export interface BoardOptions {
  scope: Scope;
  isJson: boolean;
  limit?: number;
}

const SCOPES = new Map<string, Scope>([
  ["all", "repository"],
  ["projects", "projects"],
]);
const USAGE = "Usage: /recap <all | projects> [--json] [--limit <count>]";

/** Undefined if `args` do not start with `all` or `projects`. Throws if they do, and an option is invalid. */
export function parseBoardOptions(args: string): BoardOptions | undefined {
  const [subcommand = "", ...words] = args.toLowerCase().split(/[\s=]+/);
  const scope = SCOPES.get(subcommand);
  if (!scope) return undefined;
  const options: BoardOptions = { scope, isJson: false };
  for (let word = words.shift(); word; word = words.shift()) {
    if (word === "--json") options.isJson = true;
    else if (word === "--limit") options.limit = parseLimit(words.shift() ?? "");
    else throw new Error(`Unknown argument "${truncateToLine(word)}". ${USAGE}`);
  }
  return options;
}

function parseLimit(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new Error(`--limit needs a positive whole number, not "${truncateToLine(text)}". ${USAGE}`);
}
