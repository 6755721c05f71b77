import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { EventEmitter, once } from "node:events";
import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import { waitUntil } from "./wait.ts";

export type RpcEvent = { type: string; id?: string } & Record<string, unknown>;

/** A client of `pi --mode rpc`. pi's own `RpcClient` cannot answer dialogs or wait for a command's response. */
export class Rpc {
  readonly process: ChildProcessWithoutNullStreams;
  readonly events: RpcEvent[] = [];
  readonly #responses = new EventEmitter().setMaxListeners(0);
  readonly #answeredDialogs = new Set<RpcEvent>();
  stderr = "";
  #requestCount = 0;

  constructor(child: ChildProcessWithoutNullStreams) {
    this.process = child;
    child.stdin.on("error", () => {});
    child.stderr.on("data", (chunk) => {
      this.stderr += chunk;
    });
    let pending = "";
    child.stdout.setEncoding("utf8").on("data", (chunk: string) => {
      const lines = chunk.split("\n");
      lines[0] = pending + lines[0];
      pending = lines.pop() ?? "";
      for (const line of lines) {
        const event: RpcEvent = JSON.parse(line);
        this.events.push(event);
        if (event.type === "response" && event.id) this.#responses.emit(event.id, event);
      }
    });
  }

  /** Sends a command and resolves with pi's response. */
  async send(type: string, fields: object = {}): Promise<RpcEvent> {
    const id = `request-${++this.#requestCount}`;
    this.process.stdin.write(`${JSON.stringify({ id, type, ...fields })}\n`);
    const [response] = await once(this.#responses, id);
    return response;
  }

  /** Submits text as a user would. It resolves when pi has taken it, not when the model has answered. */
  submit(message: string, fields: object = {}): Promise<RpcEvent> {
    return this.send("prompt", { message, streamingBehavior: "followUp", ...fields });
  }

  /** Submits text and waits for the run that it starts to end. */
  async runPrompt(message: string, fields: object = {}): Promise<void> {
    const before = this.countEvents("agent_settled");
    await this.submit(message, fields);
    await this.waitForSettled(before + 1);
  }

  async waitForSettled(runCount: number): Promise<void> {
    await waitUntil(
      () => this.countEvents("agent_settled") >= runCount,
      () => `run ${runCount} to settle. ${this.#describeState()}`,
    );
  }

  countEvents(type: string): number {
    return this.events.filter((event) => event.type === type).length;
  }

  /** The text of every notification, or of those at one level. */
  getNotifications(level?: "info" | "warning"): string[] {
    return this.events
      .filter(({ method, notifyType }) => method === "notify" && (!level || notifyType === level))
      .map(({ message }) => String(message));
  }

  /** Waits for the nth notification that matches. */
  waitForNotification(pattern: RegExp, count = 1): Promise<string> {
    return waitUntil(
      () => this.getNotifications().filter((message) => pattern.test(message))[count - 1],
      () => `a notification matching ${pattern}. ${this.#describeState()}`,
    );
  }

  getStatuses(): unknown[] {
    return this.events.filter(({ method }) => method === "setStatus").map(({ statusText }) => statusText);
  }

  /** Waits for a dialog, answers it and returns it. */
  async answerDialog(method: string, response: object): Promise<RpcEvent> {
    const dialog = await waitUntil(
      () => this.events.find((event) => event.method === method && !this.#answeredDialogs.has(event)),
      () => `a ${method} dialog. ${this.#describeState()}`,
    );
    this.#answeredDialogs.add(dialog);
    this.process.stdin.write(`${JSON.stringify({ type: "extension_ui_response", id: dialog.id, ...response })}\n`);
    return dialog;
  }

  async getEntries(): Promise<SessionEntry[]> {
    const { data } = await this.send("get_entries");
    return (data as { entries: SessionEntry[] }).entries;
  }

  /** Quits as a client does, and resolves with the exit code. */
  async close(): Promise<number | null> {
    this.process.stdin.end();
    if (this.process.exitCode === null) await once(this.process, "close");
    return this.process.exitCode;
  }

  #describeState(): string {
    const errors = this.events.filter(({ type }) => type === "extension_error");
    return JSON.stringify({ notifications: this.getNotifications().slice(-10), errors, stderr: this.stderr });
  }
}
