/** Where each test runner, linter and type checker keeps its configuration. */
import { basename } from "node:path/posix";
import type { DefinitionReader } from "./check-definition.ts";
import { extractStatements, joinKeys, parseCodeLines } from "./code-lines.ts";
import { parseJsonObject } from "./task-files.ts";

export interface Tool {
  kind: "test" | "lint";
  /** A word of the check's commands that runs the tool. */
  command: RegExp;
  /** The names of files that hold nothing but its configuration. */
  files?: RegExp;
  /** Its keys in package.json, or its tables in a shared TOML or INI file. */
  sections?: RegExp;
  /** Shared files in other formats, each with the pattern of the tool's part. */
  parts?: [fileName: RegExp, part: RegExp][];
}

// biome-ignore format: a table, one tool a row
const TOOLS: Tool[] = [
  { kind: "test", command: /^(?:jest|react-scripts)$/, files: /^jest\.config\./, sections: /^jest$/ },
  { kind: "test", command: /^vitest$/, files: /^vitest\.(?:config|workspace)\./, parts: [[/^vite\.config\./, /\btest:/]] },
  { kind: "test", command: /^mocha$/, files: /^\.mocharc|^mocha\.opts$/, sections: /^mocha$/ },
  { kind: "test", command: /^(?:ava|c8|nyc)$/, files: /^ava\.config\.|^\.(?:c8|nyc)rc/, sections: /^(?:ava|c8|nyc)$/ },
  { kind: "test", command: /^(?:playwright|cypress|karma|jasmine)$/, files: /^(?:playwright|cypress|karma)\.conf|^jasmine\.json$/ },
  { kind: "test", command: /^(?:--test|unittest|bats)$/, files: /^node\.config\.json$/ },
  { kind: "test", command: /^bun$/, sections: /^test$/ },
  { kind: "test", command: /^(?:py\.?test|tox|nox)$/, files: /^\.?pytest\.(?:ini|toml)$|^\.coveragerc$|^noxfile\.py$/, sections: /^(?:tool[.:])?(?:pytest|coverage|tox|testenv)\b/ },
  { kind: "test", command: /^cargo$/, files: /^nextest\.toml$/, sections: /^test$/, parts: [[/^Cargo\.toml$/, /^(?:(?:auto|doc)?tests?|harness|default-members|exclude) *=/]] },
  { kind: "test", command: /^(?:rspec|rake)$/, files: /^\.rspec$/, parts: [[/^Rakefile$/, /\.(?:pattern|test_files|exclude_pattern|rspec_opts)\b/]] },
  { kind: "test", command: /^mix$/, parts: [[/^mix\.exs$/, /\btest(?:_paths|_pattern|_\w+_filters)?:/]] },
  { kind: "test", command: /^(?:phpunit|pest|artisan)$/, files: /^phpunit\.(?:dist\.)?xml/ },
  { kind: "test", command: /^mvnw?$/, files: /^maven\.config$/, parts: [[/^pom\.xml$/, /<(?:skip\w*|maven\.test\.[\w.]+|testFailureIgnore|(?:ex|in)clude|(?:excludedG|g)roups|test|testSourceDirectory)>/]] },
  { kind: "test", command: /^gradlew?$/, parts: [[/^build\.gradle/, /^(?:tasks\.)?test\b|^tasks\.\w+[<(].*\bTest\b|^tasks\.named\b/]] },
  { kind: "test", command: /^dotnet$/, files: /\.runsettings$|^xunit\.runner\.json$/, parts: [[/\.[cf]sproj$/, /<(?:IsTestProject|VSTest\w+|Compile Remove)\b/]] },
  { kind: "test", command: /^(?:swift|xcodebuild)$/, files: /\.xctestplan$/, parts: [[/^Package\.swift$/, /^exclude:|^\.testTarget\($/]] },
  { kind: "lint", command: /^eslint$/, files: /^eslint\.config\.|^\.eslint(?:rc|ignore)|^eslint-suppressions/, sections: /^eslint(?:Config|Ignore)$/ },
  { kind: "lint", command: /^(?:vue-)?tsc$|^tsgo$/, files: /^[jt]sconfig\b.*\.json$/ },
  { kind: "lint", command: /^(?:biome|oxlint|stylelint)$/, files: /^biome\.jsonc?$|^\.(?:ox|style)lint|^stylelint\.config/ },
  { kind: "lint", command: /^prettier$/, files: /^\.prettier(?:rc|ignore)|^prettier\.config\./, sections: /^prettier$/ },
  { kind: "lint", command: /^ruff$/, files: /^\.?ruff\.toml$/, sections: /^tool\.ruff\b/ },
  { kind: "lint", command: /^mypy$/, files: /^\.?mypy\.ini$/, sections: /^(?:tool\.)?mypy\b/ },
  { kind: "lint", command: /^pyright$/, files: /^pyrightconfig\.json$/, sections: /^tool\.pyright\b/ },
  { kind: "lint", command: /^(?:flake8|pylint|black)$/, files: /^\.flake8$|^\.?pylintrc$/, sections: /^(?:tool\.)?(?:flake8|pylint|black)\b/ },
  { kind: "lint", command: /^clippy$/, files: /^\.?clippy\.toml$/, sections: /^(?:workspace\.)?lints\b/ },
  { kind: "lint", command: /^(?:golangci-lint|staticcheck|vet)$/, files: /^\.golangci\.|^staticcheck\.conf$/ },
  { kind: "lint", command: /^(?:rubocop|credo|swiftlint|shellcheck)$/, files: /^\.(?:rubocop|credo|swiftlint|shellcheckrc)/ },
  { kind: "lint", command: /^(?:phpstan|psalm|phpcs)$/, files: /^\.?(?:phpstan|psalm|phpcs)\b.*\.(?:neon|xml)/ },
];

/** Build tools that run tests only when one of `TEST_SUBCOMMANDS` is given. */
const BUILD_TOOL = /^(?:cargo|mix|mvnw?|gradlew?|dotnet|swift|xcodebuild|bun|go)$/;
const TEST_SUBCOMMANDS = new Set(["test", "nextest", "verify", "check"]);
const SECTIONED_FILE = /^(?:pyproject\.toml|setup\.cfg|tox\.ini|Cargo\.toml|bunfig\.toml)$/;

/** Returns the tools that `words`, from the check's commands, name. */
export function findNamedTools(words: Set<string>): Tool[] {
  const hasTestSubcommand = !words.isDisjointFrom(TEST_SUBCOMMANDS);
  const programs = [...words].filter((word) => hasTestSubcommand || !BUILD_TOOL.test(word));
  return TOOLS.filter((tool) => programs.some((program) => tool.command.test(program)));
}

export function listTools(kind: Tool["kind"]): Tool[] {
  return TOOLS.filter((tool) => tool.kind === kind);
}

/** Returns a reader for each part of the file at `path` that configures `tool`. */
export function getConfigReaders(tool: Tool, path: string): DefinitionReader[] {
  const name = basename(path);
  const { files, sections, parts = [] } = tool;
  if (files?.test(name)) return [(text) => joinKeys(parseCodeLines(path, text))];
  const readers = parts
    .filter(([fileName]) => fileName.test(name))
    .map(
      ([, part]): DefinitionReader =>
        (text) =>
          joinKeys(extractStatements(parseCodeLines(path, text), part).flat()),
    );
  if (sections && name === "package.json") {
    readers.push((text) => JSON.stringify(Object.entries(parseJsonObject(text)).filter(([key]) => sections.test(key))));
  }
  if (sections && SECTIONED_FILE.test(name)) readers.push((text) => readSections(path, text, sections));
  return readers;
}

function readSections(path: string, text: string, sectionName: RegExp): string {
  const sections = text
    .split(/^(?=\[)/m)
    .filter((section) => sectionName.test(/^\[+([^\]]*)/.exec(section)?.[1] ?? ""));
  return joinKeys(parseCodeLines(path, sections.join("")));
}
