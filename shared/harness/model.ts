import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { waitUntil } from "./wait.ts";

interface WireMessage {
  role: string;
  content: string | { type: string; text?: string }[] | null;
}

export interface ModelRequest {
  /** A `summary` is pi's own, for a compaction or a branch. */
  kind: "turn" | "recap" | "summary";
  body: { model: string; messages: WireMessage[] } & Record<string, unknown>;
  headers: IncomingHttpHeaders;
  /** The text of every message, and of the user's messages since the model's last reply. */
  text: string;
  prompt: string;
  /** Whether the model is answering a tool result. */
  afterTool: boolean;
  at: number;
  /** Whether pi closed the connection before the reply. */
  aborted: boolean;
}

export type Reply =
  | string
  | { text?: string; tools?: [name: string, input: object][]; finish?: string }
  | { status: number; error: string; headers?: Record<string, string> };

export type Script = (request: ModelRequest) => Reply | Promise<Reply>;

const DEFAULT_RECAP = "GOAL: Ship the parser\nNOW: Lexer written, untested\nNEXT: Run the lexer tests";

const getDefaultReply: Script = ({ kind, prompt }) =>
  kind === "turn" ? `Answer to: ${prompt.slice(0, 60)}` : kind === "recap" ? DEFAULT_RECAP : "## Goal\nSummarised goal";

/** The only stand-in: a loopback server that speaks the OpenAI chat API and answers from a script. */
export class ScriptedModel implements AsyncDisposable {
  readonly requests: ModelRequest[] = [];
  readonly scripts: Record<ModelRequest["kind"], Script> = {
    turn: getDefaultReply,
    recap: getDefaultReply,
    summary: getDefaultReply,
  };
  readonly #gates = new Map<ModelRequest["kind"], Promise<void>>();
  readonly #handleRequestr = createServer((request, response) => {
    this.#handleRequest(request, response).catch(() => response.destroy());
  });

  static async start(): Promise<ScriptedModel> {
    const model = new ScriptedModel();
    await once(model.#handleRequestr.listen(0, "127.0.0.1"), "listening");
    return model;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#handleRequestr.address() as AddressInfo).port}`;
  }

  getRequests(kind: ModelRequest["kind"]): ModelRequest[] {
    return this.requests.filter((request) => request.kind === kind);
  }

  /** Each prompt that the agent's model was given, once. */
  get prompts(): string[] {
    return this.getRequests("turn").flatMap(({ afterTool, prompt }) => (afterTool ? [] : [prompt]));
  }

  /** Waits for the nth request of a kind. */
  waitForRequest(kind: ModelRequest["kind"], count = 1): Promise<ModelRequest> {
    return waitUntil(
      () => this.getRequests(kind)[count - 1],
      () => `${kind} request ${count}; got ${JSON.stringify(this.requests.map(({ prompt }) => prompt.slice(0, 80)))}`,
    );
  }

  /** Delays replies of one kind until the returned function is called. */
  holdReplies(kind: ModelRequest["kind"]): () => void {
    const { promise, resolve } = Promise.withResolvers<void>();
    this.#gates.set(kind, promise);
    return resolve;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#handleRequestr.closeAllConnections();
    await this.#handleRequestr[Symbol.asyncDispose]();
  }

  async #handleRequest(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = (await json(incoming)) as ModelRequest["body"];
    const request = parseRequest(body, incoming.headers);
    this.requests.push(request);
    response.on("close", () => {
      request.aborted = !response.writableEnded;
    });
    await this.#gates.get(request.kind);
    const scripted = await this.scripts[request.kind](request);
    const reply = typeof scripted === "string" ? { text: scripted } : scripted;
    if ("status" in reply) {
      response.writeHead(reply.status, { "content-type": "application/json", ...reply.headers });
      response.end(JSON.stringify({ error: { message: reply.error } }));
      return;
    }
    const calls = reply.tools?.map(([name, input], index) => ({
      index,
      id: `call_${this.requests.length}_${index}`,
      type: "function",
      function: { name, arguments: JSON.stringify(input) },
    }));
    const chunks = [
      { choices: [{ index: 0, delta: { role: "assistant", content: reply.text, tool_calls: calls } }] },
      {
        choices: [{ index: 0, delta: {}, finish_reason: reply.finish ?? (calls ? "tool_calls" : "stop") }],
        usage: { prompt_tokens: 1000, completion_tokens: 100, total_tokens: 1100 },
      },
    ];
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(`${chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join("")}data: [DONE]\n\n`);
  }
}

function parseRequest(body: ModelRequest["body"], headers: IncomingHttpHeaders): ModelRequest {
  const getText = ({ content }: WireMessage): string =>
    typeof content === "string" ? content : (content ?? []).map(({ text }) => text ?? "").join("");
  const { messages } = body;
  const unanswered = messages.slice(messages.findLastIndex(({ role }) => role === "assistant") + 1);
  const prompt = unanswered
    .filter(({ role }) => role === "user")
    .map(getText)
    .join("\n");
  return {
    kind: body.tools ? "turn" : prompt.startsWith("<transcript>") ? "recap" : "summary",
    body,
    headers,
    text: messages.map(getText).join("\n"),
    prompt,
    afterTool: messages.at(-1)?.role === "tool",
    at: performance.now(),
    aborted: false,
  };
}
