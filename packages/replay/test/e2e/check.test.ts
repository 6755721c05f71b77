import { chmodSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { createRepository } from "../../../../shared/harness/repository.ts";
import {
  COUNTED_SUITE,
  createEndlessCheck,
  isProcessAlive,
  readLoops,
  readSessionEntries,
  scriptRounds,
  test,
} from "./helpers.ts";

const SAVE = "/save-replay-prompt fix it";
const posixTest = test.skipIf(process.platform === "win32");

test("the model gets the first error of a long output, the summary and the path of the whole log", async ({
  sandbox,
}) => {
  sandbox.writeFile(
    "noisy.js",
    `console.log("TypeError: cart is not iterable");
    for (let line = 0; line < 3000; line++) console.log("compiled module " + line);
    process.exitCode = 2;`,
  );
  await sandbox.runPrint(SAVE, "/r 1 --until node noisy.js");
  const [prompt] = sandbox.model.prompts;
  expect(prompt).toMatch(/Do not weaken, skip or delete tests.*TypeError: cart is not iterable.*compiled module 2999/s);
  expect(Buffer.byteLength(prompt.replace("fix it\n", ""))).toBeLessThanOrEqual(6000);
  const [logPath] = prompt.match(/(?<=full output is in ).*/);
  expect(sandbox.readFile(logPath).trim().split("\n")).toHaveLength(3001);
  if (process.platform !== "win32") expect(statSync(logPath).mode & 0o777).toBe(0o600);
});

test("the output is free of control sequences and cannot close its fence", async ({ sandbox }) => {
  sandbox.writeFile(
    "noisy.js",
    'console.log("x".repeat(2e7) + "\\n\\u001b[31m``````\\nlast words"); process.exitCode = 2;',
  );
  await sandbox.runPrint(SAVE, "/r 1 --until node noisy.js");
  expect(sandbox.model.prompts[0].match(/`{5,}.*/g)).toEqual(["`````text", "`````"]);
  expect(sandbox.model.prompts[0]).toMatch(/\n````\nlast words\n`````$/);
});

test("a credential in a check's command or output is neither sent nor stored", async ({ sandbox }) => {
  const secret = ["k8Jq2", "Lm9Xp4Zr"].join("");
  const { stderr } = await sandbox.runPrint(SAVE, `/r 1 --until export DB_PASSWORD=${secret}; env | grep DB_; false`);
  const stored = sandbox.listAgentFiles("**/*.{jsonl,log}").map((path) => sandbox.readFile(path));
  expect(sandbox.model.prompts[0]).toContain("\nDB_PASSWORD=[masked]");
  expect([stderr, sandbox.model.requests[0].text, ...stored].filter((text) => text.includes(secret))).toEqual([]);
});

test("every check leaves an entry with its counts, and the model is told the trend", async ({ sandbox }) => {
  createRepository(sandbox, COUNTED_SUITE);
  scriptRounds(sandbox, "echo 1 > failures", "echo 4 > failures", "echo 0 > failures");
  await sandbox.runPrint(SAVE, "/r --until node --test");
  const checks = readSessionEntries(sandbox).filter(({ customType }) => customType === "replay-check-result");
  expect(checks.map(({ data }) => data)).toMatchObject(
    [3, 1, 4, 0].map((failedCount) => ({
      command: "node --test",
      exitCode: failedCount ? 1 : 0,
      failedCount,
      passedCount: 5 - failedCount,
    })),
  );
  expect(sandbox.model.prompts[1]).toContain("Failures fell from 3 to 1.");
  expect(sandbox.model.prompts[2]).toContain("Failures rose from 1 to 4.");
});

test("the failure reaches the model beside a template or a skill, and not beside later prompts", async ({
  sandbox,
}) => {
  sandbox.writeFile(join(sandbox.agentDirectory, "prompts/review.md"), "Review $1 closely");
  sandbox.writeFile(
    join(sandbox.agentDirectory, "skills/tidy/SKILL.md"),
    "---\nname: tidy\ndescription: Tidies\n---\nSweep the floor",
  );
  const check = "--until echo broken; false";
  await sandbox.runPrint("/save-replay-prompt /review src", `/r 1 ${check}`, `/r tidy 1 ${check}`, "mine");
  expect(sandbox.model.prompts).toEqual([
    expect.stringMatching(/^Review src closely\n.*\nbroken\n/s),
    expect.stringMatching(/Sweep the floor.*\nbroken\n/s),
    "mine",
  ]);
});

posixTest("the check runs in the project with the user's shell settings", async ({ sandbox }) => {
  chmodSync(
    sandbox.writeFile(join(sandbox.homeDirectory, "my-shell"), '#!/bin/sh\nSHELL_MARK=mine exec bash "$@"\n'),
    0o755,
  );
  sandbox.updateSettings({ shellPath: "~/my-shell", shellCommandPrefix: "PREFIX_MARK=set" });
  await sandbox.runPrint(SAVE, "/r --until echo $SHELL_MARK $PREFIX_MARK > seen");
  expect(sandbox.readFile("seen")).toBe("mine set\n");
});

test("a check that still cannot be found after round 1 stops the loop", async ({ sandbox }) => {
  const { code, stderr } = await sandbox.runPrint(SAVE, "/r --until no-such-program");
  expect(code).toBe(1);
  expect(stderr).toMatch(/1 round .*cannot run \(exit 127\).*no-such-program/);
  expect(readLoops(sandbox)).toMatchObject([{ outcome: "check-error" }]);
});

posixTest("the prompt may create the check", async ({ sandbox }) => {
  createRepository(sandbox, { "README.md": "" });
  scriptRounds(sandbox, "echo 'exit 0' > check.sh; chmod +x check.sh");
  expect((await sandbox.runPrint(SAVE, "/r --until ./check.sh")).code).toBe(0);
});

test("a check that exceeds --check-timeout is ended with its children, and the model is told", async ({ sandbox }) => {
  const check = createEndlessCheck(sandbox);
  const exit = sandbox.runPrint(SAVE, `/r 1 --check-timeout 3s --until ${check.command}`);
  const pid = await check.waitForPid();
  expect((await exit).stderr).toContain("still failing (timed out)");
  expect(sandbox.model.prompts[0]).toContain("timed out after 3s");
  await expect.poll(() => isProcessAlive(pid)).toBe(false);
});

posixTest.for([
  ["keeps writing", "while :; do echo tick; sleep 0.01; done"],
  ["is silent", "sleep 600"],
])("the shell's exit decides, and ends a background process that %s", async ([, background], { sandbox }) => {
  const { code } = await sandbox.runPrint(SAVE, `/r --until (${background}) & echo $! > pid`);
  expect(code).toBe(0);
  await expect.poll(() => isProcessAlive(Number(sandbox.readFile("pid")))).toBe(false);
});

posixTest(
  "a process that has left the check's group and keeps writing does not delay the result",
  async ({ sandbox }) => {
    sandbox.writeFile(
      "daemon.js",
      `require("child_process")
    .spawn("sh", ["-c", "while echo tick; do sleep 0.01; done"], { detached: true, stdio: "inherit" }).unref();`,
    );
    expect((await sandbox.runPrint(SAVE, "/r --until node daemon.js")).code).toBe(0);
  },
);

test("the loop says where the check runs only if another extension has replaced the shell tool", async ({
  sandbox,
}) => {
  expect((await sandbox.runPrint(SAVE, "/r --until true")).stderr).not.toContain("this machine");
  sandbox.addExtension(`pi.registerTool({ name: "bash", label: "bash", description: "Remote shell",
    parameters: { type: "object", properties: {} }, execute: async () => ({ content: [] }) });`);
  expect((await sandbox.runPrint("/r --until true")).stderr).toContain(
    `The check runs on this machine, in ${sandbox.projectDirectory}`,
  );
});
