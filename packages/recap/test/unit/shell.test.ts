import * as fc from "fast-check";
import { expect, test } from "vitest";
import { analyzeCommand } from "../../src/shell/command.ts";

const analyze = (source) => analyzeCommand(source, "/project");
const listPrograms = (source) => analyze(source).invocations.map(({ args }) => args[0]);

test.for([
  ["a; b && c || d | e & f\ng", ["a", "b", "c", "d", "e", "f", "g"]],
  [`a "x; y" 'p | q' r\\;s # && z`, ["a"]],
  ["a \\\n  --flag &&\n  b", ["a", "b"]],
  ['a "$(b "$(c)")" `d` <(e)', ["c", "b", "d", "e", "a"]],
  ["a <<'EOF' | b\nx; y)\nEOF\nc", ["a", "b", "c"]],
  [`a -m "$(b <<EOF\nit's (x\nEOF\n)" && c`, ["b", "a", "c"]],
  ["while a; do if b; then c; else d; fi; done > log", ["a", "b", "c", "d"]],
  ["for ((i=0; i<3; i++)); do a; done; b", ["a", "b"]],
  ["[[ -f x && -f y ]] && a", ["[[", "a"]],
  ["X=1 sudo -u me env Y=2 timeout -k 1 60 a", ["a"]],
  ["docker run --rm -v .:/src -w /src node:26 sh -c 'a && b'", ["a", "b"]],
  ["kubectl -n dev exec api -c main -- a", ["a"]],
  ["secrets-tool run --env dev -- a", ["a"]],
])("`%s` runs %j", ([source, expected]) => {
  expect(listPrograms(source)).toEqual(expected);
});

test("a subshell's directory does not outlast it", () => {
  const { invocations } = analyze("cd a && (cd b && make); make");
  const directories = invocations.filter(({ name }) => name === "make").map(({ directory }) => directory);
  expect(directories).toEqual(["/project/a/b", "/project/a"]);
});

test.for([
  ["sed -i 's/a/b/' a.ts b.ts", ["/project/a.ts", "/project/b.ts"]],
  ["cd src && sed -i '' -e s/a/b/ -e s/c/d/ a.ts", ["/project/src/a.ts"]],
  ["perl -pi -e 's/a/b/' a.pl", ["/project/a.pl"]],
  ["cat > a.ts <<EOF\nx\nEOF", ["/project/a.ts"]],
  ["echo x | sudo tee -a /etc/app.conf", ["/etc/app.conf"]],
  ["cp a.ts b.ts", ["/project/b.ts"]],
  ["rg -l total | xargs sed -i s/total/sum/", []],
  ["find . -name '*.ts' -exec sed -i s/a/b/ {} +", []],
  ["npx prettier --write .", []],
  ["git apply fix.patch", []],
])("`%s` writes %j", ([source, writtenPaths]) => {
  expect(analyze(source)).toMatchObject({ writesFiles: true, writtenPaths });
});

test.for([
  "sed -n 1,9p a.ts",
  "grep -i x a.ts 2>/dev/null",
  "npm test > results.txt",
  "make | tee build.log",
  "cargo fmt --check",
])("`%s` writes nothing", (source) => {
  expect(analyze(source).writesFiles).toBe(false);
});

test("any text is analyzed without an error", () => {
  const token = fc.constantFrom(
    ..."( ) { } $( ` \" ' \\ ; ;; & && | ! << < > # \n if fi do done case in esac for bash -c npm run a".split(" "),
  );
  const source = fc
    .tuple(fc.array(token, { size: "medium" }), fc.constantFrom("", " "))
    .map(([tokens, gap]) => tokens.join(gap));
  fc.assert(
    fc.property(source, (text) => {
      expect(() => analyze(text)).not.toThrow();
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.for(["(", "$(", "sudo ", "eval ", "a|", "a&&", "node ", "npm exec "])(
  "%j repeated 50,000 times overflows no stack",
  (unit) => {
    expect(() => analyze(unit.repeat(50_000))).not.toThrow();
  },
);
