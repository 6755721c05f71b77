import { resolve } from "node:path";
import { type Activity, isBusy, readLivePresences } from "./presence.ts";
import type { PresenceTracker } from "./presence-tracker.ts";
import { type BoardRow, readRow } from "./row.ts";
import { listSessionFiles, type SessionQuery } from "./session-index.ts";

interface Listing {
  /** Reads one file per row, so that a caller can show the first rows early or stop. */
  rows: AsyncIterable<BoardRow>;
  /** Whether the query's limit left sessions out. */
  hasMore: boolean;
}

/** Loads the rows for one use of the command. A refresh reads only the sessions that have changed. */
export class BoardLoader {
  readonly #tracker: PresenceTracker;
  readonly #rowsByPath = new Map<string, { version: string; row: BoardRow }>();

  constructor(tracker: PresenceTracker) {
    this.#tracker = tracker;
  }

  async listSessions(query: SessionQuery): Promise<Listing> {
    const activities = await this.#readActivities();
    const { files, hasMore } = await listSessionFiles(query, [...activities.keys()]);
    const rowsByPath = this.#rowsByPath;
    async function* readRows(): AsyncGenerator<BoardRow> {
      for (const file of files) {
        const activity = activities.get(file.path);
        const version = JSON.stringify([file, activity]);
        const previous = rowsByPath.get(file.path);
        const row = previous?.version === version ? previous.row : await readRow(file, activity);
        rowsByPath.set(file.path, { version, row });
        yield row;
      }
    }
    return { rows: readRows(), hasMore };
  }

  /** By session path. Where two pis have one session open, the busier one gives its state. */
  async #readActivities(): Promise<Map<string, Activity>> {
    const { id, activity: ownActivity } = this.#tracker;
    const getRank = (activity: Activity): number => (activity.dialog === undefined ? Number(isBusy(activity)) : 2);
    const activities = [...(ownActivity ? [ownActivity] : []), ...(await readLivePresences(id))];
    return new Map(
      activities.sort((a, b) => getRank(a) - getRank(b)).map((activity) => [resolve(activity.sessionPath), activity]),
    );
  }
}
