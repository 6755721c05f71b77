/** Runs the release workflow's own scripts on a copy of the repository, against a loopback registry. */
import assert from "node:assert/strict";
import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { runServer } from "verdaccio";
import { buildPnpmCommand, commitAll, createFreshClone, runProgram } from "../shared/harness/install.ts";
import { Sandbox } from "../shared/harness/sandbox.ts";

await using publisher = await Sandbox.create();
await using replayUser = await Sandbox.create();
await using recapUser = await Sandbox.create();

const server: Server = await runServer({
  storage: join(publisher.rootDirectory, "registry"),
  configPath: join(publisher.rootDirectory, "registry.yaml"),
  uplinks: {},
  packages: { "**": { access: "$all", publish: "$all" } },
  web: { enable: false },
  log: { type: "stdout", level: "fatal" },
});
await using _listening = server.listen(0, "127.0.0.1");
await once(server, "listening");
const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
const registry = `http://${host}/`;
const npmrc = `registry=${registry}\n@pi-encore:registry=${registry}\n//${host}/:_authToken=rehearsal\n`;
for (const sandbox of [publisher, replayUser, recapUser])
  sandbox.writeFile(join(sandbox.homeDirectory, ".npmrc"), npmrc);

publisher.projectDirectory = createFreshClone(publisher);
runProgram(buildPnpmCommand("install", "--frozen-lockfile", "--prefer-offline"), publisher.projectDirectory);
// From here on pnpm has the scratch home, so it knows no other registry and holds no real token.
Object.assign(publisher.env, { PNPM_CONFIG_VERIFY_DEPS_BEFORE_RUN: "false", PNPM_CONFIG_PM_ON_FAIL: "ignore" });
publisher.writeFile(
  join(publisher.homeDirectory, ".gitconfig"),
  "[user]\nname = rehearsal\nemail = rehearsal@example.invalid\n",
);
assert.equal((await runOrThrow(publisher, buildPnpmCommand("config", "get", "@pi-encore:registry"))).trim(), registry);

async function runOrThrow(sandbox: Sandbox, command: string[]): Promise<string> {
  const { code, stdout, stderr } = await sandbox.exec(command);
  assert.equal(code, 0, `${command.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

async function releasePackages(...names: string[]): Promise<void> {
  publisher.writeFile(
    ".changeset/rehearsal.md",
    `---\n${names.map((name) => `"@pi-encore/${name}": patch\n`).join("")}---\n\nRehearsal.\n`,
  );
  await runOrThrow(publisher, buildPnpmCommand("release:version"));
  commitAll(publisher, publisher.projectDirectory);
  await runOrThrow(publisher, buildPnpmCommand("release:publish"));
}

async function listPublishedVersions(name: string): Promise<string[]> {
  const { versions } = (await (await fetch(`${registry}@pi-encore/${name}`)).json()) as { versions?: object };
  return Object.keys(versions ?? {});
}

async function assertVersionCounts(expectedCounts: Record<string, number>): Promise<void> {
  for (const [name, count] of Object.entries(expectedCounts)) {
    assert.equal((await listPublishedVersions(name)).length, count, `versions of ${name}`);
  }
}

function listInstalledPackages(sandbox: Sandbox): string[] {
  return sandbox.listAgentFiles("npm/node_modules/@pi-encore/*/package.json").map((path) => {
    const { name, version } = JSON.parse(sandbox.readFile(path));
    return `${name}@${version}`;
  });
}

async function runStep(title: string, work: () => Promise<void>): Promise<void> {
  await work();
  console.log(`ok  ${title}`);
}

await runStep("both packages are published, and the private library is not", async () => {
  await releasePackages("replay", "recap");
  await assertVersionCounts({ replay: 1, recap: 1, shared: 0 });
});

await runStep("each installs alone from the registry, and works", async () => {
  for (const [sandbox, name] of [
    [replayUser, "replay"],
    [recapUser, "recap"],
  ] as const) {
    await runOrThrow(sandbox, sandbox.buildCommand(["install", `npm:@pi-encore/${name}`]));
    assert.deepEqual(listInstalledPackages(sandbox), [`@pi-encore/${name}@${await listPublishedVersions(name)}`]);
  }
  assert.equal(
    (await replayUser.runPrint("/save-replay-prompt fix it", "/replay-keep mine", "/r")).stdout,
    "Answer to: fix it\n",
  );
  assert.match((await recapUser.runPrint("hello", "/recap-idle 7", "/recap")).stdout, /Ship the parser/);
});

await runStep("a changeset for recap alone publishes recap alone", async () => {
  await releasePackages("recap");
  await assertVersionCounts({ replay: 1, recap: 2 });
});

await runStep("an update keeps saved prompts, settings and cards", async () => {
  await releasePackages("replay");
  for (const [sandbox, name] of [
    [replayUser, "replay"],
    [recapUser, "recap"],
  ] as const) {
    delete sandbox.env.PI_OFFLINE;
    await runOrThrow(sandbox, sandbox.buildCommand(["update", "--extensions"]));
    sandbox.env.PI_OFFLINE = "1";
    assert.deepEqual(listInstalledPackages(sandbox), [
      `@pi-encore/${name}@${(await listPublishedVersions(name)).at(-1)}`,
    ]);
  }
  await replayUser.runPrint("/r", "/r mine");
  assert.deepEqual(replayUser.model.prompts, ["fix it", "fix it", "fix it"]);
  assert.match((await recapUser.runPrint("-c", "/recap-idle", "/recap")).stdout, /after 7m idle.*Ship the parser/s);
  assert.equal(recapUser.model.getRequests("recap").length, 1);
});
