import * as fs from "node:fs";
import {
  type ExtensionContext,
  type FileEntry,
  parseSessionEntries,
  type SessionEntry,
} from "@earendil-works/pi-coding-agent";

/** Why an entry cannot be added to the session file. */
export type AppendObstacle = "external-appends" | "file-deleted" | "file-unwritable";

/** Completes a sentence such as "The recap is not saved: …". */
export const APPEND_OBSTACLE_MESSAGES: Record<AppendObstacle, string> = {
  "external-appends": "another pi has continued this session, and /resume catches up",
  "file-deleted": "the session file has been deleted",
  "file-unwritable": "the session file cannot be written",
};

const INITIAL_TAIL_BYTES = 16 * 1024;

/** pi reads these entries from the whole file, so it makes no difference which branch they are on. */
const BRANCH_INDEPENDENT_TYPES = new Set<FileEntry["type"]>(["usage", "label", "session_info"]);

/** The current branch from its newest entry backwards. Unlike `getBranch()`, it costs only what is read. */
export function* iterateBranchBackward({ sessionManager }: ExtensionContext): Generator<SessionEntry> {
  let entry = sessionManager.getLeafEntry();
  while (entry) {
    yield entry;
    entry = entry.parentId ? sessionManager.getEntry(entry.parentId) : undefined;
  }
}

/** The whole entries within a byte range. Unlike `SessionManager.open`, this never rewrites the file. */
export function readEntries(path: string, startByte: number, byteCount: number): FileEntry[] {
  const buffer = Buffer.allocUnsafe(byteCount);
  const descriptor = fs.openSync(path, "r");
  try {
    const bytesRead = fs.readSync(descriptor, buffer, 0, byteCount, startByte);
    return parseSessionEntries(buffer.toString("utf8", 0, bytesRead)).filter((entry) => entry?.type);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Calls `append` unless that would damage the session. Returns the obstacle, or undefined if it succeeded. */
export function appendGuarded(ctx: ExtensionContext, append: () => void): AppendObstacle | undefined {
  try {
    const obstacle = findAppendObstacle(ctx);
    if (!obstacle) append();
    return obstacle;
  } catch (error) {
    if (error instanceof Error && "syscall" in error) return "file-unwritable";
    throw error;
  }
}

/** The obstacles that can be known without attempting the write. */
export function findAppendObstacle(ctx: ExtensionContext): AppendObstacle | undefined {
  const path = ctx.sessionManager.getSessionFile();
  if (!path) return undefined;
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (stats) return hasExternalAppends(ctx, path, stats.size) ? "external-appends" : undefined;
  // pi creates the file at the first message. An append after a deletion would recreate it without its header.
  return ctx.sessionManager.getEntries().some(isConversationEntry) ? "file-deleted" : undefined;
}

/** pi resumes at a file's last entry, so an append from here would move another pi's newer work to a side branch. */
function hasExternalAppends({ sessionManager }: ExtensionContext, path: string, fileBytes: number): boolean {
  const isKnown = (entry: FileEntry): boolean => entry.type === "session" || Boolean(sessionManager.getEntry(entry.id));
  for (let tailBytes = INITIAL_TAIL_BYTES; ; tailBytes *= 8) {
    const startByte = Math.max(0, fileBytes - tailBytes);
    const lastEntry = readEntries(path, startByte, fileBytes - startByte).findLast(
      (entry) => isKnown(entry) || !BRANCH_INDEPENDENT_TYPES.has(entry.type),
    );
    if (lastEntry || startByte === 0) return lastEntry !== undefined && !isKnown(lastEntry);
  }
}

function isConversationEntry(entry: SessionEntry): boolean {
  return entry.type === "message" && (entry.message.role === "user" || entry.message.role === "assistant");
}
