import { execFileSync, spawnSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { waitUntil } from "./wait.ts";

export const hasTmux = process.platform !== "win32" && spawnSync("tmux", ["-V"]).status === 0;

/** How long pi is given to finish writing a frame. */
const FRAME_DELAY_MS = 50;

export interface Terminal {
  /** The socket of a tmux server that belongs to this terminal alone. */
  socket: string;
  command: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  columns: number;
  rows: number;
}

/** pi's real TUI in tmux. */
export class Tui implements Disposable {
  readonly #terminal: Terminal;

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
    const { command, cwd, columns, rows } = terminal;
    const options = ["set", "-g", "extended-keys", "on", ";", "set", "-g", "set-clipboard", "on", ";"];
    this.runTmux(...options, "new-session", "-d", "-x", `${columns}`, "-y", `${rows}`, "-c", cwd, ...command);
  }

  runTmux(...args: string[]): string {
    const { socket, env } = this.#terminal;
    return execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", socket, ...args], {
      env,
      encoding: "utf8",
      stdio: "pipe",
    });
  }

  captureScreen({ colors = false } = {}): string {
    return this.runTmux("capture-pane", "-p", ...(colors ? ["-e", "-N"] : []));
  }

  /** Resolves with the screen once it shows `text`. */
  waitForText(text: string | RegExp): Promise<string> {
    return this.#waitForWholeScreen(text, true);
  }

  /** For measuring: resolves at the first sight of `text`, when the rest of its frame may still be missing. */
  async waitForFirstText(text: string | RegExp): Promise<void> {
    await this.#waitForScreen(text, true);
  }

  /** Resolves with the screen once it no longer shows `text`. */
  waitForNoText(text: string | RegExp): Promise<string> {
    return this.#waitForWholeScreen(text, false);
  }

  pressKeys(...keys: string[]): void {
    this.runTmux("send-keys", ...keys);
  }

  /** Types, then pauses as a person does, so that a completion list has time to open. */
  async typeText(text: string): Promise<void> {
    this.runTmux("send-keys", "-l", "--", text);
    await setTimeout(150);
  }

  async submit(text: string): Promise<void> {
    await this.typeText(text);
    this.pressKeys("Enter");
  }

  get isRunning(): boolean {
    return spawnSync("tmux", ["-S", this.#terminal.socket, "has-session"]).status === 0;
  }

  [Symbol.dispose](): void {
    if (this.isRunning) this.runTmux("kill-server");
  }

  /** tmux can capture a frame that is only partly written, so a later capture is preferred if it still matches. */
  async #waitForWholeScreen(text: string | RegExp, expectsMatch: boolean): Promise<string> {
    const firstScreen = await this.#waitForScreen(text, expectsMatch);
    await setTimeout(FRAME_DELAY_MS);
    const laterScreen = this.isRunning ? this.captureScreen() : firstScreen;
    return showsText(laterScreen, text) === expectsMatch ? laterScreen : firstScreen;
  }

  #waitForScreen(text: string | RegExp, expectsMatch: boolean): Promise<string> {
    return waitUntil(
      () => {
        const screen = this.captureScreen();
        return showsText(screen, text) === expectsMatch ? screen : undefined;
      },
      () => `${expectsMatch ? "" : "no "}${text} on this screen:\n${this.captureScreen()}`,
    );
  }
}

function showsText(screen: string, text: string | RegExp): boolean {
  return typeof text === "string" ? screen.includes(text) : text.test(screen);
}
