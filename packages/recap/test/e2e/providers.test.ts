import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import { saveShortSession, test, writeConfig } from "./helpers.ts";

const TEXT = "GOAL: g\nNOW: n\nNEXT: Came through";

const ANTHROPIC = [
  { type: "message_start", message: { id: "m", role: "assistant", content: [], usage: { input_tokens: 9 } } },
  { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
  { type: "content_block_delta", index: 0, delta: { type: "text_delta", text: TEXT } },
  { type: "content_block_stop", index: 0 },
  { type: "message_delta", delta: { stop_reason: "end_turn" }, usage: { output_tokens: 9 } },
  { type: "message_stop" },
];
const item = { type: "message", id: "m", role: "assistant", content: [{ type: "output_text", text: TEXT }] };
const RESPONSES = [
  { type: "response.output_item.added", output_index: 0, item: { ...item, content: [] } },
  { type: "response.output_item.done", output_index: 0, item },
  { type: "response.completed", response: { id: "r", status: "completed", output: [item] } },
];
const GOOGLE = [{ candidates: [{ content: { role: "model", parts: [{ text: TEXT }] }, finishReason: "STOP" }] }];

const createLogin = (access) => ({ type: "oauth", access, refresh: "refresh", expires: Date.now() + 86_400_000 });

/** A loopback server that answers every request with these events. */
async function startMockApi(events) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ url: request.url, headers: request.headers, body: await json(request) });
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(
      events.map((event) => `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`).join(""),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

/** Runs a recap on one of pi's built-in models, with its provider pointed at a mock. */
async function requestRecap(sandbox, provider, id, credential, events) {
  const { url, requests } = await startMockApi(events);
  const path = join(sandbox.agentDirectory, "models.json");
  sandbox.writeFile(path, {
    providers: { ...JSON.parse(sandbox.readFile(path)).providers, [provider]: { baseUrl: url } },
  });
  sandbox.writeFile(join(sandbox.agentDirectory, "auth.json"), { [provider]: credential });
  writeConfig(sandbox, { model: { provider, id } });
  saveShortSession(sandbox);
  expect(await sandbox.runPrint("-c", "/recap")).toMatchObject({
    stderr: "",
    stdout: expect.stringContaining("Came through"),
  });
  expect(requests).toHaveLength(1);
  return requests[0];
}

test("Anthropic with a key: the thinking budget comes on top of the cap, and nothing is cached", async ({
  sandbox,
}) => {
  const { url, headers, body } = await requestRecap(
    sandbox,
    "anthropic",
    "claude-haiku-4-5",
    { type: "api_key", key: "key" },
    ANTHROPIC,
  );
  expect(url).toMatch(/^\/v1\/messages/);
  expect(headers["x-api-key"]).toBe("key");
  expect(body).toMatchObject({ max_tokens: 6144, thinking: { type: "enabled", budget_tokens: 2048 } });
  expect(JSON.stringify(body)).not.toContain("cache_control");
});

test("Anthropic with a login: low effort, the bearer token and the login's beta header", async ({ sandbox }) => {
  const { headers, body } = await requestRecap(
    sandbox,
    "anthropic",
    "claude-opus-5-6",
    createLogin("sk-ant-oat-test"),
    ANTHROPIC,
  );
  expect(headers).toMatchObject({
    authorization: "Bearer sk-ant-oat-test",
    "anthropic-beta": expect.stringContaining("oauth"),
  });
  expect(body).toMatchObject({ max_tokens: 4096, thinking: { type: "adaptive" }, output_config: { effort: "low" } });
});

test("OpenAI Responses: low effort inside the cap, and nothing stored or cached", async ({ sandbox }) => {
  const { url, headers, body } = await requestRecap(
    sandbox,
    "openai",
    "gpt-5.4-mini",
    { type: "api_key", key: "key" },
    RESPONSES,
  );
  expect(url).toBe("/responses");
  expect(headers.authorization).toBe("Bearer key");
  expect(body).not.toHaveProperty("prompt_cache_key");
  expect(body).toMatchObject({ max_output_tokens: 4096, reasoning: { effort: "low" }, store: false });
});

test("Google: the thinking budget leaves half the cap for the card", async ({ sandbox }) => {
  const { url, headers, body } = await requestRecap(
    sandbox,
    "google",
    "gemini-2.5-flash",
    { type: "api_key", key: "key" },
    GOOGLE,
  );
  expect(url).toContain("gemini-2.5-flash:streamGenerateContent");
  expect(headers["x-goog-api-key"]).toBe("key");
  expect(body.generationConfig).toMatchObject({ maxOutputTokens: 4096, thinkingConfig: { thinkingBudget: 2048 } });
});

test("a login that brings its own endpoint is followed there, with the provider's headers", async ({ sandbox }) => {
  const [listed, actual] = [await startMockApi([]), await startMockApi(RESPONSES)];
  sandbox.addExtension(`pi.registerProvider("corp", {
    baseUrl: "${listed.url}", api: "openai-responses", headers: { "x-tenant": "ours" },
    models: [{ id: "m", name: "m", reasoning: true, input: ["text"], contextWindow: 32000, maxTokens: 2000,
      cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 } }],
    oauth: { name: "Corp", createLogin() {}, refreshToken: async (same) => same, getApiKey: ({ access }) => access,
      modifyModels: (models) => models.map((model) => ({ ...model, baseUrl: "${actual.url}" })) },
  });`);
  sandbox.writeFile(join(sandbox.agentDirectory, "auth.json"), { corp: createLogin("corp-token") });
  writeConfig(sandbox, { model: "corp/m" });
  saveShortSession(sandbox);
  await sandbox.runPrint("-c", "/recap");
  expect(listed.requests).toEqual([]);
  expect(actual.requests).toMatchObject([
    { headers: { authorization: "Bearer corp-token", "x-tenant": "ours" }, body: { max_output_tokens: 2000 } },
  ]);
});
