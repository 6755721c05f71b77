import { truncateToLine } from "../../../../shared/src/text.ts";

const MAX_MESSAGE_COLUMNS = 200;

/** pi has no API for a desktop notification. A terminal that ignores the escape sequence still gets the bell. */
export function sendTerminalNotification(message: string): void {
  const body = truncateToLine(message, MAX_MESSAGE_COLUMNS).replaceAll(";", ",");
  const sequence = process.env.KITTY_WINDOW_ID ? `\x1B]99;;${body}\x1B\\` : `\x1B]777;notify;pi;${body}\x07`;
  process.stdout.write(`${sequence}\x07`);
}
