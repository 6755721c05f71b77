/** What a digest must hold. Derived without recap's code, so that the two cannot share a mistake. */
import { contentText } from "@earendil-works/pi-ai";
import { parseSkillBlock, type SessionEntry, type SessionMessageEntry } from "@earendil-works/pi-coding-agent";

export type Message = SessionMessageEntry["message"];

export const FACTS = ["Goal", "Last request", "Agreed to", "End of reply", "Failure"] as const;

/** A fact counts as present if this many of its keepAlphanumerics and digits appear in a row. */
const PROBE_CHARS = 40;

export function keepAlphanumerics(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, "");
}

export function listMessages(branch: SessionEntry[]): Message[] {
  const edited = new Set(branch.flatMap((entry) => (entry.type === "context_edit" ? [entry.targetId] : [])));
  return branch.flatMap((entry) => (entry.type === "message" && !edited.has(entry.id) ? [entry.message] : []));
}

/** The probe of each fact that applies at this point. */
export function findExpectedFacts(branch: SessionEntry[]): Map<string, string> {
  const messages = listMessages(branch);
  const isReply = (message: Message): boolean => message.role === "assistant" && message.stopReason === "stop";
  const requests = messages.filter(({ role }) => role === "user");
  const lastRequest = getMessageText(requests.at(-1));
  const beforeRequest = messages.slice(
    0,
    messages.findLastIndex(({ role }) => role === "user"),
  );
  const thirdLast = requests.at(-3);
  const summary = branch.findLast((entry) => entry.type === "compaction")?.summary;
  const goal =
    summary?.split(/^#+ Goal.*$/m)[1]?.split(/^#/m)[0] ??
    requests.map(getMessageText).find((text) => text.length >= 20);
  const probes: Record<(typeof FACTS)[number], string> = {
    Goal: getStartProbe(goal ?? ""),
    "Last request": getStartProbe(lastRequest),
    "Agreed to": lastRequest.length <= 20 ? getEndProbe(getMessageText(beforeRequest.findLast(isReply))) : "",
    "End of reply": getEndProbe(getMessageText(messages.findLast(isReply))),
    Failure: getStartProbe(findFailedCheck(messages.slice(thirdLast ? messages.indexOf(thirdLast) : 0))),
  };
  return new Map(Object.entries(probes).filter(([, probe]) => probe));
}

/** The newest test, build or lint command that exited non-zero and has not been run again. */
function findFailedCheck(messages: Message[]): string {
  const checks = new Map<string, string>();
  const failing = new Set<string>();
  for (const message of messages) {
    for (const block of message.role === "assistant" ? message.content : []) {
      if (block.type !== "toolCall" || typeof block.arguments.command !== "string") continue;
      const check = /\b(?:(?:npm|pnpm|yarn|cargo|go|make) (?:run )?(?:test|check|build|lint)|pytest|vitest|jest)\b/;
      checks.set(block.id, check.exec(block.arguments.command)?.[0] ?? "");
    }
    const command = message.role === "toolResult" && checks.get(message.toolCallId);
    if (!command) continue;
    failing.delete(command);
    if (/[^)]\n\nCommand exited with code \d+$/.test(contentText(message.content))) failing.add(command);
  }
  return [...failing].at(-1) ?? "";
}

function getMessageText(message: Message | undefined): string {
  const text = message?.role === "user" || message?.role === "assistant" ? contentText(message.content) : "";
  const skill = parseSkillBlock(text);
  return (skill ? (skill.userMessage ?? "") : text).trim();
}

/** The segments of `text` outside code blocks and attached files. */
function splitProse(text: string): string[] {
  return text
    .split(/```[\s\S]*?```|<file [\s\S]*?<\/file>/)
    .map(keepAlphanumerics)
    .filter(Boolean);
}

function getStartProbe(text: string): string {
  return splitProse(text)[0]?.slice(0, PROBE_CHARS) ?? "";
}

function getEndProbe(text: string): string {
  return splitProse(text).at(-1)?.slice(-PROBE_CHARS) ?? "";
}
