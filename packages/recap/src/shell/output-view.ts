/** Works out how much of a program's output passes through the filters after it. */
import { findOperandIndex, getProgramName } from "./arguments.ts";

export interface OutputView {
  /** Whether none of it reaches the tool result as text. */
  isHidden: boolean;
  /** The number of lines after which a `head` cuts it off. */
  lineLimit?: number;
  /** The pattern of a `grep` that drops all other lines. */
  pattern?: string;
  /** Whether only the number of lines is printed. */
  isCount?: boolean;
}

export const FULL_VIEW: OutputView = { isHidden: false };
export const HIDDEN_VIEW: OutputView = { isHidden: true };

const DEFAULT_HEAD_LINE_COUNT = 10;

/** `view` after the filter with the arguments `args`. */
export function applyFilter(view: OutputView, [path = "", ...args]: string[]): OutputView {
  const program = getProgramName(path);
  if (program === "head" || (program === "sed" && args.includes("-n"))) {
    const count = /(\d{1,9})p?(?: |$)/.exec(args.join(" "))?.[1];
    return { ...view, lineLimit: count ? Number(count) : DEFAULT_HEAD_LINE_COUNT };
  }
  if (/^(?:[ef]?grep|rg|select-string|findstr)$/.test(program)) {
    if (args.some((arg) => /^-[a-zA-Z]{0,4}[ql]/.test(arg))) return HIDDEN_VIEW;
    if (args.some((arg) => /^-[a-zA-Z]{0,4}v/.test(arg))) return view;
    const patterns = args.filter((_arg, index) => args[index - 1] === "-e");
    const pattern = patterns.join("|") || args[findOperandIndex(args, 0, /^-[ABCm]$/)];
    return { ...view, pattern, isCount: args.some((arg) => /^-[a-zA-Z]{0,4}c/.test(arg)) };
  }
  if (program === "wc") return { ...view, isCount: true };
  return /^(?:jq|xargs|md5sum|sha\d+sum)$/.test(program) ? HIDDEN_VIEW : view;
}
