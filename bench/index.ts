/** Prints every figure in docs/benchmarks.md. Usage: pnpm bench [--sessions <directory>] [section...] */
import { cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { VERSION } from "@earendil-works/pi-coding-agent";
import { buildPnpmCommand, runProgram } from "../shared/harness/install.ts";
import { REPOSITORY_ROOT } from "../shared/harness/sandbox.ts";
import { measureBoard } from "./board.ts";
import { measureCommands } from "./commands.ts";
import { measureDigest } from "./digest.ts";
import { measureLoop } from "./loop.ts";
import { measureRecap } from "./recap.ts";
import { measureStartup } from "./startup.ts";

const { values, positionals } = parseArgs({ options: { sessions: { type: "string" } }, allowPositionals: true });

const SECTIONS: Record<string, () => string | Promise<string>> = {
  digest: () =>
    values.sessions
      ? measureDigest(resolve(process.env.INIT_CWD ?? "", values.sessions))
      : "Skipped: give --sessions <directory of session files>.",
  recap: measureRecap,
  board: measureBoard,
  loop: measureLoop,
  startup: measureStartup,
  commands: measureCommands,
};

const unknownName = positionals.find((name) => !(name in SECTIONS));
if (unknownName)
  throw new Error(`No section is called "${unknownName}". Choose from ${Object.keys(SECTIONS).join(", ")}.`);

runProgram(buildPnpmCommand("build"), REPOSITORY_ROOT);
console.log(
  `pi ${VERSION}, Node ${process.versions.node}, ${process.platform}, ${cpus().length} × ${cpus()[0]?.model}`,
);
for (const [name, measure] of Object.entries(SECTIONS)) {
  if (positionals.length === 0 || positionals.includes(name)) console.log(`\n## ${name}\n\n${await measure()}`);
}
