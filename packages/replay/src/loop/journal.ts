/** Writes a loop's files under the agent directory. The journal is append-only, so a killed pi loses at most one line. */
import { randomUUIDv7 } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { getAgentPath } from "../../../../shared/src/paths.ts";
import { type ProcessIdentity, readOwnIdentity } from "../../../../shared/src/process-identity.ts";
import { getProjectKey } from "../prompts/store.ts";
import { markLoopFinished, pruneLoopDirectories } from "../snapshots/prune.ts";
import { countRounds, type LoopState } from "./state.ts";

/** The state with only its latest round. A later line for the same round replaces the earlier one. */
export type JournalLine = LoopState & { process?: ProcessIdentity };

export const JOURNAL_FILE_NAME = "loop.jsonl";

const MAX_LOG_COUNT = 10;
const OWNER_ONLY = { directory: 0o700, file: 0o600 };

export class LoopJournal {
  readonly directory: string;
  /** The first write error. The loop continues without its files. */
  writeError: unknown;
  #process: ProcessIdentity | undefined;

  constructor(directory: string) {
    this.directory = directory;
  }

  /** Creates the directory of a new loop, and prunes old ones in the background. */
  async open(): Promise<void> {
    this.#tryWrite(() => fs.mkdirSync(this.directory, { recursive: true, mode: OWNER_ONLY.directory }));
    void pruneLoopDirectories(getAgentPath("replay", "loops"));
    this.#process = await readOwnIdentity().catch(() => undefined);
  }

  append({ settings, rounds, ...state }: LoopState): void {
    const check = settings.check && { ...settings.check, command: settings.check.maskedCommand };
    const line: JournalLine = {
      ...state,
      settings: { ...settings, check },
      rounds: rounds.slice(-1),
      process: this.#process,
    };
    // The newline comes first, so that a line never continues a torn one.
    this.#tryWrite(() => fs.appendFileSync(this.#path, `\n${JSON.stringify(line)}`, { mode: OWNER_ONLY.file }));
  }

  /** After a kill, the journal's modification time separates the agent's edits from later ones. */
  markAlive(): void {
    // `Date.now()` rounds down, which could put it before an edit that has just been made.
    const time = new Date(Date.now() + 1);
    this.#tryWrite(() => fs.utimesSync(this.#path, time, time));
  }

  /** Returns the log's path, or undefined if it could not be written. */
  writeCheckLog(round: number, output: string): string | undefined {
    const getLogPath = (logRound: number): string => join(this.directory, `check-${logRound}.log`);
    const isWritten = this.#tryWrite(() => {
      fs.writeFileSync(getLogPath(round), `${output}\n`, { mode: OWNER_ONLY.file });
      fs.rmSync(getLogPath(round - MAX_LOG_COUNT), { force: true });
    });
    return isWritten ? getLogPath(round) : undefined;
  }

  /** A loop that sent no round is deleted, so that it does not count among the few that pruning keeps. */
  async close(state: LoopState): Promise<void> {
    try {
      if (countRounds(state) > 0) await markLoopFinished(this.directory);
      else await fs.promises.rm(this.directory, { recursive: true });
    } catch (error) {
      this.writeError ??= error;
    }
  }

  get #path(): string {
    return join(this.directory, JOURNAL_FILE_NAME);
  }

  #tryWrite(write: () => void): boolean {
    try {
      write();
      return true;
    } catch (error) {
      this.writeError ??= error;
      return false;
    }
  }
}

/** The id starts with the time, so a project's directories sort by age. */
export function createLoopPath(cwd: string): string {
  return join(getProjectLoopsPath(cwd), randomUUIDv7());
}

export function getProjectLoopsPath(cwd: string): string {
  return getAgentPath("replay", "loops", getProjectKey(cwd));
}
