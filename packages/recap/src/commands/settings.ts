import type { ModelRegistry } from "@earendil-works/pi-coding-agent";
import type { AutocompleteItem } from "@earendil-works/pi-tui";
import type { CommandInvocation } from "../../../../shared/src/commands.ts";
import { formatDuration, MINUTE_MS } from "../../../../shared/src/duration.ts";
import { getErrorMessage, truncateToLine } from "../../../../shared/src/text.ts";
import {
  type Config,
  parseMinutes,
  parseModel,
  parseSwitch,
  readConfig,
  type Settings,
  updateConfig,
} from "../config.ts";
import type { RecapController } from "../controller/controller.ts";
import { findModel, formatModelName } from "../summary/model.ts";

const IDLE_USAGE = "Usage: /recap-idle <minutes | on | off>, such as 5, 90s or 1h";

export const IDLE_COMPLETIONS: AutocompleteItem[] = [
  { value: "on", label: "on", description: "Show a card after the idle time" },
  { value: "off", label: "off", description: "Only when you type /recap" },
];

export function runIdleCommand(controller: RecapController, { args, ctx, notify }: CommandInvocation): void {
  if (args) {
    const auto = parseSwitch(args);
    const idleMinutes = parseMinutes(args);
    if (auto === undefined && idleMinutes === undefined)
      throw new Error(`"${truncateToLine(args)}" is not a time. ${IDLE_USAGE}`);
    // "on" writes the minutes too, in case they are what had turned it off.
    saveSettings(
      auto === false ? { auto } : { auto: true, idleMinutes: idleMinutes ?? readConfig().idleMinutes },
      notify,
    );
    if (auto === false) controller.cancelAutomaticCard(ctx);
  }
  reportSettings(notify, ({ auto, idleMinutes }) =>
    auto
      ? `A recap appears after ${formatDuration(idleMinutes * MINUTE_MS)} idle.`
      : "Automatic recaps are off. /recap still works, and /recap-idle on turns them back on.",
  );
}

export function listModelCompletions(registry: ModelRegistry | undefined): AutocompleteItem[] {
  return [
    { value: "session", label: "session", description: "Whichever model the session uses" },
    { value: "none", label: "none", description: "Never call a model" },
    ...(registry?.getAvailable() ?? []).map(formatModelName).map((value) => ({ value, label: value })),
  ];
}

export async function runModelCommand({ args, ctx, notify }: CommandInvocation): Promise<void> {
  const registry = ctx.modelRegistry;
  const listChoices = (): string[] => listModelCompletions(registry).map(({ value }) => value);
  const typed = args || (ctx.hasUI && (await ctx.ui.select(formatModelSetting(readConfig()), listChoices())));
  if (typed === undefined) return;
  if (typed) {
    const parsedChoice = parseModel(typed);
    const matchedModel = findModel(registry, typed);
    const model =
      typeof parsedChoice === "string"
        ? parsedChoice
        : matchedModel && { provider: matchedModel.provider, id: matchedModel.id };
    if (!model)
      throw new Error(
        `No model "${truncateToLine(typed)}" has a login. Usage: /recap-model [provider/id | session | none]`,
      );
    saveSettings({ model }, notify);
  }
  reportSettings(notify, formatModelSetting);
}

function formatModelSetting({ model }: Settings): string {
  if (model === "none") return "Recaps use no model: cards come from the transcript alone.";
  return `Recaps use ${model === "session" ? "the session's model" : truncateToLine(formatModelName(model), 100)}.`;
}

function saveSettings(settings: Partial<Settings>, notify: CommandInvocation["notify"]): void {
  try {
    const note = updateConfig(settings);
    if (note) notify.warn(note);
  } catch (error) {
    throw new Error(`The recap setting was not saved: ${getErrorMessage(error)}`);
  }
}

function reportSettings(notify: CommandInvocation["notify"], formatSettings: (config: Config) => string): void {
  const config = readConfig();
  if (config.problem) notify.warn(config.problem);
  notify.result(formatSettings(config));
}
