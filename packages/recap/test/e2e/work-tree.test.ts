import { chmodSync, globSync, readFileSync, statSync, utimesSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect } from "vitest";
import { runProgram } from "../../../../shared/harness/install.ts";
import { createRepository } from "../../../../shared/harness/repository.ts";
import { Transcript } from "../../../../shared/harness/transcript.ts";
import { HOUR_MS } from "../../../../shared/src/duration.ts";
import { buildTranscriptCard, refreshCard } from "../../src/card/build.ts";
import { createSnapshot } from "../../src/evidence/snapshot.ts";
import { inspectWorkTree } from "../../src/evidence/work-tree.ts";
import { findCardRows, readCards, scriptToolCalls, test, tuiTest } from "./helpers.ts";

const FILES = { "db.ts": "one\n", "api.ts": "one\n", "README.md": "one\n", Makefile: "test:\n\t@true\n" };

/** Runs `script` in the project, with its commits and reflog entries dated `ageMs` ago. */
function runShell(sandbox, script, ageMs = 0) {
  const identity = { GIT_AUTHOR_NAME: "t", GIT_COMMITTER_NAME: "t", EMAIL: "t@example.invalid" };
  const date = { GIT_COMMITTER_DATE: new Date(Date.now() - ageMs).toISOString() };
  return runProgram(["bash", "-c", script], sandbox.projectDirectory, { ...sandbox.env, ...identity, ...date });
}

/** A repository that was last touched two hours ago. */
function createOldRepository(sandbox) {
  const date = new Date(Date.now() - 2 * HOUR_MS);
  for (const [path, content] of Object.entries(FILES)) utimesSync(sandbox.writeFile(path, content), date, date);
  runShell(sandbox, "git init -qb main && git add -A && git commit -qm First", 2 * HOUR_MS);
}

/** A branch that began an hour ago, and in which `make test` passed then. */
function createCheckedTranscript(sandbox) {
  const transcript = new Transcript(sandbox.projectDirectory)
    .addUserMessage("Move the storage")
    .addBashCall("make test");
  transcript.branch.at(-1).message.timestamp -= HOUR_MS;
  return transcript;
}

const readSnapshot = (sandbox, transcript) =>
  inspectWorkTree(createSnapshot(transcript.branch, sandbox.projectDirectory));
const readEvidence = async (sandbox, transcript = createCheckedTranscript(sandbox)) =>
  buildTranscriptCard(await readSnapshot(sandbox, transcript), "").evidence;

describe("untested code", () => {
  test.for([
    ["an edit by hand", "echo two > db.ts", ["db.ts"]],
    ["a new file in a new directory", "mkdir 'my lib' && echo new > 'my lib/née.ts'", ["my lib/née.ts"]],
    ["an edit that was then committed", "echo two > db.ts && git commit -qam Edit", ["db.ts"]],
    ["an edit to a document", "echo two > README.md", undefined],
    ["a dependency list", "echo flask > requirements.txt", ["requirements.txt"]],
    ["an edit that was reverted", "echo two > db.ts && git checkout -q db.ts", undefined],
    ["an edit from before the check", "echo two > db.ts && touch -r api.ts db.ts", undefined],
    ["a commit of tested code", "echo two2 > db.ts && touch -r api.ts db.ts && git commit -qam Edit", undefined],
    ["an ignored file", "echo out.js > .git/info/exclude && echo built > out.js", undefined],
  ])("%s", async ([, script, expectedFiles], { sandbox }) => {
    createOldRepository(sandbox);
    runShell(sandbox, script);
    expect((await readEvidence(sandbox)).untested?.files).toEqual(expectedFiles);
  });

  test.for([false, true])(
    "a tested edit that is then reverted counts (by the agent: %s)",
    async (isByAgent, { sandbox }) => {
      createOldRepository(sandbox);
      runShell(sandbox, "echo two > db.ts && git checkout -q -- db.ts");
      const transcript = new Transcript(sandbox.projectDirectory)
        .addUserMessage("Move the storage")
        .addToolCall("write", { path: "db.ts" })
        .addBashCall("make test");
      transcript.branch.at(-1).message.timestamp -= HOUR_MS;
      if (isByAgent) transcript.addBashCall("git checkout -- db.ts");
      expect(await readEvidence(sandbox, transcript)).toMatchObject({ changed: [], untested: { files: ["db.ts"] } });
    },
  );

  test("with no check, it is what changed since the branch began", async ({ sandbox }) => {
    createOldRepository(sandbox);
    runShell(sandbox, "echo two2 > api.ts && touch -r db.ts api.ts && echo two > db.ts");
    const transcript = new Transcript(sandbox.projectDirectory).addUserMessage("Move the storage");
    transcript.branch[0].timestamp = new Date(Date.now() - HOUR_MS).toISOString();
    expect((await readEvidence(sandbox, transcript)).untested.files).toEqual(["db.ts"]);
  });

  test("a file in a repository's first commit counts", async ({ sandbox }) => {
    createRepository(sandbox, { "db.ts": "one" });
    const transcript = createCheckedTranscript(sandbox)
      .addToolCall("write", { path: "db.ts" })
      .addBashCall("git commit -am First");
    expect((await readEvidence(sandbox, transcript)).untested.files).toEqual(["db.ts"]);
  });
});

describe("git's state", () => {
  test.for([
    ["a clean tree", "true", { branch: "main", uncommittedCount: 0, unpushedCount: 0 }],
    [
      "staged, deleted and new files",
      "echo two > db.ts && git add db.ts && rm api.ts && touch a b",
      { uncommittedCount: 4 },
    ],
    [
      "a config that hides untracked files",
      "git config status.showUntrackedFiles no && touch a",
      { uncommittedCount: 0 },
    ],
    ["a detached HEAD", "git checkout -q --detach", { branch: undefined }],
    ["no commit", "git checkout -q --orphan new", { branch: "new", head: undefined, uncommittedCount: 4 }],
    [
      "commits on a branch with no upstream",
      `git init -q --bare ../remote && git remote add origin ../remote && git push -q origin main &&
      git checkout -qb fix && git commit -qm A --allow-empty && git commit -qm B --allow-empty`,
      { branch: "fix", unpushedCount: 2 },
    ],
    ...["merge", "rebase", "cherry-pick"].map((operation) => [
      `a ${operation} with a conflict`,
      `git checkout -qb other && echo a > db.ts && git commit -qam A && git checkout -q main &&
      echo b > db.ts && git commit -qam B && ! git ${operation} other`,
      { operation, uncommittedCount: 1 },
    ]),
  ])("%s", async ([, script, expectedState], { sandbox }) => {
    createOldRepository(sandbox);
    runShell(sandbox, script);
    expect((await readEvidence(sandbox)).git).toMatchObject(expectedState);
  });

  test("paths are relative to a session in a subdirectory", async ({ sandbox }) => {
    createOldRepository(sandbox);
    runShell(sandbox, "mkdir web && echo new > web/page.ts && echo two > db.ts");
    sandbox.projectDirectory = join(sandbox.projectDirectory, "web");
    expect((await readEvidence(sandbox)).changed.toSorted()).toEqual(["../db.ts", "page.ts"]);
  });

  test("reading it writes nothing, and runs none of the programs in the repository's config", async ({ sandbox }) => {
    createOldRepository(sandbox);
    runShell(
      sandbox,
      `echo '* filter=store' > .git/info/attributes && touch db.ts && git config core.untrackedCache true &&
      git config filter.store.clean 'touch .git/filtered; cat' && git config filter.store.required true &&
      git config core.fsmonitor 'touch .git/monitored;'`,
    );
    const readGitDirectory = () =>
      globSync(join(sandbox.projectDirectory, ".git/**"))
        .filter((path) => statSync(path).isFile())
        .map((path) => ({ path, modifiedMs: statSync(path).mtimeMs, content: readFileSync(path, "hex") }));
    const before = readGitDirectory();
    expect((await readEvidence(sandbox)).git).toMatchObject({ uncommittedCount: 0 });
    expect(readGitDirectory()).toEqual(before);
  });
});

test.for([
  ["in a repository", createOldRepository],
  ["outside git", () => {}],
])("a written file that has since gone is not listed %s", async ([, setUp], { sandbox }) => {
  setUp(sandbox);
  sandbox.writeFile("kept.ts", "new");
  const transcript = createCheckedTranscript(sandbox)
    .addToolCall("write", { path: "kept.ts" })
    .addToolCall("write", { path: "gone.ts" });
  expect(await readEvidence(sandbox, transcript)).toMatchObject({
    changed: ["kept.ts"],
    untested: { files: ["kept.ts"] },
  });
});

test.for([
  ["nothing", "true", undefined],
  ["a commit", "git commit -qam Work", ["work committed"]],
  ["a commit of one file", "git commit -qm Work db.ts", ["work partly committed"]],
  ["another branch", "git checkout -qb other", ["branch moved: main → other"]],
  ["a stash", "git stash -q", ["uncommitted changes gone"]],
  [
    "a stash and another commit",
    "git stash -q && git commit -qm Other --allow-empty",
    ["branch moved to another commit"],
  ],
  ["an edit", "echo three > db.ts", ["last pass out of date"]],
])("a saved card reports %s", async ([, script, expectedUpdates], { sandbox }) => {
  createOldRepository(sandbox);
  runShell(sandbox, "echo two2 | tee db.ts > api.ts && touch -r Makefile db.ts api.ts");
  const transcript = createCheckedTranscript(sandbox);
  const card = buildTranscriptCard(await readSnapshot(sandbox, transcript), "");
  runShell(sandbox, script);
  expect(refreshCard(card, await readSnapshot(sandbox, transcript)).evidence.updates).toEqual(expectedUpdates);
});

describe("in pi", () => {
  const EDIT_AFTER_CHECK = [
    ["bash", { command: "make test" }],
    ["bash", { command: `node -e 'fs.writeFileSync("db.ts", "two")'` }],
  ];

  test("the card and the digest name an edit that no tool result shows", async ({ sandbox }) => {
    createOldRepository(sandbox);
    scriptToolCalls(sandbox, EDIT_AFTER_CHECK);
    const { stdout } = await sandbox.runPrint("move the storage", "/recap");
    expect(stdout).toContain("untested: db.ts\n✓ make test\non main: 1 uncommitted\n");
    expect(sandbox.model.getRequests("recap")[0].prompt).toContain(
      "FACT untested, changed after the last check: db.ts\nFACT git: on main, 1 uncommitted file\n",
    );
  });

  test("/recap recomputes a saved card's evidence with no model call", async ({ sandbox }) => {
    createOldRepository(sandbox);
    scriptToolCalls(sandbox, EDIT_AFTER_CHECK);
    await sandbox.runPrint("move the storage", "/recap");
    runShell(sandbox, "git commit -qam Work");
    expect((await sandbox.runPrint("-c", "/recap")).stdout).toMatch(
      /since this card: work committed\n.*\non main: nothing to commit/,
    );
    expect(sandbox.model.getRequests("recap")).toHaveLength(1);
  });

  tuiTest("opening a session updates its card on the screen, and not in the file", async ({ sandbox }) => {
    createOldRepository(sandbox);
    scriptToolCalls(sandbox, EDIT_AFTER_CHECK.slice(0, 1));
    await sandbox.runPrint("move the storage", "/recap");
    const [path] = sandbox.listAgentFiles("sessions/*/*.jsonl");
    const savedSession = sandbox.readFile(path);
    runShell(sandbox, "echo two > db.ts");
    const tui = await sandbox.startTui(["-c"], { columns: 80 });
    const rows = findCardRows(await tui.waitForText("last pass out of date"));
    expect(rows.at(-1)).toBe("✓ make test · untested since: db.ts · 1 uncommitted");
    expect(sandbox.readFile(path)).toBe(savedSession);
  });

  test.skipIf(process.platform === "win32")(
    "a git that hangs costs only git's part of the card",
    async ({ sandbox }) => {
      createOldRepository(sandbox);
      chmodSync(sandbox.writeFile("../bin/git", "#!/bin/sh\nexec sleep 600\n"), 0o755);
      sandbox.env.PATH = join(sandbox.rootDirectory, "bin") + delimiter + sandbox.env.PATH;
      scriptToolCalls(sandbox, [["write", { path: "db.ts", content: "two" }]]);
      await sandbox.runPrint("move the storage", "/recap");
      expect(readCards(sandbox)[0].evidence).toEqual({
        failures: [],
        earlier: [],
        changed: ["db.ts"],
        changedCount: 1,
        untested: { files: ["db.ts"], count: 1 },
      });
    },
  );
});
