import { copyToClipboard } from "@earendil-works/pi-coding-agent";
import type { AutocompleteItem } from "@earendil-works/pi-tui";
import type { CommandInvocation } from "../../../../shared/src/commands.ts";
import { truncateToLine } from "../../../../shared/src/text.ts";
import { parseBoardOptions } from "../board/options.ts";
import type { PresenceTracker } from "../board/presence-tracker.ts";
import { showBoard } from "../board/view.ts";
import { formatCard } from "../card/format.ts";
import type { RecapController } from "../controller/controller.ts";

export const RECAP_COMPLETIONS: AutocompleteItem[] = [
  { value: "again", label: "again", description: "Write a new card even if nothing has changed" },
  { value: "all", label: "all", description: "Show which of this repository's sessions need you" },
  { value: "projects", label: "projects", description: "Show which sessions need you in every project" },
  { value: "copy", label: "copy", description: "Copy the latest card" },
];

export function runRecapCommand(
  controller: RecapController,
  presence: PresenceTracker,
  invocation: CommandInvocation,
): Promise<void> {
  const boardOptions = parseBoardOptions(invocation.args);
  if (boardOptions) return showBoard(presence, boardOptions, invocation);
  switch (invocation.args.toLowerCase()) {
    case "":
      return controller.showRequestedCard(invocation.ctx, false);
    case "again":
      return controller.showRequestedCard(invocation.ctx, true);
    case "copy":
      return copyLatestCard(controller, invocation);
    default:
      throw new Error(
        `Unknown argument "${truncateToLine(invocation.args)}". Usage: /recap [again | all | projects | copy]`,
      );
  }
}

async function copyLatestCard(controller: RecapController, { ctx, notify }: CommandInvocation): Promise<void> {
  const card = await controller.getLatestCard(ctx);
  if (!card) throw new Error("There is no recap to copy yet. Type /recap first.");
  await copyToClipboard(formatCard(card));
  notify.info("Recap copied.");
}
