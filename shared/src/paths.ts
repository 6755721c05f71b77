import { join } from "node:path";
import { getAgentDir } from "@earendil-works/pi-coding-agent";

/** A path under pi's agent directory, where the extensions keep all their own files. */
export function getAgentPath(...segments: string[]): string {
  return join(getAgentDir(), ...segments);
}

export function getConfigPath(name: string): string {
  return getAgentPath("configs", `${name}.json`);
}
