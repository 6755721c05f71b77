/** git records only the execute bit, so without this a deleted private key would be restored as readable by all. */
import * as fs from "node:fs";
import { join } from "node:path";
import { decodeRecords, encodeRecords } from "./paths.ts";
import type { Repository } from "./repository.ts";

export function isPrivateFile(stats: fs.Stats): boolean {
  return stats.isFile() && (stats.mode & fs.constants.S_IROTH) === 0;
}

export function recordPrivateFiles(repository: Repository, permissionsByPath: Map<string, number>): void {
  if (permissionsByPath.size === 0) return;
  const records = [...permissionsByPath].map(([path, permissions]) => `${permissions} ${path}`);
  fs.appendFileSync(getRecordPath(repository), encodeRecords(records), { mode: 0o600 });
}

/** The latest permissions of each file that was private in any snapshot. */
export function readPrivateFiles(repository: Repository): Map<string, number> {
  const recordPath = getRecordPath(repository);
  const records = fs.existsSync(recordPath) ? decodeRecords(fs.readFileSync(recordPath)) : [];
  return new Map(records.map((record) => [record.slice(record.indexOf(" ") + 1), Number.parseInt(record, 10)]));
}

function getRecordPath({ storeDirectory }: Repository): string {
  return join(storeDirectory, "private-files");
}
