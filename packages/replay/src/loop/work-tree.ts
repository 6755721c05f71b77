import { getAgentDir } from "@earendil-works/pi-coding-agent";
import { getErrorMessage } from "../../../../shared/src/text.ts";
import { createSnapshot, openRepository, type Repository, type Snapshot } from "../snapshots/create.ts";
import { listChanges } from "../snapshots/diff.ts";
import type { RoundRecord, WorkTreeState } from "./state.ts";

/** Records what each round changes. After a failure it records nothing more, and the loop continues. */
export class WorkTreeRecorder {
  readonly state: WorkTreeState = {};
  #pauseSnapshot: Snapshot | undefined;

  async start(cwd: string, loopDirectory: string, signal: AbortSignal): Promise<void> {
    try {
      this.state.repository = await openRepository(cwd, loopDirectory, [getAgentDir()]);
      if (!this.state.repository) this.state.problem = { kind: "no-repository" };
    } catch (error) {
      this.#stopRecording(error);
    }
    this.state.initialSnapshot = await this.createSnapshot(signal);
  }

  createSnapshot(signal?: AbortSignal): Promise<Snapshot | undefined> {
    return this.#tryGit((repository) => createSnapshot(repository, signal), signal);
  }

  /** Call this when the loop starts to wait. Until the next round, changes are the user's and not the check's. */
  async markPause(signal: AbortSignal): Promise<void> {
    this.#pauseSnapshot ??= await this.createSnapshot(signal);
  }

  /** Adds what has changed since `before` to `record`. It takes no signal, because a stopped round can be restored too. */
  async recordEdits(record: RoundRecord, before: Snapshot | undefined): Promise<void> {
    if (!before) return;
    await this.#tryGit(async (repository) => {
      const after = await createSnapshot(repository);
      const userChanges = await listChanges(repository, this.#pauseSnapshot ?? before, before);
      record.userEditedPaths = record.userEditedPaths.concat(userChanges.map(({ path }) => path));
      this.#pauseSnapshot = undefined;
      addEdits(record, { before, after, changes: await listChanges(repository, before, after) });
    });
  }

  async #tryGit<Result>(
    run: (repository: Repository) => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result | undefined> {
    const { repository, problem } = this.state;
    if (!repository || problem) return undefined;
    try {
      return await run(repository);
    } catch (error) {
      signal?.throwIfAborted();
      this.#stopRecording(error);
      return undefined;
    }
  }

  #stopRecording(error: unknown): void {
    this.state.problem = { kind: "snapshot-failed", errorMessage: getErrorMessage(error) };
  }
}

/** A round that was repeated after a rate limit has one set of edits for each attempt. */
export function addEdits(record: RoundRecord, { before, after, changes }: NonNullable<RoundRecord["edits"]>): void {
  record.edits = {
    before: record.edits?.before ?? before,
    after,
    changes: [...(record.edits?.changes ?? []), ...changes],
  };
}
