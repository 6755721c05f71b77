/** The commands that save, name, edit and delete prompts. */
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { CommandInvocation } from "../../../../shared/src/commands.ts";
import { truncateToLine } from "../../../../shared/src/text.ts";
import {
  deleteProjectPrompt,
  describeOffer,
  findDefaultPrompt,
  NO_SAVED_PROMPT_MESSAGE,
  reportSaveResult,
  saveProjectPrompt,
} from "../prompts/project.ts";
import { readNamedPrompt } from "../prompts/resolve.ts";
import { deletePrompt, getNamedPromptPath, isPromptName, savePrompt, tryReadPrompt } from "../prompts/store.ts";
import { findTemplateOrSkill } from "../prompts/templates.ts";
import { assertReplayable } from "../prompts/validate.ts";
import { appendLogEntry } from "../report/entries.ts";
import { openEditor } from "./editor.ts";
import { isNumeric } from "./options.ts";

export function runSaveCommand(pi: ExtensionAPI, invocation: CommandInvocation): void {
  if (!invocation.args) throw new Error("Nothing saved: no text provided. Usage: /save-replay-prompt <text>");
  storePrompt(pi, invocation, invocation.args);
}

export async function runKeepCommand(pi: ExtensionAPI, invocation: CommandInvocation): Promise<void> {
  const { args: name, ctx } = invocation;
  if (!name) throw new Error("Usage: /replay-keep <name>");
  assertValidName(name);
  const current = findDefaultPrompt(ctx.cwd);
  if (!current) throw new Error(NO_SAVED_PROMPT_MESSAGE);
  if (current.source === "other-project")
    throw new Error(`${describeOffer(current)}. Use /r or /save-replay-prompt first.`);
  const previous = tryReadPrompt(getNamedPromptPath(name))?.prompt;
  if (previous && previous !== current.prompt) {
    if (!ctx.hasUI) throw new Error(`"${name}" is already kept as "${truncateToLine(previous)}". Choose another name.`);
    const comparison = `Old: ${truncateToLine(previous)}\nNew: ${truncateToLine(current.prompt)}`;
    if (!(await ctx.ui.confirm(`Replace "${name}"?`, comparison))) return;
  }
  storePrompt(pi, invocation, current.prompt, name);
}

export async function runEditCommand(pi: ExtensionAPI, invocation: CommandInvocation): Promise<void> {
  const { args: name, ctx, notify } = invocation;
  const current = name ? undefined : findDefaultPrompt(ctx.cwd);
  const prompt = (name ? readEditablePrompt(pi, name) : current?.prompt) ?? "";
  if (!ctx.hasUI) {
    if (current?.source === "other-project") throw new Error(`${describeOffer(current)}.`);
    if (prompt) return notify.result(prompt);
    throw new Error(name ? `No prompt is named "${name}". /replay-keep <name> makes one.` : NO_SAVED_PROMPT_MESSAGE);
  }
  const label = `prompt${name && ` "${name}"`}`;
  const origin = current?.source === "other-project" ? ` from ${truncateToLine(current.directory, 200)}` : "";
  const title = prompt ? `Replay ${label}${origin} (empty it to delete)` : `New replay ${label}`;
  const edited = await openEditor(ctx, title, prompt);
  if (edited === undefined || edited === prompt) return;
  if (edited) return storeEditedPrompt(pi, invocation, edited, name);
  if (name) deletePrompt(getNamedPromptPath(name));
  else deleteProjectPrompt(ctx.cwd, prompt);
  appendLogEntry(pi, ctx, `replay ${label} deleted`);
}

function assertValidName(name: string): void {
  if (isPromptName(name) && !isNumeric(name.normalize("NFKC"))) return;
  throw new Error(
    `"${truncateToLine(name)}" cannot be a name. Use up to 50 letters, digits and - _ . but not a number.`,
  );
}

/** Undefined if `name` is free for a new prompt. */
function readEditablePrompt(pi: ExtensionAPI, name: string): string | undefined {
  const prompt = readNamedPrompt(name);
  if (prompt) return prompt;
  const path = findTemplateOrSkill(pi, name)?.sourceInfo.path;
  if (path) throw new Error(`"${name}" is one of pi's templates or skills. Edit ${path}.`);
  assertValidName(name);
  return undefined;
}

/** A rejected edit goes to the input line, so that the text is not lost. */
function storeEditedPrompt(pi: ExtensionAPI, invocation: CommandInvocation, prompt: string, name: string): void {
  const { ui } = invocation.ctx;
  try {
    storePrompt(pi, invocation, prompt, name);
  } catch (error) {
    if (!ui.getEditorText()) ui.setEditorText(prompt);
    throw error;
  }
}

function storePrompt(pi: ExtensionAPI, { ctx, notify }: CommandInvocation, prompt: string, name?: string): void {
  assertReplayable(prompt);
  const result = name ? savePrompt([getNamedPromptPath(name)], { prompt }) : saveProjectPrompt(ctx.cwd, prompt);
  if (!reportSaveResult(result, notify)) return;
  appendLogEntry(pi, ctx, `replay prompt ${name ? `kept as "${name}"` : "saved"}: ${truncateToLine(prompt)}`);
}
