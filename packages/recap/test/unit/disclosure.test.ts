import { expect, test } from "vitest";
import { Transcript } from "../../../../shared/harness/transcript.ts";
import { createSnapshot } from "../../src/evidence/snapshot.ts";
import { buildDigest } from "../../src/summary/digest.ts";
import { restrictCommand } from "../../src/summary/disclosure.ts";

const createTranscript = () => new Transcript().addUserMessage("Look into the deployment");
const createDigest = (transcript) => buildDigest(createSnapshot(transcript.branch, "/project"), "restricted");

test.for([
  ["pnpm test", "pnpm test"],
  ["CI=1 npm run test:unit -- --grep x 2>&1 | tail -5", "npm run test:unit … | tail …"],
  [".venv/bin/python -m pytest tests/tax.py", ".venv/bin/python -m pytest tests/tax.py"],
  ['git add . && git commit -m "a; b" && git push', "git add … && git commit … && git push"],
  ["./deploy.sh production", "./deploy.sh …"],
])("%j is sent as %j", ([command, expected]) => {
  expect(restrictCommand(command)).toBe(expected);
});

test.for([
  "node -e 'write(\"PRIVATE\")'",
  'python3 -c "\nPRIVATE = 1\n"',
  "python3 - <<'END OF IT'\nPRIVATE\nEND OF IT",
  "tee a <<< PRIVATE",
  "echo PRIVATE words",
  "printf %s PRIVATE | base64 -d > a",
  "sed -i s/a/PRIVATE/ a",
  "curl -d PRIVATE http://localhost/PRIVATE",
  "psql -c 'select 1;\nPRIVATE'",
  "redis-cli set key PRIVATE",
  "kubectl create secret generic a --from-literal=b=PRIVATE",
  "git commit -m PRIVATE",
  "VALUE=PRIVATE ./run.sh",
  'VALUE="a PRIVATE" ./run.sh',
  "VALUE=a\\ PRIVATE ./run.sh",
  "VALUE=PRIVATE",
  "values=(a\nPRIVATE)",
  "echo 'unclosed\nPRIVATE",
  'echo "a \\"; PRIVATE"',
  "echo $'a\\'; PRIVATE'",
  'echo "$(echo "; PRIVATE")"',
  "./run.sh \\\nPRIVATE",
  "./run.sh # a; PRIVATE",
  "for name in PRIVATE; do ./run.sh; done",
  "case a in b|PRIVATE|c) ./run.sh;; esac",
  "Set-Content a @'\nit's\nPRIVATE\n'@",
  "bash -c 'make test PRIVATE=1'",
  "pytest -k PRIVATE",
])("the data in %j is withheld, from its line and from the facts", (command) => {
  for (const exitCode of [0, 1]) {
    expect(createDigest(createTranscript().addBashCall(command, "", exitCode))).not.toContain("PRIVATE");
  }
});

test.for([
  "env",
  "docker exec app cat a",
  "ssh host 'head a'",
  "zcat a.gz",
  "git log --patch",
  "sops -d a",
  "./dump.sh",
])("the output of %j is withheld, even where it looks like an error", (command) => {
  for (const exitCode of [0, 1]) {
    const transcript = createTranscript().addBashCall(command, "PRIVATE\nError: PRIVATE", exitCode);
    expect(createDigest(transcript)).not.toContain("PRIVATE");
  }
});

test("a check gives its summary and error lines, without code frames or quoted values", () => {
  const output = [
    "stdout: PRIVATE",
    " FAIL  tax.test.ts > doesn't round twice",
    "AssertionError: expected 'PRIVATE' to be \"PRIVATE\"",
    "  12|   const rate = PRIVATE;",
    "- PRIVATE",
    "      Tests  1 failed | 4 passed (5)",
  ].join("\n");
  expect(createDigest(createTranscript().addBashCall("pnpm test", output, 1))).toContain(
    "RAN pnpm test → failed, exit 1: FAIL tax.test.ts > doesn't round twice AssertionError: expected … Tests 1 failed | 4 passed (5)\n",
  );
});

test.for([
  [
    "a file printed beside a check",
    (transcript) => transcript.addBashCall("cat app.log; npm test", "Error: PRIVATE", 1),
  ],
  ["a tool's query", (transcript) => transcript.addToolCall("sql", { query: "PRIVATE" })],
  ["a tool's error", (transcript) => transcript.addToolCall("write", { path: "a" }, "Invalid: PRIVATE", true)],
  ["another extension's message", ({ manager }) => manager.appendCustomMessageEntry("other", "PRIVATE", true)],
  [
    "a provider's error",
    (transcript) => transcript.addAssistantMessage("", { stopReason: "error", errorMessage: "400 near PRIVATE" }),
  ],
  [
    "a ! command",
    ({ manager }) =>
      manager.appendMessage({ role: "bashExecution", command: "./a PRIVATE", output: "PRIVATE", exitCode: 1 }),
  ],
])("%s is withheld", ([, addEntry]) => {
  const transcript = createTranscript();
  addEntry(transcript);
  expect(createDigest(transcript)).not.toContain("PRIVATE");
});

test.for([
  "npm test; sops -d a.yaml",
  "npm test && ./dump.sh",
  "npm test | ./annotate.sh",
  "npm test; echo error: $VALUE",
])("of the output of %j, only the summary is sent", (command) => {
  const digest = createDigest(createTranscript().addBashCall(command, "error: PRIVATE\nTests: 1 failed, 1 total", 1));
  expect(digest).toContain("Tests: 1 failed");
  expect(digest).not.toContain("PRIVATE");
});

test("a list in an assertion is withheld", () => {
  const digest = createDigest(
    createTranscript().addBashCall("cd api && pytest | tail", "E   assert [PRIVATE, 1] == []\n1 failed in 1s"),
  );
  expect(digest).toContain("E assert …");
});

test("a value in angle brackets is withheld", () => {
  const output = "[ERROR] CartTest.total:12 expected: <PRIVATE> but was: <b>";
  const digest = createDigest(createTranscript().addBashCall("mvn test", output, 1));
  expect(digest).toContain("CartTest.total:12 expected: …");
  expect(digest).not.toContain("PRIVATE");
});
