import { join } from "node:path";
import { describe, expect } from "vitest";
import { formatDiff } from "../../src/snapshots/diff.ts";
import { createManyFiles, test } from "./snapshot-helpers.ts";

const COMMIT = "git add -A; git commit -m commit";
const PRUNE_HISTORY =
  "git add -A; git commit --amend -m rewritten; git reflog expire --expire=now --all; git gc --prune=now";

/** Each script leaves the files `src/a` and `src/b`, which hold the same kind of content. */
const SETUP_SCRIPTS = {
  "no commit": "git add src/a",
  "CRLF under text=auto": `echo '* text=auto' > .gitattributes; printf 'a\\r\\n' | tee src/a src/b; ${COMMIT}`,
  "LF under eol=crlf": `echo '* text eol=crlf' > .gitattributes; ${COMMIT}`,
  "mixed line endings under core.autocrlf": `git config core.autocrlf true; printf 'a\\r\\nb\\n' | tee src/a src/b; ${COMMIT}`,
  ident: `echo '* ident' > .gitattributes; echo '$Id: old $' | tee src/a src/b; ${COMMIT}`,
  "working-tree-encoding": `echo 'src/* working-tree-encoding=UTF-16LE' > .gitattributes
    printf 'a\\0\\n\\0' | tee src/a src/b; ${COMMIT}`,
  "a filter that keeps the size": `git config filter.upper.clean 'tr a-z A-Z'; echo 'src/* filter=upper' > .gitattributes; ${COMMIT}`,
  "an LFS-style filter that commits a pointer": `git config filter.lfs.clean 'git hash-object --stdin'
    git config filter.lfs.smudge false; git config filter.lfs.required true
    echo 'src/* filter=lfs -text' > .gitattributes; ${COMMIT}`,
  "assume-unchanged": `${COMMIT}; git update-index --assume-unchanged src/a src/b; echo local | tee src/a src/b`,
  "skip-worktree": `${COMMIT}; git update-index --skip-worktree src/a src/b; echo local | tee src/a src/b`,
  "core.ignoreStat": `git config core.ignoreStat true; ${COMMIT}`,
  "a split index": `git config core.splitIndex true; ${COMMIT}; echo src > .gitignore`,
  "a sparse index": `mkdir docs; echo a > docs/a; ${COMMIT}; git sparse-checkout set --sparse-index src many`,
  "a sparse index and a file outside its cone": `mkdir docs; echo a > docs/a; ${COMMIT}
    git sparse-checkout set --sparse-index src many; mkdir docs; echo b > docs/a`,
  "a merge in progress": `${COMMIT}; git switch -c side; echo side | tee src/a src/b; ${COMMIT}
    git switch main; echo main | tee src/a src/b; ${COMMIT}; git merge side || test -f .git/MERGE_HEAD`,
  "SHA-256": `rm -rf .git; git init --object-format=sha256; ${COMMIT}`,
  "packed objects": `${COMMIT}; git gc`,
  "objects in an alternate": `${COMMIT}; mv .git ../origin; git clone --shared --no-checkout ../origin ../clone
    mv ../clone/.git .git; git reset`,
};

// From 1,000 files, the first snapshot borrows committed blobs.
describe.for([0, 1000])("with %i other files", (fileCount) => {
  test.for(Object.keys(SETUP_SCRIPTS))(
    "restores the same bytes and writes nothing in .git: %s",
    async (name, { project }) => {
      project.write({ "src/a": "text\n", "src/b": "text\n", ...createManyFiles(fileCount) });
      project.run(SETUP_SCRIPTS[name]);
      const expected = project.readFiles();
      const listWrites = project.watchGitDirectory();

      expect(await project.runRound("echo changed > src/a; touch src/b")).toEqual(["src/a"]);
      await project.restore(0);
      expect(project.readFiles()).toEqual(expected);
      expect(listWrites()).toEqual([]);
    },
  );
});

describe("git gc", () => {
  test("does not affect a small repository", async ({ project }) => {
    project.commit({ a: "original" });
    await project.runRound(`echo changed > a; ${PRUNE_HISTORY}`);
    await project.restore(0);
    expect(project.readFiles()).toEqual({ a: "original" });
  });

  test("does not affect a large repository after the round", async ({ project }) => {
    project.commit(createManyFiles(1000));
    await project.runRound(createManyFiles(2, "changed"));
    project.run(PRUNE_HISTORY);
    expect(await formatDiff(project.repository, ...project.snapshots)).toContain("-original 1\n+changed 1\n");
    await project.restore(0);
    expect(project.readFiles()).toEqual(createManyFiles(1000));
  });

  test("does not affect a large repository's staged file", async ({ project }) => {
    project.commit(createManyFiles(1000));
    project.run("printf staged > a; git add a");
    await project.runRound(`git rm -f a; ${PRUNE_HISTORY}`);
    await project.restore(0);
    expect(project.readFiles().a).toBe("staged");
  });

  test("fails the snapshot of a round that changes a borrowed file and prunes its commit", async ({ project }) => {
    project.commit(createManyFiles(1000));
    await expect(project.runRound(`echo changed > many/0.txt; ${PRUNE_HISTORY}`)).rejects.toThrow(
      "cannot copy the committed version of a changed file; git gc may have pruned it",
    );
  });
});

describe("nested repositories", () => {
  const CREATE_LIBRARY = `git init ../library; (cd ../library; printf 1 > a; ${COMMIT})`;

  test.for([
    ["a submodule", `${CREATE_LIBRARY}; git -c protocol.file.allow=always submodule add ../library nested`],
    ["a clone", `${CREATE_LIBRARY}; git clone ../library nested`],
    ["a repository with no commit", "git init nested"],
    ["a linked worktree", "git worktree add nested"],
  ])("names %s and leaves it out", async ([, script], { project }) => {
    project.commit({ a: "1" });
    project.run(script);
    expect(await project.takeSnapshot()).toMatchObject({ nestedRepositories: ["nested"] });
    expect(await project.runRound({ a: "2", "nested/a": "2" })).toEqual(["a"]);
  });

  test("does not list a nested repository's files as added when its .git is deleted", async ({ project }) => {
    project.run("git init nested; echo 1 > nested/a");
    expect(await project.runRound("rm -rf nested/.git")).toEqual([]);
  });

  test("does not restore into a directory that became a repository", async ({ project }) => {
    project.commit({ "nested/a": "1" });
    await project.runRound("rm -r nested");
    await project.runRound("git init nested");
    expect((await project.restore(0)).skipped).toEqual([{ path: "nested/a", reason: "nested-repository" }]);
  });

  test("handles a file that is replaced by a repository", async ({ project }) => {
    project.commit({ nested: "1" });
    await project.runRound(`${CREATE_LIBRARY}; rm nested; git clone ../library nested`);
    expect(project.snapshots[1].nestedRepositories).toEqual(["nested"]);
  });
});

test("borrows from a repository whose path has a colon, a quote and a newline", async ({ project }) => {
  project.commit(createManyFiles(1000));
  project.run(`mv "$PWD" $'../a:"b\\nc'`);
  project.root = join(project.directory, 'a:"b\nc');
  await project.runRound({ "many/0.txt": null });
  await project.restore(0);
  expect(project.readFiles()).toEqual(createManyFiles(1000));
});
