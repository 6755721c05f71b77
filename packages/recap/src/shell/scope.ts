/** Reads from a check's arguments how much of the project it covers. An option that is not listed narrows nothing. */

export interface Scope {
  /** Files, directories or names, any of which selects a test. Empty for the whole project. */
  targets: string[];
  /** The same for the packages of a workspace. */
  packages: string[];
  /** Conditions, each of which narrows the selection further. */
  filters: string[];
  /** What the run leaves out. */
  exclusions: string[];
  /** Options with which the run checks more than it does by default. */
  additions: string[];
}

type OptionTable = [field: keyof Scope, option: RegExp][];

/** Options whose value selects tests. */
const SELECTING_OPTIONS: OptionTable = [
  ["filters", /^(?:-[ktgmeR]|-run|-Dtest|-only-testing|--(?:\w+[_-])?filter)$/],
  ["filters", /^--(?:grep|match|tests?|name|example|tag|only|bin|shard|testsuite|group|spec)$/],
  ["filters", /^--(?:testNamePattern|testPathPatterns?|test-name-pattern|match-test|plain-name)$/],
  ["packages", /^(?:-pl|--(?:package|workspace|scope|project))$/],
  ["exclusions", /^--(?:ignore|exclude|deselect|skip|testPathIgnorePatterns)$/],
];

/** In place of `SELECTING_OPTIONS`, for programs in which those mean something else. */
const SELECTING_OPTIONS_BY_PROGRAM = new Map<string, OptionTable>([
  ["npm", [["packages", /^(?:-w|-F|--filter)$/], ...SELECTING_OPTIONS]],
  [
    "cargo",
    [
      ["packages", /^(?:-p|--package)$/],
      ["filters", /^--(?:test|bin|example)$/],
      ["exclusions", /^--(?:exclude|skip)$/],
    ],
  ],
  [
    "mvn",
    [
      ["packages", /^-pl$/],
      ["filters", /^-Dtest$/],
    ],
  ],
  ["gradle", [["exclusions", /^(?:-x|--exclude-task)$/], ...SELECTING_OPTIONS]],
  ["rails", [["filters", /^(?:-n|--name)$/]]],
  ["tsc", [["targets", /^(?:-p|--project)$/]]],
  ...["docker", "make", "ninja", "gcc"].map((program): [string, OptionTable] => [program, []]),
]);

/** Options without a value that leave tests out. */
const NARROWING_FLAG =
  /^(?:-short|--(?:lf|last-failed|failed|only-failures|onlyFailures|onlyChanged|changed|lib|doc))$/;

/** Adds tests, packages or rules, or is the config of a separate suite. */
const ADDITION =
  /^(?:-race|-tags|--(?:all-features|features|all-targets|include-ignored|ignored|strict))(?==|$)|^-D(?:warnings)?$|(?:e2e|integration)(?=.*\.(?:[cm]?[jt]s|json)$)/;

/** Options known to have no value, so that the next argument is an operand. */
const BOOLEAN_OPTION =
  /^(?:--|-[vqxs]+|-race|-cover|--(?:run|noEmit|fix|write|strict|verbose|quiet|silent|release|nocapture|no-\S+))$/;

const WHOLE_PROJECT = /^(?:|\.|[@:]?all|run|discover|src|lib|t|tests?|specs?|__tests__|\S+\.sln|\d+|\w+=.*)$/;
const TEST_FILE = /^(?!.*(?:config|setup)).*(?:test|spec).*\.(?:[cm]?[jt]sx?|py|rb|exs|php|go|dart)\b/i;
const PROJECT_FILE = /(?:^|\/)(?:[^/]+\.[cf]sproj|tsconfig\.json)$/;

/** A longer argument is a script or data, not a selector. */
const MAX_ARGUMENT_LENGTH = 300;

export function parseScope(program: string, allArgs: string[]): Scope {
  const scope: Scope = { targets: [], packages: [], filters: [], exclusions: [], additions: [] };
  const args = allArgs.filter((arg) => arg.length <= MAX_ARGUMENT_LENGTH);
  const options = SELECTING_OPTIONS_BY_PROGRAM.get(program) ?? SELECTING_OPTIONS;
  const findField = (option: string): keyof Scope | undefined =>
    options.find(([, pattern]) => pattern.test(option))?.[0];

  for (const [index, arg] of args.entries()) {
    const previous = args[index - 1] ?? "--";
    const mayAdd = arg.startsWith("-") || /^(?:-c|--config)$/.test(previous);
    const addition = program === "cargo" && arg === "--workspace" ? arg : mayAdd && ADDITION.exec(arg)?.[0];
    if (addition) scope.additions.push(addition);
    if (NARROWING_FLAG.test(arg)) scope.filters.push(arg);
    else if (isOption(program, arg)) {
      const [, option = "", value] = /^([^=:]*)[=:](.+)/s.exec(arg) ?? [];
      const field = findField(option);
      if (field && value) scope[field].push(normalizeSelector(value));
    } else {
      const isOperand = !mayTakeValue(program, previous) || TEST_FILE.test(arg);
      const field = findField(previous) ?? (isOperand ? "targets" : undefined);
      if (field) scope[field].push(normalizeSelector(arg));
    }
  }
  return { ...scope, targets: scope.targets.filter((target) => !WHOLE_PROJECT.test(target)) };
}

function isOption(program: string, arg: string): boolean {
  return /^[-+]/.test(arg) || (program === "msbuild" && arg.startsWith("/"));
}

function mayTakeValue(program: string, arg: string): boolean {
  if (program === "dotnet" && arg === "-v") return true;
  return arg.startsWith("-") && !arg.includes("=") && !BOOLEAN_OPTION.test(arg) && !NARROWING_FLAG.test(arg);
}

/** Without `./`, anchors and trailing wildcards, so that a broader selector is a substring of a narrower one. */
function normalizeSelector(selector: string): string {
  const path = selector.replaceAll("\\", "/").replace(PROJECT_FILE, "");
  return path.replace(/^(?:\.\/|\/\/|\^)|\/?(?:\.\.\.|\*.*|\$)$|\/$/g, "");
}
