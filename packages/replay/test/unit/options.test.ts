import { expect, test } from "vitest";
import { parsePlan } from "../../src/commands/options.ts";

test.for([
  ["", {}],
  ["deploy 5 --fresh", { name: "deploy", times: 5, fresh: true }],
  ["--FRESH  1000\n--last", { times: 1000, fresh: true, last: true }],
  ["５ —fresh", { times: 5, fresh: true }],
  ["--every 2 min 3", { every: 120_000, times: 3 }],
  ["--every=1H", { every: 3_600_000 }],
  ["--every 1h 30m deploy", { every: 5_400_000, name: "deploy" }],
  ['--every "1,5 s"', { every: 1500 }],
  [
    "3 --until pnpm  test -- --watch=false | tee 'a  b'",
    { times: 3, until: "pnpm  test -- --watch=false | tee 'a  b'" },
  ],
  ['--until "pnpm test --fresh"', { until: "pnpm test --fresh" }],
  ["--until “pnpm test”", { until: "pnpm test" }],
  ["--until='make'", { until: "make" }],
  ['--until "./my test" && echo "done"', { until: '"./my test" && echo "done"' }],
  ["--until pytest --last-failed", { until: "pytest --last-failed" }],
  ["--until grep ５ “x”", { until: "grep ５ “x”" }],
])("/r %s", ([line, plan]) => {
  expect(parsePlan(line)).toEqual(plan);
});

test.for([
  ["0", '"0"'],
  ["2.5", '"2.5"'],
  ["-1", '"-1"'],
  ["1001", '"1001"'],
  ["2 3", '"3"'],
  ["a b", '"b"'],
  ["--frsh", '"--frsh"'],
  ["--every", "needs a duration"],
  ["--every 10", '"10"'],
  ["--every 500ms", '"500ms"'],
  ["--every 30d", '"30d"'],
  ["--every 1,000s", '"1,000s"'],
  ["--until", "needs a shell command"],
  ['--until ""', "needs a shell command"],
  ["--until pnpm test --fresh", '"--fresh"'],
  ["--until pnpm test --every 2 min", '"--every 2 min"'],
  ["--stop 3", "--stop takes nothing else"],
  ["deploy --last", '"deploy"'],
])("/r %s is refused by name", ([line, named]) => {
  expect(() => parsePlan(line)).toThrow(named);
});
