/** Compares the examples that Python's doctest runs, which sit in docstrings and documents. */

const DOCTEST_WORDS = new Set(["doctest", "--doctest-modules", "--doctest-glob"]);

/** A `>>>` line, then its continuation and expected output, up to a blank line, the next example or the closing quotes. */
const EXAMPLE = /^[ \t]*>>> .*(?:\r?\n(?![ \t]*(?:>>>|"""|'''|```|\r?$)).*)*/gm;

/** Whether a check with these words runs the examples in the file at `path`. */
export function runsDoctests(words: Set<string>, path: string): boolean {
  return /\.(?:py|rst|txt|md)$/.test(path) && !words.isDisjointFrom(DOCTEST_WORDS);
}

export function keepsExamples(before: string, after: string): boolean {
  const listExamples = (text: string) => new Set(text.match(EXAMPLE)?.map((example) => example.replace(/\s+/g, " ")));
  return listExamples(before).isSubsetOf(listExamples(after));
}
