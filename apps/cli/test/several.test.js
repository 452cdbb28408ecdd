import { describe, expect, test } from "vitest";
import { bm, files, json } from "./bm.js";

const counter = (invariant, step, constants = "") =>
  `MACHINE Count ${constants} VARIABLES nn INVARIANT ${invariant} INITIALISATION nn := 0
   OPERATIONS Step = nn := ${step} END`;

const ANSWERS = {
  holds: counter("nn : 0..1", "1 - nn"),
  fails: counter("nn : 0..1", "nn + 1"),
  undecided: counter("nn : NATURAL", "nn + 1"),
  invalid: counter("nn : 0..1", "TRUE"),
};

function write(...verdicts) {
  for (const [index, verdict] of verdicts.entries())
    files.write(`answers/${index + 9}/Count.mch`, ANSWERS[verdict]);
}

const verdictsOf = ({ results }) => results.map(({ verdict }) => verdict);

test.each([
  [0, "holds", ["holds", "holds"]],
  [3, "undecided", ["undecided", "holds"]],
  [1, "fails", ["undecided", "fails", "holds"]],
  [2, "invalid", ["invalid", "fails", "undecided", "holds"]],
])("a folder exits with %i when its worst is %s", async (status, verdict, verdicts) => {
  write(...verdicts);
  const answer = await json("check answers --max-states 9");
  expect([answer.status, answer.verdict, verdictsOf(answer)]).toEqual([status, verdict, verdicts]);
});

test.each(["typecheck", "check", "prove --no-cache"])(
  "%s gives each file the result that it has alone",
  async (command) => {
    write("invalid", "fails", "holds");
    const { results, diagnostics } = await json(`${command} answers`);
    const alone = [];
    for (const file of [9, 10, 11].map((each) => `answers/${each}/Count.mch`))
      alone.push({ ...(await json(`${command} ${file}`)), file, status: undefined });
    expect(results).toEqual(alone);
    expect(diagnostics).toEqual(alone.flatMap((each) => each.diagnostics));
  },
);

test("the text names each file, and ends with those that do not hold", async () => {
  write("fails", "invalid", "holds");
  const { stdout, stderr } = await bm("check answers Grid");
  expect(stdout).toMatch(/^== answers\/9\/Count.mch\nCount fails[^]*\n== Grid\nGrid holds/);
  expect(stdout.split("\n").slice(-4, -1)).toEqual([
    "fails     answers/9/Count.mch",
    "invalid   answers/10/Count.mch",
    "4 machines: 2 hold, 1 fails, 1 is invalid.",
  ]);
  expect(stderr).toMatch(/^answers\/10\/Count.mch:2:/);
});

test("typecheck keeps its list of machines, and says once what is wrong with one that several see", async () => {
  files.write("all/Base.mch", "MACHINE Base CONSTANTS cc PROPERTIES cc = dd END");
  files.write("all/Top.mch", "MACHINE Top SEES Base END");
  files.write("empty/notes.txt", "");
  const { machines, diagnostics } = await json("typecheck all empty Grid");
  expect(machines).toEqual([
    { machine: "all/Base.mch", verdict: "invalid", overrides: {} },
    { machine: "all/Top.mch", verdict: "invalid", overrides: {} },
    { machine: "empty", verdict: "invalid", overrides: {} },
    { machine: "Grid", verdict: "holds", overrides: {} },
  ]);
  const said = diagnostics.filter(({ message }) => message.includes("dd is not declared"));
  expect([said.length, diagnostics.at(-1).code]).toEqual([1, "empty-folder"]);
  expect((await bm("typecheck all")).stderr.match(/dd is not declared/g)).toHaveLength(1);
});

test("a built-in name is that machine, even beside a folder of the same name", async () => {
  files.write("Grid/Count.mch", ANSWERS.fails);
  expect(await json("check Grid")).toMatchObject({ verdict: "holds", states: 1 });
  expect((await json("check ./Grid")).results).toMatchObject([{ file: "Grid/Count.mch" }]);
});

test("--save is refused before anything is searched", async () => {
  write("fails");
  const { status, stdout, stderr } = await bm("check answers --save trace");
  expect([status, stdout, files.list()]).toEqual([2, "", ["answers"]]);
  expect(stderr).toContain("--save writes one machine's trace");
});

test("a module that ends its thread does not cost the next file its result", async () => {
  files.write("quits.js", "process.exit(0);");
  const answer = await json("check quits.js Grid --allow-undecided");
  expect([answer.status, verdictsOf(answer)]).toEqual([70, ["undecided", "holds"]]);
});

describe.each(["typecheck", "check", "prove"])("%s with --set", (command) => {
  const run = (flags) => {
    files.write("a/Count.mch", counter("nn : 0..top", "top", "CONSTANTS top PROPERTIES top = 1"));
    files.write("b/Count.mch", ANSWERS.holds);
    return json(`${command} a b ${flags}`);
  };

  test("sets the constant where there is one, and warns of the rest", async () => {
    const { verdict, results } = await run("--set top=4");
    const overrides = results.map((each) => (each.machines?.[0] ?? each).overrides);
    expect([verdict, overrides]).toEqual(["holds", [{ top: "4" }, {}]]);
    expect(results[1].diagnostics).toMatchObject([{ code: "unused-setting", severity: "warning" }]);
  });

  test.each(["--set tip=4", "--board any.csv"])("refuses %s, which fits none", async (flags) => {
    const { status, diagnostics } = await run(flags);
    expect([status, diagnostics.at(-1).message]).toEqual([2, expect.stringMatching(/fits none/)]);
  });
});

test("hoare takes a folder of triples, and keeps its headings out of LaTeX", async () => {
  files.write("triples/a.hoare", "{ xx = 1 } xx := xx + 1 { xx = 3 }");
  files.write("triples/b.hoare", "{ xx = 1 } xx := xx + 1 { xx = 2 }");
  files.write("triples/Count.mch", ANSWERS.holds);
  expect(verdictsOf(await json("hoare triples"))).toEqual(["fails", "holds"]);
  const { status, stdout } = await bm("hoare triples --format latex");
  expect(status).toBe(1);
  expect(stdout).toMatch(/^% == triples\/a.hoare\n[^]*\n% 2 triples: 1 holds, 1 fails.\n$/);
});

test.each([
  ["undecided", 0],
  ["holds", 0],
  ["fails", 1],
  ["invalid", 2],
])("with --allow-undecided, the verdict %s stays, and exits with %i", async (verdict, status) => {
  write(verdict);
  for (const named of ["answers", "answers/9/Count.mch"]) {
    const answer = await json(`check ${named} --max-states 9 --allow-undecided`);
    expect(answer).toMatchObject({ verdict, status });
  }
});

test("--allow-undecided is taken by every command, and offered where it matters", async () => {
  write("undecided");
  const graph = await json("graph answers/9/Count.mch --states --max-states 2 --allow-undecided");
  expect(graph).toMatchObject({ verdict: "undecided", status: 0 });
  expect((await bm("typecheck Grid --allow-undecided")).status).toBe(0);
  expect((await bm("help prove")).stdout).toContain("--allow-undecided");
  expect((await bm("help play")).stdout).not.toContain("--allow-undecided");
});
