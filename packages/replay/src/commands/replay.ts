/** `/r`: dispatches on its options. */
import type { CommandInvocation } from "../../../../shared/src/commands.ts";
import { MINUTE_MS } from "../../../../shared/src/duration.ts";
import { maskSecrets } from "../../../../shared/src/redact/mask.ts";
import { stripControlSequences, truncateToLine } from "../../../../shared/src/text.ts";
import { deliverPrompt, runExtensionCommand } from "../delivery/deliver.ts";
import type { SessionMonitor } from "../host/session-monitor.ts";
import type { LoopController } from "../loop/controller.ts";
import type { LoopSettings } from "../loop/state.ts";
import { type ResolvedPrompt, resolvePrompt } from "../prompts/resolve.ts";
import { isExtensionCommand } from "../prompts/validate.ts";
import { LoopPresenter } from "../report/presenter.ts";
import { CAUSE_DESCRIPTIONS } from "../report/wording.ts";
import { runDiffCommand, runReportCommand } from "./inspect.ts";
import { formatUsage, type ReplayOptions } from "./option-table.ts";
import { parseOptions } from "./options.ts";
import { runRestoreCommand } from "./restore.ts";

const DEFAULT_ROUND_LIMIT = 10;
const DEFAULT_CHECK_TIMEOUT_MS = 10 * MINUTE_MS;

export async function runReplayCommand(
  session: SessionMonitor,
  loops: LoopController,
  invocation: CommandInvocation,
): Promise<void> {
  const { args, ctx, notify } = invocation;
  const options = parseOptions(args);
  if (options.help) return notify.result(formatUsage());
  if (options.stop) return stopLoop(loops, invocation);
  if (options.report) return await runReportCommand(session.pi, loops, invocation);
  if (options.diff !== undefined) return await runDiffCommand(loops, invocation, options.diff);
  if (options.restore !== undefined) return await runRestoreCommand(session.pi, loops, invocation, options.restore);

  const settings = getLoopSettings(options);
  if (settings) loops.assertNotRunning();
  const prompt = await resolvePrompt(session.pi, options, invocation);
  if (!prompt) return;
  if (settings) await loops.start(ctx, settings, prompt, new LoopPresenter(session, ctx));
  else await replayOnce(session, invocation, prompt);
}

/** Undefined if `options` ask for a single send. */
function getLoopSettings(options: ReplayOptions): LoopSettings | undefined {
  const { roundCount, fresh, intervalMs, maxCost, maxDurationMs, checkCommand, checkTimeoutMs, allowTestEdits } =
    options;
  const roundLimit = roundCount ?? (intervalMs || checkCommand ? DEFAULT_ROUND_LIMIT : 1);
  if (roundLimit === 1 && !(fresh || checkCommand || maxCost || maxDurationMs)) return undefined;
  const check = checkCommand
    ? {
        command: checkCommand,
        maskedCommand: maskSecrets(stripControlSequences(checkCommand)),
        timeoutMs: checkTimeoutMs ?? DEFAULT_CHECK_TIMEOUT_MS,
        allowsTestEdits: Boolean(allowTestEdits),
      }
    : undefined;
  return { roundLimit, isFresh: Boolean(fresh), intervalMs, maxCost, maxDurationMs, check };
}

function stopLoop(loops: LoopController, { notify }: CommandInvocation): void {
  const { phase } = loops;
  loops.stop("stop-command");
  if (!phase) notify.info("No replay loop is running.");
  else if (phase === "running") notify.info("The replay loop ends after this turn.");
}

/** Sends the prompt once, after the current turn if there is one. */
async function replayOnce(
  session: SessionMonitor,
  { ctx, notify }: CommandInvocation,
  prompt: ResolvedPrompt,
): Promise<void> {
  const isCommand = prompt.isTypedInput && isExtensionCommand(session.pi, prompt.text);
  notify.info(`Replaying${ctx.isIdle() || isCommand ? "" : " (queued as follow-up)"}: ${truncateToLine(prompt.text)}`);
  if (isCommand) return await runExtensionCommand(session, ctx, prompt);
  const { hasUI } = ctx;
  const result = await deliverPrompt(session, ctx, prompt);
  if (result.status === "not-delivered") {
    const message = `The replay "${truncateToLine(prompt.text, 30)}" was not delivered: ${CAUSE_DESCRIPTIONS[result.cause]}.`;
    if (session.shutdownReason && hasUI) session.notifyNextSession(message);
    else notify.fail(message);
  }
  // pi reports a failed run itself, but JSON mode would still exit 0.
  if (result.status !== "completed" && !hasUI) process.exitCode = 1;
}
