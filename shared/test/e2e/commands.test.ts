import { expect } from "vitest";
import { createTests, preloadScript } from "../../harness/fixtures.ts";

const { test } = createTests("replay", "recap");

const NAMES = ["save-replay-prompt", "replay", "r", "replay-keep", "replay-edit", "recap", "recap-idle", "recap-model"];

test("a name that another extension has taken never reaches the model", async ({ sandbox }) => {
  sandbox.addExtension(`for (const name of ${JSON.stringify(NAMES)}) pi.registerCommand(name, { handler() {} });`, {
    first: true,
  });
  const { code, stderr } = await sandbox.runPrint(
    ...NAMES.flatMap((name) => [`/${name}`, `/${name} 5`, `/${name}\ntext`]),
  );
  for (const name of NAMES) {
    expect(stderr.match(new RegExp(`Type /${name}:1 \\(.*other.*\\) or /${name}:2 \\(pi-encore's`, "g"))).toHaveLength(
      3,
    );
  }
  expect(code).toBe(1);
  expect(sandbox.model.requests).toEqual([]);
  await sandbox.runPrint("/save-replay-prompt:2\nfix it", "/r:2", "/recap.md needs work");
  expect(sandbox.model.prompts).toEqual(["fix it", "/recap.md needs work"]);
});

test("loading and ordinary turns add no words to a request and touch none of the extensions' files", async ({
  sandbox,
}) => {
  preloadScript(
    sandbox,
    `import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    for (const name of ["lstatSync", "statSync", "existsSync", "readFileSync", "readdirSync"]) {
      const real = fs[name];
      fs[name] = Object.assign((path, ...rest) => {
        if (/agent.(replay|configs)/.test(String(path))) console.error("touched");
        return real(path, ...rest);
      }, real);
    }
    syncBuiltinESMExports();`,
  );
  expect((await sandbox.runPrint("/recap-idle")).stderr, "the probe works").toContain("touched");
  expect((await sandbox.runPrint("one", "two")).stderr).toBe("");
  sandbox.extensions = [];
  await sandbox.runPrint("one", "two");
  const [, withBoth, , without] = sandbox.model.requests;
  expect(withBoth.body.messages).toEqual(without.body.messages);
});

test("a command typed while the session is being replaced does not end pi", async ({ sandbox }) => {
  const pi = await sandbox.startRpc();
  await pi.runPrompt("hello");
  for (const name of NAMES) await Promise.all([pi.send("new_session"), pi.submit(`/${name} --stop`)]);
  await pi.runPrompt("still here");
  expect(await pi.close()).toBe(0);
});

test("a command that writes its result to stdout is not followed by the agent's answer", async ({ sandbox }) => {
  expect((await sandbox.runPrint("hello", "/recap")).stdout).toMatch(/^Recap(?!.*Answer to)/s);
  expect((await sandbox.runPrint("hello", "/save-replay-prompt fix it")).stdout).toBe("Answer to: hello\n");
  expect((await sandbox.runPrint("/replay-edit", "/r")).stdout).toBe("fix it\nAnswer to: fix it\n");
});

test("a run that failed earlier on the command line still exits 1", async ({ sandbox }) => {
  sandbox.model.scripts.turn = () => ({ status: 400, error: "bad request" });
  expect((await sandbox.runPrint("hello", "/recap")).code).toBe(1);
});
