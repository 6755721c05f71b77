import type { ExtensionContext, SessionEntry } from "@earendil-works/pi-coding-agent";

/**
 * Sums a loop's cost from the entries that pi's footer sums, which include subagents, compactions and cache warming.
 * What the user's own prompts cost meanwhile is left out.
 */
export class CostMeter {
  readonly #sessionManager: ExtensionContext["sessionManager"];
  #entryCount: number;
  #cost = 0;
  #isUserTurn = true;
  #expectsLoopPrompt = false;
  #isAnswered = false;

  constructor({ sessionManager }: ExtensionContext) {
    this.#sessionManager = sessionManager;
    this.#entryCount = sessionManager.getEntries().length;
  }

  get cost(): number {
    this.#readNewEntries();
    return this.#cost;
  }

  /** Whether the latest prompt is the user's own instead of the loop's. */
  get isUserTurn(): boolean {
    this.#readNewEntries();
    return this.#isUserTurn;
  }

  /** Call this just before the loop sends its prompt. */
  startTurn(): void {
    this.#readNewEntries();
    this.#isUserTurn = false;
    this.#expectsLoopPrompt = true;
  }

  #readNewEntries(): void {
    for (const entry of this.#sessionManager.getEntries().slice(this.#entryCount)) {
      const message = entry.type === "message" ? entry.message : undefined;
      if (message?.role === "user") {
        // A message that arrives before the answer steers the turn, and does not start another.
        this.#isUserTurn ||= this.#isAnswered && !this.#expectsLoopPrompt;
        this.#expectsLoopPrompt = false;
        this.#isAnswered = false;
      } else if (message?.role === "assistant") this.#isAnswered = message.stopReason !== "toolUse";
      if (!this.#isUserTurn) this.#cost += getEntryCost(entry);
      this.#entryCount++;
    }
  }
}

function getEntryCost(entry: SessionEntry): number {
  const payload = entry.type === "message" ? entry.message : entry;
  return ("usage" in payload && payload.usage?.cost.total) || 0;
}
