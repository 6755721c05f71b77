/** Reads a session file without changing it. `SessionManager.open` would rewrite a file in an old format. */
import { readFile } from "node:fs/promises";
import {
  type FileEntry,
  migrateSessionEntries,
  parseSessionEntries,
  type SessionEntry,
} from "@earendil-works/pi-coding-agent";

export interface SavedSession {
  cwd: string;
  name: string | undefined;
  /** The branch that pi would resume, oldest entry first. */
  branch: SessionEntry[];
}

/** An assistant message or tool result. These are most of a file, and are parsed only if they are needed. */
interface UnparsedEntry {
  type: "unparsed";
  id: string;
  parentId: string;
  line: Buffer;
}

/** How pi starts such an entry's line. A line that starts in any other way is parsed at once. */
const AGENT_ENTRY_PREFIX =
  /^\{"type":"message","id":"([\w-]+)","parentId":"([\w-]+)","timestamp":"[^"]*","message":\{"role":"(?:assistant|toolResult)"/;
const PREFIX_BYTES = 200;
/** The agent's entries are left out of the branch once this many bytes of newer ones have been parsed. */
const MAX_PARSED_AGENT_BYTES = 16 * 1024 * 1024;
const NEWLINE = 0x0a;

/** Rejects if the file is unreadable or not a session. */
export async function readSavedSession(path: string): Promise<SavedSession> {
  const entries = splitLines(await readFile(path))
    .flatMap(indexLine)
    .toArray();
  const [header] = entries;
  if (header?.type !== "session" || typeof header.cwd !== "string") throw new Error("not a session file");
  migrateSessionEntries(entries.filter((entry) => entry.type !== "unparsed"));
  // pi takes the name from the whole file, whichever branch it was set on.
  const name = entries.findLast((entry) => entry.type === "session_info")?.name;
  return {
    cwd: header.cwd,
    name: typeof name === "string" ? name.trim() || undefined : undefined,
    branch: extractBranch(entries),
  };
}

function* splitLines(content: Buffer): Generator<Buffer> {
  for (let start = 0; start < content.length;) {
    const end = content.indexOf(NEWLINE, start) + 1 || content.length;
    yield content.subarray(start, end);
    start = end;
  }
}

function indexLine(line: Buffer): (FileEntry | UnparsedEntry)[] {
  const [, id, parentId] = AGENT_ENTRY_PREFIX.exec(line.toString("latin1", 0, PREFIX_BYTES)) ?? [];
  return id && parentId ? [{ type: "unparsed", id, parentId, line }] : parseLine(line);
}

/** Empty for a damaged line, which pi skips too. */
function parseLine(line: Buffer): FileEntry[] {
  return parseSessionEntries(line.toString()).filter(
    (entry) => entry?.type && (entry.type !== "message" || entry.message?.role),
  );
}

/** A parent precedes its children, so one backward pass finds the branch, and a damaged link cannot form a cycle. */
function extractBranch(entries: (FileEntry | UnparsedEntry)[]): SessionEntry[] {
  const branch: SessionEntry[] = [];
  let expectedId: string | null | undefined;
  let parsedBytes = 0;
  for (const candidate of entries.toReversed()) {
    if (candidate.type === "session" || (expectedId !== undefined && candidate.id !== expectedId)) continue;
    if (candidate.type !== "unparsed") branch.push(candidate);
    else if (parsedBytes < MAX_PARSED_AGENT_BYTES) {
      const [entry] = parseLine(candidate.line);
      if (entry?.type !== "message") continue;
      parsedBytes += candidate.line.length;
      branch.push(entry);
    }
    expectedId = candidate.parentId ?? null;
  }
  return branch.reverse();
}
