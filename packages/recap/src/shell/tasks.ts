/** Classifies the tasks of make, Gradle, package scripts and the like, by the names that the project gave them. */
import { type Classification, classifyByLabel, classifyChecker, createClassification } from "./classification.ts";
import { CHECK_WORDS } from "./programs.ts";

const VALUE_OPTION =
  /^(?:-(?:[CfPx]|pl|scheme|project|workspace|destination|configuration|sdk)|--(?:tests|filter|directory|file|project|scope))$/;

/** Neither an option, a variable, a path, a number nor the word `run`. */
const TASK_NAME = /^(?!\d+$|run$)[\w:][^=/]*$/;

/** Parts of a task's name that do not make it narrower: `test:ci` runs what `test` does. */
const VARIANT = /^(?:all|run|ci|cov|coverage|fix)$/;
const SEPARATE_SUITE = /e2e|integration/;
const SKIPS_TESTS = /-DskipTests|-Dmaven\.test\.skip|-x test/;

/** Of several tasks, as in `make clean test`, the last check is the one that counts. */
export function classifyTaskRunner(program: string, args: string[]): Classification {
  const tasks = args.filter((arg, index) => TASK_NAME.test(arg) && !VALUE_OPTION.test(args[index - 1] ?? ""));
  const otherArgs = args.filter((arg) => !tasks.includes(arg));
  if (tasks.length === 0 || tasks.at(-1) === "all") return createClassification("check", program, otherArgs);

  const skipsTests = SKIPS_TESTS.test(args.join(" "));
  const checks = tasks
    .map((task) => classifyTask(program, normalizeTask(program, task, skipsTests), otherArgs))
    .filter(({ role }) => role === "check");
  const lastCheck = checks.pop();
  if (!lastCheck) return createClassification("program", `${program} ${tasks.at(-1)}`);
  return { ...lastCheck, precedingChecks: checks.map(({ name }) => name) };
}

/** A task such as `test:unit` or `:app:test` is a part of `test`. End-to-end tests usually are not. */
export function classifyTask(program: string, task: string, args: string[]): Classification {
  const name = `${program} ${task}`;
  const check = classifyChecker(task, args) ?? classifyByLabel(name, task, args);
  if (!check) return createClassification("program", name);
  const parts = task.replace("type-check", "typecheck").split(/[:_-]/).filter(Boolean);
  const parent = parts.find((part) => CHECK_WORDS.has(part));
  if (!parent || check.name === task || SEPARATE_SUITE.test(task)) return check;
  const filters = [...check.scope.filters, ...parts.filter((part) => part !== parent && !VARIANT.test(part))];
  return { ...check, name: `${program} ${parent}`, scope: { ...check.scope, filters } };
}

/** Maven's later phases and Gradle's `build` run the tests, unless they are told to skip them. */
function normalizeTask(program: string, task: string, skipsTests: boolean): string {
  if (program === "mvn" && /^(?:package|install|verify)$/.test(task)) return skipsTests ? "compile" : "verify";
  if (program === "gradle" && /(?:^|:)compile/.test(task)) return "compile";
  if (program === "gradle" && /(?:^|:)assemble/.test(task)) return "assemble";
  return program === "gradle" && task === "build" && skipsTests ? "assemble" : task;
}
