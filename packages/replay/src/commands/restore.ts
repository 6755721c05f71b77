/** `/r --restore`, the only command that writes in the user's project. */
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { CommandInvocation } from "../../../../shared/src/commands.ts";
import { confirmDefaultNo } from "../../../../shared/src/confirm.ts";
import { formatCount, getErrorMessage, truncateToLine } from "../../../../shared/src/text.ts";
import type { LoopController } from "../loop/controller.ts";
import { type LoopState, listChangedPaths } from "../loop/state.ts";
import { appendLogEntry } from "../report/entries.ts";
import type { Repository } from "../snapshots/create.ts";
import { storeIgnoredEdits } from "../snapshots/diff.ts";
import {
  applyRestore,
  listMissingPaths,
  type PlannedFile,
  planRestore,
  planUndo,
  type RestorePlan,
  type SkippedFile,
} from "../snapshots/restore.ts";
import { assertRoundExists, createUntrackedError, requireLatestLoop } from "./inspect.ts";

const MAX_LISTED_FILES = 12;
const MAX_PATH_COLUMNS = 80;

const SKIP_REASONS: Record<SkippedFile["reason"], string> = {
  ignored: "ignored by git",
  "nested-repository": "in another repository",
  "moved-in": "older than the loop, and perhaps the only copy",
  obstructed: "another file is in the way",
};

export async function runRestoreCommand(
  pi: ExtensionAPI,
  loops: LoopController,
  { ctx, notify }: CommandInvocation,
  target: number | "undo",
): Promise<void> {
  const assertIdle = (): void => {
    if (loops.phase || !ctx.isIdle())
      throw new Error("Nothing was restored: the agent or a loop is running. Stop it first.");
  };
  assertIdle();
  const loop = await requireLatestLoop(loops, ctx.cwd);
  if (!loop.ending) throw new Error("Nothing was restored: the latest loop is still running in another pi.");
  const { repository } = loop.workTree;
  if (!repository) throw createUntrackedError(loop);

  const plan = await (target === "undo" ? planUndo(repository) : planRoundRestore(loop, repository, target));
  if (!plan) throw new Error("There is no restore of the latest loop to undo.");
  const state = target === "undo" ? "before the restore" : target === 0 ? "before the loop" : `after round ${target}`;
  const editedFiles = plan.files.filter(({ isEdited }) => isEdited);
  if (!ctx.hasUI && editedFiles.length > 0) {
    const paths = listFiles(editedFiles, formatPath).join(", ");
    throw new Error(
      `Nothing was restored: ${paths} changed outside the loop's rounds. Run this in pi's TUI, which asks first.`,
    );
  }
  if (ctx.hasUI && plan.files.length > 0) {
    const title = `Restore ${formatCount(plan.files.length, "file")} to the state ${state}?`;
    const editedFirst = plan.files.toSorted((a, b) => Number(b.isEdited) - Number(a.isEdited));
    if (!(await confirmDefaultNo(ctx, title, listFiles(editedFirst, describePlannedFile).join("\n")))) return;
  }

  assertIdle();
  await applyRestore(repository, plan).catch((cause) => {
    throw new Error(`The restore failed: ${getErrorMessage(cause)}.`, { cause });
  });
  const isIncomplete = target !== "undo" && hasUnrecordedRound(loop, target);
  if (isIncomplete)
    notify.fail("The last rounds have no snapshot, so files that only they edited or added are unchanged.");
  if (plan.files.length > 0) appendLogEntry(pi, ctx, describeRestore(plan, state));
  else if (plan.skipped.length === 0 && !isIncomplete)
    notify.info(`The loop's files are already as they were ${state}.`);
  if (plan.skipped.length > 0) {
    // The other kinds of file are left alone by design.
    const isObstructed = plan.skipped.some(({ reason }) => reason === "obstructed");
    notify[isObstructed ? "fail" : "warn"](
      `Not restored: ${listFiles(plan.skipped, (file) => `${formatPath(file)} (${SKIP_REASONS[file.reason]})`).join(", ")}.`,
    );
  }
  const unattributedFiles = (target === "undo" ? [] : (loop.workTree.unattributedPaths ?? []))
    .filter((path) => !plan.files.some((file) => file.path === path))
    .map((path) => ({ path }));
  if (unattributedFiles.length > 0) {
    notify.warn(
      `Not restored, because they changed after pi was killed: ${listFiles(unattributedFiles, formatPath).join(", ")}.`,
    );
  }
}

async function planRoundRestore(loop: LoopState, repository: Repository, round: number): Promise<RestorePlan> {
  assertRoundExists(loop, round, 0);
  const { rounds, workTree } = loop;
  const target = round === 0 ? workTree.initialSnapshot : rounds.find((record) => record.round === round)?.edits?.after;
  const latest =
    workTree.finalSnapshot ?? rounds.findLast(({ edits }) => edits)?.edits?.after ?? workTree.initialSnapshot;
  if (!target || !latest) throw createUntrackedError(loop);
  const ignoredEdits = await storeIgnoredEdits(repository, target, latest);
  // After a failed snapshot, other changes cannot be told from the user's. Bringing back a deleted file overwrites nothing.
  const missingPaths = hasUnrecordedRound(loop, round) ? await listMissingPaths(repository, latest) : [];
  const paths = [...listChangedPaths(rounds), ...ignoredEdits.map(({ path }) => path), ...missingPaths];
  const plan = await planRestore(repository, { target, latest, paths }).catch((cause) => {
    throw new Error(`Nothing was restored: ${getErrorMessage(cause)}.`, { cause });
  });
  // `latest` already contains the edits made between later rounds, or after pi was killed.
  const editedPaths = new Set([
    ...rounds.flatMap((record) => (record.round > round ? record.userEditedPaths : [])),
    ...(workTree.unattributedPaths ?? []),
  ]);
  for (const file of plan.files) file.isEdited ||= editedPaths.has(file.path);
  return plan;
}

/** Whether a round after `targetRound` has no snapshot. */
function hasUnrecordedRound({ rounds }: LoopState, targetRound: number): boolean {
  return rounds.some(({ round, edits }) => round > targetRound && !edits);
}

function describeRestore({ kind, files, backupDirectory }: RestorePlan, state: string): string {
  const undoHint = kind === "restore" ? " /r --restore undo takes it back." : "";
  const backupHint = backupDirectory ? ` Your later edits are kept in ${backupDirectory}.` : "";
  return `Restored ${formatCount(files.length, "file")} to the state ${state}.${undoHint}${backupHint}`;
}

function describePlannedFile(file: PlannedFile): string {
  return `${file.action === "delete" ? "delete" : "write "} ${formatPath(file)}${file.isEdited ? " (also edited outside the loop)" : ""}`;
}

function formatPath({ path }: { path: string }): string {
  return truncateToLine(path, MAX_PATH_COLUMNS);
}

function listFiles<File>(files: File[], describeFile: (file: File) => string): string[] {
  const rest = files.length > MAX_LISTED_FILES ? [`and ${files.length - MAX_LISTED_FILES} more`] : [];
  return [...files.slice(0, MAX_LISTED_FILES).map(describeFile), ...rest];
}
