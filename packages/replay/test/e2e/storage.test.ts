import { existsSync, lstatSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { SESSION_CONTROL_COMMANDS } from "../../../../shared/harness/fixtures.ts";
import { getLastPromptPath, listProjectPromptPaths, readPrompt, startRpcWithPrompt, test } from "./helpers.ts";

const NPM = "npm/node_modules/pi-aftc-toolset/.pi-aftc-toolset/data";
const GIT = "git/github.com/DarceyLloyd/pi-aftc-toolset/.pi-aftc-toolset/data";

test("a damaged file is named, fires no other prompt, and is kept when a save replaces it", async ({ sandbox }) => {
  const pi = await startRpcWithPrompt(sandbox, "original");
  const [path] = listProjectPromptPaths(sandbox);
  for (const [index, damage] of [
    '{"prompt": "orig',
    "",
    "[]",
    '{"prompt": 7}',
    Buffer.from('{"prompt":"caf\xe9"}', "latin1"),
  ].entries()) {
    sandbox.writeFile(path, damage);
    await pi.submit("/r");
    expect(await pi.waitForNotification(/Cannot read/, index + 1)).toContain(path);
  }
  sandbox.writeFile(path, '{"prompt": "orig');
  await pi.submit("/save-replay-prompt second");
  const [copy] = sandbox.listAgentFiles("replay/projects/*/*.bak");
  expect(await pi.waitForNotification(/was damaged/)).toContain(copy);
  expect(sandbox.readFile(copy)).toBe('{"prompt": "orig');
  await pi.runPrompt("/r");
  expect(sandbox.model.prompts).toEqual(["second"]);
});

test("a prompt file as editors save it reads the same", async ({ sandbox }) => {
  const pi = await startRpcWithPrompt(sandbox);
  const spellings = [
    '\uFEFF{"prompt":"a, // b"}',
    '{\r\n\t"prompt": " a, // b\\n",\r\n}\r\n',
    '// mine\n{/* x */"prompt":"a, // b"}',
  ];
  for (const text of spellings) {
    sandbox.writeFile(listProjectPromptPaths(sandbox)[0], text);
    await pi.runPrompt("/r");
  }
  expect(sandbox.model.prompts).toEqual(spellings.map(() => "a, // b"));
});

test("after a failed write the prompt works from memory, and the next write stores it", async ({ sandbox }) => {
  sandbox.addExtension(SESSION_CONTROL_COMMANDS);
  const blocker = sandbox.writeFile(join(sandbox.agentDirectory, "replay"), "a file where the directory should be");
  const pi = await startRpcWithPrompt(sandbox, "in memory");
  expect(await pi.waitForNotification(/not on disk/)).toContain("until you quit");
  expect(pi.getNotifications("info")).toEqual([]);
  await pi.send("new_session");
  await pi.submit("/do-reload");
  await pi.runPrompt("/r");
  expect(sandbox.model.prompts).toEqual(["in memory"]);
  expect((await sandbox.runPrint("/save-replay-prompt lost")).code).toBe(1);

  rmSync(blocker);
  await pi.submit("/replay-keep later");
  expect(readPrompt(sandbox, listProjectPromptPaths(sandbox)[0])).toBe("in memory");
});

test.skipIf(process.platform === "win32")(
  "a save goes through a symlink, even one that dangles",
  async ({ sandbox }) => {
    const target = join(sandbox.homeDirectory, "dotfiles", "replay.json");
    mkdirSync(dirname(getLastPromptPath(sandbox)));
    symlinkSync("../../../dotfiles/replay.json", getLastPromptPath(sandbox));
    await sandbox.runPrint("/save-replay-prompt one", "/save-replay-prompt two");
    expect(lstatSync(getLastPromptPath(sandbox)).isSymbolicLink()).toBe(true);
    expect(readPrompt(sandbox, target)).toBe("two");
  },
);

test("the toolset's newest prompt is imported once, and its files stay as they are", async ({ sandbox }) => {
  sandbox.env.AFTC_TOOLSET_DATA_ROOT = join(sandbox.homeDirectory, "toolset");
  const sources = [
    [join(sandbox.homeDirectory, "toolset/data/config.json"), "replayPrompt"],
    [join(sandbox.agentDirectory, NPM, "replay.json"), "prompt"],
    [join(sandbox.agentDirectory, GIT, "replay.json"), "prompt"],
    [join(sandbox.agentDirectory, NPM, "config.json"), "replayPrompt"],
  ];
  for (const [index, [path, field]] of sources.entries()) sandbox.writeFile(path, { [field]: `prompt ${index}` });
  const pi = await sandbox.startRpc();
  for (const [index, [path, field]] of sources.entries()) {
    await pi.runPrompt("/r");
    expect(sandbox.readFile(path)).toBe(JSON.stringify({ [field]: `prompt ${index}` }));
    sandbox.writeFile(path, { [field]: "" });
    await pi.runPrompt("/r");
    rmSync(join(sandbox.agentDirectory, "replay"), { recursive: true });
  }
  expect(sandbox.model.prompts).toEqual([0, 0, 1, 1, 2, 2, 3, 3].map((index) => `prompt ${index}`));
});

test("the toolset's default data directory is found", async ({ sandbox }) => {
  const directory =
    { darwin: "Library/Application Support", win32: "AppData/Roaming" }[process.platform] ?? ".local/share";
  sandbox.writeFile(join(sandbox.homeDirectory, directory, "pi-aftc-toolset/data/config.json"), {
    replayPrompt: "old habit",
  });
  expect(await sandbox.runPrint("/r")).toMatchObject({ code: 0, stdout: "Answer to: old habit\n" });
});

test("a prompt in state.json is moved out, and the other keys stay", async ({ sandbox }) => {
  const state = sandbox.writeFile(join(sandbox.agentDirectory, GIT, "state.json"), {
    replayPrompt: "old habit",
    footer: true,
  });
  await sandbox.runPrint("/r");
  expect(JSON.parse(sandbox.readFile(state))).toEqual({ footer: true });
  expect(sandbox.model.prompts).toEqual(["old habit"]);
  expect(readPrompt(sandbox, getLastPromptPath(sandbox))).toBe("old habit");
});

test("nothing is imported from the project, or from behind a damaged file", async ({ sandbox }) => {
  sandbox.writeFile(".pi-aftc-toolset/data/replay.json", { prompt: "planted" });
  expect((await sandbox.runPrint("/r")).stderr).toContain("No saved replay prompt");
  const damaged = sandbox.writeFile(join(sandbox.agentDirectory, NPM, "replay.json"), "{");
  sandbox.writeFile(join(sandbox.agentDirectory, NPM, "state.json"), { replayPrompt: "older" });
  expect((await sandbox.runPrint("/r")).stderr).toContain(damaged);
  expect(sandbox.model.prompts).toEqual([]);
  expect(existsSync(getLastPromptPath(sandbox))).toBe(false);
});
