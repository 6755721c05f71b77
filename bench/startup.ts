import { getPackageDirectory, Sandbox } from "../shared/harness/sandbox.ts";
import { collectSamples, formatMs, formatTable, getBundlePath, getMedian } from "./measure.ts";

export async function measureStartup(): Promise<string> {
  const rows = [["Package", "Warm (target: 10 ms)", "Cold"]];
  const [warmBaselineMs, coldBaselineMs] = [await measureLoadMs([], true), await measureLoadMs([], false)];
  for (const name of ["replay", "recap"]) {
    for (const [form, path] of [
      ["from npm", getBundlePath(name)],
      ["from a clone", getPackageDirectory(name)],
    ] as const) {
      const [warmMs, coldMs] = [await measureLoadMs([path], true), await measureLoadMs([path], false)];
      rows.push([`${name} ${form}`, formatMs(warmMs - warmBaselineMs), formatMs(coldMs - coldBaselineMs)]);
    }
  }
  return formatTable(rows);
}

/** The time between an extension loaded before these and one loaded after. Cold is with pi's transpile cache off. */
async function measureLoadMs(extensions: string[], isWarm: boolean): Promise<number> {
  await using sandbox = await Sandbox.create();
  if (!isWarm) sandbox.env.JITI_FS_CACHE = "false";
  sandbox.extensions = extensions;
  sandbox.addExtension("globalThis.loadStart = performance.now();", { first: true });
  sandbox.addExtension(
    `console.error(performance.now() - globalThis.loadStart); pi.registerCommand("idle", { handler() {} });`,
  );
  const [, ...times] = await collectSamples(isWarm ? 16 : 6, async () =>
    Number((await sandbox.runPrint("/idle")).stderr),
  );
  return getMedian(times);
}
