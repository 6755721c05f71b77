/** The wording of a check's result, which the model's feedback and the user's report share. */
import type { CheckStatus } from "../../../../shared/src/check-entry.ts";

export function describeExit({ exitCode }: CheckStatus): string {
  return exitCode === null ? "timed out" : `exit ${exitCode}`;
}

/** Such as "passed", "3 failed" or, for an unknown runner, "exit 1". */
export function describeCheck(check: CheckStatus): string {
  if (check.exitCode === 0) return "passed";
  return check.failedCount && check.exitCode !== null ? `${check.failedCount} failed` : describeExit(check);
}

export function getLastLine(text: string): string {
  return text.slice(text.lastIndexOf("\n") + 1);
}
