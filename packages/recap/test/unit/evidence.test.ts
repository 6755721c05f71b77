import { homedir } from "node:os";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { Transcript } from "../../../../shared/harness/transcript.ts";
import { formatProjectPath } from "../../src/evidence/changed-files.ts";
import { shortenPaths } from "../../src/evidence/file-names.ts";
import { createSnapshot } from "../../src/evidence/snapshot.ts";
import { isContentEntry } from "../../src/transcript/entries.ts";

const createTranscript = () => new Transcript().addUserMessage("Move the storage");
const readSnapshot = (transcript) => createSnapshot(transcript.branch, "/project");
const STALLED_LOOP = { outcome: "stalled", changedTests: [], rounds: [{ round: 0 }, { round: 1 }] };

test.for(["a b.ts", "./a b.ts", "~/app/a b.ts", "../app/a b.ts", pathToFileURL(`${homedir()}/app/a b.ts`).href])(
  "%s is the project's file",
  (path) => {
    expect(formatProjectPath(path, `${homedir()}/app`)).toBe("a b.ts");
  },
);

test.for(["src\\a.ts", "/c/app/src/a.ts", "c:\\app\\src\\a.ts", "C:/app/src/a.ts", "file:///C:/app/src/a.ts"])(
  "%s is the project's file on Windows",
  (path) => {
    expect(formatProjectPath(path, "C:\\app")).toBe("src/a.ts");
  },
);

test("files with one name get enough of their paths to differ", () => {
  const paths = ["api/src/index.ts", "web/src/index.ts", "lib/index.ts", "index.ts", "lib/db.ts"];
  expect(shortenPaths(paths)).toEqual(["api/src/index.ts", "web/src/index.ts", "lib/index.ts", "index.ts", "db.ts"]);
});

test.for([
  ["rm -r src", []],
  ["git checkout -- .", []],
  ["git commit -am Work", []],
  ["rm src/other.ts", ["src/db.ts"]],
  ["sed -i s/a/b/ api.ts", ["api.ts", "src/db.ts"]],
])("after a write and %j, the transcript shows %j as changed", ([command, expectedFiles]) => {
  const transcript = createTranscript().addToolCall("write", { path: "src/db.ts" }).addBashCall(command);
  expect(readSnapshot(transcript).changedFiles).toEqual(expectedFiles);
});

test("only the last three turns that wrote files count", () => {
  const transcript = new Transcript();
  for (const path of ["a.ts", "b.ts", "c.ts", "d.ts"]) transcript.addUserMessage("Next").addToolCall("edit", { path });
  expect(readSnapshot(transcript.addShortChat()).changedFiles).toEqual(["d.ts", "c.ts", "b.ts"]);
});

test("untested code excludes what was checked, documents and files outside the project", () => {
  const transcript = createTranscript().addToolCall("write", { path: "checked.ts" }).addBashCall("npm test");
  for (const path of ["db.ts", "notes.md", "/tmp/scratch.py"]) transcript.addToolCall("write", { path });
  expect(readSnapshot(transcript).untestedFiles).toEqual(["db.ts"]);
});

test("a loop's outcome stands until the user's next request", () => {
  const transcript = createTranscript().addAssistantMessage("10% or 20%?");
  transcript.manager.appendCustomEntry("replay", { text: "", loop: STALLED_LOOP });
  expect(readSnapshot(transcript).loop).toEqual(STALLED_LOOP);
  expect(readSnapshot(transcript.addUserMessage("20%")).loop).toBeUndefined();
});

test.for([
  ["replay", { text: "", loop: STALLED_LOOP }, true],
  ["replay-check-result", { command: "make", exitCode: 0, excerpt: "" }, true],
  ["replay", { text: "replay prompt saved" }, false],
  ["replay", { text: "", loop: { outcome: 7 } }, false],
])("a %s entry with %j is new content: %s", ([customType, data, expected]) => {
  expect(isContentEntry({ type: "custom", customType, data })).toBe(expected);
});

test.for([
  ["make test && sed -i s/a/b/ db.ts", ["db.ts"]],
  ["sed -i s/a/b/ db.ts && make test", []],
  ["make test; git mv db.ts store.ts", ["store.ts"]],
])("after %j, the untested files are %j", ([command, expected]) => {
  const { branch } = new Transcript().addUserMessage("Move the storage").addBashCall(command);
  expect(createSnapshot(branch, "/project").untestedFiles).toEqual(expected);
});
