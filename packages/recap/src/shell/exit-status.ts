/** Works out what a script's exit status and its `echo` commands say about one of its pipelines. */
import type { Pipeline, Script, Stage } from "./parse.ts";

export interface StatusVisibility {
  /** Whether exit status 0 of the whole command proves that this part succeeded. */
  provesSuccess: boolean;
  /** Whether a non-zero exit status of the whole command can come from this part. */
  mayCauseFailure: boolean;
  /** Whether a `!` reverses both. */
  isNegated: boolean;
  /** The text that an `echo` prints before this part's exit status. */
  statusLabel?: string;
  /** The line that an `echo` prints only if this part succeeded, and the one only if it failed. */
  successMessage?: string;
  failureMessage?: string;
}

export interface ShellOptions {
  hasErrexit: boolean;
  hasPipefail: boolean;
}

export const OWN_STATUS: StatusVisibility = { provesSuccess: true, mayCauseFailure: true, isNegated: false };
export const HIDDEN_STATUS: StatusVisibility = { provesSuccess: false, mayCauseFailure: false, isNegated: false };

const LAST_STATUS = /\$\?/;
const FIRST_STAGE_STATUS = /\$\{?PIPESTATUS(?:\[0\])?\}?/;

/** How the status of the stage at `stageIndex` of the pipeline at `index` shows in that of `script`. */
export function getStatusVisibility(
  script: Script,
  index: number,
  stageIndex: number,
  options: ShellOptions,
): StatusVisibility {
  const pipeline = script[index];
  if (!pipeline) return HIDDEN_STATUS;
  const decidesPipeline = stageIndex === pipeline.stages.length - 1 || options.hasPipefail;
  const variable = decidesPipeline ? LAST_STATUS : stageIndex === 0 ? FIRST_STAGE_STATUS : undefined;
  const uses = variable && pipeline.operator === ";" ? findStatusUses(script, index, variable) : undefined;
  if (uses?.isExitStatus) return OWN_STATUS;
  if (!decidesPipeline) return { ...HIDDEN_STATUS, statusLabel: uses?.label };

  // A failure skips the rest of an `&&` chain, and so reaches whatever follows the chain.
  let endIndex = index;
  while (script[endIndex]?.operator === "&&") endIndex++;
  const operator = script[endIndex]?.operator;
  const fallback = operator === "||" ? script[endIndex + 1] : undefined;
  const endsScript = operator === ";" && (endIndex === script.length - 1 || (options.hasErrexit && endIndex === index));
  const isOwn = endsScript || exitsWithFailure(fallback?.stages[0]);
  const isLastWork = script.slice(index + 1, endIndex + 1).every((next) => getEchoedText(next) !== undefined);
  return {
    provesSuccess: isOwn && script[index - 1]?.operator !== "||",
    mayCauseFailure: isOwn,
    isNegated: pipeline.isNegated,
    statusLabel: uses?.label,
    successMessage: endIndex > index ? getEchoedText(script[endIndex]) : undefined,
    failureMessage: isLastWork ? getEchoedText(fallback) : undefined,
  };
}

/** The text of a pipeline that is a single `echo`. */
export function getEchoedText(pipeline: Pipeline | undefined): string | undefined {
  const [program, ...args] = pipeline?.stages.length === 1 ? getArguments(pipeline.stages[0]) : [];
  return program === "echo" ? args.join(" ") : undefined;
}

function getArguments(stage: Stage | undefined): string[] {
  return stage?.kind === "simple" ? stage.words.map((word) => word.value) : [];
}

/** What the script does with `variable` straight after the pipeline at `index`, or later with a copy of it. */
function findStatusUses(script: Script, index: number, variable: RegExp): { isExitStatus: boolean; label?: string } {
  const next = script[index + 1]?.stages[0];
  const copy = next?.kind === "simple" ? next.assignments.find(({ value }) => variable.test(value)) : undefined;
  const reference = copy ? new RegExp(`\\$\\{?${/^\w+/.exec(copy.value)?.[0]}\\b`) : variable;
  const users = script.slice(index + 1, copy ? undefined : index + 2);
  const echoed = users.map(getEchoedText).find((text) => reference.test(text ?? ""));
  const isExitStatus = users.some(({ stages }) => {
    const [program, status = ""] = getArguments(stages[0]);
    return program === "exit" && reference.test(status);
  });
  return { isExitStatus, label: echoed?.slice(0, echoed.search(reference)) };
}

/** Whether `stage` is `exit 1`, or a group that ends in it. */
function exitsWithFailure(stage: Stage | undefined): boolean {
  if (stage?.kind === "compound") return exitsWithFailure(stage.sections.at(-1)?.script.at(-1)?.stages[0]);
  const [program, status] = getArguments(stage);
  return program === "exit" && status !== "0";
}
