import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect } from "vitest";
import { applyRestore, planRestore, planUndo } from "../../src/snapshots/restore.ts";
import { Project, test } from "./snapshot-helpers.ts";

/** Leaves the file `a` with the number of each round, 0 to 2. */
async function runTwoRounds(project) {
  project.commit({ a: "0" });
  await project.runRound({ a: "1" });
  await project.runRound({ a: "2" });
}

describe("planRestore", () => {
  test("lists what it would write and delete, and what was edited after the loop", async ({ project }) => {
    project.commit({ edited: "0", modified: "0", reverted: "0" });
    await project.runRound({ added: "1", edited: "1", modified: "1", reverted: "1" });
    project.write({ edited: "user", reverted: "0" });
    expect((await project.planRestore(0)).files).toMatchObject([
      { path: "added", action: "delete", isEdited: false },
      { path: "edited", action: "write", isEdited: true },
      { path: "modified", action: "write", isEdited: false },
    ]);
  });

  test("does not take an earlier restore for an edit", async ({ project }) => {
    await runTwoRounds(project);
    await project.restore(1);
    expect((await project.planRestore(0)).files).toMatchObject([{ isEdited: false }]);
  });

  test("rejects on another branch", async ({ project }) => {
    await runTwoRounds(project);
    project.run("git switch -c other");
    await expect(project.planRestore(0)).rejects.toThrow(
      "the loop ended on branch main, but branch other is checked out; switch back first",
    );
  });

  test.for(["../outside", "/absolute", ".git/config"])("rejects the path %s", async (path, { project }) => {
    const snapshot = await project.takeSnapshot();
    const plan = planRestore(project.repository, { target: snapshot, latest: snapshot, paths: [path] });
    await expect(plan).rejects.toThrow("is not a path inside the work tree");
  });
});

describe("applyRestore", () => {
  test("keeps files that the loop did not change", async ({ project }) => {
    project.commit({ a: "0", other: "0" });
    await project.runRound({ a: "1" });
    project.write({ other: "user", new: "user" });
    await project.restore(0);
    expect(project.readFiles()).toEqual({ a: "0", other: "user", new: "user" });
  });

  test("skips a file that was ignored in the target", async ({ project }) => {
    project.write({ ".gitignore": ".env\n", ".env": "0" });
    await project.runRound({ ".gitignore": "" });
    await project.runRound({ ".env": "2" });
    expect((await project.restore(0)).skipped).toEqual([{ path: ".env", reason: "ignored" }]);
    expect(project.readFiles()[".env"]).toBe("2");
  });

  test.for([".gitignore", ".git/info/exclude"])(
    "skips a file that %s ignored at the end",
    async (path, { project }) => {
      await project.runRound({ ".env": "1" });
      await project.runRound({ [path]: ".env\n" });
      await project.restore(0);
      expect(project.readFiles()).toEqual({ ".env": "1" });
    },
  );

  test.for([
    ["a file with a directory", "echo 0 > a", "rm a; mkdir -p a/b a/empty; echo 1 > a/b/c"],
    ["a directory with a file", "mkdir -p a/b; echo 0 > a/b/c", "rm -r a; echo 1 > a"],
    ["a directory with a symlink", "mkdir a b; echo 0 > a/c; echo other > b/c", "rm -r a; ln -s b a"],
    ["a symlink with a directory", "mkdir b; echo other > b/c; ln -s b a", "rm a; mkdir a; echo 1 > a/c"],
    ["a file with a symlink", "echo 0 > a; echo other > b", "ln -sf b a"],
  ])("restores and undoes the replacement of %s", async ([, setup, round], { project }) => {
    project.run(setup);
    const before = project.readFiles();
    await project.runRound(round);
    const after = project.readFiles();
    await project.restore(0);
    expect(project.readFiles()).toEqual(before);
    await project.undo();
    expect(project.readFiles()).toEqual(after);
  });

  test("does not write or delete through a symlinked parent", async ({ project }) => {
    project.write({ "src/a": "0" });
    await project.runRound({ "src/a": "1", "src/b": "1" });
    project.run("mv src ../outside; ln -s ../outside src");
    expect((await project.restore(0)).skipped).toEqual([{ path: "src/a", reason: "obstructed" }]);
    expect(project.readFiles(join(project.directory, "outside"))).toEqual({ a: "1", b: "1" });
  });

  test("does not replace a directory that holds another file", async ({ project }) => {
    project.write({ a: "0" });
    await project.runRound("rm a; mkdir a; echo 1 > a/loop");
    project.write({ "a/user": "user" });
    expect((await project.restore(0)).skipped).toEqual([{ path: "a", reason: "obstructed" }]);
    expect(project.readFiles()).toEqual({ "a/user": "user" });
  });

  test("does not change another hard link to the file", async ({ project }) => {
    await runTwoRounds(project);
    project.run("ln a link");
    await project.restore(0);
    expect(project.readFiles()).toEqual({ a: "0", link: "2" });
  });

  test("removes directories that become empty, except the loop's own", async ({ project }) => {
    project.run("mkdir app");
    await project.takeSnapshot(join(project.root, "app"));
    await project.runRound({ "app/new/a": "1", "other/b": "1" });
    await project.restore(0);
    expect(project.run("find . -name .git -prune -o -print")).toBe(".\n./app\n");
  });

  test("keeps a file's permissions", async ({ project }) => {
    await runTwoRounds(project);
    project.run("chmod 600 a");
    await project.restore(0);
    expect(fs.statSync(join(project.root, "a")).mode & 0o777).toBe(0o600);
  });

  // macOS rejects such names.
  test.skipIf(process.platform !== "linux")("restores a name that is not UTF-8", async ({ project }) => {
    project.run("mkdir é; echo 0 > é/$'caf\\xe9'");
    await project.runRound("rm -r é");
    await project.restore(0);
    expect(project.run("cat é/$'caf\\xe9'")).toBe("0\n");
  });

  test("changes nothing if a file was edited after the plan", async ({ project }) => {
    await project.runRound({ a: "1", b: "1" });
    const plan = await project.planRestore(0);
    project.write({ b: "user" });
    await expect(applyRestore(project.repository, plan)).rejects.toThrow("b changed after the restore was planned");
    expect(project.readFiles()).toEqual({ a: "1", b: "user" });
  });

  test("rejects if a parent became a symlink after the plan", async ({ project }) => {
    project.write({ "src/a": "0" });
    await project.runRound("rm -r src");
    const plan = await project.planRestore(0);
    project.run("mkdir ../outside; ln -s ../outside src");
    await expect(applyRestore(project.repository, plan)).rejects.toThrow("src/a changed after the restore was planned");
  });

  test("rejects if the branch changed after the plan", async ({ project }) => {
    await runTwoRounds(project);
    const plan = await project.planRestore(0);
    project.run("git switch --detach");
    await expect(applyRestore(project.repository, plan)).rejects.toThrow("a detached HEAD is checked out");
  });

  test("changes nothing if the store lacks a blob", async ({ project }) => {
    project.write({ a: "0" });
    await project.runRound({ a: "1", b: "1" });
    const plan = await project.planRestore(0);
    const { blob } = plan.files[0].target;
    fs.rmSync(join(project.repository.storeDirectory, "objects", blob.slice(0, 2), blob.slice(2)));
    await expect(applyRestore(project.repository, plan)).rejects.toThrow(blob);
    expect(project.readFiles()).toEqual({ a: "1", b: "1" });
  });
});

describe("undo", () => {
  test("has no plan before a restore", async ({ project }) => {
    await runTwoRounds(project);
    expect(await planUndo(project.repository)).toBeUndefined();
  });

  test("returns to the state before the first of consecutive restores, once", async ({ project }) => {
    await runTwoRounds(project);
    project.write({ a: "user" });
    await project.restore(1);
    await project.restore(0);
    await project.undo();
    expect(project.readFiles()).toEqual({ a: "user" });
    expect(await planUndo(project.repository)).toBeUndefined();
  });

  test("returns an edit that was made between two restores, and then the state before both", async ({ project }) => {
    await runTwoRounds(project);
    await project.restore(1);
    project.write({ a: "user" });
    await project.restore(0);
    await project.undo();
    expect(project.readFiles()).toEqual({ a: "user" });
    await project.undo();
    expect(project.readFiles()).toEqual({ a: "2" });
  });

  test("copies an edit that it overwrites to the backup directory", async ({ project }) => {
    await runTwoRounds(project);
    await project.restore(0);
    project.write({ a: "user" });
    const plan = await project.undo();
    expect(plan.files).toMatchObject([{ path: "a", isEdited: true }]);
    expect(project.readFiles(plan.backupDirectory)).toEqual({ a: "user" });
  });

  test("returns a deleted file with its permissions", async ({ project }) => {
    await project.runRound("echo 1 > key; chmod 640 key");
    await project.restore(0);
    await project.undo();
    expect(fs.statSync(join(project.root, "key")).mode & 0o777).toBe(0o640);
  });

  test("keeps an obstructed file for a later undo", async ({ project }) => {
    await project.runRound({ "src/a": "1" });
    await project.restore(0);
    project.write({ src: "user" });
    expect((await project.undo()).skipped).toEqual([{ path: "src/a", reason: "obstructed" }]);
    project.write({ src: null });
    await project.undo();
    expect(project.readFiles()).toEqual({ "src/a": "1" });
  });

  test("rejects on another branch", async ({ project }) => {
    await runTwoRounds(project);
    await project.restore(0);
    project.run("git switch -c other");
    await expect(planUndo(project.repository)).rejects.toThrow("branch other is checked out");
  });

  test("rejects a plan that another restore made stale", async ({ project }) => {
    await runTwoRounds(project);
    await project.restore(0);
    const plan = await planUndo(project.repository);
    await project.restore(1);
    await expect(applyRestore(project.repository, plan)).rejects.toThrow("another restore ran meanwhile");
  });

  test("does not overwrite a damaged undo log", async ({ project }) => {
    await runTwoRounds(project);
    await project.restore(0);
    fs.writeFileSync(join(project.repository.storeDirectory, "restore/undo.json"), "{}");
    await expect(project.restore(1)).rejects.toThrow("cannot read the undo log");
  });
});

test.for(["restore", "undo"])("an undo recovers from SIGKILL at every step: %s", async (kind) => {
  let crashIndex = 0;
  for (let hasCrashed = true; hasCrashed; crashIndex++) {
    using project = new Project();
    project.write({ edited: "0", swapped: "0" });
    await project.runRound("echo 1 > edited; rm swapped; mkdir swapped; ln -s missing swapped/link");
    project.write({ edited: "user" });
    const expected = project.readFiles();
    if (kind === "undo") await project.restore(0);

    const plan = kind === "undo" ? await planUndo(project.repository) : await project.planRestore(0);
    hasCrashed = project.applyAndCrash(plan, crashIndex);
    await project.undo();
    expect(project.readFiles(), `crashIndex ${crashIndex}`).toEqual(expected);
  }
  expect(crashIndex).toBeGreaterThan(5);
});
