/** Recognises the programs that change files by their arguments alone. */
import { getProgramName } from "./arguments.ts";

const IN_PLACE_OPTION = /^(?:-[a-zA-Z]{0,3}i|--in-place)/;
const REWRITE_OPTION = /^--(?:write|fix|autocorrect)$/;
const REWRITING_COMMAND =
  /^(?:patch|black|isort|gofmt|rustfmt|\w+ (?:fmt|format)|git (?:apply|am|restore|revert|merge|rebase|cherry-pick|pull|rm|clean))$/;

/** The files that a command changes: an empty list if it does not name them, undefined if it changes none visibly. */
export function findWrittenFiles(name: string, [path = "", ...args]: string[]): string[] | undefined {
  const program = getProgramName(path);
  const operands = args.filter((arg) => /^[^-+;]/.test(arg));
  if (/^(?:sed|perl)$/.test(program) && args.some((arg) => IN_PLACE_OPTION.test(arg))) {
    const scriptCount = Math.max(1, args.filter((arg) => arg === "-e").length);
    return operands.slice(scriptCount);
  }
  if (/^(?:rm|mv|touch|tee)$/.test(program)) return operands;
  if (/^(?:cp|ln)$/.test(program) || name === "git mv") return operands.slice(-1);
  if (name === "git checkout" && args.includes("--")) return args.slice(args.indexOf("--") + 1);
  const isRewriting =
    REWRITING_COMMAND.test(name) || REWRITING_COMMAND.test(program) || args.some((arg) => REWRITE_OPTION.test(arg));
  return isRewriting && !args.includes("--check") ? [] : undefined;
}
