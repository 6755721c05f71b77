import { describe, expect, test } from "vitest";
import { Transcript } from "../../../../shared/harness/transcript.ts";
import { collectChecks } from "../../src/evidence/checks.ts";
import { formatCallResult, formatFailureReason, getCallResult } from "../../src/evidence/checks-result.ts";
import { Timeline } from "../../src/transcript/timeline.ts";

const PYTEST_FAILED = "4 failed, 6 passed in 1.20s";
const PYTEST_PASSED = "10 passed in 1.10s";
const VITEST_FAILED = " Test Files  1 failed (1)\n      Tests  2 failed | 5 passed (7)";
const VITEST_PASSED = " Test Files  1 passed (1)\n      Tests  7 passed (7)";
const TYPE_ERROR = "src/cart.ts(3,1): error TS2304: Cannot find name 'tax'.";

function createTranscript(...runs) {
  const transcript = new Transcript().addUserMessage("Make it work");
  for (const [command, exitCode, output] of runs) transcript.addBashCall(command, output, exitCode);
  return transcript;
}

const getHistory = (transcript) => collectChecks(new Timeline(transcript.branch, "/project"));

function listFailures(transcript) {
  const current = getHistory(transcript).failures.filter(({ isCurrent }) => isCurrent);
  return current.map(({ command, reason }) => `${command} (${formatFailureReason(reason)})`);
}

function addNestedCall(transcript, command, error) {
  transcript.addToolCall("codemode", { code: "…" });
  const call = { id: "1", name: "bash", arguments: { command }, status: error ? "error" : "ok", durationMs: 3, error };
  transcript.branch.at(-1).message.nestedCalls = { calls: [call], complete: true };
  return transcript;
}

function addLoopCheck(transcript, data) {
  transcript.manager.appendCustomEntry("replay-check-result", { excerpt: "", ...data });
  return transcript;
}

describe("the state of one check", () => {
  test.for([
    ["passed", "pytest", 0, "the fixture logged 1 failed, 0 passed"],
    ["failed", "pytest", 1, ""],
    ["failed", "cabal test | tail -2", 0, "Test suite spec: FAIL"],
    ["failed", "docker compose -f ci.yml exec -T api pytest | tail -5", 0, PYTEST_FAILED],
    ["failed", `bash -lc 'cd api && pytest' | tail`, 0, PYTEST_FAILED],
    ["failed", `ssh builder "cd app && pytest | tail"`, 0, PYTEST_FAILED],
    ["failed", "./bin/everything 2>&1 | tail", 0, PYTEST_FAILED],
    ["failed", "./run_tests.sh | tail -1", 0, "Results: 9 passed, 2 failed"],
    ["failed", "pytest > out.log 2>&1; tail -5 out.log", 0, PYTEST_FAILED],
    ["failed", "cat tox.ini && pytest | tail", 0, `[tox]\n${PYTEST_FAILED}`],
    ["failed", "result=$(pytest)", 1, ""],
    ["failed", 'result=$(pytest); echo "$result" | tail', 0, PYTEST_FAILED],
    ["failed", "! pytest", 0, ""],
    ["passed", "! pytest", 1, ""],
    ["failed", "pytest || true", 0, PYTEST_FAILED],
    ["failed", 'pytest >/dev/null; echo "exit=$?"', 0, "exit=1"],
    ["passed", "tsc | tail; echo $PIPESTATUS", 0, "0"],
    ["passed", "make lint >/dev/null && echo fine || echo broken", 0, "fine"],
    ["failed", "if make lint >/dev/null; then echo fine; else echo broken; fi", 0, "broken"],
    ["passed", "set -o pipefail; make test | tail", 0, ""],
    ["failed", "make test > log; code=$?; tail log; exit $code", 2, ""],
    ["passed", "make test || { echo no; exit 1; }; echo next", 0, "next"],
    [
      "failed",
      "npm run build 2>&1 | tail",
      0,
      "Error: Cannot find module 'x'\n    at load (a.js:1:1)\n\nNode.js v26.0.0",
    ],
    ["failed", "npm test | tail", 0, `${VITEST_PASSED}\nnpm error Lifecycle script failed`],
    ["passed", "npm test | tail", 0, `Error: expected by a test\nFAIL to connect, retrying\n${VITEST_PASSED}`],
    ["passed", "npx tsc --noEmit | head", 0, "(no output)"],
    ["passed", "pytest | grep passed", 0, PYTEST_PASSED],
    ["failed", "tox | tail -2", 0, "  py313: FAIL code 1 (2 seconds)"],
    ["failed", "npx svelte-check | tail -1", 0, "svelte-check found 2 errors and 0 warnings"],
    ["failed", "tsc | grep -c 'error TS'", 0, "4"],
    ["failed", "xcrun swift build 2>&1 | tail", 0, "A.swift:1:1: error: expected '}'"],
    ["unknown", "npm run build | tail", 0, "Failed to read a source map\nCompiled successfully"],
    ["unknown", "./verify.sh | tail", 0, "✓ locks the account after 3 failed logins"],
    ["unknown", "npm run check | tail", 0, "Checked 9 files in 3ms. No fixes applied."],
    ["unknown", "go test ./... | grep ^ok", 0, "ok  \tcart\t0.1s"],
    ["unknown", "go test ./... | head -1", 0, "ok  \tcart\t0.1s"],
    ["unknown", "cargo test 2>&1 | grep Finished", 0, "Finished `test` profile target(s) in 1s"],
    ["unknown", "npm run build | tail -1", 0, "copied assets"],
    ["unknown", "pytest | tail -1", 0, "10 skipped in 0.10s"],
    ["unknown", "pytest | tail", 0, "!!!!!! KeyboardInterrupt !!!!!!\n3 passed in 20.10s"],
    ["unknown", "tsc; cat docs/errors.md", 0, TYPE_ERROR],
    ["unknown", "command -v cargo >/dev/null && cargo test || echo missing", 0, "missing"],
    ["failed", "test -f tox.ini && pytest", 1, PYTEST_FAILED],
    ["unknown", "npm test >/dev/null; ls", 0, "a.ts"],
    ["unknown", "cat yesterday.log; pytest | tail", 0, `${PYTEST_FAILED}\n${PYTEST_PASSED}`],
    ["unknown", "set -o pipefail; npm test | head -1", 141, "RUN"],
  ])("is %s for `%s`", ([state, command, exitCode, output]) => {
    expect(getHistory(createTranscript([command, exitCode, output])).latestCheck?.state).toBe(state);
  });

  test.for([
    ["cat ci.log", PYTEST_FAILED],
    ["gh run view 7 --log | tail", PYTEST_FAILED],
    ["docker compose logs api | tail", PYTEST_FAILED],
    ["python summarize.py ci.log | tail", PYTEST_FAILED],
    [`echo "${PYTEST_FAILED}"`, PYTEST_FAILED],
    ["cat > run.sh <<EOF\npytest\nEOF", ""],
    ["pytest --collect-only | tail", ""],
    ["git stash && pytest | tail; git stash pop", PYTEST_FAILED],
    ["git switch main && pytest | tail; git switch -", PYTEST_FAILED],
    ["ctest -N", "Total Tests: 4"],
    ["npm run test:db:down", ""],
    ["npm install --save-dev jest", ""],
  ])("does not exist for `%s`", ([command, output]) => {
    expect(getHistory(createTranscript([command, 0, output]))).toEqual({ failures: [] });
  });

  test("comes from a log that a later command reads", () => {
    const transcript = createTranscript(
      ["pytest > /tmp/run.log 2>&1 &"],
      ["sleep 9; tail /tmp/run.log", 0, PYTEST_FAILED],
    );
    expect(listFailures(transcript)).toEqual(["pytest (errors in output)"]);
  });
});

describe("a failure", () => {
  test.for([
    ["pnpm test", "pnpm test"],
    ["cd /project && CI=1 npm run test 2>&1", "time pnpm test -- --verbose"],
    ["pytest tests/a.py::one", "python3 -m pytest -q tests/"],
    ["pytest tests/a.py::test_one", "uv run pytest -k test_one"],
    ["pytest", "pytest -n 4 -p no:cacheprovider --tb short"],
    ["go test ./cart", "go test -race -count=2 ./..."],
    ["cargo test -p cart", "cargo test --workspace --all-features"],
    ["cargo build", "cargo test"],
    ["npx vitest run a.test.ts", "npm test"],
    ["pnpm --filter web test", "cd apps/web && pnpm test"],
    ["cd api && pytest tests/a.py", "pytest api/tests"],
    ["npm run test:unit", "npm test"],
    ["./gradlew :app:test --tests CartTest", "./gradlew build"],
    ["mvn test -Dtest=CartTest", "./mvnw -q clean verify"],
    ["make test", "(cd lib && make) && make test"],
    ["python test_scratch.py", "rm test_scratch.py"],
    ["pytest", "pytest --cov src/cart --junitxml out/junit.xml"],
    ["cargo test -p a -p b", "cargo test -p c -p b -p a"],
    ["cargo test -p cart", "cargo test --workspace --exclude bench"],
    ["uv run --directory api pytest", "cd api && pytest"],
    ["docker build -t app:1 .", "docker build -t app:2 ."],
    ["make lint", "make lint test"],
    ["go test ./...", "make test"],
    ["cargo fmt --check", "cargo fmt"],
    ["tsc", "tsc -p tsconfig.json"],
    ["tsc -p api", "tsc -b"],
    ["tsc -p api/tsconfig.json", "cd api && tsc"],
    ["jest -c jest.config.js", "jest"],
    ["go test -race ./cart", "go test -race ./..."],
    ["go test -race ./...", "make test"],
    ["pytest", "git switch fix && pytest && git switch main && git merge fix"],
    ["pytest", "git switch fix && sed -i s/a/b/ a.py && pytest; git switch main"],
    ["pytest", "git checkout a.py && pytest; git checkout b.py"],
  ])("of `%s` is cleared by `%s`", ([failed, passed]) => {
    expect(listFailures(createTranscript([failed, 1], [passed]))).toEqual([]);
  });

  test.for([
    ["pytest", "pytest -k one"],
    ["pytest a.py b.py", "pytest a.py"],
    ["pytest", "pytest --lf"],
    ["go test ./...", "go test ./... -run TestOne"],
    ["cargo test", "cargo test -p cart"],
    ["cargo test", "cargo build"],
    ["make test", "make"],
    ["npm test", "npm run test:unit"],
    ["npm run test:e2e", "npm test"],
    ["npm test", "cd docs && npm test"],
    ["mvn test", "mvn package -DskipTests"],
    ["npm test", "npm test > log || true"],
    ["npm test", "npm test -- --help"],
    ["pytest", "npm test"],
    ["pytest", "pytest --ignore tests/db"],
    ["cargo test", "cargo test --no-run"],
    ["zig build test", "zig build"],
    ["tsc -p api", "tsc -p web"],
    ["jest -c jest.e2e.config.js", "jest"],
    ["go test -tags=integration ./...", "go test ./..."],
    ["cargo test --workspace", "cargo test"],
    ["cargo clippy -- -D warnings", "cargo clippy"],
    ["mypy --strict src", "mypy src"],
    ["pytest", "git checkout main && pytest; git checkout fix"],
  ])("of `%s` is not cleared by `%s`", ([failed, passed]) => {
    expect(listFailures(createTranscript([failed, 1], [passed]))).toEqual([`${failed} (exit 1)`]);
  });

  test.for([
    ["the runner that its output names", ["make test", 2, PYTEST_FAILED], ["pytest", 0, PYTEST_PASSED]],
    ["a script that prints the tool", ["npx tsc -p x", 2, TYPE_ERROR], ["npm run build", 0, "> tsc && vite build"]],
    ["a run that shows no error", ["npm run check", 2, TYPE_ERROR], ["npm run check 2>&1 | grep error", 1]],
  ])("is cleared by %s", ([, ...runs]) => {
    expect(listFailures(createTranscript(...runs))).toEqual([]);
  });

  test.for([
    ["git stash", "pytest", "git stash pop"],
    ["git stash && pytest", "git stash pop"],
    ["git switch main", "pytest; git switch -"],
  ])("is not cleared by a run on other code after `%s`", (commands) => {
    const transcript = createTranscript(["pytest", 1], ...commands.map((command) => [command]));
    expect(listFailures(transcript)).toEqual(["pytest (exit 1)"]);
  });

  test("is cleared by a pass on a branch where the agent made a fix", () => {
    const transcript = createTranscript(["pytest", 1], ["git switch fix"])
      .addToolCall("edit", { path: "a.py" })
      .addBashCall("pytest")
      .addBashCall("git switch main");
    expect(listFailures(transcript)).toEqual([]);
  });

  test("is not cleared by a script that prints another tool", () => {
    const transcript = createTranscript(["npx tsc", 2], ["npm run build", 0, "> vite build"]);
    expect(listFailures(transcript)).toEqual(["npx tsc (exit 2)"]);
  });

  test("is not cleared by another task of the build tool that reported it", () => {
    const transcript = createTranscript(
      ["mvn test", 1, "[INFO] BUILD FAILURE"],
      ["mvn compile", 0, "[INFO] BUILD SUCCESS"],
    );
    expect(listFailures(transcript)).toEqual(["mvn test (exit 1)"]);
  });

  test("is replaced by a later failure of the same check", () => {
    expect(listFailures(createTranscript(["go test ./...", 1], ["go test ./...", 2]))).toEqual([
      "go test ./... (exit 2)",
    ]);
  });

  test("has its age in turns, and moves to the expanded view once other checks keep passing", () => {
    const transcript = createTranscript(["pnpm test", 1]);
    for (let turn = 0; turn < 20; turn++) transcript.addUserMessage("Why?").addAssistantMessage("Because.");
    expect(getHistory(transcript).failures).toMatchObject([{ ageTurns: 20, isCurrent: true }]);
    for (let turn = 0; turn < 3; turn++) transcript.addUserMessage("Next").addBashCall("pnpm lint");
    expect(getHistory(transcript).failures).toMatchObject([{ ageTurns: 23, isCurrent: false }]);
  });

  test("leaves the latest pass as it was", () => {
    const history = getHistory(createTranscript(["pnpm lint"], ["pnpm test", 1]));
    expect(history).toMatchObject({ latestCheck: { command: "pnpm test" }, latestPass: { command: "pnpm lint" } });
  });
});

describe("the step that is blamed", () => {
  test.for([
    ["npm run lint && npm test", VITEST_FAILED, ["npm test"]],
    ["npm run typecheck && npm test", TYPE_ERROR, ["npm run typecheck"]],
    ["make docs-check && make test", "make: *** [Makefile:3: docs-check] Error 1", ["make docs-check"]],
    ["npm run lint && npm test", "", ["npm run lint && npm test"]],
    ["npm test && git push", `${VITEST_PASSED}\nfatal: no upstream`, ["git push"]],
    ["npm run build && cp dist/a b", "cp: cannot stat 'dist/a'", ["cp dist/a b"]],
    ["cd missing && npm test", "bash: line 1: cd: missing: No such file or directory", []],
    ["npm run build && grep -q total dist/a.js", "", []],
    ["npm run build | tail && npm start & sleep 2; pkill node", "✓ built in 1s", []],
    ["npm test | grep FAIL", "", []],
    ["[ -f Makefile ] && make test", "", []],
    ["go test ./... && golangci-lint run", "ok  \tcart\t0.1s\na.go:3:2: unused (unused)", ["golangci-lint run"]],
    ["git commit -am x", "nothing to commit, working tree clean", []],
    ["for name in a b; do cargo test -p $name; done", "", ["cargo test -p $name"]],
    ["case $MODE in\n  fast|quick) make test ;;\n  *) echo skipped ;;\nesac", "", ["make test"]],
  ])("for `%s`", ([command, output, expected]) => {
    const { failures } = getHistory(createTranscript([command, 1, output]));
    expect(failures.map((failure) => failure.command)).toEqual(expected);
  });

  test("includes each check whose runner reported a failure", () => {
    const transcript = createTranscript(["tsc | tail; vitest run | tail", 0, `${TYPE_ERROR}\n${VITEST_FAILED}`]);
    expect(listFailures(transcript)).toEqual(["vitest run (errors in output)", "tsc (errors in output)"]);
  });
});

describe("a command that is not a check", () => {
  test("is shown after a failed check, although it is newer", () => {
    const transcript = createTranscript(["pytest", 1], ["git push", 128], ["git status"]);
    expect(listFailures(transcript)).toEqual(["pytest (exit 1)", "git push (exit 128)"]);
  });

  test("is shown only until later work succeeds", () => {
    expect(listFailures(createTranscript(["git merge main", 1], ["git commit --no-edit"]))).toEqual([]);
  });

  test.for(["rg x", "cd a && git grep x", "ls b", "git diff --exit-code", "podman info", "node --version", "which uv"])(
    "is not shown if it is a probe: `%s`",
    (command) => {
      expect(listFailures(createTranscript([command, 1]))).toEqual([]);
    },
  );

  test.for([
    ["python - <<EOF\nraise\nEOF", 1, ""],
    ["pytset", 127, ""],
    ["cargo test", 101, "error: could not find `Cargo.toml` in `/project`"],
    ["npm run typecheck", 1, 'npm error Missing script: "typecheck"'],
  ])("is shown only while it is the last command if it is one-off or mistyped: `%s`", (run) => {
    expect(listFailures(createTranscript(run))).toHaveLength(1);
    expect(listFailures(createTranscript(run, ["ls"]))).toEqual([]);
  });
});

describe("how a call ended", () => {
  const addError = (command, text) => createTranscript().addToolCall("bash", { command }, text, true);

  test("a timeout is a failure", () => {
    expect(listFailures(addError("pnpm test | tail", "Command timed out after 5 seconds"))).toEqual([
      "pnpm test (timed out)",
    ]);
  });

  test("a timeout in watch mode has the result that the runner reported", () => {
    const transcript = addError(
      "vitest",
      `${VITEST_PASSED}\n PASS  Waiting for file changes...\nCommand timed out after 5 seconds`,
    );
    expect(getHistory(transcript).latestCheck.state).toBe("passed");
  });

  test("a timeout after the shell exited has the shell's status", () => {
    const status = "Command timed out after 9 seconds. The shell exited with code 0 after 1 seconds, but background…";
    expect(getHistory(addError("npm start & npm test", status))).toMatchObject({
      failures: [],
      latestCheck: { state: "passed" },
    });
  });

  test("a blocked command did not run", () => {
    expect(listFailures(addError("pnpm build", "Blocked by policy"))).toEqual([]);
    expect(listFailures(addNestedCall(createTranscript(), "pnpm build", "Blocked by policy"))).toEqual([]);
  });

  test("a nested call whose error was cut before its status line failed", () => {
    expect(listFailures(addNestedCall(createTranscript(), "pnpm build", "x".repeat(500)))).toEqual([
      "pnpm build (error)",
    ]);
  });

  test("a nested call clears a failure only if its exit status is the check's", () => {
    expect(listFailures(addNestedCall(createTranscript(["tsc", 2]), "tsc | tail"))).toEqual(["tsc (exit 2)"]);
    expect(listFailures(addNestedCall(createTranscript(["tsc", 2]), "tsc"))).toEqual([]);
  });

  test.for([
    ["ok", "npm test", 0, ""],
    ["ok", "cat a.ts | head", 0, TYPE_ERROR],
    ["ok", "npm test | tail", 0, VITEST_PASSED],
    ["exit status unknown", "./deploy.sh | tail", 0, "uploading"],
    ["failed, errors in output", "npm test | tail", 0, VITEST_FAILED],
    ["failed, exit 2", "ls missing", 2, ""],
    ["nothing found", "rg total", 1, ""],
  ])("the digest says %j for `%s`", ([expected, ...run]) => {
    const timeline = new Timeline(createTranscript(run).branch, "/project");
    const [call] = timeline.iterateEvents();
    expect(formatCallResult(getCallResult(call, timeline))).toBe(expected);
  });
});

describe("a loop's check", () => {
  test.for(["npm test", "python app.py", "grep -q done state.txt", "npm run lint && npm test"])(
    "fails and passes by its exit status: `%s`",
    (command) => {
      const transcript = addLoopCheck(createTranscript(), { command, exitCode: 1 }).addToolCall("write", { path: "a" });
      expect(listFailures(transcript)).toEqual([`${command} (exit 1)`]);
      addLoopCheck(transcript, { command, exitCode: 0 });
      expect(getHistory(transcript)).toMatchObject({ failures: [], latestCheck: { command, state: "passed" } });
    },
  );

  test("clears a failure of the agent's", () => {
    const transcript = addLoopCheck(createTranscript(["npx vitest run a.test.ts", 1]), {
      command: "npm test",
      exitCode: 0,
    });
    expect(listFailures(transcript)).toEqual([]);
  });

  test("is cleared by a pass of the agent's", () => {
    const transcript = addLoopCheck(createTranscript(), { command: "npm test", exitCode: null });
    expect(listFailures(transcript)).toEqual(["npm test (timed out)"]);
    expect(listFailures(transcript.addBashCall("pnpm test"))).toEqual([]);
  });

  test("is ignored if its entry is malformed", () => {
    expect(listFailures(addLoopCheck(createTranscript(), { command: 7, exitCode: 1 }))).toEqual([]);
  });
});

test("a Gradle build that excludes the tests does not clear their failure", () => {
  const transcript = createTranscript(
    ["./gradlew build", 1, "3 tests completed, 1 failed"],
    ["./gradlew build -x test", 0, "BUILD SUCCESSFUL in 2s"],
  );
  expect(listFailures(transcript)).toEqual(["./gradlew build (exit 1)"]);
});

test("a check in a sibling project is not this project's latest check", () => {
  const { branch } = createTranscript(["cd ../other && make test", 0, ""]);
  expect(collectChecks(new Timeline(branch, "/work/shop")).latestCheck).toBeUndefined();
});
