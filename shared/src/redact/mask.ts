import { findCommandSecrets } from "./commands.ts";
import { findKeyBlocks } from "./key-blocks.ts";
import { findNamedSecrets } from "./pairs.ts";
import { maskSpans } from "./span.ts";
import { findTokens } from "./tokens.ts";
import { findUrlSecrets } from "./urls.ts";

const FINDERS = [findKeyBlocks, findTokens, findUrlSecrets, findCommandSecrets, findNamedSecrets];

/** Masking shortens the text, which can bring another value within a name's range. The limit keeps the time linear. */
const MAX_PASS_COUNT = 5;

/**
 * Replaces each credential by `[masked]` and keeps the rest, line count included. `text` must hold no control sequences,
 * which could split a credential. This is a heuristic: an ordinary word with no name beside it is not found.
 */
export function maskSecrets(text: string): string {
  let result = text;
  for (let pass = 0; pass < MAX_PASS_COUNT; pass++) {
    const spans = FINDERS.flatMap((findSecrets) => [...findSecrets(result)]);
    if (spans.length === 0) break;
    result = maskSpans(result, spans);
  }
  return result;
}

/** Masks only private keys. Run it before truncating `text`, which can separate a key's body from its markers. */
export function maskKeyBlocks(text: string): string {
  return maskSpans(text, [...findKeyBlocks(text)]);
}
