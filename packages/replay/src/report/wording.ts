/** The sentences of a loop's report. */
import { formatCost } from "../../../../shared/src/cost.ts";
import { formatDuration } from "../../../../shared/src/duration.ts";
import { collapseToLine, formatCount, truncateToLine } from "../../../../shared/src/text.ts";
import { describeCheck, describeExit } from "../loop/check-text.ts";
import { countRounds, type EndingCause } from "../loop/state.ts";
import type { LoopReport } from "./result.ts";

export const CAUSE_DESCRIPTIONS: Record<EndingCause, string> = {
  "still-queued": "the run was stopped first, so it waits in pi's queue for your next prompt",
  "run-aborted": "the run was stopped first",
  "no-model": "no model is set up; use /login or /model",
  intercepted: "another extension took it, or it was removed from the queue",
  "session-closed": "the session closed first",
  escape: "stopped by Esc",
  "stop-command": "stopped by /r --stop",
  interrupted: "interrupted",
  "user-activity": "you took over",
  "session-changed": "the session changed",
  quit: "pi quit",
  reload: "pi reloaded",
  "branch-refused": "another extension refused the empty context",
  killed: "its pi was killed",
  "still-running": "still running",
  "reply-truncated": "the reply was cut off at the output limit",
};

const TEST_CHANGE_VERBS = {
  deleted: "Deleted",
  rewritten: "Rewrote",
  skipped: "Skipped tests in",
  "check-changed": "Changed the check in",
};

const MAX_NAMED_PATHS = 5;
const MAX_ERROR_COLUMNS = 120;

export function formatHeadline(report: LoopReport): string {
  const { durationMs, cost, isSubscription } = report;
  const fields = [
    formatCount(countRounds(report), "round"),
    formatDuration(durationMs),
    formatCost(cost, isSubscription),
  ];
  return `replay loop: ${[...fields, describeEnding(report)].join(" · ")}`;
}

/** The sentences under the table: what needs attention, and what to type next. */
export function listNotes(report: LoopReport): string[] {
  const { outcome, bestRound, rounds, nestedRepositories = [] } = report;
  const lastReply = rounds.at(-1)?.reply;
  const restoreHint =
    bestRound !== undefined &&
    `/r --restore ${bestRound} returns to ${bestRound ? "the best round" : "the state before the loop"}`;
  const hints = [describeDiffHint(report), restoreHint].filter(Boolean).join("; ");
  return [
    outcome === "stalled" && lastReply && `The agent's last words: ${lastReply}`,
    [...describeTestChanges(report), hints && `${hints}.`].filter(Boolean).join(" "),
    report.isTestCountUnknown && "The passing check printed no test summary, so it is unknown whether the tests ran.",
    describeHiddenFailures(report),
    describeWorkTreeProblem(report),
    nestedRepositories.length > 0 &&
      `replay cannot see changes inside other repositories: ${formatPaths(nestedRepositories)}.`,
  ].flatMap((note) => (note ? [collapseToLine(note)] : []));
}

function describeEnding({ outcome, cause, errorMessage, retryAfterMs, command = "", rounds }: LoopReport): string {
  const lastCheck = rounds.at(-1)?.check;
  const stillFailing =
    lastCheck && lastCheck.exitCode !== 0 ? `, check still failing (${describeCheck(lastCheck)})` : "";
  const detail = cause ? CAUSE_DESCRIPTIONS[cause] : truncateToLine(errorMessage || command, MAX_ERROR_COLUMNS);
  switch (outcome) {
    case "passed":
      return `check passed: ${truncateToLine(command)}`;
    case "passed-with-test-changes":
      return `passed, but tests changed: ${truncateToLine(command)}`;
    case "done":
      return "done";
    case "round-limit":
      return `limit reached${stillFailing}`;
    case "stalled":
      return `stalled${stillFailing}`;
    case "cost-limit":
      return `cost limit reached${stillFailing}`;
    case "duration-limit":
      return `duration limit reached${stillFailing}`;
    case "stopped":
      return cause ? detail : `stopped by an error: ${detail}`;
    case "model-error":
      return `model error${retryAfterMs ? ` (retry after ${formatDuration(retryAfterMs)})` : ""}: ${detail}`;
    case "check-error":
      return `the check cannot run${lastCheck ? ` (${describeExit(lastCheck)})` : ""}: ${detail}`;
    case "not-delivered":
      return `not delivered: ${detail}`;
  }
}

function describeTestChanges({ testChanges = [], testCounts }: LoopReport): string[] {
  const sentences = [...Map.groupBy(testChanges, ({ kind }) => kind)].map(([kind, changes]) => {
    return `${TEST_CHANGE_VERBS[kind]} ${formatPaths(changes.map(({ path }) => path))}.`;
  });
  return testCounts
    ? [...sentences, `Fewer tests ran: ${testCounts.after}, down from ${testCounts.before}.`]
    : sentences;
}

function describeHiddenFailures({ rounds }: LoopReport): string | undefined {
  const check = rounds.at(-1)?.check;
  if (check?.exitCode !== 0 || !check.failedCount) return undefined;
  return `The check exited 0, but its output says ${check.failedCount} failed. If it has a pipe, start it with "set -o pipefail;".`;
}

function describeDiffHint({ testChanges = [] }: LoopReport): string | undefined {
  if (testChanges.length === 0) return undefined;
  const rounds = new Set(testChanges.map(({ round }) => round));
  return `/r --diff${rounds.size === 1 ? ` ${[...rounds].join()}` : ""} shows it`;
}

export function describeWorkTreeProblem({
  workTreeProblem,
  command,
}: Pick<LoopReport, "workTreeProblem" | "command">): string | undefined {
  if (!workTreeProblem) return undefined;
  const { kind, errorMessage = "" } = workTreeProblem;
  const reason =
    kind === "no-repository" ? "No git work tree" : `A snapshot failed (${truncateToLine(errorMessage, 200)})`;
  return `${reason}, so replay cannot see changed files${command ? " or edits to tests" : ""}, and cannot restore them.`;
}

function formatPaths(paths: string[]): string {
  const rest = paths.length > MAX_NAMED_PATHS ? ` and ${paths.length - MAX_NAMED_PATHS} more` : "";
  return paths.slice(0, MAX_NAMED_PATHS).join(", ") + rest;
}
