import { getMatchEnd, type Span } from "./span.ts";
import { createValue } from "./values.ts";

/** Digits and then `/` are a port and a path. */
const BEFORE_PASSWORD = String.raw`:\/\/[^\s:/"'\[]{0,100}:(?!\d{1,5}[/?])`;
const AFTER_PASSWORD = String.raw`(?=@[\w.\[\]:,$\{\}-]{1,200}(?![^\s/?"'\x60)>;<\\]))`;

/** A password can hold `/` and `@`, and so can a path. This reads to the last possible host, and `URL_SECRET` to the first. */
const LONGEST_PASSWORD = new RegExp(String.raw`${BEFORE_PASSWORD}([^\s"']{1,200})${AFTER_PASSWORD}`, "g");

/** In each alternative the one group is a secret, unless it is a placeholder. */
const URL_SECRET = new RegExp(
  [
    String.raw`${BEFORE_PASSWORD}([^\s"']{1,200}?)${AFTER_PASSWORD}`,
    String.raw`:\/\/([\w.~%+=-]{10,200})(?=(?::[\w-]{0,20})?@)`,
    String.raw`:([^\s:"']{1,100})(?=@(?:tcp|unix)\()`,
    String.raw`(?:hooks\.slack\.com\/(?:services|workflows|triggers)|discord(?:app)?\.com\/api\/webhooks|infura\.io\/v3|alchemy\.com\/v2|\.office\.com\/webhook(?:b2)?)\/([\w/@-]+)`,
    String.raw`[?&](?i:key|sig|signature|x-amz-signature|auth|appid|code)=([\w%+/=.~-]{6,2000})`,
    // A line of `.pgpass`: host, port, database, user and password.
    String.raw`(?<![^\s"'])[\w.*-]{1,100}:(?:\d{4,5}|\*):[A-Za-z_*][\w-]{0,62}:[A-Za-z_*][\w.@-]{0,62}:([^\s"']{1,200})`,
    String.raw`\/bot(\d{5,15}:[\w-]+)`,
  ].join("|"),
  "g",
);

/** Finds credentials in connection strings, in a URL's parameters and in the paths of webhooks. */
export function* findUrlSecrets(text: string): Generator<Span> {
  for (const match of [...text.matchAll(URL_SECRET), ...text.matchAll(LONGEST_PASSWORD)]) {
    const content = match.slice(1).find(Boolean) ?? "";
    const value = createValue(content, getMatchEnd(match) - content.length, true);
    const isName = (match[2] ?? match[5]) !== undefined && value.shape === "words";
    if (value.shape !== "harmless" && !isName) yield value;
  }
}
