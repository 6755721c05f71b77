/** Draws the README's pictures from pi's real TUI, running the demo's scripted model. Needs tmux. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY_ROOT, Sandbox } from "../shared/harness/sandbox.ts";
import { setUpDemo } from "./demo.ts";
import { renderTerminalSvg } from "./terminal-svg.ts";

const COLUMNS = 88;

async function drawPicture(name: string, rows: number, steps: [typed: string, expectedText: string][]): Promise<void> {
  await using sandbox = await Sandbox.create("replay", "recap");
  sandbox.switchProject("home/slugs");
  setUpDemo(sandbox, { showsGuide: false });
  const tui = await sandbox.startTui([], { columns: COLUMNS, rows });
  for (const [typed, expectedText] of steps) {
    await tui.submit(typed);
    await tui.waitForText(expectedText);
  }
  await tui.waitForNoText("writing…");
  writeFileSync(
    join(REPOSITORY_ROOT, "docs", `${name}.svg`),
    renderTerminalSvg(tui.captureScreen({ colors: true }), COLUMNS, `${name} in pi, with a scripted model`),
  );
}

await drawPicture("replay", 30, [['/r "Fix the tests" --until node --test', "for details"]]);
await drawPicture("recap", 23, [
  ["Fix the tests", "That should fix it"],
  ["/recap", "Goal"],
]);
