/** pi keeps no record of open sessions, so each pi describes itself in one file under the agent directory. */
import * as fs from "node:fs/promises";
import { join } from "node:path";
import { type Static, Type } from "typebox";
import { Check } from "typebox/value";
import { DAY_MS } from "../../../../shared/src/duration.ts";
import { getAgentPath } from "../../../../shared/src/paths.ts";
import {
  isPidInUse,
  isProcessRunning,
  type ProcessIdentity,
  ProcessIdentitySchema,
  readOwnIdentity,
} from "../../../../shared/src/process-identity.ts";

const ActivitySchema = Type.Object({
  sessionPath: Type.String(),
  isRunning: Type.Boolean(),
  /** The title of the open dialog, masked. Empty if it has none. */
  dialog: Type.Optional(Type.String()),
  loop: Type.Optional(Type.Object({ round: Type.Number(), roundLimit: Type.Number() })),
  /** Where the user finds this pi, such as "tmux pane %3". */
  location: Type.String(),
});

const PresenceSchema = Type.Object({ ...ActivitySchema.properties, process: ProcessIdentitySchema });

export type Activity = Static<typeof ActivitySchema>;
export type Presence = Static<typeof PresenceSchema>;

/** A file that cannot be verified, being unreadable or from another namespace, is removed at this age. */
const UNVERIFIED_RETENTION_MS = 7 * DAY_MS;

/** A loop counts between its rounds too. */
export function isBusy(activity: Activity | undefined): boolean {
  return activity !== undefined && (activity.isRunning || activity.loop !== undefined);
}

function getPresenceDirectory(): string {
  return getAgentPath("recap", "presence");
}

/** Replaces the file of `id` in one step, so that a reader never sees a part of it. */
export async function writePresence(id: string, activity: Activity): Promise<void> {
  const path = join(getPresenceDirectory(), `${id}.json`);
  const presence: Presence = { ...activity, process: await readOwnIdentity() };
  await fs.mkdir(getPresenceDirectory(), { recursive: true, mode: 0o700 });
  await fs.writeFile(`${path}.tmp`, JSON.stringify(presence), { mode: 0o600 });
  await fs.rename(`${path}.tmp`, path);
}

export function removePresence(id: string): Promise<void> {
  return fs.rm(join(getPresenceDirectory(), `${id}.json`), { force: true });
}

/** Returns the presence of every running pi but `ownId`, and removes the files of those that have ended. */
export function readLivePresences(ownId: string): Promise<Presence[]> {
  return collectPresences(ownId, isProcessRunning);
}

/** Removes the files whose pid is free. Unlike `readLivePresences`, this starts no process on any system. */
export async function prunePresences(ownId: string): Promise<void> {
  await collectPresences(ownId, isPidInUse);
}

async function collectPresences(
  ownId: string,
  isAlive: (identity: ProcessIdentity) => boolean | Promise<boolean>,
): Promise<Presence[]> {
  const directory = getPresenceDirectory();
  const names = await fs.readdir(directory).catch(() => []);
  const results = await Promise.allSettled(
    names
      .filter((name) => !name.startsWith(ownId))
      .map(async (name) => {
        const path = join(directory, name);
        const presence = name.endsWith(".json") ? await readPresence(path) : undefined;
        const isVerifiable = presence && presence.process.namespace === (await readOwnIdentity()).namespace;
        if (isVerifiable && (await isAlive(presence.process))) return [presence];
        if (isVerifiable || Date.now() - (await fs.stat(path)).mtimeMs > UNVERIFIED_RETENTION_MS) await fs.rm(path);
        return [];
      }),
  );
  return results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
}

async function readPresence(path: string): Promise<Presence | undefined> {
  try {
    const value: unknown = JSON.parse(await fs.readFile(path, "utf8"));
    return Check(PresenceSchema, value) ? value : undefined;
  } catch {
    return undefined;
  }
}
