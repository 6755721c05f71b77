import { expect } from "vitest";
import { readCards, test } from "./helpers.ts";

test("real tool results give the evidence, whatever the agent and the model claim", async ({ sandbox }) => {
  sandbox.writeFile("test.js", "process.exitCode = 3;");
  const steps = [
    ["write", { path: "src/db.ts", content: "one" }],
    ["edit", { path: "missing.ts", edits: [{ oldText: "a", newText: "b" }] }],
    ["write", { path: `${sandbox.projectDirectory}/src/db.ts`, content: "two" }],
    ["bash", { command: "node test.js" }],
    ["bash", { command: "grep nothing src/db.ts" }],
  ];
  sandbox.model.scripts.turn = () => (steps.length > 0 ? { tools: [steps.shift()] } : "All tests pass.");
  sandbox.model.scripts.recap = () => "GOAL: g\nNOW: Everything passes\nNEXT: Ship";
  await sandbox.runPrint("migrate the storage", "/recap");
  expect(readCards(sandbox)[0].evidence).toEqual({
    failures: [{ command: "node test.js", status: "exit 3" }],
    earlier: [],
    changed: ["src/db.ts"],
    changedCount: 1,
  });
});
