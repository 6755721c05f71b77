/** Parses enough of the POSIX shell grammar to say what a command ran. It accepts any text, and never throws. */

interface Word {
  /** As typed. */
  text: string;
  /** Without quotes. Variables and substitutions are not expanded. */
  value: string;
}

export interface Redirection {
  operator: string;
  target: string;
}

export interface SimpleCommand {
  kind: "simple";
  assignments: Word[];
  words: Word[];
  /** The scripts in `$(…)`, `<(…)` and backquotes. */
  substitutions: Script[];
  redirections: Redirection[];
}

/** A subshell, a group, a conditional or a loop. Each section starts with its keyword: `(`, `{`, `if`, `then`, `do`… */
export interface CompoundCommand {
  kind: "compound";
  sections: { keyword: string; script: Script }[];
  redirections: Redirection[];
}

export type Stage = SimpleCommand | CompoundCommand;

export interface Pipeline {
  stages: Stage[];
  isNegated: boolean;
  /** The operator that follows. A newline counts as `;`. */
  operator: "&&" | "||" | "&" | ";";
}

export type Script = Pipeline[];

/** Deeper nesting is skipped, so that no input overflows the stack. */
const MAX_DEPTH = 24;

const BLANKS = /(?:[ \t\r]|\\\n)*(?:#[^\n]*)?/y;
const NEWLINE = /\n/y;
const PIPE = /\|(?!\|)&?/y;
const LIST_OPERATOR = /&&|\|\||&|;(?![;&])/y;
const NEGATION = /!(?=\s)/y;
const REDIRECTION = /\d?(?:<<<|<<-?|[<>]&|>>|>\||[<>](?!\())|&>>?/y;
const OPENING_KEYWORD = /\(|(?:\{|if|while|until|for|select|case)(?=[\s(])/y;
const SECTION_KEYWORD = /(?:then|elif|else|do)(?![^\s(])|;;&?|;&/y;
const CLOSING_KEYWORD = /\)|(?:\}|fi|done|esac)(?![^\s;&|<>)])/y;
const CASE_SUBJECT = /[^\n]{0,200}?\sin(?=\s)/y;
const CASE_PATTERN = /\s*(?!esac\b)\(?[^\n()]{1,200}\)/y;
const TEST_EXPRESSION = /\[\[ [^\n]{0,500}? \]\]/y;
const ASSIGNMENT = /^[A-Za-z_]\w*\+?=/;

const SUBSTITUTION_START = /[$<>]\(/y;
const BACKQUOTED = /`[^`]*`?/y;
const SINGLE_QUOTED = /\$?'([^']*)'?/y;
const DOUBLE_QUOTE = /"/y;
/** A backslash before a letter stays, because it is far more often part of a Windows path than an escape. */
const ESCAPE = /\\([^\w.])/y;
const UNQUOTED_TEXT = /\$\{[^}\n]{0,200}\}|[^\s;&|<>()"'`$\\]+|[$\\]/y;
const QUOTED_TEXT = /[^"`$\\]+|[$\\]/y;

export function parseShell(source: string): Script {
  return new Parser(source, 0).parseAll();
}

class Parser {
  readonly #source: string;
  #depth: number;
  #position = 0;
  /** The delimiters of the here-documents whose bodies start at the next newline. */
  #pendingDelimiters: string[] = [];

  constructor(source: string, depth: number) {
    this.#source = source;
    this.#depth = depth;
  }

  parseAll(): Script {
    const script = this.#parseScript();
    // A keyword that nothing opened is skipped.
    while (this.#consume(SECTION_KEYWORD) ?? this.#consume(CLOSING_KEYWORD)) {
      for (const pipeline of this.#parseScript()) script.push(pipeline);
    }
    return script;
  }

  /** Stops at the end of the source or before a keyword that ends a section. */
  #parseScript(): Script {
    if (this.#depth >= MAX_DEPTH) this.#position = this.#source.length;
    this.#depth++;
    const script: Script = [];
    while (this.#skipLineBreaks() && !this.#peek(SECTION_KEYWORD) && !this.#peek(CLOSING_KEYWORD)) {
      const start = this.#position;
      const isNegated = this.#consume(NEGATION) !== undefined;
      const stages = [this.#parseStage()];
      while (this.#consume(PIPE) && this.#skipLineBreaks()) stages.push(this.#parseStage());
      const operator = (this.#consume(LIST_OPERATOR)?.[0] ?? ";") as Pipeline["operator"];
      if (this.#position === start) this.#position++;
      else script.push({ stages, isNegated, operator });
    }
    this.#depth--;
    return script;
  }

  #parseStage(): Stage {
    this.#consume(BLANKS);
    const keyword = this.#consume(OPENING_KEYWORD)?.[0];
    return keyword ? this.#parseCompound(keyword) : this.#parseSimple();
  }

  #parseCompound(opening: string): CompoundCommand {
    const sections: CompoundCommand["sections"] = [];
    if (opening === "case") this.#consume(CASE_SUBJECT);
    for (let keyword: string | undefined = opening; keyword; keyword = this.#consume(SECTION_KEYWORD)?.[0]) {
      if (opening === "case") this.#consume(CASE_PATTERN);
      const script = this.#parseScript();
      // The header of a `for` is a list of words, not a command.
      if (keyword !== "for" && keyword !== "select") sections.push({ keyword, script });
    }
    this.#consume(CLOSING_KEYWORD);
    const redirections: Redirection[] = [];
    while (this.#parseRedirection(redirections, []));
    return { kind: "compound", sections, redirections };
  }

  #parseSimple(): SimpleCommand {
    const command: SimpleCommand = { kind: "simple", assignments: [], words: [], substitutions: [], redirections: [] };
    if (this.#consume(TEST_EXPRESSION)) command.words.push({ text: "[[", value: "[[" });
    for (;;) {
      if (this.#parseRedirection(command.redirections, command.substitutions)) continue;
      const word = this.#parseWord(command.substitutions);
      if (!word.text) return command;
      (command.words.length === 0 && ASSIGNMENT.test(word.text) ? command.assignments : command.words).push(word);
    }
  }

  #parseRedirection(redirections: Redirection[], substitutions: Script[]): boolean {
    this.#consume(BLANKS);
    const operator = this.#consume(REDIRECTION)?.[0];
    if (!operator) return false;
    this.#consume(BLANKS);
    const target = this.#parseWord(substitutions).value;
    if (operator === "<<" || operator === "<<-") this.#pendingDelimiters.push(target.replace(/^\\/, ""));
    redirections.push({ operator, target });
    return true;
  }

  #parseWord(substitutions: Script[]): Word {
    const start = this.#position;
    let value = "";
    let isQuoted = false;
    for (;;) {
      if (this.#consume(DOUBLE_QUOTE)) {
        isQuoted = !isQuoted;
        continue;
      }
      const part = isQuoted
        ? (this.#parseExpansion(substitutions, "$") ?? this.#consume(QUOTED_TEXT)?.[0])
        : (this.#parseExpansion(substitutions, "$<>") ??
          this.#consume(SINGLE_QUOTED)?.[1] ??
          this.#consume(UNQUOTED_TEXT)?.[0]);
      if (part === undefined) return { text: this.#source.slice(start, this.#position), value };
      value += part;
    }
  }

  /** The value of an escape, or the text of a substitution that starts with a backquote or one of `sigils`. */
  #parseExpansion(substitutions: Script[], sigils: string): string | undefined {
    const start = this.#position;
    const character = this.#source.charAt(start);
    if (character === "\\") return this.#consume(ESCAPE)?.[1]?.replace("\n", "");
    if (character === "`") {
      const quoted = this.#consume(BACKQUOTED)?.[0] ?? "";
      substitutions.push(new Parser(quoted.slice(1, -1), this.#depth).parseAll());
      return quoted;
    }
    if (!sigils.includes(character) || !this.#consume(SUBSTITUTION_START)) return undefined;
    substitutions.push(this.#parseScript());
    this.#consume(CLOSING_KEYWORD);
    return this.#source.slice(start, this.#position);
  }

  /** Skips blank lines, comments and the bodies of here-documents. False at the end of the source. */
  #skipLineBreaks(): boolean {
    while (this.#consume(BLANKS) && this.#consume(NEWLINE)) {
      for (const delimiter of this.#pendingDelimiters.splice(0)) this.#skipThroughLine(delimiter);
    }
    return this.#position < this.#source.length;
  }

  #skipThroughLine(expected: string): void {
    while (this.#position < this.#source.length) {
      const newline = this.#source.indexOf("\n", this.#position);
      const end = newline < 0 ? this.#source.length : newline + 1;
      const line = this.#source.slice(this.#position, end);
      this.#position = end;
      if (line.trim() === expected) return;
    }
  }

  #peek(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.#position;
    return pattern.exec(this.#source) ?? undefined;
  }

  #consume(pattern: RegExp): RegExpExecArray | undefined {
    const match = this.#peek(pattern);
    this.#position += match?.[0].length ?? 0;
    return match;
  }
}
