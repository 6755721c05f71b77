import type { ExtensionCommandContext } from "@earendil-works/pi-coding-agent";
import { isRelayed } from "../../../../shared/src/commands.ts";
import { getErrorMessage } from "../../../../shared/src/text.ts";

const NONEXISTENT_ENTRY_ID = "replay-probe";

/** Only this wording means busy. If pi rewords it, the probe degrades to `isIdle()` instead of blocking for ever. */
const BUSY_ERROR = /^Wait for the current/;

/**
 * Whether pi is running or still preparing a prompt. `isIdle()` misses the preparation, which lasts as long as other
 * extensions' input hooks do. `navigateTree` does not: it refuses for that reason before it looks up its target.
 */
export async function isAgentBusy(ctx: ExtensionCommandContext): Promise<boolean> {
  if (!ctx.isIdle()) return true;
  if (isRelayed(ctx)) return false;
  return ctx.navigateTree(NONEXISTENT_ENTRY_ID).then(
    () => false,
    (error) => BUSY_ERROR.test(getErrorMessage(error)),
  );
}
