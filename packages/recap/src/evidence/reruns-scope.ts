/** Compares how much of a project two runs of one runner cover. */
import { posix } from "node:path";
import type { Invocation } from "../shell/command.ts";

/** False only if `later` is clearly narrower than `failed`, or ran in another part of the project. */
export function coversScope(later: Invocation, failed: Invocation): boolean {
  const toRelativePath = (directory: string, path: string): string =>
    directory === later.directory && !path.startsWith("/")
      ? path
      : posix.relative(later.directory, posix.resolve(directory, path));
  const failedDirectory = toRelativePath(failed.directory, "");
  // `cd web && npm test` covers `npm test -w web`, but not a run in the parent directory that names no package.
  const namesDirectory = (arg: string): boolean => arg.includes(posix.basename(later.directory));
  if (failedDirectory.startsWith("..") && !failed.args.some(namesDirectory)) return false;

  const failedTargets = failed.scope.targets.map((target) => toRelativePath(failed.directory, target));
  const laterTargets = later.scope.targets.map((target) => toRelativePath(later.directory, target));
  const selectors = [failedDirectory, ...failedTargets, ...failed.scope.packages, ...failed.scope.filters].filter(
    Boolean,
  );
  const isSelected = (selector: string): boolean => selectors.some((own) => own.includes(selector));
  const mayLeaveOut = (exclusion: string): boolean =>
    !failed.scope.exclusions.includes(exclusion) && (selectors.length === 0 || isSelected(exclusion));

  /** `laterList` selects everything if it is empty, and otherwise whatever one of its items matches. */
  function coversList(laterList: string[], failedList: string[]): boolean {
    if (laterList.length === 0) return true;
    if (failedList.length === 0) return laterList.some(isSelected);
    return failedList.every((own) => laterList.some((item) => own.includes(item)));
  }

  // A script can pass any option, so only two runs of one program are compared.
  const lacksAddition =
    later.name === failed.name && failed.scope.additions.some((option) => !later.scope.additions.includes(option));
  return (
    !lacksAddition &&
    coversList(laterTargets, failedTargets) &&
    coversList(later.scope.packages, failed.scope.packages) &&
    later.scope.filters.every(isSelected) &&
    !later.scope.exclusions.some(mayLeaveOut)
  );
}
