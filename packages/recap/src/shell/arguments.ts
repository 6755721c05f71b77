/** Helpers for reading a program's argument list. */

/** A set from a list separated by whitespace, which keeps long tables readable. */
export function createNameSet(names: string): Set<string> {
  return new Set(names.trim().split(/\s+/));
}

/** A program's name without its directory, its Windows extension or an interpreter's version. */
export function getProgramName(path: string): string {
  const name = path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1).toLowerCase();
  return name.replace(/\.(?:exe|cmd|bat)$|@[\w.]+$/, "").replace(/^(python|pip)[\d.]+$/, "$1");
}

/** The index of the first operand from `start` on. Each of `valueOptions` takes the next argument as its value. */
export function findOperandIndex(args: string[], start: number, valueOptions?: RegExp): number {
  let index = start;
  for (let arg = args[index]; arg !== undefined && /^[-+]./.test(arg); arg = args[index]) {
    index += valueOptions?.test(arg) ? 2 : 1;
  }
  return index;
}
