import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { SESSION_CONTROL_COMMANDS } from "../../../../shared/harness/fixtures.ts";
import { PI_DIST } from "../../../../shared/harness/sandbox.ts";
import {
  getLastPromptPath,
  listProjectPromptPaths,
  readPrompt,
  startRpcWithPrompt,
  startTuiWithPrompt,
  test,
  tuiTest,
} from "./helpers.ts";

test("the commands register", async ({ sandbox }) => {
  const { data } = await (await sandbox.startRpc()).send("get_commands");
  expect(data.commands.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["save-replay-prompt", "replay", "r", "replay-keep", "replay-edit"]),
  );
});

test("a save is trimmed, private, outside the project, and still there after a restart", async ({ sandbox }) => {
  const saved = await sandbox.runPrint("/save-replay-prompt    run the tests  \n");
  expect(saved).toEqual({ code: 0, stdout: "", stderr: "[replay] replay prompt saved: run the tests\n" });
  const files = [...listProjectPromptPaths(sandbox), getLastPromptPath(sandbox)];
  expect(files.map((path) => readPrompt(sandbox, path))).toEqual(["run the tests", "run the tests"]);
  if (process.platform !== "win32") expect(files.map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o600]);
  expect(readdirSync(sandbox.projectDirectory)).toEqual([]);
  expect(await sandbox.runPrint("/replay")).toMatchObject({ code: 0, stdout: "Answer to: run the tests\n" });
});

test("an empty save says so and changes nothing", async ({ sandbox }) => {
  const pi = await startRpcWithPrompt(sandbox, "first");
  const before = sandbox.readFile(getLastPromptPath(sandbox));
  await pi.submit("/save-replay-prompt   \n ");
  expect(await pi.waitForNotification(/no text provided/)).toContain("/save-replay-prompt <text>");
  expect(sandbox.readFile(getLastPromptPath(sandbox))).toBe(before);
});

test("any text comes back exactly as it was saved", async ({ sandbox }) => {
  const prompts = [
    `say "hi" and 'bye' for $1 and $@ \\n`,
    "first\n\n\tthird, after a blank line\r\nfourth",
    "修复测试 👩‍👩‍👧 שלום",
    "/usr/bin/env is missing",
    "/model.ts has a bug",
    '{"a": [1,], // not a comment\n}',
  ];
  const pi = await sandbox.startRpc();
  for (const prompt of prompts) {
    await pi.submit(`/save-replay-prompt ${prompt}`);
    await pi.runPrompt("/r");
  }
  expect(sandbox.model.prompts).toEqual(prompts);
});

test("text may start on the line after the command", async ({ sandbox }) => {
  const { code } = await sandbox.runPrint("/save-replay-prompt\nline one\nline two", "/r\n");
  expect(code).toBe(0);
  expect(sandbox.model.prompts).toEqual(["line one\nline two"]);
});

test("the preview is one line of whole characters with no control sequence", async ({ sandbox }) => {
  const pi = await startRpcWithPrompt(sandbox, `\u001b]0;title\u0007\u001b[31ma\nb ${"👩‍👩‍👧".repeat(100)}`);
  expect(await pi.waitForNotification(/saved/)).toBe(`replay prompt saved: a b ${"👩‍👩‍👧".repeat(27)}…`);
});

test("1 MB is saved and sent, and a byte more is refused", async ({ sandbox }) => {
  const largest = "é".repeat(512 * 1024);
  const pi = await startRpcWithPrompt(sandbox, largest);
  await pi.submit(`/save-replay-prompt ${largest}x`);
  await pi.waitForNotification(/over 1 MB/);
  await pi.runPrompt("/r");
  expect(sandbox.model.prompts[0] === largest).toBe(true);
  const printed = await sandbox.runPrint("/replay-edit");
  expect(printed.stdout === `${largest}\n`).toBe(true);
});

test("what cannot be replayed is refused with the reason, for each of pi's built-in commands too", async ({
  sandbox,
}) => {
  const { BUILTIN_SLASH_COMMANDS } = await import(pathToFileURL(join(PI_DIST, "core/slash-commands.js")).href);
  const editor = sandbox.readFile(join(PI_DIST, "modes/interactive/interactive-mode.js"));
  const hidden = [...editor.matchAll(/text === "\/([\w-]+)"/g)].map(([, name]) => name);
  const builtIn = new Set([...BUILTIN_SLASH_COMMANDS.map(({ name }) => name), ...hidden]);
  const refused = [
    ...[...builtIn].map((name) => [`/${name}`, /built into pi/]),
    ...["/r 5", "/replay", "/r:2", "/save-replay-prompt x", "/replay-keep x", "/replay-edit"].map((own) => [
      own,
      /own commands/,
    ]),
    ["/compact be brief", /built into pi/],
    ["!ls", /A ! line/],
  ];
  const pi = await startRpcWithPrompt(sandbox, "kept");
  for (const [text, reason] of refused) {
    await pi.submit(`/save-replay-prompt ${text}`);
    await expect.poll(() => pi.getNotifications().at(-1)).toMatch(reason);
  }
  expect(pi.getNotifications("warning")).toHaveLength(refused.length);
  expect(readPrompt(sandbox, getLastPromptPath(sandbox))).toBe("kept");
});

test("a save in mid-run costs no call and reaches no model, through summaries either", async ({ sandbox }) => {
  sandbox.addExtension(SESSION_CONTROL_COMMANDS);
  const pi = await sandbox.startRpc();
  await pi.runPrompt("one");
  const release = sandbox.model.holdReplies("turn");
  await pi.submit("two");
  await sandbox.model.waitForRequest("turn", 2);
  await pi.submit("/save-replay-prompt zebra");
  release();
  await pi.waitForSettled(2);
  expect(await pi.getEntries()).toContainEqual(expect.objectContaining({ type: "custom", customType: "replay" }));
  await pi.runPrompt("three");
  await pi.send("compact");
  await pi.submit("/do-tree summarize");
  await pi.runPrompt("four");
  expect(sandbox.model.prompts).toHaveLength(4);
  expect(sandbox.model.getRequests("summary").length).toBeGreaterThanOrEqual(2);
  expect(sandbox.model.requests.filter(({ text }) => /zebra|prompt saved/.test(text))).toEqual([]);
});

tuiTest("the confirmation stays in the transcript after a reload", async ({ sandbox }) => {
  const tui = await startTuiWithPrompt(sandbox);
  await tui.submit("/reload");
  expect(await tui.waitForText("Reloaded")).toContain("replay prompt saved: fix it");
});
