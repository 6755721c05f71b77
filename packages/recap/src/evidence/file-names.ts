/** Each of `paths` as its file name, with as many directories as it takes to tell it from the others and `allPaths`. */
export function shortenPaths(paths: string[], allPaths = paths): string[] {
  const pathsByName = Map.groupBy(new Set([...paths, ...allPaths]), (path) => getSuffix(path, 1));
  return paths.map((path) => {
    const namesakes = pathsByName.get(getSuffix(path, 1)) ?? [];
    const isAmbiguous = (suffix: string): boolean =>
      suffix !== path && namesakes.some((other) => other !== path && `/${other}`.endsWith(`/${suffix}`));
    let segmentCount = 1;
    while (isAmbiguous(getSuffix(path, segmentCount))) segmentCount++;
    return getSuffix(path, segmentCount);
  });
}

/** "a.ts, b.ts +3" for a `maxNamedCount` of 2 and a `totalCount` of 5. */
export function formatFileList(names: string[], maxNamedCount: number, totalCount = names.length): string {
  const named = names.slice(0, maxNamedCount);
  return named.join(", ") + (totalCount > named.length ? ` +${totalCount - named.length}` : "");
}

function getSuffix(path: string, segmentCount: number): string {
  return path.split("/").slice(-segmentCount).join("/");
}
