import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";

const MAX_PROMPT_BYTES = 1024 * 1024;

const OWN_COMMANDS = ["save-replay-prompt", "replay", "r", "replay-keep", "replay-edit"];

/** Only pi's editor runs these, and pi exports no list of them. A test compares this one with pi's source. */
const BUILT_IN_COMMANDS = `arminsayshi bug changelog clone compact copy debug dementedelves export fork hotkeys import
  login logout model name new quit radius reload resume scoped-models session settings share thinking tree trust`;

/** Throws, with the reason, if sending this prompt could not do what typing it does. */
export function assertReplayable(prompt: string): void {
  if (Buffer.byteLength(prompt) > MAX_PROMPT_BYTES) {
    throw new Error("That prompt is over 1 MB. Put the text in a file and name the file in the prompt.");
  }
  if (prompt.startsWith("!")) {
    throw new Error("A ! line cannot be replayed: the model would get it as text. To repeat a check, use /r --until.");
  }
  const name = /^\/([\w-]+)(?::\d+)?(?:\s|$)/.exec(prompt)?.[1] ?? "";
  if (OWN_COMMANDS.includes(name)) {
    throw new Error(`/${name} cannot be replayed: it is one of replay's own commands. Save the prompt itself.`);
  }
  if (BUILT_IN_COMMANDS.split(/\s+/).includes(name)) {
    throw new Error(`/${name} cannot be replayed: it is built into pi, and the model would get it as text.`);
  }
}

/** Whether pi will pass this text to an extension instead of the model. */
export function isExtensionCommand(pi: ExtensionAPI, prompt: string): boolean {
  const name = /^\/([^ ]+)/.exec(prompt)?.[1];
  return (
    name !== undefined && pi.getCommands().some((command) => command.source === "extension" && command.name === name)
  );
}
