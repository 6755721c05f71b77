import { rmSync, statSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect } from "vitest";
import { createTests } from "../../../../shared/harness/fixtures.ts";
import { createRepository } from "../../../../shared/harness/repository.ts";
import { Transcript } from "../../../../shared/harness/transcript.ts";
import { DAY_MS, HOUR_MS } from "../../../../shared/src/duration.ts";

const { test, tuiTest } = createTests("recap");

const startTask = (sandbox, name) => new Transcript(sandbox.projectDirectory).addUserMessage(`Work on task ${name}`);
const saveTask = (sandbox, name, ageMs = 0) =>
  startTask(sandbox, name).addAssistantMessage(`Finished ${name}.`).save(sandbox, ageMs);
const listItems = async (sandbox, ...args) => JSON.parse((await sandbox.runPrint(...args)).stdout);
const listGoals = async (sandbox, ...args) =>
  (await listItems(sandbox, ...args)).map(({ goal }) => goal.replace("Work on task ", ""));

describe("the list", () => {
  test("groups sessions by what they need, newest first", async ({ sandbox }) => {
    saveTask(sandbox, "green");
    const asking = startTask(sandbox, "tax")
      .addBashCall("npm test", "1 failed", 1)
      .addAssistantMessage("Round up or down?");
    asking.manager.appendSessionInfo("Tax rounding");
    asking.save(sandbox, HOUR_MS);
    startTask(sandbox, "cut").save(sandbox, 2 * HOUR_MS);
    startTask(sandbox, "old")
      .addAssistantMessage("Ship it?")
      .save(sandbox, 8 * DAY_MS);

    expect((await sandbox.runPrint("/recap all")).stdout.split("\n")).toEqual([
      "Needs you",
      "  project    1h  Tax rounding        ? Round up or down?  ✗ npm test",
      "  project    2h  Work on task cut    ✗ run ended without a reply",
      "Done",
      "  project   now  Work on task green  Finished green.",
      "Older",
      "  project    8d  Work on task old    ? Ship it?",
      "",
    ]);
  });

  test("takes the goal and the next step from a current card", async ({ sandbox }) => {
    await sandbox.runPrint("--session", saveTask(sandbox, "a"), "/recap");
    expect(await listItems(sandbox, "/recap all --json")).toMatchObject([
      { goal: "Ship the parser", next: "Run the lexer tests" },
    ]);
  });

  test("ignores a card that the session has moved on from", async ({ sandbox }) => {
    await sandbox.runPrint("--session", saveTask(sandbox, "a"), "/recap", "one more thing");
    expect(await listItems(sandbox, "/recap all --json")).toMatchObject([
      { goal: "Work on task a", next: "Answer to: one more thing" },
    ]);
  });

  test("changes no session file, even one in an old format, and calls no model", async ({ sandbox }) => {
    const path = saveTask(sandbox, "old");
    const content = sandbox.readFile(path).replace(/"version":\d,|"parentId":[^,]*,/g, "");
    const { mtimeMs } = statSync(sandbox.writeFile(path, content));

    expect(await listGoals(sandbox, "/recap all --json")).toEqual(["old"]);
    expect(sandbox.readFile(path)).toBe(content);
    expect(statSync(path).mtimeMs).toBe(mtimeMs);
    expect(sandbox.model.requests).toEqual([]);
  });

  test("gives a damaged file a row of its own", async ({ sandbox }) => {
    const damagedPath = sandbox.writeFile(join(dirname(saveTask(sandbox, "a")), "damaged.jsonl"), "\0\0\0");
    utimesSync(damagedPath, new Date(), new Date(Date.now() - HOUR_MS));
    expect((await sandbox.runPrint("/recap all")).stdout).toMatch(
      /Work on task a.*\n.*Damaged: damaged.jsonl +not a session file/,
    );
  });

  test("says when --limit leaves sessions out", async ({ sandbox }) => {
    saveTask(sandbox, "newer");
    saveTask(sandbox, "older", HOUR_MS);
    const { stdout } = await sandbox.runPrint("/recap all --limit 1");
    expect(stdout).toMatch(/task newer.*\nOnly the newest 1 session and /);
  });

  test("is an empty JSON array when there is no session", async ({ sandbox }) => {
    expect(await listItems(sandbox, "/recap projects --json")).toEqual([]);
  });

  test("goes to stderr in JSON mode", async ({ sandbox }) => {
    saveTask(sandbox, "a");
    expect((await sandbox.runJson("/recap all")).stderr).toContain("Work on task a");
  });

  test("is a notification over RPC", async ({ sandbox }) => {
    saveTask(sandbox, "a");
    const pi = await sandbox.startRpc();
    await pi.submit("/recap all");
    expect(await pi.waitForNotification(/^Done/)).toContain("Work on task a");
  });

  test.for(["--jsno", "--limit 0", "--limit"])("refuses %s", async (option, { sandbox }) => {
    expect(await sandbox.runPrint(`/recap all ${option}`)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("Usage:"),
    });
  });
});

describe("the scope", () => {
  /** Saves one session in each of these directories, newest first. `shop/old` and `shop-old` share a session directory. */
  async function createProjects(sandbox) {
    sandbox.switchProject("shop");
    createRepository(sandbox, { "README.md": "" });
    await sandbox.exec(["git", "worktree", "add", "-b", "fix-tax", "../tax"]);
    await sandbox.exec(["git", "init", "vendor"]);
    for (const [index, directory] of ["shop", "shop/old", "tax", "shop-old", "shop/vendor"].entries()) {
      sandbox.switchProject(directory);
      saveTask(sandbox, directory, index * HOUR_MS);
    }
  }

  test.for(["shop", "shop/old", "tax"])(
    "of /recap all in %s is the repository with its worktrees",
    async (directory, { sandbox }) => {
      await createProjects(sandbox);
      sandbox.switchProject(directory);
      expect(await listGoals(sandbox, "/recap all --json")).toEqual(["shop", "shop/old", "tax"]);
    },
  );

  test("of /recap all outside git is the directory alone", async ({ sandbox }) => {
    saveTask(sandbox, "parent");
    sandbox.switchProject("project/child");
    saveTask(sandbox, "child");
    sandbox.switchProject("project");
    expect(await listGoals(sandbox, "/recap all --json")).toEqual(["parent"]);
  });

  test("of /recap projects is every project, each with its branch", async ({ sandbox }) => {
    await createProjects(sandbox);
    const { stdout } = await sandbox.runPrint("/recap projects");
    expect(stdout.match(/(?<=^ {2})\S+(?: \(\S+\))?/gm)).toEqual([
      "shop",
      "shop",
      "shop (fix-tax)",
      "shop-old",
      "vendor",
    ]);
  });

  test("includes a session whose directory has been deleted", async ({ sandbox }) => {
    await createProjects(sandbox);
    rmSync(join(sandbox.rootDirectory, "tax"), { recursive: true });
    sandbox.switchProject("shop");
    expect((await sandbox.runPrint("/recap all")).stdout).toMatch(/tax \(deleted\) .*Work on task tax/);
  });

  test.for([
    ["all", ["here"]],
    ["projects", ["default", "elsewhere", "here"]],
  ])("of /recap %s follows --session-dir", async ([subcommand, expectedGoals], { sandbox }) => {
    const directory = join(sandbox.homeDirectory, "all-sessions");
    saveTask(sandbox, "default");
    sandbox.writeFile(join(directory, "a.jsonl"), startTask(sandbox, "here").serialize());
    sandbox.writeFile(
      join(directory, "b.jsonl"),
      startTask({ projectDirectory: "/elsewhere" }, "elsewhere").serialize(),
    );
    const goals = await listGoals(sandbox, "--session-dir", directory, `/recap ${subcommand} --json`);
    expect(goals.toSorted()).toEqual(expectedGoals);
  });
});

describe("the picker", () => {
  async function openPicker(sandbox, size = {}) {
    const tui = await sandbox.startTui([], size);
    await tui.submit("/recap all");
    await tui.waitForText(/\d\/\d+ · enter resume/);
    return tui;
  }

  tuiTest("resumes the selected session", async ({ sandbox }) => {
    saveTask(sandbox, "newer");
    startTask(sandbox, "older")
      .addAssistantMessage("Only in the transcript.")
      .addUserMessage("Go on")
      .addAssistantMessage("End.")
      .save(sandbox, HOUR_MS);
    const tui = await openPicker(sandbox);
    tui.pressKeys("Down", "Enter");
    expect(await tui.waitForText("Resumed session")).toContain("Only in the transcript.");
  });

  tuiTest("filters as the user types, and shows the first match's card", async ({ sandbox }) => {
    saveTask(sandbox, "newer");
    await sandbox.runPrint("--session", saveTask(sandbox, "older", HOUR_MS), "/recap");
    const tui = await openPicker(sandbox);
    await tui.typeText("PARSER");
    expect(await tui.waitForNoText("task newer")).toContain("Lexer written, untested");
  });

  tuiTest("adds the state of the work tree to the selected row's card", async ({ sandbox }) => {
    createRepository(sandbox, { "README.md": "" });
    saveTask(sandbox, "a", HOUR_MS);
    sandbox.writeFile("cart.js", "");
    const tui = await openPicker(sandbox);
    expect(await tui.waitForText("1 uncommitted")).toContain("cart.js");
  });

  tuiTest("shows a question and a failure at 60 columns", async ({ sandbox }) => {
    startTask(sandbox, "tax")
      .addBashCall("npm test", "1 failed", 1)
      .addAssistantMessage(`Shall I drop ${"the old table and ".repeat(9)}go on?`)
      .save(sandbox);
    const tui = await openPicker(sandbox, { columns: 60, rows: 24 });
    expect(tui.captureScreen()).toMatch(/Resume a session.*task tax *\n +\? Shall I drop[^\n]*… {2}✗ npm test/s);
  });

  tuiTest("lists a session that is saved while it is open", async ({ sandbox }) => {
    saveTask(sandbox, "first", HOUR_MS);
    const tui = await openPicker(sandbox);
    saveTask(sandbox, "second");
    expect(await tui.waitForText("task second")).toMatch(/› .*task first/);
  });

  tuiTest("refuses a damaged session, which would end pi", async ({ sandbox }) => {
    sandbox.writeFile(saveTask(sandbox, "a"), "\0\0\0");
    const tui = await openPicker(sandbox);
    tui.pressKeys("Enter");
    expect(await tui.waitForText(/cannot\s+be\s+resumed/)).toMatch(/not\s+a\s+session\s+file/);
  });

  tuiTest("lets pi ask where to resume a session whose directory has been deleted", async ({ sandbox }) => {
    createRepository(sandbox, { "README.md": "" });
    sandbox.switchProject("project/removed");
    saveTask(sandbox, "a");
    rmSync(sandbox.projectDirectory, { recursive: true });
    sandbox.switchProject("project");
    const tui = await openPicker(sandbox);
    tui.pressKeys("Enter");
    expect(await tui.waitForNoText("enter resume")).toMatch(/does not exist|not found/);
  });
});
