import { renameSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, type TestAPI } from "vitest";
import { Sandbox } from "./sandbox.ts";
import { hasTmux } from "./tui.ts";

type PiTest = TestAPI<{ sandbox: Sandbox }>;

/** vitest's `test` with a sandbox that loads these packages. `tuiTest` is skipped where there is no tmux. */
export function createTests(...packages: string[]): { test: PiTest; tuiTest: ReturnType<PiTest["skipIf"]> } {
  const test = base.extend<{ sandbox: Sandbox }>({
    // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's dependencies from this pattern.
    sandbox: async ({}, use) => {
      await using sandbox = await Sandbox.create(...packages);
      await use(sandbox);
    },
  });
  return { test, tuiTest: test.skipIf(!hasTmux) };
}

/** Runs code in pi's process before pi starts, to stand in for the machine: its clock or its disk. */
export function preloadScript(sandbox: Sandbox, source: string): void {
  sandbox.env.NODE_OPTIONS = `--import=${pathToFileURL(sandbox.writeFile(join(sandbox.rootDirectory, "preload.mjs"), source))}`;
}

/** Commands that do over RPC what the TUI's /reload and /tree do, and one that opens a dialog. */
export const SESSION_CONTROL_COMMANDS = `
  pi.registerCommand("do-reload", { handler: (_args, ctx) => ctx.reload() });
  pi.registerCommand("do-dialog", { handler: async (_args, ctx) => void ctx.ui.confirm("Other dialog", "Sure?") });
  pi.registerCommand("do-tree", { handler: async (args, ctx) => {
    const first = ctx.sessionManager.getBranch().find((entry) => entry.message?.role === "assistant");
    if (first) await ctx.navigateTree(first.id, { summarize: args === "summarize" });
  } });`;

/** Returns a function that sets how far pi's wall clock is ahead, as after a laptop's sleep, or behind. */
export function controlWallClock(sandbox: Sandbox): (offsetMs: number) => void {
  const path = sandbox.writeFile(join(sandbox.rootDirectory, "clock-offset"), "0");
  preloadScript(
    sandbox,
    `import { readFileSync } from "node:fs";
    const now = Date.now;
    Date.now = () => now() + Number(readFileSync(${JSON.stringify(path)}, "utf8"));`,
  );
  return (offsetMs) => renameSync(sandbox.writeFile(`${path}.new`, `${offsetMs}`), path);
}
