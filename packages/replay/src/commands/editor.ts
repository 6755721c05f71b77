import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { stripControlSequences } from "../../../../shared/src/text.ts";

/**
 * Opens pi's editor and returns the trimmed result, or undefined if the user cancels. The TUI's editor cannot hold
 * tabs or control characters, so every line that the user did not change is restored from the original.
 */
export async function openEditor(ctx: ExtensionContext, title: string, text: string): Promise<string | undefined> {
  if (ctx.mode !== "tui") return (await ctx.ui.editor(title, text))?.trim();
  const edited = (await ctx.ui.editor(title, toEditorText(text)))?.trim();
  if (edited === undefined) return undefined;
  if (edited === toEditorText(text).trim()) return text;
  const originals = Map.groupBy(text.split(/\r?\n/), toEditorText);
  return edited
    .split("\n")
    .map((line) => originals.get(line)?.shift() ?? line)
    .join("\n");
}

function toEditorText(text: string): string {
  return stripControlSequences(text).replaceAll("\t", "    ");
}
