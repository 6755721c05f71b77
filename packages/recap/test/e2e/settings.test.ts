import { lstatSync, mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { getConfigFile, saveShortSession, test, tuiTest, writeConfig } from "./helpers.ts";

const readStoredConfig = (sandbox) => JSON.parse(sandbox.readFile(getConfigFile(sandbox)));

/** What pi says in answer to one command. */
async function runCommand(pi, command) {
  const before = pi.getNotifications().length;
  await pi.submit(command);
  await pi.send("get_state");
  return pi.getNotifications().slice(before).join("\n");
}

test("/recap-idle shows, sets and switches the threshold, and keeps unknown keys", async ({ sandbox }) => {
  writeConfig(sandbox, { mine: { nested: true } });
  const pi = await sandbox.startRpc();
  expect(await runCommand(pi, "/recap-idle")).toBe("A recap appears after 3m idle.");
  const typed = {
    5: 5,
    0.5: 0.5,
    ".5": 0.5,
    "1,5": 1.5,
    "5m": 5,
    "90s": 1.5,
    "2 min": 2,
    "1H": 60,
    "1h 30m": 90,
    99999: 99999,
  };
  for (const [text, idleMinutes] of Object.entries(typed)) {
    await pi.submit(`/recap-idle ${text}`);
    expect(readStoredConfig(sandbox)).toEqual({ mine: { nested: true }, auto: true, idleMinutes });
  }
  await pi.submit("/recap-idle 7");
  for (const text of ["abc", "0", "-1", "5x", "1,000", "Infinity"]) {
    expect(await runCommand(pi, `/recap-idle ${text}`)).toContain(`"${text}" is not a time. Usage: /recap-idle`);
  }
  await pi.submit("/recap-idle OFF");
  expect((await sandbox.runPrint("/recap-idle")).stdout).toContain("Automatic recaps are off");
  expect(await runCommand(pi, "/recap-idle on")).toBe("A recap appears after 7m idle.");
});

test("/recap works while automatic cards are off", async ({ sandbox }) => {
  saveShortSession(sandbox);
  expect((await sandbox.runPrint("-c", "/recap-idle off", "/recap")).stdout).toContain("Ship the parser");
});

test("/recap-model takes a name or a pick, and refuses an unknown one", async ({ sandbox }) => {
  saveShortSession(sandbox);
  const pi = await sandbox.startRpc("-c");
  expect(await runCommand(pi, "/recap-model scripted/nope")).toContain('"scripted/nope"');
  await pi.submit("/recap-model Scripted/Other");
  expect(readStoredConfig(sandbox)).toEqual({ model: { provider: "scripted", id: "other" } });
  await pi.submit("/recap");
  expect((await sandbox.model.waitForRequest("recap")).body.model).toBe("other");
  await pi.submit("/recap-model");
  expect((await pi.answerDialog("select", { value: "none" })).options).toEqual([
    "session",
    "none",
    "scripted/model",
    "scripted/other",
  ]);
  await expect.poll(() => readStoredConfig(sandbox)).toEqual({ model: "none" });
});

test("an override that does not resolve falls back with one warning", async ({ sandbox }) => {
  writeConfig(sandbox, { model: { provider: "gone", id: "model" } });
  saveShortSession(sandbox);
  const { stderr } = await sandbox.runPrint("-c", "/recap", "/recap again");
  expect(stderr.match(/gone\/model/g)).toHaveLength(1);
  expect(sandbox.model.requests.map(({ body }) => body.model)).toEqual(["model", "model"]);
});

test("settings as people save them mean the same", async ({ sandbox }) => {
  const pi = await sandbox.startRpc();
  for (const text of [
    '\uFEFF{"idleMinutes":5,"model":{"provider":"scripted","id":"other"}}',
    '{\r\n\t"idleMinutes": "5",\r\n\t"model": "scripted/other",\r\n}\r\n',
    '{ // mine\n "idleMinutes": "300s", /* cheap */ "model": " scripted / other ", "auto": null }',
    '{"idle_minutes": "5 min", "Model": "scripted/other", "auto": "True"}',
  ]) {
    writeConfig(sandbox, text);
    expect(await runCommand(pi, "/recap-idle")).toBe("A recap appears after 5m idle.");
    const shown = pi.submit("/recap-model").then(() => pi.answerDialog("select", { cancelled: true }));
    expect((await shown).title).toBe("Recaps use scripted/other.");
    await pi.send("get_state");
  }
});

test("a file that cannot be understood is named, and never turns model calls on", async ({ sandbox }) => {
  saveShortSession(sandbox);
  const pi = await sandbox.startRpc("-c");
  const damaged = [
    '{"model": "none"',
    "",
    "null",
    "{'model': 'none'}",
    Buffer.from('\uFEFF{"model":"none"}', "utf16le"),
    '{"model": "nnone"}',
    '{"model": {"id": 4}}',
  ];
  for (const [index, content] of damaged.entries()) {
    writeConfig(sandbox, content);
    await pi.submit("/recap again");
    expect(await pi.waitForNotification(/^Recap ·/, index + 1)).toContain("transcript only");
    expect(await runCommand(pi, "/recap-idle")).toContain(getConfigFile(sandbox));
  }
  writeConfig(sandbox, { idleMinutes: "soon", model: "none" });
  expect(await runCommand(pi, "/recap-idle")).toMatch(/"idleMinutes" is "soon".*recaps are off/s);

  writeConfig(sandbox, '{"model": "none"');
  expect(await runCommand(pi, "/recap-idle 5")).toContain("No model is called until /recap-model");
  expect(sandbox.listAgentFiles("configs/*.bak").map((path) => sandbox.readFile(path))).toEqual(['{"model": "none"']);
  await pi.submit("/recap again");
  await pi.waitForNotification(/^Recap ·/, damaged.length + 1);
  expect(readStoredConfig(sandbox)).toEqual({ auto: true, idleMinutes: 5, model: "none" });
  expect(sandbox.model.requests).toEqual([]);
});

test("a write keeps a copy of comments that it cannot carry over", async ({ sandbox }) => {
  writeConfig(sandbox, '// why\n{"Idle-Minutes": 9}');
  expect((await sandbox.runPrint("/recap-idle 2")).stderr).toContain("comments");
  expect(readStoredConfig(sandbox)).toEqual({ auto: true, idleMinutes: 2 });
  expect(sandbox.readFile(sandbox.listAgentFiles("configs/*.bak")[0])).toContain("// why");
});

test.skipIf(process.platform === "win32")(
  "a symlinked file stays a link, and a broken link means no calls",
  async ({ sandbox }) => {
    const target = join(sandbox.homeDirectory, "dotfiles", "recap.json");
    mkdirSync(dirname(getConfigFile(sandbox)));
    symlinkSync(target, getConfigFile(sandbox));
    saveShortSession(sandbox);
    await sandbox.runPrint("-c", "/recap");
    expect(sandbox.model.requests).toEqual([]);
    sandbox.writeFile(target, { mine: 1 });
    await sandbox.runPrint("/recap-idle 2");
    expect(lstatSync(getConfigFile(sandbox)).isSymbolicLink()).toBe(true);
    expect(JSON.parse(sandbox.readFile(target))).toEqual({ mine: 1, auto: true, idleMinutes: 2 });
  },
);

tuiTest("arguments complete, and a full one takes one Enter", async ({ sandbox }) => {
  const tui = await sandbox.startTui();
  await tui.typeText("/recap-model scr");
  await tui.waitForText("scripted/other");
  await tui.submit("ipted/other");
  await tui.waitForText("Recaps use scripted/other");
  await tui.typeText("/recap-idle o");
  await tui.waitForText("Only when you type /recap");
  await tui.submit("ff");
  await tui.waitForText("Automatic recaps are off");
  await tui.typeText("/recap a");
  await tui.waitForText("sessions need you");
  await tui.submit("ll");
  expect(await tui.waitForText(/no saved sessions/i)).not.toContain("sessions need you");
});
