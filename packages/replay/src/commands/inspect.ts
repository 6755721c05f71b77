/** `/r --report` and `/r --diff`, which read the project's latest loop from its journal. */
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { CommandInvocation } from "../../../../shared/src/commands.ts";
import type { LoopController } from "../loop/controller.ts";
import { readLatestLoop } from "../loop/history.ts";
import { countRounds, type LoopState, listChangedPaths } from "../loop/state.ts";
import { showDiff } from "../report/diff-view.ts";
import { appendReportEntry, REPORT_ENTRY_TYPE } from "../report/entries.ts";
import { buildLoopReport } from "../report/result.ts";
import { formatReport } from "../report/table.ts";
import { describeWorkTreeProblem } from "../report/wording.ts";
import { formatDiff } from "../snapshots/diff.ts";

export async function runReportCommand(
  pi: ExtensionAPI,
  loops: LoopController,
  { ctx, notify }: CommandInvocation,
): Promise<void> {
  const report = buildLoopReport(await requireLatestLoop(loops, ctx.cwd));
  const isSaved = ctx.mode !== "print" && appendReportEntry(pi, ctx, REPORT_ENTRY_TYPE, report);
  if (ctx.mode !== "tui" || !isSaved) notify.result(formatReport(report, ctx.mode !== "tui"));
}

export async function runDiffCommand(
  loops: LoopController,
  { ctx, notify }: CommandInvocation,
  round: number | "all",
): Promise<void> {
  const loop = await requireLatestLoop(loops, ctx.cwd);
  if (round !== "all") assertRoundExists(loop, round, 1);
  const rounds = loop.rounds.filter((record) => record.round > 0 && (round === "all" || record.round === round));
  const { repository } = loop.workTree;
  const before = rounds[0]?.edits?.before;
  const after = rounds.at(-1)?.edits?.after;
  if (!repository || !before || !after) throw createUntrackedError(loop);

  const subject = round === "all" ? "The latest loop" : `Round ${round}`;
  const paths = listChangedPaths(rounds);
  const diff = paths.length > 0 ? await formatDiff(repository, before, after, paths) : "";
  if (!diff) notify.info(`${subject} changed no file.`);
  else if (ctx.mode === "tui") await showDiff(ctx, `${subject}'s changes`, diff);
  else notify.result(diff.replace(/\n$/, ""));
}

export async function requireLatestLoop(loops: LoopController, cwd: string): Promise<LoopState> {
  const loop = await readLatestLoop(cwd, loops.phase !== undefined);
  if (!loop) throw new Error("No loop is recorded for this project. Start one with /r --until <command>.");
  return loop;
}

export function assertRoundExists(loop: LoopState, round: number, firstRound: number): void {
  const lastRound = countRounds(loop);
  if (round < firstRound || round > lastRound) {
    throw new Error(`The latest loop has no round ${round}. Choose from ${firstRound} to ${lastRound}.`);
  }
}

export function createUntrackedError({ workTree }: LoopState): Error {
  return new Error(
    describeWorkTreeProblem({ workTreeProblem: workTree.problem }) ??
      "The latest loop has no snapshot of that round on this branch.",
  );
}
