import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { writeToStdout } from "./print-mode.ts";
import { stripControlSequences } from "./text.ts";

/** Reports to the user in whichever mode pi runs. Safe to call after the session has ended. */
export interface Notifier {
  info(message: string): void;
  warn(message: string): void;
  /** A warning that also makes print and JSON mode exit non-zero. */
  fail(message: string): void;
  /** The output that the user asked for. Print mode writes it to stdout. */
  result(text: string): void;
}

export function createNotifier(extensionName: string, ctx: ExtensionContext): Notifier {
  // Only a UI can call a command of a session that has already ended.
  const { hasUI, mode } = isContextActive(ctx) ? ctx : { hasUI: true, mode: undefined };
  const sendMessage = (message: string, level: "info" | "warning"): void => {
    if (!hasUI) process.stderr.write(`[${extensionName}] ${stripControlSequences(message)}\n`);
    else if (isContextActive(ctx)) ctx.ui.notify(stripControlSequences(message), level);
  };
  return {
    info: (message) => sendMessage(message, "info"),
    warn: (message) => sendMessage(message, "warning"),
    fail(message) {
      sendMessage(message, "warning");
      if (!hasUI) process.exitCode = 1;
    },
    result(text) {
      if (mode !== "print") return sendMessage(text, "info");
      const leafId = isContextActive(ctx) ? ctx.sessionManager.getLeafId() : null;
      writeToStdout(leafId, `${process.stdout.isTTY ? stripControlSequences(text) : text}\n`);
    },
  };
}

/** False once the session has been replaced, reloaded or closed: from then on every use of `ctx` throws. */
export function isContextActive(ctx: ExtensionContext): boolean {
  try {
    ctx.isIdle();
    return true;
  } catch {
    return false;
  }
}
