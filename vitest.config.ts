import { defineConfig } from "vitest/config";
import projects from "./vitest.workspace.ts";

export default defineConfig({
  test: {
    projects,
    // Tests start real pi and then mostly wait for it, so they get more time and workers than the defaults.
    testTimeout: 90_000,
    maxWorkers: "150%",
    coverage: { include: ["packages/*/src/**", "shared/src/**"], reporter: ["text"] },
    expect: { requireAssertions: true, poll: { timeout: 20_000, interval: 20 } },
  },
});
