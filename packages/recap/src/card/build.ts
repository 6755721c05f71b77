import { formatProjectPath } from "../evidence/changed-files.ts";
import type { UnresolvedFailure } from "../evidence/checks.ts";
import { formatFailureReason } from "../evidence/checks-result.ts";
import type { GitState } from "../evidence/git-state.ts";
import { formatInterruption } from "../evidence/interruption.ts";
import { formatLoopResult } from "../evidence/loop.ts";
import type { BranchSnapshot } from "../evidence/snapshot.ts";
import { parseBrief } from "../summary/prompt.ts";
import { isAcknowledgement } from "../transcript/events.ts";
import { createExcerpt, stripProjectPath } from "../transcript/excerpt.ts";
import { findClosingQuestion } from "../transcript/question.ts";
import { createMessageExcerpt, extractReplyPoint } from "../transcript/sentences.ts";
import { formatRows, getDetailRows, getMainRows } from "./format.ts";
import type { Card, Evidence, Failure, GitEvidence } from "./schema.ts";

const MAX_STORED_FILE_COUNT = 30;
const MAX_FACT_BYTES = 400;

export function buildModelCard(snapshot: BranchSnapshot, reply: string, writer: Card["writer"]): Card {
  return buildCard(snapshot, { brief: parseBrief(reply), writer }, reply);
}

/** A card without a model's prose. `reason` tells the user why no model wrote it. */
export function buildTranscriptCard(snapshot: BranchSnapshot, reason: string): Card {
  const facts = { why: reason, request: "", reply: "" };
  // Reads back to the last request with substance. A reply from before it is out of date.
  for (const { kind, text } of snapshot.timeline.iterateMessages("request", "reply")) {
    if (kind === "reply") facts.reply ||= describeReply(text);
    else if (!facts.request || !isAcknowledgement(text))
      facts.request = createMessageExcerpt(text, MAX_FACT_BYTES, "user");
    if (kind === "request" && !isAcknowledgement(text)) break;
  }
  return buildCard(snapshot, { facts }, "");
}

/** A question that the reply waits on comes first, with its paragraph if that is the reply's point anyway. */
function describeReply(reply: string): string {
  const question = findClosingQuestion(reply);
  const point = isAcknowledgement(reply) ? "" : extractReplyPoint(reply, MAX_FACT_BYTES);
  return question && !point.includes(question) ? question : point;
}

/** `card` with its prose unchanged and its evidence recomputed from `snapshot`. */
export function refreshCard(card: Card, snapshot: BranchSnapshot): Card {
  const evidence = buildEvidence(snapshot);
  const updates = card.evidence ? listUpdates(card.evidence, evidence, snapshot) : [];
  return { ...card, evidence: updates.length > 0 ? { ...evidence, updates } : evidence };
}

function buildCard(snapshot: BranchSnapshot, prose: Pick<Card, "brief" | "facts" | "writer">, freeText: string): Card {
  const rows = getMainRows(prose);
  const summary = rows ? formatRows([...rows, ...getDetailRows(prose)]) : freeText;
  return { summary, ts: Date.now(), ...prose, evidence: buildEvidence(snapshot), covers: snapshot.lastContentId };
}

function buildEvidence(snapshot: BranchSnapshot): Evidence {
  const { timeline, checks, changedFiles, untestedFiles, interruption, loop, git } = snapshot;
  const { latestCheck } = checks;
  const formatCommand = (command: string): string => createExcerpt(stripProjectPath(command, timeline.cwd), 160);
  const buildFailure = ({ command, reason, ageTurns }: UnresolvedFailure): Failure => ({
    command: formatCommand(command),
    status: formatFailureReason(reason),
    ageTurns: ageTurns || undefined,
  });
  return {
    failures: checks.failures.filter(({ isCurrent }) => isCurrent).map(buildFailure),
    earlier: checks.failures.filter(({ isCurrent }) => !isCurrent).map(buildFailure),
    ending: interruption && formatInterruption(interruption),
    changed: formatPaths(changedFiles),
    changedCount: changedFiles.length,
    check:
      latestCheck && latestCheck.state !== "failed"
        ? { command: formatCommand(latestCheck.command), isPassed: latestCheck.state === "passed" }
        : undefined,
    untested: untestedFiles.length > 0 ? { files: formatPaths(untestedFiles), count: untestedFiles.length } : undefined,
    loop: loop && { outcome: loop.outcome, text: createExcerpt(formatLoopResult(loop), 240) },
    git: git && buildGitEvidence(git),
  };
}

function buildGitEvidence({ branch, head, operation, uncommittedPaths, unpushedCount }: GitState): GitEvidence {
  return {
    branch: branch && createExcerpt(branch, 100),
    head,
    operation,
    uncommittedCount: uncommittedPaths.length,
    unpushedCount,
  };
}

function formatPaths(paths: string[]): string[] {
  return paths.slice(0, MAX_STORED_FILE_COUNT).map((path) => createExcerpt(path, 200));
}

function listUpdates(saved: Evidence, current: Evidence, snapshot: BranchSnapshot): string[] {
  const isPassOutdated = saved.check?.isPassed && !saved.untested && current.untested;
  return [describeGitUpdate(saved, current, snapshot), isPassOutdated && "last pass out of date"].flatMap(
    (update) => update || [],
  );
}

function describeGitUpdate(saved: Evidence, current: Evidence, { git, timeline }: BranchSnapshot): string | undefined {
  if (!saved.git || !current.git) return undefined;
  if (current.git.branch !== saved.git.branch) {
    return `branch moved: ${saved.git.branch ?? "detached HEAD"} → ${current.git.branch ?? "detached HEAD"}`;
  }
  if (current.git.head === saved.git.head) {
    if (saved.git.uncommittedCount > 0 && current.git.uncommittedCount === 0) return "uncommitted changes gone";
    return saved.git.unpushedCount > 0 && current.git.unpushedCount === 0 ? "commits pushed" : undefined;
  }
  // Changes that were stashed before a pull are not uncommitted either, but no new commit has them.
  const committed = git?.committedPaths?.map((path) => formatProjectPath(path, timeline.cwd));
  const committedCount = saved.changed.filter(
    (path) => !current.changed.includes(path) && (committed?.includes(path) ?? true),
  ).length;
  if (committedCount === 0) return "branch moved to another commit";
  return committedCount === saved.changed.length ? "work committed" : "work partly committed";
}
