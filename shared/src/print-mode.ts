/** Workarounds for pi's print mode, which reserves stdout for the session's last answer. */
import { Writable } from "node:stream";
import { type ExtensionCommandContext, parseArgs } from "@earendil-works/pi-coding-agent";
import { iterateBranchBackward } from "./session.ts";

/** The session entry that was newest when a command last wrote to stdout. */
let leafIdAtLastWrite: string | null | undefined;

/** pi redirects `process.stdout.write` to stderr. The prototype's method still reaches stdout, at any size. */
export function writeToStdout(leafId: string | null, text: string): void {
  leafIdAtLastWrite = leafId;
  Writable.prototype.write.call(process.stdout, text, "utf8");
}

/**
 * Print mode ends by printing the session's last answer. That is wrong if the answer predates this process, or if a
 * command has written its own result since. When `commandLine` is pi's last message, switching to an empty session
 * prevents it. pi writes no file for an empty session, and the user's session is unchanged.
 */
export async function suppressPreviousAnswer(ctx: ExtensionCommandContext, commandLine: string): Promise<void> {
  if (ctx.mode !== "print" || !isLastAnswerStale(ctx)) return;
  const { messages } = parseArgs(process.argv.slice(2));
  const index = messages.findIndex((message) => message.trim() === commandLine.trim());
  if (index >= 0 && index === messages.length - 1) await ctx.newSession();
}

function isLastAnswerStale(ctx: ExtensionCommandContext): boolean {
  let hasLaterOutput = false;
  for (const entry of iterateBranchBackward(ctx)) {
    hasLaterOutput ||= entry.id === leafIdAtLastWrite;
    if (entry.type !== "message" || entry.message.role !== "assistant") continue;
    // pi's report of a run that failed in this process, and its exit code, must stay.
    const isComplete = entry.message.stopReason === "stop";
    return Date.parse(entry.timestamp) < performance.timeOrigin || (hasLaterOutput && isComplete);
  }
  return false;
}
