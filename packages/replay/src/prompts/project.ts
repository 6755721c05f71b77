import type { Notifier } from "../../../../shared/src/notify.ts";
import { collapseToLine, getErrorMessage, truncateToLine } from "../../../../shared/src/text.ts";
import {
  deletePrompt,
  getLastPromptPath,
  getProjectPromptPath,
  readPrompt,
  type SaveResult,
  savePrompt,
  tryReadPrompt,
} from "./store.ts";
import { findToolsetPrompt, removeToolsetPrompt } from "./toolset-import.ts";

export const NO_SAVED_PROMPT_MESSAGE = "No saved replay prompt — use /save-replay-prompt <text> first.";

/** The prompt that a bare `/r` would send, offer or import. */
type DefaultPrompt = { prompt: string } & (
  | { source: "project" }
  | { source: "other-project"; directory: string }
  | { source: "toolset"; path: string }
);

export function findDefaultPrompt(cwd: string): DefaultPrompt | undefined {
  const own = readPrompt(getProjectPromptPath(cwd));
  if (own?.prompt) return { source: "project", prompt: own.prompt };
  const last = readPrompt(getLastPromptPath());
  if (last?.prompt)
    return { source: "other-project", prompt: last.prompt, directory: last.folder ?? "another project" };
  const imported = own || last ? undefined : findToolsetPrompt();
  return imported && { source: "toolset", ...imported };
}

export function describeOffer({ prompt, directory }: DefaultPrompt & { source: "other-project" }): string {
  return `This project has no replay prompt. The last one was saved in ${collapseToLine(directory)}: "${truncateToLine(prompt, 200)}"`;
}

export function saveProjectPrompt(cwd: string, prompt: string): SaveResult {
  return savePrompt([getProjectPromptPath(cwd), getLastPromptPath()], { prompt, folder: cwd });
}

/** Saves a prompt from another project or from the toolset as this project's own. */
export function importPrompt(cwd: string, imported: DefaultPrompt, notify: Notifier): void {
  const isWritten = reportSaveResult(saveProjectPrompt(cwd, imported.prompt), { ...notify, fail: notify.warn });
  if (imported.source !== "toolset" || !isWritten) return;
  notify.info(`Imported the replay prompt from ${imported.path}.`);
  try {
    removeToolsetPrompt(imported.path);
  } catch (error) {
    notify.warn(`The imported prompt is still in ${imported.path}: ${getErrorMessage(error)}`);
  }
}

/** The last-prompt file is emptied instead of deleted, which keeps the prompt from being offered or imported again. */
export function deleteProjectPrompt(cwd: string, prompt: string): void {
  const last = tryReadPrompt(getLastPromptPath());
  if (!last || last.prompt === prompt || last.folder === cwd) {
    const { writeError } = savePrompt([getLastPromptPath()], { prompt: "" });
    if (writeError) throw new Error(`The prompt could not be deleted: ${writeError}`);
  }
  deletePrompt(getProjectPromptPath(cwd));
}

/** Reports any backup or write error, and returns whether the prompt is on disk. */
export function reportSaveResult({ writeError, backups }: SaveResult, notify: Notifier): boolean {
  for (const { path, backupPath } of backups) notify.warn(`${path} was damaged. Its content is kept in ${backupPath}.`);
  if (writeError) notify.fail(`The prompt is not on disk (${writeError}). It works until you quit pi.`);
  return !writeError;
}
