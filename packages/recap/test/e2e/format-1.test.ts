/** The fixtures were written by the first release's code. They must keep opening unchanged. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { saveShortSession, test, tuiTest, writeConfig } from "./helpers.ts";

const readFixture = (name) => readFileSync(join(import.meta.dirname, "../fixtures/format-1", name), "utf8");

const saveFixtureSession = (sandbox) =>
  sandbox.writeFile(
    "../session.jsonl",
    readFixture("session.jsonl").replace('"/project"', JSON.stringify(sandbox.projectDirectory)),
  );

test("recap.json keeps its idle time", async ({ sandbox }) => {
  writeConfig(sandbox, readFixture("recap.json"));
  expect(await sandbox.runPrint("/recap-idle")).toEqual({
    code: 0,
    stdout: "A recap appears after 1m 30s idle.\n",
    stderr: "",
  });
});

test("recap.json keeps its model", async ({ sandbox }) => {
  writeConfig(sandbox, readFixture("recap.json"));
  saveShortSession(sandbox);
  await sandbox.runPrint("-c", "/recap");
  expect(sandbox.model.requests[0].body.model).toBe("other");
});

tuiTest(
  "a transcript card, a free-text card and a labelled card are shown, and a repeat is not",
  async ({ sandbox }) => {
    const tui = await sandbox.startTui(["--session", saveFixtureSession(sandbox)], { rows: 60 });
    const cards = (await tui.waitForText("Fix the test")).split("Recap · ").slice(1);
    expect(cards).toEqual([
      expect.stringMatching(
        /transcript only\s+You +Move the storage to SQLite\s+✗ pnpm test \(exit 1\) · ✗ run aborted · changed db\.ts/,
      ),
      expect.stringMatching(/A reply in no format\s+✗ pnpm test \(exit 1\)/),
      expect.stringMatching(
        /Goal {2}Move the storage\s+Now {3}One test fails\s+Next {2}Fix the test\s+✗ pnpm test \(exit 1\)/,
      ),
    ]);
  },
);

test("the saved card is still current, so /recap makes no call", async ({ sandbox }) => {
  const { stdout } = await sandbox.runPrint("--session", saveFixtureSession(sandbox), "/recap");
  expect(stdout).toContain("Decided: Use SQLite\nOpen: Old data\n✗ pnpm test (exit 1)\n✗ run aborted\n");
  expect(sandbox.model.requests).toEqual([]);
});

test("the usage entries count towards the session's cost", async ({ sandbox }) => {
  const pi = await sandbox.startRpc("--session", saveFixtureSession(sandbox));
  expect((await pi.send("get_session_stats")).data.cost).toBeCloseTo(0.04);
});
