/** A loop as data. The stop conditions, the feedback and the report are functions of a `LoopState`. */
import type { CheckStatus } from "../../../../shared/src/check-entry.ts";
import type { CheckSummary } from "../../../../shared/src/check-output/summary.ts";
import type { LoopOutcome } from "../../../../shared/src/loop-entry.ts";
import { DELIVERY_FAILURES } from "../delivery/deliver.ts";
import type { Repository, Snapshot } from "../snapshots/create.ts";
import type { FileChange } from "../snapshots/diff.ts";
import type { TestChange } from "./stop-conditions/test-changes/find.ts";

export interface LoopSettings {
  roundLimit: number;
  isFresh: boolean;
  intervalMs?: number;
  maxCost?: number;
  maxDurationMs?: number;
  check?: CheckSettings;
}

export interface CheckSettings {
  command: string;
  /** The only form of the command that is shown, stored or sent. */
  maskedCommand: string;
  timeoutMs: number;
  allowsTestEdits: boolean;
}

export interface CheckResult extends CheckStatus {
  kind?: CheckSummary["kind"];
  /** Equal for two runs that ended the same way, apart from timings. */
  fingerprint: string;
  /** The first errors and the summary, masked. */
  excerpt: string;
  logPath?: string;
}

/** Round 0 holds only the check before the first round. */
export interface RoundRecord {
  round: number;
  check?: CheckResult;
  /** Absent if the work tree was not tracked. A round that was repeated can list a path more than once. */
  edits?: { before: Snapshot; after: Snapshot; changes: FileChange[] };
  /** Files that changed while the loop waited before this round. */
  userEditedPaths: string[];
  toolCallCount: number;
  cost: number;
  durationMs: number;
  /** The end of the agent's last reply, masked. */
  reply: string;
}

export const ENDING_CAUSES = [
  ...DELIVERY_FAILURES,
  "escape",
  "stop-command",
  "interrupted",
  "user-activity",
  "session-changed",
  "quit",
  "reload",
  "branch-refused",
  "killed",
  "still-running",
  "reply-truncated",
] as const;

export type EndingCause = (typeof ENDING_CAUSES)[number];

/** `round` is the last one that edited the file. */
export type RoundTestChange = TestChange & { round: number };

export interface LoopEnding {
  outcome: LoopOutcome;
  cause?: EndingCause;
  errorMessage?: string;
  /** The provider's `Retry-After`, if it was too long to wait for. */
  retryAfterMs?: number;
  testChanges?: RoundTestChange[];
  /** Present if fewer tests ran in the passing check than in the first. */
  testCounts?: { before: number; after: number };
  /** Set if earlier checks reported how many tests ran, but the passing one printed no summary. */
  isTestCountUnknown?: boolean;
}

/** What the loop knows of the work tree. `problem` is why it stopped tracking, or never started. */
export interface WorkTreeState {
  repository?: Repository;
  initialSnapshot?: Snapshot;
  /** The work tree after the last check, which can write files too. */
  finalSnapshot?: Snapshot;
  /** Files that changed after the last sign of life of a killed pi, by the agent or by the user. */
  unattributedPaths?: string[];
  problem?: { kind: "no-repository" } | { kind: "snapshot-failed"; errorMessage: string };
}

export interface LoopState {
  settings: LoopSettings;
  rounds: RoundRecord[];
  workTree: WorkTreeState;
  cost: number;
  isSubscription: boolean;
  durationMs: number;
  /** The round whose turn is running, and the snapshot before it. */
  openRound?: { round: number; before?: Snapshot };
  ending?: LoopEnding;
}

/** What a running loop is doing. */
export type LoopActivity =
  | { phase: "preparing" | "branching" | "running" | "waiting-for-user" }
  | { phase: "checking"; elapsedMs: number }
  | { phase: "waiting-for-interval" | "waiting-for-provider"; untilMs: number };

export function createRoundRecord(round: number): RoundRecord {
  return { round, userEditedPaths: [], toolCallCount: 0, cost: 0, durationMs: 0, reply: "" };
}

/** The number of the last round that was sent. */
export function countRounds({ rounds }: { rounds: { round: number }[] }): number {
  return rounds.at(-1)?.round ?? 0;
}

/** Undefined unless a test runner reported its counts. */
export function countTestsRun(check: CheckResult | undefined): number | undefined {
  if (check?.kind !== "test" || check.passedCount === undefined) return undefined;
  return check.passedCount + (check.failedCount ?? 0);
}

/** Each path that one of `rounds` changed, once. */
export function listChangedPaths(rounds: RoundRecord[]): string[] {
  return [...new Set(rounds.flatMap(({ edits }) => edits?.changes.map(({ path }) => path) ?? []))];
}
