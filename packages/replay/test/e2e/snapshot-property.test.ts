import * as fs from "node:fs";
import { dirname, join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { listParents } from "../../src/snapshots/paths.ts";
import { Project } from "./snapshot-helpers.ts";

const PARAMETERS = { seed: 2027, numRuns: 15 };

/** Some are parents of others, so that files and directories replace each other. */
const PATHS = [
  "a",
  "a/b",
  "a/b/c",
  "app/x.txt",
  "app/-rf",
  'new\nline "q"',
  "*",
  ":(top)é 日本",
  "git~1",
  ".env",
  "out/o",
];
const IGNORE_RULES = [".env", "out/", "*.txt", "b"];
const LIST_IGNORED = "git ls-files -z --others --ignored --exclude-standard";

const content = fc.oneof(
  fc.constantFrom("", "one\r\ntwo\r\n", "mixed\r\nends\n").map((text) => Buffer.from(text)),
  fc.uint8Array({ minLength: 1 }),
);
const edit = fc.record({
  path: fc.constantFrom(...PATHS),
  kind: fc.constantFrom("file", "file", "executable", "symlink", "deletion"),
  content,
  symlinkTarget: fc.constantFrom("app", "missing", "../loop"),
});
const round = fc.record({
  edits: fc.array(edit, { minLength: 2, maxLength: 6 }),
  ignoreRules: fc.option(fc.subarray(IGNORE_RULES), { freq: 2 }),
  script: fc.constantFrom("", "git add -A", "git add -A; git commit --allow-empty -m round"),
});
const loop = fc.record({
  location: fc.constantFrom("root", "subdirectory", "linked worktree"),
  setup: fc.array(round, { minLength: 2, maxLength: 2 }),
  rounds: fc.array(round, { minLength: 1, maxLength: 3 }),
});

function applyEdit({ root }, { path, kind, content, symlinkTarget }) {
  for (const parent of listParents(path).map((parent) => join(root, parent))) {
    if (fs.lstatSync(parent, { throwIfNoEntry: false })?.isDirectory() === false) fs.unlinkSync(parent);
  }
  const absolutePath = join(root, path);
  if (fs.lstatSync(absolutePath, { throwIfNoEntry: false })?.isSymbolicLink()) fs.unlinkSync(absolutePath);
  fs.rmSync(absolutePath, { recursive: true, force: true });
  fs.mkdirSync(dirname(absolutePath), { recursive: true });
  if (kind === "symlink") fs.symlinkSync(symlinkTarget, absolutePath);
  else if (kind !== "deletion") fs.writeFileSync(absolutePath, content, { mode: kind === "file" ? 0o644 : 0o755 });
}

function applyRound(project, { edits, ignoreRules, script }) {
  for (const edit of edits) applyEdit(project, edit);
  if (ignoreRules) project.write({ ".gitignore": ignoreRules.join("\n") });
  project.run(script);
}

/** Returns the files at each snapshot, and the ignored ones among them according to the user's own git. */
async function runLoop(project, { location, setup, rounds }) {
  project.commit({ ".gitattributes": "* text=auto\n", "app/keep": "" });
  project.run("git config core.protectNTFS false");
  if (location === "linked worktree") {
    project.run("git worktree add ../linked");
    project.root = join(project.directory, "linked");
  }
  for (const round of setup) applyRound(project, round);
  const states = [];
  for (const round of [undefined, ...rounds]) {
    if (round) applyRound(project, round);
    await project.takeSnapshot(join(project.root, location === "subdirectory" ? "app" : ""));
    // Only `--directory` lists an ignored directory that is empty.
    const ignoredPaths = project.run(`${LIST_IGNORED}; ${LIST_IGNORED} --directory`).split("\0");
    states.push({ files: project.readFiles(), ignoredPaths });
  }
  return states;
}

test("a restore returns the round's bytes and touches no ignored file, and an undo reverses it", async () => {
  const property = fc.asyncProperty(loop, fc.array(fc.nat(), { minLength: 1, maxLength: 2 }), async (loop, targets) => {
    using project = new Project();
    const states = await runLoop(project, loop);
    const latest = states.at(-1);
    const everIgnoredPaths = states.flatMap(({ ignoredPaths }) => ignoredPaths);
    const listWrites = project.watchGitDirectory();

    for (const index of targets.map((target) => target % states.length)) {
      const before = project.readFiles();
      const { skipped } = await project.restore(index);
      const after = project.readFiles();
      for (const path of [...PATHS, ".gitignore"]) {
        const isIgnored = [states[index], latest].some(({ ignoredPaths }) => ignoredPaths.includes(path));
        // An ignored file can obstruct a parent or a child, and its own changes are not recorded.
        const isAffected = everIgnoredPaths.some((ignored) => ignored.split("/")[0] === path.split("/")[0]);
        if (isIgnored || skipped.some((file) => file.path === path)) expect(after[path], path).toBe(before[path]);
        if (!isAffected) expect(after[path], path).toBe(states[index].files[path]);
      }
    }
    await project.undo();
    expect(project.readFiles()).toEqual(latest.files);
    expect(listWrites()).toEqual([]);
  });
  await fc.assert(property, PARAMETERS);
});

test("no edit is lost among restores, undos and SIGKILL", async () => {
  const step = fc.record({
    editedPaths: fc.subarray(PATHS, { maxLength: 4 }),
    target: fc.option(fc.nat(), { freq: 3, nil: "undo" }),
    crashIndex: fc.option(fc.nat(20), { freq: 2 }),
  });
  const property = fc.asyncProperty(loop, fc.array(step, { minLength: 2, maxLength: 4 }), async (loop, steps) => {
    using project = new Project();
    const states = await runLoop(project, loop);
    const editedContents = [];
    const backupContents = [];
    const undo = async () => {
      const plan = await project.undo();
      if (plan?.backupDirectory) backupContents.push(...Object.values(project.readFiles(plan.backupDirectory)));
      return plan;
    };

    for (const { editedPaths, target, crashIndex } of steps) {
      // Each edit appends, so the user deletes nothing and a later version contains an earlier one.
      for (const path of editedPaths.filter((path) => project.readFiles()[path]?.startsWith("symlink:") === false)) {
        fs.appendFileSync(join(project.root, path), `<edit ${editedContents.length}>`);
        editedContents.push(project.readFiles()[path]);
      }
      if (target === "undo") await undo();
      else if (crashIndex === null) await project.restore(target % states.length);
      else project.applyAndCrash(await project.planRestore(target % states.length), crashIndex);
    }
    for (const _step of steps) await undo();

    const contents = [...Object.values(project.readFiles()), ...backupContents];
    const expectedContents = [...Object.values(states.at(-1).files), ...editedContents];
    expect(expectedContents.filter((expected) => !contents.some((actual) => actual.startsWith(expected)))).toEqual([]);
  });
  await fc.assert(property, PARAMETERS);
});
