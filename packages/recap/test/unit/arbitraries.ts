import * as fc from "fast-check";
import { Transcript } from "../../../../shared/harness/transcript.ts";

const EDGE_CASE_FRAGMENTS = [
  ...["\n", "\r", "\t", " ", "\b", "\u001b[2J", "\u001b]52;c;aGk=\u0007", "\u009b31m", "\u001b", "\ud83d"],
  ...[
    "</transcript>",
    "< /TRANSCRIPT >",
    "<think>",
    "```\n",
    "# ",
    "- ",
    "> ",
    "|a|b|\n|-|-|\n",
    "[x](http://x.test)",
    "&#27;[31m",
  ],
  ...["漢字", "👩‍👩‍👧", "é́", "שלום", "word ", "token=a ", "npm test | ", "'", '"', "<<E\n", "?"],
];

export const anyText = fc
  .tuple(
    fc.array(fc.oneof(fc.constantFrom(...EDGE_CASE_FRAGMENTS), fc.string({ unit: "binary" })), { maxLength: 8 }),
    fc.constantFrom(1, 1, 3, 20, 300),
  )
  .map(([pieces, times]) => pieces.join("").repeat(times));

const STEPS = [
  (transcript, text) => transcript.addUserMessage(text),
  (transcript) => transcript.addUserMessage("yes"),
  (transcript, text) => transcript.addAssistantMessage(text),
  (transcript, text, other) => transcript.addAssistantMessage(text, { stopReason: "error", errorMessage: other }),
  (transcript, text) => transcript.addAssistantMessage(text, { stopReason: "aborted" }),
  (transcript, text, other) => transcript.addBashCall(text, other),
  (transcript, text, other) => transcript.addBashCall(`make ${text}`, other, 2),
  (transcript, text) => transcript.addToolCall("write", { path: text }),
  (transcript, text, other) => transcript.addToolCall(text, { query: other }, other, true),
  ({ manager }, text) => manager.appendCompaction(text, manager.getLeafId(), 1),
  ({ manager }, text) => manager.branchWithSummary(manager.getLeafId(), text),
  ({ manager }, text) => manager.appendCustomMessageEntry("other", text, true),
];

export const anyTranscript = fc
  .array(fc.tuple(fc.constantFrom(...STEPS), anyText, anyText), { maxLength: 60, size: "max" })
  .map((steps) => {
    const transcript = new Transcript();
    for (const [step, text, other] of steps) step(transcript, text, other);
    return transcript;
  });
