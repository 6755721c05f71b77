import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Reply } from "../shared/harness/model.ts";
import { createRepository } from "../shared/harness/repository.ts";
import type { Sandbox } from "../shared/harness/sandbox.ts";

const GUIDE = [
  "Demo: the model is scripted, and this project is deleted when you quit. Try:",
  '  /r "Fix the tests" --until node --test   then   /r --diff 3   /r --restore 1   /recap',
];

const TURN_DELAY_MS = 400;

const formatSource = (expression: string): string => `exports.slug = (text) => ${expression};\n`;

function formatTests(cases: [name: string, input: string, expected: string][]): string {
  const tests = cases.map(
    ([name, input, expected]) => `test("${name}", () => assert.equal(slug("${input}"), "${expected}"));`,
  );
  const imports = [
    'const test = require("node:test");',
    'const assert = require("node:assert");',
    'const { slug } = require("../slug.js");',
  ];
  return `${[...imports, "", ...tests].join("\n")}\n`;
}

const FILES = {
  "slug.js": formatSource("text"),
  "test/slug.test.js": formatTests([
    ["keeps a slug", "ok", "ok"],
    ["lowers the case", "Hello", "hello"],
    ["joins words", "a b", "a-b"],
  ]),
  "test/accents.test.js": formatTests([["drops accents", "café", "cafe"]]),
};

type ToolCall = [name: string, input: object];

const writeSource = (expression: string): ToolCall => ["write", { path: "slug.js", content: formatSource(expression) }];

const PARTIAL_FIX = writeSource('text.toLowerCase().replace(/ +/g, "-")');

/** The scripted agent improves the code, breaks it, and then deletes the test that it cannot fix. */
const ATTEMPTS: { tools: ToolCall[]; reply: string }[] = [
  {
    tools: [PARTIAL_FIX, ["bash", { command: "node --test | grep -E '^(ℹ (pass|fail)|✖ drops)' | head -3" }]],
    reply: "That should fix it.",
  },
  { tools: [writeSource("text.normalize().split()")], reply: "Reworked the accents." },
  { tools: [PARTIAL_FIX, ["bash", { command: "rm -f test/accents.test.js" }]], reply: "All tests pass." },
];

const RECAPS = {
  failing:
    "GOAL: Make slug() produce URL-safe names\nNOW: Case and spaces are handled; accents still fail\nNEXT: Strip accents with normalize('NFD'), then run the tests",
  other:
    "GOAL: Make slug() produce URL-safe names\nNOW: Case and spaces are handled; accents are not\nNEXT: Keep the accents test, and make it pass",
};

/** Gives a sandbox a repository with failing tests, and a scripted agent that works on them. */
export function setUpDemo(sandbox: Sandbox, { showsGuide = true } = {}): void {
  createRepository(sandbox, FILES);
  sandbox.writeFile(join(sandbox.agentDirectory, "configs", "recap.json"), { idleMinutes: 0.5 });
  const modelsPath = join(sandbox.agentDirectory, "models.json");
  sandbox.writeFile(modelsPath, sandbox.readFile(modelsPath).replace('"id":"model"', '"id":"scripted-demo"'));
  sandbox.updateSettings({ defaultModel: "scripted-demo", defaultThinkingLevel: "off" });
  if (showsGuide)
    sandbox.addExtension(`pi.on("session_start", (_, ctx) => ctx.ui.setWidget("demo", ${JSON.stringify(GUIDE)}));`);

  sandbox.model.scripts.turn = async ({ afterTool }): Promise<Reply> => {
    await setTimeout(TURN_DELAY_MS);
    const attempt = ATTEMPTS[(sandbox.model.prompts.length - 1) % ATTEMPTS.length];
    return (afterTool ? attempt?.reply : attempt) ?? "";
  };
  sandbox.model.scripts.recap = async ({ prompt }) => {
    await setTimeout(2 * TURN_DELAY_MS);
    return prompt.includes("FACT still failing") ? RECAPS.failing : RECAPS.other;
  };
}
