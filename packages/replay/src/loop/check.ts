import { hash } from "node:crypto";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { CHECK_ENTRY_TYPE, type CheckEntry, type CheckStatus } from "../../../../shared/src/check-entry.ts";
import { extractErrorExcerpt } from "../../../../shared/src/check-output/excerpt.ts";
import { normalizeCheckOutput } from "../../../../shared/src/check-output/fingerprint.ts";
import { parseCheckSummary } from "../../../../shared/src/check-output/summary.ts";
import { maskSecrets } from "../../../../shared/src/redact/mask.ts";
import { appendGuarded } from "../../../../shared/src/session.ts";
import { stripControlSequences } from "../../../../shared/src/text.ts";
import { runShellCommand } from "../host/shell.ts";
import { OutputBuffer } from "./output-buffer.ts";
import type { CheckResult, CheckSettings } from "./state.ts";

const MAX_EXCERPT_BYTES = 5200;

/** Shells use these for a command that cannot be executed or found. */
const CANNOT_RUN_EXIT_CODES = new Set<number | null>([126, 127]);

const SYNTAX_ERROR = /^\S*sh: -c: line \d+: /;

/** Runs the check and appends its entry to the session. `output` is masked. */
export async function runCheck(
  pi: ExtensionAPI,
  ctx: ExtensionContext,
  { command, maskedCommand, timeoutMs }: CheckSettings,
  signal: AbortSignal,
): Promise<{ result: CheckResult; output: string }> {
  const buffer = new OutputBuffer();
  const exitCode = await runShellCommand(pi, ctx, command, {
    timeoutMs,
    signal,
    onData: (chunk) => buffer.append(chunk),
  });
  const output = maskSecrets(stripControlSequences(buffer.toString())).trim();
  const summary = parseCheckSummary(output);
  const status = getCheckStatus({ ...summary, exitCode });
  const excerpt = extractErrorExcerpt(output, MAX_EXCERPT_BYTES);
  appendGuarded(ctx, () =>
    pi.appendEntry<CheckEntry>(CHECK_ENTRY_TYPE, { command: maskedCommand, ...status, excerpt }),
  );
  const fingerprint = hash("sha256", `${exitCode}\n${normalizeCheckOutput(output)}`);
  return { result: { ...status, kind: summary?.kind, fingerprint, excerpt }, output };
}

export function isUnrunnable({ exitCode }: CheckStatus): boolean {
  return CANNOT_RUN_EXIT_CODES.has(exitCode);
}

/** Whether the shell could not parse the command itself, which no round can repair. */
export function hasSyntaxError({ exitCode, excerpt }: CheckResult): boolean {
  return exitCode === 2 && excerpt.split("\n").every((line) => SYNTAX_ERROR.test(line));
}

/** Only the fields of a `CheckStatus`, for storing. */
export function getCheckStatus({ exitCode, passedCount, failedCount, skippedCount }: CheckStatus): CheckStatus {
  return { exitCode, passedCount, failedCount, skippedCount };
}
