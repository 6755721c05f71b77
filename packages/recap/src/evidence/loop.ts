import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import type { LoopOutcome, LoopResult } from "../../../../shared/src/loop-entry.ts";
import { formatCount } from "../../../../shared/src/text.ts";
import { readLoopResult } from "../transcript/entries.ts";
import { formatFileList } from "./file-names.ts";

const OUTCOME_LABELS: Record<LoopOutcome, string> = {
  passed: "loop passed",
  done: "loop done",
  "passed-with-test-changes": "loop passed, but tests changed",
  "round-limit": "loop hit its round limit",
  stalled: "loop stalled",
  "cost-limit": "loop hit its cost limit",
  "duration-limit": "loop hit its time limit",
  stopped: "loop stopped",
  "model-error": "loop hit a model error",
  "check-error": "loop's check cannot run",
  "not-delivered": "loop's prompt not delivered",
};

const MAX_NAMED_TEST_COUNT = 3;

/** The result of the replay loop that `branch` ends with. The user's next request supersedes it. */
export function findLoopResult(branch: SessionEntry[]): LoopResult | undefined {
  const entry = branch.findLast(
    (candidate) => readLoopResult(candidate) || (candidate.type === "message" && candidate.message.role === "user"),
  );
  return entry && readLoopResult(entry);
}

/** Whether replay exits 0 on `outcome`. */
export function isLoopSuccess(outcome: string): boolean {
  return outcome === "passed" || outcome === "done";
}

export function formatLoopResult({ outcome, rounds, changedTests }: LoopResult): string {
  const tests = formatFileList(changedTests, MAX_NAMED_TEST_COUNT);
  if (outcome === "passed-with-test-changes") return `${OUTCOME_LABELS[outcome]}${tests && `: ${tests}`}`;
  const roundCount = formatCount(rounds.filter(({ round }) => round > 0).length, "round");
  return `${OUTCOME_LABELS[outcome]} after ${roundCount}${tests && `, and changed tests: ${tests}`}`;
}
