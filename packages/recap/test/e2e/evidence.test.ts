import { expect } from "vitest";
import { waitUntil } from "../../../../shared/harness/wait.ts";
import { readCards, test } from "./helpers.ts";

test("a run aborted in a real tool is called aborted, and a running one is not called anything", async ({
  sandbox,
}) => {
  sandbox.model.scripts.turn = () => ({ tools: [["bash", { command: "sleep 30" }]] });
  const pi = await sandbox.startRpc();
  await pi.submit("wait for the server");
  await waitUntil(() => pi.countEvents("tool_execution_start"));
  await pi.submit("/recap");
  expect(await pi.waitForNotification(/^Recap/)).not.toContain("✗");
  await pi.send("abort");
  await pi.submit("/recap");
  expect((await pi.waitForNotification(/^Recap/, 2)).match(/✗.*/g)).toEqual(["✗ run aborted"]);
});

test("calls that a codemode script makes count too", async ({ sandbox }) => {
  const code = 'await tools.write({ path: "a.txt", content: "SCRIPT-WRITTEN" });';
  sandbox.model.scripts.turn = ({ afterTool }) => (afterTool ? "Done." : { tools: [["codemode", { code }]] });
  await sandbox.runPrint("--tools", "+codemode", "write the file please", "/recap");
  expect(readCards(sandbox)[0].evidence.changed).toEqual(["a.txt"]);
});

test("a run that a tool ends with `terminate` is not interrupted", async ({ sandbox }) => {
  sandbox.addExtension(`pi.registerTool({ name: "submit", label: "Submit", description: "Ends the run",
    parameters: { type: "object", properties: {} },
    execute: async () => ({ content: [{ type: "text", text: "Submitted" }], details: {}, terminate: true }) });`);
  sandbox.model.scripts.turn = () => ({ tools: [["submit", {}]] });
  await sandbox.runPrint("submit the answer", "/recap");
  expect(readCards(sandbox)[0].evidence).not.toHaveProperty("ending");
});

test("a retry that the user aborts is an aborted run", async ({ sandbox }) => {
  sandbox.updateSettings({ retry: { enabled: true, baseDelayMs: 60_000 } });
  sandbox.model.scripts.turn = () => ({ status: 503, error: "overloaded" });
  const pi = await sandbox.startRpc();
  await pi.submit("move the storage");
  await waitUntil(() => pi.countEvents("auto_retry_start"));
  await pi.send("abort");
  await pi.waitForSettled(1);
  await pi.submit("/recap");
  expect((await pi.waitForNotification(/^Recap/)).match(/✗.*/g)).toEqual(["✗ run aborted"]);
});
