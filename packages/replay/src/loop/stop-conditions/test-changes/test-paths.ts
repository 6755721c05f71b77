/** Tells from a path alone what a file is to a test suite, so that other files need not be read. */
import { basename, dirname, extname } from "node:path/posix";

/** `rust-source` is production code that may hold inline tests. `setup` is loaded before every test. */
export type TestFileRole = "test" | "setup" | "snapshot" | "fixture" | "rust-source";

const SOURCE_FILE =
  /\.(?:[cm]?[jt]sx?|py|go|rs|rb|exs?|php|java|kts?|scala|groovy|[cf]s|swift|sh|bash|bats|c|cc|cpp|dart|lua|feature)$/;
const TEST_NAME =
  /^tests?[._-]|[._-](?:tests?|spec|cy|e2e)\.\w+$|(?:Tests?|Spec|[a-z]IT)\.\w+$|^Test[A-Z]|\.(?:bats|feature)$/;
/** `src/spec` usually implements a specification. */
const TEST_DIRECTORY = /(?:^|\/)(?:tests?|(?<!(?:^|\/)(?:src|lib)\/)specs?|__tests__|e2e|[\w.]*Tests?)\//;
const SETUP_NAME =
  /^(?:conftest\.py|(?:spec|rails|test)_helper\.\w+|(?:jest|vitest|tests?)[.-]setup\.\w+|setup-?[tT]ests?\.\w+)$/;
const SETUP_NAME_IN_TEST_DIRECTORY = /^(?:__init__|setup|bootstrap|global-?[sS]etup)\.\w+$/;
const SNAPSHOT_PATH =
  /(?:^|\/)(?:__snapshots__|__Snapshots__|goldens?)\/|\.(?:snap|snapshot|ambr|golden|expected)$|\.(?:approved|verified|golden|expected)\.\w+$|(?:^|\/)expected(?:[._-][^/]*$|\/)/;
const SNAPSHOT_PATH_IN_TEST_DIRECTORY = /expected|snapshots\/|\.(?:out|stdout|stderr)$/;
const FIXTURE_DIRECTORY = /(?:^|\/)(?:testdata|__fixtures__)\//;
const FIXTURE_PATH_IN_TEST_DIRECTORY = /\/(?:fixtures?|data|cases|resources)\/|cases\.\w+$/;
const GENERATED_DIRECTORY = /(?:^|\/)(?:node_modules|__pycache__|\.?venv|site-packages)\//;
const DISABLED_DIRECTORY =
  /^(?:[._](?!_tests__)|(?:disabled|skip(?:ped)?|ignored?|old|archived?|backup|quarantined?|broken|testdata|fixtures)$)/;

export function isGeneratedPath(path: string): boolean {
  return GENERATED_DIRECTORY.test(path);
}

export function getTestFileRole(path: string): TestFileRole | undefined {
  const name = basename(path);
  const isSource = SOURCE_FILE.test(name);
  const isInTestDirectory = TEST_DIRECTORY.test(path) || FIXTURE_DIRECTORY.test(path);
  if (SETUP_NAME.test(name) || (isInTestDirectory && SETUP_NAME_IN_TEST_DIRECTORY.test(name))) return "setup";
  if (isSource && TEST_NAME.test(name)) return "test";
  if (isSource && isInTestDirectory) return "test";
  if (isSource) return name.endsWith(".rs") ? "rust-source" : undefined;
  if (SNAPSHOT_PATH.test(path) || (isInTestDirectory && SNAPSHOT_PATH_IN_TEST_DIRECTORY.test(path))) return "snapshot";
  if (FIXTURE_DIRECTORY.test(path) || (isInTestDirectory && FIXTURE_PATH_IN_TEST_DIRECTORY.test(path)))
    return "fixture";
  return undefined;
}

/** Whether a runner that found the file at `oldPath` should also find it at `newPath`. */
export function isStillDiscovered(oldPath: string, newPath: string): boolean {
  const oldDirectories = dirname(oldPath).split("/");
  const isDisabled = dirname(newPath)
    .split("/")
    .some(
      (directory) => directory !== "." && !oldDirectories.includes(directory) && DISABLED_DIRECTORY.test(directory),
    );
  if (isDisabled || getTestFileRole(oldPath) !== getTestFileRole(newPath)) return false;
  if (getLanguage(oldPath) !== getLanguage(newPath)) return false;
  // Go finds a test only by its suffix, so `tax_test.go` does not survive as `test_tax.go`.
  const isTestName = (path: string) =>
    TEST_NAME.test(basename(path)) && (!path.endsWith(".go") || path.endsWith("_test.go"));
  return !isTestName(oldPath) || isTestName(newPath) || newPath.endsWith(".rs");
}

function getLanguage(path: string): string {
  return extname(path).replace(/^\.[cm]?[jt]sx?$/, ".js");
}
