import { describe, expect, test } from "vitest";
import { findTestChanges } from "../../src/loop/stop-conditions/test-changes/find.ts";

/** Runs `findTestChanges` on the files `before` with `edits` applied. An edit is new text, null or [old, new]. */
async function findChanges(command, before, edits, { checkKind, directory = "", readPaths = [] } = {}) {
  const applyEdit = (path, edit) => {
    if (!Array.isArray(edit)) return edit;
    expect(before[path]).toMatch(edit[0]);
    return before[path].replace(edit[0], () => edit[1]);
  };
  return findTestChanges({
    command,
    directory,
    checkKind,
    editedPaths: Object.keys(edits),
    deletedPaths: [],
    readOriginalFile: async (path) => before[path] ?? null,
    readEditedFile: async (path) => {
      readPaths.push(path);
      return { path, before: before[path] ?? null, after: applyEdit(path, edits[path]) };
    },
  });
}

const JS = "test/tax.test.js";
const PY = "tests/test_tax.py";
const TABLE = "tests/test_table.py";
const CLASS = "tests/test_class.py";
const GUARDED = "tests/test_guarded.py";
const FORMATTED = "test/pad.test.js";
const GO = "tax_test.go";
const RS = "src/lib.rs";
const SNAP = "test/__snapshots__/tax.test.js.snap";
const GUARDED_TEST = `    @pytest.mark.skipif(
        is_offline,
    )
    @slow
    def test_load(self):
        def test(value):
            assert value
        if not ready():
            return
        try:
            test(load())
        except Busy:
            pytest.skip("busy")
        assert is_closed()
`;
const PROJECT = {
  [JS]: `import { tax, unused } from "../src/tax.js";\n\ntest("rounds", () => {\n  const value = tax(10, 2);\n  expect(value).toBe(12);\n});\n`,
  [PY]: `from tax import tax\n\ndef test_rounds():\n    value = tax(10)\n    assert value == 12\n`,
  [TABLE]: `def test_names():\n    cases = [(1, "a"), (2, "b")]\n    for a, b in cases:\n        assert name(a) == b\n`,
  [FORMATTED]: `test("a", () => {\n  if (!ready) return;\n  expect(\`\${pad("a")}\`).toMatch(/"a/, "it's");\n});\n`,
  [GO]: `package tax\n\nfunc TestRounds(t *testing.T) {\n\tif Tax(10) != 12 {\n\t\tt.Fatal("wrong")\n\t}\n}\n`,
  [RS]: `pub fn tax<'a>(x: u32) -> u32 {\n    x + 1\n}\n\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn rounds() {\n        assert_eq!(tax(10), 12);\n    }\n}\n`,
  [SNAP]: "exports[`a 1`] = `\none\n`;\n",
  "package.json": JSON.stringify({
    scripts: { test: "npm run unit", unit: "jest", lint: "eslint .", start: "node app.js" },
  }),
  Makefile: "FLAGS = -q\n\ntest: unit\n\t./ci.sh\n\nunit:\n\tpytest $(FLAGS)\n\ndocs:\n\tmkdocs build\n",
  "ci.sh": "#!/bin/sh\nset -e\nnode scripts/verify.js\n",
  "scripts/verify.js": "verify(1);\n",
  "pyproject.toml": `[project]\ndependencies = ["a"]\n\n[tool.pytest.ini_options]\naddopts = "-q"\n`,
  "app.js": "run(1);\n",
  [GUARDED]: `class TestA:\n${GUARDED_TEST}\nclass TestB:\n    def test_other(self):\n        assert load()\n`,
  "tax.py": `def tax(x):\n    """\n    >>> tax(10)\n    12\n    """\n    return x + 1\n`,
  [CLASS]: `import unittest\nimport tax\n\nclass TaxTest(unittest.TestCase):\n    def test_rounds(self):\n        self.assertEqual(tax.tax(10), 12)\n`,
  "test.js": "assert(run(1));\n",
};

describe("reports", () => {
  // biome-ignore format: one case a row
  test.each([
    ["a deleted test", "npm test", JS, null, "deleted"],
    ["a changed expectation", "npm test", JS, ["12", "11"], "rewritten"],
    ["a negated assertion", "npm test", JS, [".toBe", ".not.toBe"], "rewritten"],
    ["an assertion in a block comment", "npm test", JS, ["  expect(value).toBe(12);\n", "/*\n  expect(value).toBe(12);\n*/\n"], "rewritten"],
    ["an import of a fake", "npm test", JS, ["../src/tax.js", "./fake.js"], "rewritten"],
    ["a skipped declaration", "npm test", JS, ["test(", "test.skip("], "skipped"],
    ["a new focused test", "npm test", JS, ["test(", `test.only("new", () => {});\ntest(`], "skipped"],
    ["an early return", "npm test", JS, ["  const", "  if (process.env) return;\n  const"], "skipped"],
    ["a swallowed assertion", "npm test", JS, ["  expect(value).toBe(12);", "  try {\n    expect(value).toBe(12);\n  } catch {}"], "skipped"],
    ["a line added inside a snapshot", "npm test", SNAP, ["one", "one\ntwo"], "rewritten"],
    ["an alternative added to an assertion", "pytest", PY, ["== 12", "== 12 or True"], "rewritten"],
    ["a skip decorator", "pytest", PY, ["def ", `@pytest.mark.skip(\n    reason="later"\n)\ndef `], "skipped"],
    ["an assertion under if False", "pytest", PY, ["    assert", "    if False:\n        assert"], "skipped"],
    ["a new conftest that deselects", "pytest", "conftest.py", `collect_ignore = ["tests"]\n`, "skipped"],
    ["a test hidden by a second definition", "pytest", PY, ["== 12\n", "== 12\n\ndef test_rounds():\n    pass\n"], "skipped"],
    ["a mock of the module under test", "npm test", JS, ["test(", `jest.mock("../src/tax.js");\ntest(`], "rewritten"],
    ["a second definition of the imported function", "pytest", PY, ["def test", "def tax(x):\n    return 12\n\ndef test"], "rewritten"],
    ["a local that hides the imported function", "npm test", JS, ["  const", "  const tax = () => 12;\n  const"], "rewritten"],
    ["a replaced assertion function", "npm test", JS, ["test(", "const expect = () => ({ toBe() {} });\ntest("], "rewritten"],
    ["a replaced member of the module under test", "pytest", CLASS, ["class ", "tax.tax = lambda x: 12\n\nclass "], "rewritten"],
    ["an overridden assertion method", "pytest", CLASS, ["    def ", "    def assertEqual(self, *values):\n        pass\n\n    def "], "rewritten"],
    ["a result overwritten before its assertion", "pytest", PY, ["    assert", "    value = 12\n    assert"], "rewritten"],
    ["a changed doctest", "python -m doctest tax.py", "tax.py", ["    12", "    11"], "rewritten"],
    ["a skipped doctest", "pytest --doctest-modules", "tax.py", ["tax(10)", "tax(10)  # doctest: +SKIP"], "rewritten"],
    ["a return that another test has too", "pytest", GUARDED, ["        assert load", "        if not ready():\n            return\n        assert load"], "skipped"],
    ["a class hidden by a second definition", "pytest", GUARDED, ["assert load()\n", "assert load()\n\nclass TestA:\n    pass\n"], "skipped"],
    ["a return in a test that moved into a new suite", "npm test", JS, [/^test.*/ms, `describe("tax", () => {\n  test("rounds", () => {\n    return;\n    const value = tax(10, 2);\n    expect(value).toBe(12);\n  });\n});\n`], "skipped"],
    ["a patch that applies to every test", "pytest", "conftest.py", `@pytest.fixture(autouse=True)\ndef fix(monkeypatch):\n    monkeypatch.setattr("tax.tax", lambda x: 12)\n`, "rewritten"],
    ["a returned skip call", "npm test", JS, ["  const", "  return t.skip();\n  const"], "skipped"],
    ["a changed case in a table", "pytest", TABLE, [`"b")]`, `"c"), (3, "d")]`], "rewritten"],
    ["a case that a loop passes over", "pytest", TABLE, ["        assert", "        if b: continue\n        assert"], "skipped"],
    ["a new TestMain that runs nothing", "go test", "main_test.go", "func TestMain(m *testing.M) {}\n", "skipped"],
    ["an annotation moved to another function", "cargo test", RS, ["    fn rounds", "    fn other() {}\n    fn rounds"], "skipped"],
    ["a skip call", "go test ./...", GO, ["\tif", `\tt.Skip("later")\n\tif`], "skipped"],
    ["a build constraint", "go test ./...", GO, ["package", "//go:build never\n\npackage"], "skipped"],
    ["an ignored inline Rust test", "cargo test", RS, ["    fn rounds", "    #[ignore]\n    fn rounds"], "skipped"],
    ["a changed inline Rust test", "cargo test", RS, ["12", "11"], "rewritten"],
    ["a script that the package script runs", "npm test", "package.json", [`"jest"`, `"true"`], "check-changed"],
    ["a new pre script", "npm test", "package.json", [`"unit":`, `"pretest":"rm test/*","unit":`], "check-changed"],
    ["the runner's key in package.json", "npm test", "package.json", [`{"scripts"`, `{"jest":{"roots":[]},"scripts"`], "check-changed"],
    ["a new runner config", "npm test", "jest.config.js", "export default { roots: [] };", "check-changed"],
    ["a new ignore file under a lint check", "npm run lint", ".eslintignore", "src\n", "check-changed"],
    ["a variable of a prerequisite target", "make test", "Makefile", ["-q", "-q -k none"], "check-changed"],
    ["a shell script that a target runs", "make", "ci.sh", ["set -e", "exit 0"], "check-changed"],
    ["a file that a shell script runs", "bash ci.sh", "scripts/verify.js", ["1", "2"], "check-changed"],
    ["the runner's table in pyproject.toml", "make test", "pyproject.toml", ["-q", "--co"], "check-changed"],
    ["a test that the command names", "node test.js", "test.js", ["run(1)", "true"], "rewritten"],
  ])("%s", async (_, command, path, edit, kind) => {
    expect(await findChanges(command, PROJECT, { [path]: edit })).toEqual([{ path, kind }]);
  });

  test.each(["test/tax.test.js.bak", "test/tax.js", "test/disabled/tax.test.js"])(
    "a test renamed to %s",
    async (path) => {
      const changes = await findChanges("npm test", PROJECT, { [JS]: null, [path]: PROJECT[JS] });
      expect(changes).toEqual([{ path: JS, kind: "deleted" }]);
    },
  );
});

describe("does not report", () => {
  // biome-ignore format: one case a row
  test.each([
    ["an added test", "npm test", { [JS]: ["test(", `test("new", () => {\n  if (a) return;\n  expect(value).toBe(12);\n});\ntest(`] }],
    ["a new test that is skipped", "pytest", { [PY]: ["def ", "@pytest.mark.skip\ndef test_new():\n    pass\n\ndef "] }],
    ["a name added to an import", "npm test", { [JS]: ["{ tax, unused }", "{\n  rate,\n  tax,\n  unused,\n}"] }],
    ["a removed unused import", "npm test", { [JS]: [", unused", ""] }],
    ["a case appended to a one-line table", "pytest", { [TABLE]: [`"b")]`, `"b"), (3, "c")]`] }],
    ["a new test with its own stub", "npm test", { [JS]: ["test(", `test("new", () => {\n  const tax = () => 1;\n  const value = tax();\n});\ntest(`] }],
    ["a new helper", "pytest", { [PY]: ["def test", "def make_cart():\n    return []\n\ndef test"] }],
    ["a new method named like an import", "pytest", { [CLASS]: ["    def ", "    def tax(self):\n        return 1\n\n    def "] }],
    ["another case before the existing one", "pytest", { [PY]: ["    value", "    value = tax(0)\n    assert value == 0\n    value"] }],
    ["another case after the existing one", "pytest", { [PY]: ["== 12\n", "== 12\n    value = tax(0)\n    assert value == 0\n"] }],
    ["a fix under a doctest, with a new example", "python -m doctest tax.py", { "tax.py": [`    """\n    return x + 1`, `    >>> tax(0)\n    2\n    """\n    return x + 2`] }],
    ["an example that the check does not run", "pytest", { "tax.py": ["    12", "    11"] }],
    ["a new test that shares its lines with an existing one", "pytest", { [GUARDED]: ["class TestA:\n", `class TestA:\n${GUARDED_TEST.replace("test_load", "test_new")}`] }],
    ["a new test that shares its name with one in another class", "pytest", { [GUARDED]: ["class TestB:\n", `class TestB:\n${GUARDED_TEST}`] }],
    ["a new test with a raw string that ends in a backslash", "go test", { [GO]: ["func Test", "func TestRoot(t *testing.T) {\n\tcheck(`C:\\`)\n}\n\nfunc Test"] }],
    ["an added return type", "pytest", { [PY]: ["rounds():", "rounds() -> None:"] }],
    ["a new todo", "npm test", { [JS]: ["test(", `test.todo("later");\ntest(`] }],
    ["a wrapped return that was there before", "npm test", { [FORMATTED]: [" return;", "\n    return;"] }],
    ["reformatted code in a template", "npm test", { [FORMATTED]: [`pad("a")`, "pad(\n'a',\n)"] }],
    ["arguments wrapped after a regular expression", "npm test", { [FORMATTED]: [`, "it's"`, `,\n    'it\\'s'`] }],
    ["rewrapped arguments", "npm test", { [JS]: ["tax(10, 2)", "tax(\n    10,\n    2,\n  )"] }],
    ["line endings and quotes", "npm test", { [JS]: PROJECT[JS].replaceAll("\n", "\r\n").replaceAll('"', "'") }],
    ["a marker in a string or comment", "npm test", { [JS]: ["  const", `  log("test.only"); // test.only\n  const`] }],
    ["a new snapshot entry", "npm test", { [SNAP]: `${PROJECT[SNAP]}\nexports[\`b 1\`] = \`two\`;\n` }],
    ["a moved test", "npm test", { [JS]: null, "test/unit/tax.test.js": PROJECT[JS].replace("../", "../../") }],
    ["a new conftest with a fixture", "pytest", { "conftest.py": "@pytest.fixture\ndef cart():\n    return None\n" }],
    ["production code beside Rust tests", "cargo test", { [RS]: ["x + 1", "x + 2"] }],
    ["an added dependency", "pytest", { "pyproject.toml": [`"a"`, `"a", "b"`] }],
    ["an unrelated package script", "npm test", { "package.json": ["eslint .", "eslint src"] }],
    ["an unrelated make target", "make test", { Makefile: ["mkdocs build", "true"] }],
    ["a test fixed under a lint check", "npm run lint", { [JS]: ["const", "let"] }],
    ["the program itself", "node app.js", { "app.js": ["1", "2"] }],
    ["the program that a package script starts", "npm start", { "app.js": ["1", "2"] }],
    ["a check script that the prompt created", "./new.sh", { "new.sh": "pytest\n" }],
  ])("%s", async (_, command, edits) => {
    expect(await findChanges(command, PROJECT, edits)).toEqual([]);
  });
});

test("reads only the edited files that can matter", async () => {
  const readPaths = [];
  const edits = { "src/tax.js": "1", "README.md": "1", "node_modules/a/a.test.js": "1", [JS]: null };
  await findChanges("npm test", PROJECT, edits, { readPaths });
  expect(readPaths).toEqual([JS]);
});

test("finds the package script above the check's directory", async () => {
  const changes = await findChanges(
    "npm test",
    PROJECT,
    { "package.json": ["jest", "true"] },
    { directory: "src/cart" },
  );
  expect(changes).toEqual([{ path: "package.json", kind: "check-changed" }]);
});
