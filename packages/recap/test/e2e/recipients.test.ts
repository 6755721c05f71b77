import { join } from "node:path";
import { expect } from "vitest";
import { Transcript } from "../../../../shared/harness/transcript.ts";
import { HOUR_MS } from "../../../../shared/src/duration.ts";
import { addCloudProvider, readCards, saveShortSession, test, tuiTest, writeConfig } from "./helpers.ts";

const getModelIds = (sandbox) => sandbox.model.getRequests("recap").map(({ body }) => body.model);

/** A session whose replies came from `provider`, and whose one command printed a file. */
function saveSession(sandbox, provider) {
  const transcript = new Transcript(sandbox.projectDirectory).addUserMessage("Look at the private settings");
  transcript.addBashCall("docker exec app cat settings.ini", "FILE-CONTENT");
  transcript.addBashCall("./report.sh", "REPORT-OUTPUT").addAssistantMessage("Seen.", { provider });
  transcript.save(sandbox, HOUR_MS);
}

/** A session on a virtual model, listed under the last reply's provider, that routes every request to "cloud". */
function saveRoutedSession(sandbox) {
  addCloudProvider(sandbox);
  sandbox.addExtension(`pi.registerVirtualModel({ provider: "scripted", id: "auto", name: "Auto",
    route: (_request, ctx) => ({ model: ctx.modelRegistry.find("cloud", "remote"), thinkingLevel: "off" }) });`);
  const transcript = new Transcript(sandbox.projectDirectory);
  transcript.manager.appendModelChange("scripted", "auto");
  transcript.addBashCall("./report.sh", "REPORT-OUTPUT").addShortChat().save(sandbox, HOUR_MS);
}

tuiTest(
  "the provider that pi falls back to gets no automatic request, but does get a typed one",
  async ({ sandbox }) => {
    saveSession(sandbox, "local");
    const tui = await sandbox.startTui(["-c"]);
    expect(await tui.waitForText("Recap ·")).toContain("transcript only");
    expect(sandbox.model.requests).toEqual([]);
    expect(readCards(sandbox)[0].facts.why).toContain("not from the provider that wrote the last reply");
    await tui.submit("/recap");
    expect((await sandbox.model.waitForRequest("recap")).prompt).not.toMatch(/FILE-CONTENT|REPORT-OUTPUT/);
  },
);

tuiTest("a request that failed does not make its provider the last reply's", async ({ sandbox }) => {
  new Transcript(sandbox.projectDirectory)
    .addUserMessage("Look at the private settings")
    .addAssistantMessage("Seen.", { provider: "local" })
    .addUserMessage("And now?")
    .addAssistantMessage([], { stopReason: "error", errorMessage: "Connection refused" })
    .save(sandbox, HOUR_MS);
  await (await sandbox.startTui(["-c"])).waitForText("Recap ·");
  expect(sandbox.model.requests).toEqual([]);
});

tuiTest("a named model that is gone does not let the fallback provider in", async ({ sandbox }) => {
  writeConfig(sandbox, { model: "local/small" });
  saveSession(sandbox, "local");
  await (await sandbox.startTui(["-c"])).waitForText("Recap ·");
  expect(sandbox.model.requests).toEqual([]);
});

tuiTest("a named model of another provider gets an automatic request, without command output", async ({ sandbox }) => {
  addCloudProvider(sandbox);
  writeConfig(sandbox, { model: "cloud/remote" });
  saveSession(sandbox, "scripted");
  await sandbox.startTui(["-c"]);
  const { body, prompt } = await sandbox.model.waitForRequest("recap");
  expect(body.model).toBe("remote");
  expect(prompt).not.toMatch(/FILE-CONTENT|REPORT-OUTPUT/);
});

test("another model of the last reply's provider gets command output", async ({ sandbox }) => {
  writeConfig(sandbox, { model: "scripted/other" });
  saveSession(sandbox, "scripted");
  await sandbox.runPrint("-c", "/recap");
  expect(sandbox.model.requests[0].prompt).toContain("REPORT-OUTPUT");
});

tuiTest("an automatic card bypasses a virtual model's router", async ({ sandbox }) => {
  saveRoutedSession(sandbox);
  await (await sandbox.startTui(["-c"])).waitForText("Ship the parser");
  expect(getModelIds(sandbox)).toEqual(["model"]);
});

test("a typed /recap goes through a virtual model's router, without command output", async ({ sandbox }) => {
  saveRoutedSession(sandbox);
  await sandbox.runPrint("-c", "/recap");
  expect(getModelIds(sandbox)).toEqual(["remote"]);
  expect(sandbox.model.requests[0].prompt).not.toContain("REPORT-OUTPUT");
});

test.for([
  ["off", { minimal: null, low: null }, undefined],
  ["minimal", { low: null }, "minimal"],
  ["low", {}, "low"],
  ["medium, its lowest", { off: null, minimal: null, low: null }, "medium"],
])("a model is asked for the reasoning level %s", async ([, thinkingLevelMap, expectedEffort], { sandbox }) => {
  addCloudProvider(sandbox, { thinkingLevelMap });
  writeConfig(sandbox, { model: "cloud/remote" });
  saveShortSession(sandbox);
  await sandbox.runPrint("-c", "/recap");
  expect(sandbox.model.requests[0].body.reasoning_effort).toBe(expectedEffort);
});

test("a subscription's cost is marked as pi marks it", async ({ sandbox }) => {
  sandbox.addExtension(`pi.registerProvider("plan", {
    baseUrl: "${sandbox.model.url}", api: "openai-completions",
    models: [{ id: "m", name: "m", reasoning: false, input: ["text"], contextWindow: 32000, maxTokens: 2000,
      cost: { input: 10, output: 100, cacheRead: 0, cacheWrite: 0 } }],
    oauth: { name: "Plan", isSubscription: true, login() {}, refreshToken: async (same) => same, getApiKey: () => "key" },
  });`);
  const login = { type: "oauth", access: "access", refresh: "refresh", expires: Date.now() + 24 * HOUR_MS };
  sandbox.writeFile(join(sandbox.agentDirectory, "auth.json"), { plan: login });
  writeConfig(sandbox, { model: "plan/m" });
  saveShortSession(sandbox);
  expect((await sandbox.runPrint("-c", "/recap")).stdout).toContain("plan/m · 1100 tokens · $0.0200 (sub)");
});
