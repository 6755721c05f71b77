import { readFileSync } from "node:fs";
import { type ExtensionAPI, parseFrontmatter, type SlashCommandInfo } from "@earendil-works/pi-coding-agent";

export function listTemplatesAndSkills(pi: ExtensionAPI): SlashCommandInfo[] {
  return pi.getCommands().filter(({ source }) => source !== "extension");
}

export function findTemplateOrSkill(pi: ExtensionAPI, name: string): SlashCommandInfo | undefined {
  const query = name.replace(/^\//, "").toLowerCase();
  return listTemplatesAndSkills(pi).find((command) => [query, `skill:${query}`].includes(command.name.toLowerCase()));
}

/** Throws if `prompt` calls a template without a required argument, for which pi would substitute nothing. */
export function assertTemplateArguments(pi: ExtensionAPI, prompt: string): void {
  const [, name, args = ""] = /^\/(\S+)(.*)$/s.exec(prompt) ?? [];
  const template = name && pi.getCommands().find((command) => command.source === "prompt" && command.name === name);
  if (!template) return;
  const required = listRequiredArguments(readFileSync(template.sourceInfo.path, "utf8"));
  const argumentCount = args.match(/"[^"]*"|'[^']*'|\S+/g)?.length ?? 0;
  if (argumentCount >= required.length) return;
  throw new Error(`The template /${name} is missing an argument. Type /r "/${name} ${required.join(" ")}".`);
}

/** The `<names>` in the template's `argument-hint`, or else its positional placeholders that have no default. */
export function listRequiredArguments(template: string): string[] {
  const { frontmatter, body } = parseFrontmatter(template);
  const hint = frontmatter["argument-hint"];
  // YAML reads an unquoted `[optional]` as a list.
  if (Array.isArray(hint)) return [];
  if (typeof hint === "string" && /[<[]/.test(hint)) return hint.replace(/\[[^\]]*\]/g, "").match(/<[^>]*>/g) ?? [];
  let requiredCount = 0;
  // Stopping at the first unused position keeps a price such as "$5" from counting.
  for (let position = 1; new RegExp(`\\$\\{?${position}(?!\\d)`).test(body); position++) {
    if (new RegExp(`\\$${position}(?!\\d)`).test(body)) requiredCount = position;
  }
  return Array.from({ length: requiredCount }, (_, index) => `<argument ${index + 1}>`);
}
