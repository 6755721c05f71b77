import { contentText, type ToolResultMessage } from "@earendil-works/pi-ai";
import {
  buildSessionProjection,
  type ContextEditEntry,
  type SessionEntry,
  sessionEntryToContextMessages,
} from "@earendil-works/pi-coding-agent";
import { analyzeCommand, type ShellCommand } from "../shell/command.ts";
import { createEvents, isShortRequest, type Message, type MessageEvent, type TimelineEvent } from "./events.ts";
import { stripEmbeddedContent } from "./excerpt.ts";
import { createLoopCheckEvent } from "./tool-calls.ts";

export interface Goal {
  text: string;
  source: "summary" | "request";
}

/** Tool calls further back than this many entries are not read, so the time taken does not grow with the session. */
const MAX_ENTRY_COUNT = 4000;

/**
 * The events of a branch that the model's context includes, newest first, with unmasked text. Entries are read on
 * demand, which is usually a few turns back.
 */
export class Timeline {
  readonly cwd: string;
  readonly goal: Goal | undefined;
  readonly #branch: SessionEntry[];
  readonly #edits = new Map<string, ContextEditEntry>();
  readonly #events: TimelineEvent[] = [];
  readonly #commands = new Map<string, ShellCommand>();
  readonly #eventReader = this.#readEvents();

  constructor(branch: SessionEntry[], cwd: string) {
    this.cwd = cwd;
    this.#branch = branch;
    let summary: string | undefined;
    for (const entry of branch.filter(({ type }) => type !== "message")) {
      if (entry.type === "context_edit") this.#edits.set(entry.targetId, entry);
      else if (entry.type === "compaction") summary = entry.summary;
    }
    this.goal = summary ? extractSummaryGoal(summary) : this.#findFirstRequest();
  }

  *iterateEvents(): Generator<TimelineEvent> {
    for (let index = 0; ; index++) {
      const event = this.#events[index] ?? this.#eventReader.next().value;
      if (!event) return;
      this.#events[index] = event;
      yield event;
    }
  }

  iterateMessages(...kinds: MessageEvent["kind"][]): IteratorObject<MessageEvent, undefined> {
    return this.iterateEvents().filter((event): event is MessageEvent => kinds.some((kind) => kind === event.kind));
  }

  /** Parses each shell command once, for both the evidence and the digest. */
  getCommand(text: string): ShellCommand {
    return this.#commands.getOrInsertComputed(text, () => analyzeCommand(text, this.cwd));
  }

  *#readEvents(): Generator<TimelineEvent, undefined> {
    const results = new Map<string, ToolResultMessage>();
    let hasFullRequest = false;
    for (let offsetFromEnd = 1; offsetFromEnd <= this.#branch.length; offsetFromEnd++) {
      // Past `MAX_ENTRY_COUNT` only messages are read, and only back to a request that is not short.
      const isPastLimit = offsetFromEnd > MAX_ENTRY_COUNT;
      const entry = this.#branch.at(-offsetFromEnd);
      if (!entry || (isPastLimit && hasFullRequest)) return;
      if (isPastLimit && (entry.type !== "message" || isToolMessage(entry.message))) continue;
      const loopCheck = entry.type === "custom" ? createLoopCheckEvent(entry) : undefined;
      if (loopCheck) yield loopCheck;
      const message = this.#getVisibleMessage(entry);
      for (const event of message ? createEvents(message, results) : []) {
        hasFullRequest ||= event.kind === "request" && !isShortRequest(event.text);
        yield event;
      }
    }
  }

  /** An entry as the model sees it, after any context edit. */
  #getVisibleMessage(entry: SessionEntry): Message | undefined {
    const edit = this.#edits.get(entry.id);
    if (!edit) return sessionEntryToContextMessages(entry).at(-1);
    const editedBranch = [
      { ...entry, parentId: null },
      { ...edit, parentId: entry.id },
    ];
    return buildSessionProjection(editedBranch).messages.at(-1);
  }

  /** Sessions often open with a greeting or a mistyped command. */
  #findFirstRequest(): Goal | undefined {
    const requests: string[] = [];
    for (const entry of this.#branch) {
      const message =
        entry.type === "message" && entry.message.role === "user" ? this.#getVisibleMessage(entry) : undefined;
      if (message?.role !== "user") continue;
      const text = stripEmbeddedContent(contentText(message.content));
      if (Buffer.byteLength(text) >= 13 && !/^\/[\w-]*$/.test(text)) return { text, source: "request" };
      if (requests.push(text) === 5) break;
    }
    const text = requests.find(Boolean);
    return text ? { text, source: "request" } : undefined;
  }
}

function isToolMessage(message: Message): boolean {
  return message.role === "toolResult" || (message.role === "assistant" && message.stopReason === "toolUse");
}

function extractSummaryGoal(summary: string): Goal {
  const section = /^#+ *Goals?\b:?([\s\S]*?)(?=^#|(?![\s\S]))/im.exec(summary)?.[1];
  return { text: section?.trim() || summary, source: "summary" };
}
