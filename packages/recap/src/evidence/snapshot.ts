import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import type { LoopResult } from "../../../../shared/src/loop-entry.ts";
import { isContentEntry } from "../transcript/entries.ts";
import { Timeline } from "../transcript/timeline.ts";
import { isCodeFile, isOutsideProject, listFileWrites } from "./changed-files.ts";
import { type CheckHistory, collectChecks } from "./checks.ts";
import type { GitState } from "./git-state.ts";
import { findInterruption, type Interruption } from "./interruption.ts";
import { findLoopResult } from "./loop.ts";

/** What a branch shows at one moment. The digest and both kinds of card are functions of it. */
export interface BranchSnapshot {
  timeline: Timeline;
  checks: CheckHistory;
  /** The files whose changes are not known to be committed, newest first. */
  changedFiles: string[];
  /** The code that changed after the latest check or, if none ran, since `startTimestamp`. Newest first. */
  untestedFiles: string[];
  /** Set by `inspectWorkTree`, which also corrects the two lists of files. */
  git?: GitState;
  isRunning: boolean;
  /** Undefined while the agent is running. */
  interruption: Interruption | undefined;
  loop: LoopResult | undefined;
  /** When the branch began, in milliseconds since the epoch. */
  startTimestamp: number;
  lastContentId: string | undefined;
}

/** Reads only `branch`, oldest entry first: it touches no file and calls no model. */
export function createSnapshot(branch: SessionEntry[], cwd: string, isRunning = false): BranchSnapshot {
  const timeline = new Timeline(branch, cwd);
  const checks = collectChecks(timeline);
  const writes = listFileWrites(timeline, checks.latestCheck?.call);
  const loop = findLoopResult(branch);
  // A loop aborts its own run at a limit, which its outcome already says.
  const isLimitAbort = loop?.outcome === "cost-limit" || loop?.outcome === "duration-limit";
  return {
    timeline,
    checks,
    changedFiles: writes.filter(({ isCommitted }) => !isCommitted).map(({ path }) => path),
    untestedFiles: writes
      .filter(({ path, isAfterCheck }) => isAfterCheck && isCodeFile(path) && !isOutsideProject(path))
      .map(({ path }) => path),
    isRunning,
    interruption: isRunning || isLimitAbort ? undefined : findInterruption(timeline, branch),
    loop,
    startTimestamp: Date.parse(branch[0]?.timestamp ?? ""),
    lastContentId: branch.findLast(isContentEntry)?.id,
  };
}
