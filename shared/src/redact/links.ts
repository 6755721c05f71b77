import { getMatchEnd, matchAt } from "./span.ts";

/**
 * How a name is linked to its value. After a `literal` link even a bare word is data. After a `field` link it can be an
 * identifier or the start of a message. After a `mention` it is usually the next word of a sentence.
 */
export type LinkKind = "literal" | "field" | "mention";

/** What closes a quoted, indexed or bold name. */
const NAME_CLOSER = /\\?["'`]\]?|\*\*/y;

/** The first that matches applies. */
const LINKS: [LinkKind, RegExp][] = [
  // `name: API_KEY`, then `value: …`, in YAML, JSON, HCL and XML attributes. A type can lie between.
  [
    "literal",
    /(?:,| \{|\s)[\s\\"'+-]*(?:Type[\\"': ]+\w+[\s\\"',]+)?(?:(?:Parameter)?[Vv]alue|default)[\\"' ]*[:=] */y,
  ],
  // An XML element's content, or its sibling's in a property list.
  [
    "literal",
    /<\/\w+>\s*<(?:string|value)>|(?<=")>|(?=[ >])(?<=<[\w.:-]+)(?: [\w:]+="[^"\n<]*")?>\s*(?:<!\[CDATA\[|(?=[^<]{1,300}<\/))/y,
  ],
  // `NAME=value`, a shell default, a YAML block and an option's argument.
  ["literal", /=(?![=>~ (])|:-(?! )|: [>|][+-]?\n *| (?!-)(?<=\s--[\w-]+(?: key)? )/y],
  // An assignment with a type annotation.
  ["field", /(?:\??:[\w&'[\]<>| ]{1,30}| string) = /y],
  ["field", /[ \t]*(?:=>|[:?]=|<-|:(?![:\n])|：|=(?![=~]))(?:\*\*)?[ \t]*(?:\(["'][\w@.-]+["'], ?)?/y],
  // An SQL literal, a fallback in code, or a quotation in a sentence.
  ["field", /(?:(?<=BY|by|PASSWORD)| (?:BY|is)|\)? (?:\|\||\?\?|or)) (?=["'`])/y],
  // An argument, a comparison, or a value on the next line.
  ["mention", /(?:, ?|\(| [!=]==? )(?=["'`])|:\n\s*(?=\S*[^\s:](?:\n|$))/y],
  // "The password for the database is …", in several languages, or a table's next cell.
  [
    "mention",
    /(?: (?:for|of|on|für|de|du|do|del|para|для|от) [^\n:,;]{1,50}?)?(?::| (?:is|was|to|ist|lautet|es|est|é|è|это|[—|-])(?: now)?:?) +/y,
  ],
  ["mention", /(?:[是为為はが는은]|改为)[:：]? ?|[ \t]+/y],
];

/** What can stand before a value: an `Authorization` scheme, or PowerShell's conversion. */
const VALUE_PREFIX = /["']?(?:[Bb]asic|[Bb]earer|[Tt]oken|Bot|Api-?Key|SSWS|Splunk|Key|ConvertTo-SecureString) /y;

/** Reads the syntax between a name that ends at `nameEnd` and its value, which starts at `end`. */
export function readLink(text: string, nameEnd: number): { kind: LinkKind; end: number } | undefined {
  const skip = (pattern: RegExp, index: number): number => index + (matchAt(pattern, text, index)?.[0].length ?? 0);
  const start = skip(NAME_CLOSER, nameEnd);
  for (const [kind, pattern] of LINKS) {
    const link = matchAt(pattern, text, start);
    if (link) return { kind, end: skip(VALUE_PREFIX, getMatchEnd(link)) };
  }
  return undefined;
}
