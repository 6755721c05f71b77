import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/index.ts"],
  format: "esm",
  target: "node26",
  clean: true,
  // Drops the comments that name source files. Identifiers stay, so stack traces can be read.
  minifyWhitespace: true,
  // pi hands its own modules to a .ts file. A .js file would load a second copy of pi wherever Node finds one.
  outExtension: () => ({ js: ".ts" }),
});
