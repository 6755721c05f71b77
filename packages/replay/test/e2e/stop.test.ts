import { once } from "node:events";
import { describe, expect } from "vitest";
import { SESSION_CONTROL_COMMANDS } from "../../../../shared/harness/fixtures.ts";
import { waitUntil } from "../../../../shared/harness/wait.ts";
import {
  createEndlessCheck,
  isProcessAlive,
  startRpcWithPrompt,
  startTuiWithPrompt,
  test,
  tuiTest,
} from "./helpers.ts";

/** Each phase starts a loop, and resolves once the loop is in that phase. */
const PHASES = {
  async turn(sandbox, submit) {
    const release = sandbox.model.holdReplies("turn");
    await submit("/r 3");
    await sandbox.model.waitForRequest("turn");
    return { release };
  },
  async check(sandbox, submit) {
    const check = createEndlessCheck(sandbox);
    await submit(`/r 3 --until test -e ran && ${check.command}; touch ran; exit 1`);
    return { pid: await check.waitForPid() };
  },
  async wait(_box, submit, isWaiting) {
    await submit("/r 3 --every 1h");
    await waitUntil(isWaiting);
    return {};
  },
};

const readClosingLines = (sandbox) =>
  sandbox
    .listAgentFiles("sessions/*/*.jsonl")
    .flatMap((path) => sandbox.readFile(path).match(/replay loop: [^"]*/g) ?? []);

async function expectStopped(sandbox, reason, { release, pid }) {
  release?.();
  await expect.poll(() => readClosingLines(sandbox)).toEqual([expect.stringMatching(reason)]);
  if (pid) await expect.poll(() => isProcessAlive(pid)).toBe(false);
  expect(sandbox.model.prompts).toEqual([expect.stringMatching(/^fix it/)]);
}

describe.for(Object.keys(PHASES))("during the %s", (phase) => {
  const findFirstUserEntryId = async (pi) => (await pi.getEntries()).find(({ message }) => message?.role === "user").id;
  const stopActions = [
    ["/r --stop", (pi) => pi.submit("/r --stop"), /stopped by \/r --stop/],
    ["a new session", (pi) => pi.send("new_session"), /the session changed/],
    ["a fork", async (pi) => pi.send("fork", { entryId: await findFirstUserEntryId(pi) }), /the session changed/],
    ["quitting", (pi) => pi.close(), /pi quit/],
    // pi itself refuses these two during a turn.
    ["/reload", (pi) => pi.submit("/do-reload"), /pi reloaded/],
    ["/tree", (pi) => pi.submit("/do-tree"), /the session changed/],
  ].slice(0, phase === "turn" ? -2 : undefined);

  test.for(stopActions)("%s ends the loop", async ([, stop, reason], { sandbox }) => {
    sandbox.addExtension(
      `${SESSION_CONTROL_COMMANDS} pi.on("agent_settled", () => pi.appendEntry("after-the-answer"));`,
    );
    const pi = await startRpcWithPrompt(sandbox);
    const state = await PHASES[phase](
      sandbox,
      (text) => pi.submit(text),
      () => pi.getStatuses().at(-1)?.includes("next at"),
    );
    await stop(pi);
    await expectStopped(sandbox, reason, state);
    expect(await pi.close()).toBe(0);
    expect(pi.countEvents("extension_error")).toBe(0);
    expect(pi.stderr).toBe("");
  });

  tuiTest("Esc ends the loop", async ({ sandbox }) => {
    const tui = await startTuiWithPrompt(sandbox);
    const state = await PHASES[phase](
      sandbox,
      (text) => tui.submit(text),
      () => tui.waitForText("next at"),
    );
    tui.pressKeys("Escape");
    await tui.waitForText("replay loop");
    await expectStopped(sandbox, phase === "turn" ? /interrupted/ : /stopped by Esc/, state);
    expect(tui.captureScreen()).not.toContain("/r --stop");
  });
});

test("a reload that pi refuses during a turn leaves the loop running", async ({ sandbox }) => {
  sandbox.addExtension(SESSION_CONTROL_COMMANDS);
  const pi = await startRpcWithPrompt(sandbox);
  const { release } = await PHASES.turn(sandbox, (text) => pi.submit(text));
  await pi.submit("/do-reload");
  release();
  expect(await pi.waitForNotification(/replay loop/)).toMatch(/3 rounds.*done/);
});

test("a model error ends the loop before the check, but one that pi retries does not", async ({ sandbox }) => {
  sandbox.updateSettings({ retry: { enabled: true, maxRetries: 1, baseDelayMs: 1 } });
  sandbox.model.scripts.turn = () => (sandbox.model.requests.length === 2 ? "ok" : { status: 500, error: "internal" });
  const { code, stderr } = await sandbox.runPrint("/save-replay-prompt fix it", "/r --until echo ran >> checks; false");
  expect(code).toBe(1);
  expect(stderr).toMatch(/2 rounds.*model error: .*internal/);
  expect(sandbox.readFile("checks")).toBe("ran\nran\n");
});

test("an abort while a tool runs, or while pi waits to retry, ends the loop", async ({ sandbox }) => {
  sandbox.updateSettings({ retry: { enabled: true, baseDelayMs: 30_000 } });
  const pi = await startRpcWithPrompt(sandbox);
  const cases = [
    [{ tools: [["bash", { command: "sleep 30" }]] }, "tool_execution_start"],
    [{ status: 500, error: "overloaded" }, "auto_retry_start"],
  ];
  for (const [index, [reply, event]] of cases.entries()) {
    sandbox.model.scripts.turn = () => reply;
    await pi.submit("/r 3");
    await waitUntil(() => pi.countEvents(event));
    await pi.send("abort");
    expect(await pi.waitForNotification(/replay loop/, index + 1)).toMatch(/1 round .*interrupted/);
  }
});

test("aborting a prompt of the user's own that follows a round does not end the loop", async ({ sandbox }) => {
  sandbox.model.scripts.turn = ({ prompt }) => (prompt === "mine" ? new Promise(() => {}) : "ok");
  const pi = await startRpcWithPrompt(sandbox);
  const { release } = await PHASES.turn(sandbox, (text) => pi.submit(text));
  await pi.submit("mine");
  release();
  await sandbox.model.waitForRequest("turn", 2);
  await pi.send("abort");
  expect(await pi.waitForNotification(/replay loop/)).toMatch(/3 rounds · .* · \$0\.0600 · done/);
});

test("quitting while the loop waits behind the user's prompt sends nothing more", async ({ sandbox }) => {
  sandbox.addExtension('pi.on("session_shutdown", () => new Promise((resolve) => setTimeout(resolve, 200)));', {
    first: true,
  });
  const pi = await startRpcWithPrompt(sandbox);
  sandbox.model.holdReplies("turn");
  await pi.submit("mine");
  await sandbox.model.waitForRequest("turn");
  await pi.submit("/r 3");
  await expect.poll(() => pi.getStatuses().at(-1)).toContain("waiting for you");
  await pi.close();
  expect(sandbox.model.prompts).toEqual(["mine"]);
  expect(readClosingLines(sandbox)).toEqual([expect.stringMatching(/0 rounds.*pi quit/)]);
});

test("/r --stop catches a fast --fresh loop, and no later pi resumes it", async ({ sandbox }) => {
  const pi = await startRpcWithPrompt(sandbox);
  await pi.submit("/r 1000 --fresh");
  await sandbox.model.waitForRequest("turn", 5);
  await pi.submit("/r --stop");
  await pi.waitForNotification(/replay loop.*stopped by/);
  await pi.close();
  const sent = sandbox.model.requests.length;
  const next = await sandbox.startRpc("-c");
  await next.submit("/r --stop");
  await next.waitForNotification(/No replay loop is running/);
  expect(sandbox.model.requests).toHaveLength(sent);
});

test.skipIf(process.platform === "win32").for(["SIGINT", "SIGTERM"])(
  "%s in print mode ends the check too",
  async (signal, { sandbox }) => {
    const check = createEndlessCheck(sandbox);
    const pi = sandbox.spawn(sandbox.buildCommand(["-p", "/save-replay-prompt fix it", `/r --until ${check.command}`]));
    pi.stdin.end();
    const pid = await check.waitForPid();
    pi.kill(signal);
    expect((await once(pi, "exit"))[0]).not.toBe(0);
    await expect.poll(() => isProcessAlive(pid)).toBe(false);
  },
);

tuiTest(
  "an Esc that closes a dialog or a list, or aborts the user's own work, does not end the loop",
  async ({ sandbox }) => {
    sandbox.addExtension(SESSION_CONTROL_COMMANDS);
    sandbox.model.scripts.turn = ({ prompt }) => (prompt === "mine" ? new Promise(() => {}) : "ok");
    const tui = await startTuiWithPrompt(sandbox);
    await tui.submit("/r --every 1h");
    await tui.waitForText("next at");
    const closeWithEscape = async (shown) => {
      await tui.waitForText(shown);
      tui.pressKeys("Escape");
      await tui.waitForNoText(shown);
    };
    for (const [typed, shown] of [
      ["/settings", "Auto-compact"],
      ["/do-dialog", "Other dialog"],
      ["mine", "Working"],
      ["!sleep 30", "Running"],
    ]) {
      await tui.submit(typed);
      await closeWithEscape(shown);
    }
    await tui.typeText("/hotk");
    await closeWithEscape("keyboard shortcuts");
    expect(tui.captureScreen()).not.toContain("replay loop");
    tui.pressKeys("Escape");
    expect(await tui.waitForText("replay loop")).toContain("stopped by Esc");
  },
);

tuiTest("after /new, the new session says that the loop has ended", async ({ sandbox }) => {
  const tui = await startTuiWithPrompt(sandbox);
  await tui.submit("/r --every 1h");
  await tui.waitForText("next at");
  await tui.submit("/new");
  expect(await tui.waitForText("New session started")).toMatch(/replay loop: 1 round.*the session changed/);
});

test.skipIf(process.platform === "win32")("SIGINT in RPC mode ends the check too", async ({ sandbox }) => {
  const check = createEndlessCheck(sandbox);
  const pi = await startRpcWithPrompt(sandbox);
  await pi.submit(`/r --until ${check.command}`);
  const pid = await check.waitForPid();
  pi.process.kill("SIGINT");
  await expect.poll(() => isProcessAlive(pid)).toBe(false);
});
