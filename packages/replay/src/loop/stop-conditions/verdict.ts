/** Finds out whether the rounds changed the tests, and so whether a pass counts. */
import { relative, sep } from "node:path";
import { type FileChange, listChanges, readBlob, storeIgnoredEdits } from "../../snapshots/diff.ts";
import { isUnrunnable } from "../check.ts";
import {
  countRounds,
  countTestsRun,
  type LoopEnding,
  type LoopState,
  type RoundRecord,
  type RoundTestChange,
} from "../state.ts";
import { findTestChanges } from "./test-changes/find.ts";
import { getTestFileRole } from "./test-changes/test-paths.ts";

/** The net effect of consecutive rounds on one file. `round` is the last of them. */
type NetEdit = Pick<FileChange, "beforeBlob" | "afterBlob"> & { round: number };

/** With these, a runner selects tests by the previous run's results or by the changed files. */
const INCREMENTAL_OPTION =
  /\s(?:--lf|--last-failed|--sw|--stepwise|--testmon|--changed|--only-?(?:failures|changed))\b/i;

/** Adds the test changes to `ending`. They are named after a failure too, because the next loop would start from them. */
export async function judgeEnding(state: LoopState, ending: LoopEnding): Promise<LoopEnding> {
  const { settings, rounds } = state;
  if (!settings.check) return ending;
  const testChanges = await findEditedTests(state);
  if (ending.outcome !== "passed") return { ...ending, testChanges };

  const testCounts = INCREMENTAL_OPTION.test(settings.check.command) ? undefined : await findTestCountDrop(state);
  // A check that could not run yet was for the prompt to create, and is not a failure.
  const hasFailed = rounds.some(({ check }) => check && check.exitCode !== 0 && !isUnrunnable(check));
  const isSuspect = hasFailed && (testChanges.length > 0 || testCounts) && !settings.check.allowsTestEdits;
  const isTestCountUnknown = rounds.at(-1)?.check?.kind !== "test" && rounds.some(({ check }) => countTestsRun(check));
  return { outcome: isSuspect ? "passed-with-test-changes" : "passed", testChanges, testCounts, isTestCountUnknown };
}

async function findEditedTests({ settings, rounds, workTree }: LoopState): Promise<RoundTestChange[]> {
  const { repository, initialSnapshot } = workTree;
  if (!repository || !initialSnapshot || !settings.check) return [];
  const readText = async (id: string | null | undefined): Promise<string | null> =>
    id ? (await readBlob(repository, id)).toString() : null;
  const kinds = rounds.map(({ check }) => check?.kind);
  const changesByPath = new Map<string, RoundTestChange>();
  const ignoredEdits = await storeIgnoredEdits(
    repository,
    initialSnapshot,
    rounds.at(-1)?.edits?.after ?? initialSnapshot,
  );
  const ignoredGroup = new Map(ignoredEdits.map((edit) => [edit.path, { ...edit, round: countRounds({ rounds }) }]));
  for (const edits of [...groupNetEdits(rounds), ignoredGroup]) {
    const changes = await findTestChanges({
      command: settings.check.command,
      directory: relative(repository.root, repository.cwd).replaceAll(sep, "/"),
      checkKind: kinds.includes("test") ? "test" : kinds.find(Boolean),
      editedPaths: [...edits.keys()].filter((path) => edits.get(path)?.beforeBlob !== edits.get(path)?.afterBlob),
      deletedPaths: [...edits.keys()].filter((path) => !edits.get(path)?.afterBlob),
      readEditedFile: async (path) => ({
        path,
        before: await readText(edits.get(path)?.beforeBlob),
        after: await readText(edits.get(path)?.afterBlob),
      }),
      readOriginalFile: (path) => readText(`${initialSnapshot.tree}:${path}`).catch(() => null),
    });
    for (const change of changes)
      changesByPath.set(change.path, { ...change, round: edits.get(change.path)?.round ?? 0 });
  }
  return [...changesByPath.values()];
}

/**
 * The rounds' net edits, by path. When the user or the check changed a file between two rounds, its later edits go
 * into the next map, so that no edit includes that change.
 */
function groupNetEdits(rounds: RoundRecord[]): Map<string, NetEdit>[] {
  const groups: Map<string, NetEdit>[] = [];
  for (const { round, edits } of rounds) {
    for (const { path, beforeBlob, afterBlob } of edits?.changes ?? []) {
      const index = groups.findLastIndex((group) => group.has(path));
      const previous = groups[index]?.get(path);
      if (previous?.afterBlob === beforeBlob) Object.assign(previous, { afterBlob, round });
      else groups[index + 1] = (groups[index + 1] ?? new Map()).set(path, { beforeBlob, afterBlob, round });
    }
  }
  return groups;
}

/** Compares the passing check with the first that has a count, or the first since the user last edited a test. */
async function findTestCountDrop({ rounds, workTree }: LoopState): Promise<LoopEnding["testCounts"]> {
  const after = countTestsRun(rounds.at(-1)?.check);
  if (after === undefined || !rounds.some(({ check }) => (countTestsRun(check) ?? 0) > after)) return undefined;
  let before: number | undefined;
  let previousSnapshot = workTree.initialSnapshot;
  for (const { check, edits } of rounds) {
    if (workTree.repository && previousSnapshot && edits) {
      const betweenRounds = await listChanges(workTree.repository, previousSnapshot, edits.before);
      if (betweenRounds.some(({ path, beforeBlob }) => beforeBlob && getTestFileRole(path))) before = undefined;
      previousSnapshot = edits.after;
    }
    before ??= countTestsRun(check);
  }
  return before !== undefined && before > after ? { before, after } : undefined;
}
