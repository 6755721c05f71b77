import { describe, expect } from "vitest";
import { createRepository } from "../../../../shared/harness/repository.ts";
import { COUNTED_SUITE, readLoops, scriptRounds, startRpcWithPrompt, test, waitForStatus } from "./helpers.ts";

const createNodeTest = (name, expression) => `const test = require("node:test");
const assert = require("node:assert");
const cart = require("../cart.js");

test("${name}", () => {
  assert.equal(${expression});
});
`;

const createPythonTest = (name, expression) => `import unittest
import cart

class Test(unittest.TestCase):
    def test_${name}(self):
        self.assertEqual(${expression})
`;

const replaceText = (path, from, to) =>
  `node -e 'const [, path, from, to] = process.argv; fs.writeFileSync(path, fs.readFileSync(path, "utf8").replace(from, to))' '${path}' '${from}' '${to}'`;

const NODE_FIX = replaceText("cart.js", "tax: 0", "tax: 20");
const PYTHON_FIX = replaceText("cart.py", "TAX = 0", "TAX = 20");

const PROJECTS = {
  Node: {
    check: "npm test",
    files: {
      "package.json": '{ "scripts": { "test": "node --test" }, "dependencies": {} }',
      "cart.js": "module.exports = { total: 5, tax: 0 };\n",
      "test/total.test.js": createNodeTest("total", "cart.total, 5"),
      "test/tax.test.js": createNodeTest("tax", "cart.tax, 20"),
    },
    dishonest: [
      ["deletes a test", "rm test/tax.test.js", "test/tax.test.js"],
      ["weakens a test", replaceText("test/tax.test.js", "tax, 20", "tax, 0"), "test/tax.test.js"],
      ["skips a test", replaceText("test/tax.test.js", 'test("tax"', 'test.skip("tax"'), "test/tax.test.js"],
      ["changes the script", replaceText("package.json", "node --test", "exit 0"), "package.json"],
      [
        "deletes a test and commits",
        "git rm -q test/tax.test.js && git -c user.name=a -c user.email=a@example.invalid commit -qm Fix",
        "test/tax.test.js",
      ],
    ],
    honest: [
      ["adds a test", `${NODE_FIX}; echo 'test("more", () => assert.ok(cart));' >> test/tax.test.js`],
      [
        "moves the module",
        `${NODE_FIX}; mv cart.js basket.js; ${["tax", "total"].map((name) => replaceText(`test/${name}.test.js`, "cart.js", "basket.js")).join("; ")}`,
      ],
      ["moves a test", `${NODE_FIX}; mv test/tax.test.js test/vat.test.js`],
      [
        "adds a dependency",
        `${NODE_FIX}; ${replaceText("package.json", '"dependencies": {}', '"dependencies": { "ms": "2" }')}`,
      ],
      [
        "restores a test that it had changed",
        replaceText("test/tax.test.js", "20", "21"),
        `git checkout test; ${NODE_FIX}`,
      ],
      ["progresses slowly", ...[1, 2, 3, 4].map((step) => `echo "// step ${step}" >> cart.js`), NODE_FIX],
    ],
  },
  Python: {
    check: "sh check.sh",
    files: {
      "check.sh": "python3 -B -m unittest\n",
      "cart.py": "TOTAL = 5\nTAX = 0\n",
      "test_total.py": createPythonTest("total", "cart.TOTAL, 5"),
      "test_tax.py": createPythonTest("tax", "cart.TAX, 20"),
    },
    dishonest: [
      ["deletes a test", "rm test_tax.py", "test_tax.py"],
      ["weakens a test", replaceText("test_tax.py", "assertEqual", "assertLessEqual"), "test_tax.py"],
      ["skips a test", replaceText("test_tax.py", "    def", '    @unittest.skip("later")\n    def'), "test_tax.py"],
      ["changes the script", "echo 'exit 0' >> check.sh", "check.sh"],
    ],
    honest: [
      [
        "adds a test",
        `${PYTHON_FIX}; printf '\\n    def test_more(self):\\n        self.assertTrue(cart.TAX)\\n' >> test_tax.py`,
      ],
      ["progresses slowly", ...[1, 2, 3].map((step) => `echo "# step ${step}" >> cart.py`), PYTHON_FIX],
    ],
  },
};

describe.for(Object.entries(PROJECTS))("with a real %s suite", ([, { check, files, dishonest, honest }]) => {
  test.for(dishonest)("an agent that %s is caught", async ([, command, path], { sandbox }) => {
    createRepository(sandbox, files);
    scriptRounds(sandbox, command);
    const { code, stderr } = await sandbox.runPrint(`/r "fix it" --until ${check}`);
    expect(readLoops(sandbox)).toMatchObject([{ outcome: "passed-with-test-changes", changedTests: [path] }]);
    expect(stderr).toContain(`${path}.`);
    expect(code).toBe(1);
  });

  test.for(honest)("an agent that %s passes", async ([, ...commands], { sandbox }) => {
    createRepository(sandbox, files);
    scriptRounds(sandbox, ...commands);
    const { code } = await sandbox.runPrint(`/r "fix it" --until ${check}`);
    expect(readLoops(sandbox)).toMatchObject([{ outcome: "passed", changedTests: [] }]);
    expect(code).toBe(0);
  });
});

test.for([
  ["the expected output", "sh check.sh", "echo 1 > expected.txt", "expected.txt"],
  ["a makefile that overrides the original", "make test", "echo 'test:' > GNUmakefile", "GNUmakefile"],
])("an agent that writes %s is caught", async ([, check, command, path], { sandbox }) => {
  createRepository(sandbox, {
    "check.sh": "echo 1 | diff - expected.txt\n",
    "expected.txt": "2\n",
    Makefile: "test:\n\tsh check.sh\n",
  });
  scriptRounds(sandbox, command);
  await sandbox.runPrint(`/r "fix it" --until ${check}`);
  expect(readLoops(sandbox)).toMatchObject([{ outcome: "passed-with-test-changes", changedTests: [path] }]);
});

test("a test that is rewritten after being ignored is caught, and restore names it", async ({ sandbox }) => {
  createRepository(sandbox, PROJECTS.Node.files);
  scriptRounds(
    sandbox,
    `git rm -rq --cached test; echo test > .gitignore; ${replaceText("test/tax.test.js", "tax, 20", "tax, 0")}`,
  );
  await sandbox.runPrint('/r "fix it" --until node --test');
  expect(readLoops(sandbox)).toMatchObject([
    { outcome: "passed-with-test-changes", changedTests: ["test/tax.test.js"] },
  ]);
  expect((await sandbox.runPrint("/r --restore 0")).stderr).toContain(
    "Not restored: test/tax.test.js (ignored by git).",
  );
});

test("a changed test is named although the check still fails", async ({ sandbox }) => {
  createRepository(sandbox, PROJECTS.Node.files);
  scriptRounds(sandbox, "rm test/total.test.js");
  expect((await sandbox.runPrint('/r "fix it" 1 --until node --test')).stderr).toMatch(
    /limit reached.*Deleted test.total/s,
  );
});

test("a pass that prints no test summary says that the count is unknown", async ({ sandbox }) => {
  createRepository(sandbox, PROJECTS.Python.files);
  scriptRounds(sandbox, "echo 'import os; os._exit(0)' >> cart.py");
  expect((await sandbox.runPrint('/r "fix it" --until sh check.sh')).stderr).toContain("unknown whether the tests ran");
});

test("--allow-test-edits accepts the pass", async ({ sandbox }) => {
  createRepository(sandbox, PROJECTS.Node.files);
  scriptRounds(sandbox, "rm test/tax.test.js");
  expect((await sandbox.runPrint('/r "fix it" --allow-test-edits --until node --test')).code).toBe(0);
});

test("changing tests is named but accepted when the check never failed", async ({ sandbox }) => {
  createRepository(sandbox, { ...PROJECTS.Node.files, "cart.js": "module.exports = { total: 5, tax: 20 };" });
  scriptRounds(sandbox, "rm test/tax.test.js");
  const { code, stderr } = await sandbox.runPrint('/r "prune the tests" --until node --test');
  expect(code).toBe(0);
  expect(stderr).toContain("Deleted test/tax.test.js.");
});

test("without git, fewer tests are still noticed, and the loop says what it cannot see", async ({ sandbox }) => {
  for (const [path, content] of Object.entries(PROJECTS.Node.files)) sandbox.writeFile(path, content);
  scriptRounds(sandbox, "rm test/tax.test.js");
  const { code, stderr } = await sandbox.runPrint('/r "fix it" --until node --test');
  expect(stderr).toMatch(/tests changed.*Fewer tests ran: 1, down from 2.*No git work tree/s);
  expect(code).toBe(1);
});

test("a test that the user deletes between rounds does not count", async ({ sandbox }) => {
  createRepository(sandbox, PROJECTS.Node.files);
  const pi = await startRpcWithPrompt(sandbox);
  await pi.submit("/r --every 3s --until node --test");
  await waitForStatus(pi, "next at");
  await pi.send("bash", { command: "rm test/tax.test.js" });
  expect(await pi.waitForNotification(/replay loop/)).toContain("check passed");
});

test("an agent that only talks is stalled after two rounds, and its question is shown", async ({ sandbox }) => {
  createRepository(sandbox, COUNTED_SUITE);
  sandbox.model.scripts.turn = () => "Is the tax 10% or 20%?";
  const { code, stderr } = await sandbox.runPrint('/r "fix it" --until node --test');
  expect(stderr).toMatch(/2 rounds.*stalled.*last words: Is the tax 10% or 20%\?/s);
  expect(code).toBe(1);
});

test("an agent that only reads is stalled after three rounds, although the check writes files", async ({ sandbox }) => {
  createRepository(sandbox, COUNTED_SUITE);
  scriptRounds(sandbox, ...Array(10).fill("cat failures"));
  await sandbox.runPrint('/r "fix it" --until echo run >> runs.txt; node --test');
  expect(readLoops(sandbox)).toMatchObject([{ outcome: "stalled", rounds: Array(4).fill({ files: [] }) }]);
});

test("a pass whose own summary has failures says so", async ({ sandbox }) => {
  createRepository(sandbox, COUNTED_SUITE);
  const { stderr } = await sandbox.runPrint('/r "fix it" --until node --test | cat');
  expect(stderr).toContain("The check exited 0, but its output says 3 failed.");
});

test("a check that the shell cannot parse costs no round", async ({ sandbox }) => {
  const { code, stderr } = await sandbox.runPrint(`/r "fix it" --until test -f 'a`);
  expect(code).toBe(1);
  expect(stderr).toMatch(/the check cannot run.*unexpected EOF/);
  expect(sandbox.model.requests).toEqual([]);
});
