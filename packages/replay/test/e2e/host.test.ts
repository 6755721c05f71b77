/** Contract tests: each fails if pi changes a behaviour on which a file in `src/host` relies. */
import { join } from "node:path";
import { expect } from "vitest";
import { SESSION_CONTROL_COMMANDS } from "../../../../shared/harness/fixtures.ts";
import { test, tuiTest } from "./helpers.ts";

/** Loads an extension in which `host` is that module. */
function loadProbe(sandbox, fileName, body) {
  sandbox.extensions = [];
  sandbox.addExtension(
    `const host = require(${JSON.stringify(join(import.meta.dirname, "../../src/host", fileName))}); ${body}`,
  );
}

test("the busy probe sees a prompt in preparation, which isIdle misses", async ({ sandbox }) => {
  loadProbe(
    sandbox,
    "busy-probe.ts",
    `
    pi.on("input", () => new Promise(() => {}));
    pi.registerCommand("probe", { handler: async (_args, ctx) => ctx.ui.notify("idle " + ctx.isIdle() + ", busy " + await host.isAgentBusy(ctx)) });`,
  );
  const pi = await sandbox.startRpc();
  await pi.submit("/probe");
  pi.submit("a prompt that stays in preparation");
  await pi.submit("/probe");
  expect(pi.getNotifications()).toEqual(["idle true, busy false", "idle true, busy true"]);
});

test("the busy probe does not report busy if pi rewords its errors", async ({ sandbox }) => {
  loadProbe(
    sandbox,
    "busy-probe.ts",
    `
    pi.registerCommand("probe", { async handler(_args, ctx) {
      const reworded = { isIdle: () => ctx.isIdle(), navigateTree: () => Promise.reject(new Error("No such entry")) };
      console.error(await host.isAgentBusy(reworded));
    } });`,
  );
  expect((await sandbox.runPrint("/probe")).stderr).toBe("false\n");
});

tuiTest("the editor has the focus unless one of pi's selectors is open", async ({ sandbox }) => {
  loadProbe(
    sandbox,
    "focus.ts",
    `
    pi.on("session_start", (_event, ctx) => void setInterval(() => ctx.ui.setStatus("probe", "editor " + Boolean(host.getFocusedEditor(ctx))), 50).unref());`,
  );
  const tui = await sandbox.startTui();
  await tui.waitForText("editor true");
  await tui.submit("/settings");
  expect(await tui.waitForText("editor false")).toContain("Auto-compact");
});

test("pi aborts the run before it emits session_shutdown", async ({ sandbox }) => {
  sandbox.extensions = [];
  sandbox.addExtension(`
    pi.on("agent_settled", ({ aborted }) => console.error("settled", aborted));
    pi.on("session_shutdown", ({ reason }) => console.error("shutdown", reason));`);
  sandbox.model.holdReplies("turn");
  const pi = await sandbox.startRpc();
  await pi.submit("work");
  await sandbox.model.waitForRequest("turn");
  await pi.send("new_session");
  await expect.poll(() => pi.stderr).toBe("settled true\nshutdown new\n");
});

test("an empty branch has no messages, and keeps the earlier ones in the session", async ({ sandbox }) => {
  loadProbe(
    sandbox,
    "empty-branch.ts",
    'pi.registerCommand("probe", { handler: (_args, ctx) => host.startEmptyBranch(pi, ctx) });',
  );
  const pi = await sandbox.startRpc();
  await pi.runPrompt("EARLIER");
  await pi.submit("/probe");
  expect((await pi.send("get_messages")).data.messages).toEqual([]);
  expect(JSON.stringify(await pi.getEntries())).toContain("EARLIER");
});

test("process state survives a reload", async ({ sandbox }) => {
  loadProbe(
    sandbox,
    "process-state.ts",
    `${SESSION_CONTROL_COMMANDS}
    const state = host.getProcessState("probe", () => ({ loadCount: 0 }));
    console.error(++state.loadCount);`,
  );
  const pi = await sandbox.startRpc();
  await pi.submit("/do-reload");
  await expect.poll(() => pi.stderr).toBe("1\n2\n");
});
