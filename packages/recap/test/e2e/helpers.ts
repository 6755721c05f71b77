import { renameSync } from "node:fs";
import { join } from "node:path";
import { createTests, preloadScript } from "../../../../shared/harness/fixtures.ts";
import { Transcript } from "../../../../shared/harness/transcript.ts";
import { waitUntil } from "../../../../shared/harness/wait.ts";
import { HOUR_MS } from "../../../../shared/src/duration.ts";

export const { test, tuiTest } = createTests("recap");

export const getConfigFile = (sandbox) => join(sandbox.agentDirectory, "configs", "recap.json");
export const writeConfig = (sandbox, content) => sandbox.writeFile(getConfigFile(sandbox), content);

/** Saves a session for `pi -c` to open, and returns its path. */
export const saveShortSession = (sandbox, ageMs = 0) =>
  new Transcript(sandbox.projectDirectory).addShortChat().save(sandbox, ageMs);

export const readSessionEntries = (sandbox, path) =>
  sandbox
    .readFile(path)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Every card in every saved session. */
export const readCards = (sandbox) =>
  sandbox
    .listAgentFiles("sessions/*/*.jsonl")
    .flatMap((path) => readSessionEntries(sandbox, path))
    .filter(({ customType, data }) => customType === "recap" && !data.repeat)
    .map(({ data }) => data);

/** The rows of the last card on `screen`, heading first. */
export function findCardRows(screen) {
  const rows = screen.slice(screen.lastIndexOf(" Recap · ")).split("\n");
  const rowCount = rows.findIndex((row) => !row.trim() || row.startsWith("─"));
  return rows.slice(0, rowCount).map((row) => row.slice(1).trimEnd());
}

/** Makes the agent call `tools` one after another, and then reply. */
export function scriptToolCalls(sandbox, tools, reply = "Done.") {
  const remaining = [...tools];
  sandbox.model.scripts.turn = () => (remaining.length > 0 ? { tools: [remaining.shift()] } : reply);
}

/** Adds the provider "cloud", which the scripted model also serves. Its model's id is "remote". */
export function addCloudProvider(sandbox, modelFields = {}) {
  const path = join(sandbox.agentDirectory, "models.json");
  const { scripted } = JSON.parse(sandbox.readFile(path)).providers;
  const cloud = { ...scripted, models: [{ ...scripted.models[0], id: "remote", ...modelFields }] };
  sandbox.writeFile(path, { providers: { scripted, cloud } });
}

/** Sets pi's wall clock and counts the polls of recap's idle timer, so that a test can show that no card came. */
export function controlIdleTimer(sandbox) {
  const offsetPath = sandbox.writeFile(join(sandbox.rootDirectory, "clock-offset"), "0");
  const pollsPath = sandbox.writeFile(join(sandbox.rootDirectory, "polls"), "");
  preloadScript(
    sandbox,
    `import { appendFileSync, readFileSync } from "node:fs";
    const [getRealTime, setRealTimeout] = [Date.now, setTimeout];
    const readOffset = () => Number(readFileSync(${JSON.stringify(offsetPath)}, "utf8"));
    Date.now = () => getRealTime() + readOffset();
    const logPoll = (poll) => (ctx) => {
      const offsetMs = readOffset();
      poll(ctx);
      appendFileSync(${JSON.stringify(pollsPath)}, offsetMs + "\\n");
    };
    globalThis.setTimeout = (run, ...rest) => setRealTimeout(run.name === "pollIdleTime" ? logPoll(run) : run, ...rest);`,
  );
  let offsetMs = 0;
  const countPolls = () =>
    sandbox
      .readFile(pollsPath)
      .split("\n")
      .filter((line) => line === `${offsetMs}`).length;
  const timer = {
    async waitForPolls(pollCount) {
      const expectedCount = countPolls() + pollCount;
      await waitUntil(() => countPolls() >= expectedCount);
    },
    /** Resolves once a poll has seen the new time. */
    async advanceClock(deltaMs) {
      offsetMs += deltaMs;
      renameSync(sandbox.writeFile(`${offsetPath}.new`, `${offsetMs}`), offsetPath);
      await waitUntil(countPolls);
    },
    /** Lets an idle hour pass. Polling stops after it, so a key restarts it, and by the next poll a request is out. */
    async passIdleHour(tui) {
      // A session that is idle on opening stops polling after its first poll.
      tui.pressKeys("Right");
      await timer.waitForPolls(1);
      tui.pressKeys("Right");
      await timer.waitForPolls(2);
      await timer.advanceClock(HOUR_MS);
      tui.pressKeys("Right");
      await timer.waitForPolls(1);
    },
  };
  return timer;
}
