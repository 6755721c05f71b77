import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Transcript } from "../../../../shared/harness/transcript.ts";
import { listStatusParts } from "../../src/board/format.ts";
import { readRow } from "../../src/board/row.ts";

async function readTranscriptRow(transcript, activity = undefined) {
  using directory = mkdtempDisposableSync(join(tmpdir(), "board-"));
  const path = join(directory.path, "session.jsonl");
  writeFileSync(path, typeof transcript === "string" ? transcript : transcript.serialize());
  return await readRow({ path, modifiedMs: Date.now(), sizeBytes: 0 }, activity);
}

const startTask = () => new Transcript().addUserMessage("Migrate the orders table");
const getStatus = (row) => listStatusParts(row).map(({ text }) => text);

function addLoopResult(transcript, outcome) {
  const rounds = [0, 1, 2, 3].map((round) => ({ round }));
  transcript.manager.appendCustomEntry("replay", { text: "", loop: { outcome, changedTests: [], rounds } });
  return transcript;
}

function addLargeResults(transcript, megabytes) {
  for (let count = 0; count < megabytes; count++) transcript.addToolCall("read", { path: "a.txt" }, "x".repeat(1e6));
  return transcript;
}

describe("a question", () => {
  test.each([
    ["Done. Shall I commit it?", "Shall I commit it?"],
    ["**Keep the index?**", "Keep the index?"],
    ["Which one do you prefer?\n\n1. Drop it\n2. Keep it", "Which one do you prefer?"],
    ["I need to know:\n- Is the column nullable?\n- Who owns it?", "Is the column nullable?"],
    ["Is 10% right? I will wait for your answer.", "Is 10% right?"],
    ["Shall I run this?\n```sh\nrm -rf data\n```", "Shall I run this?"],
    ["Which index?\n\n| Name | Size |\n|---|---|\n| a | 2 GB |", "Which index?"],
    ["Which should I build?\n\n### A\nDrop it.\n\n### B\nKeep it.", "Which should I build?"],
    ["Drop or keep?\n\n**Option A**: drop it.\n\n**Option B**: keep it.", "Drop or keep?"],
    ["1. Is it nullable?\n2. Who owns it?\n\nOnce you confirm, I'll start.\nNothing is changed.", "Is it nullable?"],
    ["## Which should I build?\n- A cache\n- An index", "## Which should I build?"],
    ["10% or 20%?", "10% or 20%?"],
    ["迁移完成。要删除旧表吗？", "要删除旧表吗？"],
  ])("is found in %j", async (reply, question) => {
    expect(await readTranscriptRow(startTask().addAssistantMessage(reply))).toMatchObject({
      state: "waiting",
      question,
      next: expect.stringContaining(question),
    });
  });

  test.each([
    "Why did it fail?\n\nThe index was missing. I added it.",
    "## Should I have used a lock?\nNo, the write is atomic.",
    "## What changed?\n\n- Fixed the parser\n- Added tests",
    'Added the FAQ entry "How do I sign in?"',
    "Migrated. Is there anything else you need?",
    "The pattern is now `colou?r`.",
    "It is at https://example.com/orders?page=2",
    "The query:\n```sql\nSELECT 1\nWHERE id = ?\n```",
  ])("is not found in %j", async (reply) => {
    expect((await readTranscriptRow(startTask().addAssistantMessage(reply))).state).toBe("done");
  });

  test("is closed by the user's answer", async () => {
    const row = await readTranscriptRow(startTask().addAssistantMessage("Drop it?").addUserMessage("yes"));
    expect(row.state).toBe("interrupted");
  });
});

describe("a loop", () => {
  test.each([
    ["stalled", "failing"],
    ["passed-with-test-changes", "failing"],
    ["cost-limit", "interrupted"],
    ["passed", "done"],
  ])("that ended as %s is %s", async (outcome, state) => {
    const row = await readTranscriptRow(addLoopResult(startTask().addAssistantMessage("Tried."), outcome));
    expect(row.state).toBe(state);
  });

  test("shows its outcome after the question that it stalled on", async () => {
    const row = await readTranscriptRow(addLoopResult(startTask().addAssistantMessage("10% or 20%?"), "stalled"));
    expect(getStatus(row)).toEqual(["? 10% or 20%?", "loop stalled after 3 rounds"]);
  });

  test("no longer counts after the next request", async () => {
    const transcript = addLoopResult(startTask().addAssistantMessage("Tried."), "stalled");
    const row = await readTranscriptRow(transcript.addUserMessage("Use 20%").addAssistantMessage("Done."));
    expect(row.state).toBe("done");
  });

  test("is running between rounds, whatever its last round ended with", async () => {
    const transcript = startTask().addBashCall("npm test", "1 failed", 1).addAssistantMessage("Go on?");
    const row = await readTranscriptRow(transcript, { isRunning: false, loop: { round: 2, roundLimit: 10 } });
    expect(getStatus(row)).toEqual(["replay 2/10"]);
  });
});

describe("a session file", () => {
  test("that opens with a large screenshot has its first request as the goal", async () => {
    const transcript = new Transcript();
    const image = { type: "image", mimeType: "image/png", data: "A".repeat(400_000) };
    transcript.manager.appendMessage({
      role: "user",
      content: [{ type: "text", text: "Fix this broken layout" }, image],
      timestamp: 0,
    });
    addLargeResults(transcript, 5).addUserMessage("Now rename the variable").addAssistantMessage("Renamed.");
    expect((await readTranscriptRow(transcript)).goal).toBe("Fix this broken layout");
  });

  test("has the name that was set in its middle, beyond the entries that are parsed", async () => {
    const transcript = addLargeResults(startTask(), 1);
    transcript.manager.appendSessionInfo("Orders");
    const row = await readTranscriptRow(addLargeResults(transcript, 18).addAssistantMessage("Read."));
    expect(row).toMatchObject({ name: "Orders", goal: "Migrate the orders table", next: "Read." });
  });

  test("keeps its name on a new root branch, and nothing else", async () => {
    const transcript = startTask().addBashCall("npm test", "1 failed", 1);
    transcript.manager.appendSessionInfo("Orders");
    transcript.manager.resetLeaf();
    const row = await readTranscriptRow(transcript.addUserMessage("Translate the guides").addAssistantMessage("Done."));
    expect(row).toMatchObject({ name: "Orders", goal: "Translate the guides", state: "done" });
  });

  test("has no name once it is cleared", async () => {
    const transcript = startTask();
    transcript.manager.appendSessionInfo("Orders");
    transcript.manager.appendSessionInfo("");
    expect((await readTranscriptRow(transcript)).name).toBeUndefined();
  });

  test("with a half-written last line is read up to that line", async () => {
    const content = startTask().addAssistantMessage("First.").addAssistantMessage("Second.").serialize();
    expect((await readTranscriptRow(content.slice(0, -20))).next).toBe("First.");
  });

  test("with a cycle of parent links is read once", async () => {
    const transcript = startTask().addAssistantMessage("Migrated.");
    transcript.branch[0].parentId = transcript.branch.at(-1).id;
    expect((await readTranscriptRow(transcript)).next).toBe("Migrated.");
  });

  test("cannot put an escape sequence or a credential in its name", async () => {
    const transcript = startTask();
    transcript.manager.appendSessionInfo("\x1b[2Jdeploy API_TOKEN=k3Jd82nWq0Zp");
    const { name } = await readTranscriptRow(transcript);
    expect(name).toMatch(/^deploy API_TOKEN=(?!k3J)/);
  });
});
