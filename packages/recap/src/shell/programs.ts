/** What well-known programs do. A program that is not listed is judged by its arguments and its output. */
import type { CheckKind } from "../../../../shared/src/check-output/runners.ts";
import { createNameSet } from "./arguments.ts";

/** Programs whose output is the content of a file, a log or their input. */
const READERS = createNameSet(`cat bat head tail less more nl tac sed awk cut sort uniq tr column grep egrep fgrep
  zgrep zcat rg ag ack jq yq diff xxd od hexdump strings base64 printenv env journalctl get-content gc select-string
  select-object findstr man`);

/** Programs whose exit status answers a question, so that a non-zero one is no failure. */
const QUERIES = createNameSet(`ls find fd tree stat file du df which type command hash whereis pgrep ps lsof ss
  netstat nc ping test [ [[ cmp readlink realpath dirname basename id whoami uname nproc kill pkill killall fuser wc
  free uptime top hostname ssh dig nslookup nvidia-smi pg_isready get-childitem test-path`);

/** Programs that do no work of their own. The empty name is a line that only assigns variables. */
const INERT_PROGRAMS = createNameSet(`cd pushd popd echo printf true false : sleep wait pwd export local unset set
  source . tee date exit return break continue read trap disown clear`).add("");

/** Programs that do work but never run a check, whatever their arguments and output say. */
const OPERATIONS = createNameSet(`mkdir rmdir rm cp mv ln touch chmod chown tar unzip patch rsync scp curl wget open
  psql mysql sqlite3 createdb dropdb`);

export const ROLES_BY_PROGRAM = [
  ["inert", INERT_PROGRAMS],
  ["reader", READERS],
  ["query", QUERIES],
  ["operation", OPERATIONS],
] as const;

/** Subcommands that mean the same in any program. */
export const ROLES_BY_SUBCOMMAND = [
  ["reader", createNameSet("log logs view diff show blame grep cat-file capture-pane")],
  [
    "query",
    createNameSet(`version help info status whoami ping doctor ls list tree ps images inspect get describe why outdated
    audit search env config checks has-session is-active branch remote rev-parse rev-list merge-base ls-files ls-remote
    check-ignore`),
  ],
  [
    "operation",
    createNameSet("install i add remove uninstall update upgrade sync init new create mod pull push publish"),
  ],
] as const;

/** Like `OPERATIONS`, for programs whose subcommands differ as much as programs do. */
export const OPERATION_SUITES = createNameSet("git gh glab tmux pip apt apt-get brew systemctl");

export const FORMATTERS = createNameSet("prettier black isort gofmt rustfmt");

export const INTERPRETERS = createNameSet(
  "node python py tsx ts-node ruby perl php bash sh zsh elixir rscript lua pwsh",
);

export const PACKAGE_MANAGERS = createNameSet("npm pnpm yarn bun");

/** Programs whose operands are names that the project chose. */
export const TASK_RUNNERS =
  createNameSet(`npm make just task rake turbo nx lerna composer mise invoke poe pdm hatch pixi
  gradle mvn sbt ninja xcodebuild`);

/** Well-known build tools. An unknown program that is given one as its operand is a wrapper. */
export const TOOLCHAINS = createNameSet(
  "cargo go swift dotnet mix flutter dart zig npm pnpm yarn make mvn gradle gradlew",
);

export const PROGRAM_ALIASES = new Map([
  ["gradlew", "gradle"],
  ["mvnw", "mvn"],
  ["gmake", "make"],
  ["tsgo", "tsc"],
  ["flutter", "dart"],
  ...["cc", "c++", "g++", "clang", "clang++"].map((compiler) => [compiler, "gcc"] as const),
  ["py.test", "pytest"],
  ["bazelisk", "bazel"],
  ["podman", "docker"],
]);

/** Programs that are a check whatever their arguments. */
export const CHECKERS: [CheckKind, Set<string>][] = [
  [
    "test",
    createNameSet(
      "vitest jest mocha ava jasmine pytest unittest doctest tox nox rspec phpunit pest ctest bats prove ginkgo busted cucumber behave karma gotestsum",
    ),
  ],
  [
    "lint",
    createNameSet(`tsc vue-tsc eslint oxlint stylelint knip mypy pyright flake8 pylint rubocop phpstan psalm phpcs
      golangci-lint staticcheck shellcheck swiftlint pre-commit`),
  ],
  ["build", createNameSet("rustc gcc javac msbuild webpack tsup")],
];

/** The words that make a subcommand, a task or a script a check. `undefined` stands for any kind. */
export const CHECK_WORDS = new Map<string, CheckKind | undefined>([
  ...["test", "tests", "spec", "e2e", "nextest", "runtest", "eunit", "coverage"].map((word) => [word, "test"] as const),
  ...["lint", "typecheck", "tsc", "vet", "clippy", "analyze", "analyse", "credo", "dialyzer"].map(
    (word) => [word, "lint"] as const,
  ),
  ...["build", "compile", "assemble"].map((word) => [word, "build"] as const),
  ...["check", "checks", "verify", "validate", "ci"].map((word) => [word, undefined] as const),
]);

/** Words that outweigh a check word beside them: `build:watch`, `clean-tests`. */
export const NON_CHECK_WORDS = createNameSet(
  "watch dev serve clean seed setup gen generate create deploy install up down start stop reset teardown",
);

/** Checks that print nothing when they pass, and always something when they fail. */
export const SILENT_CHECKS = new Set([
  "tsc",
  "vue-tsc",
  "eslint",
  "flake8",
  "shellcheck",
  "go build",
  "go vet",
  "gcc",
  "javac",
]);

/** The other checks that a pass includes, by the tool's design or by convention. */
export const IMPLIED_CHECKS = new Map([
  ["npm test", ["vitest", "jest", "mocha", "node test"]],
  ["npm lint", ["eslint", "biome lint", "biome check"]],
  ["npm typecheck", ["tsc"]],
  ["npm check", ["tsc", "eslint", "biome check"]],
  ["pytest", ["unittest"]],
  ["cargo test", ["cargo build", "cargo check", "cargo nextest"]],
  ["cargo nextest", ["cargo build", "cargo check", "cargo test"]],
  ["cargo clippy", ["cargo build", "cargo check"]],
  ["cargo build", ["cargo check"]],
  ["cargo check", ["cargo build"]],
  ["cargo run", ["cargo build", "cargo check"]],
  ["go run", ["go build"]],
  ["dotnet run", ["dotnet build"]],
  ["go vet", ["go build"]],
  ["xcodebuild test", ["xcodebuild", "xcodebuild build"]],
  ["cmake build", ["make", "ninja"]],
  ["make", ["cmake build"]],
  ["ninja", ["cmake build"]],
  ["xcodebuild build", ["xcodebuild"]],
  ["mvn verify", ["mvn compile", "mvn test"]],
  ["gradle assemble", ["gradle compile"]],
  ["gradle check", ["gradle compile", "gradle test"]],
  ["gradle build", ["gradle compile", "gradle test", "gradle check", "gradle assemble"]],
]);
