import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { publint } from "publint";
import { expect, onTestFinished } from "vitest";
import { createTests } from "../../harness/fixtures.ts";
import { createFreshClone, getNpmEnvironment, packPackage, runProgram } from "../../harness/install.ts";
import { REPOSITORY_ROOT } from "../../harness/sandbox.ts";

const { test, tuiTest } = createTests();

async function installPackage(sandbox, source) {
  Object.assign(sandbox.env, getNpmEnvironment());
  expect(await sandbox.exec(sandbox.buildCommand(["install", source]))).toMatchObject({ code: 0 });
}

/** Which of the two extensions work. One that is absent leaves its commands to the model. */
async function listWorkingExtensions(sandbox) {
  const replay = await sandbox.runPrint("/save-replay-prompt installed", "/r");
  const recap = await sandbox.runPrint("-c", "/recap");
  return [
    replay.stdout === "Answer to: installed\n" && "replay",
    recap.stdout.includes("Ship the parser") && "recap",
  ].filter(Boolean);
}

test.for(["replay", "recap"])("the %s tarball is clean, and works alone", async (name, { sandbox }) => {
  const tarball = packPackage(name, sandbox.rootDirectory);
  const bytes = readFileSync(tarball);
  const { messages } = await publint({
    pack: { tarball: bytes.buffer.slice(bytes.byteOffset, bytes.byteOffset + bytes.length) },
    strict: true,
  });
  expect(messages).toEqual([]);

  await installPackage(sandbox, `npm:@pi-encore/${name}@file:${tarball}`);
  expect(await listWorkingExtensions(sandbox)).toEqual([name]);
  const directory = `npm/node_modules/@pi-encore/${name}`;
  const files = ["CHANGELOG.md", "LICENSE", "README.md", "dist", "dist/index.ts", "package.json"].map((file) =>
    join(sandbox.agentDirectory, directory, file),
  );
  expect(sandbox.listAgentFiles(`${directory}/**/*`)).toEqual(files);
  const [bundle, manifest] = files.slice(-2).map((path) => sandbox.readFile(path));
  expect(JSON.parse(manifest)).toMatchObject({
    keywords: expect.arrayContaining(["pi-package"]),
    engines: { node: ">=26" },
  });
  expect((bundle + manifest).match(/@pi-encore\/shared|shared\/src/g)).toBeNull();
});

test.for(["replay", "recap"])("%s works alone from an unbuilt clone", async (name, { sandbox }) => {
  await installPackage(sandbox, join(createFreshClone(sandbox), "packages", name));
  expect(await listWorkingExtensions(sandbox)).toEqual([name]);
});

test("both work from a git URL, and a filter picks one", { timeout: 300_000 }, async ({ sandbox }) => {
  const repository = join(createFreshClone(sandbox), ".git");
  runProgram(["git", "update-server-info"], repository, sandbox.env);
  const server = createServer((request, response) => {
    const path = join(
      repository,
      new URL(request.url, "http://127.0.0.1").pathname.replace(/^\/owner\/pi-encore(\.git)?/, ""),
    );
    if (existsSync(path)) response.end(readFileSync(path));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());

  const source = `http://127.0.0.1:${server.address().port}/owner/pi-encore.git`;
  await installPackage(sandbox, source);
  expect(await listWorkingExtensions(sandbox)).toEqual(["replay", "recap"]);
  sandbox.updateSettings({ packages: [{ source, extensions: ["packages/recap/src/index.ts"] }] });
  expect(await listWorkingExtensions(sandbox)).toEqual(["recap"]);
});

tuiTest("the demo runs both extensions with no API key, and says that its model is scripted", async ({ sandbox }) => {
  const tui = sandbox.startTerminal([process.execPath, join(REPOSITORY_ROOT, "scripts/start.ts"), "--demo"]);
  await tui.waitForText("the model is scripted");
  await tui.submit('/r "Fix the tests" --until node --test');
  await tui.waitForText(/3 rounds.*passed, but tests changed.*Deleted test.accents.test.js/s);
  await tui.submit("/recap");
  expect(await tui.waitForText("URL-safe names")).toContain("scripted-demo");
});
