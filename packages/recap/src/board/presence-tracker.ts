import { randomUUID } from "node:crypto";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { LOOP_PROGRESS_CHANNEL, type LoopProgress } from "../../../../shared/src/loop-entry.ts";
import { createExcerpt } from "../transcript/excerpt.ts";
import { type Activity, prunePresences, removePresence, writePresence } from "./presence.ts";

/** Keeps the write away from the request that a run starts with, and merges changes that follow each other. */
const WRITE_DELAY_MS = 100;
const MAX_DIALOG_TITLE_BYTES = 200;

/** Follows what this pi is doing, and keeps its presence file up to date. An event handler only starts a timer. */
export class PresenceTracker {
  readonly id = randomUUID();
  /** The board's own picker is a dialog to pi, but the session is not waiting for it. */
  isBoardOpen = false;
  #activity: Activity | undefined;
  #writtenJson: string | undefined;
  #timer: NodeJS.Timeout | undefined;
  #fileOperations = Promise.resolve();

  constructor(pi: ExtensionAPI) {
    pi.on("session_start", (_event, ctx) => this.#start(ctx));
    pi.on("agent_start", () => this.#update({ isRunning: true }));
    pi.on("agent_settled", () => this.#update({ isRunning: false }));
    pi.on("ui_prompt_start", ({ title = "" }) => {
      if (!this.isBoardOpen) this.#update({ dialog: createExcerpt(title, MAX_DIALOG_TITLE_BYTES) });
    });
    pi.on("ui_prompt_end", () => this.#update({ dialog: undefined }));
    pi.on("session_shutdown", () => this.#stop());
    pi.events.on(LOOP_PROGRESS_CHANNEL, (data) => {
      const progress = data as LoopProgress;
      this.#update({
        loop: progress.isActive ? { round: progress.round, roundLimit: progress.roundLimit } : undefined,
      });
    });
  }

  /** Undefined if this pi saves no session. */
  get activity(): Activity | undefined {
    return this.#activity;
  }

  #start({ sessionManager, mode }: ExtensionContext): void {
    const sessionPath = sessionManager.getSessionFile();
    if (!sessionPath) return;
    this.#activity = { sessionPath, isRunning: false, location: describeLocation(mode) };
    this.#update({});
  }

  #update(change: Partial<Activity>): void {
    if (!this.#activity) return;
    this.#activity = { ...this.#activity, ...change };
    this.#timer ??= setTimeout(() => this.#write(), WRITE_DELAY_MS).unref();
  }

  #write(): void {
    this.#timer = undefined;
    const activity = this.#activity;
    const json = JSON.stringify(activity);
    if (!activity || json === this.#writtenJson) return;
    if (this.#writtenJson === undefined) this.#enqueue(() => prunePresences(this.id));
    this.#writtenJson = json;
    // After a failed write, the previous file would go on reporting a state that has ended.
    this.#enqueue(() => writePresence(this.id, activity).catch(() => removePresence(this.id)));
  }

  #stop(): Promise<void> {
    this.#activity = undefined;
    if (this.#writtenJson !== undefined) this.#enqueue(() => removePresence(this.id));
    return this.#fileOperations;
  }

  /** A failure costs only this session's live state on other boards, so it is not reported. */
  #enqueue(operation: () => Promise<void>): void {
    this.#fileOperations = this.#fileOperations.then(operation).catch(() => {});
  }
}

function describeLocation(mode: ExtensionContext["mode"]): string {
  const { TMUX_PANE, TERM_PROGRAM } = process.env;
  const terminal = TMUX_PANE ? `tmux pane ${TMUX_PANE}` : TERM_PROGRAM;
  return [`pid ${process.pid}`, mode !== "tui" && `${mode} mode`, terminal].filter(Boolean).join(", ");
}
