/**
 * changesets cannot see that both tarballs depend on `SHARED_INPUTS`, so a change there needs a changeset for both.
 * Usage: check-changeset.ts [base commit]. The default base is the last commit that had such a changeset.
 */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const CHANGESETS = ".changeset/*.md";
const SHARED_INPUTS = ["shared/src", "shared/tsup.config.ts", ".pnpmfile.mjs"];

function runGit(...args: string[]): string {
  return execFileSync("git", args, { encoding: "utf8" });
}

function splitLines(text: string): string[] {
  return text.split("\n").filter(Boolean);
}

function namesBothPackages(changeset: string): boolean {
  const header = changeset.split(/^---\s*$/m)[1] ?? "";
  return ["replay", "recap"].every((name) =>
    new RegExp(`@pi-encore/${name}["']?: *["']?(?:patch|minor|major)`).test(header),
  );
}

function findLastCoveredCommit(): string | undefined {
  return splitLines(runGit("log", "--format=%H", "--diff-filter=AM", "--", CHANGESETS)).find((commit) =>
    splitLines(runGit("show", "--format=", "--name-only", "--diff-filter=AM", commit, "--", CHANGESETS)).some((path) =>
      namesBothPackages(runGit("show", `${commit}:${path}`)),
    ),
  );
}

function listChangedSince(base: string, pattern: string, ...options: string[]): string[] {
  const untracked = runGit("ls-files", "--others", "--exclude-standard", "--", pattern);
  return splitLines(runGit("diff", "--name-only", "--no-renames", ...options, base, "--", pattern) + untracked);
}

// GitHub gives a string of zeros as the base of a branch's first push.
const base = process.argv[2]?.replace(/^0+$/, "") || findLastCoveredCommit();
if (!base) throw new Error("No commit has a changeset for both packages. Fetch the full history, or name a base.");

const changedPaths = SHARED_INPUTS.flatMap((path) => listChangedSince(base, path));
const isCovered = listChangedSince(base, CHANGESETS, "--diff-filter=AM").some((path) =>
  namesBothPackages(readFileSync(path, "utf8")),
);
if (changedPaths.length > 0 && !isCovered) {
  console.error(`${changedPaths.join(", ")} changed. Run \`pnpm changeset\` and choose both replay and recap.`);
  process.exitCode = 1;
}
