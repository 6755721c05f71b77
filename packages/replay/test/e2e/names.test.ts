import { join } from "node:path";
import { expect } from "vitest";
import {
  getLastPromptPath,
  listProjectPromptPaths,
  readPrompt,
  startRpcWithPrompt,
  startTuiWithPrompt,
  test,
  tuiTest,
} from "./helpers.ts";

test("a kept prompt is verbatim and works in every project, whatever the case of its name", async ({ sandbox }) => {
  await sandbox.runPrint("/save-replay-prompt pay $1\n\n\tnow", "/replay-keep Déploy", "/save-replay-prompt other");
  sandbox.switchProject("b");
  await sandbox.runPrint("/r déploy", "/replay DÉPLOY 2");
  expect(sandbox.model.prompts).toEqual(Array(3).fill("pay $1\n\n\tnow"));
});

test("replacing a kept prompt needs a yes", async ({ sandbox }) => {
  await sandbox.runPrint("/save-replay-prompt old", "/replay-keep mine", "/save-replay-prompt new");
  const kept = () => readPrompt(sandbox, join(sandbox.agentDirectory, "replay/named/mine.json"));
  expect(await sandbox.runPrint("/replay-keep mine")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("already kept"),
  });
  const pi = await sandbox.startRpc();
  await pi.submit("/replay-keep mine");
  expect((await pi.answerDialog("confirm", { confirmed: false })).message).toBe("Old: old\nNew: new");
  await pi.submit("/replay-keep mine");
  expect(kept()).toBe("old");
  await pi.answerDialog("confirm", { confirmed: true });
  await pi.waitForNotification(/kept as "mine"/);
  expect(kept()).toBe("new");
});

test("a name that /r could not take, or that leaves the directory, is refused", async ({ sandbox }) => {
  const pi = await startRpcWithPrompt(sandbox);
  for (const name of ["5", "2.5", "--fresh", "../escape", "two words", "a".repeat(51)]) {
    await pi.submit(`/replay-keep ${name}`);
    await expect.poll(() => pi.getNotifications().at(-1)).toContain(`"${name}" cannot be a name`);
  }
  expect(sandbox.listAgentFiles("replay/**/*.json")).toHaveLength(2);
});

test("a name can be a template or a skill", async ({ sandbox }) => {
  sandbox.writeFile(join(sandbox.agentDirectory, "prompts/review.md"), "Review it");
  sandbox.writeFile(
    join(sandbox.agentDirectory, "skills/tidy/SKILL.md"),
    "---\nname: tidy\ndescription: Tidies\n---\nSweep the floor",
  );
  await sandbox.runPrint("/r review", "/r tidy", "/r /skill:tidy");
  expect(sandbox.model.prompts).toEqual(["Review it", ...Array(2).fill(expect.stringContaining("Sweep the floor"))]);
});

test("without a UI, /replay-edit prints the prompt and nothing else", async ({ sandbox }) => {
  await sandbox.runPrint("/save-replay-prompt a\n\tb", "/replay-keep mine", "/r");
  expect(await sandbox.runPrint("-c", "/replay-edit mine")).toEqual({ code: 0, stdout: "a\n\tb\n", stderr: "" });
  expect(await sandbox.runPrint("/replay-edit typo")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('"typo"'),
  });
});

test("an edit is saved, and a refused edit is handed back", async ({ sandbox }) => {
  const pi = await startRpcWithPrompt(sandbox);
  await pi.submit("/replay-edit");
  expect((await pi.answerDialog("editor", { value: "fix it well" })).prefill).toBe("fix it");
  await pi.submit("/replay-edit");
  await pi.answerDialog("editor", { value: "/new and more" });
  await pi.waitForNotification(/built into pi/);
  expect(pi.events).toContainEqual(expect.objectContaining({ method: "set_editor_text", text: "/new and more" }));
  expect(readPrompt(sandbox, listProjectPromptPaths(sandbox)[0])).toBe("fix it well");
});

test("an emptied prompt is not sent, offered or imported again", async ({ sandbox }) => {
  sandbox.env.AFTC_TOOLSET_DATA_ROOT = sandbox.homeDirectory;
  sandbox.writeFile(join(sandbox.homeDirectory, "data/config.json"), { replayPrompt: "imported" });
  const pi = await sandbox.startRpc();
  await pi.runPrompt("/r");
  await pi.submit("/replay-keep mine");
  for (const [index, command] of ["/replay-edit", "/replay-edit mine"].entries()) {
    await pi.submit(command);
    await pi.answerDialog("editor", { value: " \n" });
    await pi.waitForNotification(/deleted/, index + 1);
  }
  expect((await sandbox.runPrint("/r")).stderr).toContain("No saved replay prompt");
  sandbox.switchProject("b");
  expect((await sandbox.runPrint("/r", "/r mine")).stderr).toMatch(/No saved replay prompt.*is named "mine"/s);
  expect(sandbox.listAgentFiles("replay/**/*.json").map((path) => readPrompt(sandbox, path))).toEqual([""]);
});

tuiTest("the TUI's editor changes only what the user changes, tabs included", async ({ sandbox }) => {
  await sandbox.runPrint("/save-replay-prompt all:\n\tmake\nend");
  const before = sandbox.readFile(getLastPromptPath(sandbox));
  const tui = await sandbox.startTui();
  await tui.submit("/replay-edit");
  await tui.waitForText("empty it to delete");
  tui.pressKeys("Enter");
  expect(await tui.waitForNoText("empty it to delete")).not.toContain("saved");
  expect(sandbox.readFile(getLastPromptPath(sandbox))).toBe(before);
  await tui.submit("/replay-edit");
  await tui.waitForText("empty it to delete");
  await tui.submit("ing");
  await tui.waitForText("replay prompt saved");
  expect(readPrompt(sandbox, getLastPromptPath(sandbox))).toBe("all:\n\tmake\nending");
});

tuiTest(
  "completion lists names with previews and options, and a full argument takes one Enter",
  async ({ sandbox }) => {
    await sandbox.runPrint("/save-replay-prompt ship the build", "/replay-keep deploy", "/replay-keep deploy-all");
    const tui = await startTuiWithPrompt(sandbox);
    await tui.typeText("/r dep");
    await tui.waitForText(/deploy +ship the build/);
    await tui.submit("loy");
    await tui.waitForText("Answer to: ship the build");
    await tui.typeText("/r 2 --");
    await tui.waitForText(/--until +Repeat until/);
    await tui.submit("last");
    await tui.waitForText("replay loop: 2 rounds");
    expect(sandbox.model.prompts).toEqual(Array(3).fill("ship the build"));
  },
);

test("/replay-edit creates a prompt under a new name, and refuses an invalid one", async ({ sandbox }) => {
  const pi = await sandbox.startRpc();
  await pi.submit("/replay-edit two words");
  await pi.waitForNotification(/cannot be a name/);
  await pi.submit("/replay-edit deploy");
  await pi.answerDialog("editor", { value: "ship it" });
  await pi.waitForNotification(/kept as "deploy"/);
  await pi.runPrompt("/r deploy");
  expect(sandbox.model.prompts).toEqual(["ship it"]);
});
