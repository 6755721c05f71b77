/** Reads a project's latest loop back from its journal. */
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { isProcessRunning } from "../../../../shared/src/process-identity.ts";
import { createSnapshot } from "../snapshots/create.ts";
import { listChanges } from "../snapshots/diff.ts";
import { resolvePath } from "../snapshots/paths.ts";
import { getProjectLoopsPath, JOURNAL_FILE_NAME, type JournalLine, LoopJournal } from "./journal.ts";
import { countRounds, createRoundRecord, type LoopState } from "./state.ts";
import { addEdits } from "./work-tree.ts";

/** The latest loop that sent a round. It has no `ending` while it runs. `isLoopActive` is whether this pi runs one. */
export async function readLatestLoop(cwd: string, isLoopActive: boolean): Promise<LoopState | undefined> {
  const loopsPath = getProjectLoopsPath(cwd);
  for (const relativePath of fs.globSync(`*/${JOURNAL_FILE_NAME}`, { cwd: loopsPath }).sort().reverse()) {
    const path = join(loopsPath, relativePath);
    const loop = readJournal(path);
    if (!loop || (countRounds(loop) === 0 && !loop.openRound)) continue;
    if (!loop.ending && !(await isLoopRunning(loop, isLoopActive))) await closeKilledLoop(loop, path);
    return loop;
  }
  return undefined;
}

function readJournal(path: string): JournalLine | undefined {
  const lines = fs.readFileSync(path, "utf8").split("\n");
  const states = lines.flatMap((line): JournalLine[] => {
    try {
      return [JSON.parse(line)];
    } catch {
      // The line is empty, or was being written when pi was killed.
      return [];
    }
  });
  const roundsByNumber = new Map(states.flatMap(({ rounds }) => rounds.map((record) => [record.round, record])));
  const latest = states.at(-1);
  return latest && { ...latest, rounds: [...roundsByNumber.values()] };
}

/** Takes the snapshot that the killed pi could not. A file that changed after its last tool call is not the round's. */
async function closeKilledLoop(loop: LoopState, journalPath: string): Promise<void> {
  const { openRound, workTree, rounds } = loop;
  const { repository } = workTree;
  loop.ending = { outcome: "stopped", cause: "killed" };
  if (!openRound) return;
  if (countRounds(loop) < openRound.round) rounds.push(createRoundRecord(openRound.round));
  const record = rounds.at(-1);
  const { before } = openRound;
  if (!record || !repository || !before) return;

  const after = await createSnapshot(repository).catch(() => undefined);
  // On another branch the differences are not the round's. They can still be recorded after switching back.
  if (!after || after.branch !== before.branch) return;
  const lastAliveMs = fs.statSync(journalPath).mtimeMs;
  const { agent = [], unknown = [] } = Object.groupBy(
    await listChanges(repository, before, after),
    ({ path, afterBlob }) =>
      afterBlob && fs.lstatSync(resolvePath(repository.root, path)).ctimeMs > lastAliveMs ? "unknown" : "agent",
  );
  addEdits(record, { before, after, changes: agent });
  workTree.unattributedPaths = unknown.map(({ path }) => path);
  loop.openRound = undefined;
  const journal = new LoopJournal(dirname(journalPath));
  journal.append(loop);
  await journal.close(loop);
}

async function isLoopRunning({ process: identity }: JournalLine, isLoopActive: boolean): Promise<boolean> {
  if (identity?.pid === process.pid) return isLoopActive;
  return identity !== undefined && (await isProcessRunning(identity).catch(() => false));
}
