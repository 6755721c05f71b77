import { chmodSync, existsSync, rmSync } from "node:fs";
import { expect } from "vitest";
import { createTests } from "../../harness/fixtures.ts";
import { Transcript } from "../../harness/transcript.ts";

const { test } = createTests("replay");

const saveSession = (sandbox) => new Transcript(sandbox.projectDirectory).addShortChat().save(sandbox);

test.for([
  ["a turn", "Done"],
  ["a turn whose last entry is over 1 MB", "x".repeat(3_000_000)],
])("a save in a pi that is behind does not displace %s of another pi", async ([, reply], { sandbox }) => {
  sandbox.updateSettings({ compaction: { enabled: false } });
  saveSession(sandbox);
  const behind = await sandbox.startRpc("-c");
  sandbox.model.scripts.turn = () => (sandbox.model.requests.length === 1 ? reply : "ok");
  await sandbox.runPrint("-c", "OTHER-WORK");
  await behind.submit("/save-replay-prompt fix it");
  await behind.waitForNotification(/prompt saved/);
  await sandbox.runPrint("-c", "resumed");
  expect(sandbox.model.requests.at(-1).text).toContain("OTHER-WORK");
});

test("another pi's cache warming is not work", async ({ sandbox }) => {
  const path = saveSession(sandbox);
  const pi = await sandbox.startRpc("-c");
  const parentId = (await pi.getEntries()).at(-1).id;
  sandbox.writeFile(
    path,
    `${sandbox.readFile(path)}${JSON.stringify({ type: "usage", kind: "cache_warm", id: "warm", parentId })}\n`,
  );
  await pi.submit("/save-replay-prompt fix it");
  expect(sandbox.readFile(path)).toContain("prompt saved");
});

test("a deleted session file is not recreated", async ({ sandbox }) => {
  const path = saveSession(sandbox);
  const pi = await sandbox.startRpc("-c");
  rmSync(path);
  await pi.submit("/save-replay-prompt fix it");
  await pi.waitForNotification(/prompt saved/);
  expect(existsSync(path)).toBe(false);
});

test.skipIf(process.platform === "win32")(
  "a save succeeds although the session file is read-only",
  async ({ sandbox }) => {
    const path = saveSession(sandbox);
    chmodSync(path, 0o400);
    const exit = await sandbox.exec(sandbox.buildUnprivilegedCommand(["-p", "-c", "/save-replay-prompt fix it"]));
    expect(exit).toEqual({ code: 0, stdout: "", stderr: "[replay] replay prompt saved: fix it\n" });
    expect(sandbox.readFile(path)).not.toContain("prompt saved");
  },
);
