import { existsSync } from "node:fs";
import * as fs from "node:fs/promises";
import { join } from "node:path";
import { getStoreDirectory } from "./repository.ts";
import { getRestoreDirectory } from "./undo-log.ts";

/** Twice the longest interval between two rounds, so a loop that is still running never reaches it. */
const MAX_IDLE_MS = 14 * 24 * 60 * 60 * 1000;
const KEPT_LOOP_COUNT = 3;
const FINISHED_MARKER = "finished";

interface LoopDirectory {
  path: string;
  modifiedMs: number;
  /** Whether the loop has finished and holds no content that a restore overwrote. */
  isDisposable: boolean;
}

/** Allows `pruneLoopDirectories` to delete `loopDirectory` once the project has enough newer loops. */
export async function markLoopFinished(loopDirectory: string): Promise<void> {
  await fs.writeFile(join(loopDirectory, FINISHED_MARKER), "", { mode: 0o600 });
}

/**
 * Deletes each `<loopsRoot>/<project>/<loop>` that was not modified for 14 days. A finished loop that was never
 * restored is deleted sooner, unless it is among its project's newest three. Never rejects.
 */
export async function pruneLoopDirectories(loopsRoot: string): Promise<void> {
  for (const projectDirectory of await listDirectories(loopsRoot)) {
    // Another pi can be pruning too, so a directory can disappear at any point.
    const results = await Promise.allSettled((await listDirectories(projectDirectory)).map(readLoopDirectory));
    const expiredLoops = results
      .flatMap((result) => (result.status === "fulfilled" ? [result.value] : []))
      .sort((first, second) => second.modifiedMs - first.modifiedMs)
      .filter(
        (loop, index) => Date.now() - loop.modifiedMs > MAX_IDLE_MS || (loop.isDisposable && index >= KEPT_LOOP_COUNT),
      );
    await Promise.allSettled(expiredLoops.map(({ path }) => fs.rm(path, { recursive: true, force: true })));
  }
}

async function readLoopDirectory(path: string): Promise<LoopDirectory> {
  const names = await fs.readdir(path);
  const stats = await Promise.all([".", ...names].map((name) => fs.lstat(join(path, name))));
  const restoreDirectory = getRestoreDirectory({ storeDirectory: getStoreDirectory(path) });
  return {
    path,
    modifiedMs: stats.reduce((latest, { mtimeMs }) => Math.max(latest, mtimeMs), 0),
    isDisposable: names.includes(FINISHED_MARKER) && !existsSync(restoreDirectory),
  };
}

async function listDirectories(parent: string): Promise<string[]> {
  const entries = await fs.readdir(parent, { withFileTypes: true }).catch(() => []);
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => join(parent, name));
}
