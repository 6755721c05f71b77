/** How soon `/recap` and the automatic card send their request. */
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { runProgram } from "../shared/harness/install.ts";
import type { Rpc } from "../shared/harness/rpc.ts";
import type { Sandbox } from "../shared/harness/sandbox.ts";
import { hasTmux } from "../shared/harness/tui.ts";
import {
  collectSamples,
  createBundledSandbox,
  createSizedRepository,
  formatMs,
  formatTable,
  getMedian,
  measureMs,
} from "./measure.ts";
import { createWorkload } from "./workload.ts";

/**
 * Reports how many bytes pi's process has allocated since the previous use: the heap's growth, plus what was collected.
 * V8's `total_allocated_bytes` counts about five times too much for a compiled regular expression.
 */
const ALLOCATION_PROBE = `
  let profiler;
  let previousBytes;
  pi.registerCommand("allocated", { handler(_args, ctx) {
    const usedBytes = process.memoryUsage().heapUsed;
    const collectedBytes = (profiler?.stop().statistics ?? []).reduce((sum, { beforeGC, afterGC }) =>
      sum + beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize, 0);
    ctx.ui.notify("allocated " + (usedBytes + collectedBytes - previousBytes));
    profiler = new (require("node:v8").GCProfiler)();
    profiler.start();
    previousBytes = process.memoryUsage().heapUsed;
  } });`;

/** The baseline: a command that sends all text and tool calls on the branch. */
const WHOLE_BRANCH_COMMAND = `pi.registerCommand("whole-branch", { handler(_args, ctx) {
  const lines = ctx.sessionManager.getBranch()
    .filter(({ message }) => message?.role === "user" || message?.role === "assistant")
    .flatMap(({ message }) => message.content.map((block) =>
      block.text ?? "Tool " + block.name + " called with " + JSON.stringify(block.arguments)));
  ctx.modelRegistry.streamSimple(ctx.model, { messages: [{ role: "user", content: lines.join("\\n"), timestamp: 0 }] });
} });`;

/** Lets pi finish opening the session, as it would while a user types the command. */
const TYPING_DELAY_MS = 300;

const PROCESS_COUNT = 9;
const REPOSITORY_FILE_COUNT = 50_000;
const IDLE_THRESHOLD_MS = 2000;
const IDLE_SAMPLE_COUNT = 5;

const TARGETS = [
  { entryCount: 10_000, target: "50 ms" },
  { entryCount: 100_000, target: "100 ms" },
];

export async function measureRecap(): Promise<string> {
  const rows = [["Figure", "Measured", "Target"]];
  for (const { entryCount, target } of TARGETS) {
    await using sandbox = await createSandbox();
    const samples = await collectSamples(PROCESS_COUNT, async () => ({
      recap: await measureFirstRequest(sandbox, entryCount, "/recap"),
      baseline: await measureFirstRequest(sandbox, entryCount, "/whole-branch"),
    }));
    const allocatedBytes = getMedian(samples.map(({ recap }) => recap.allocatedBytes));
    rows.push(
      [
        `The first \`/recap\` to request sent, ${entryCount.toLocaleString("en-US")} entries, no repository`,
        formatMs(getMedian(samples.map(({ recap }) => recap.elapsedMs))),
        target,
      ],
      ["Memory allocated meanwhile", `${(allocatedBytes / 1e6).toFixed(1)} MB`, "20 MB"],
      [
        "Baseline: sending the whole branch",
        formatMs(getMedian(samples.map(({ baseline }) => baseline.elapsedMs))),
        "none",
      ],
    );
  }
  return formatTable([...rows, ...(await measureLargeRepository())]);
}

async function createSandbox(): Promise<Sandbox> {
  const sandbox = await createBundledSandbox("recap");
  sandbox.addExtension(ALLOCATION_PROBE + WHOLE_BRANCH_COMMAND);
  return sandbox;
}

async function measureLargeRepository(): Promise<string[][]> {
  await using sandbox = await createSandbox();
  const paths = createSizedRepository(sandbox, REPOSITORY_FILE_COUNT);
  const runStatus = async (): Promise<string> =>
    runProgram(["git", "status", "--porcelain"], sandbox.projectDirectory, sandbox.env);
  for (const path of paths.slice(0, 20)) sandbox.writeFile(path, "changed");
  const samples = await collectSamples(PROCESS_COUNT, async () => ({
    statusMs: await measureMs(runStatus),
    recap: await measureFirstRequest(sandbox, 10_000, "/recap"),
  }));
  if (!sandbox.model.requests.at(-1)?.prompt.includes("20 uncommitted files")) {
    throw new Error("The request lacks git's state, so git timed out or failed.");
  }
  const rows = [
    [
      `The first \`/recap\`, 10,000 entries, in a repository of ${REPOSITORY_FILE_COUNT.toLocaleString("en-US")} files`,
      formatMs(getMedian(samples.map(({ recap }) => recap.elapsedMs))),
      "50 ms and git",
    ],
    ["Baseline: one `git status` there", formatMs(getMedian(samples.map(({ statusMs }) => statusMs))), "none"],
  ];
  if (!hasTmux) return rows;
  const idleLabel = `Idle card's request after the threshold there, worst of ${IDLE_SAMPLE_COUNT}`;
  return [...rows, [idleLabel, formatMs(Math.max(...(await measureIdleDelays(sandbox)))), "1 s"]];
}

/** Runs `command` once in a new process. */
async function measureFirstRequest(
  sandbox: Sandbox,
  entryCount: number,
  command: "/recap" | "/whole-branch",
): Promise<{ elapsedMs: number; allocatedBytes: number }> {
  const sessionPath = createWorkload(sandbox.projectDirectory, entryCount).save(sandbox);
  const pi = await sandbox.startRpc();
  // A user who returns to a session has used pi's HTTP client before, so loading that is not counted.
  await pi.runPrompt("hello");
  await pi.send("switch_session", { sessionPath });
  await setTimeout(TYPING_DELAY_MS);

  const kind = command === "/recap" ? "recap" : "summary";
  const requestCount = sandbox.model.getRequests(kind).length;
  const releaseReply = sandbox.model.holdReplies(kind);
  await readAllocatedBytes(pi);
  const startMs = performance.now();
  await pi.submit(command);
  const request = await sandbox.model.waitForRequest(kind, requestCount + 1);
  const allocatedBytes = await readAllocatedBytes(pi);
  releaseReply();
  await pi.close();
  return { elapsedMs: request.at - startMs, allocatedBytes };
}

async function readAllocatedBytes(pi: Rpc): Promise<number> {
  await pi.submit("/allocated");
  return Number(pi.getNotifications().at(-1)?.split(" ")[1]);
}

async function measureIdleDelays(sandbox: Sandbox): Promise<number[]> {
  sandbox.writeFile(join(sandbox.agentDirectory, "configs", "recap.json"), { idleMinutes: `${IDLE_THRESHOLD_MS}ms` });
  const sessionPath = createWorkload(sandbox.projectDirectory, 100).save(sandbox);
  const tui = await sandbox.startTui(["--session", sessionPath]);
  const { model } = sandbox;
  return await collectSamples(IDLE_SAMPLE_COUNT, async () => {
    const turnCount = model.getRequests("turn").length;
    await tui.submit(`prompt ${turnCount}`);
    const turn = await model.waitForRequest("turn", turnCount + 1);
    const recap = await model.waitForRequest("recap", model.getRequests("recap").length + 1);
    return recap.at - turn.at - IDLE_THRESHOLD_MS;
  });
}
