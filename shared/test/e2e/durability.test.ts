import { once } from "node:events";
import { chmodSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect } from "vitest";
import { createTests } from "../../harness/fixtures.ts";

const { test } = createTests("replay", "recap");
const posixTest = test.skipIf(process.platform === "win32");

const listStoredFiles = (sandbox) => [
  ...sandbox.listAgentFiles("replay/**/*.json"),
  ...sandbox.listAgentFiles("configs/*.json"),
];
const readStoredFiles = (sandbox) => listStoredFiles(sandbox).map((path) => sandbox.readFile(path));

test("eight processes saving at once leave no torn file, and no confirmed save that failed", async ({ sandbox }) => {
  const clients = await Promise.all(Array.from({ length: 8 }, () => sandbox.startRpc()));
  const saved = new Set();
  await Promise.all(
    clients.map(async (pi, client) => {
      for (let round = 0; round < 100; round++) {
        const prompt = `${client}-${round} ${"x".repeat(round * 200)}.`;
        saved.add(prompt);
        await pi.submit(`/save-replay-prompt ${prompt}`);
        for (const text of readStoredFiles(sandbox)) expect(saved.has(JSON.parse(text).prompt)).toBe(true);
      }
    }),
  );
  // Windows refuses to replace a file that another process has open. Such a save is reported, not confirmed.
  const unconfirmed = process.platform === "win32" ? /not on disk/ : /^$/;
  for (const pi of clients) {
    expect(pi.getNotifications().filter((note) => /prompt saved/.test(note) || unconfirmed.test(note))).toHaveLength(
      100,
    );
  }
  if (process.platform !== "win32")
    for (const text of readStoredFiles(sandbox)) expect(JSON.parse(text).prompt).toMatch(/^\d-99 /);
  expect(sandbox.listAgentFiles("replay/**/*.{tmp,bak}")).toEqual([]);
});

posixTest("kill -9 in mid-write leaves the last confirmed prompt or a later one, whole", async ({ sandbox }) => {
  const filler = "x".repeat(900_000);
  for (const killDelayMs of [0, 2, 5, 9, 14, 20]) {
    const pi = await sandbox.startRpc();
    for (let round = 1; round <= 20; round++) pi.submit(`/save-replay-prompt ${round} ${filler}`);
    await pi.waitForNotification(/saved: 2 /);
    await setTimeout(killDelayMs);
    pi.process.kill("SIGKILL");
    await once(pi.process, "close");
    expect(listStoredFiles(sandbox)).toHaveLength(2);
    for (const text of readStoredFiles(sandbox)) {
      const [round, rest] = JSON.parse(text).prompt.split(" ");
      expect(Number(round)).toBeGreaterThanOrEqual(pi.getNotifications().length);
      expect(rest.length).toBe(filler.length);
    }
  }
});

posixTest("a write that runs out of space loses nothing", async ({ sandbox }) => {
  sandbox.writeFile(join(sandbox.agentDirectory, "configs/recap.json"), { notes: "n".repeat(300_000) });
  await sandbox.runPrint("/save-replay-prompt small");
  const before = readStoredFiles(sandbox);
  // A limit on file size fails a write half way, as a full disk does, and needs no privileges.
  // Unlike a full disk it also raises a signal, on which pi ends itself unless there is another listener.
  sandbox.addExtension('process.on("SIGXFSZ", () => {})');
  const command = sandbox.buildCommand(["-p", `/save-replay-prompt ${"x".repeat(120_000)}`, "/recap-idle 5"]);
  const { code, stderr } = await sandbox.exec(["bash", "-c", 'ulimit -f 100; exec "$@"', "bash", ...command]);
  expect(code).toBe(1);
  expect(stderr).toMatch(/not on disk \(EFBIG.*setting was not saved/s);
  expect(readStoredFiles(sandbox)).toEqual(before);
  expect(sandbox.listAgentFiles("**/*.tmp")).toEqual([]);
});

posixTest("a read-only directory loses nothing", async ({ sandbox }) => {
  await sandbox.runPrint("/save-replay-prompt old", "/recap-idle 2");
  const before = readStoredFiles(sandbox);
  const directories = listStoredFiles(sandbox).map((path) => dirname(path));
  for (const directory of directories) chmodSync(directory, 0o500);
  const exit = await sandbox.exec(
    sandbox.buildUnprivilegedCommand(["-p", "/save-replay-prompt new", "/recap-idle 5", "/r"]),
  );
  for (const directory of directories) chmodSync(directory, 0o700);
  expect(exit).toEqual({
    code: 1,
    stdout: "Answer to: new\n",
    stderr: expect.stringMatching(/not on disk \(EACCES.*not saved/s),
  });
  expect(readStoredFiles(sandbox)).toEqual(before);
});
