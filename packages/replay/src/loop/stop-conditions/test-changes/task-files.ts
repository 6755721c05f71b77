/** Reads the part of a package manifest, Makefile or justfile that one task depends on. */

export interface Task {
  /** Text that differs between two versions of the file exactly when the task does. */
  definition: string;
  /** The shell commands that the task runs. */
  commands: string[];
}

/** Returns the object that `text` holds, or an empty one if it holds none. */
export function parseJsonObject(text: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

/** Returns the script `name` of a package.json or composer.json with its pre and post scripts, if it exists. */
export function readPackageScript(text: string, name: string): Task | undefined {
  const scripts = new Map(Object.entries(parseJsonObject(text).scripts ?? {}));
  // npm-run-all takes a prefix such as `test:*`.
  const names = name.endsWith("*") ? [...scripts.keys()].filter((key) => key.startsWith(name.slice(0, -1))) : [name];
  if (!names.some((key) => scripts.has(key))) return undefined;
  const commands = names.flatMap((key) => [`pre${key}`, key, `post${key}`]).flatMap((key) => scripts.get(key) ?? []);
  return { definition: commands.join("\n"), commands: commands.map(String) };
}

const VARIABLE_ASSIGNMENT = /^(?:export |override )?([\w.-]+) *(?:[:?+!]|::)?=(.*)/;
const VARIABLE_REFERENCE = /\$[({]([\w.-]+)[)}]|\{\{ *([\w-]+) *\}\}/g;
/** Settings that change how every recipe runs. */
const GLOBAL_SETTING = /^(?:\.IGNORE|\.ONESHELL|\.SHELLFLAGS|\.DEFAULT_GOAL|SHELL|MAKEFLAGS|set shell)\b/;

interface Rule {
  targets: string[];
  prerequisites: string[];
  recipe: string[];
}

function parseRules(lines: string[]): Rule[] {
  const rules: Rule[] = [];
  let current: Rule | undefined;
  for (const line of lines) {
    if (/^\s/.test(line)) {
      current?.recipe.push(line.trim());
      continue;
    }
    const [, targets, prerequisites = "", inlineRecipe] = /^@?([^:]+)::?(?!=)([^;]*)(?:;(.*))?/.exec(line) ?? [];
    if (!targets || VARIABLE_ASSIGNMENT.test(line)) continue;
    current = {
      targets: targets.trim().split(/\s+/),
      prerequisites: prerequisites.split("#", 1)[0]?.match(/\S+/g) ?? [],
      recipe: inlineRecipe ? [inlineRecipe.trim()] : [],
    };
    rules.push(current);
  }
  return rules;
}

/** Returns the recipes of `target` (by default the first) and of its prerequisites, with the variables that they use. */
export function readMakeTarget(text: string, target: string | undefined): Task | undefined {
  const lines = text
    .replace(/\\\r?\n/g, " ")
    .split(/\r?\n/)
    .filter((line) => !/^\s*(?:#|$)/.test(line));
  const rules = parseRules(lines);
  const rootTarget = target ?? rules.flatMap((rule) => rule.targets).find((name) => !name.startsWith("."));
  const targets = new Set([rootTarget]);
  const recipes: string[] = [];
  for (const name of targets) {
    // A rule that builds a file, such as `main.o`, is part of the program and not of the check.
    if (name !== rootTarget && /[./$]/.test(name ?? "")) continue;
    for (const rule of rules.filter((candidate) => name && candidate.targets.includes(name))) {
      recipes.push(...rule.recipe);
      for (const prerequisite of rule.prerequisites) targets.add(prerequisite);
    }
  }
  if (recipes.length === 0) return undefined;

  const assignments = Map.groupBy(lines, (line) => VARIABLE_ASSIGNMENT.exec(line)?.[1]);
  const expandVariables = (command: string) =>
    command.replace(VARIABLE_REFERENCE, (reference, makeName, justName) => {
      const values = assignments.get(makeName ?? justName)?.map((line) => VARIABLE_ASSIGNMENT.exec(line)?.[2]?.trim());
      return values?.join(" ") ?? (makeName === "MAKE" ? "make" : reference);
    });
  const commands = recipes.map((recipe) => expandVariables(expandVariables(recipe)));
  return {
    definition: [...lines.filter((line) => GLOBAL_SETTING.test(line)), ...commands].join("\n").replace(/[ \t]+/g, " "),
    commands: commands.map((command) => command.replace(/^[@+-]+/, "")),
  };
}
