import { Transcript } from "../shared/harness/transcript.ts";

const createLog = (lineCount: number, step: number): string =>
  Array.from({ length: lineCount }, (_, line) => `src/module-${step % 97}/part-${line}.ts compiled in ${line} ms`).join(
    "\n",
  );

/** A session of about `entryCount` entries: requests of ten tool calls each, in which every third test run fails. */
export function createWorkload(cwd: string, entryCount: number): Transcript {
  const transcript = new Transcript(cwd);
  for (let step = 0; transcript.manager.getEntryCount() < entryCount; step++) {
    const path = `src/module-${step % 97}/index.ts`;
    transcript
      .addUserMessage(`Step ${step}: move module ${step % 97} to the new storage layer, and keep its tests green`)
      .addToolCall("read", { path }, createLog(40, step))
      .addBashCall(`rg -n "legacyStore${step}" src | head -20`, createLog(5, step))
      .addBashCall(`grep -c oldName${step} ${path}`, "", 1)
      .addToolCall("edit", { path, oldText: "old", newText: "new" })
      .addBashCall(`cd ${cwd} && pnpm test module-${step % 97} 2>&1`, createLog(20, step), step % 3 === 0 ? 1 : 0)
      .addToolCall("write", { path: `docs/step-${step}.md`, content: createLog(10, step) })
      .addBashCall("pnpm lint 2>&1 | tail -5", createLog(5, step))
      .addBashCall("git status --short", ` M ${path}`)
      .addToolCall("read", { path: "package.json" }, createLog(10, step))
      .addBashCall(`git add -A && git commit -m "Move module ${step}"`, "1 file changed")
      .addAssistantMessage(
        `Module ${step} now uses the new layer. ${"Its callers are unchanged. ".repeat(20)}Shall I go on?`,
      );
  }
  return transcript;
}
