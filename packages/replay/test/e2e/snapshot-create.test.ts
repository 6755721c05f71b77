import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, vi } from "vitest";
import { createSnapshot, openRepository } from "../../src/snapshots/create.ts";
import { formatDiff, listChanges, readBlob } from "../../src/snapshots/diff.ts";
import { createManyFiles, test } from "./snapshot-helpers.ts";

describe("openRepository", () => {
  test("returns undefined outside a work tree", async ({ project }) => {
    project.run("rm -rf .git");
    expect(await openRepository(project.root, project.loopDirectory)).toBeUndefined();
  });

  test("returns undefined in a bare repository", async ({ project }) => {
    project.run("git init --bare ../bare");
    expect(await openRepository(join(project.directory, "bare"), project.loopDirectory)).toBeUndefined();
  });

  test("returns undefined without git", async ({ project }) => {
    vi.stubEnv("PATH", project.directory);
    expect(await openRepository(project.root, project.loopDirectory)).toBeUndefined();
  });
});

describe("createSnapshot", () => {
  test("records the commit and the branch", async ({ project }) => {
    project.commit();
    expect(await project.takeSnapshot()).toMatchObject({
      head: project.run("git rev-parse HEAD").trim(),
      branch: "main",
    });
  });

  test("records no commit before the first", async ({ project }) => {
    expect(await project.takeSnapshot()).toMatchObject({ head: null, branch: "main" });
  });

  test("records no branch on a detached HEAD", async ({ project }) => {
    project.commit();
    project.run("git switch --detach");
    expect(await project.takeSnapshot()).toMatchObject({ branch: null });
  });

  test("covers the whole work tree from a subdirectory", async ({ project }) => {
    project.commit({ "app/main.js": "1", "top.js": "1" });
    await project.takeSnapshot(join(project.root, "app"));
    expect(await project.runRound({ "app/main.js": "2", "top.js": "2" })).toEqual(["app/main.js", "top.js"]);
  });

  test("sees an edit that keeps the size and the mtime", async ({ project }) => {
    project.commit({ a: "1" });
    expect(await project.runRound("cp -p a ../a; printf 2 > a; touch -r ../a a")).toEqual(["a"]);
  });

  test("leaves out private directories inside the work tree", async ({ project }) => {
    const [loopDirectory, sessionDirectory] = ["agent/loop", "agent/sessions"].map((path) => join(project.root, path));
    project.write({ "agent/loop/loop.json": "1", "agent/sessions/a.jsonl": "1" });
    project.repository = await openRepository(project.root, loopDirectory, [sessionDirectory]);
    const files = { "agent/loop/loop.json": "2", "agent/sessions/a.jsonl": "2", "agent/settings.json": "2" };
    expect(await project.runRound(files)).toEqual(["agent/settings.json"]);
  });

  test("creates nothing that another user can read", async ({ project }) => {
    await project.runRound({ a: "1" });
    await project.restore(0);
    const paths = fs.readdirSync(project.loopDirectory, { recursive: true });
    expect(paths.filter((path) => fs.statSync(join(project.loopDirectory, path)).mode & 0o077)).toEqual([]);
  });

  test("runs none of the user's hooks, filters or monitors", async ({ project }) => {
    project.commit({ a: "1", ".gitattributes": "* filter=log\n" });
    project.run(`printf '#!/bin/sh\\ntouch "$HOME/was-run"\\n' > ../log; chmod +x ../log
      for key in core.fsmonitor filter.log.clean filter.log.smudge; do git config --global $key "$HOME/log"; done
      for hook in post-index-change reference-transaction post-checkout; do cp ../log .git/hooks/$hook; done`);
    await project.runRound({ a: "2" });
    await project.restore(0);
    expect(fs.readdirSync(project.directory)).not.toContain("was-run");
  });

  test("does not write to the index or the objects that GIT_* variables name", async ({ project }) => {
    project.commit({ a: "1" });
    const listWrites = project.watchGitDirectory();
    vi.stubEnv("GIT_INDEX_FILE", join(project.root, ".git/index"));
    vi.stubEnv("GIT_OBJECT_DIRECTORY", join(project.root, ".git/objects"));
    await project.runRound({ a: "2" });
    expect(listWrites()).toEqual([]);
  });

  test("rejects past the size limit and names the largest file", async ({ project }) => {
    project.write({ small: "1", "data.bin": "" });
    fs.truncateSync(join(project.root, "data.bin"), 3 * 1024 ** 3);
    await expect(project.takeSnapshot()).rejects.toThrow(
      "the files exceed the snapshot limit of 1 GB per loop; the largest is data.bin (3072 MB)",
    );
  });

  test("does not count an ignored file towards the size limit", async ({ project }) => {
    project.write({ ".gitignore": "*.bin\n", "data.bin": "" });
    fs.truncateSync(join(project.root, "data.bin"), 3 * 1024 ** 3);
    expect(await project.runRound({ a: "1" })).toEqual(["a"]);
  });

  test("rejects at its timeout", async ({ project }) => {
    using _timeout = vi.spyOn(AbortSignal, "timeout").mockReturnValue(AbortSignal.abort());
    await expect(project.takeSnapshot()).rejects.toThrow("the snapshot exceeded its timeout of 60 s");
  });

  test("rejects with the reason of an aborted signal", async ({ project }) => {
    await project.takeSnapshot();
    const reason = new Error("stopped");
    await expect(createSnapshot(project.repository, AbortSignal.abort(reason))).rejects.toBe(reason);
  });

  test("recovers from the lock of a killed git", async ({ project }) => {
    await project.takeSnapshot();
    fs.writeFileSync(join(project.repository.storeDirectory, "index.lock"), "");
    expect(await project.runRound({ a: "1" })).toEqual(["a"]);
  });

  test("says so if the store was deleted", async ({ project }) => {
    await project.takeSnapshot();
    fs.rmSync(project.loopDirectory, { recursive: true });
    await expect(project.takeSnapshot()).rejects.toThrow("the snapshots of this loop were deleted");
  });
});

describe("listChanges", () => {
  test("counts lines, marks binary files and lists a move as two changes", async ({ project }) => {
    project.commit({ edited: "a\nb\n", old: "moved\n", image: "\0a" });
    await project.runRound({ edited: "a\nc\nd\n", old: null, new: "moved\n", image: "\0b" });
    expect(await listChanges(project.repository, ...project.snapshots)).toMatchObject([
      { path: "edited", addedCount: 2, deletedCount: 1, isBinary: false },
      { path: "image", addedCount: 0, deletedCount: 0, isBinary: true },
      { path: "new", addedCount: 1, deletedCount: 0, beforeBlob: null },
      { path: "old", addedCount: 0, deletedCount: 1, afterBlob: null },
    ]);
  });

  test("gives blobs with the work tree's bytes", async ({ project }) => {
    project.commit({ ".gitattributes": "* text=auto\n", a: "one\r\n" });
    await project.runRound({ a: "two\r\n" });
    const [{ beforeBlob }] = await listChanges(project.repository, ...project.snapshots);
    expect(String(await readBlob(project.repository, beforeBlob))).toBe("one\r\n");
  });

  test("needs no git if the trees are equal", async ({ project }) => {
    await project.runRound({});
    vi.stubEnv("PATH", project.directory);
    expect(await listChanges(project.repository, ...project.snapshots)).toEqual([]);
  });

  test("lists nothing for a commit", async ({ project }) => {
    project.write({ a: "1" });
    expect(await project.runRound("git add a; git commit -m a")).toEqual([]);
  });

  test("omits files that became ignored", async ({ project }) => {
    project.write({ notes: "1", "cache/a": "1" });
    expect(await project.runRound({ ".gitignore": "notes\ncache/\n" })).toEqual([".gitignore"]);
  });

  test("omits files that are no longer ignored", async ({ project }) => {
    project.write({ ".gitignore": "notes\ncache/\n", notes: "1", "cache/a": "1" });
    expect(await project.runRound({ ".gitignore": "" })).toEqual([".gitignore"]);
  });

  test("lists a file that was deleted and ignored in one round", async ({ project }) => {
    project.commit({ "a.test.js": "1" });
    expect(await project.runRound({ ".gitignore": "*.test.js\n", "a.test.js": null })).toContain("a.test.js");
  });

  test("lists a file that was deleted from a directory that became ignored", async ({ project }) => {
    project.commit({ "tests/a.py": "1" });
    project.write({ "tests/a.pyc": "1" });
    expect(await project.runRound({ ".gitignore": "tests/\n", "tests/a.py": null })).toContain("tests/a.py");
  });

  test("lists a file that was replaced by an ignored directory", async ({ project }) => {
    project.commit({ ".gitignore": "build/\n", build: "1" });
    expect(await project.runRound("rm build; mkdir build; touch build/a")).toEqual(["build"]);
  });

  test("lists a tracked file that returns to an ignored directory", async ({ project }) => {
    project.commit({ "dist/tracked": "1" });
    project.write({ ".gitignore": "dist/\n", "dist/untracked": "1" });
    await project.runRound({ "dist/tracked": null });
    await project.takeSnapshot();
    expect(await project.runRound({ "dist/tracked": "2" })).toEqual(["dist/tracked"]);
  });

  test("lists a new file in a directory that held only ignored files", async ({ project }) => {
    project.write({ ".gitignore": "*.pyc\n", "tests/a.pyc": "1" });
    expect(await project.runRound({ "tests/a.py": "1" })).toEqual(["tests/a.py"]);
  });

  test("lists a tracked file that matches an ignore rule", async ({ project }) => {
    project.commit({ "dist/tracked": "1" });
    project.write({ ".gitignore": "dist/\n", "dist/untracked": "1" });
    expect(await project.runRound({ "dist/tracked": "2", "dist/untracked": "2" })).toEqual(["dist/tracked"]);
  });

  test.for([
    ["info/exclude", "echo secret > .git/info/exclude"],
    ["core.excludesFile", "echo secret > ../ignore; git config core.excludesFile '~/ignore'"],
    ["the default global ignore file", "mkdir ../git; echo secret > ../git/ignore"],
  ])("omits a file that %s ignores", async ([, script], { project }) => {
    project.run(script);
    expect(await project.runRound({ secret: "1", a: "1" })).toEqual(["a"]);
  });
});

describe("formatDiff", () => {
  test("does not depend on the user's configuration, attributes or environment", async ({ project }) => {
    project.commit({ "é.txt": "a\nb\n", ".gitattributes": "*.txt -diff\n" });
    project.run("git config --global diff.noprefix true; git config color.ui always; git config core.abbrev 20");
    vi.stubEnv("GIT_EXTERNAL_DIFF", "false");
    vi.stubEnv("GIT_DIFF_OPTS", "--unified=0");
    await project.runRound({ "é.txt": "a\nc\n" });
    expect(await formatDiff(project.repository, ...project.snapshots)).toMatch(
      /^diff --git a\/é.txt b\/é.txt\nindex \w{7}\.\.\w{7} 100644\n--- a\/é.txt\n\+\+\+ b\/é.txt\n@@ -1,2 \+1,2 @@\n a\n-b\n\+c\n$/,
    );
  });

  test("shows only the given paths, however many, and takes them literally", async ({ project }) => {
    await project.runRound({ "*": "selected\n", other: "omitted\n" });
    const paths = ["*", ...Object.keys(createManyFiles(200_000))];
    const diff = await formatDiff(project.repository, ...project.snapshots, paths);
    expect(diff.match(/^\+\w+/gm)).toEqual(["+selected"]);
  });

  test("is empty for no paths", async ({ project }) => {
    await project.runRound({ a: "1" });
    expect(await formatDiff(project.repository, ...project.snapshots, [])).toBe("");
  });

  test("does not reveal a file that is no longer ignored", async ({ project }) => {
    project.write({ ".gitignore": ".env\n", ".env": "TOKEN=1\n" });
    await project.runRound({ ".gitignore": "" });
    expect(await formatDiff(project.repository, ...project.snapshots)).not.toContain("TOKEN");
  });
});
