import { contentText, type ImageContent } from "@earendil-works/pi-ai";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { CommandInvocation } from "../../../../shared/src/commands.ts";
import { confirmDefaultNo } from "../../../../shared/src/confirm.ts";
import { iterateBranchBackward } from "../../../../shared/src/session.ts";
import { truncateToLine } from "../../../../shared/src/text.ts";
import { describeOffer, findDefaultPrompt, importPrompt, NO_SAVED_PROMPT_MESSAGE } from "./project.ts";
import { getNamedPromptPath, getProjectPromptPath, isPromptName, readPrompt } from "./store.ts";
import { assertTemplateArguments, findTemplateOrSkill } from "./templates.ts";
import { assertReplayable, isExtensionCommand } from "./validate.ts";

/** Which prompt to send. With no field set, it is the project's. */
export interface PromptSelector {
  name?: string;
  text?: string;
  last?: true;
}

export interface ResolvedPrompt {
  text: string;
  images: ImageContent[];
  /** Whether pi should treat the text as typed, expanding a template or skill and running a command. */
  isTypedInput: boolean;
  /** The file that holds the prompt, if it is a saved one. */
  path?: string;
}

/** Undefined if the user declines another project's prompt. */
export async function resolvePrompt(
  pi: ExtensionAPI,
  { name, text, last }: PromptSelector,
  invocation: CommandInvocation,
): Promise<ResolvedPrompt | undefined> {
  if (last) return findLastUserMessage(invocation.ctx);
  if (text) return createPrompt(pi, text);
  return name ? resolveNamedPrompt(pi, name) : await resolveDefaultPrompt(pi, invocation);
}

/** The prompt as its file holds it now. Throws if that cannot be looped. */
export function reloadPrompt(pi: ExtensionAPI, prompt: ResolvedPrompt): ResolvedPrompt {
  const text = prompt.path && readPrompt(prompt.path)?.prompt;
  if (!text || text === prompt.text) return prompt;
  const reloaded = createPrompt(pi, text, prompt.path);
  assertLoopable(pi, reloaded);
  return reloaded;
}

export function assertLoopable(pi: ExtensionAPI, { text, isTypedInput }: ResolvedPrompt): void {
  if (isTypedInput && isExtensionCommand(pi, text)) {
    throw new Error("Another extension's command cannot be looped: pi does not say when it ends. Use /r alone.");
  }
}

export function readNamedPrompt(name: string): string | undefined {
  return (isPromptName(name) && readPrompt(getNamedPromptPath(name))?.prompt) || undefined;
}

function createPrompt(pi: ExtensionAPI, text: string, path?: string): ResolvedPrompt {
  assertReplayable(text);
  assertTemplateArguments(pi, text);
  return { text, images: [], isTypedInput: true, path };
}

function resolveNamedPrompt(pi: ExtensionAPI, name: string): ResolvedPrompt {
  const text = readNamedPrompt(name);
  if (text) return createPrompt(pi, text, getNamedPromptPath(name));
  const command = findTemplateOrSkill(pi, name);
  if (command) return createPrompt(pi, `/${command.name}`);
  throw new Error(`No prompt, template or skill is named "${truncateToLine(name)}". /replay-keep <name> makes one.`);
}

async function resolveDefaultPrompt(
  pi: ExtensionAPI,
  { ctx, notify }: CommandInvocation,
): Promise<ResolvedPrompt | undefined> {
  const candidate = findDefaultPrompt(ctx.cwd);
  if (!candidate) throw new Error(NO_SAVED_PROMPT_MESSAGE);
  const prompt = createPrompt(pi, candidate.prompt, getProjectPromptPath(ctx.cwd));
  if (candidate.source === "other-project") {
    const offer = describeOffer(candidate);
    if (!ctx.hasUI) throw new Error(`${offer}. Nothing was sent; use /save-replay-prompt <text> here.`);
    if (!(await confirmDefaultNo(ctx, "Use it here and send it?", offer))) return undefined;
  }
  if (candidate.source !== "project") importPrompt(ctx.cwd, candidate, notify);
  return prompt;
}

/** pi stores a message after expanding it, so it is sent again unchanged. */
function findLastUserMessage(ctx: ExtensionContext): ResolvedPrompt {
  for (const entry of iterateBranchBackward(ctx)) {
    if (entry.type !== "message" || entry.message.role !== "user") continue;
    const { content } = entry.message;
    const images = typeof content === "string" ? [] : content.filter((block) => block.type === "image");
    return { text: contentText(content), images, isTypedInput: false };
  }
  throw new Error("--last has nothing to send: this branch has no message of yours yet.");
}
