/** Turns a shell command into the flat list of programs that it runs, each with what the tool result shows of it. */
import { homedir } from "node:os";
import { posix } from "node:path";
import type { Classification } from "./classification.ts";
import { classifyCommand } from "./classify.ts";
import {
  getEchoedText,
  getStatusVisibility,
  HIDDEN_STATUS,
  OWN_STATUS,
  type ShellOptions,
  type StatusVisibility,
} from "./exit-status.ts";
import { applyFilter, FULL_VIEW, HIDDEN_VIEW, type OutputView } from "./output-view.ts";
import {
  type CompoundCommand,
  parseShell,
  type Redirection,
  type Script,
  type SimpleCommand,
  type Stage,
} from "./parse.ts";
import { unwrapCommand } from "./wrappers.ts";
import { findWrittenFiles } from "./writes.ts";

/** One run of one program. */
export interface Invocation extends Classification {
  /** As typed, without assignments and redirections. */
  text: string;
  /** Unquoted and without wrappers. The program comes first. */
  args: string[];
  directory: string;
  status: StatusVisibility;
  view: OutputView;
  /** The file, or the variable with its `$`, that receives the output. */
  outputTarget?: string;
  /** Whether it reads the output of the stage before it. */
  isFilter: boolean;
  isBackground: boolean;
}

export interface ShellCommand {
  /** In the order in which they start. */
  invocations: Invocation[];
  /** Whether its output may be the content of a file. */
  printsFile: boolean;
  /** Whether it visibly changes files, other than by saving a program's output as a log. */
  writesFiles: boolean;
  /** Those files, as far as it names them. Absolute. */
  writtenPaths: string[];
  /** Those that it changes after its last check. */
  pathsWrittenAfterCheck: string[];
}

/** What a part of a command inherits from the parts around it. */
type Context = Pick<Invocation, "status" | "view" | "outputTarget" | "isFilter" | "isBackground"> & {
  /** Shared by the commands of one shell, and copied for a subshell. */
  shell: ShellOptions & { directory: string };
  wrapperDepth: number;
};

/** Bounds on the work for one command. Real commands stay far below them. */
const MAX_SOURCE_LENGTH = 100_000;
const MAX_PIPELINE_COUNT = 100;
const MAX_STAGE_COUNT = 20;
const MAX_ARGUMENT_COUNT = 200;
const MAX_WRAPPER_DEPTH = 8;

const DIRECTORY_OPTION = /^(?:-C|--prefix|--dir|--cwd|--directory)$/;
const LOG_FILE = /^\/dev\/|^\$|\.(?:log|out)$|(?:^|\/)log$/;

export function analyzeCommand(source: string, cwd: string): ShellCommand {
  const shell = { directory: resolvePath("/", cwd), hasErrexit: false, hasPipefail: false };
  const context = { status: OWN_STATUS, view: FULL_VIEW, isFilter: false, isBackground: false, shell, wrapperDepth: 0 };
  const invocations = flattenScript(parseShell(source.slice(0, MAX_SOURCE_LENGTH)), context)
    .take(MAX_PIPELINE_COUNT)
    .toArray();
  const lastCheckIndex = invocations.findLastIndex(({ role }) => role === "check");
  return {
    invocations: invocations.map((invocation, index) => followOutput(invocation, invocations.slice(index + 1))),
    printsFile: invocations.some((invocation) => isFileReader(invocation) && !invocation.view.isHidden),
    writesFiles: invocations.some((invocation) => findWrites(invocation)),
    writtenPaths: listWrittenPaths(invocations),
    pathsWrittenAfterCheck: lastCheckIndex < 0 ? [] : listWrittenPaths(invocations.slice(lastCheckIndex + 1)),
  };
}

export function isWork({ role }: Invocation): boolean {
  return role !== "reader" && role !== "query" && role !== "inert";
}

export function isFileReader({ role, isFilter }: Invocation): boolean {
  return role === "reader" && !isFilter;
}

/** The invocation among `candidates` that prints `outputTarget`. */
export function findOutputReader(outputTarget: string, candidates: Invocation[]): Invocation | undefined {
  return candidates.find(
    ({ role, name, args }) =>
      (role === "reader" || name === "echo" || name === "printf") && args.includes(outputTarget),
  );
}

/** What `reader` shows of the file that it reads. */
export function getReaderView(reader: Invocation): OutputView {
  return applyFilter(reader.view, reader.args);
}

function listWrittenPaths(invocations: Invocation[]): string[] {
  const paths = invocations.flatMap(
    (invocation) => findWrites(invocation)?.map((file) => resolvePath(invocation.directory, file)) ?? [],
  );
  return [...new Set(paths)].filter((path) => !/[$*`{]/.test(path));
}

/** Output that goes to a log is still seen if the same command prints that log. */
function followOutput(invocation: Invocation, later: Invocation[]): Invocation {
  const { outputTarget, view } = invocation;
  const reader = outputTarget && view.isHidden ? findOutputReader(outputTarget, later) : undefined;
  return reader ? { ...invocation, view: getReaderView(reader) } : invocation;
}

function findWrites({ role, name, args, outputTarget }: Invocation): string[] | undefined {
  const files = findWrittenFiles(name, args)?.filter((file) => name !== "tee" || !LOG_FILE.test(file));
  if (name === "tee" && files?.length === 0) return undefined;
  return outputTarget && role !== "check" && !LOG_FILE.test(outputTarget) ? [...(files ?? []), outputTarget] : files;
}

function* flattenScript(wholeScript: Script, context: Context): Generator<Invocation> {
  const script = wholeScript.slice(-MAX_PIPELINE_COUNT);
  for (const [index, pipeline] of script.entries()) {
    const stages = pipeline.stages.slice(0, MAX_STAGE_COUNT);
    const listEnd = script.slice(index).find(({ operator }) => operator === "&" || operator === ";");
    const isBackground = context.isBackground || listEnd?.operator === "&";
    for (const [stageIndex, stage] of stages.entries()) {
      const status = combineStatus(getStatusVisibility(script, index, stageIndex, context.shell), context.status);
      const isFilter = stageIndex > 0 || (context.isFilter && index === 0);
      const stageContext = {
        ...context,
        ...routeOutput(stages.slice(stageIndex), context),
        status,
        isFilter,
        isBackground,
      };
      yield* stage.kind === "simple" ? flattenSimple(stage, stageContext) : flattenCompound(stage, stageContext);
    }
  }
}

/** `inner` is relative to an enclosing command, whose own status shows as `outer`. */
function combineStatus(inner: StatusVisibility, outer: StatusVisibility): StatusVisibility {
  const inherited = inner.provesSuccess && !inner.isNegated ? outer : HIDDEN_STATUS;
  return {
    provesSuccess: inner.provesSuccess && outer.provesSuccess,
    mayCauseFailure: inner.mayCauseFailure && outer.mayCauseFailure,
    isNegated: inner.isNegated !== outer.isNegated,
    statusLabel: inner.statusLabel ?? inherited.statusLabel,
    successMessage: inner.successMessage ?? inherited.successMessage,
    failureMessage: inner.failureMessage ?? inherited.failureMessage,
  };
}

/** Where the output of the first of `stages` ends up. */
function routeOutput(stages: Stage[], context: Context): Pick<Context, "view" | "outputTarget"> {
  let view = context.view;
  let outputTarget = context.outputTarget;
  for (const [index, stage] of stages.entries()) {
    const args = stage.kind === "simple" ? stage.words.map((word) => word.value) : [];
    if (index > 0) view = applyFilter(view, args);
    if (index > 0 && args[0] === "tee") outputTarget = args.at(-1);
    const file = stage.redirections.findLast(isOutputRedirection)?.target;
    if (file) return { view: HIDDEN_VIEW, outputTarget: file };
  }
  return { view, outputTarget };
}

function isOutputRedirection({ operator }: Redirection): boolean {
  return /^[1&]?>[>|]?$/.test(operator);
}

function* flattenCompound({ sections }: CompoundCommand, context: Context): Generator<Invocation> {
  for (const [index, { keyword, script }] of sections.entries()) {
    if (keyword === "(") yield* flattenScript(script, { ...context, shell: { ...context.shell } });
    else if (keyword === "{") yield* flattenScript(script, context);
    else if (keyword === "if") {
      const [successMessage, failureMessage] = ["then", "else"].map((branch, offset) => {
        const section = sections[index + 1 + offset];
        return section?.keyword === branch ? getEchoedText(section.script[0]) : undefined;
      });
      yield* flattenScript(script, { ...context, status: { ...HIDDEN_STATUS, successMessage, failureMessage } });
    } else {
      // A branch may not run at all, and a loop's status is only that of its last iteration.
      const mayCauseFailure = context.status.mayCauseFailure && !/^(?:elif|while|until)$/.test(keyword);
      yield* flattenScript(script, { ...context, status: { ...HIDDEN_STATUS, mayCauseFailure } });
    }
  }
}

function* flattenSimple({ assignments, words, substitutions }: SimpleCommand, context: Context): Generator<Invocation> {
  // A line that only assigns has the status of its last substitution.
  const variable = words.length === 0 ? /^\w+/.exec(assignments.at(-1)?.value ?? "")?.[0] : undefined;
  for (const script of substitutions) {
    const status = variable && script === substitutions.at(-1) ? context.status : HIDDEN_STATUS;
    const shell = { ...context.shell };
    yield* flattenScript(script, { ...context, shell, status, view: HIDDEN_VIEW, outputTarget: `$${variable ?? ""}` });
  }
  if (words.length === 0) return;
  const text = words.map((word) => word.text).join(" ");
  yield* flattenProgram(
    text,
    words.slice(0, MAX_ARGUMENT_COUNT).map((word) => word.value),
    context,
  );
}

function* flattenProgram(text: string, args: string[], context: Context): Generator<Invocation> {
  const { shell, wrapperDepth, ...inherited } = context;
  const unwrapped = wrapperDepth < MAX_WRAPPER_DEPTH ? unwrapCommand(args) : undefined;
  if (!unwrapped) {
    const directory = applyDirectoryOption(shell.directory, args);
    yield { ...classifyCommand(args), ...inherited, text, args, directory };
    updateShell(shell, args);
    return;
  }
  const isFilter = context.isFilter && args[0] !== "xargs";
  const ownArgs = "commandIndex" in unwrapped ? args.slice(0, unwrapped.commandIndex) : [];
  const directory = applyDirectoryOption(shell.directory, ownArgs);
  const inner = { ...context, isFilter, shell: { ...shell, directory }, wrapperDepth: wrapperDepth + 1 };
  if ("commandIndex" in unwrapped) yield* flattenProgram(text, args.slice(unwrapped.commandIndex), inner);
  else
    yield* flattenScript(parseShell(unwrapped.script), {
      ...inner,
      shell: { ...shell, hasErrexit: false, hasPipefail: false },
    });
}

function updateShell(shell: Context["shell"], [program, ...args]: string[]): void {
  if (program === "cd" || program === "pushd") shell.directory = changeDirectory(shell.directory, args.at(-1));
  if (program !== "set") return;
  const errexit = args.find((arg) => /^[-+][a-z]*e/.test(arg));
  if (errexit) shell.hasErrexit = errexit.startsWith("-");
  if (args.includes("pipefail")) shell.hasPipefail = !args.includes("+o");
}

function applyDirectoryOption(directory: string, args: string[]): string {
  const optionIndex = args.findIndex((arg) => DIRECTORY_OPTION.test(arg));
  return optionIndex > 0 ? changeDirectory(directory, args[optionIndex + 1]) : directory;
}

/** A directory that depends on a variable is taken to be the current one. */
function changeDirectory(directory: string, path: string | undefined): string {
  return !path || /[$`]|^-$|^\d+$/.test(path) ? directory : resolvePath(directory, path);
}

/** With forward slashes, and a Windows drive as Git Bash spells it. */
function resolvePath(directory: string, path: string): string {
  const expanded = path.replace(/^~(?=\/|$)/, homedir).replaceAll("\\", "/");
  return posix.resolve(
    directory,
    expanded.replace(/^([A-Za-z]):/, (_match, drive: string) => `/${drive.toLowerCase()}`),
  );
}
