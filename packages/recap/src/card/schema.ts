/** The data of a `recap` entry. Users' sessions keep it indefinitely: add fields, and never change one. */
import type { CustomEntry, SessionEntry } from "@earendil-works/pi-coding-agent";
import { type Static, Type } from "typebox";
import { Check } from "typebox/value";
import { isObject } from "../../../../shared/src/json-file.ts";
import { stripControlSequences } from "../../../../shared/src/text.ts";
import { isContentEntry } from "../transcript/entries.ts";

export const CARD_ENTRY_TYPE = "recap";

const FailureSchema = Type.Object({
  command: Type.String(),
  status: Type.String(),
  /** The number of requests since the failure. Absent for the last turn. */
  ageTurns: Type.Optional(Type.Number()),
});

const GitSchema = Type.Object({
  branch: Type.Optional(Type.String()),
  head: Type.Optional(Type.String()),
  /** The merge, rebase, cherry-pick or revert in progress. */
  operation: Type.Optional(Type.String()),
  uncommittedCount: Type.Number(),
  unpushedCount: Type.Number(),
});

const EvidenceSchema = Type.Object({
  failures: Type.Array(FailureSchema),
  /** Failures that never passed again, but that later work has superseded. */
  earlier: Type.Array(FailureSchema),
  /** How the last run ended, unless it ended in a reply. */
  ending: Type.Optional(Type.String()),
  /** The most recently changed files, newest first. */
  changed: Type.Array(Type.String()),
  changedCount: Type.Number(),
  /** The latest check, unless it failed. `isPassed` is false if its result is unknown. */
  check: Type.Optional(Type.Object({ command: Type.String(), isPassed: Type.Boolean() })),
  /** The code that changed after the latest check, or with no check at all, newest first. */
  untested: Type.Optional(Type.Object({ files: Type.Array(Type.String()), count: Type.Number() })),
  /** How replay's loop ended. */
  loop: Type.Optional(Type.Object({ outcome: Type.String(), text: Type.String() })),
  git: Type.Optional(GitSchema),
  /** What has changed since the card was saved. Only a card that is shown again has it. */
  updates: Type.Optional(Type.Array(Type.String())),
});

const CardSchema = Type.Object({
  /** The prose as plain text. `brief` or `facts` holds the same words by field. */
  summary: Type.String(),
  ts: Type.Number(),
  brief: Type.Optional(
    Type.Object({
      goal: Type.String(),
      now: Type.String(),
      next: Type.String(),
      decided: Type.Array(Type.String()),
      open: Type.Array(Type.String()),
    }),
  ),
  /** Replaces `brief` when no model wrote the card. */
  facts: Type.Optional(Type.Object({ why: Type.String(), request: Type.String(), reply: Type.String() })),
  evidence: Type.Optional(EvidenceSchema),
  writer: Type.Optional(
    Type.Object({
      model: Type.String(),
      tokens: Type.Number(),
      cost: Type.Number(),
      isSubscription: Type.Optional(Type.Boolean()),
    }),
  ),
  /** The id of the newest content entry when the card was made. */
  covers: Type.Optional(Type.String()),
  /** Marks a saved card that was sent again to a JSON or RPC client. The TUI does not render it. */
  repeat: Type.Optional(Type.Literal(true)),
});

export type Card = Static<typeof CardSchema>;
export type Evidence = Static<typeof EvidenceSchema>;
export type GitEvidence = Static<typeof GitSchema>;
export type Failure = Static<typeof FailureSchema>;

export function isCardEntry(entry: SessionEntry): entry is CustomEntry {
  return entry.type === "custom" && entry.customType === CARD_ENTRY_TYPE;
}

/** Session files are shared and edited, so every string is sanitized again and each invalid field is dropped. */
export function readCard({ data, timestamp }: CustomEntry): Card | undefined {
  if (!isObject(data)) return undefined;
  const validFields = Object.entries(CardSchema.properties)
    .filter(([name, schema]) => Check(schema, data[name]))
    .map(([name]) => [name, data[name]]);
  const card: Partial<Card> = JSON.parse(JSON.stringify(Object.fromEntries(validFields)), (_key, value) =>
    typeof value === "string" ? stripControlSequences(value) : value,
  );
  if (card.summary === undefined) return undefined;
  return { ...card, summary: card.summary, ts: new Date(card.ts ?? 0).getTime() || Date.parse(timestamp) };
}

/** The newest card, if no content has been added to the branch since it was made. */
export function findCurrentCard(entriesNewestFirst: Iterable<SessionEntry>): Card | undefined {
  let card: Card | undefined;
  for (const entry of entriesNewestFirst) {
    if (isContentEntry(entry)) return (card?.covers ?? entry.id) === entry.id ? card : undefined;
    const candidate = !card && isCardEntry(entry) ? readCard(entry) : undefined;
    if (!candidate?.repeat) card ??= candidate;
  }
  return undefined;
}
