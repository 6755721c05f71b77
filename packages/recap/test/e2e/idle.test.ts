import { expect } from "vitest";
import { Transcript } from "../../../../shared/harness/transcript.ts";
import { waitUntil } from "../../../../shared/harness/wait.ts";
import { HOUR_MS, MINUTE_MS } from "../../../../shared/src/duration.ts";
import { controlIdleTimer, readCards, saveShortSession, tuiTest, writeConfig } from "./helpers.ts";

const CARD_TEXT = "Ship the parser";

tuiTest("a session of two messages gets no card", async ({ sandbox }) => {
  const timer = controlIdleTimer(sandbox);
  const tui = await sandbox.startTui(["one"]);
  await tui.waitForText("Answer to: one");
  await timer.passIdleHour(tui);
  expect(sandbox.model.getRequests("recap")).toEqual([]);
});

tuiTest("an idle period gives a card only if there is new work", async ({ sandbox }) => {
  const timer = controlIdleTimer(sandbox);
  saveShortSession(sandbox);
  const tui = await sandbox.startTui(["-c"]);
  await timer.passIdleHour(tui);
  await tui.waitForText(CARD_TEXT);
  await timer.passIdleHour(tui);
  expect(sandbox.model.getRequests("recap")).toHaveLength(1);
  await tui.submit("more");
  await tui.waitForText("Answer to: more");
  await timer.passIdleHour(tui);
  await expect.poll(() => readCards(sandbox)).toHaveLength(2);
});

tuiTest.for([
  ["typing", "x"],
  ["scrolling", "\u001b[<64;10;5M"],
])("%s restarts the idle period", async ([, input], { sandbox }) => {
  const timer = controlIdleTimer(sandbox);
  saveShortSession(sandbox);
  const tui = await sandbox.startTui(["-c"]);
  await timer.waitForPolls(2);
  await timer.advanceClock(2 * MINUTE_MS);
  await tui.typeText(input);
  await timer.waitForPolls(2);
  await timer.advanceClock(2 * MINUTE_MS);
  await timer.waitForPolls(1);
  expect(sandbox.model.requests).toEqual([]);
  await timer.advanceClock(2 * MINUTE_MS);
  await tui.waitForText(CARD_TEXT);
});

tuiTest("no card comes while a ! command runs", async ({ sandbox }) => {
  const timer = controlIdleTimer(sandbox);
  saveShortSession(sandbox);
  const tui = await sandbox.startTui(["-c"]);
  await tui.submit("!echo $((6*7)); sleep 600");
  await tui.waitForText(/^ 42/m);
  await timer.passIdleHour(tui);
  expect(sandbox.model.requests).toEqual([]);
  tui.pressKeys("Escape");
  await tui.waitForText("cancelled");
});

tuiTest("no card comes while the agent runs", async ({ sandbox }) => {
  const timer = controlIdleTimer(sandbox);
  saveShortSession(sandbox, HOUR_MS);
  sandbox.model.holdReplies("turn");
  const tui = await sandbox.startTui(["-c", "carry on"]);
  await sandbox.model.waitForRequest("turn");
  await timer.passIdleHour(tui);
  expect(sandbox.model.getRequests("recap")).toEqual([]);
});

tuiTest("a session left long ago gets a card on opening, and only the first time", async ({ sandbox }) => {
  const timer = controlIdleTimer(sandbox);
  saveShortSession(sandbox, HOUR_MS);
  await (await sandbox.startTui(["-c"])).waitForText(CARD_TEXT);
  await timer.passIdleHour(await sandbox.startTui(["-c"]));
  expect(sandbox.model.requests).toHaveLength(1);
});

tuiTest("a session left long ago gets a card on /resume", async ({ sandbox }) => {
  new Transcript(sandbox.projectDirectory)
    .addUserMessage("An older task, left unfinished")
    .addAssistantMessage("Hm.")
    .addShortChat()
    .save(sandbox, HOUR_MS);
  const tui = await sandbox.startTui();
  await tui.submit("/resume");
  await tui.waitForText("An older task");
  await tui.submit("older task");
  expect((await sandbox.model.waitForRequest("recap")).prompt).toContain("An older task");
});

tuiTest.for([
  ["a new prompt", "back to work", "Answer to: back to work"],
  ["/recap-idle off", "/recap-idle off", "Automatic recaps are off"],
])("%s aborts an automatic request", async ([, input, response], { sandbox }) => {
  saveShortSession(sandbox, HOUR_MS);
  sandbox.model.holdReplies("recap");
  const tui = await sandbox.startTui(["-c"]);
  const request = await sandbox.model.waitForRequest("recap");
  await tui.submit(input);
  await waitUntil(() => request.aborted);
  expect(await tui.waitForText(response)).not.toMatch(/Recap ·|writing…/);
});

tuiTest("off means no card until a hand edit turns it on, with no reload", async ({ sandbox }) => {
  const timer = controlIdleTimer(sandbox);
  writeConfig(sandbox, { auto: false });
  saveShortSession(sandbox, HOUR_MS);
  const tui = await sandbox.startTui(["-c"]);
  await timer.passIdleHour(tui);
  expect(sandbox.model.requests).toEqual([]);
  writeConfig(sandbox, { idleMinutes: "1s" });
  await tui.waitForText(CARD_TEXT);
});

tuiTest("after /reload and /new, the old session gets no card and pi keeps running", async ({ sandbox }) => {
  const timer = controlIdleTimer(sandbox);
  saveShortSession(sandbox);
  const tui = await sandbox.startTui(["-c"]);
  await tui.submit("/reload");
  await tui.waitForText("Reloaded");
  await tui.submit("/new");
  await tui.waitForText("New session started");
  await timer.passIdleHour(tui);
  expect(sandbox.model.requests).toEqual([]);
});

tuiTest("an entry that cannot be read gives a warning, and pi keeps running", async ({ sandbox }) => {
  const transcript = new Transcript(sandbox.projectDirectory).addShortChat();
  transcript.manager.appendMessage({ role: "bashExecution", command: "make", output: 7, exitCode: 1, timestamp: 1 });
  transcript.manager.appendCompaction("Earlier work", null, 1);
  transcript.save(sandbox, HOUR_MS);
  const tui = await sandbox.startTui(["-c"]);
  await tui.waitForText("Recap failed");
  await tui.submit("/recap-idle");
  expect(await tui.waitForText("A recap appears")).toContain("after 3m idle");
});
