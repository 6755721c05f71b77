import { expect } from "vitest";
import { readCards, test } from "./helpers.ts";

const FAILING_TEST = 'import test from "node:test"; test("adds", () => { throw new Error("total is 3"); });';

/** The failures on the card after the agent has made each of `toolCalls` in turn. */
async function listFailuresAfter(sandbox, toolCalls) {
  const remaining = [...toolCalls];
  sandbox.model.scripts.turn = () => (remaining.length > 0 ? { tools: [remaining.shift()] } : "All tests pass.");
  await sandbox.runPrint("--tools", "+codemode", "make the tests pass", "/recap");
  return readCards(sandbox)[0].evidence.failures;
}

const createNestedCall = (command) => ["codemode", { code: `await tools.bash(${JSON.stringify({ command })});` }];

test("a real runner's failure is found behind a pipe", async ({ sandbox }) => {
  sandbox.writeFile("cart.test.mjs", FAILING_TEST);
  const failures = await listFailuresAfter(sandbox, [["bash", { command: "node --test 2>&1 | tail -40" }]]);
  expect(failures).toMatchObject([{ command: "node --test", status: "errors in output" }]);
});

test("a nested run behind a pipe, whose output pi does not keep, clears nothing", async ({ sandbox }) => {
  sandbox.writeFile("cart.test.mjs", FAILING_TEST);
  const toolCalls = [["bash", { command: "node --test" }], createNestedCall("node --test | tail")];
  expect(await listFailuresAfter(sandbox, toolCalls)).toMatchObject([{ command: "node --test", status: "exit 1" }]);
});

test("a nested call fails although pi cut its error before the exit status", async ({ sandbox }) => {
  sandbox.writeFile("test.sh", "seq 1000; exit 1");
  const failures = await listFailuresAfter(sandbox, [createNestedCall("sh test.sh")]);
  expect(failures).toMatchObject([{ command: "sh test.sh", status: "error" }]);
});

test("a nested call that an extension blocked did not fail", async ({ sandbox }) => {
  sandbox.addExtension(
    'pi.on("tool_call", ({ toolName }) => ({ block: toolName === "bash", reason: "Not allowed" }));',
  );
  expect(await listFailuresAfter(sandbox, [createNestedCall("node --test")])).toEqual([]);
});

test("a timeout spent on a background job's output does not fail the check", async ({ sandbox }) => {
  sandbox.writeFile("test.sh", "while :; do echo serving; sleep 0.02; done &");
  expect(await listFailuresAfter(sandbox, [["bash", { command: "sh test.sh", timeout: 2 }]])).toEqual([]);
});
