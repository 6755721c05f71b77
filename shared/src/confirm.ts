import type { ExtensionContext } from "@earendil-works/pi-coding-agent";

/** A confirmation that a stray Enter declines. The TUI's `confirm` always preselects Yes. */
export async function confirmDefaultNo(ctx: ExtensionContext, title: string, message: string): Promise<boolean> {
  if (ctx.mode !== "tui") return await ctx.ui.confirm(title, message);
  return (await ctx.ui.select(`${title}\n${message}`, ["No", "Yes"])) === "Yes";
}
