import { expect } from "vitest";
import { SESSION_CONTROL_COMMANDS } from "../../../../shared/harness/fixtures.ts";
import { Transcript } from "../../../../shared/harness/transcript.ts";
import { readCards, test } from "./helpers.ts";

const padText = (start, end) => `${start} ${"filler words ".repeat(2000)} ${end}`;
const SECRET = "Zq7hunter2Zq7hunter2Zq7x";

test.for([200, 3000])(
  "the essentials are there after %i tool calls and two nudges, however long each is",
  async (calls, { sandbox }) => {
    const transcript = new Transcript(sandbox.projectDirectory)
      .addUserMessage("hi")
      .addAssistantMessage("Hello.")
      .addUserMessage(padText("GOAL-START", "goal end"))
      .addAssistantMessage("Looked.")
      .addUserMessage(padText("FULL-REQUEST", "request end"))
      .addAssistantMessage(padText("Plan:", "Shall I DROP-THE-TABLE?"))
      .addUserMessage("はい");
    for (let call = 0; call < calls; call++) {
      if (call === calls - 200) transcript.addBashCall("pnpm test", padText("FAILURE-OUTPUT", ""), 1);
      transcript.addBashCall(`./step-${call}.sh ${"arg ".repeat(50)}`, padText("", ""));
    }
    transcript
      .addAssistantMessage("", { stopReason: "aborted" })
      .addUserMessage("continue")
      .addAssistantMessage(padText("Half way.", "paused."));
    transcript.addUserMessage("go on").addAssistantMessage(padText("Finished.", "REPLY-END")).save(sandbox);
    await sandbox.runPrint("-c", "/recap");
    const { prompt } = sandbox.model.requests[0];
    for (const fact of [
      "GOAL-START",
      "FULL-REQUEST",
      "DROP-THE-TABLE?",
      "USER: go on",
      "REPLY-END",
      "pnpm test (exit 1)",
      "FAILURE-OUTPUT",
    ]) {
      expect(prompt).toContain(fact);
    }
  },
);

test("it follows the current branch and uses pi's own summaries", async ({ sandbox }) => {
  sandbox.addExtension(SESSION_CONTROL_COMMANDS);
  const pi = await sandbox.startRpc();
  await pi.runPrompt("the first request");
  await pi.runPrompt("a wrong turn");
  sandbox.model.scripts.summary = () => "Tried the other way";
  await pi.submit("/do-tree summarize");
  await pi.runPrompt("the right turn");
  sandbox.model.scripts.summary = () => "## Goal\nThe summarised goal\n\n## Progress\nSome";
  await pi.send("compact");
  await pi.submit("/recap");
  const { prompt } = await sandbox.model.waitForRequest("recap");
  expect(prompt).toMatch(
    /GOAL AT LAST SUMMARY \(may be outdated\): The summarised goal\n.*ABANDONED BRANCH.*Tried the other way.*right turn/s,
  );
  expect(prompt).not.toContain("a wrong turn");
});

test("what pi keeps from the model, and the contents of files, stay out of the request and the card", async ({
  sandbox,
}) => {
  const transcript = new Transcript(sandbox.projectDirectory).addUserMessage("The first request, LEAK-edited");
  const { manager } = transcript;
  const first = manager.getLeafId();
  manager.appendMessage({ role: "system", content: "LEAK-system", timestamp: 1 });
  manager.appendMessage({
    role: "user",
    content: [{ type: "image", mimeType: "image/png", data: "LEAK" }],
    timestamp: 1,
  });
  transcript
    .addUserMessage('<skill name="tidy" location="/s">\nLEAK-skill\n</skill>\n\nthe attic')
    .addUserMessage('<file name="/a.txt">\nLEAK-attached\n</file>\nread this')
    .addAssistantMessage([
      { type: "thinking", thinking: "LEAK-thinking" },
      { type: "text", text: "<think>LEAK</think>See:\n```\nLEAK-1\nLEAK-2\n```" },
    ])
    .addToolCall("read", { path: "a.txt" }, "LEAK-read")
    .addToolCall("write", { path: "b.txt", content: "LEAK-written" })
    .addToolCall("edit", { path: "b.txt", oldText: "LEAK-old" }, "Validation failed\nReceived: LEAK-old", true)
    .addBashCall(
      "cat > c.txt <<'EOF'\nLEAK-heredoc\nEOF\necho 'LEAK-echo' >> c.txt; printf LEAK | tee d.txt >/dev/null",
    )
    .addBashCall("cd src && sed -n 1,9p c.txt | head", "LEAK-printed")
    .addBashCall("npm test; git diff", "LEAK-diff", 1)
    .addBashCall("./report.sh", "LEAK-replaced");
  manager.appendContextEdit(manager.getLeafId(), { content: "redacted by a hook" });
  manager.appendContextEdit(first, null);
  manager.appendMessage({
    role: "bashExecution",
    command: "make LEAK",
    output: "LEAK",
    exitCode: 1,
    excludeFromContext: true,
  });
  manager.appendMessage({ role: "bashExecution", command: "make shown", output: "", exitCode: 0 });
  transcript.save(sandbox);
  await sandbox.runPrint("-c", "/recap");
  const { text } = sandbox.model.requests[0];
  expect(text + JSON.stringify(readCards(sandbox))).not.toContain("LEAK");
  expect(text).toMatch(/\/skill:tidy the attic.*\[file \/a\.txt\] read this.*redacted by a hook.*USER RAN make shown/s);
});

test("a credential that the model repeats is masked in the card", async ({ sandbox }) => {
  new Transcript(sandbox.projectDirectory).addShortChat().save(sandbox);
  sandbox.model.scripts.recap = () => `Use ghp_${SECRET} next`;
  expect((await sandbox.runPrint("-c", "/recap")).stdout).toContain("Use [masked] next");
});
