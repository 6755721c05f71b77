import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { controlWallClock } from "../../../../shared/harness/fixtures.ts";
import { readLoops, startRpcWithPrompt, startTuiWithPrompt, test, tuiTest, waitForStatus } from "./helpers.ts";

const MINUTE_MS = 60_000;

const SUBAGENT_TOOL = `pi.registerTool({ name: "subagent", label: "subagent", description: "Delegates",
  parameters: { type: "object", properties: {} },
  async execute() {
    const cost = { input: 2, output: 0, cacheRead: 0, cacheWrite: 0, total: 2 };
    const usage = { input: 1, output: 0, cacheRead: 0, cacheWrite: 0, totalTokens: 1, cost };
    pi.appendUsage({ kind: "subagent", provider: "scripted", model: "model", usage });
    return { content: [{ type: "text", text: "done" }] };
  } });`;

const createRateLimit = (retryAfter) => ({
  status: 429,
  error: "Rate limit reached",
  headers: retryAfter && { "retry-after": retryAfter },
});

/** pi's retries are on, but it gives up at the first error. */
const enableRetry = (sandbox) => sandbox.updateSettings({ retry: { enabled: true, maxRetries: 0 } });

test("the loop's cost is pi's total, subagents included", async ({ sandbox }) => {
  sandbox.addExtension(SUBAGENT_TOOL);
  sandbox.model.scripts.turn = ({ afterTool }) => (afterTool ? "ok" : { tools: [["subagent", {}]] });
  const pi = await startRpcWithPrompt(sandbox);
  await pi.submit("/r 2");
  expect(await pi.waitForNotification(/replay loop/)).toContain("$4.08");
  expect(readLoops(sandbox)[0].cost).toBeCloseTo((await pi.send("get_session_stats")).data.cost);
});

test("a subscription's usage is marked", async ({ sandbox }) => {
  sandbox.addExtension(`pi.registerProvider("plan", { baseUrl: "${sandbox.model.url}", api: "openai-completions",
    models: [{ id: "m", name: "m", reasoning: false, input: ["text"], contextWindow: 99000, maxTokens: 2000,
      cost: { input: 10, output: 100, cacheRead: 0, cacheWrite: 0 } }],
    oauth: { name: "Plan", isSubscription: true, login() {}, refreshToken: async (same) => same, getApiKey: ({ access }) => access } });`);
  sandbox.writeFile(join(sandbox.agentDirectory, "auth.json"), {
    plan: { type: "oauth", access: "a", refresh: "r", expires: Date.now() + 1e8 },
  });
  expect((await sandbox.runPrint("--model", "plan/m", '/r "fix it" 2')).stderr).toContain("$0.0400 (sub)");
});

test("--max-cost ends the loop in mid-round, at the response that reaches it", async ({ sandbox }) => {
  sandbox.model.scripts.turn = () => ({
    tools: [["bash", { command: `touch step-${sandbox.model.requests.length}` }]],
  });
  const { code } = await sandbox.runPrint('/r "fix it" 5 --max-cost $0.06');
  expect(sandbox.model.requests).toHaveLength(3);
  expect(existsSync(join(sandbox.projectDirectory, "step-3"))).toBe(false);
  expect(readLoops(sandbox)).toMatchObject([{ outcome: "cost-limit", cost: expect.closeTo(0.06) }]);
  expect(code).toBe(1);
});

test("--max-cost makes no request after a subagent has reached it", async ({ sandbox }) => {
  sandbox.addExtension(SUBAGENT_TOOL);
  sandbox.model.scripts.turn = () => ({ tools: [["subagent", {}]] });
  await sandbox.runPrint('/r "fix it" 5 --max-cost 1');
  expect(sandbox.model.requests).toHaveLength(1);
  expect(readLoops(sandbox)).toMatchObject([{ outcome: "cost-limit" }]);
});

test("a round whose last reply reaches --max-cost is still checked, and no other is sent", async ({ sandbox }) => {
  await sandbox.runPrint('/r "fix it" --max-cost 0.01 --until false', '/r "fix it" --max-cost 0.01 --until true');
  expect(readLoops(sandbox).map(({ outcome }) => outcome)).toEqual(["cost-limit", "passed"]);
  expect(sandbox.model.requests).toHaveLength(2);
});

test("--max-cost is refused for a model with no price", async ({ sandbox }) => {
  const path = join(sandbox.agentDirectory, "models.json");
  sandbox.writeFile(path, sandbox.readFile(path).replaceAll(/"(input|output)":\d+/g, '"$1":0'));
  expect(await sandbox.runPrint('/r "fix it" 2 --max-cost 2')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("no price for scripted/model"),
  });
  expect(sandbox.model.requests).toEqual([]);
});

test.for([
  ["a model that never answers", () => new Promise(() => {}), ""],
  ["a tool that ignores its abort signal", () => ({ tools: [["hang", {}]] }), ""],
  ["a check that never ends", () => "ok", "--until test -e ran && sleep 600; touch ran; false"],
])("--max-duration ends %s", async ([, script, check], { sandbox }) => {
  const setClockOffset = controlWallClock(sandbox);
  sandbox.addExtension(`pi.registerTool({ name: "hang", label: "hang", description: "Hangs",
    parameters: { type: "object", properties: {} }, execute: () => new Promise(() => {}) });`);
  sandbox.model.scripts.turn = script;
  const pi = await startRpcWithPrompt(sandbox);
  await pi.submit(`/r 3 --max-duration 2h ${check}`);
  await sandbox.model.waitForRequest("turn");
  setClockOffset(121 * MINUTE_MS);
  expect(await pi.waitForNotification(/replay loop/)).toMatch(/1 round · 2h.*duration limit reached/);
  pi.process.kill("SIGKILL");
});

test("after a 429 the loop waits for Retry-After, then repeats the round without counting it", async ({ sandbox }) => {
  const setClockOffset = controlWallClock(sandbox);
  enableRetry(sandbox);
  sandbox.model.scripts.turn = () => (sandbox.model.requests.length === 1 ? createRateLimit("1200") : "ok");
  const pi = await startRpcWithPrompt(sandbox);
  await pi.submit("/r 2");
  await waitForStatus(pi, "limited until");
  const expectedTime = new Date(Date.now() + 20 * MINUTE_MS);
  const shownTime = new Date(
    `${expectedTime.toDateString()} ${pi
      .getStatuses()
      .at(-1)
      .match(/\d\d:\d\d:\d\d/)}`,
  );
  expect(Math.abs(expectedTime - shownTime) % (24 * 60 * MINUTE_MS)).toBeLessThan(MINUTE_MS);
  setClockOffset(20 * MINUTE_MS);
  expect(await pi.waitForNotification(/replay loop/)).toMatch(/2 rounds · 20m.*done/);
  expect(sandbox.model.requests).toHaveLength(3);
});

test("an overload that lasts is given up after an hour", async ({ sandbox }) => {
  const setClockOffset = controlWallClock(sandbox);
  enableRetry(sandbox);
  sandbox.model.scripts.turn = () => ({ status: 529, error: "Overloaded" });
  const pi = await startRpcWithPrompt(sandbox);
  await pi.submit("/r 2");
  await waitForStatus(pi, "limited until");
  setClockOffset(61 * MINUTE_MS);
  expect(await pi.waitForNotification(/replay loop/)).toMatch(/model error.*Overloaded/);
  expect(sandbox.model.requests).toHaveLength(2);
});

test.for([
  ["a bad key", { status: 401, error: "Invalid API key" }, "", /model error: 401/],
  ["a billing error", { status: 429, error: "insufficient_quota: check your billing details" }, "", /model error: 429/],
  ["a Retry-After beyond an hour", createRateLimit("7200"), "", /model error \(retry after 2h\)/],
  [
    "a Retry-After beyond --max-duration",
    createRateLimit("600"),
    "--max-duration 5m",
    /model error \(retry after 10m\)/,
  ],
])("%s ends the loop at once", async ([, reply, option, expected], { sandbox }) => {
  enableRetry(sandbox);
  sandbox.model.scripts.turn = () => reply;
  expect(await sandbox.runPrint(`/r "fix it" 2 ${option}`)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(expected),
  });
});

test("with pi's retry setting off, a rate limit ends the loop at once", async ({ sandbox }) => {
  sandbox.model.scripts.turn = () => createRateLimit("1");
  await sandbox.runPrint('/r "fix it" 2');
  expect(readLoops(sandbox)).toMatchObject([{ outcome: "model-error" }]);
  expect(sandbox.model.requests).toHaveLength(1);
});

tuiTest("Esc ends the wait for the provider", async ({ sandbox }) => {
  enableRetry(sandbox);
  sandbox.model.scripts.turn = () => createRateLimit("600");
  const tui = await startTuiWithPrompt(sandbox);
  await tui.submit("/r 2");
  await tui.waitForText("limited until");
  tui.pressKeys("Escape");
  expect(await tui.waitForText("replay loop")).toContain("stopped by Esc");
});
