import { EventEmitter } from "node:events";
import { createEventBus } from "@earendil-works/pi-coding-agent";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { Transcript } from "../../../../shared/harness/transcript.ts";
import { HOUR_MS, MINUTE_MS } from "../../../../shared/src/duration.ts";
import { LOOP_PROGRESS_CHANNEL } from "../../../../shared/src/loop-entry.ts";
import { watchIdle } from "../../src/controller/idle-timer.ts";

const THRESHOLD_MS = 3 * MINUTE_MS;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function startSession(mode = "tui") {
  const hooks = new EventEmitter();
  const pi = { on: (name, handler) => hooks.on(name, handler), events: createEventBus() };
  const ctx = { mode, isIdle: () => true, sessionManager: new Transcript().addShortChat().manager };
  const onIdle = vi.fn();
  watchIdle(pi, { getThresholdMs: () => THRESHOLD_MS, onIdle, onOpen() {}, onWork() {} });
  hooks.emit("session_start", { reason: "startup" }, ctx);
  const endSession = () => void hooks.emit("session_shutdown", {}, ctx);
  onTestFinished(endSession);
  return { pi, onIdle, endSession };
}

test("onIdle is called at the threshold, and once", () => {
  const { onIdle } = startSession();
  vi.advanceTimersByTime(THRESHOLD_MS - 1);
  expect(onIdle).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(onIdle).toHaveBeenCalledOnce();
  vi.advanceTimersByTime(HOUR_MS);
  expect(onIdle).toHaveBeenCalledOnce();
});

test("time spent asleep counts", () => {
  const { onIdle } = startSession();
  vi.advanceTimersByTime(1000);
  vi.setSystemTime(Date.now() + HOUR_MS);
  vi.advanceTimersByTime(1000);
  expect(onIdle).toHaveBeenCalledOnce();
});

test("a clock that is set back does not delay the card", () => {
  const { onIdle } = startSession();
  vi.setSystemTime(Date.now() - HOUR_MS);
  vi.advanceTimersByTime(THRESHOLD_MS);
  expect(onIdle).toHaveBeenCalledOnce();
});

test("the idle period starts when a replay loop ends", () => {
  const { pi, onIdle } = startSession();
  pi.events.emit(LOOP_PROGRESS_CHANNEL, { isActive: true, round: 1, roundLimit: 3 });
  vi.advanceTimersByTime(HOUR_MS);
  pi.events.emit(LOOP_PROGRESS_CHANNEL, { isActive: false });
  vi.advanceTimersByTime(THRESHOLD_MS - 1);
  expect(onIdle).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(onIdle).toHaveBeenCalledOnce();
});

test("no timer outlives its session", () => {
  const { endSession } = startSession();
  expect(vi.getTimerCount()).toBe(1);
  endSession();
  expect(vi.getTimerCount()).toBe(0);
});

test("no input listener outlives its session", () => {
  const listenerCount = process.stdin.listenerCount("data");
  startSession().endSession();
  expect(process.stdin.listenerCount("data")).toBe(listenerCount);
});

test.for(["rpc", "print", "json"])("%s mode has no timer", (mode) => {
  startSession(mode);
  expect(vi.getTimerCount()).toBe(0);
});
