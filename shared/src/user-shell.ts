import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";

/**
 * Returns a predicate for whether a `!` command is running. pi counts that as idle and has no event for its end, so
 * the predicate looks for the command's entry, in the whole session because `/tree` can take it off the branch.
 */
export function watchUserShell(pi: ExtensionAPI): (ctx: ExtensionContext) => boolean {
  let startedCommands: { command: string; entryCount: number }[] = [];
  pi.on("user_bash", ({ command }, { mode, sessionManager }) => {
    // The TUI runs one command at a time, so an earlier one that left no entry has failed to start.
    if (mode === "tui") startedCommands = [];
    startedCommands.push({ command, entryCount: sessionManager.getEntries().length });
  });
  return ({ sessionManager }) => {
    startedCommands = startedCommands.filter(({ command, entryCount }) =>
      sessionManager
        .getEntries()
        .slice(entryCount)
        .every(
          (entry) =>
            entry.type !== "message" || entry.message.role !== "bashExecution" || entry.message.command !== command,
        ),
    );
    return startedCommands.length > 0;
  };
}
