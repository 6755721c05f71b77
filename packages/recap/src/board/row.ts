/** One session's row: its state and what it waits for, from the card's evidence and from the pi that has it open. */
import { basename } from "node:path";
import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import { DAY_MS } from "../../../../shared/src/duration.ts";
import type { LoopOutcome } from "../../../../shared/src/loop-entry.ts";
import { getErrorMessage } from "../../../../shared/src/text.ts";
import { buildTranscriptCard, refreshCard } from "../card/build.ts";
import { type Card, findCurrentCard } from "../card/schema.ts";
import { type BranchSnapshot, createSnapshot } from "../evidence/snapshot.ts";
import { inspectWorkTree } from "../evidence/work-tree.ts";
import { createExcerpt } from "../transcript/excerpt.ts";
import { findOpenQuestion } from "../transcript/question.ts";
import { type Activity, isBusy } from "./presence.ts";
import { locateProject, type Project } from "./project.ts";
import { readSavedSession } from "./saved-session.ts";
import type { SessionFile } from "./session-index.ts";

type SessionState = "waiting" | "failing" | "interrupted" | "running" | "done";

export interface BoardRow {
  path: string;
  modifiedMs: number;
  state: SessionState;
  goal: string;
  /** Undefined if no pi has the session open. */
  activity?: Activity;
  /** Why the file cannot be read. Such a row has none of the fields below. */
  error?: string;
  cwd?: string;
  project?: Project;
  name?: string;
  question?: string;
  /** The next step from the saved card, or else how the last reply ends. */
  next?: string;
  /** Without the state of the work tree, which `readPreviewCard` adds. */
  card?: Card;
}

const GROUP_NAMES = ["Needs you", "Running", "Done", "Older"] as const;
export type GroupName = (typeof GROUP_NAMES)[number];

const ATTENTION_PERIOD_MS = 7 * DAY_MS;
const MAX_TITLE_BYTES = 400;

const STATE_BY_LOOP_OUTCOME: Record<LoopOutcome, SessionState> = {
  passed: "done",
  done: "done",
  "passed-with-test-changes": "failing",
  "round-limit": "failing",
  stalled: "failing",
  "check-error": "failing",
  "cost-limit": "interrupted",
  "duration-limit": "interrupted",
  stopped: "interrupted",
  "model-error": "interrupted",
  "not-delivered": "interrupted",
};

/** Never rejects: a file that cannot be read gets a row with `error`. */
export async function readRow({ path, modifiedMs }: SessionFile, activity: Activity | undefined): Promise<BoardRow> {
  try {
    const { cwd, name, branch } = await readSavedSession(path);
    const content = describeBranch(branch, cwd, activity);
    const title = name && createExcerpt(name, MAX_TITLE_BYTES);
    return { path, modifiedMs, activity, cwd, project: locateProject(cwd), name: title, ...content };
  } catch (error) {
    return {
      path,
      modifiedMs,
      activity,
      state: "done",
      goal: `Damaged: ${basename(path)}`,
      error: getErrorMessage(error),
    };
  }
}

/** The row's card as `/recap` would show it. It runs git, so it is read for the selected row only. */
export async function readPreviewCard({ path, activity }: BoardRow, signal: AbortSignal): Promise<Card> {
  const { cwd, branch } = await readSavedSession(path);
  return buildCard(branch, await inspectWorkTree(createSnapshot(branch, cwd, isBusy(activity)), signal));
}

function buildCard(branch: SessionEntry[], snapshot: BranchSnapshot): Card {
  const savedCard = findCurrentCard(branch.toReversed());
  return savedCard ? refreshCard(savedCard, snapshot) : buildTranscriptCard(snapshot, "the board calls no model");
}

function describeBranch(
  branch: SessionEntry[],
  cwd: string,
  activity: Activity | undefined,
): Pick<BoardRow, "state" | "goal" | "question" | "next" | "card"> {
  const snapshot = createSnapshot(branch, cwd, isBusy(activity));
  const card = buildCard(branch, snapshot);
  const question = snapshot.isRunning || snapshot.interruption ? undefined : findOpenQuestion(snapshot.timeline);
  return {
    card,
    question,
    state: question || activity?.dialog !== undefined ? "waiting" : determineState(snapshot),
    goal: card.brief?.goal ?? createExcerpt(snapshot.timeline.goal?.text ?? "(no request)", MAX_TITLE_BYTES),
    next: card.brief?.next ?? card.facts?.reply ?? card.summary,
  };
}

/** The state of a session that waits for no answer. */
function determineState({ isRunning, checks, interruption, loop }: BranchSnapshot): SessionState {
  if (isRunning) return "running";
  if (checks.failures.some(({ isCurrent }) => isCurrent)) return "failing";
  if (interruption) return "interrupted";
  return loop ? STATE_BY_LOOP_OUTCOME[loop.outcome] : "done";
}

export function getGroupName({ state, activity, modifiedMs }: BoardRow, nowMs: number): GroupName {
  if (state === "running") return "Running";
  if (activity?.dialog === undefined && nowMs - modifiedMs > ATTENTION_PERIOD_MS) return "Older";
  return state === "done" ? "Done" : "Needs you";
}

/** By group, and within a group newest first. */
export function sortRows(rows: BoardRow[], nowMs: number): BoardRow[] {
  const getGroupIndex = (row: BoardRow): number => GROUP_NAMES.indexOf(getGroupName(row, nowMs));
  return rows.toSorted((a, b) => getGroupIndex(a) - getGroupIndex(b) || b.modifiedMs - a.modifiedMs);
}
