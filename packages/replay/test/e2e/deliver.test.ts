import { join } from "node:path";
import { expect } from "vitest";
import { getLastPromptPath, startRpcWithPrompt, startTuiWithPrompt, test, tuiTest } from "./helpers.ts";

const NOTHING_SAVED = "No saved replay prompt — use /save-replay-prompt <text> first.";

test("with nothing saved it warns, idle or busy, and sends nothing", async ({ sandbox }) => {
  const pi = await sandbox.startRpc();
  await pi.submit("/r");
  const release = sandbox.model.holdReplies("turn");
  await pi.submit("busy");
  await pi.submit("/replay");
  release();
  await pi.waitForSettled(1);
  expect(pi.getNotifications("warning")).toEqual([NOTHING_SAVED, NOTHING_SAVED]);
  expect(sandbox.model.prompts).toEqual(["busy"]);
});

test("with nothing saved, print and JSON mode exit 1", async ({ sandbox }) => {
  expect(await sandbox.runPrint("/r")).toEqual({ code: 1, stdout: "", stderr: `[replay] ${NOTHING_SAVED}\n` });
  expect(await sandbox.runJson("/r")).toMatchObject({ code: 1, events: [{ type: "session" }] });
});

test("an idle pi gets the prompt at once, and a busy one after its turn", async ({ sandbox }) => {
  const pi = await startRpcWithPrompt(sandbox);
  const release = sandbox.model.holdReplies("turn");
  await pi.submit("/r");
  await sandbox.model.waitForRequest("turn");
  await pi.submit("/replay");
  await pi.waitForNotification(/queued/);
  release();
  await pi.waitForSettled(1);
  expect(pi.getNotifications().slice(1)).toEqual(["Replaying: fix it", "Replaying (queued as follow-up): fix it"]);
  expect(sandbox.model.prompts).toEqual(["fix it", "fix it"]);
  expect(sandbox.model.requests.map(({ aborted }) => aborted)).toEqual([false, false]);
});

test("two replays at once are both delivered", async ({ sandbox }) => {
  const pi = await startRpcWithPrompt(sandbox);
  await Promise.all([pi.submit("/r"), pi.submit("/r")]);
  await sandbox.model.waitForRequest("turn", 2);
  expect(await pi.close()).toBe(0);
  expect(sandbox.model.prompts).toEqual(["fix it", "fix it"]);
});

test("a replay during compaction is delivered after it", async ({ sandbox }) => {
  const pi = await startRpcWithPrompt(sandbox);
  await pi.runPrompt("one");
  await pi.runPrompt("two");
  const release = sandbox.model.holdReplies("summary");
  const compacted = pi.send("compact");
  await sandbox.model.waitForRequest("summary");
  await pi.submit("/r");
  release();
  await compacted;
  await pi.waitForSettled(3);
  expect(sandbox.model.prompts).toEqual(["one", "two", "fix it"]);
  expect(pi.getNotifications("warning")).toEqual([]);
});

test("a replay waits for a compaction that overlaps a run", async ({ sandbox }) => {
  sandbox.addExtension(
    'pi.on("input", ({ text }) => new Promise((resolve) => setTimeout(resolve, text === "slow" ? 500 : 0)));',
  );
  const pi = await startRpcWithPrompt(sandbox);
  await pi.runPrompt("one");
  const releases = [sandbox.model.holdReplies("turn"), sandbox.model.holdReplies("summary")];
  pi.submit("slow");
  pi.send("compact");
  await Promise.all([sandbox.model.waitForRequest("summary"), sandbox.model.waitForRequest("turn", 2)]);
  await pi.submit("/r");
  for (const release of releases) release();
  expect((await sandbox.model.waitForRequest("turn", 3)).prompt).toContain("fix it");
  expect(pi.countEvents("extension_error")).toBe(0);
});

test("JSON mode streams the replayed run, and a model error exits 1 in both headless modes", async ({ sandbox }) => {
  const { code, events } = await sandbox.runJson("/save-replay-prompt fix it", "/r");
  expect(code).toBe(0);
  expect(events.at(-1).type).toBe("agent_settled");
  sandbox.model.scripts.turn = () => ({ status: 400, error: "bad request" });
  expect(await sandbox.runPrint("/r")).toMatchObject({ code: 1, stderr: expect.stringContaining("bad request") });
  expect((await sandbox.runJson("/r")).code).toBe(1);
});

test.for([true, false])(
  "a prompt that another extension swallows is reported (loaded first: %s)",
  async (first, { sandbox }) => {
    sandbox.addExtension('pi.on("input", () => ({ action: "handled" }));', { first });
    const { code, stderr } = await sandbox.runPrint("/save-replay-prompt fix it", "/r");
    expect(code).toBe(1);
    expect(stderr).toContain("not delivered: another extension took it");
  },
);

test("a prompt that another extension only delays is waited for", async ({ sandbox }) => {
  sandbox.addExtension('pi.on("input", () => new Promise((resolve) => setTimeout(resolve, 4000)));');
  expect(await sandbox.runPrint("/save-replay-prompt fix it", "/r")).toMatchObject({
    code: 0,
    stdout: "Answer to: fix it\n",
  });
});

test("with no model it says so", async ({ sandbox }) => {
  sandbox.writeFile(join(sandbox.agentDirectory, "models.json"), { providers: {} });
  const pi = await startRpcWithPrompt(sandbox);
  await pi.submit("/r");
  expect(await pi.waitForNotification(/not delivered/)).toContain("no model is set up");
});

test("a queued replay that a new session discards is reported there", async ({ sandbox }) => {
  const pi = await startRpcWithPrompt(sandbox);
  sandbox.model.holdReplies("turn");
  await pi.submit("busy");
  await sandbox.model.waitForRequest("turn");
  await pi.submit("/r");
  await pi.send("new_session");
  expect(await pi.waitForNotification(/not delivered/)).toContain("the session closed first");
  expect(sandbox.model.prompts).toEqual(["busy"]);
});

test("a queued replay that an abort strands is reported, though an earlier message did go through", async ({
  sandbox,
}) => {
  sandbox.model.scripts.turn = ({ prompt }) => (prompt === "second" ? new Promise(() => {}) : "ok");
  const pi = await startRpcWithPrompt(sandbox);
  const release = sandbox.model.holdReplies("turn");
  for (const text of ["first", "second", "/r"]) await pi.submit(text);
  release();
  await sandbox.model.waitForRequest("turn", 2);
  await pi.send("abort");
  expect(await pi.waitForNotification(/not delivered/)).toContain("waits in pi's queue");
});

test("a saved template or skill expands as if typed", async ({ sandbox }) => {
  sandbox.writeFile(join(sandbox.agentDirectory, "prompts/review.md"), "Review $1 closely");
  sandbox.writeFile(
    join(sandbox.agentDirectory, "skills/tidy/SKILL.md"),
    "---\nname: tidy\ndescription: Tidies\n---\nSweep the floor",
  );
  await sandbox.runPrint("/save-replay-prompt /review src", "/r", "/save-replay-prompt /skill:tidy now", "/r");
  expect(sandbox.model.prompts).toEqual(["Review src closely", expect.stringMatching(/Sweep the floor.*now$/s)]);
});

test("another extension's command runs once and to its end, and cannot be looped", async ({ sandbox }) => {
  sandbox.addExtension(`pi.registerCommand("greet", { async handler(args) {
    await new Promise((resolve) => setTimeout(resolve, 300));
    pi.sendUserMessage("hello " + args);
  } });`);
  expect(await sandbox.runPrint("/save-replay-prompt /greet you", "/r")).toMatchObject({
    code: 0,
    stdout: "Answer to: hello you\n",
  });
  expect(await sandbox.runPrint("/r 3")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("cannot be looped"),
  });
  expect(sandbox.model.prompts).toEqual(["hello you"]);
});

test("a hand-edited prompt that would recurse is not sent", async ({ sandbox }) => {
  sandbox.writeFile(getLastPromptPath(sandbox), { prompt: "/r" });
  expect(await sandbox.runPrint("/r")).toMatchObject({ code: 1, stderr: expect.stringContaining("own commands") });
});

test("a project without a prompt is offered the last one, and keeps its own from then on", async ({ sandbox }) => {
  await sandbox.runPrint("/save-replay-prompt from A");
  const first = sandbox.projectDirectory;
  sandbox.switchProject("b");
  const headless = await sandbox.runPrint("/r");
  expect(headless.code).toBe(1);
  expect(headless.stderr).toContain(`${first}: "from A"`);

  const pi = await sandbox.startRpc();
  await pi.submit("/r");
  expect((await pi.answerDialog("confirm", { confirmed: false })).message).toContain(`${first}: "from A"`);
  await pi.submit("/r");
  await pi.answerDialog("confirm", { confirmed: true });
  await pi.waitForSettled(1);

  sandbox.projectDirectory = first;
  await sandbox.runPrint("/save-replay-prompt newer in A");
  await pi.runPrompt("/r");
  expect(sandbox.model.prompts).toEqual(["from A", "from A"]);
});

test("--last resends the last message with its image, and leaves the saved prompt alone", async ({ sandbox }) => {
  const data = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
  const pi = await startRpcWithPrompt(sandbox);
  await pi.submit("/r --last");
  await pi.waitForNotification(/no message of yours/);
  await pi.runPrompt("what is this?", { images: [{ type: "image", mimeType: "image/png", data }] });
  await pi.runPrompt("/r --last");
  await pi.runPrompt("/r");
  const [original, resent] = sandbox.model.requests.map(({ body }) => body.messages.at(-1));
  expect(JSON.stringify(resent)).toContain("image_url");
  expect(resent).toEqual(original);
  expect(sandbox.model.prompts.at(-1)).toBe("fix it");
});

tuiTest("in the TUI, /r sends on the first Enter, idle and busy", async ({ sandbox }) => {
  const tui = await startTuiWithPrompt(sandbox);
  const release = sandbox.model.holdReplies("turn");
  await tui.submit("/r");
  await tui.waitForText("Replaying: fix it");
  await sandbox.model.waitForRequest("turn");
  await tui.submit("/r");
  await tui.waitForText("Replaying (queued as follow-up): fix it");
  release();
  await tui.waitForText(/Answer to: fix it.*Answer to: fix it/s);
  expect(sandbox.model.prompts).toEqual(["fix it", "fix it"]);
});

tuiTest("the offer of another project's prompt preselects No", async ({ sandbox }) => {
  await sandbox.runPrint("/save-replay-prompt from A");
  sandbox.switchProject("b");
  const tui = await sandbox.startTui();
  await tui.submit("/r");
  await tui.waitForText("Use it here and send it?");
  tui.pressKeys("Enter");
  await tui.waitForNoText("Use it here and send it?");
  await tui.submit("mine");
  await tui.waitForText("Answer to: mine");
  expect(sandbox.model.prompts).toEqual(["mine"]);
});
