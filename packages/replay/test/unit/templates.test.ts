// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the placeholders of pi's templates.
import { expect, test } from "vitest";
import { listRequiredArguments } from "../../src/prompts/templates.ts";

test.for([
  ["Fix issue $1", 1],
  ["Move $1 to $2", 2],
  ["Review ${1:-everything}", 0],
  ["Compare ${1:-main} with $2", 2],
  ["Review $@ and $ARGUMENTS", 0],
  ["Keep it under $5 or $100", 0],
  ['---\nargument-hint: "<url> [<depth>]"\n---\nFetch $@', 1],
  ['---\nargument-hint: "[focus]"\n---\nReview $1', 0],
  ["---\nargument-hint: [focus]\n---\nReview $1", 0],
  ["---\nargument-hint: issue number\n---\nFix $1", 1],
])("%j requires %i", ([template, expectedCount]) => {
  expect(listRequiredArguments(template)).toHaveLength(expectedCount);
});
