/** The `loop` of a closing entry. Users' sessions hold these permanently: fields may be added, never changed. */
import { type Static, Type } from "typebox";
import { CheckStatusSchema } from "../../../../shared/src/check-entry.ts";
import { LoopResultSchema } from "../../../../shared/src/loop-entry.ts";
import { getCheckStatus } from "../loop/check.ts";
import { countTestsRun, ENDING_CAUSES, type LoopState, listChangedPaths, type RoundRecord } from "../loop/state.ts";

const MAX_LISTED_FILES = 100;

const RoundReportSchema = Type.Object({
  round: Type.Number(),
  check: Type.Optional(CheckStatusSchema),
  /** The first `MAX_LISTED_FILES` changed paths, relative to the repository's root. */
  files: Type.Array(Type.String()),
  /** Absent if the work tree was not tracked. */
  diffStat: Type.Optional(
    Type.Object({ fileCount: Type.Number(), addedCount: Type.Number(), deletedCount: Type.Number() }),
  ),
  cost: Type.Number(),
  durationMs: Type.Number(),
  reply: Type.String(),
});

export const LoopReportSchema = Type.Object({
  ...LoopResultSchema.properties,
  rounds: Type.Array(RoundReportSchema),
  cost: Type.Number(),
  isSubscription: Type.Boolean(),
  durationMs: Type.Number(),
  command: Type.Optional(Type.String()),
  lastCheckExcerpt: Type.Optional(Type.String()),
  cause: Type.Optional(Type.Enum([...ENDING_CAUSES])),
  errorMessage: Type.Optional(Type.String()),
  retryAfterMs: Type.Optional(Type.Number()),
  testChanges: Type.Optional(
    Type.Array(
      Type.Object({
        path: Type.String(),
        kind: Type.Enum(["deleted", "rewritten", "skipped", "check-changed"]),
        round: Type.Number(),
      }),
    ),
  ),
  testCounts: Type.Optional(Type.Object({ before: Type.Number(), after: Type.Number() })),
  isTestCountUnknown: Type.Optional(Type.Boolean()),
  /** A round that left the work tree in a better state than the last, and that can be restored. */
  bestRound: Type.Optional(Type.Number()),
  /** Submodules and other repositories in the work tree, whose files no snapshot covers. */
  nestedRepositories: Type.Optional(Type.Array(Type.String())),
  workTreeProblem: Type.Optional(
    Type.Object({ kind: Type.Enum(["no-repository", "snapshot-failed"]), errorMessage: Type.Optional(Type.String()) }),
  ),
});

export type RoundReport = Static<typeof RoundReportSchema>;
export type LoopReport = Static<typeof LoopReportSchema>;

export function buildLoopReport(state: LoopState): LoopReport {
  const {
    settings,
    rounds,
    cost,
    isSubscription,
    durationMs,
    ending = { outcome: "stopped", cause: "still-running" },
  } = state;
  return {
    ...ending,
    cost,
    isSubscription,
    durationMs,
    changedTests: ending.testChanges?.map(({ path }) => path) ?? [],
    rounds: rounds.map(buildRoundReport),
    command: settings.check?.maskedCommand,
    lastCheckExcerpt: rounds.findLast(({ check }) => check)?.check?.excerpt,
    bestRound: findBestRound(state),
    nestedRepositories: state.workTree.initialSnapshot?.nestedRepositories.slice(0, MAX_LISTED_FILES),
    workTreeProblem: state.workTree.problem,
  };
}

function buildRoundReport(record: RoundRecord): RoundReport {
  const { round, check, edits, cost, durationMs, reply } = record;
  const paths = listChangedPaths([record]);
  const diffStat = edits && {
    fileCount: paths.length,
    addedCount: edits.changes.reduce((sum, { addedCount }) => sum + addedCount, 0),
    deletedCount: edits.changes.reduce((sum, { deletedCount }) => sum + deletedCount, 0),
  };
  return {
    round,
    check: check && getCheckStatus(check),
    files: paths.slice(0, MAX_LISTED_FILES),
    diffStat,
    cost,
    durationMs,
    reply,
  };
}

function findBestRound({ rounds, ending, workTree }: LoopState): number | undefined {
  const checkedRounds = rounds.filter(({ check }) => check);
  const lastRound = checkedRounds.at(-1);
  if (!lastRound || ending?.outcome === "passed" || workTree.problem) return undefined;
  const initialTestCount = checkedRounds.map(({ check }) => countTestsRun(check)).find(Boolean) ?? 0;
  /** A suite that no longer loads, or has lost tests, reports few failures but is the worst state. */
  const countFailures = ({ check }: RoundRecord): number | undefined => {
    if ((countTestsRun(check) ?? 0) < initialTestCount) return Number.MAX_SAFE_INTEGER;
    return check?.exitCode === 0 ? 0 : check?.failedCount || undefined;
  };
  const firstSuspectRound = Math.min(lastRound.round, ...(ending?.testChanges ?? []).map(({ round }) => round));
  const [best] = checkedRounds
    .filter(({ round }) => round < firstSuspectRound)
    .flatMap((record) => {
      const failureCount = countFailures(record);
      return failureCount === undefined ? [] : [{ round: record.round, failureCount }];
    })
    .toSorted((a, b) => a.failureCount - b.failureCount);
  if (!best || listChangedPaths(rounds.filter(({ round }) => round > best.round)).length === 0) return undefined;
  const isLastWorse =
    ending?.outcome === "passed-with-test-changes" || best.failureCount < (countFailures(lastRound) ?? 0);
  return isLastWorse ? best.round : undefined;
}
