import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, resolve } from "node:path";
import { collapseToLine, getErrorMessage } from "./text.ts";

export type JsonObject = Record<string, unknown>;

export type JsonFile =
  | { state: "missing" }
  | { state: "damaged"; cause: string }
  | { state: "read"; value: JsonObject; hasComments: boolean };

/** Enough for the largest prompt with every byte escaped. */
const MAX_FILE_BYTES = 8 * 1024 * 1024;

/** Both patterns match whole strings first, so that nothing inside one is taken for syntax. */
const COMMENT = /("[^"\\]*(?:\\.[^"\\]*)*"?)|\/\/[^\r\n]*|\/\*[\s\S]*?(?:\*\/|$)/g;
const TRAILING_COMMA = /("[^"\\]*(?:\\.[^"\\]*)*"?)|,(?=\s*[}\]])/g;

/** Reads a JSON object as people save it: a byte order mark, comments and trailing commas are fine. */
export function readJsonFile(path: string): JsonFile {
  try {
    if (!fs.lstatSync(path, { throwIfNoEntry: false })) return { state: "missing" };
    if (fs.statSync(path).size > MAX_FILE_BYTES) return { state: "damaged", cause: "it is larger than 8 MB" };
    const text = new TextDecoder("utf-8", { fatal: true }).decode(fs.readFileSync(path));
    const uncommented = text.replace(COMMENT, "$1");
    const value: unknown = JSON.parse(uncommented.replace(TRAILING_COMMA, "$1"));
    if (!isObject(value)) return { state: "damaged", cause: "it does not hold a JSON object" };
    return { state: "read", value, hasComments: uncommented.length < text.length };
  } catch (error) {
    return { state: "damaged", cause: collapseToLine(getErrorMessage(error)) };
  }
}

/** Replaces the file in one step, so that it holds the old content or the new after a crash or a full disk. */
export function writeJsonFile(path: string, value: object): void {
  const target = resolveSymlinks(path);
  const temporaryPath = `${target}.${randomUUID()}.tmp`;
  fs.mkdirSync(dirname(target), { recursive: true });
  try {
    const mode = fs.statSync(target, { throwIfNoEntry: false })?.mode ?? 0o600;
    fs.writeFileSync(temporaryPath, `${JSON.stringify(value, null, 2)}\n`, { mode, flag: "wx", flush: true });
    fs.renameSync(temporaryPath, target);
  } finally {
    fs.rmSync(temporaryPath, { force: true });
  }
}

/** Copies a file whose content a write would lose. Returns the copy's path, unless there was nothing to copy. */
export function createBackup(path: string): string | undefined {
  if (!fs.existsSync(path)) return undefined;
  const backupPath = `${path}.${randomUUID().slice(0, 8)}.bak`;
  fs.copyFileSync(path, backupPath, fs.constants.COPYFILE_EXCL);
  return backupPath;
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Unlike `realpath`, this also follows a link whose target does not exist yet. */
function resolveSymlinks(path: string): string {
  if (fs.statSync(path, { throwIfNoEntry: false })) return fs.realpathSync(path);
  if (!fs.lstatSync(path, { throwIfNoEntry: false })) return path;
  return resolveSymlinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}
