import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { runProgram } from "../../../../shared/harness/install.ts";
import { createRepository } from "../../../../shared/harness/repository.ts";
import { COUNTED_SUITE, readLoops, scriptRounds, startRpcWithPrompt, test, tuiTest, waitForStatus } from "./helpers.ts";

const LOOP = '/r "fix it" 2 --until node --test';

/** Failures go 3, 1, 5, on a tree that was dirty before the loop. */
function prepareRegression(sandbox) {
  createRepository(sandbox, { ...COUNTED_SUITE, "notes.txt": "committed\n" });
  sandbox.writeFile("notes.txt", "uncommitted\r\n");
  scriptRounds(
    sandbox,
    ["echo 1 > failures", "Fixed the rounding"],
    ["echo 5 > failures; echo new > tax.js; rm notes.txt", "Reworked tax"],
  );
}

const readFiles = (sandbox) =>
  Object.fromEntries(
    ["failures", "notes.txt", "tax.js"]
      .filter((path) => existsSync(join(sandbox.projectDirectory, path)))
      .map((path) => [path, sandbox.readFile(path)]),
  );

test("the closing table shows each round and names the best one", async ({ sandbox }) => {
  prepareRegression(sandbox);
  const { stderr } = await sandbox.runPrint(LOOP);
  expect(stderr.trimEnd().split("\n").slice(1)).toEqual([
    expect.stringMatching(
      /^\[replay\] replay loop: 2 rounds · .* · \$0\.0800 · limit reached, check still failing \(5 failed\)$/,
    ),
    "  0  ✗ 3 failed",
    "  1  ✗ 1 failed  failures +1 −1                     $0.0400  Fixed the rounding",
    "  2  ✗ 5 failed  failures, notes.txt, tax.js +2 −2  $0.0400  Reworked tax",
    "  /r --restore 1 returns to the best round.",
  ]);
  expect(readLoops(sandbox)[0].rounds[1]).toMatchObject({
    round: 1,
    check: { exitCode: 1, failedCount: 1, passedCount: 4 },
    files: ["failures"],
    cost: expect.closeTo(0.04),
    reply: "Fixed the rounding",
  });
});

test("after a restart, --report and --diff write only their result to stdout", async ({ sandbox }) => {
  prepareRegression(sandbox);
  await sandbox.runPrint(LOOP);
  expect((await sandbox.runPrint("-c", "/r --report")).stdout).toMatch(/^replay loop: 2 rounds.*Reworked tax.*fail 5/s);
  expect((await sandbox.runPrint("-c", "/r --diff 1")).stdout).toMatch(/^diff --git a\/failures.*\n\+1\n$/s);
  sandbox.writeFile("../loop.patch", (await sandbox.runPrint("/r --diff")).stdout);
  runProgram(["git", "apply", "--reverse", "../loop.patch"], sandbox.projectDirectory, sandbox.env);
  expect(readFiles(sandbox)).toEqual({ failures: "3", "notes.txt": "uncommitted\r\n" });
  expect((await sandbox.runJson("/r --report")).events.at(-1).entry.data.loop.outcome).toBe("round-limit");
});

test("--restore returns to any round, and undo to the state before the first restore", async ({ sandbox }) => {
  prepareRegression(sandbox);
  await sandbox.runPrint(LOOP);
  sandbox.writeFile("mine.txt", "written after the loop");
  expect((await sandbox.runPrint("/r --restore 1")).code).toBe(0);
  expect(readFiles(sandbox)).toEqual({ failures: "1\n", "notes.txt": "uncommitted\r\n" });
  await sandbox.runPrint("/r --restore 0");
  expect(readFiles(sandbox)).toEqual({ failures: "3", "notes.txt": "uncommitted\r\n" });
  await sandbox.runPrint("/r --restore undo");
  expect(readFiles(sandbox)).toEqual({ failures: "5\n", "tax.js": "new\n" });
  expect(sandbox.readFile("mine.txt")).toBe("written after the loop");
});

test("a file edited after the loop is restored only with a UI, after a yes", async ({ sandbox }) => {
  prepareRegression(sandbox);
  await sandbox.runPrint(LOOP);
  sandbox.writeFile("tax.js", "my edit");
  expect(await sandbox.runPrint("/r --restore 1")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("tax.js"),
  });
  const pi = await sandbox.startRpc();
  await pi.submit("/r --restore 1");
  expect((await pi.answerDialog("confirm", { confirmed: false })).message).toMatch(/tax\.js.*edited/);
  expect(readFiles(sandbox)).toEqual({ failures: "5\n", "tax.js": "my edit" });
  await pi.submit("/r --restore 1");
  await pi.answerDialog("confirm", { confirmed: true });
  await pi.waitForNotification(/Restored/);
  await sandbox.runPrint("/r --restore undo");
  expect(readFiles(sandbox)).toEqual({ failures: "5\n", "tax.js": "my edit" });
});

test("a file that the user edited between rounds is not restored without a UI", async ({ sandbox }) => {
  createRepository(sandbox, { "a.txt": "" });
  scriptRounds(sandbox, "echo one >> a.txt", "echo two >> a.txt");
  const pi = await startRpcWithPrompt(sandbox);
  await pi.submit("/r 2 --every 3s");
  await waitForStatus(pi, "next at");
  sandbox.writeFile("a.txt", "one\nmine\n");
  await pi.waitForNotification(/replay loop/);
  expect(await sandbox.runPrint("/r --restore 1")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("a.txt changed outside"),
  });
});

test.skipIf(process.platform === "win32")(
  "a private file that the agent deleted is restored as private",
  async ({ sandbox }) => {
    createRepository(sandbox, { "a.txt": "" });
    const path = sandbox.writeFile("key.pem", "private");
    chmodSync(path, 0o600);
    scriptRounds(sandbox, "git clean -f");
    await sandbox.runPrint('/r "tidy up" --until true', "/r --restore 0");
    expect(statSync(path).mode & 0o777).toBe(0o600);
  },
);

test("a file that the last check reformats does not count as edited after the loop", async ({ sandbox }) => {
  createRepository(sandbox, { "a.txt": "original\n" });
  scriptRounds(sandbox, "echo changed > a.txt");
  await sandbox.runPrint('/r "fix it" --until grep -q changed a.txt && echo formatted >> a.txt');
  expect((await sandbox.runPrint("/r --restore 0")).code).toBe(0);
  expect(sandbox.readFile("a.txt")).toBe("original\n");
});

test("--restore is refused on another branch and for a round that does not exist", async ({ sandbox }) => {
  prepareRegression(sandbox);
  await sandbox.runPrint(LOOP);
  expect((await sandbox.runPrint("/r --restore 3")).stderr).toContain("no round 3");
  runProgram(["git", "switch", "-c", "other"], sandbox.projectDirectory, sandbox.env);
  expect(await sandbox.runPrint("/r --restore 0")).toMatchObject({ code: 1, stderr: expect.stringContaining("main") });
  expect(sandbox.readFile("failures")).toBe("5\n");
});

test("--restore is refused while a loop runs in any pi, and works after that pi is killed", async ({ sandbox }) => {
  prepareRegression(sandbox);
  const pi = await startRpcWithPrompt(sandbox);
  await pi.submit("/r --every 1h");
  await waitForStatus(pi, "next at");
  await pi.submit("/r --restore 0");
  await pi.waitForNotification(/Nothing was restored/);
  expect((await sandbox.runPrint("/r --restore 0")).stderr).toContain("another pi");
  pi.process.kill("SIGKILL");
  await once(pi.process, "close");
  expect((await sandbox.runPrint("/r --report")).stdout).toContain("its pi was killed");
  await sandbox.runPrint("/r --restore 0");
  expect(sandbox.readFile("failures")).toBe("3");
});

test("after a kill in mid-round, the agent's edits are restored and later ones are not", async ({ sandbox }) => {
  createRepository(sandbox, { "a.txt": "original", "b.txt": "original" });
  const tools = [["bash", { command: "echo changed > a.txt; rm b.txt" }]];
  sandbox.model.scripts.turn = ({ afterTool }) => (afterTool ? new Promise(() => {}) : { tools });
  const pi = await startRpcWithPrompt(sandbox);
  await pi.submit("/r 2");
  await sandbox.model.waitForRequest("turn", 2);
  pi.process.kill("SIGKILL");
  await once(pi.process, "close");
  sandbox.writeFile("mine.txt", "written after the kill");
  expect((await sandbox.runPrint("/r --restore 0")).stderr).toMatch(/Restored 2 files.*Not restored.*mine\.txt/s);
  expect(["a.txt", "b.txt", "mine.txt"].map((path) => sandbox.readFile(path))).toEqual([
    "original",
    "original",
    "written after the kill",
  ]);
});

test("a round that was aborted can be restored", async ({ sandbox }) => {
  createRepository(sandbox, { "a.txt": "original" });
  scriptRounds(sandbox, "echo changed > a.txt; sleep 600");
  const pi = await startRpcWithPrompt(sandbox);
  await pi.submit("/r 2");
  await expect.poll(() => sandbox.readFile("a.txt")).toBe("changed\n");
  await pi.close();
  await sandbox.runPrint("/r --restore 0");
  expect(sandbox.readFile("a.txt")).toBe("original");
});

test("with no loop or no git, each command says so", async ({ sandbox }) => {
  const commands = ["/r --diff", "/r --restore 0"];
  expect((await sandbox.runPrint("/r --report", ...commands)).stderr.match(/No loop is recorded/g)).toHaveLength(3);
  await sandbox.runPrint('/r "fix it" 2');
  expect((await sandbox.runPrint(...commands)).stderr.match(/No git work tree/g)).toHaveLength(2);
});

test("the table says that it cannot see inside a nested repository", async ({ sandbox }) => {
  createRepository(sandbox, { "a.txt": "" });
  runProgram(["git", "clone", ".", "vendor/lib"], sandbox.projectDirectory, sandbox.env);
  expect((await sandbox.runPrint('/r "fix it" 2')).stderr).toContain("inside other repositories: vendor/lib.");
});

test("a loop runs on when its record cannot be written", async ({ sandbox }) => {
  createRepository(sandbox, { "a.txt": "" });
  sandbox.writeFile(join(sandbox.agentDirectory, "replay"), "a file where the directory should be");
  expect(await sandbox.runPrint('/r "fix it" --until true')).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/record is incomplete.*snapshot failed/s),
  });
});

test("a restore keeps an ignored file that the agent moved, and moves a tracked one back", async ({ sandbox }) => {
  createRepository(sandbox, { ".gitignore": "/.env\n", "a.txt": "tracked" });
  sandbox.writeFile(".env", "the only copy");
  scriptRounds(sandbox, "mkdir config && mv .env a.txt config/");
  await sandbox.runPrint('/r "tidy up" 2');
  expect((await sandbox.runPrint("/r --restore 0")).stderr).toContain("Not restored: config/.env (older than the loop");
  expect(readdirSync(join(sandbox.projectDirectory, "config"))).toEqual([".env"]);
  expect(sandbox.readFile("a.txt")).toBe("tracked");
});

test("after a failed snapshot, a restore reverts the earlier rounds and brings back deleted files", async ({
  sandbox,
}) => {
  createRepository(sandbox, { "a.txt": "one", "b.txt": "one" });
  sandbox.writeFile("draft.txt", "uncommitted");
  scriptRounds(sandbox, "echo two > a.txt", "rm draft.txt; echo two > b.txt; truncate -s 2G dump.bin");
  expect((await sandbox.runPrint('/r "fix it" 2')).stderr).toContain("A snapshot failed");
  const pi = await sandbox.startRpc();
  await Promise.all([pi.submit("/r --restore 0"), pi.answerDialog("confirm", { confirmed: true })]);
  await pi.waitForNotification(/last rounds have no snapshot/);
  expect(["a.txt", "b.txt", "draft.txt"].map((path) => sandbox.readFile(path))).toEqual([
    "one",
    "two\n",
    "uncommitted",
  ]);
});

tuiTest(
  "the TUI caps the table, expands it with Ctrl+O, pages a diff and preselects No for a restore",
  async ({ sandbox }) => {
    createRepository(sandbox, { "log.txt": "" });
    scriptRounds(
      sandbox,
      ...Array.from({ length: 10 }, (_, index) => [`seq ${index}00 ${index}09 >> log.txt`, `Step ${index + 1}`]),
    );
    await sandbox.runPrint('/r "fix it" --until echo still broken; false');
    const tui = await sandbox.startTui([], { columns: 80 });
    await tui.submit("/r --report");
    expect(await tui.waitForText("3 more rounds")).not.toMatch(/Step 2|last check's output/);
    tui.pressKeys("C-o");
    expect(await tui.waitForText("last check's output")).toMatch(/Step 2.*still broken/s);

    await tui.submit("/r --diff");
    expect(await tui.waitForText("+100")).not.toContain("+909");
    tui.pressKeys("Space", "Space");
    await tui.waitForText("+909");
    tui.pressKeys("q");
    await tui.waitForNoText("+909");

    await tui.submit("/r --restore 0");
    await tui.waitForText("→ No");
    tui.pressKeys("Down", "Enter");
    await tui.waitForText("Restored 1 file");
    expect(sandbox.readFile("log.txt")).toBe("");
  },
);
