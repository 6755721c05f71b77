import { expect } from "vitest";
import { createTests } from "../../harness/fixtures.ts";
import { commitAll, createFreshClone, runProgram } from "../../harness/install.ts";

const { test } = createTests();

const formatChangeset = (...names) =>
  `---\n${names.map((name) => `"@pi-encore/${name}": patch\n`).join("")}---\n\nA change.\n`;

test.for(["shared/src/new.ts", "shared/tsup.config.ts", ".pnpmfile.mjs"])(
  "a change to %s fails until a new changeset names both packages",
  async (path, { sandbox }) => {
    sandbox.projectDirectory = createFreshClone(sandbox);
    sandbox.writeFile(".changeset/earlier.md", formatChangeset("replay", "recap"));
    commitAll(sandbox, sandbox.projectDirectory);
    const base = runProgram(["git", "rev-parse", "HEAD"], sandbox.projectDirectory).trim();
    const expectExitCode = async (code) => {
      for (const args of [[], [base]]) {
        expect(await sandbox.exec([process.execPath, "scripts/check-changeset.ts", ...args])).toMatchObject({ code });
      }
    };
    await expectExitCode(0);

    sandbox.writeFile(path, "export {};\n");
    sandbox.writeFile(".changeset/one.md", formatChangeset("recap"));
    commitAll(sandbox, sandbox.projectDirectory);
    await expectExitCode(1);

    sandbox.writeFile(".changeset/both.md", formatChangeset("replay", "recap"));
    commitAll(sandbox, sandbox.projectDirectory);
    await expectExitCode(0);
  },
);
