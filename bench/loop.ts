/** What a loop adds to a round, with and without git, and how many rounds an agent that only talks is paid for. */
import { runProgram } from "../shared/harness/install.ts";
import type { Sandbox } from "../shared/harness/sandbox.ts";
import {
  collectSamples,
  createBundledSandbox,
  createSizedRepository,
  formatMs,
  formatTable,
  getBundlePath,
  getMedian,
  measureMs,
} from "./measure.ts";

const ROUND_COUNT = 1000;
const FIRST_SAMPLED_ROUND = 100;
const EDITING_ROUND_COUNT = 21;
const FILE_COUNTS = [500, 50_000];

/** Loads replay with its subscriptions counted, and samples the process after two of the rounds. */
const PROBE = `
  const createReplay = require(${JSON.stringify(getBundlePath("replay"))}).default;
  let subscriptionCount = 0;
  createReplay({ ...pi, on(event, handler) {
    const unsubscribe = pi.on(event, handler);
    let isSubscribed = true;
    subscriptionCount++;
    return () => { subscriptionCount -= Number(isSubscribed); isSubscribed = false; unsubscribe(); };
  } });
  let round = 0;
  pi.on("agent_end", () => {
    if (++round !== ${FIRST_SAMPLED_ROUND} && round !== ${ROUND_COUNT}) return;
    gc();
    const listenerCount = process.eventNames().reduce((sum, name) => sum + process.listenerCount(name), subscriptionCount);
    const timerCount = process.getActiveResourcesInfo().filter((kind) => kind === "Timeout").length;
    // V8 keeps compiling hot functions, which is not growth of data.
    const code = require("node:v8").getHeapCodeStatistics();
    const dataBytes = process.memoryUsage().heapUsed - code.code_and_metadata_size - code.bytecode_and_metadata_size;
    console.error("sample", dataBytes, listenerCount + timerCount);
  });`;

interface RoundSample {
  intervalMs: number;
  heapBytes: number;
  listenerCount: number;
}

export async function measureLoop(): Promise<string> {
  return [await measureOverhead(), await measureRepositories()].join("\n\n");
}

async function measureOverhead(): Promise<string> {
  const direct = await sampleRounds(Array(ROUND_COUNT).fill("fix it"));
  const looped = await sampleRounds([`/r "fix it" ${ROUND_COUNT}`]);
  const formatCells = ({ intervalMs, heapBytes, listenerCount }: RoundSample): string[] => [
    formatMs(intervalMs),
    `${(heapBytes / 1e6).toFixed(2)} MB`,
    `${listenerCount}`,
  ];
  const difference = {
    intervalMs: looped.intervalMs - direct.intervalMs,
    heapBytes: looped.heapBytes - direct.heapBytes,
    listenerCount: looped.listenerCount - direct.listenerCount,
  };
  return formatTable([
    [
      "1,000 rounds, no repository",
      "Request to request",
      `Heap growth from round ${FIRST_SAMPLED_ROUND}`,
      "Listeners and timers gained",
    ],
    ["pi given the prompts directly", ...formatCells(direct)],
    ["`/r 1000`", ...formatCells(looped)],
    ["Difference (target: 5 ms)", ...formatCells(difference)],
  ]);
}

async function sampleRounds(messages: string[]): Promise<RoundSample> {
  await using sandbox = await createBundledSandbox();
  sandbox.env.NODE_OPTIONS = "--expose-gc";
  sandbox.addExtension(PROBE);
  const { stderr } = await sandbox.runPrint(...messages);
  const [early, late] = [...stderr.matchAll(/^sample (\d+) (\d+)$/gm)];
  if (!early || !late) throw new Error(`The loop made ${sandbox.model.requests.length} requests: ${stderr}`);
  return {
    intervalMs: getMedianInterval(sandbox),
    heapBytes: Number(late[1]) - Number(early[1]),
    listenerCount: Number(late[2]) - Number(early[2]),
  };
}

async function measureRepositories(): Promise<string> {
  const rows = [
    [
      "Files",
      "One `git status`",
      "git's share of a round",
      "Ratio (target at 50,000: 5)",
      "Before round 1",
      "Rounds paid for talk (target: 2)",
    ],
  ];
  await using baseline = await createBundledSandbox("replay");
  const withoutGit = await runEditingLoop(baseline, ["a.ts"]);
  for (const fileCount of FILE_COUNTS) {
    await using sandbox = await createBundledSandbox("replay");
    const paths = createSizedRepository(sandbox, fileCount);
    const withGit = await runEditingLoop(sandbox, paths);
    const runStatus = async (): Promise<string> =>
      runProgram(["git", "status", "--porcelain"], sandbox.projectDirectory, sandbox.env);
    const statusMs = getMedian(await collectSamples(EDITING_ROUND_COUNT, () => measureMs(runStatus)));
    const shareMs = withGit.intervalMs - withoutGit.intervalMs;
    rows.push([
      fileCount.toLocaleString("en-US"),
      formatMs(statusMs),
      formatMs(shareMs),
      (shareMs / statusMs).toFixed(1),
      formatMs(withGit.firstRequestMs - withoutGit.firstRequestMs),
      await runTalkingLoop(sandbox),
    ]);
  }
  return formatTable(rows);
}

/** One of `paths` changes during each round. */
async function runEditingLoop(
  sandbox: Sandbox,
  paths: string[],
): Promise<{ intervalMs: number; firstRequestMs: number }> {
  const { model } = sandbox;
  model.scripts.turn = () => {
    sandbox.writeFile(paths[model.requests.length % paths.length] ?? "", `// round ${model.requests.length}\n`);
    return "Edited.";
  };
  // The first start in a sandbox fills pi's transpile cache.
  await sandbox.runPrint("/r --stop");
  const startMs = performance.now();
  const { stderr } = await sandbox.runPrint(`/r "fix it" ${EDITING_ROUND_COUNT}`);
  if (!stderr.includes("· done") || stderr.includes("snapshot failed")) throw new Error(`The loop failed: ${stderr}`);
  return { intervalMs: getMedianInterval(sandbox), firstRequestMs: (model.requests[0]?.at ?? Number.NaN) - startMs };
}

async function runTalkingLoop(sandbox: Sandbox): Promise<string> {
  const earlierCount = sandbox.model.requests.length;
  sandbox.model.scripts.turn = () => "Is the tax 10% or 20%?";
  const { events } = await sandbox.runJson('/r "fix it" --until false');
  const outcome = /"outcome":"([\w-]+)"/.exec(JSON.stringify(events.at(-1)))?.[1];
  return `${sandbox.model.requests.length - earlierCount}, \`${outcome}\``;
}

function getMedianInterval({ model }: Sandbox): number {
  const timesMs = model.requests.map(({ at }) => at);
  return getMedian(timesMs.slice(1).map((timeMs, index) => timeMs - (timesMs[index] ?? 0)));
}
