import { setTimeout } from "node:timers/promises";
import * as fc from "fast-check";
import { expect } from "vitest";
import { createTests, SESSION_CONTROL_COMMANDS } from "../../harness/fixtures.ts";
import { waitUntil } from "../../harness/wait.ts";

const { test } = createTests("replay", "recap");

const actionCount = Number(process.env.ACTIONS ?? 300);
const seed = Number(process.env.SEED ?? 1);

const ACTIONS = {
  async prompt({ pi, acceptedPrompts }, id) {
    const { data } = await pi.submit(`typed-${id}`);
    if (data?.disposition === "started") acceptedPrompts.push(`typed-${id}`);
  },
  abort: ({ pi }) => pi.send("abort"),
  new: ({ pi }) => pi.send("new_session"),
  tree: ({ pi }) => pi.submit("/do-tree"),
  reload: ({ pi }) => pi.submit("/do-reload"),
  compact: ({ pi }) => void pi.send("compact"),
  recap: ({ pi }) => pi.submit("/recap"),
  async replay({ pi }, id) {
    await pi.submit(`/save-replay-prompt replayed-${id}`);
    await pi.submit("/r");
  },
  freshLoop: ({ pi }, id) => pi.submit(`/r "looped-${id}" 3 --fresh`),
  /** A second pi opens the session, falls behind by one turn, and then uses both extensions. */
  async secondPi({ pi, secondPi, sandbox }, id) {
    await pi.submit("/r --stop");
    const { sessionFile } = await waitUntilIdle(pi);
    if (!sandbox.listAgentFiles("sessions/*/*.jsonl").includes(sessionFile)) return;
    await secondPi.send("switch_session", { sessionPath: sessionFile });
    await pi.submit(`ahead-${id}`);
    await waitUntil(() => sandbox.readFile(sessionFile).includes(`"ahead-${id}"`));
    await secondPi.submit(`/save-replay-prompt behind-${id}`);
    await secondPi.submit("/recap");
    await secondPi.waitForNotification(new RegExp(`saved: behind-${id}$`));
    expect(sandbox.readFile(sessionFile)).not.toContain(`behind-${id}"`);
  },
};
const WEIGHTED_ACTIONS = [...Object.keys(ACTIONS), "prompt", "prompt", "replay", "replay", "recap", "freshLoop"];

const getUserText = ({ message }) => (message?.role === "user" ? message.content[0].text : undefined);

const waitUntilIdle = (pi) =>
  waitUntil(async () => {
    const { data } = await pi.send("get_state");
    return !data.isStreaming && !data.isCompacting && data;
  });

const sample = (arbitrary) => fc.sample(arbitrary, { seed, numRuns: actionCount, unbiased: true });

async function scriptUnreliableModel({ model }) {
  const behaviours = await sample(fc.record({ delayMs: fc.nat(60), fails: fc.nat(4).map((value) => value === 0) }));
  for (const kind of ["turn", "recap", "summary"]) {
    model.scripts[kind] = async ({ prompt }) => {
      const { delayMs, fails } = behaviours[model.requests.length % actionCount];
      await setTimeout(delayMs);
      const lastRequest = prompt.match(/(?<=^USER: ).*/gm)?.at(-1) ?? "none yet";
      return fails ? { status: 500, error: "flaky" } : `GOAL: ${lastRequest}\nNOW: n\nNEXT: x`;
    };
  }
}

/** Each `/r` arrived once, or was reported as not delivered. */
function expectReplaysAccountedFor(steps, entries, warnings) {
  const arrivals = Map.groupBy(entries.map(getUserText), String);
  const results = steps.flatMap(([action], id) => {
    if (action !== "replay") return [];
    const arrivalCount = arrivals.get(`replayed-${id}`)?.length ?? 0;
    const warning = warnings.find((text) => text.includes(`"replayed-${id}" was not delivered`));
    const allowedCounts = !warning ? [1] : warning.includes("waits in pi's queue") ? [0, 1] : [0];
    const nearbySteps = steps.slice(Math.max(0, id - 4), id + 12).join(" ");
    expect(allowedCounts, `replay ${id} (${nearbySteps}): ${warning}`).toContain(arrivalCount);
    return [warning ? "reported" : "delivered"];
  });
  expect(new Set(results)).toEqual(new Set(["delivered", "reported"]));
}

/** Each card describes the branch that it is on. */
function expectCardsOnTheirBranch(entries) {
  const entriesById = new Map(entries.map((entry) => [entry.id, entry]));
  const cards = entries.filter(({ customType }) => customType === "recap");
  for (const card of cards) {
    const ancestors = [];
    for (let entry = card; entry; entry = entriesById.get(entry.parentId)) ancestors.push(entry);
    expect(ancestors.map(({ id }) => id)).toContain(card.data.covers);
    const request = card.data.brief?.goal ?? card.data.facts.request;
    if (request && request !== "none yet") expect(ancestors.map(getUserText)).toContain(request);
  }
  expect(cards.length).toBeGreaterThan(0);
}

test(`${actionCount} random actions against a slow, failing model`, { timeout: 90_000 + actionCount * 300 }, async ({
  sandbox,
}) => {
  const steps = await sample(fc.tuple(fc.constantFrom(...WEIGHTED_ACTIONS), fc.constantFrom(0, 0, 5, 20, 60)));
  await scriptUnreliableModel(sandbox);
  sandbox.addExtension(SESSION_CONTROL_COMMANDS);
  const [pi, secondPi] = await Promise.all([sandbox.startRpc(), sandbox.startRpc()]);
  const acceptedPrompts = [];
  for (const [id, [action, pauseMs]] of steps.entries()) {
    await ACTIONS[action]({ pi, secondPi, sandbox, acceptedPrompts }, id);
    await setTimeout(pauseMs);
  }
  await waitUntilIdle(pi);
  await pi.send("new_session");
  for (const client of [pi, secondPi]) {
    expect(await client.close()).toBe(0);
    expect(client.stderr).toBe("");
    const errors = client.events.filter(
      ({ type, extensionPath }) => type === "extension_error" && !/^command:do-/.test(extensionPath),
    );
    expect(errors).toEqual([]);
  }

  const entries = sandbox
    .listAgentFiles("sessions/*/*.jsonl")
    .flatMap((path) => sandbox.readFile(path).trim().split("\n"))
    .map((line) => JSON.parse(line));
  const userTexts = new Set(entries.map(getUserText));
  expect(acceptedPrompts.filter((text) => !userTexts.has(text))).toEqual([]);
  expectReplaysAccountedFor(steps, entries, pi.getNotifications("warning"));
  expectCardsOnTheirBranch(entries);
  const loops = entries.flatMap(({ data }) => data?.loop ?? []);
  expect(loops.filter(({ outcome, cause }) => outcome === "stopped" && !cause)).toEqual([]);
  expect(entries.filter(({ label }) => label?.startsWith("replay round")).length).toBeGreaterThan(0);
});
