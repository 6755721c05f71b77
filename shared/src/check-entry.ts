/** The entry that replay appends after every check. recap reads it, and no model's context includes it. */
import { type Static, Type } from "typebox";

export const CHECK_ENTRY_TYPE = "replay-check-result";

export const CheckStatusSchema = Type.Object({
  /** Null after a timeout. */
  exitCode: Type.Union([Type.Number(), Type.Null()]),
  passedCount: Type.Optional(Type.Number()),
  failedCount: Type.Optional(Type.Number()),
  skippedCount: Type.Optional(Type.Number()),
});

/** `command` and `excerpt` are masked. */
export const CheckEntrySchema = Type.Object({
  ...CheckStatusSchema.properties,
  command: Type.String(),
  excerpt: Type.String(),
});

export type CheckStatus = Static<typeof CheckStatusSchema>;
export type CheckEntry = Static<typeof CheckEntrySchema>;
