/** Finds the latest check, and the failures that nothing has settled since, reading the timeline newest first. */
import { posix } from "node:path";
import { findOutputReader, getReaderView, type Invocation, isWork } from "../shell/command.ts";
import type { Timeline } from "../transcript/timeline.ts";
import { type FailureReason, isFileWrite, isShellCall, type ToolCallEvent } from "../transcript/tool-calls.ts";
import { iterateEventsWithoutBaselines } from "./baseline.ts";
import { judgeCommand, judgeLog, type Outcome } from "./checks-outcome.ts";
import { mentionsResult } from "./checks-wording.ts";
import { Reruns } from "./reruns.ts";

export interface CheckRun {
  call: ToolCallEvent;
  /** The part of the command that matters, without `cd`, pipes, redirections or keywords. Not masked. */
  command: string;
  state: "passed" | "failed" | "unknown";
  /** When it ended, in milliseconds since the epoch. */
  timestamp: number;
  /** The number of requests since. */
  ageTurns: number;
}

export interface UnresolvedFailure extends CheckRun {
  isCheck: boolean;
  reason: FailureReason;
  /** False once the work has clearly moved on. */
  isCurrent: boolean;
}

export interface CheckHistory {
  /** Current failures first, then checks before other commands, then newest first. */
  failures: UnresolvedFailure[];
  latestCheck?: CheckRun;
  latestPass?: CheckRun;
}

const MAX_FAILURE_COUNT = 10;

/** A failed check stays current until other checks have passed in this many later turns. */
const CURRENT_TURN_COUNT = 3;

/** Reading stops after this many turns in which checks passed, or this many commands. */
const MAX_CHECKED_TURN_COUNT = 5;
const MAX_COMMAND_COUNT = 250;

export function collectChecks(timeline: Timeline): CheckHistory {
  const collector = new CheckCollector(timeline);
  for (const event of iterateEventsWithoutBaselines(timeline)) {
    if (event.kind === "request") collector.addRequest();
    else if (event.kind === "call") collector.addCall(event);
    if (collector.isComplete()) break;
  }
  return collector.getHistory();
}

/** A check there says nothing about this project. A more distant path can be this project in a container or on a host. */
function isSiblingDirectory(directory: string, cwd: string): boolean {
  return posix.dirname(cwd) !== "/" && /^\.\.\/(?!\.\.(?:\/|$))/.test(posix.relative(cwd, directory));
}

/** Receives events newest first, so everything that it has seen is later than the call that it is judging. */
class CheckCollector {
  readonly #timeline: Timeline;
  readonly #history: CheckHistory = { failures: [] };
  readonly #reruns = new Reruns();
  readonly #laterCalls: ToolCallEvent[] = [];
  /** The ages of the turns in which a check ran without failing. */
  readonly #checkedTurns = new Set<number>();
  #ageTurns = 0;
  #hasLaterWork = false;

  constructor(timeline: Timeline) {
    this.#timeline = timeline;
  }

  addRequest(): void {
    this.#ageTurns++;
  }

  addCall(call: ToolCallEvent): void {
    if (!isShellCall(call)) {
      this.#hasLaterWork ||= isFileWrite(call);
      return;
    }
    if (call.status !== "ok" && call.status !== "failed") return;
    const work = this.#timeline.getCommand(call.target).invocations.filter(isWork);
    if (call.source === "loop-check" || !this.#isSuperseded(call, work)) this.#judgeCall(call);
    else if (call.status === "ok" && work.some(({ role }) => role === "check")) this.#checkedTurns.add(this.#ageTurns);
    this.#laterCalls.push(call);
  }

  isComplete(): boolean {
    return this.#countLaterCheckedTurns() >= MAX_CHECKED_TURN_COUNT || this.#laterCalls.length >= MAX_COMMAND_COUNT;
  }

  getHistory(): CheckHistory {
    const rank = ({ isCurrent, isCheck }: UnresolvedFailure): number => 2 * Number(isCurrent) + Number(isCheck);
    const failures = this.#history.failures.toSorted((left, right) => rank(right) - rank(left));
    return { ...this.#history, failures: failures.slice(0, MAX_FAILURE_COUNT) };
  }

  /** Whether all of `work` ran again later, so that the output of `call` need not be read, unless for the latest pass. */
  #isSuperseded({ status, output }: ToolCallEvent, work: Invocation[]): boolean {
    if (!work.every((invocation) => this.#reruns.repeats(invocation))) return false;
    if (status === "failed" || this.#history.latestPass) return true;
    return !work.some(
      (invocation) => invocation.role === "check" && (invocation.status.provesSuccess || mentionsResult(output)),
    );
  }

  #judgeCall(call: ToolCallEvent): void {
    const outcomes = judgeCommand(call, this.#timeline.getCommand(call.target)).map((outcome) =>
      this.#readLog(outcome),
    );
    this.#recordLatest(call, outcomes);
    for (const outcome of outcomes.toReversed()) this.#addOutcome(call, outcome);
    this.#hasLaterWork ||= outcomes.some(
      ({ verdict, category }) => category !== "attempt" && (verdict === "passed" || verdict === "clean"),
    );
  }

  /** A check whose output went to a log is judged by what a later command read from that log. */
  #readLog(outcome: Outcome): Outcome {
    const { invocation, verdict } = outcome;
    if (verdict !== "unknown" || !invocation.outputTarget) return outcome;
    for (const call of this.#laterCalls) {
      const reader = findOutputReader(invocation.outputTarget, this.#timeline.getCommand(call.target).invocations);
      if (!reader || !call.isOutputKept) continue;
      const logOutcome = judgeLog({ ...invocation, view: getReaderView(reader) }, call.output);
      if (logOutcome.verdict !== "unknown") return logOutcome;
    }
    return outcome;
  }

  #recordLatest(call: ToolCallEvent, outcomes: Outcome[]): void {
    const checks = outcomes.filter(
      ({ category, invocation }) =>
        category === "check" && !isSiblingDirectory(invocation.directory, this.#timeline.cwd),
    );
    const latest = checks.findLast(({ verdict }) => verdict === "failed") ?? checks.at(-1);
    const pass = checks.findLast(({ verdict }) => verdict === "passed");
    if (latest) this.#history.latestCheck ??= this.#createRun(call, latest);
    if (pass) this.#history.latestPass ??= this.#createRun(call, pass);
    if (latest?.verdict === "passed" || latest?.verdict === "clean") this.#checkedTurns.add(this.#ageTurns);
  }

  #addOutcome(call: ToolCallEvent, outcome: Outcome): void {
    const { category, reason } = outcome;
    const isCheck = category === "check";
    const isShown = isCheck || (!this.#hasLaterWork && (category === "command" || this.#laterCalls.length === 0));
    if (reason && isShown && !this.#reruns.settles(outcome)) {
      const isCurrent = this.#countLaterCheckedTurns() < CURRENT_TURN_COUNT;
      this.#history.failures.push({ ...this.#createRun(call, outcome), isCheck, reason, isCurrent });
    }
    this.#reruns.add(outcome);
  }

  #createRun(call: ToolCallEvent, { text, verdict }: Outcome): CheckRun {
    const state = verdict === "clean" ? "unknown" : verdict;
    return { call, command: text, state, timestamp: call.timestamp, ageTurns: this.#ageTurns };
  }

  #countLaterCheckedTurns(): number {
    return this.#checkedTurns.size - Number(this.#checkedTurns.has(this.#ageTurns));
  }
}
