import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { createTests } from "../../../../shared/harness/fixtures.ts";
import { createRepository } from "../../../../shared/harness/repository.ts";
import { controlIdleTimer, readCards, readSessionEntries, saveShortSession } from "./helpers.ts";

const { test, tuiTest } = createTests("replay", "recap");

const CHECK = "sh check.sh";
const FAILING = [{ command: CHECK, status: "exit 1" }];

/** Makes the agent run `command` in every round. */
const runEachRound = (command) => (sandbox) => {
  sandbox.model.scripts.turn = ({ afterTool }) => (afterTool ? "Done." : { tools: [["bash", { command }]] });
};

function createFailingProject(sandbox) {
  createRepository(sandbox, {
    "check.sh": "for file in test/*.test.sh; do [ ! -f $file ] || . $file; done\n",
    "test/tax.test.sh": "grep -q fixed tax.js\n",
    "tax.js": "",
  });
}

const LOOPS = [
  {
    outcome: "passed",
    setUp: runEachRound(`${CHECK}; echo fixed > tax.js`),
    text: "loop passed after 1 round",
    isPassed: true,
  },
  { outcome: "done", args: "2", text: "loop done after 2 rounds" },
  {
    outcome: "passed-with-test-changes",
    setUp: runEachRound("rm test/tax.test.sh"),
    text: "✗ loop passed, but tests changed: test/tax.test.sh",
    isPassed: true,
  },
  {
    outcome: "round-limit",
    args: `1 --until ${CHECK}`,
    setUp: runEachRound("echo more >> tax.js"),
    text: "✗ loop hit its round limit after 1 round",
    failures: FAILING,
  },
  { outcome: "stalled", text: "✗ loop stalled after 2 rounds", failures: FAILING },
  {
    outcome: "cost-limit",
    args: `--max-cost 0.01 --until ${CHECK}`,
    text: "✗ loop hit its cost limit",
    failures: FAILING,
  },
  {
    outcome: "duration-limit",
    args: `--max-duration 5s --until ${CHECK}`,
    setUp: (sandbox) => sandbox.model.holdReplies("turn"),
    text: "✗ loop hit its time limit",
    failures: FAILING,
  },
  {
    outcome: "stopped",
    setUp: (sandbox) => sandbox.model.holdReplies("turn"),
    interrupt: (sandbox, pi) => sandbox.model.waitForRequest("turn").then(() => pi.send("abort")),
    text: "✗ loop stopped",
    failures: FAILING,
  },
  {
    outcome: "model-error",
    setUp: (sandbox) => Object.assign(sandbox.model.scripts, { turn: () => ({ status: 400, error: "bad request" }) }),
    text: "✗ loop hit a model error",
    failures: FAILING,
  },
  {
    outcome: "check-error",
    setUp: runEachRound("echo 'exit 127' > check.sh"),
    text: "✗ loop's check cannot run",
    failures: [{ command: CHECK, status: "exit 127" }],
  },
  {
    outcome: "not-delivered",
    setUp: (sandbox) => sandbox.addExtension('pi.on("input", () => ({ action: "handled" }))'),
    text: "✗ loop's prompt not delivered",
    failures: FAILING,
  },
];

test.for(LOOPS)("the card and the digest agree with a loop that ends as $outcome", async (loop, { sandbox }) => {
  const { outcome, args = `--until ${CHECK}`, setUp, interrupt, text, failures = [], isPassed } = loop;
  createFailingProject(sandbox);
  const path = saveShortSession(sandbox);
  setUp?.(sandbox);
  const pi = await sandbox.startRpc("-c");
  await pi.submit("/save-replay-prompt Fix the tax rounding");
  await pi.submit(`/r ${args}`);
  await interrupt?.(sandbox, pi);
  await pi.waitForNotification(/^replay loop: \d+ round/);
  expect(readSessionEntries(sandbox, path).findLast(({ data }) => data?.loop).data.loop.outcome).toBe(outcome);

  await pi.submit("/recap");
  expect(await pi.waitForNotification(/^Recap ·/)).toContain(`\n${text}`);
  const [{ evidence }] = readCards(sandbox);
  expect(evidence.failures).toMatchObject(failures);
  expect(evidence.check?.isPassed).toBe(isPassed);
  expect(sandbox.model.getRequests("recap")[0].prompt).toContain(`FACT ${text.replace("✗ ", "")}`);
});

tuiTest(
  "no card comes while a loop waits, and one does after it, on a --fresh branch of two messages",
  async ({ sandbox }) => {
    const timer = controlIdleTimer(sandbox);
    saveShortSession(sandbox);
    const tui = await sandbox.startTui(["-c"]);
    await tui.submit("/save-replay-prompt Look for new mail");
    await tui.waitForText("saved");
    await tui.submit("/r 2 --fresh --every 10h");
    await tui.waitForText("Answer to: Look for new mail");
    await timer.passIdleHour(tui);
    expect(sandbox.model.getRequests("recap")).toEqual([]);
    await tui.submit("/r --stop");
    await tui.waitForText("stopped by");
    await timer.passIdleHour(tui);
    expect(await tui.waitForText("Ship the parser")).toContain("✗ loop stopped after 1 round");
  },
);

tuiTest("no card comes while a loop's check runs", async ({ sandbox }) => {
  const timer = controlIdleTimer(sandbox);
  saveShortSession(sandbox);
  const tui = await sandbox.startTui(["-c"]);
  await tui.submit("/save-replay-prompt Fix the tax rounding");
  await tui.waitForText("saved");
  await tui.submit("/r --until touch started; sleep 600");
  await expect.poll(() => existsSync(join(sandbox.projectDirectory, "started"))).toBe(true);
  await timer.passIdleHour(tui);
  expect(sandbox.model.requests).toEqual([]);
  tui.pressKeys("Escape");
  await tui.waitForText("stopped by");
});
