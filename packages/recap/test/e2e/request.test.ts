import { join } from "node:path";
import { expect } from "vitest";
import { preloadScript, SESSION_CONTROL_COMMANDS } from "../../../../shared/harness/fixtures.ts";
import { readCards, readSessionEntries, saveShortSession, test, tuiTest, writeConfig } from "./helpers.ts";

const PROSE = "Goal: Ship the parser\nNow: Lexer written, untested\nNext: Run the lexer tests";

test("print mode writes the card alone to stdout, and adds no session", async ({ sandbox }) => {
  const path = saveShortSession(sandbox);
  const { code, stdout, stderr } = await sandbox.runPrint("-c", "/recap");
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(stdout.replace(/\d\d:\d\d/, "14:32")).toBe(
    `Recap · 14:32\n${PROSE}\nscripted/model · 1100 tokens · $0.0200\n`,
  );
  expect(sandbox.listAgentFiles("sessions/*/*")).toEqual([path]);
});

test("print mode exits 0 after a run that had failed, and later prompts stay in the session", async ({ sandbox }) => {
  sandbox.model.scripts.turn = () => ({ status: 400, error: "bad request" });
  await sandbox.runPrint("do the thing");
  expect(await sandbox.runPrint("-c", "/recap")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("✗ run failed: 400 bad request"),
  });
  sandbox.model.scripts.turn = () => "fine";
  expect((await sandbox.runPrint("-c", "/recap", "go on")).stdout).toMatch(/^Recap.*\nfine\n$/s);
  expect(sandbox.model.requests.at(-1).text).toContain("do the thing");
});

test("JSON mode gets the entry, and RPC a notification too, for a saved card as well", async ({ sandbox }) => {
  saveShortSession(sandbox);
  const appended = {
    type: "entry_appended",
    entry: expect.objectContaining({ customType: "recap", data: expect.objectContaining({ summary: PROSE }) }),
  };
  expect((await sandbox.runJson("-c", "/recap")).events).toContainEqual(appended);
  expect((await sandbox.runJson("-c", "/recap")).events).toContainEqual(appended);
  const pi = await sandbox.startRpc("-c");
  await pi.submit("/recap");
  expect(await pi.waitForNotification(/^Recap/)).toContain(PROSE);
  expect(pi.events).toContainEqual(appended);
  expect(sandbox.model.requests).toHaveLength(1);
});

test("an empty session and an unknown argument get a message and no call", async ({ sandbox }) => {
  const { code, stderr } = await sandbox.runPrint("/recap", "/recap agian", "/recap copy");
  expect(code).toBe(1);
  expect(stderr).toMatch(/Nothing to recap.*"agian".*no recap to copy/s);
  expect(sandbox.model.requests).toEqual([]);
});

test("the request reaches a provider that an extension registered, with its own options", async ({ sandbox }) => {
  sandbox.addExtension(`pi.registerProvider("mine", {
    baseUrl: "http://127.0.0.1", apiKey: "none", api: "mine-api",
    models: [{ id: "m", name: "m", reasoning: true, input: ["text"], contextWindow: 32000, maxTokens: 8000,
      cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 } }],
    streamSimple(model, context, options) {
      require("node:fs").writeFileSync("options.json", JSON.stringify(options));
      throw new Error("provider blew up");
    },
  });`);
  sandbox.updateSettings({ transport: "sse" });
  writeConfig(sandbox, { model: { provider: "mine", id: "m" } });
  const path = saveShortSession(sandbox);
  const { code, stderr } = await sandbox.runPrint("-c", "/recap");
  expect(code).toBe(0);
  expect(stderr).toBe("[recap] Recap with mine/m failed: provider blew up. /recap again retries.\n");
  const options = JSON.parse(sandbox.readFile("options.json"));
  expect(options).toMatchObject({
    reasoning: "low",
    transport: "sse",
    cacheRetention: "none",
    maxTokens: 4096,
    sessionId: expect.any(String),
  });
  expect(options.sessionId).not.toBe(readSessionEntries(sandbox, path)[0].id);
});

test("the cost is counted in the session, and the card never reaches the agent's model", async ({ sandbox }) => {
  saveShortSession(sandbox);
  const pi = await sandbox.startRpc("-c");
  await pi.submit("/recap");
  await pi.waitForNotification(/^Recap/);
  expect((await pi.send("get_session_stats")).data.cost).toBeCloseTo(0.02);
  await pi.runPrompt("next");
  await pi.send("compact");
  const others = sandbox.model.requests.filter(({ kind }) => kind !== "recap");
  expect(new Set(others.map(({ kind }) => kind))).toEqual(new Set(["turn", "summary"]));
  expect(others.filter(({ text }) => text.includes("Ship the parser"))).toEqual([]);
});

test.for([
  ["a 401", { status: 401, error: "invalid key" }, "401 invalid key"],
  ["a 500", { status: 500, error: "server down" }, "500 server down"],
  ["an empty reply", " ", "the reply was empty"],
  ["a reply of only thinking", "<think>FRAGMENT", "the reply was empty"],
  ["a cut-off reply", { text: "GOAL: FRAGMENT", finish: "length" }, "the reply was cut off"],
])("%s gives one warning and a card from the transcript", async ([, reply, cause], { sandbox }) => {
  sandbox.model.scripts.recap = () => reply;
  saveShortSession(sandbox);
  const pi = await sandbox.startRpc("-c");
  await pi.submit("/recap");
  expect(await pi.waitForNotification(/^Recap · /)).toMatch(
    /transcript only\nYou: Now the lexer\nSaid: Lexer done\.\n.*the model call failed$/,
  );
  expect(pi.getNotifications("warning")).toEqual([expect.stringContaining(cause)]);
  expect(JSON.stringify(pi.events)).not.toContain("FRAGMENT");
  expect(sandbox.model.requests).toHaveLength(1);
});

test.skipIf(process.platform === "win32")(
  "a request that gets no reply is aborted after a minute",
  async ({ sandbox }) => {
    // The timeout fires when the test sends SIGUSR2, so that it cannot come before the request.
    preloadScript(
      sandbox,
      `const setRealTimeout = setTimeout;
    globalThis.setTimeout = (run, delayMs, ...rest) => {
      if (delayMs === 60000) process.once("SIGUSR2", run);
      return setRealTimeout(run, delayMs, ...rest);
    };`,
    );
    sandbox.model.holdReplies("recap");
    saveShortSession(sandbox);
    const pi = await sandbox.startRpc("-c");
    await pi.submit("/recap");
    const request = await sandbox.model.waitForRequest("recap");
    pi.process.kill("SIGUSR2");
    await pi.waitForNotification(/transcript only/);
    expect(pi.getNotifications("warning")).toEqual([expect.stringContaining("no reply in 1m")]);
    await expect.poll(() => request.aborted).toBe(true);
  },
);

test("with no model, the card comes from the transcript and says so", async ({ sandbox }) => {
  sandbox.writeFile(join(sandbox.agentDirectory, "models.json"), { providers: {} });
  saveShortSession(sandbox);
  const pi = await sandbox.startRpc("-c");
  await pi.submit("/recap");
  expect(await pi.waitForNotification(/^Recap · /)).toContain("Built from the transcript alone: no model is set up");
});

test("nothing new means no call, across restarts and model changes; new work or `again` means one", async ({
  sandbox,
}) => {
  saveShortSession(sandbox);
  const first = await sandbox.runPrint("-c", "/recap");
  expect((await sandbox.runPrint("-c", "--model", "scripted/other", "/recap")).stdout).toBe(first.stdout);
  const pi = await sandbox.startRpc("-c");
  await pi.send("set_model", { provider: "scripted", modelId: "other" });
  await pi.send("bash", { command: "echo private", excludeFromContext: true });
  await pi.submit("/recap");
  await pi.waitForNotification(/^Recap/);
  expect(sandbox.model.getRequests("recap")).toHaveLength(1);
  await pi.submit("/recap again");
  await pi.waitForNotification(/^Recap/, 2);
  await pi.runPrompt("more work");
  await pi.submit("/recap");
  await pi.waitForNotification(/^Recap/, 3);
  expect(sandbox.model.getRequests("recap")).toHaveLength(3);
});

test("a card made without the model does not keep /recap from trying it", async ({ sandbox }) => {
  saveShortSession(sandbox);
  await sandbox.runPrint("-c", "/recap-model none", "/recap", "/recap");
  expect(sandbox.model.requests).toEqual([]);
  expect(readCards(sandbox)).toHaveLength(1);
  expect((await sandbox.runPrint("-c", "/recap-model session", "/recap")).stdout).toContain(PROSE);
});

test("prompts go through while it works, a second /recap makes no second call, and the late card is stale", async ({
  sandbox,
}) => {
  saveShortSession(sandbox);
  const release = sandbox.model.holdReplies("recap");
  const pi = await sandbox.startRpc("-c");
  await pi.submit("/recap");
  await pi.submit("/recap");
  await pi.runPrompt("meanwhile");
  expect(pi.getStatuses()).toEqual(["recap: writing…"]);
  release();
  await pi.waitForNotification(/^Recap · /);
  await expect.poll(() => pi.getStatuses()).toEqual(["recap: writing…", undefined]);
  expect(sandbox.model.getRequests("recap")).toHaveLength(1);
  await pi.submit("/recap");
  expect((await sandbox.model.waitForRequest("recap", 2)).prompt).toContain("meanwhile");
});

test.for([
  ["/new", (pi) => pi.send("new_session")],
  ["/resume", (pi, other) => pi.send("switch_session", { sessionPath: other })],
  ["/tree", (pi) => pi.submit("/do-tree")],
  ["/fork", (pi) => pi.send("clone")],
  ["/reload", (pi) => pi.submit("/do-reload")],
  ["quitting", (pi) => pi.close()],
])("%s aborts the request, and no card lands anywhere", async ([, leave], { sandbox }) => {
  sandbox.addExtension(SESSION_CONTROL_COMMANDS);
  const other = saveShortSession(sandbox, 60_000);
  saveShortSession(sandbox);
  const release = sandbox.model.holdReplies("recap");
  const pi = await sandbox.startRpc("-c");
  await pi.submit("/recap");
  const request = await sandbox.model.waitForRequest("recap");
  await leave(pi, other);
  await expect.poll(() => request.aborted).toBe(true);
  release();
  expect(await pi.close()).toBe(0);
  expect(readCards(sandbox)).toEqual([]);
  expect(pi.getNotifications()).toEqual([]);
  expect(pi.countEvents("extension_error")).toBe(0);
});

tuiTest(
  "the TUI shows the facts at once, then the card and its cost, and can repeat and copy it",
  async ({ sandbox }) => {
    saveShortSession(sandbox);
    const release = sandbox.model.holdReplies("recap");
    const tui = await sandbox.startTui(["-c"]);
    await tui.submit("/recap");
    expect(await tui.waitForText(/Recap · writing…\s+You +Now the lexer/)).toContain("recap: writing…");
    release();
    await tui.waitForText("Ship the parser");
    expect(await tui.waitForNoText("writing…")).toContain("$0.020");
    await tui.submit("/recap");
    await tui.waitForText(/nothing new.*\n.*Ship the parser/);
    await tui.submit("/recap copy");
    await tui.waitForText("Recap copied");
    if (process.platform === "linux") expect(tui.runTmux("show-buffer")).toContain(PROSE);
    await tui.submit("go on");
    expect(await tui.waitForText("Answer to: go on")).not.toContain("nothing new");
    expect(readCards(sandbox)).toHaveLength(1);
    expect(sandbox.model.getRequests("recap")).toHaveLength(1);
  },
);

test("with no model, /recap again replaces a model's card by one from the transcript", async ({ sandbox }) => {
  await sandbox.runPrint("hello", "/recap", "/recap-model none");
  expect((await sandbox.runPrint("-c", "/recap again")).stdout).toContain("transcript only");
});
