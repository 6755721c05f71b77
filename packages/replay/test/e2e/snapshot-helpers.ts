import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test as baseTest, vi } from "vitest";
import { createSnapshot, openRepository } from "../../src/snapshots/create.ts";
import { listChanges } from "../../src/snapshots/diff.ts";
import { applyRestore, planRestore, planUndo } from "../../src/snapshots/restore.ts";

/** Runs `applyRestore` and sends itself SIGKILL before its nth change to the file system. */
const CRASH_SCRIPT = `
  import fs from "node:fs";
  import { syncBuiltinESMExports } from "node:module";
  const { repository, plan, crashIndex } = JSON.parse(fs.readFileSync(0, "utf8"));
  let callCount = 0;
  for (const name of ["writeFileSync", "symlinkSync", "renameSync", "unlinkSync", "rmdirSync"]) {
    const original = fs[name];
    fs[name] = (...args) => (callCount++ === crashIndex ? process.kill(process.pid, "SIGKILL") : original(...args));
  }
  syncBuiltinESMExports();
  const { applyRestore } = await import(${JSON.stringify(new URL("../../src/snapshots/restore.ts", import.meta.url))});
  await applyRestore(repository, plan);
`;

/** A scratch git repository, and a loop's snapshots of it. */
export class Project {
  snapshots = [];

  constructor() {
    this.directory = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "snapshots-")));
    this.root = join(this.directory, "work");
    this.loopDirectory = join(this.directory, "loop");
    fs.mkdirSync(this.root);
    fs.mkdirSync(this.loopDirectory, { mode: 0o700 });
    fs.writeFileSync(
      join(this.directory, ".gitconfig"),
      "[user]\nname = Test\nemail = test@example.com\n[init]\ndefaultBranch = main\n[maintenance]\nauto = false\n",
    );
    for (const name of Object.keys(process.env)) if (name.startsWith("GIT_")) vi.stubEnv(name, undefined);
    vi.stubEnv("HOME", this.directory);
    vi.stubEnv("XDG_CONFIG_HOME", this.directory);
    vi.stubEnv("GIT_CONFIG_NOSYSTEM", "1");
    this.run("git init");
  }

  run(script) {
    return execFileSync("bash", ["-ec", script], { cwd: this.root, encoding: "utf8", stdio: "pipe" });
  }

  /** A `null` content deletes the file. */
  write(files) {
    for (const [path, content] of Object.entries(files)) {
      const absolutePath = join(this.root, path);
      fs.mkdirSync(dirname(absolutePath), { recursive: true });
      if (content === null) fs.rmSync(absolutePath, { recursive: true });
      else fs.writeFileSync(absolutePath, content);
    }
  }

  commit(files = {}) {
    this.write(files);
    this.run("git add -A; git commit --allow-empty -m commit");
  }

  /** Maps each file to its bytes as Latin-1, with a prefix for a symlink or an executable file. */
  readFiles(root = this.root) {
    const files = {};
    const visit = (prefix) => {
      for (const name of fs.readdirSync(Buffer.concat([Buffer.from(`${root}/`), prefix]), "buffer")) {
        const path = Buffer.concat([prefix, name]);
        const absolutePath = Buffer.concat([Buffer.from(`${root}/`), path]);
        const stats = fs.lstatSync(absolutePath);
        if (name.toString() === ".git") continue;
        if (stats.isDirectory()) visit(Buffer.concat([path, Buffer.from("/")]));
        else if (stats.isSymbolicLink()) files[path] = `symlink:${fs.readlinkSync(absolutePath)}`;
        else files[path] = (stats.mode & 0o100 ? "executable:" : "") + fs.readFileSync(absolutePath, "latin1");
      }
    };
    visit(Buffer.alloc(0));
    return files;
  }

  /** Sets every mtime in the git directory to the past. The result lists the paths that were written since. */
  watchGitDirectory() {
    const gitDirectory = this.run("git rev-parse --path-format=absolute --git-common-dir").trim();
    const listPaths = () =>
      [".", ...fs.readdirSync(gitDirectory, { recursive: true })].map((path) => join(gitDirectory, path));
    const pastDate = new Date("2001-01-01");
    for (const path of listPaths()) fs.utimesSync(path, pastDate, pastDate);
    return () => listPaths().filter((path) => fs.statSync(path).mtimeMs !== pastDate.getTime());
  }

  async takeSnapshot(cwd = this.root) {
    // The loop stores both values as JSON.
    this.repository ??= JSON.parse(JSON.stringify(await openRepository(cwd, this.loopDirectory)));
    this.snapshots.push(JSON.parse(JSON.stringify(await createSnapshot(this.repository))));
    return this.snapshots.at(-1);
  }

  /** Runs a shell script or writes files, between two snapshots. Returns the changed paths. */
  async runRound(change) {
    const before = this.snapshots.at(-1) ?? (await this.takeSnapshot());
    if (typeof change === "string") this.run(change);
    else this.write(change);
    return await this.listChangedPaths(before, await this.takeSnapshot());
  }

  async listChangedPaths(before, after) {
    return (await listChanges(this.repository, before, after)).map(({ path }) => path);
  }

  async planRestore(round) {
    const { repository, snapshots } = this;
    const paths = await Promise.all(
      snapshots.slice(1).map((after, index) => this.listChangedPaths(snapshots[index], after)),
    );
    return await planRestore(repository, { target: snapshots[round], latest: snapshots.at(-1), paths: paths.flat() });
  }

  async restore(round) {
    const plan = await this.planRestore(round);
    await applyRestore(this.repository, plan);
    return plan;
  }

  async undo() {
    const plan = await planUndo(this.repository);
    if (plan) await applyRestore(this.repository, plan);
    return plan;
  }

  /** Returns false if the restore finished before `crashIndex`. */
  applyAndCrash(plan, crashIndex) {
    const input = JSON.stringify({ repository: this.repository, plan, crashIndex });
    const { signal, status, stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", CRASH_SCRIPT], {
      input,
    });
    if (signal !== "SIGKILL" && status !== 0) throw new Error(stderr.toString());
    return signal === "SIGKILL";
  }

  [Symbol.dispose]() {
    vi.unstubAllEnvs();
    fs.rmSync(this.directory, { recursive: true, force: true });
  }
}

export const test = baseTest.extend({
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's dependencies from this pattern.
  project: async ({}, use) => {
    using project = new Project();
    await use(project);
  },
});

export function createManyFiles(count, content = "original") {
  return Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`many/${index}.txt`, `${content} ${index}\n`]),
  );
}
