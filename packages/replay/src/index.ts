import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { type Command, registerCommands } from "../../../shared/src/commands.ts";
import { REPLAY_ENTRY_TYPE } from "../../../shared/src/loop-entry.ts";
import { completePromptName, completeReplayArguments } from "./commands/completion.ts";
import { runEditCommand, runKeepCommand, runSaveCommand } from "./commands/manage.ts";
import { runReplayCommand } from "./commands/replay.ts";
import { SessionMonitor } from "./host/session-monitor.ts";
import { LoopController } from "./loop/controller.ts";
import { FEEDBACK_MESSAGE_TYPE } from "./loop/feedback.ts";
import { REPORT_ENTRY_TYPE, renderEntry, renderFeedback } from "./report/entries.ts";

export function createReplay(pi: ExtensionAPI): void {
  const session = new SessionMonitor(pi);
  const loops = new LoopController(session);
  const replayCommand: Omit<Command, "description"> = {
    complete: (typed) => completeReplayArguments(pi, typed),
    run: (invocation) => runReplayCommand(session, loops, invocation),
  };

  pi.registerEntryRenderer(REPLAY_ENTRY_TYPE, renderEntry);
  pi.registerEntryRenderer(REPORT_ENTRY_TYPE, renderEntry);
  pi.registerMessageRenderer(FEEDBACK_MESSAGE_TYPE, renderFeedback);
  registerCommands(pi, "replay", {
    "save-replay-prompt": {
      description: "Save a prompt for /r to send",
      run: (invocation) => runSaveCommand(pi, invocation),
    },
    replay: { description: "Send the saved prompt: once, n times, or --until a check passes", ...replayCommand },
    r: { description: "Short for /replay", ...replayCommand },
    "replay-keep": {
      description: "Keep the saved prompt under a name, for every project",
      run: (invocation) => runKeepCommand(pi, invocation),
    },
    "replay-edit": {
      description: "Create, edit or delete a saved prompt",
      complete: completePromptName,
      run: (invocation) => runEditCommand(pi, invocation),
    },
  });
}

/** @alias pi loads the default export, and other extensions can embed the named one. */
export default createReplay;
