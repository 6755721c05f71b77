/** Orders a branch's events by their value to a recap. Messages outrank tool calls, which the facts summarize. */
import { getCallResult, isFailedWork } from "../evidence/checks-result.ts";
import type { BranchSnapshot } from "../evidence/snapshot.ts";
import { isWork } from "../shell/command.ts";
import { isAcknowledgement, isShortRequest, type MessageEvent, type TimelineEvent } from "../transcript/events.ts";
import type { Timeline } from "../transcript/timeline.ts";
import { isShellCall } from "../transcript/tool-calls.ts";

/** `maxBytes` bounds the text of a message, or the output of a call. */
type Candidate = [event: TimelineEvent, maxBytes: number];

const LOOKUP_TOOLS = new Set(["read", "grep", "find", "ls"]);

/** Only this many of the newest events are searched for calls. */
const RECENT_EVENT_COUNT = 80;

/** The facts name the changed files, so only the newest edits get a line. */
const MAX_EDIT_COUNT = 3;

/** Tiers of candidates, most valuable first. A tier is used up to its first candidate that does not fit. */
export function rankEvents(snapshot: BranchSnapshot): Iterable<Candidate>[] {
  const { timeline } = snapshot;
  const requests = (): IteratorObject<MessageEvent> =>
    timeline.iterateMessages("request").filter(({ text }) => !isAcknowledgement(text) && text !== timeline.goal?.text);
  const limit = (events: IteratorObject<TimelineEvent>, count: number, maxBytes: number): Iterable<Candidate> =>
    events.take(count).map((event) => [event, maxBytes]);
  return [
    ...[...selectEssentialEvents(snapshot)].map((candidate) => [candidate]),
    limit(requests(), 4, 350),
    selectRecentWork(timeline).take(5),
    limit(timeline.iterateMessages("reply"), 3, 450),
    limit(requests(), 10, 180),
    selectRecentWork(timeline).take(10),
    selectConversation(timeline),
    selectRecentWork(timeline),
  ];
}

/** Whether `event` only looks at files. Without their contents, its line would say nothing. */
export function isRoutineCall(event: TimelineEvent, timeline: Timeline): boolean {
  if (event.kind !== "call" || event.source === "user-shell" || event.source === "loop-check") return false;
  if (event.source === "tool") return LOOKUP_TOOLS.has(event.toolName);
  const { writesFiles, invocations } = timeline.getCommand(event.target);
  return !writesFiles && !invocations.some(isWork);
}

/** The events that are included however old they are. */
function* selectEssentialEvents({ timeline, checks }: BranchSnapshot): Generator<Candidate> {
  const [lastRequest] = timeline.iterateMessages("request");
  const [lastReply] = timeline.iterateMessages("reply");
  const failure = checks.failures.find(({ isCurrent }) => isCurrent);
  if (lastRequest) yield [lastRequest, 700];
  if (lastReply) yield [lastReply, 1200];
  if (failure) yield [failure.call, 300];
  yield* selectRequestContext(timeline);
}

/** What the last request refers to. "yes" agrees to the reply before it, and still does after "continue". */
function* selectRequestContext(timeline: Timeline): Generator<Candidate> {
  // From the last request back to one that is not short, and at least one message past the last request.
  const messages: MessageEvent[] = [];
  let fullRequest: MessageEvent | undefined;
  for (const message of timeline.iterateMessages("request", "reply", "commentary")) {
    if (messages.length > 0 || message.kind === "request") messages.push(message);
    if (message.kind === "request" && !isShortRequest(message.text)) fullRequest ??= message;
    if (fullRequest && messages.length > 1) break;
  }
  const [nearestReply, ...earlierReplies] = messages.filter(
    ({ kind }, index) => kind === "reply" && messages[index - 1]?.kind === "request",
  );
  const proposal = earlierReplies.find(({ text }) => /[?？]/.test(text.slice(-200))) ?? earlierReplies.at(-1);
  if (nearestReply) yield [nearestReply, 700];
  if (fullRequest) yield [fullRequest, 350];
  if (proposal) yield [proposal, 450];
  if (messages[1]?.kind === "commentary") yield [messages[1], 250];
}

/** The newest calls and commentary. A repeated call counts once, and a failed edit or search not at all. */
function* selectRecentWork(timeline: Timeline): Generator<Candidate> {
  const seenCalls = new Set<string>();
  let commentaryCount = 0;
  let outputCount = 0;
  let editCount = 0;
  let hasReply = false;
  for (const event of timeline.iterateEvents().take(RECENT_EVENT_COUNT)) {
    hasReply ||= event.kind === "reply";
    // A reply summarizes the commentary before it.
    if (event.kind === "commentary" && !hasReply && commentaryCount < 3) yield [event, commentaryCount++ ? 220 : 450];
    if (event.kind !== "call" || isRoutineCall(event, timeline)) continue;
    const key = `${event.toolName} ${event.target}`;
    if (seenCalls.has(key) || (event.toolName === "edit" && event.status === "failed")) continue;
    seenCalls.add(key);
    if ((event.toolName === "edit" || event.toolName === "write") && ++editCount > MAX_EDIT_COUNT) continue;
    const hasOutput = isShellCall(event)
      ? outputCount++ < 3 || isFailedWork(event, timeline) || getCallResult(event, timeline).isCheck
      : event.status === "failed";
    yield [event, hasOutput ? 200 : 0];
  }
}

/** Everything but calls and commentary, newest first. */
function* selectConversation(timeline: Timeline): Generator<Candidate> {
  for (const event of timeline.iterateEvents()) {
    if (event.kind === "call" || event.kind === "commentary") continue;
    yield [event, event.kind === "compaction-summary" || event.kind === "branch-summary" ? 600 : 280];
  }
}
