import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import { Check } from "typebox/value";
import { CHECK_ENTRY_TYPE } from "../../../../shared/src/check-entry.ts";
import { isObject } from "../../../../shared/src/json-file.ts";
import { type LoopResult, LoopResultSchema, REPLAY_ENTRY_TYPE } from "../../../../shared/src/loop-entry.ts";

/** Whether `entry` can change what a recap says. Cards, usage, model changes and compactions cannot. */
export function isContentEntry(entry: SessionEntry): boolean {
  if (entry.type === "custom") return entry.customType === CHECK_ENTRY_TYPE || readLoopResult(entry) !== undefined;
  if (entry.type === "custom_message") return entry.display;
  if (entry.type !== "message") return entry.type === "branch_summary" || entry.type === "context_edit";
  const { message } = entry;
  return message.role === "bashExecution" ? !message.excludeFromContext : message.role !== "system";
}

/** Undefined unless `entry` is the one with which replay closes a loop. */
export function readLoopResult(entry: SessionEntry): LoopResult | undefined {
  if (entry.type !== "custom" || entry.customType !== REPLAY_ENTRY_TYPE || !isObject(entry.data)) return undefined;
  return Check(LoopResultSchema, entry.data.loop) ? entry.data.loop : undefined;
}
