import type { CodeLine } from "./code-lines.ts";

/** Bounds the work per line. No formatter wraps one line into more. */
const MAX_WRAPPED_LINE_COUNT = 200;

/** Returns `after` without its bracket-only lines, and with the lines that a formatter split or joined as in `before`. */
export function restoreWrapping(before: CodeLine[], after: CodeLine[]): CodeLine[] {
  const [oldLines = [], newLines = []] = [before, after].map((lines) => lines.filter(({ key }) => key));
  const [oldKeys = [], newKeys = []] = [oldLines, newLines].map((lines) => lines.map(({ key }) => key));
  const restored: CodeLine[] = [];
  let oldIndex = 0;
  let newIndex = 0;
  for (let line = newLines[0]; line; line = newLines[newIndex]) {
    const { indentWidth } = line;
    const [oldEnd, newEnd] = matchLines(oldKeys, oldIndex, newKeys, newIndex) ?? [oldIndex, newIndex + 1];
    const isRewrapped = oldEnd - oldIndex > 1 || newEnd - newIndex > 1;
    restored.push(...(isRewrapped ? oldLines.slice(oldIndex, oldEnd).map((old) => ({ ...old, indentWidth })) : [line]));
    [oldIndex, newIndex] = [oldEnd, newEnd];
  }
  return restored;
}

/** Returns the end indexes of the shortest runs of `left` and `right`, from the given starts, that spell the same text. */
function matchLines(
  left: string[],
  leftStart: number,
  right: string[],
  rightStart: number,
): [number, number] | undefined {
  let leftIndex = leftStart;
  let rightIndex = rightStart;
  let leftText = left[leftIndex++];
  let rightText = right[rightIndex++];
  for (let count = 0; leftText && rightText && count < MAX_WRAPPED_LINE_COUNT; count++) {
    if (leftText === rightText) return [leftIndex, rightIndex];
    if (leftText.startsWith(rightText)) [leftText, rightText] = [leftText.slice(rightText.length), right[rightIndex++]];
    else if (rightText.startsWith(leftText))
      [leftText, rightText] = [left[leftIndex++], rightText.slice(leftText.length)];
    else break;
  }
  return undefined;
}
