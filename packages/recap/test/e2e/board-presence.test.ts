import { once } from "node:events";
import { statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { createTests, SESSION_CONTROL_COMMANDS } from "../../../../shared/harness/fixtures.ts";
import { createRepository } from "../../../../shared/harness/repository.ts";
import { getPackageDirectory } from "../../../../shared/harness/sandbox.ts";
import { Transcript } from "../../../../shared/harness/transcript.ts";
import { waitUntil } from "../../../../shared/harness/wait.ts";
import { DAY_MS } from "../../../../shared/src/duration.ts";

const { test, tuiTest } = createTests("recap");

const listPresenceFiles = (sandbox) => sandbox.listAgentFiles("recap/presence/*.json");
const listItems = async (sandbox) => JSON.parse((await sandbox.runPrint("--no-session", "/recap all --json")).stdout);

/** Resolves with the path and content of the first presence file that satisfies `predicate`. */
const waitForPresence = (sandbox, predicate) =>
  waitUntil(() =>
    listPresenceFiles(sandbox)
      .map((path) => ({ path, presence: JSON.parse(sandbox.readFile(path)) }))
      .find(({ presence }) => predicate(presence)),
  );

async function startRunningPi(sandbox) {
  const releaseReplies = sandbox.model.holdReplies("turn");
  const pi = await sandbox.startRpc();
  await pi.submit("Translate the guides");
  await sandbox.model.waitForRequest("turn");
  return { pi, releaseReplies, ...(await waitForPresence(sandbox, ({ isRunning }) => isRunning)) };
}

async function killPi(pi) {
  pi.process.kill("SIGKILL");
  await once(pi.process, "close");
}

test("a session is running while its pi waits for the model", async ({ sandbox }) => {
  const { pi } = await startRunningPi(sandbox);
  expect(await listItems(sandbox)).toMatchObject([{ state: "running", openIn: `pid ${pi.process.pid}, rpc mode` }]);
});

test("a session is done once its run has settled", async ({ sandbox }) => {
  const { releaseReplies } = await startRunningPi(sandbox);
  releaseReplies();
  await waitForPresence(sandbox, ({ isRunning }) => !isRunning);
  expect(await listItems(sandbox)).toMatchObject([{ state: "done" }]);
});

test("a session with an open dialog is waiting, however old it is", async ({ sandbox }) => {
  sandbox.addExtension(SESSION_CONTROL_COMMANDS);
  const path = new Transcript(sandbox.projectDirectory).addShortChat().save(sandbox, 9 * DAY_MS);
  await (await sandbox.startRpc("--session", path)).submit("/do-dialog");
  await waitForPresence(sandbox, ({ dialog }) => dialog);
  expect(await listItems(sandbox)).toMatchObject([{ state: "waiting", needsYou: true, next: "Other dialog" }]);
});

test("a killed pi's session is interrupted, even if its pid has been reused", async ({ sandbox }) => {
  const { pi, path, presence } = await startRunningPi(sandbox);
  await killPi(pi);
  const otherProcess = sandbox.spawn([process.execPath, "-e", "process.stdin.resume()"]);
  const startTimeMs = presence.process.startTimeMs - 5000;
  sandbox.writeFile(path, { ...presence, process: { ...presence.process, pid: otherProcess.pid, startTimeMs } });

  expect(await listItems(sandbox)).toMatchObject([{ state: "interrupted", openIn: null }]);
  expect(listPresenceFiles(sandbox)).toEqual([]);
});

test("the next pi to start removes a killed pi's file", async ({ sandbox }) => {
  const { pi, path } = await startRunningPi(sandbox);
  await killPi(pi);
  const nextPi = await sandbox.startRpc();
  await waitUntil(() => listPresenceFiles(sandbox).some((other) => other !== path));
  await nextPi.close();
  expect(listPresenceFiles(sandbox)).toEqual([]);
});

test("a file from another machine is ignored, and removed after a week", async ({ sandbox }) => {
  const { path, presence } = await startRunningPi(sandbox);
  sandbox.writeFile(path, { ...presence, process: { ...presence.process, namespace: "another machine" } });
  expect(await listItems(sandbox)).toMatchObject([{ openIn: null }]);
  expect(listPresenceFiles(sandbox)).toEqual([path]);

  utimesSync(path, new Date(), new Date(Date.now() - 8 * DAY_MS));
  await listItems(sandbox);
  expect(listPresenceFiles(sandbox)).toEqual([]);
});

test.skipIf(process.platform === "win32")("only its owner can read a presence file", async ({ sandbox }) => {
  const { path } = await startRunningPi(sandbox);
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

test("a presence directory that cannot be created does not disturb a run", async ({ sandbox }) => {
  sandbox.writeFile(join(sandbox.agentDirectory, "recap"), "not a directory");
  sandbox.model.scripts.turn = ({ afterTool }) =>
    afterTool ? "Finished." : { tools: [["bash", { command: "sleep 0.3" }]] };
  expect(await sandbox.runPrint("Wait a moment")).toEqual({ code: 0, stdout: "Finished.\n", stderr: "" });
});

tuiTest(
  "a fifth pi shows the states of four others, and resumes one in another project",
  async ({ sandbox }) => {
    sandbox.extensions.push(getPackageDirectory("replay"));
    sandbox.model.scripts.turn = ({ prompt }) => {
      if (prompt.includes("tax")) return "I wrote the migration.\n\nDrop the old table or keep it?";
      if (prompt.includes("cart")) return "Merged the totals.";
      const isFirstRound =
        prompt.includes("guides") && sandbox.model.prompts.filter((text) => text.includes("guides")).length === 1;
      return isFirstRound ? "Translated one." : new Promise(() => {});
    };
    const startPi = async (directory, prompt, expectedText) => {
      sandbox.switchProject(directory);
      const tui = await sandbox.startTui();
      await tui.submit(prompt);
      await tui.waitForText(expectedText);
      return tui;
    };
    for (const name of ["api", "shop"]) {
      sandbox.switchProject(name);
      createRepository(sandbox, { "README.md": "" });
    }
    await sandbox.exec(["git", "worktree", "add", "-b", "fix-tax", "../shop-tax"]);

    await startPi("shop", "Add up the cart totals", "Merged the totals.");
    await startPi("shop-tax", "Fix the tax rounding", "or keep it?");
    const killedPi = await startPi("api", "Retry the failed upload", "Working");
    await waitForPresence(sandbox, ({ isRunning }) => isRunning);
    process.kill(Number(killedPi.runTmux("display-message", "-p", "#{pane_pid}")), "SIGKILL");
    await startPi("api", '/r "Translate the guides" 10', "2/10");
    await waitForPresence(sandbox, ({ loop }) => loop?.round === 2);

    const tui = await startPi("shop", "/recap all", /\/2 · enter resume/);
    tui.pressKeys("Tab");
    const screen = await tui.waitForText(/\/4 · enter resume/);
    expect(
      screen
        .match(/^Needs you.*?\n\n/ms)[0]
        .trim()
        .split("\n")
        .map((line) =>
          line
            .replace(/ +(?:now|\dm) /, " ")
            .replace(/ +/g, " ")
            .trim(),
        ),
    ).toEqual([
      "Needs you",
      "› api Retry the failed upload ✗ run ended without a reply",
      "shop (fix-tax) Fix the tax rounding ? Drop the old table or keep it?",
      "Running",
      "api Translate the guides replay 2/10",
      "Done",
      "shop Add up the cart totals Merged the totals.",
    ]);

    tui.pressKeys("Down", "Enter");
    expect(await tui.waitForText("open in another pi")).toMatch(/pid \d+, tmux pane %0/);
    tui.pressKeys("Escape");
    await tui.waitForNoText("open in another pi");
    await tui.submit("/recap projects");
    await tui.waitForText(/\/4 · enter resume/);
    tui.pressKeys("Enter");
    await tui.waitForText("Resumed session");
    await tui.submit("!pwd");
    expect(await tui.waitForText(/\$ pwd\s+\S+\/api\s/)).toContain("Retry the failed upload");
  },
  120_000,
);
