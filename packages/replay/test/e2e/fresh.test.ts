import { join } from "node:path";
import { expect } from "vitest";
import { SESSION_CONTROL_COMMANDS } from "../../../../shared/harness/fixtures.ts";
import { createRepository } from "../../../../shared/harness/repository.ts";
import { Transcript } from "../../../../shared/harness/transcript.ts";
import {
  COUNTED_SUITE,
  readSessionEntries,
  scriptRounds,
  startRpcWithPrompt,
  startTuiWithPrompt,
  test,
  tuiTest,
  waitForStatus,
} from "./helpers.ts";

const getRoles = ({ body }) => body.messages.slice(1).map(({ role }) => role);

const SESSION_KINDS = {
  async ordinary(sandbox) {
    const pi = await sandbox.startRpc();
    await pi.runPrompt("EARLIER");
    return pi;
  },
  async compacted(sandbox) {
    const pi = await SESSION_KINDS.ordinary(sandbox);
    await pi.runPrompt("EARLIER again");
    await pi.send("compact");
    return pi;
  },
  async forked(sandbox) {
    const pi = await SESSION_KINDS.ordinary(sandbox);
    await pi.send("clone");
    return pi;
  },
  "old-format"(sandbox) {
    const transcript = new Transcript(sandbox.projectDirectory).addUserMessage("EARLIER").addAssistantMessage("Yes");
    const lines = transcript
      .serialize()
      .replace(/"version":\d,|"parentId":[^,]*,/g, "")
      .split("\n");
    return sandbox.startRpc("--session", sandbox.writeFile("old.jsonl", lines.toSpliced(1, 1).join("\n")));
  },
};

test.for(Object.keys(SESSION_KINDS))(
  "in a session that is %s, each round sees only its own prompt",
  async (kind, { sandbox }) => {
    const pi = await SESSION_KINDS[kind](sandbox);
    await pi.submit('/r "fix it" 2 --fresh');
    await pi.waitForNotification(/replay loop: 2 rounds/);
    expect(sandbox.model.requests.slice(-2).map(getRoles)).toEqual([["user"], ["user"]]);
    expect(sandbox.model.requests.at(-1).text).not.toMatch(/EARLIER|Summarised/);
    expect(JSON.stringify(await pi.getEntries())).toContain("EARLIER");
  },
);

test("rounds are labelled branches of one session, whose cost keeps adding up", async ({ sandbox }) => {
  const pi = await SESSION_KINDS.ordinary(sandbox);
  await pi.submit('/r "fix it" 2 --fresh');
  await pi.waitForNotification(/replay loop: 2 rounds/);
  expect(sandbox.listAgentFiles("sessions/*/*")).toHaveLength(1);
  expect(readSessionEntries(sandbox).flatMap(({ label }) => label ?? [])).toEqual(["replay round 1", "replay round 2"]);
  expect((await pi.send("get_session_stats")).data.cost).toBeCloseTo(0.06);
});

test("tools that were switched off stay off", async ({ sandbox }) => {
  sandbox.addExtension('pi.registerCommand("read-only", { handler: () => pi.setActiveTools(["read"]) });');
  await sandbox.runPrint("hello", "/read-only", '/r "fix it" 2 --fresh');
  expect(sandbox.model.requests.at(-1).body.tools.map((tool) => tool.function.name)).toEqual(["read"]);
});

test("the model and thinking level stay, also after resuming, and the settings are unchanged", async ({ sandbox }) => {
  const pi = await startRpcWithPrompt(sandbox);
  await pi.send("set_model", { provider: "scripted", modelId: "other" });
  await pi.send("set_thinking_level", { level: "high" });
  const settings = sandbox.readFile(join(sandbox.agentDirectory, "settings.json"));
  const release = sandbox.model.holdReplies("turn");
  await pi.submit("earlier work");
  await sandbox.model.waitForRequest("turn");
  await pi.submit("/r 2 --fresh");
  release();
  await pi.waitForNotification(/replay loop: 2 rounds/);
  await pi.close();
  await sandbox.runPrint("-c", "resumed");
  expect(sandbox.model.requests).toMatchObject(
    Array(4).fill({ body: { model: "other", reasoning_effort: "high" }, aborted: false }),
  );
  expect(sandbox.readFile(join(sandbox.agentDirectory, "settings.json"))).toBe(settings);
});

test("with a check, each round gets a short history of the earlier ones", async ({ sandbox }) => {
  createRepository(sandbox, COUNTED_SUITE);
  scriptRounds(
    sandbox,
    ["echo 1 > failures", "Long story.\nFixed the rounding"],
    ["echo 2 > failures", "Reworked tax"],
    "echo 0 > failures",
  );
  await sandbox.runPrint('/r "fix it" --fresh --until node --test');
  expect(sandbox.model.prompts[2]).toContain(
    "Round 1: 1 failed; changed failures; said: Fixed the rounding\nRound 2: 2 failed; changed failures; said: Reworked tax",
  );
});

test("it waits for another extension's dialog and for a ! command", async ({ sandbox }) => {
  sandbox.addExtension(SESSION_CONTROL_COMMANDS);
  const pi = await startRpcWithPrompt(sandbox);
  await pi.submit("/do-dialog");
  await pi.submit("/r --fresh");
  await waitForStatus(pi, "waiting for you");
  const shell = pi.send("bash", { command: "sleep 1; echo finished" });
  await pi.answerDialog("confirm", { confirmed: true });
  expect((await shell).data).toMatchObject({ cancelled: false, output: "finished\n" });
  await pi.waitForNotification(/replay loop: 1 round/);
  expect(sandbox.model.requests[0].text).not.toContain("finished");
});

test("a ! command that /tree has left behind does not block it", async ({ sandbox }) => {
  sandbox.addExtension(SESSION_CONTROL_COMMANDS);
  const pi = await SESSION_KINDS.ordinary(sandbox);
  await pi.send("bash", { command: "echo hi" });
  await pi.submit("/do-tree");
  await pi.submit('/r "fix it" 2 --fresh');
  expect(await pi.waitForNotification(/replay loop/)).toMatch(/2 rounds.*done/);
});

test("a prompt typed between rounds ends the loop, and continues the last round's conversation", async ({
  sandbox,
}) => {
  const pi = await startRpcWithPrompt(sandbox);
  await pi.submit("/r --fresh --every 1h");
  await waitForStatus(pi, "next at");
  await pi.runPrompt("mine");
  expect(await pi.waitForNotification(/replay loop/)).toContain("you took over");
  expect(sandbox.model.requests.at(-1).text).toMatch(/fix it.*mine/s);
});

test("no prompt that is submitted around the end of a round is lost", async ({ sandbox }) => {
  const pi = await sandbox.startRpc();
  const delaysMs = [0, 1, 2, 3, 4, 6, 8, 10, 13, 16, 20, 30];
  for (const [index, delayMs] of delaysMs.entries()) {
    sandbox.model.scripts.turn = () => {
      sandbox.model.scripts.turn = () => "ok";
      setTimeout(() => pi.submit(`mine ${delayMs}`), delayMs);
      return "ok";
    };
    await pi.submit('/r "fix it" 3 --fresh');
    await pi.waitForNotification(/replay loop: /, index + 1);
    await expect.poll(() => sandbox.model.prompts.join("\n")).toContain(`mine ${delayMs}`);
  }
});

test("if another extension refuses the new branch, nothing is sent and the conversation still resumes", async ({
  sandbox,
}) => {
  sandbox.addExtension('pi.on("session_before_tree", () => ({ cancel: true }));');
  const exit = await sandbox.runPrint("EARLIER", '/r "fix it" --fresh');
  expect(exit).toMatchObject({ code: 1, stderr: expect.stringContaining("refused the empty context") });
  await sandbox.runPrint("-c", "resumed");
  expect(sandbox.model.prompts).toEqual(["EARLIER", "resumed"]);
  expect(sandbox.model.requests.at(-1).text).toContain("EARLIER");
});

tuiTest("it waits while one of pi's own selectors is open", async ({ sandbox }) => {
  const tui = await startTuiWithPrompt(sandbox);
  const release = sandbox.model.holdReplies("turn");
  await tui.submit("/r 2 --fresh");
  await sandbox.model.waitForRequest("turn");
  await tui.submit("/settings");
  await tui.waitForText(/Replaying 2 rounds.*Auto-compact/s);
  release();
  await tui.waitForText("waiting for you");
  expect(sandbox.model.requests).toHaveLength(1);
  tui.pressKeys("Escape");
  expect(await tui.waitForText("replay loop")).toMatch(/2 rounds.*done/);
});

tuiTest(
  "a draft in the editor survives, and /tree shows the earlier conversation and each round",
  async ({ sandbox }) => {
    const tui = await startTuiWithPrompt(sandbox);
    await tui.submit("EARLIER");
    await tui.waitForText("Answer to: EARLIER");
    const release = sandbox.model.holdReplies("turn");
    await tui.submit("/r 2 --fresh");
    await tui.typeText("my draft");
    release();
    expect(await tui.waitForText("replay loop")).toContain("my draft");
    tui.pressKeys("C-u");
    await tui.submit("/tree");
    const screen = await tui.waitForText("[replay round 2]");
    expect(screen).toContain("[replay round 1]");
    expect(screen).toContain("EARLIER");
  },
);
