/** Finds the command that a wrapper such as `sudo`, `uv run`, `docker exec` or `bash -c` runs. */
import { createNameSet, findOperandIndex, getProgramName } from "./arguments.ts";

/** Where the wrapped command starts in the arguments, or the script that the wrapper gives to a shell. */
export type Unwrapped = { commandIndex: number } | { script: string };

interface Wrapper {
  /** The options that take the next argument as their value. */
  valueOptions?: RegExp;
  /** The wrapper's own operands before the command, such as a container or a duration. */
  operandCount?: number;
}

const PACKAGE_EXECUTOR: Wrapper = { valueOptions: /^(?:-p|--package|--from|--with|--python|--spec)$/ };
const ENVIRONMENT: Wrapper = {
  valueOptions:
    /^(?:-[npe]|--(?:name|prefix|cwd|with|python|extra|group|package|project|directory|env-file|environment))$/,
};
const CONTAINER: Wrapper = {
  valueOptions:
    /^(?:-[evwupfcnm]|--(?:env|env-file|volume|workdir|user|name|network|platform|entrypoint|mount|publish|file|profile|namespace|memory|gpus))$/,
  operandCount: 1,
};

/** By program and subcommands. */
const WRAPPERS: Record<string, Wrapper> = {
  time: {},
  exec: {},
  nohup: {},
  setsid: {},
  stdbuf: {},
  unbuffer: {},
  caffeinate: {},
  "cross-env": {},
  "xvfb-run": { valueOptions: /^-[sn]$/ },
  sudo: { valueOptions: /^-[ug]$/ },
  env: { valueOptions: /^-[uC]$/ },
  nice: { valueOptions: /^-n$/ },
  timeout: { valueOptions: /^-[ks]$/, operandCount: 1 },
  gtimeout: { valueOptions: /^-[ks]$/, operandCount: 1 },
  xargs: { valueOptions: /^-[InPLd]$/ },
  dotenv: { valueOptions: /^-[ec]$/ },
  c8: {},
  nyc: {},
  corepack: {},
  npx: PACKAGE_EXECUTOR,
  bunx: PACKAGE_EXECUTOR,
  pnpx: PACKAGE_EXECUTOR,
  uvx: PACKAGE_EXECUTOR,
  "pipx run": PACKAGE_EXECUTOR,
  "npm exec": PACKAGE_EXECUTOR,
  "pnpm exec": PACKAGE_EXECUTOR,
  "pnpm dlx": PACKAGE_EXECUTOR,
  "yarn exec": PACKAGE_EXECUTOR,
  "yarn dlx": PACKAGE_EXECUTOR,
  "bundle exec": {},
  "coverage run": {},
  "direnv exec": { operandCount: 1 },
  "uv run": ENVIRONMENT,
  "poetry run": ENVIRONMENT,
  "pipenv run": ENVIRONMENT,
  "conda run": ENVIRONMENT,
  "mamba run": ENVIRONMENT,
  "micromamba run": ENVIRONMENT,
  "docker run": CONTAINER,
  "docker exec": CONTAINER,
  "docker compose run": CONTAINER,
  "docker compose exec": CONTAINER,
  "docker-compose run": CONTAINER,
  "docker-compose exec": CONTAINER,
  "podman run": CONTAINER,
  "podman exec": CONTAINER,
  "kubectl exec": CONTAINER,
};

const MAX_SUBCOMMAND_COUNT = 2;
const SHELLS = createNameSet("sh bash zsh dash fish su nix-shell vagrant pwsh powershell cmd");
const SCRIPT_OPTION = /^(?:-[a-z]{0,3}c|--run|--command|-Command|\/[cC])$/;
const SSH_VALUE_OPTIONS = /^-[iopFlJLR]$/;

/** Undefined if `args`, which start with the program, are not a wrapper's. */
export function unwrapCommand(args: string[]): Unwrapped | undefined {
  const program = getProgramName(args[0] ?? "");
  const script = findScript(program, args);
  if (script) return { script };
  let commandIndex = findCommandIndex(program, args) ?? args.length;
  while (/^\w+=/.test(args[commandIndex] ?? "")) commandIndex++;
  return commandIndex < args.length ? { commandIndex } : undefined;
}

function findScript(program: string, args: string[]): string | undefined {
  if (program === "eval") return args.slice(1).join(" ");
  if (program === "ssh") return args.slice(findOperandIndex(args, 1, SSH_VALUE_OPTIONS) + 1).join(" ");
  const optionIndex = SHELLS.has(program) ? args.findIndex((arg) => SCRIPT_OPTION.test(arg)) : -1;
  if (optionIndex < 0) return undefined;
  if (program === "cmd") return args.slice(optionIndex + 1).join(" ");
  return `${args.includes("pipefail") ? "set -o pipefail; " : ""}${args[optionIndex + 1] ?? ""}`;
}

function findCommandIndex(program: string, args: string[]): number | undefined {
  if (program === "python" || program === "py") return findAfterOption(args.slice(0, 5), /^-m$/);
  if (program === "find") return findAfterOption(args, /^-exec$/);
  if (program === "nix") return findAfterOption(args, /^(?:-c|--command)$/);
  let name = program;
  let index = 0;
  for (let count = 0; count < MAX_SUBCOMMAND_COUNT && !Object.hasOwn(WRAPPERS, name); count++) {
    index = findOperandIndex(args, index + 1, CONTAINER.valueOptions);
    name += ` ${args[index]}`;
  }
  if (!Object.hasOwn(WRAPPERS, name)) return findAfterSeparator(program, args);
  const { valueOptions, operandCount = 0 } = WRAPPERS[name] ?? {};
  return findOperandIndex(args, findOperandIndex(args, index + 1, valueOptions) + operandCount, valueOptions);
}

/** Tools that provide an environment share the form `tool exec [options] -- command`. Task runners pass arguments so. */
function findAfterSeparator(program: string, args: string[]): number | undefined {
  const isTaskRunner = /^(?:npm|pnpm|yarn|bun|cargo|go|dotnet|swift|mix|turbo|nx|bazel|deno|composer)$/.test(program);
  return !isTaskRunner && /^(?:exec|run|x|shell)$/.test(args[1] ?? "") ? findAfterOption(args, /^--$/) : undefined;
}

function findAfterOption(args: string[], option: RegExp): number | undefined {
  const index = args.findIndex((arg) => option.test(arg));
  return index < 0 ? undefined : index + 1;
}
