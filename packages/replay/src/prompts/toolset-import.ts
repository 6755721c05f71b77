import { homedir } from "node:os";
import { basename, join } from "node:path";
import { readJsonFile, writeJsonFile } from "../../../../shared/src/json-file.ts";
import { getAgentPath } from "../../../../shared/src/paths.ts";

const TOOLSET_NAME = "pi-aftc-toolset";

/** The prompt that pi-aftc-toolset has saved. Throws at a damaged file, since an older one holds an older prompt. */
export function findToolsetPrompt(): { prompt: string; path: string } | undefined {
  for (const [path, field] of listCandidateFiles()) {
    const file = readJsonFile(path);
    if (file.state === "damaged") {
      throw new Error(`Cannot import from ${path}: ${file.cause}. Repair it, or use /save-replay-prompt <text>.`);
    }
    const prompt = file.state === "read" && file.value[field];
    if (typeof prompt === "string" && prompt.trim()) return { prompt: prompt.trim(), path };
  }
  return undefined;
}

/** The toolset itself moves the prompt out of `state.json`. Its other files stay as they are. */
export function removeToolsetPrompt(path: string): void {
  const file = readJsonFile(path);
  if (basename(path) !== "state.json" || file.state !== "read") return;
  const { replayPrompt, ...rest } = file.value;
  writeJsonFile(path, rest);
}

/** Newest first. None is under the working directory, where a cloned repository could plant a prompt. */
function listCandidateFiles(): [path: string, field: string][] {
  const directories = [`npm/node_modules/${TOOLSET_NAME}`, `git/github.com/DarceyLloyd/${TOOLSET_NAME}`].map(
    (installed) => getAgentPath(installed, `.${TOOLSET_NAME}`, "data"),
  );
  const listInPackage = (file: string, field: string): [string, string][] =>
    directories.map((directory) => [join(directory, file), field]);
  return [
    [
      join(process.env.AFTC_TOOLSET_DATA_ROOT || join(getDataDirectory(), TOOLSET_NAME), "data", "config.json"),
      "replayPrompt",
    ],
    ...listInPackage("replay.json", "prompt"),
    ...listInPackage("config.json", "replayPrompt"),
    ...listInPackage("state.json", "replayPrompt"),
  ];
}

function getDataDirectory(): string {
  if (process.platform === "win32") return process.env.APPDATA || join(homedir(), "AppData", "Roaming");
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support");
  return process.env.XDG_DATA_HOME || join(homedir(), ".local", "share");
}
