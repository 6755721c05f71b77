/** Every command in every mode, on a small and a large input. */
import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Sandbox } from "../shared/harness/sandbox.ts";
import { hasTmux } from "../shared/harness/tui.ts";
import {
  collectSamples,
  createBundledSandbox,
  createSizedRepository,
  formatTable,
  getMedian,
  measureMs,
  measureNotificationMs,
} from "./measure.ts";
import { createWorkload } from "./workload.ts";

const SIZES = [
  { entryCount: 20, fileCount: 20, prompt: "Fix the failing test" },
  { entryCount: 10_000, fileCount: 5000, prompt: "Fix the failing test. ".repeat(5000) },
];

const SAMPLE_COUNT = 3;

/** pi stays busy for a second or two after it first draws a large session. */
const TUI_SETTLE_MS = 2000;

interface Command {
  text: string;
  /** What ends it over RPC: a notification, or else the end of the run. */
  notification?: RegExp;
  screenText: RegExp;
}

const COMMANDS: Command[] = [
  { text: "/save-replay-prompt <text>", notification: /saved/, screenText: /prompt saved/ },
  { text: "/r", screenText: /Answer to/ },
  { text: "/r --until true", notification: /replay loop/, screenText: /replay loop/ },
  { text: "/r --fresh", notification: /replay loop/, screenText: /replay loop/ },
  { text: "/r --report", notification: /replay loop/, screenText: /replay loop/ },
  { text: "/r --diff", notification: /diff --git/, screenText: /diff --git/ },
  { text: "/r --restore 1", notification: /already as/, screenText: /already as/ },
  { text: "/recap", notification: /^Recap/, screenText: /Ship the parser/ },
  { text: "/recap all", notification: /Step 0/, screenText: /project .*Step 0/ },
];

type Mode = (sandbox: Sandbox, text: string, command: Command) => Promise<number>;

const MODES: Record<string, Mode> = {
  async TUI(sandbox, text, { screenText }) {
    using tui = await sandbox.startTui(["-c"]);
    tui.runTmux("load-buffer", sandbox.writeFile(join(sandbox.rootDirectory, "typed.txt"), text));
    tui.runTmux("paste-buffer", "-p");
    await setTimeout(TUI_SETTLE_MS);
    return await measureMs(() => {
      tui.pressKeys("Enter");
      return tui.waitForFirstText(screenText);
    });
  },
  async RPC(sandbox, text, { notification }) {
    const pi = await sandbox.startRpc("-c");
    const elapsedMs = await (notification
      ? measureNotificationMs(pi, text, notification)
      : measureMs(() => pi.runPrompt(text)));
    await pi.close();
    return elapsedMs;
  },
  Print: (sandbox, text) => measureMs(() => sandbox.runPrint("-c", text)),
  JSON: (sandbox, text) => measureMs(() => sandbox.runJson("-c", text)),
};

export async function measureCommands(): Promise<string> {
  const modes = Object.entries(MODES).filter(([name]) => name !== "TUI" || hasTmux);
  const rows = [["Command (ms, small / large)", ...modes.map(([name]) => name)]];
  for (const command of COMMANDS) {
    const timesBySize: number[][] = [];
    for (const size of SIZES)
      timesBySize.push(
        await measureCommand(
          command,
          size,
          modes.map(([, mode]) => mode),
        ),
      );
    const cells = modes.map((_, index) => timesBySize.map((timesMs) => timesMs[index]?.toFixed()).join(" / "));
    rows.push([`\`${command.text}\``, ...cells]);
  }
  return formatTable(rows);
}

/** Returns the median time in each of `modes`, in a project whose latest loop changed one file. */
async function measureCommand(
  command: Command,
  { entryCount, fileCount, prompt }: (typeof SIZES)[number],
  modes: Mode[],
): Promise<number[]> {
  await using sandbox = await createBundledSandbox("replay", "recap");
  const [path = ""] = createSizedRepository(sandbox, fileCount);
  const defaultScript = sandbox.model.scripts.turn;
  sandbox.model.scripts.turn = () => sandbox.writeFile(path, "changed\n");
  await sandbox.runPrint(`/save-replay-prompt ${prompt}`, "/r --until true");
  sandbox.model.scripts.turn = defaultScript;

  const transcript = createWorkload(sandbox.projectDirectory, entryCount);
  const timesMs: number[] = [];
  for (const mode of modes) {
    const samples = await collectSamples(SAMPLE_COUNT, () => {
      rmSync(join(sandbox.agentDirectory, "sessions"), { recursive: true, force: true });
      transcript.save(sandbox);
      return mode(sandbox, command.text.replace("<text>", prompt), command);
    });
    timesMs.push(getMedian(samples));
  }
  return timesMs;
}
