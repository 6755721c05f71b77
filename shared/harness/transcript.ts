import { utimesSync } from "node:fs";
import { join } from "node:path";
import { type AssistantMessage, fauxAssistantMessage, fauxToolCall, type JsonObject } from "@earendil-works/pi-ai";
import { type SessionEntry, SessionManager } from "@earendil-works/pi-coding-agent";
import type { Sandbox } from "./sandbox.ts";

/** Writes a session through pi's own session manager, for histories that are too long or too unusual to produce with a script. */
export class Transcript {
  readonly manager: SessionManager;
  #callCount = 0;

  constructor(cwd = "/project") {
    this.manager = SessionManager.inMemory(cwd);
    this.manager.appendThinkingLevelChange("off");
  }

  get branch(): SessionEntry[] {
    return this.manager.getBranch();
  }

  addUserMessage(text: string): this {
    this.manager.appendMessage({ role: "user", content: [{ type: "text", text }], timestamp: Date.now() });
    return this;
  }

  addAssistantMessage(content: string | AssistantMessage["content"], rest: Partial<AssistantMessage> = {}): this {
    this.manager.appendMessage({ ...fauxAssistantMessage(content), provider: "scripted", model: "model", ...rest });
    return this;
  }

  addToolCall(toolName: string, input: JsonObject, text = "ok", isError = false): this {
    const toolCallId = `call_${++this.#callCount}`;
    this.addAssistantMessage([fauxToolCall(toolName, input, { id: toolCallId })], { stopReason: "toolUse" });
    const content = [{ type: "text" as const, text }];
    this.manager.appendMessage({ role: "toolResult", toolCallId, toolName, content, isError, timestamp: Date.now() });
    return this;
  }

  addBashCall(command: string, output = "", exitCode = 0): this {
    const text = exitCode ? `${output || "(no output)"}\n\nCommand exited with code ${exitCode}` : output;
    return this.addToolCall("bash", { command }, text, exitCode !== 0);
  }

  /** Two short exchanges: the minimum for an automatic card. */
  addShortChat(): this {
    return this.addUserMessage("Write a parser for the config format")
      .addAssistantMessage("Started.")
      .addUserMessage("Now the lexer")
      .addAssistantMessage("Lexer done.");
  }

  /** The session as a file's content, last worked in `ageMs` milliseconds ago. */
  serialize(ageMs = 0): string {
    const timestamp = new Date(Date.now() - ageMs).toISOString();
    const entries = [this.manager.getHeader(), ...this.manager.getEntries()];
    return entries.map((entry) => `${JSON.stringify({ ...entry, timestamp })}\n`).join("");
  }

  /** Saves the session where pi looks for the project's, and returns its path. */
  save(sandbox: Sandbox, ageMs = 0): string {
    const directory = `--${sandbox.projectDirectory.replace(/^[/\\]/, "").replace(/[/\\:]/g, "-")}--`;
    const path = join(sandbox.agentDirectory, "sessions", directory, `${this.manager.getSessionId()}.jsonl`);
    const modified = new Date(Date.now() - ageMs);
    utimesSync(sandbox.writeFile(path, this.serialize(ageMs)), modified, modified);
    return path;
  }
}
