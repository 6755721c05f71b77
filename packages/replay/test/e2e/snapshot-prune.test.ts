import * as fs from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { markLoopFinished, pruneLoopDirectories } from "../../src/snapshots/prune.ts";
import { test } from "./snapshot-helpers.ts";

function setAge(path, dayCount) {
  const date = new Date(Date.now() - dayCount * 24 * 60 * 60 * 1000);
  for (const name of [".", ...fs.readdirSync(path)]) fs.utimesSync(join(path, name), date, date);
}

/** Creates one loop directory for each age in days, named by it. Returns the project's directory. */
async function createLoops(project, { ages, isFinished = false, projectKey = "app" }) {
  const projectDirectory = join(project.directory, "loops", projectKey);
  for (const age of ages) {
    const path = join(projectDirectory, String(age));
    fs.mkdirSync(path, { recursive: true });
    fs.writeFileSync(join(path, "loop.json"), "{}");
    if (isFinished) await markLoopFinished(path);
    setAge(path, age);
  }
  return projectDirectory;
}

async function pruneAndList(projectDirectory) {
  await pruneLoopDirectories(join(projectDirectory, ".."));
  return fs.readdirSync(projectDirectory).sort();
}

test("keeps each project's newest three finished loops", async ({ project }) => {
  await createLoops(project, { ages: [0], isFinished: true, projectKey: "other" });
  const directory = await createLoops(project, { ages: [1, 2, 3, 4, 5], isFinished: true });
  expect(await pruneAndList(directory)).toEqual(["1", "2", "3"]);
});

test("keeps an older loop that may still be running", async ({ project }) => {
  await createLoops(project, { ages: [1, 2, 3], isFinished: true });
  expect(await pruneAndList(await createLoops(project, { ages: [8] }))).toContain("8");
});

test("deletes any loop after 14 days", async ({ project }) => {
  expect(await pruneAndList(await createLoops(project, { ages: [13, 15] }))).toEqual(["13"]);
});

test("keeps an old loop whose loop.json was rewritten in place", async ({ project }) => {
  const directory = await createLoops(project, { ages: [30] });
  fs.writeFileSync(join(directory, "30/loop.json"), "{}");
  expect(await pruneAndList(directory)).toEqual(["30"]);
});

test("keeps an older loop that holds the content that a restore overwrote", async ({ project }) => {
  const directory = await createLoops(project, { ages: [1, 2, 3, 4], isFinished: true });
  project.loopDirectory = join(directory, "4");
  await project.runRound({ a: "1" });
  await project.restore(0);
  setAge(project.loopDirectory, 4);
  expect(await pruneAndList(directory)).toContain("4");
});

test("accepts a missing root", async ({ project }) => {
  await expect(pruneLoopDirectories(join(project.directory, "missing"))).resolves.toBeUndefined();
});
