import { createHash } from "node:crypto";
import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { basename } from "node:path";
import { createBackup, readJsonFile, writeJsonFile } from "../../../../shared/src/json-file.ts";
import { getAgentPath } from "../../../../shared/src/paths.ts";
import { getErrorMessage } from "../../../../shared/src/text.ts";
import { getProcessState } from "../host/process-state.ts";

/** The content of a prompt file. */
interface StoredPrompt {
  /** Empty once the user has deleted it. */
  prompt: string;
  /** The project directory in which it was saved. */
  folder?: string;
}

type PromptFile = { state: "missing" } | { state: "damaged"; cause: string } | { state: "read"; value: StoredPrompt };

export interface SaveResult {
  /** Why the prompt is in memory only. */
  writeError?: string;
  /** The damaged files that the save replaced. */
  backups: { path: string; backupPath: string }[];
}

/** Prompts that could not be written, by path. */
const unwrittenPrompts = getProcessState(
  "unwritten prompts",
  () => new Map<string, { value: StoredPrompt; savedAtMs: number }>(),
);

/** A directory name that is unique to the project in `cwd`. */
export function getProjectKey(cwd: string): string {
  const label = basename(cwd).replace(/\W+/g, "-").slice(0, 40);
  return `${label}-${createHash("sha256").update(cwd).digest("hex").slice(0, 16)}`;
}

export function getLastPromptPath(): string {
  return getAgentPath("replay", "replay.json");
}

export function getProjectPromptPath(cwd: string): string {
  return getAgentPath("replay", "projects", getProjectKey(cwd), "replay.json");
}

/** Names ignore case, as some file systems do. */
export function getNamedPromptPath(name: string): string {
  return getAgentPath("replay", "named", `${name.normalize("NFKC").toLowerCase()}.json`);
}

export function isPromptName(name: string): boolean {
  return /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,49}$/u.test(name);
}

export function listPromptNames(): string[] {
  const directory = getAgentPath("replay", "named");
  const unwrittenPaths = [...unwrittenPrompts.keys()].filter((path) => path.startsWith(directory));
  const paths = [...(existsSync(directory) ? readdirSync(directory) : []), ...unwrittenPaths];
  const names = paths.filter((path) => path.endsWith(".json")).map((path) => basename(path, ".json"));
  return [...new Set(names)].filter(isPromptName).sort();
}

/** Undefined if there is no such file. Throws if it is damaged, so that no other prompt is sent instead. */
export function readPrompt(path: string): StoredPrompt | undefined {
  const file = readLatestVersion(path);
  if (file.state !== "damaged") return file.state === "read" ? file.value : undefined;
  throw new Error(`Cannot read ${path}: ${file.cause}. Repair it, or save the prompt again, which makes a backup.`);
}

/** Like `readPrompt`, but undefined for a damaged file too. */
export function tryReadPrompt(path: string): StoredPrompt | undefined {
  const file = readLatestVersion(path);
  return file.state === "read" ? file.value : undefined;
}

/** Writes `value` to each of `paths`, and retries earlier writes that failed. */
export function savePrompt(paths: string[], value: StoredPrompt): SaveResult {
  const result: SaveResult = { backups: [] };
  for (const path of paths) unwrittenPrompts.delete(path);
  const retries = [...unwrittenPrompts.keys()].flatMap((path) => {
    const unwritten = getUnwrittenPrompt(path);
    return unwritten ? [{ path, value: unwritten }] : [];
  });
  for (const write of [...retries, ...paths.map((path) => ({ path, value }))]) {
    const { path } = write;
    try {
      const backupPath = readPromptFile(path).state === "damaged" && createBackup(path);
      if (backupPath) result.backups.push({ path, backupPath });
      writeJsonFile(path, write.value);
      unwrittenPrompts.delete(path);
    } catch (error) {
      unwrittenPrompts.set(path, { value: write.value, savedAtMs: Date.now() });
      if (paths.includes(path)) result.writeError ??= getErrorMessage(error);
    }
  }
  return result;
}

export function deletePrompt(path: string): void {
  rmSync(path, { force: true });
  unwrittenPrompts.delete(path);
}

function readLatestVersion(path: string): PromptFile {
  const value = getUnwrittenPrompt(path);
  return value ? { state: "read", value } : readPromptFile(path);
}

/** A file that another pi has written since supersedes the prompt in memory. */
function getUnwrittenPrompt(path: string): StoredPrompt | undefined {
  const unwritten = unwrittenPrompts.get(path);
  if (unwritten && existsSync(path) && Math.floor(statSync(path).mtimeMs) > unwritten.savedAtMs) {
    unwrittenPrompts.delete(path);
  }
  return unwrittenPrompts.get(path)?.value;
}

function readPromptFile(path: string): PromptFile {
  const file = readJsonFile(path);
  if (file.state !== "read") return file;
  const { prompt, folder } = file.value;
  if (typeof prompt !== "string") return { state: "damaged", cause: 'it has no "prompt" text' };
  return { state: "read", value: { prompt: prompt.trim(), folder: typeof folder === "string" ? folder : undefined } };
}
