/** Recognises runs on other code: between `git stash` and `git stash pop`, or between two switches of branch. */
import type { Invocation } from "../shell/command.ts";
import { findWrittenFiles } from "../shell/writes.ts";
import type { TimelineEvent } from "../transcript/events.ts";
import type { Timeline } from "../transcript/timeline.ts";
import { isFileWrite, isShellCall } from "../transcript/tool-calls.ts";

type GitMove = "stash" | "unstash" | "switch";

/** Bounds how far one turn is read ahead. */
const MAX_BATCH_LENGTH = 100;

/** An argument with which `git checkout` or `git switch` creates a branch or restores files. */
const NON_SWITCH_ARGUMENT = /^(?:-[bBcC]|--|\.)$|\.[a-z]{1,4}$/;

/** Returns the indexes of those of `invocations`, oldest first, that ran on other code. */
export function findBaselineIndexes(invocations: Invocation[]): Set<number> {
  const baselineIndexes = new Set<number>();
  // A branch that is merged afterwards holds the work itself.
  const mergeIndex = invocations.findLastIndex(({ name }) => name === "git merge");
  let departure: { returnMove: GitMove; runIndexes: number[] } | undefined;
  for (const [index, invocation] of invocations.entries()) {
    const move = getGitMove(invocation);
    if (departure && move === departure.returnMove) {
      for (const runIndex of departure.runIndexes) baselineIndexes.add(runIndex);
      departure = undefined;
    } else if (move === "stash") {
      departure ??= { returnMove: "unstash", runIndexes: [] };
    } else if (move === "switch" && index > mergeIndex) {
      departure ??= { returnMove: "switch", runIndexes: [] };
    } else if (changesCode(invocation)) {
      // A branch on which the agent works is not only visited.
      if (departure?.returnMove === "switch") departure = undefined;
    } else if (!invocation.name.startsWith("git ")) {
      departure?.runIndexes.push(index);
    }
  }
  return baselineIndexes;
}

/** The events of `timeline`, newest first, without the calls whose checks all ran on other code. */
export function* iterateEventsWithoutBaselines(timeline: Timeline): Generator<TimelineEvent> {
  const batch: TimelineEvent[] = [];
  for (const event of timeline.iterateEvents()) {
    batch.push(event);
    // A comparison lies within one turn, and an edit makes the other code the agent's own.
    const isBoundary = event.kind === "request" || (event.kind === "call" && isFileWrite(event));
    if (isBoundary || batch.length === MAX_BATCH_LENGTH) yield* excludeBaselineCalls(batch.splice(0), timeline);
  }
  yield* excludeBaselineCalls(batch, timeline);
}

function excludeBaselineCalls(events: TimelineEvent[], timeline: Timeline): TimelineEvent[] {
  const runs = events.toReversed().flatMap((event) => {
    const invocations =
      event.kind === "call" && isShellCall(event) ? timeline.getCommand(event.target).invocations : [];
    return invocations.map((invocation) => ({ event, invocation }));
  });
  const baselineIndexes = findBaselineIndexes(runs.map(({ invocation }) => invocation));
  const isBaselineByEvent = new Map<TimelineEvent, boolean>();
  for (const [index, { event, invocation }] of runs.entries()) {
    if (invocation.role !== "check" && invocation.role !== "program") continue;
    isBaselineByEvent.set(event, baselineIndexes.has(index) && isBaselineByEvent.get(event) !== false);
  }
  return events.filter((event) => !isBaselineByEvent.get(event));
}

function changesCode({ name, args }: Invocation): boolean {
  return name.startsWith("git ") ? name === "git commit" : findWrittenFiles(name, args) !== undefined;
}

function getGitMove({ name, args }: Invocation): GitMove | undefined {
  if (name === "git checkout" || name === "git switch") {
    return args.some((arg) => NON_SWITCH_ARGUMENT.test(arg)) ? undefined : "switch";
  }
  if (name !== "git stash" || args.some((arg) => /^(?:list|show|drop|clear|-k|--keep-index)$/.test(arg)))
    return undefined;
  return args.some((arg) => arg === "pop" || arg === "apply") ? "unstash" : "stash";
}
