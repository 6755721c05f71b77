import { join } from "node:path";
import { createRepository } from "../shared/harness/repository.ts";
import type { Rpc } from "../shared/harness/rpc.ts";
import { getPackageDirectory, Sandbox } from "../shared/harness/sandbox.ts";

const DIRECTORY_COUNT = 500;

export function getBundlePath(name: string): string {
  return join(getPackageDirectory(name), "dist", "index.ts");
}

/** A sandbox that loads the packages as npm ships them. */
export async function createBundledSandbox(...names: string[]): Promise<Sandbox> {
  const sandbox = await Sandbox.create();
  sandbox.extensions = names.map(getBundlePath);
  sandbox.updateSettings({ compaction: { enabled: false } });
  return sandbox;
}

/** Commits `fileCount` distinct files in the sandbox's project, and returns their paths. */
export function createSizedRepository(sandbox: Sandbox, fileCount: number): string[] {
  const paths = Array.from({ length: fileCount }, (_, index) => `src/module-${index % DIRECTORY_COUNT}/${index}.ts`);
  createRepository(sandbox, Object.fromEntries(paths.map((path) => [path, `export const path = "${path}";\n`])));
  return paths;
}

export function getMedian(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export async function collectSamples<Sample>(count: number, measure: () => Promise<Sample>): Promise<Sample[]> {
  const samples: Sample[] = [];
  while (samples.length < count) samples.push(await measure());
  return samples;
}

export async function measureMs(run: () => Promise<unknown>): Promise<number> {
  const startMs = performance.now();
  await run();
  return performance.now() - startMs;
}

/** The time from `command` to the notification that matches `pattern`, without the harness's polling delay. */
export function measureNotificationMs(pi: Rpc, command: string, pattern: RegExp): Promise<number> {
  const { promise, resolve } = Promise.withResolvers<void>();
  const earlierCount = pi.getNotifications().length;
  const onData = (): void => {
    const notifications = pi.getNotifications().slice(earlierCount);
    if (notifications.some((text) => pattern.test(text))) resolve();
  };
  pi.process.stdout.on("data", onData);
  return measureMs(() => Promise.all([pi.submit(command), promise])).finally(() =>
    pi.process.stdout.off("data", onData),
  );
}

export function formatMs(milliseconds: number): string {
  return `${milliseconds.toFixed(Math.abs(milliseconds) < 20 ? 1 : 0)} ms`;
}

export function formatTable([header = [], ...rows]: string[][]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
