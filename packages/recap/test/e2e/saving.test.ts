import { chmodSync, existsSync, rmSync } from "node:fs";
import { expect } from "vitest";
import { Transcript } from "../../../../shared/harness/transcript.ts";
import { HOUR_MS } from "../../../../shared/src/duration.ts";
import { controlIdleTimer, readCards, saveShortSession, test, tuiTest } from "./helpers.ts";

test("a card does not change which session pi -c opens", async ({ sandbox }) => {
  const olderPath = saveShortSession(sandbox, 60_000);
  const newerPath = saveShortSession(sandbox, 30_000);
  await sandbox.runPrint("--session", olderPath, "/recap");
  expect(readCards(sandbox)).toHaveLength(1);
  await sandbox.runPrint("-c", "back to work");
  expect(sandbox.readFile(newerPath)).toContain("back to work");
});

test.for([
  ["short", "Done."],
  ["over a megabyte", "word ".repeat(300_000)],
])("no card is saved after another pi's reply that is %s", async ([, reply], { sandbox }) => {
  sandbox.model.scripts.turn = () => reply;
  sandbox.updateSettings({ compaction: { enabled: false } });
  saveShortSession(sandbox);
  const outdatedPi = await sandbox.startRpc("-c");
  await sandbox.runPrint("-c", "work in the other terminal");
  await outdatedPi.submit("/recap");
  await outdatedPi.waitForNotification(/^Recap ·/);
  await outdatedPi.send("get_state");
  expect(readCards(sandbox)).toEqual([]);
  expect(outdatedPi.getNotifications("warning")).toEqual([expect.stringContaining("another pi has continued")]);
});

test("another pi's usage entry does not keep a card from being saved", async ({ sandbox }) => {
  const transcript = new Transcript(sandbox.projectDirectory).addShortChat();
  transcript.save(sandbox);
  const pi = await sandbox.startRpc("-c");
  transcript.manager.appendUsage("cache_warm", "scripted", "model", transcript.branch.at(-1).message.usage);
  transcript.save(sandbox);
  await pi.submit("/recap");
  await pi.waitForNotification(/^Recap ·/);
  await expect.poll(() => readCards(sandbox)).toHaveLength(1);
});

test("a deleted session file is not recreated, and its card is paid for once", async ({ sandbox }) => {
  const path = saveShortSession(sandbox);
  const pi = await sandbox.startRpc("-c");
  rmSync(path);
  for (const count of [1, 2]) {
    await pi.submit("/recap");
    expect(await pi.waitForNotification(/^Recap ·/, count)).toContain("Ship the parser");
  }
  expect(existsSync(path)).toBe(false);
  expect(sandbox.model.requests).toHaveLength(1);
});

tuiTest("on a read-only session file the automatic card is shown, and is paid for once", async ({ sandbox }) => {
  const timer = controlIdleTimer(sandbox);
  chmodSync(saveShortSession(sandbox, HOUR_MS), 0o444);
  const tui = sandbox.startTerminal(sandbox.buildUnprivilegedCommand(["-c"]));
  await tui.waitForText("Ship the parser");
  await tui.waitForText("the session file cannot be written");
  await timer.passIdleHour(tui);
  await tui.submit("/recap");
  await tui.waitForText("nothing new");
  expect(sandbox.model.requests).toHaveLength(1);
});

test.skipIf(process.platform === "win32").for([
  [["-p"], "stdout"],
  [["--mode", "json"], "stderr"],
])("on a read-only session file, %j writes the card to %s", async ([args, stream], { sandbox }) => {
  chmodSync(saveShortSession(sandbox), 0o444);
  const exit = await sandbox.exec(sandbox.buildUnprivilegedCommand([...args, "-c", "/recap"]));
  expect(exit).toMatchObject({ code: 0, [stream]: expect.stringContaining("Ship the parser") });
});
