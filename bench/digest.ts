import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { contentText } from "@earendil-works/pi-ai";
import {
  convertToLlm,
  migrateSessionEntries,
  parseSessionEntries,
  type SessionEntry,
  SessionManager,
  serializeConversation,
} from "@earendil-works/pi-coding-agent";
import { createSnapshot } from "../packages/recap/src/evidence/snapshot.ts";
import { buildDigest } from "../packages/recap/src/summary/digest.ts";
import { INSTRUCTIONS } from "../packages/recap/src/summary/prompt.ts";
import { FACTS, findExpectedFacts, keepAlphanumerics, listMessages, type Message } from "./facts.ts";
import { formatTable } from "./measure.ts";

const INPUTS: Record<string, (branch: SessionEntry[], cwd: string) => string> = {
  "recap's digest": (branch, cwd) => buildDigest(createSnapshot(branch, cwd), "full"),
  "Whole branch": (branch) =>
    listMessages(branch)
      .flatMap((message) => [...getTextLines(message), ...getCallLines(message)])
      .join("\n"),
  "Last 30 messages": (branch) => serializeConversation(convertToLlm(listMessages(branch).slice(-30))),
  "Last 8 exchanges": (branch) => {
    const messages = listMessages(branch);
    const starts = messages.flatMap(({ role }, index) => (role === "user" ? [index] : []));
    return messages.slice(starts.at(-8)).flatMap(getTextLines).join("\n");
  },
};

/** Tokens and facts at every stopping point of every session file under `directory`. */
export function measureDigest(directory: string): string {
  const results = Object.entries(INPUTS).map(([name, build]) => ({
    name,
    build,
    tokens: [] as number[],
    presentFacts: [] as string[],
  }));
  const applicableFacts: string[] = [];
  for (const { branch, cwd } of iterateStoppingPoints(directory)) {
    const facts = findExpectedFacts(branch);
    applicableFacts.push(...facts.keys());
    for (const { build, tokens, presentFacts } of results) {
      const text = build(branch, cwd);
      tokens.push(Buffer.byteLength(INSTRUCTIONS + text) / 4);
      const searchedText = keepAlphanumerics(text);
      presentFacts.push(...facts.keys().filter((fact) => searchedText.includes(facts.get(fact) ?? "")));
    }
  }
  const pointCount = results[0]?.tokens.length ?? 0;
  if (pointCount === 0) throw new Error(`${directory} holds no session with a stopping point.`);
  const countOccurrences = (list: string[], fact: string): number => list.filter((item) => item === fact).length;
  const formatInteger = (value: number): string => Math.round(value).toLocaleString("en-US");
  return `${pointCount} stopping points.\n\n${formatTable([
    ["Input", "Mean tokens", "Worst", ...FACTS],
    ...results.map(({ name, tokens, presentFacts }) => [
      name,
      formatInteger(tokens.reduce((a, b) => a + b) / pointCount),
      formatInteger(tokens.reduce((a, b) => Math.max(a, b))),
      ...FACTS.map((fact) => `${countOccurrences(presentFacts, fact)}/${countOccurrences(applicableFacts, fact)}`),
    ]),
  ])}`;
}

function* iterateStoppingPoints(directory: string): Generator<{ branch: SessionEntry[]; cwd: string }> {
  for (const file of globSync("**/*.jsonl", { cwd: directory })) {
    const entries = parseSessionEntries(readFileSync(join(directory, file), "utf8"));
    const [header] = entries;
    if (header?.type !== "session") continue;
    migrateSessionEntries(entries);
    const session = SessionManager.inMemory(header.cwd, undefined, entries);
    for (const entry of session.getEntries()) {
      if (entry.type !== "message" || entry.message.role !== "assistant") continue;
      if (entry.message.stopReason !== "toolUse") yield { branch: session.getBranch(entry.id), cwd: header.cwd };
    }
  }
}

function getTextLines(message: Message): string[] {
  return message.role === "user" || message.role === "assistant"
    ? [`${message.role}: ${contentText(message.content)}`]
    : [];
}

function getCallLines(message: Message): string[] {
  const blocks = message.role === "assistant" ? message.content : [];
  return blocks.flatMap((block) =>
    block.type === "toolCall" ? [`Tool ${block.name} getCallLines with ${JSON.stringify(block.arguments)}`] : [],
  );
}
