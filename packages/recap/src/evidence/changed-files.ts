/** The files that recent tool calls changed, as far as the transcript shows. */
import { homedir } from "node:os";
import { posix, win32 } from "node:path";
import { unescape as decodePercent } from "node:querystring";
import type { Invocation } from "../shell/command.ts";
import { findWrittenFiles } from "../shell/writes.ts";
import type { Timeline } from "../transcript/timeline.ts";
import { isFileWrite, type ToolCallEvent } from "../transcript/tool-calls.ts";

export interface FileWrite {
  /** As `formatProjectPath` returns it. */
  path: string;
  isAfterCheck: boolean;
  isCommitted: boolean;
}

/** Writes are read back through this many turns that wrote files, and at most this many calls. */
const MAX_WRITING_TURN_COUNT = 3;
const MAX_CALL_COUNT = 250;

const DOCUMENT =
  /\.(?:mdx?|markdown|txt|rst|adoc|org|pdf|png|jpe?g|gif|svg|webp|log)$|(?:^|\/)(?:licen[cs]e|readme|changelog|notice|authors|\.gitignore|\.ds_store)$|(?:^|\/)(?:\.pi|__pycache__)\//i;
const BUILD_TEXT_FILE = /(?:requirements|constraints)[^/]{0,40}\.txt$|CMakeLists\.txt$/;

/** Each file once, newest first, without those that were removed, or reverted before a check saw them. */
export function listFileWrites(timeline: Timeline, latestCheck: ToolCallEvent | undefined): FileWrite[] {
  const writes = new Map<string, FileWrite>();
  const writingTurns = new Set<number>();
  const discards: { path: string; isRevertAfterCheck: boolean }[] = [];
  let isCommitted = false;
  let ageTurns = 0;
  let callCount = 0;
  let isAfterCheck = true;
  for (const event of timeline.iterateEvents()) {
    if (event.kind === "request") ageTurns++;
    if (event.kind !== "call") continue;
    // A command that edits and then checks has checked its own edit.
    if (event === latestCheck) isAfterCheck = false;
    if (++callCount > MAX_CALL_COUNT) break;
    const invocations =
      event.source !== "tool" && event.status === "ok" ? timeline.getCommand(event.target).invocations : [];
    isCommitted ||= invocations.some(({ name }) => name === "git commit");
    for (const invocation of invocations) {
      const isRevertAfterCheck = isAfterCheck && invocation.name !== "rm";
      for (const path of getDiscardedPaths(invocation)) {
        discards.push({ path: formatProjectPath(path, timeline.cwd), isRevertAfterCheck });
      }
    }
    for (const typedPath of getWrittenPaths(event, timeline)) {
      if (writingTurns.add(ageTurns).size > MAX_WRITING_TURN_COUNT) return [...writes.values()];
      const path = formatProjectPath(typedPath, timeline.cwd);
      // Reverting a write that the check saw is a change of its own.
      if (discards.some((discard) => isWithin(path, discard.path) && (isAfterCheck || !discard.isRevertAfterCheck)))
        continue;
      const followsOwnCheck =
        event === latestCheck && timeline.getCommand(event.target).pathsWrittenAfterCheck.includes(typedPath);
      writes.getOrInsert(path, { path, isAfterCheck: isAfterCheck || followsOwnCheck, isCommitted });
    }
  }
  return [...writes.values()];
}

/** One spelling for each file, with forward slashes: relative to `cwd`, or absolute if it is not near it. */
export function formatProjectPath(typedPath: string, cwd: string): string {
  const isWindows = /^[a-z]:|^\\\\/i.test(cwd);
  const { relative, resolve } = isWindows ? win32 : posix;
  const expanded = (URL.parse(typedPath)?.protocol === "file:" ? decodeFileUrl(typedPath) : typedPath).replace(
    /^~(?=[/\\])/,
    homedir,
  );
  // Git Bash spells `C:\app` as `/c/app`, and a file URL as `/C:/app`.
  const absolutePath = resolve(cwd, isWindows ? expanded.replace(/^\/([a-z]):?\//i, "$1:/") : expanded);
  const relativePath = relative(cwd, absolutePath).replaceAll("\\", "/");
  return relativePath.startsWith("../../") ? absolutePath.replaceAll("\\", "/") : relativePath;
}

export function isOutsideProject(projectPath: string): boolean {
  return projectPath.startsWith("../") || win32.isAbsolute(projectPath);
}

/** Whether a change to `path` can change the result of a check. */
export function isCodeFile(path: string): boolean {
  return !DOCUMENT.test(path) || BUILD_TEXT_FILE.test(path);
}

function decodeFileUrl(url: string): string {
  return decodePercent(new URL(url).pathname);
}

function getWrittenPaths(call: ToolCallEvent, timeline: Timeline): string[] {
  const { source, target, status } = call;
  if (status !== "ok" || source === "loop-check") return [];
  if (source !== "tool") return timeline.getCommand(target).writtenPaths;
  return target && isFileWrite(call) ? [target] : [];
}

function getDiscardedPaths({ name, args, directory }: Invocation): string[] {
  const paths = name === "rm" || name === "git checkout" ? (findWrittenFiles(name, args) ?? []) : [];
  return paths.map((path) => (path.startsWith("~") ? path : posix.resolve(directory, path)));
}

/** The project's own directory is the empty path. */
function isWithin(path: string, ancestor: string): boolean {
  return ancestor === "" ? !isOutsideProject(path) : `${path}/`.startsWith(`${ancestor}/`);
}
