import { expect } from "vitest";
import { Transcript } from "../../../../shared/harness/transcript.ts";
import { HOUR_MS } from "../../../../shared/src/duration.ts";
import { findCardRows, saveShortSession, tuiTest, writeConfig } from "./helpers.ts";

tuiTest(
  "at 40 columns the next step and the failure stay visible in a wide script, and Ctrl+O shows the rest",
  async ({ sandbox }) => {
    sandbox.writeFile("src/db.ts", "");
    const transcript = new Transcript(sandbox.projectDirectory)
      .addUserMessage("迁移存储")
      .addToolCall("write", { path: "src/db.ts" });
    transcript
      .addBashCall("pnpm test --filter @acme/storage --coverage", "", 1)
      .addAssistantMessage("好了")
      .save(sandbox, HOUR_MS);
    sandbox.model.scripts.recap = () =>
      `GOAL: ${"把会话存储迁移到数据库".repeat(3)}\nNOW: ${"迁移脚本已经写好但是还没有运行".repeat(3)}\nNEXT: 请你决定：删除旧的数据表还是继续保留它？\nDECIDED: Use **SQLite**`;
    const tui = await sandbox.startTui(["-c"], { columns: 40, rows: 60 });
    expect(findCardRows(await tui.waitForText("Next"))).toEqual([
      expect.stringMatching(/^Recap · \d\d:\d\d$/),
      expect.stringMatching(/^Goal {2}把会话.* …$/),
      expect.stringMatching(/^Now {3}迁移.* …$/),
      expect.stringMatching(/^Next {2}请你决定/),
      expect.stringMatching(/保留它？$/),
      expect.stringMatching(/^✗ pnpm test .*… \(exit 1\)$/),
    ]);
    tui.pressKeys("C-o");
    expect(findCardRows(await tui.waitForText("Decided")).join("\n")).toMatch(
      /Decided +Use SQLite\n.*--coverage \(exit 1\)\nchanged src\/db\.ts\nscripted\/model · 1100 tokens · \$0\.02/s,
    );
  },
);

tuiTest("a reply that ignores the format is shown as it is, and survives /reload", async ({ sandbox }) => {
  saveShortSession(sandbox, HOUR_MS);
  sandbox.model.scripts.recap = () =>
    `<think>hidden</think>\u001b]0;hijacked\u0007${[1, 2, 3, 4, 5, 6].map((n) => `- point **${n}**`).join("\n")}`;
  const tui = await sandbox.startTui(["-c"]);
  const rows = ["- point 1", "- point 2", "- point 3", "- point 4", "- point 5 …"];
  expect(findCardRows(await tui.waitForText("point 1")).slice(1)).toEqual(rows);
  expect(tui.runTmux("display", "-p", "#T")).not.toContain("hijacked");
  await tui.submit("/reload");
  expect(findCardRows(await tui.waitForText("Reloaded")).slice(1)).toEqual(rows);
});

tuiTest("the card takes its colors from the theme", async ({ sandbox }) => {
  saveShortSession(sandbox, HOUR_MS);
  const rows = [];
  for (const theme of ["dark", "light"]) {
    sandbox.updateSettings({ theme });
    const tui = await sandbox.startTui(["-c"]);
    await tui.waitForText("Ship the parser");
    rows.push(
      tui
        .captureScreen({ colors: true })
        .split("\n")
        .find((row) => row.includes("Ship the parser")),
    );
  }
  expect(rows[0]).toContain("\u001b[38;");
  expect(rows[0]).not.toBe(rows[1]);
});

tuiTest("stored cards open: the bare form, the full form, and ones that were tampered with", async ({ sandbox }) => {
  writeConfig(sandbox, { auto: false });
  const transcript = new Transcript(sandbox.projectDirectory).addShortChat();
  const ts = new Date(2026, 2, 4, 9, 5).getTime();
  for (const data of [
    { summary: "Bare **card**\u001b[2J", ts },
    {
      summary: "Goal: g\nNow: n\nNext: x",
      ts,
      brief: { goal: "Stored goal", now: "Stored state", next: "Stored step", decided: [], open: [] },
      evidence: { failures: [{ command: "make", status: "exit 2" }], earlier: [], changed: ["a/b.c"], changedCount: 1 },
      writer: { model: "p/m", tokens: 1, cost: 0 },
      covers: "0000",
    },
    { summary: "You: r", ts, facts: { why: "no model is set up", request: "Stored request", reply: "" } },
    { summary: "Tampered card", ts: "soon", brief: { goal: 4 }, evidence: [] },
    null,
  ]) {
    transcript.manager.appendCustomEntry("recap", data);
  }
  transcript.save(sandbox);
  const screen = await (await sandbox.startTui(["-c"])).waitForText("Tampered card");
  expect(screen).toMatch(
    /Recap · Mar 04 09:05\s+Bare card.*Next {2}Stored step\s+✗ make \(exit 2\) · changed b\.c.*You +Stored request/s,
  );
  expect((await sandbox.runPrint("-c", "/recap")).stdout).toContain("Tampered card");
});
