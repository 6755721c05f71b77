import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { createTests } from "../../../../shared/harness/fixtures.ts";
import { waitUntil } from "../../../../shared/harness/wait.ts";

export const { test, tuiTest } = createTests("replay");

export const getLastPromptPath = (sandbox) => join(sandbox.agentDirectory, "replay", "replay.json");
export const listProjectPromptPaths = (sandbox) => sandbox.listAgentFiles("replay/projects/*/replay.json");
export const readPrompt = (sandbox, path) => JSON.parse(sandbox.readFile(path)).prompt;

/** Starts pi over RPC with a prompt saved. */
export async function startRpcWithPrompt(sandbox, prompt = "fix it", ...args) {
  const pi = await sandbox.startRpc(...args);
  await pi.submit(`/save-replay-prompt ${prompt}`);
  return pi;
}

export async function startTuiWithPrompt(sandbox, prompt = "fix it") {
  const tui = await sandbox.startTui();
  await tui.submit(`/save-replay-prompt ${prompt}`);
  await tui.waitForText("replay prompt saved");
  return tui;
}

/** A check that never ends, in a grandchild of pi's shell. `waitForPid` resolves with that process's id. */
export function createEndlessCheck(sandbox) {
  sandbox.writeFile(
    "child.js",
    'require("fs").writeFileSync("pid", String(process.pid)); setInterval(() => {}, 1000);',
  );
  sandbox.writeFile(
    "endless.js",
    'require("child_process").spawn(process.execPath, ["child.js"], { stdio: "inherit" });',
  );
  sandbox.writeFile("pid", "");
  return { command: "node endless.js", waitForPid: () => waitUntil(() => Number(sandbox.readFile("pid"))) };
}

export function isProcessAlive(pid) {
  try {
    process.kill(pid, 0);
  } catch {
    return false;
  }
  // An orphan that has been killed stays in the process table until something reaps it.
  return (
    process.platform === "win32" ||
    /^[^Z]/.test(
      spawnSync("ps", ["-o", "stat=", "-p", `${pid}`])
        .stdout.toString()
        .trim(),
    )
  );
}

/** The `loop` of every closing entry in the saved sessions. */
export const readLoops = (sandbox) =>
  readSessionEntries(sandbox).flatMap(({ customType, data }) =>
    customType === "replay" && data.loop ? [data.loop] : [],
  );

export const readSessionEntries = (sandbox) =>
  sandbox
    .listAgentFiles("sessions/*/*.jsonl")
    .flatMap((path) => sandbox.readFile(path).trim().split("\n"))
    .map((line) => JSON.parse(line));

/** Scripts an agent that runs one shell command in each round and then replies. After the last, it only replies. */
export function scriptRounds(sandbox, ...rounds) {
  let reply = "Nothing to do.";
  sandbox.model.scripts.turn = ({ afterTool }) => {
    if (afterTool || rounds.length === 0) return reply;
    const [command, text = "Done."] = [rounds.shift()].flat();
    reply = text;
    return { tools: [["bash", { command }]] };
  };
}

/** A real node:test suite of five tests, in which as many fail as the file `failures` says. */
export const COUNTED_SUITE = {
  failures: "3",
  "suite.test.js": `const failureCount = Number(require("node:fs").readFileSync("failures", "utf8"));
for (let index = 0; index < 5; index++) {
  require("node:test")("case " + index, () => require("node:assert").ok(index >= failureCount));
}
`,
};

export const waitForStatus = (pi, text) =>
  waitUntil(
    () => pi.getStatuses().at(-1)?.includes(text),
    () => `"${text}" in ${pi.getStatuses()}`,
  );
