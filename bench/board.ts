/** How soon the board shows its first rows, with 5,000 sessions of 1 MB in 200 projects. It needs 5 GB of disk. */
import { statSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { createRepository } from "../shared/harness/repository.ts";
import type { Sandbox } from "../shared/harness/sandbox.ts";
import { hasTmux } from "../shared/harness/tui.ts";
import { MINUTE_MS } from "../shared/src/duration.ts";
import {
  collectSamples,
  createBundledSandbox,
  formatMs,
  formatTable,
  getMedian,
  measureMs,
  measureNotificationMs,
} from "./measure.ts";
import { createWorkload } from "./workload.ts";

const PROJECT_COUNT = 200;
const SESSIONS_PER_PROJECT = 25;
/** This many entries come to 1 MB. */
const ENTRY_COUNT = 1850;
const SAMPLE_COUNT = 5;
const ROW_PATTERN = /project-\d+ .*Step 0/;

export async function measureBoard(): Promise<string> {
  await using sandbox = await createBundledSandbox("recap");
  const sessionBytes = createSessions(sandbox);
  const rows = [
    [`${PROJECT_COUNT * SESSIONS_PER_PROJECT} sessions of ${(sessionBytes / 1e6).toFixed(1)} MB`, "Median", "Target"],
  ];
  for (const command of ["/recap all", "/recap projects"]) {
    const listTimes = await collectSamples(SAMPLE_COUNT, () => measureListMs(sandbox, command));
    rows.push([`\`${command}\`, the complete list over RPC`, formatMs(getMedian(listTimes)), "none"]);
    if (!hasTmux) continue;
    const pickerTimes = await collectSamples(SAMPLE_COUNT, () => measurePickerMs(sandbox, command));
    rows.push([`\`${command}\`, the picker's first rows`, formatMs(getMedian(pickerTimes)), "300 ms"]);
  }
  return formatTable(rows);
}

/** Every session is under a week old, and consecutive ones are in different repositories. Returns a file's size. */
function createSessions(sandbox: Sandbox): number {
  let path = "";
  for (let projectIndex = 0; projectIndex < PROJECT_COUNT; projectIndex++) {
    sandbox.switchProject(`project-${projectIndex}`);
    createRepository(sandbox, { "README.md": "" });
    const transcript = createWorkload(sandbox.projectDirectory, ENTRY_COUNT);
    const content = transcript.serialize();
    path = transcript.save(sandbox);
    for (let index = 0; index < SESSIONS_PER_PROJECT; index++) {
      const modified = new Date(Date.now() - (index * PROJECT_COUNT + projectIndex) * MINUTE_MS);
      utimesSync(
        index === 0 ? path : sandbox.writeFile(join(dirname(path), `${index}.jsonl`), content),
        modified,
        modified,
      );
    }
  }
  return statSync(path).size;
}

async function measureListMs(sandbox: Sandbox, command: string): Promise<number> {
  const pi = await sandbox.startRpc();
  const elapsedMs = await measureNotificationMs(pi, command, ROW_PATTERN);
  await pi.close();
  return elapsedMs;
}

/** Includes tmux's time to deliver the key and to capture the screen. */
async function measurePickerMs(sandbox: Sandbox, command: string): Promise<number> {
  using tui = await sandbox.startTui();
  await tui.typeText(command);
  return await measureMs(() => {
    tui.pressKeys("Enter");
    return tui.waitForFirstText(ROW_PATTERN);
  });
}
