/** pi has no API for an empty context within a session, so this writes a new root through the session manager. */
import type { ExtensionAPI, ExtensionCommandContext, SessionManager } from "@earendil-works/pi-coding-agent";
import { appendGuarded } from "../../../../shared/src/session.ts";

/** Moves the session to a new branch with no messages. Returns false if another extension prevents that. */
export async function startEmptyBranch(pi: ExtensionAPI, ctx: ExtensionCommandContext): Promise<boolean> {
  const targetId = appendRoot(pi, ctx);
  const { cancelled } = await ctx.navigateTree(targetId);
  const branch = ctx.sessionManager.getBranch();
  const isOnNewBranch = branch.some(({ id }) => id === targetId);
  return !cancelled && isOnNewBranch && !branch.some(({ type }) => type === "branch_summary");
}

/** Labels the branch's first prompt, because `/tree` hides the entries before it. */
export function labelBranch(pi: ExtensionAPI, ctx: ExtensionCommandContext, label: string): void {
  const prompt = ctx.sessionManager
    .getBranch()
    .find((entry) => entry.type === "message" && entry.message.role === "user");
  if (prompt) appendGuarded(ctx, () => pi.setLabel(prompt.id, label));
}

/** The root records the model and thinking level, without which the branch would resume on the defaults. */
function appendRoot(pi: ExtensionAPI, { sessionManager, model }: ExtensionCommandContext): string {
  const manager = sessionManager as SessionManager;
  const previousLeafId = manager.getLeafId();
  manager.resetLeaf();
  try {
    if (model) manager.appendModelChange(model.provider, model.id);
    return manager.appendThinkingLevelChange(pi.getThinkingLevel());
  } finally {
    // `navigateTree` rebuilds the context and the screen only if it moves the leaf itself.
    if (previousLeafId) manager.branch(previousLeafId);
  }
}
