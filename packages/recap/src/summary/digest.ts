import type { BranchSnapshot } from "../evidence/snapshot.ts";
import type { TimelineEvent } from "../transcript/events.ts";
import type { Timeline } from "../transcript/timeline.ts";
import { formatEventLine, formatFactLines, formatGoalLine } from "./digest-lines.ts";
import { isRoutineCall, rankEvents } from "./digest-ranking.ts";
import type { Disclosure } from "./disclosure.ts";

/** With the instructions, a request stays under 7,000 bytes. */
const MAX_DIGEST_BYTES = 5500;

const GAP = "…";

/** The record of a branch that the model writes a card from: the goal, the events that fit, and the facts. */
export function buildDigest(snapshot: BranchSnapshot, disclosure: Disclosure): string {
  const { timeline } = snapshot;
  const facts = formatFactLines(snapshot, disclosure);
  const goal = formatGoalLine(timeline);
  const linesByEvent = new Map<TimelineEvent, string>();
  let remainingBytes = MAX_DIGEST_BYTES - Buffer.byteLength([goal.line, GAP, ...facts].join("\n"));
  for (const tier of rankEvents(snapshot)) {
    for (const [event, maxBytes] of tier) {
      if (linesByEvent.has(event)) continue;
      const line = formatEventLine(event, maxBytes, timeline, disclosure);
      const costBytes = Buffer.byteLength(`\n${line}\n${GAP}`);
      if (costBytes > remainingBytes) break;
      linesByEvent.set(event, line);
      remainingBytes -= costBytes;
    }
  }

  const lines = renderDigestLines(timeline, linesByEvent);
  const goalLine = lines.includes(goal.requestLine) ? "" : goal.line;
  return ["<transcript>", goalLine, ...lines, ...facts, "</transcript>"].filter(Boolean).join("\n");
}

/** The selected lines, oldest first, with a `GAP` wherever events other than routine calls are omitted. */
function renderDigestLines(timeline: Timeline, linesByEvent: Map<TimelineEvent, string>): string[] {
  const lines: string[] = [];
  let remainingCount = linesByEvent.size;
  for (const event of timeline.iterateEvents()) {
    const line = linesByEvent.get(event);
    if (line !== undefined) {
      lines.push(line);
      remainingCount--;
    } else if (lines.at(-1) !== GAP && !isRoutineCall(event, timeline)) lines.push(GAP);
    if (remainingCount === 0 && lines.at(-1) === GAP) break;
  }
  return lines.reverse();
}
