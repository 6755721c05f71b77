import type { ExtensionAPI, ModelRegistry } from "@earendil-works/pi-coding-agent";
import { registerCommands } from "../../../shared/src/commands.ts";
import { PresenceTracker } from "./board/presence-tracker.ts";
import { CARD_ENTRY_TYPE } from "./card/schema.ts";
import { RECAP_COMPLETIONS, runRecapCommand } from "./commands/recap.ts";
import { IDLE_COMPLETIONS, listModelCompletions, runIdleCommand, runModelCommand } from "./commands/settings.ts";
import { RecapController } from "./controller/controller.ts";
import { watchIdle } from "./controller/idle-timer.ts";
import { CardPublisher } from "./controller/publisher.ts";

export default function createRecap(pi: ExtensionAPI): void {
  const publisher = new CardPublisher(pi);
  const controller = new RecapController(pi, publisher);
  const presence = new PresenceTracker(pi);
  // A completion callback receives no context, so the session's registry is kept for it.
  let registry: ModelRegistry | undefined;

  pi.registerEntryRenderer(CARD_ENTRY_TYPE, publisher.renderEntry);
  registerCommands(pi, "recap", {
    recap: {
      description: "Show where you were and what to do next",
      complete: () => RECAP_COMPLETIONS,
      run: (invocation) => runRecapCommand(controller, presence, invocation),
    },
    "recap-idle": {
      description: "Set the idle time before an automatic recap, or turn it off",
      complete: () => IDLE_COMPLETIONS,
      run: (invocation) => runIdleCommand(controller, invocation),
    },
    "recap-model": {
      description: "Choose the model that writes recaps, or none",
      complete: () => listModelCompletions(registry),
      run: runModelCommand,
    },
  });

  watchIdle(pi, {
    getThresholdMs: (ctx) => controller.getIdleThresholdMs(ctx),
    onIdle: (ctx) => void controller.showAutomaticCard(ctx),
    onOpen: (ctx) => void controller.refreshSavedCard(ctx),
    onWork: (ctx) => controller.cancelAutomaticCard(ctx),
  });
  pi.on("session_start", (_event, ctx) => {
    registry = ctx.modelRegistry;
  });
  pi.on("session_before_tree", (_event, ctx) => controller.cancelCard(ctx));
  pi.on("session_tree", (_event, ctx) => controller.cancelCard(ctx));
  pi.on("session_shutdown", (_event, ctx) => controller.cancelCard(ctx));
}
