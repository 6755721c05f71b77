import { MINUTE_MS, parseDuration } from "../../../shared/src/duration.ts";
import { createBackup, isObject, type JsonObject, readJsonFile, writeJsonFile } from "../../../shared/src/json-file.ts";
import { getConfigPath } from "../../../shared/src/paths.ts";
import { truncateToLine } from "../../../shared/src/text.ts";

export interface ModelName {
  provider: string;
  id: string;
}

export type ModelChoice = "session" | "none" | ModelName;

export interface Settings {
  /** Whether a card appears by itself after `idleMinutes`. */
  auto: boolean;
  idleMinutes: number;
  model: ModelChoice;
}

export interface Config extends Settings {
  /** What is wrong with the file, as a message for the user. */
  problem?: string;
}

const DEFAULT_SETTINGS: Settings = { auto: true, idleMinutes: 3, model: "session" };

/** The settings for a file that cannot be read. It may have said "off", so nothing is spent. */
const SAFE_SETTINGS = { auto: false, model: "none" } as const;

/** Reads the file on every call, so that hand edits apply at once. */
export function readConfig(): Config {
  const path = getConfigPath("recap");
  const file = readJsonFile(path);
  if (file.state === "missing") return DEFAULT_SETTINGS;
  if (file.state === "damaged") {
    const problem = `Cannot read ${path}: ${file.cause}. Automatic recaps and model calls are off until you repair it.`;
    return { ...DEFAULT_SETTINGS, ...SAFE_SETTINGS, problem };
  }

  const problems: string[] = [];
  const readField = <Value>(
    name: keyof Settings,
    parse: (value: unknown) => Value | undefined,
    requirement: string,
  ) => {
    const storedValue =
      findKeys(file.value, name)
        .map((key) => file.value[key])
        .at(-1) ?? DEFAULT_SETTINGS[name];
    const value = parse(storedValue);
    if (value === undefined)
      problems.push(`"${name}" is ${truncateToLine(JSON.stringify(storedValue))}, but ${requirement}`);
    return value;
  };
  const auto = readField("auto", parseSwitch, "takes true or false. Automatic recaps are off.");
  const minutes = readField("idleMinutes", parseMinutesOrOff, "takes a positive number. Automatic recaps are off.");
  const model = readField("model", parseModel, 'takes "provider/id", "session" or "none". No model is called.');
  return {
    auto: Boolean(auto && minutes),
    idleMinutes: minutes || DEFAULT_SETTINGS.idleMinutes,
    model: model ?? SAFE_SETTINGS.model,
    problem: problems.length > 0 ? `In ${path}, ${problems.join(" ")}` : undefined,
  };
}

/** Keeps every other key. Returns a note for the user if part of the old file could not be carried over. */
export function updateConfig(change: Partial<Settings>): string | undefined {
  const path = getConfigPath("recap");
  const file = readJsonFile(path);
  const stored: JsonObject = file.state === "read" ? file.value : file.state === "damaged" ? { ...SAFE_SETTINGS } : {};
  const backupPath =
    file.state === "damaged" || (file.state === "read" && file.hasComments) ? createBackup(path) : undefined;
  for (const name of Object.keys(change)) {
    for (const key of findKeys(stored, name)) if (key !== name) delete stored[key];
  }
  writeJsonFile(path, { ...stored, ...change });
  if (file.state !== "damaged") return backupPath && `The comments in ${path} are kept in ${backupPath}.`;
  const consequence =
    "model" in change ? "Automatic recaps stay off until /recap-idle on" : "No model is called until /recap-model";
  return `${path} could not be read${backupPath ? ` and is kept in ${backupPath}` : ""}. ${consequence}.`;
}

/** A number of minutes, or a duration with a unit. */
export function parseMinutes(value: unknown): number | undefined {
  const milliseconds = typeof value === "string" ? (parseDuration(value) ?? parseDuration(`${value}m`)) : undefined;
  const minutes = typeof value === "number" ? value : (milliseconds ?? 0) / MINUTE_MS;
  return minutes > 0 && Number.isFinite(minutes) ? minutes : undefined;
}

export function parseSwitch(value: unknown): boolean | undefined {
  const word = String(value).trim().toLowerCase();
  if (["true", "on", "yes"].includes(word)) return true;
  return ["false", "off", "no", "never", "none"].includes(word) ? false : undefined;
}

export function parseModel(value: unknown): ModelChoice | undefined {
  if (isObject(value)) {
    const { provider, id } = value;
    return typeof provider === "string" && typeof id === "string" ? parseModel(`${provider}/${id}`) : undefined;
  }
  if (parseSwitch(value) === false) return "none";
  if (typeof value !== "string") return undefined;
  if (value.trim().toLowerCase() === "session") return "session";
  const [provider = "", ...rest] = value
    .normalize("NFKC")
    .split("/")
    .map((part) => part.trim());
  const id = rest.join("/");
  return provider && id ? { provider, id } : undefined;
}

function parseMinutesOrOff(value: unknown): number | false | undefined {
  return parseSwitch(value) === false ? false : parseMinutes(value);
}

/** "idle_minutes" and "Model" count as `idleMinutes` and `model`. As unknown keys they would be ignored silently. */
function findKeys(object: JsonObject, name: string): string[] {
  return Object.keys(object).filter((key) => key.replace(/[\s_-]/g, "").toLowerCase() === name.toLowerCase());
}
