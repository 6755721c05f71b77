import type { ExtensionAPI, ExtensionCommandContext } from "@earendil-works/pi-coding-agent";
import type { AutocompleteItem } from "@earendil-works/pi-tui";
import { createNotifier, isContextActive, type Notifier } from "./notify.ts";
import { suppressPreviousAnswer } from "./print-mode.ts";
import { getErrorMessage } from "./text.ts";

/** One use of a command. */
export interface CommandInvocation {
  args: string;
  ctx: ExtensionCommandContext;
  notify: Notifier;
}

export interface Command {
  description: string;
  /** The candidates for the arguments. Those that do not start with `typed` are filtered out. */
  complete?(typed: string): AutocompleteItem[];
  /** The message of anything thrown is shown to the user as the reason why the command failed. */
  run(invocation: CommandInvocation): void | Promise<void>;
}

const relayedContexts = new WeakSet<ExtensionCommandContext>();

/** Whether an input hook is waiting for this command, so that to pi a prompt is in preparation until it ends. */
export function isRelayed(ctx: ExtensionCommandContext): boolean {
  return relayedContexts.has(ctx);
}

/** Registers commands that never block the editor and never reach the model as text. */
export function registerCommands(pi: ExtensionAPI, extensionName: string, commands: Record<string, Command>): void {
  /** Set while the input hook below passes a command back to pi, which calls its handler straight away. */
  let relay: { done?: Promise<void> } | undefined;

  for (const [name, { description, complete, run }] of Object.entries(commands)) {
    pi.registerCommand(name, {
      description,
      getArgumentCompletions: (typed) => filterCompletions(complete?.(typed) ?? [], typed),
      async handler(args, ctx) {
        const invocation = { args: args.trim(), ctx, notify: createNotifier(extensionName, ctx) };
        // While pi replaces a session it still calls the old one's commands, and then only pi can show an error.
        if (!isContextActive(ctx)) return await run(invocation);
        if (relay && !ctx.hasUI) relayedContexts.add(ctx);
        const done = Promise.try(run, invocation).catch((error) => invocation.notify.fail(getErrorMessage(error)));
        // With a UI, pi holds back the user's prompts until a handler returns. Without one, it exits when it does.
        if (ctx.hasUI) return;
        if (relay) relay.done = done;
        await done;
        if (isContextActive(ctx)) await suppressPreviousAnswer(ctx, `/${name} ${args}`);
      },
    });
  }

  // pi treats a command as a prompt when a line break follows its name, or when two extensions claim the name.
  pi.on("input", async ({ text }, ctx) => {
    const [head, name = "", suffix = ""] = /^\/([\w-]+)(:\d+)?(?:\s|$)/.exec(text) ?? [];
    if (!head || !Object.hasOwn(commands, name)) return;
    const registered = pi.getCommands().filter(({ source }) => source === "extension");
    if (registered.some((command) => command.name === name + suffix)) {
      if (!/[^\S ]$/.test(head)) return;
      const pendingRelay: typeof relay = {};
      relay = pendingRelay;
      pi.sendUserMessage(`/${name}${suffix} ${text.slice(head.length)}`, { expandPromptTemplates: true });
      relay = undefined;
      await pendingRelay.done;
      return { action: "handled" };
    }
    const choices = registered
      .filter((command) => command.name.startsWith(`${name}:`))
      .map((command) => {
        const isOwnCommand = command.description === commands[name]?.description;
        return `/${command.name} (${isOwnCommand ? `pi-encore's ${extensionName}` : command.sourceInfo.path})`;
      });
    if (choices.length === 0) return;
    createNotifier(extensionName, ctx).fail(`More than one extension has /${name}. Type ${choices.join(" or ")}.`);
    return { action: "handled" };
  });
}

/** An open completion list consumes Enter, so there is none once `typed` equals a candidate. */
function filterCompletions(items: AutocompleteItem[], typed: string): AutocompleteItem[] | null {
  const query = typed.toLowerCase();
  if (items.some(({ value }) => value.toLowerCase() === query.trim())) return null;
  return items.filter(({ value }) => value.toLowerCase().startsWith(query));
}
