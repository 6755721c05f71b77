/**
 * Returns state that lasts as long as pi's process. A module variable would not: pi evaluates the module again on
 * `/reload`.
 */
export function getProcessState<State>(name: string, createState: () => State): State {
  const scope = globalThis as Record<symbol, State | undefined>;
  const key = Symbol.for(`@pi-encore/replay ${name}`);
  scope[key] ??= createState();
  return scope[key];
}
