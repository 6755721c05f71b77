import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { ScriptedModel } from "./model.ts";
import { Rpc } from "./rpc.ts";
import { Tui } from "./tui.ts";

export const REPOSITORY_ROOT = resolve(import.meta.dirname, "../..");
export const PI_DIST = dirname(fileURLToPath(import.meta.resolve("@earendil-works/pi-coding-agent")));
export const PI_CLI = join(PI_DIST, "bundle", "cli.js");

/** What pi needs from the outside. API keys and the user's own pi settings are not among it. */
const INHERITED_VARIABLES =
  /^(path|pathext|systemroot|comspec|programfiles.*|temp|tmp|tmpdir|term|node_extra_ca_certs)$/i;

export interface Exit {
  code: number | null;
  stdout: string;
  stderr: string;
}

export function getPackageDirectory(name: string): string {
  return join(REPOSITORY_ROOT, "packages", name);
}

/** A scratch home, agent directory and project, in which real pi runs against a scripted model. */
export class Sandbox implements AsyncDisposable {
  readonly rootDirectory = fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), "encore-")));
  readonly homeDirectory = join(this.rootDirectory, "home");
  readonly agentDirectory = join(this.homeDirectory, ".pi", "agent");
  readonly model: ScriptedModel;
  /** What pi is started with. Change these before starting it. */
  projectDirectory = join(this.rootDirectory, "project");
  extensions: string[];
  readonly env: NodeJS.ProcessEnv = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED_VARIABLES.test(name))),
    HOME: this.homeDirectory,
    USERPROFILE: this.homeDirectory,
    COLORTERM: "truecolor",
    LANG: "C.UTF-8",
    PI_CODING_AGENT_DIR: this.agentDirectory,
    PI_OFFLINE: "1",
  };
  readonly #cleanup = new AsyncDisposableStack();
  #terminalCount = 0;

  /** `packages` are this repository's, loaded from source. */
  static async create(...packages: string[]): Promise<Sandbox> {
    return new Sandbox(await ScriptedModel.start(), packages.map(getPackageDirectory));
  }

  private constructor(model: ScriptedModel, extensions: string[]) {
    this.#cleanup.defer(() => fs.promises.rm(this.rootDirectory, { recursive: true, force: true, maxRetries: 10 }));
    this.model = this.#cleanup.use(model);
    this.extensions = extensions;
    fs.mkdirSync(this.projectDirectory);
    const traits = {
      reasoning: true,
      input: ["text", "image"],
      cost: { input: 10, output: 100, cacheRead: 0, cacheWrite: 0 },
    };
    const models = ["model", "other"].map((id) => ({ id, contextWindow: 200_000, maxTokens: 16_000, ...traits }));
    const scripted = { baseUrl: model.url, api: "openai-completions", apiKey: "none", models };
    this.writeFile(join(this.agentDirectory, "models.json"), { providers: { scripted } });
    this.updateSettings({
      defaultProvider: "scripted",
      defaultModel: "model",
      theme: "dark",
      quietStartup: true,
      cacheWarming: "off",
      retry: { enabled: false },
      compaction: { keepRecentTokens: 1 },
    });
  }

  /** Writes text, bytes or JSON to a path in the project, or to an absolute one. Returns the full path. */
  writeFile(path: string, content: string | object): string {
    const target = resolve(this.projectDirectory, path);
    fs.mkdirSync(dirname(target), { recursive: true });
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    fs.writeFileSync(target, isRaw ? content : JSON.stringify(content));
    return target;
  }

  readFile(path: string): string {
    return fs.readFileSync(resolve(this.projectDirectory, path), "utf8");
  }

  /** Files under the agent directory. */
  listAgentFiles(pattern: string): string[] {
    return fs
      .globSync(pattern, { cwd: this.agentDirectory })
      .map((path) => join(this.agentDirectory, path))
      .sort();
  }

  updateSettings(change: object): void {
    const path = join(this.agentDirectory, "settings.json");
    this.writeFile(path, { ...(fs.existsSync(path) && JSON.parse(this.readFile(path))), ...change });
  }

  /** Makes another project, and starts pi there from now on. */
  switchProject(name: string): void {
    this.projectDirectory = join(this.rootDirectory, name);
    fs.mkdirSync(this.projectDirectory, { recursive: true });
  }

  /** Loads another extension too. `body` is the body of its factory. */
  addExtension(body: string, { first = false } = {}): void {
    const path = this.writeFile(
      join(this.rootDirectory, `other-${this.extensions.length}.ts`),
      `export default (pi) => { ${body} };`,
    );
    this.extensions = first ? [path, ...this.extensions] : [...this.extensions, path];
  }

  buildCommand(args: string[]): string[] {
    return [process.execPath, PI_CLI, ...this.extensions.flatMap((path) => ["-e", path]), ...args];
  }

  /** Like `buildCommand`, but file modes apply even if the tests run as root. */
  buildUnprivilegedCommand(args: string[]): string[] {
    const prefix =
      process.getuid?.() === 0 ? ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] : [];
    return [...prefix, ...this.buildCommand(args)];
  }

  spawn([program = "", ...args]: string[]): ChildProcessWithoutNullStreams {
    const child = spawn(program, args, { cwd: this.projectDirectory, env: this.env });
    const closed = once(child, "close");
    this.#cleanup.defer(async () => {
      child.kill();
      await closed;
    });
    return child;
  }

  /** Runs any program to its end, in the project and with the scratch environment. */
  async exec(command: string[]): Promise<Exit> {
    const child = this.spawn(command);
    child.stdin.end();
    const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
    return { code, stdout, stderr };
  }

  runPrint(...args: string[]): Promise<Exit> {
    return this.exec(this.buildCommand(["-p", ...args]));
  }

  async runJson(...args: string[]): Promise<Exit & { events: Record<string, unknown>[] }> {
    const exit = await this.exec(this.buildCommand(["--mode", "json", ...args]));
    return {
      ...exit,
      events: exit.stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    };
  }

  async startRpc(...args: string[]): Promise<Rpc> {
    const rpc = new Rpc(this.spawn(this.buildCommand(["--mode", "rpc", ...args])));
    await rpc.send("get_state");
    return rpc;
  }

  startTerminal(command: string[], { columns = 120, rows = 40 } = {}): Tui {
    const socket = join(this.rootDirectory, `tmux-${this.#terminalCount++}`);
    return this.#cleanup.use(new Tui({ socket, command, cwd: this.projectDirectory, env: this.env, columns, rows }));
  }

  /** Resolves once pi takes input, which is when its footer shows the context size. */
  async startTui(args: string[] = [], size: { columns?: number; rows?: number } = {}): Promise<Tui> {
    const tui = this.startTerminal(this.buildCommand(args), size);
    await tui.waitForText(/[%?]\/\d/);
    return tui;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#cleanup.disposeAsync();
  }
}
