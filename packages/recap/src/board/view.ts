/** `/recap all` and `/recap projects`. They call no model and change no session file. */
import { resolve } from "node:path";
import type { ExtensionCommandContext } from "@earendil-works/pi-coding-agent";
import type { CommandInvocation } from "../../../../shared/src/commands.ts";
import { confirmDefaultNo } from "../../../../shared/src/confirm.ts";
import { collapseToLine, formatCount, getErrorMessage } from "../../../../shared/src/text.ts";
import { formatBoard, formatBoardJson } from "./format.ts";
import { BoardLoader } from "./loader.ts";
import type { BoardOptions } from "./options.ts";
import { BoardPicker } from "./picker.ts";
import { readLivePresences } from "./presence.ts";
import type { PresenceTracker } from "./presence-tracker.ts";
import { type BoardRow, sortRows } from "./row.ts";
import { readSavedSession } from "./saved-session.ts";
import type { SessionQuery } from "./session-index.ts";

/** A list is written only once all its sessions are read, whereas the picker shows each as it comes. */
const DEFAULT_LIST_LIMIT = 30;
const DEFAULT_PICKER_LIMIT = 500;

export async function showBoard(
  tracker: PresenceTracker,
  options: BoardOptions,
  invocation: CommandInvocation,
): Promise<void> {
  const { ctx } = invocation;
  const usesPicker = ctx.mode === "tui" && !options.isJson;
  const query: SessionQuery = {
    scope: options.scope,
    cwd: ctx.cwd,
    sessionDirectory: ctx.sessionManager.getSessionDir(),
    limit: options.limit ?? (usesPicker ? DEFAULT_PICKER_LIMIT : DEFAULT_LIST_LIMIT),
  };
  if (!usesPicker) return await writeList(tracker, query, options.isJson, invocation);
  const row = await pickSession(tracker, query, ctx);
  if (row && row.path !== ctx.sessionManager.getSessionFile()) await resumeSession(tracker, row.path, ctx);
}

async function writeList(
  tracker: PresenceTracker,
  query: SessionQuery,
  isJson: boolean,
  { notify, ctx }: CommandInvocation,
): Promise<void> {
  const listing = await new BoardLoader(tracker).listSessions(query);
  const nowMs = Date.now();
  const rows = sortRows(await Array.fromAsync(listing.rows), nowMs);
  const limitNotice = listing.hasMore
    ? `Only the newest ${formatCount(query.limit, "session")} and the open ones are listed. Add --limit <count> for more.`
    : "";
  if (isJson) {
    notify.result(formatBoardJson(rows, nowMs));
    if (limitNotice && !ctx.hasUI) notify.info(limitNotice);
  } else if (rows.length > 0) notify.result(`${formatBoard(rows, nowMs)}\n${limitNotice}`.trimEnd());
  else
    notify.info(query.scope === "repository" ? "This project has no saved sessions." : "There are no saved sessions.");
}

async function pickSession(
  tracker: PresenceTracker,
  query: SessionQuery,
  ctx: ExtensionCommandContext,
): Promise<BoardRow | undefined> {
  const loader = new BoardLoader(tracker);
  tracker.isBoardOpen = true;
  try {
    return await ctx.ui.custom<BoardRow | undefined>(
      (tui, theme, keybindings, onClose) =>
        new BoardPicker({
          tui,
          theme,
          keybindings,
          onClose,
          scope: query.scope,
          currentPath: tracker.activity?.sessionPath,
          loadRows: async (scope) => (await loader.listSessions({ ...query, scope })).rows,
        }),
    );
  } finally {
    tracker.isBoardOpen = false;
  }
}

/** Checks the file and the other pis again, since the row can be seconds old. */
async function resumeSession(tracker: PresenceTracker, path: string, ctx: ExtensionCommandContext): Promise<void> {
  const owners = (await readLivePresences(tracker.id)).filter(({ sessionPath }) => resolve(sessionPath) === path);
  if (owners.length > 0) {
    const locations = collapseToLine(owners.map(({ location }) => location).join("; "));
    const question = "Two pis that write to one session split it into branches. Resume it here too?";
    if (!(await confirmDefaultNo(ctx, `This session is open in another pi (${locations})`, question))) return;
  }
  // pi exits if it is asked to open a file that it cannot read.
  await readSavedSession(path).catch((error) => {
    throw new Error(`${path} cannot be resumed: ${getErrorMessage(error)}.`);
  });
  await ctx.switchSession(path);
}
