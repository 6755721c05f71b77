import { formatCost } from "../../../../shared/src/cost.ts";
import { formatCount } from "../../../../shared/src/text.ts";
import { formatFileList } from "../evidence/file-names.ts";
import { isLoopSuccess } from "../evidence/loop.ts";
import type { Card, Evidence, Failure, GitEvidence } from "./schema.ts";
import type { Span } from "./spans.ts";

const MAX_LISTED_FILE_COUNT = 8;

export type LabelledRow = [label: string, text: string];

export function formatHeading({ ts, facts }: Card): string {
  const date = new Date(ts);
  const day = date.toDateString() === new Date().toDateString() ? "" : `${date.toDateString().slice(4, 10)} `;
  return `Recap · ${day}${date.toTimeString().slice(0, 5)}${facts ? " · transcript only" : ""}`;
}

/** The labelled rows of a collapsed card. Undefined for a reply that ignored the format. */
export function getMainRows({ brief, facts }: Pick<Card, "brief" | "facts">): LabelledRow[] | undefined {
  if (brief) return Object.entries({ Goal: brief.goal, Now: brief.now, Next: brief.next });
  return facts && Object.entries({ You: facts.request, Said: facts.reply }).filter(([, text]) => text);
}

export function getDetailRows({ brief }: Pick<Card, "brief">): LabelledRow[] {
  const decided = brief?.decided.map((text): LabelledRow => ["Decided", text]) ?? [];
  return [...decided, ...(brief?.open.map((text): LabelledRow => ["Open", text]) ?? [])];
}

export function formatRows(rows: LabelledRow[]): string {
  return rows.map(([label, text]) => `${label}: ${text}`).join("\n");
}

export function formatFailure({ command, status, ageTurns }: Failure): string {
  return `✗ ${command} (${status})${ageTurns ? ` ${formatCount(ageTurns, "turn")} ago` : ""}`;
}

export function formatLoop({ outcome, text }: NonNullable<Evidence["loop"]>): string {
  return isLoopSuccess(outcome) ? text : `✗ ${text}`;
}

export function formatCheck({ command, isPassed }: NonNullable<Evidence["check"]>): string {
  return isPassed ? `✓ ${command}` : `? ${command} (result unknown)`;
}

/** The parts of git's state that need attention. */
export function listGitNotes({ operation, uncommittedCount, unpushedCount }: GitEvidence): string[] {
  return [
    operation && `${operation} in progress`,
    uncommittedCount > 0 && `${uncommittedCount} uncommitted`,
    unpushedCount > 0 && `${unpushedCount} unpushed`,
  ].flatMap((note) => note || []);
}

/** All of the evidence, then where the prose came from. */
export function listDetails({ evidence, writer, facts }: Card): Span[] {
  const source = [
    writer && `${writer.model} · ${writer.tokens} tokens · ${formatCost(writer.cost, writer.isSubscription)}`,
    facts && `Built from the transcript alone: ${facts.why}`,
  ];
  return [...(evidence ? listEvidenceDetails(evidence) : []), ...createSpans("muted", source)];
}

function listEvidenceDetails(evidence: Evidence): Span[] {
  const { failures, earlier, ending, loop, untested, check, git, changed, changedCount, updates } = evidence;
  const gitNotes = git && listGitNotes(git).join(", ");
  return [
    ...createSpans("error", [...failures.map(formatFailure), ending && `✗ ${ending}`]),
    ...createSpans(loop && isLoopSuccess(loop.outcome) ? "muted" : "error", [loop && formatLoop(loop)]),
    ...createSpans("warning", [
      untested && `untested: ${formatFileList(untested.files, MAX_LISTED_FILE_COUNT, untested.count)}`,
      updates && `since this card: ${updates.join("; ")}`,
    ]),
    ...createSpans("muted", [
      check && formatCheck(check),
      git && `${git.branch ? `on ${git.branch}` : "detached HEAD"}: ${gitNotes || "nothing to commit"}`,
      changedCount > 0 && `changed ${formatFileList(changed, MAX_LISTED_FILE_COUNT, changedCount)}`,
      ...earlier.map(({ command, status }) => `failed earlier, not run since: ${command} (${status})`),
    ]),
  ];
}

function createSpans(color: Span["color"], texts: (string | false | undefined)[]): Span[] {
  return texts.flatMap((text) => (text ? [{ text, color }] : []));
}

/** The whole card as plain text, for stdout, a notification or the clipboard. */
export function formatCard(card: Card): string {
  return [formatHeading(card), card.summary, ...listDetails(card).map(({ text }) => text)].filter(Boolean).join("\n");
}
