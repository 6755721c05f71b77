/** Starts pi with both extensions. With --demo it needs no API key and leaves your own pi setup alone. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { getPackageDirectory, PI_CLI, Sandbox } from "../shared/harness/sandbox.ts";
import { setUpDemo } from "./demo.ts";

const PACKAGES = ["replay", "recap"];

async function runInTerminal(
  [program = "", ...args]: string[],
  cwd: string | undefined,
  env: NodeJS.ProcessEnv,
): Promise<void> {
  const [code] = await once(spawn(program, args, { cwd, env, stdio: "inherit" }), "exit");
  process.exitCode = code ?? 1;
}

const args = process.argv.slice(2).filter((arg) => arg !== "--demo");
if (process.argv.includes("--demo")) {
  await using sandbox = await Sandbox.create(...PACKAGES);
  setUpDemo(sandbox);
  await runInTerminal(sandbox.buildCommand(args), sandbox.projectDirectory, sandbox.env);
} else {
  const extensions = PACKAGES.flatMap((name) => ["-e", getPackageDirectory(name)]);
  await runInTerminal([process.execPath, PI_CLI, ...extensions, ...args], process.env.INIT_CWD, process.env);
}
