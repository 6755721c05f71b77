import { join } from "node:path";
import { expect } from "vitest";
import { controlWallClock } from "../../../../shared/harness/fixtures.ts";
import { createRepository } from "../../../../shared/harness/repository.ts";
import {
  COUNTED_SUITE,
  listProjectPromptPaths,
  readLoops,
  scriptRounds,
  startRpcWithPrompt,
  startTuiWithPrompt,
  test,
  tuiTest,
  waitForStatus,
} from "./helpers.ts";

const SAVE = "/save-replay-prompt fix it";
const HOUR_MS = 3_600_000;

test("a count runs that many rounds in turn, and ends with a line that no model sees", async ({ sandbox }) => {
  const pi = await startRpcWithPrompt(sandbox);
  await pi.submit("/r 5");
  expect(await pi.waitForNotification(/replay loop/)).toMatch(/^replay loop: 5 rounds · [\d.]+s · \$0\.10 · done$/);
  expect(pi.getNotifications()).toContain("Replaying 5 rounds: fix it");
  expect(pi.countEvents("agent_settled")).toBe(5);
  expect(pi.getStatuses()).toContain("replay 3/5 · $0.0400 · /r --stop");
  expect(pi.getStatuses().at(-1)).toBeUndefined();
  await pi.runPrompt("next");
  expect(sandbox.model.requests.at(-1).text).not.toContain("replay loop");
  expect(readLoops(sandbox)).toMatchObject([{ outcome: "done" }]);
});

test.for(["", "--fresh"])(
  "a model that repairs the test on round three ends the loop there %s",
  async (option, { sandbox }) => {
    sandbox.writeFile("sum.js", "module.exports = (a, b) => 0;");
    sandbox.writeFile("check.js", 'require("assert").equal(require("./sum.js")(2, 3), 5);');
    scriptRounds(
      sandbox,
      ...["a - b", "a * b", "a + b"].map((body) => `echo 'module.exports = (a, b) => ${body};' > sum.js`),
    );
    const { code, stderr } = await sandbox.runPrint(SAVE, `/r ${option} --until node check.js`);
    expect(code).toBe(0);
    expect(stderr).toMatch(/up to 10 rounds.*3 rounds.*check passed/s);
    expect(sandbox.model.prompts).toEqual([
      expect.stringMatching(/^fix it.*before the first round.*0 == 5/s),
      expect.stringMatching(/^fix it.*exit 1.*-1 == 5/s),
      expect.stringContaining("6 == 5"),
    ]);
  },
);

test("a check that never passes stops at 10 rounds and exits 1, in print and JSON mode", async ({ sandbox }) => {
  const { code, stderr } = await sandbox.runPrint(SAVE, "/r --until echo x >> runs; grep -c x runs; exit 3");
  expect(code).toBe(1);
  expect(stderr).toMatch(/10 rounds.*limit reached, check still failing \(exit 3\)/);
  expect(sandbox.model.prompts).toHaveLength(10);
  expect((await sandbox.runJson("/r 1 --until false")).code).toBe(1);
});

test("round 1 is sent although the check already passes, with no feedback", async ({ sandbox }) => {
  const { code, events } = await sandbox.runJson(SAVE, "/r --until true");
  expect(code).toBe(0);
  expect(sandbox.model.prompts).toEqual(["fix it"]);
  expect(events.at(-1).entry.data).toMatchObject({
    text: expect.stringContaining("check passed"),
    loop: { outcome: "passed" },
  });
});

test("a bad argument is named and sends nothing", async ({ sandbox }) => {
  const words = ["0", "2.5", "--frsh", "nameless"];
  const { code, stderr } = await sandbox.runPrint(SAVE, ...words.map((word) => `/r ${word}`));
  for (const word of words) expect(stderr).toContain(`"${word}"`);
  expect(code).toBe(1);
  expect(sandbox.model.requests).toEqual([]);
});

test("quoted text is looped without replacing the saved prompt", async ({ sandbox }) => {
  await sandbox.runPrint(SAVE, '/r "Explain --until, briefly" 2', "/r");
  expect(sandbox.model.prompts).toEqual(["Explain --until, briefly", "Explain --until, briefly", "fix it"]);
});

test("a template is refused without its required argument, and takes it in quotes", async ({ sandbox }) => {
  sandbox.writeFile(join(sandbox.agentDirectory, "prompts/issue.md"), "Fix issue $1");
  expect(await sandbox.runPrint("/r issue 42")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('/r "/issue <argument 1>"'),
  });
  await sandbox.runPrint('/r "/issue 42"');
  expect(sandbox.model.prompts).toEqual(["Fix issue 42"]);
});

test("--help prints every option", async ({ sandbox }) => {
  expect(await sandbox.runPrint("/r --help")).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Usage: \/r.*--max-cost <dollars>.*--restore/s),
  });
});

test("a prompt saved during its loop is used from the next round, and a damaged one is not", async ({ sandbox }) => {
  const pi = await startRpcWithPrompt(sandbox);
  sandbox.model.scripts.turn = async () => {
    if (sandbox.model.requests.length === 1) await pi.submit("/save-replay-prompt fix it properly");
    else sandbox.writeFile(listProjectPromptPaths(sandbox)[0], "{");
    return "ok";
  };
  await pi.submit("/r 3");
  await pi.waitForNotification(/replay loop/);
  expect(sandbox.model.prompts).toEqual(["fix it", "fix it properly", "fix it properly"]);
  expect(pi.getNotifications("warning")).toEqual([expect.stringContaining("keeps its earlier prompt")]);
});

test("--every fires after a sleep, lets the user work, and never queues a round behind them", async ({ sandbox }) => {
  const setClockOffset = controlWallClock(sandbox);
  const pi = await startRpcWithPrompt(sandbox);
  await pi.submit("/r 2 --every 1h");
  await waitForStatus(pi, "next at");
  await pi.submit("/r 2");
  await pi.waitForNotification(/already running/);
  const release = sandbox.model.holdReplies("turn");
  await pi.submit("mine");
  setClockOffset(HOUR_MS);
  await waitForStatus(pi, "waiting for you");
  release();
  expect(await pi.waitForNotification(/replay loop: /)).toMatch(/2 rounds · 1h.* · \$0\.0400 · done/);
  expect(sandbox.model.prompts).toEqual(["fix it", "mine", "fix it"]);
  expect(pi.countEvents("agent_settled")).toBe(3);
});

test("a clock that is set back neither delays a round nor gives a negative duration", async ({ sandbox }) => {
  const setClockOffset = controlWallClock(sandbox);
  const pi = await startRpcWithPrompt(sandbox);
  await pi.submit("/r 2 --every 2s");
  await waitForStatus(pi, "next at");
  setClockOffset(-HOUR_MS);
  await pi.waitForNotification(/replay loop: 2 rounds/);
  expect(readLoops(sandbox)[0].durationMs).toBeGreaterThanOrEqual(2000);
});

test("a truncated reply ends the loop as a model error", async ({ sandbox }) => {
  sandbox.model.scripts.turn = () => ({ text: "I will now", finish: "length" });
  const { code, stderr } = await sandbox.runJson(SAVE, "/r 3");
  expect(code).toBe(1);
  expect(stderr).toMatch(/1 round .*model error: the reply was cut off/);
});

test("the loop's progress is published to other extensions", async ({ sandbox }) => {
  sandbox.addExtension(
    'pi.events.on("pi-encore:replay-loop", (progress) => console.error("progress", JSON.stringify(progress)));',
  );
  const { stderr } = await sandbox.runPrint(SAVE, "/r 2");
  expect(stderr.match(/(?<=^progress ).*/gm).map((text) => JSON.parse(text))).toEqual([
    ...[0, 1, 2].map((round) => ({ isActive: true, round, roundLimit: 2 })),
    { isActive: false },
  ]);
});

test("the status shows the cost, the trend and a running check's time", async ({ sandbox }) => {
  createRepository(sandbox, COUNTED_SUITE);
  scriptRounds(sandbox, "echo 1 > failures", "echo 5 > failures", "touch hang");
  const pi = await startRpcWithPrompt(sandbox);
  await pi.submit("/r --until test -e hang && sleep 60; node --test");
  await sandbox.model.waitForRequest("turn", 6);
  await waitForStatus(pi, "replay 3/10 · checking 1s · 3→1→5");
  expect(pi.getStatuses().at(-1)).toMatch(/^replay 3\/10 · checking \d+s · 3→1→5 failed · \$0\.12 · /);
});

tuiTest("the footer shows the round, the check and how to stop", async ({ sandbox }) => {
  const tui = await startTuiWithPrompt(sandbox);
  await tui.submit("/r --every 1h --until echo oops; false");
  expect(await tui.waitForText("next at")).toMatch(
    /replay 1\/10 · next at [\d:]+ · check failed \(exit 1\) · \$0\.0200 · Esc or \/r --stop/,
  );
});

tuiTest("only a loop that took over a minute raises a terminal notification", async ({ sandbox }) => {
  const setClockOffset = controlWallClock(sandbox);
  const tui = await startTuiWithPrompt(sandbox);
  tui.runTmux("pipe-pane", `cat > ${sandbox.writeFile("terminal.log", "")}`);
  await tui.submit("/r 3");
  await tui.waitForText("replay loop: 3 rounds");
  await tui.submit("/r 2 --every 5m");
  await tui.waitForText("next at");
  setClockOffset(HOUR_MS);
  await expect
    .poll(() => sandbox.readFile("terminal.log").match(/(?<=\]777;notify;pi;)replay loop: \d+/g))
    .toEqual(["replay loop: 2"]);
});
