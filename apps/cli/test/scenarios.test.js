import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { bm, files, json, jsonLines } from "./bm.js";

const ROOT = join(import.meta.dirname, "../../..");
const CAR_PARK = readFileSync(join(ROOT, "examples/teaching/CarPark.mch"), "utf8");
const verdictsOf = ({ scenarios }) => scenarios.map(({ verdict }) => verdict);

const TALLY = `import { enumerated, machine, NATURAL } from "@b-machines/kernel";
const Counter = machine("Counter")
  .variables({ n: NATURAL })
  .initialisation(() => ({ n: 0 }))
  .operation("Add", { body: ({ n }, assign) => assign({ n: n + 1 }) })
  .end();
const SIDE = enumerated("SIDE", ["left", "right"]);
export default machine("Tally")
  .includes("a", Counter)
  .sets(SIDE)
  .variables({ side: SIDE })
  .initialisation(() => ({ side: "left" }))
  .operation("Count", { body: ({ a }, assign) => { a.Add(); assign({ side: "right" }); } })
  .operation("Odd", { body: () => { ODD; } })
  .end();`;

describe.each([
  ["grid", "Grid"],
  ["fleet", "Fleet", "Fleet_i"],
  ["player", "Player"],
  ["battleships-game", "BattleshipsGame"],
  ["board", "Board"],
  ["snakes-ladders", "SnakesLadders", "SnakesLadders_i"],
])("the scenarios of %s", (slug, name, implementation) => {
  const folder = join(ROOT, "packages/machines", slug);

  test("hold on its B, on its TypeScript and on any implementation", async () => {
    const machines = [join(folder, `${name}.mch`), name];
    const all = await json(["test", folder, ...machines.flatMap((each) => ["--machine", each])]);
    expect(new Set(all.scenarios.map(({ machine }) => machine))).toEqual(new Set(machines));
    expect(all).toMatchObject({ status: 0, diagnostics: [] });
    if (!implementation) return;
    const refined = join(folder, `refinement/${implementation}.imp`);
    expect(await json(["test", folder, "--machine", refined])).toMatchObject({ status: 0 });
  });
});

test("a failure has its line, what was expected, what came and the state", async () => {
  files.write("specs/CarPark.mch", CAR_PARK);
  files.write(
    "tests/a.scenario",
    "machine ../specs/CarPark.mch\nscenario one\nSpaces --> 3\nscenario two\nEnter(2)\nSpaces --> 1\n",
  );
  const common = { machine: join("specs", "CarPark.mch"), file: join("tests", "a.scenario") };
  expect(await json("test tests")).toEqual({
    ...{ status: 1, verdict: "fails", diagnostics: [] },
    scenarios: [
      { ...common, name: "one", verdict: "holds" },
      {
        ...common,
        name: "two",
        verdict: "fails",
        line: 6,
        step: "Spaces --> 1",
        expected: "1",
        got: "2",
        state: { parked: "{2}" },
      },
    ],
  });
});

test("a file's settings apply, and a flag takes their place", async () => {
  files.write(
    "a.scenario",
    "machine Grid\nset gridSize = 3\nscenario nine\nassert card(squares) = 9",
  );
  expect(await json("test a.scenario")).toMatchObject({ status: 0 });
  expect(await json("test a.scenario --set gridSize=4")).toMatchObject({ status: 1 });
  expect(await json("test a.scenario --set gridSize=0")).toMatchObject({ status: 2 });
  files.write("b.scenario", "machine Grid\nset gridsize = 3\nscenario none");
  expect((await bm("test b.scenario")).stderr).toMatch(/b.scenario: .*Did you mean gridSize/);
});

test("a file that cannot be used makes the run invalid, and the others are run", async () => {
  files.write("a.scenario", "machine Grid\nscenario fine\nassert gridSize = 10");
  files.write("b.scenario", "machine Grid\nscenario open\nPlace(");
  files.write("c.scenario", "scenario no machine\nOp");
  const result = await json("test . missing.scenario --junit out.xml");
  expect(result).toMatchObject({ status: 2, scenarios: [{ name: "fine", verdict: "holds" }] });
  expect(result.diagnostics.map(({ code }) => code)).toEqual([
    "bad-scenario",
    "no-machine",
    "unreadable",
  ]);
  expect(files.read("out.xml")).toContain('<testsuites tests="4" failures="0" errors="3">');
});

test("a machine in TypeScript alone can be asserted on", async () => {
  files.write("tally.ts", TALLY);
  files.write(
    "a.scenario",
    "machine tally.ts\nscenario one\nCount\nassert a.n = 1 & side /= left\nscenario two\nassert a.n > 0",
  );
  expect((await json("test a.scenario")).scenarios).toMatchObject([
    { verdict: "holds" },
    { verdict: "fails", got: "a.n = 0" },
  ]);
});

test("an endless, crashing or broken machine costs only its own scenarios", async () => {
  const odd = { endless: "for (;;);", thrown: "throw new Error('oops')", exit: "process.exit(0)" };
  for (const [name, code] of Object.entries(odd))
    files.write(`${name}.ts`, TALLY.replace("ODD", code));
  files.write("Broken.mch", "MACHINE Broken VARIABLES");
  files.write("fine.ts", TALLY.replace("ODD", ""));
  files.write("a.scenario", "scenario odd\nOdd\nscenario even\nCount");
  const machines = ["endless.ts", "thrown.ts", "exit.ts", "Broken.mch", "fine.ts"];
  const result = await json([
    "test",
    "a.scenario",
    "--timeout",
    "6",
    ...machines.flatMap((each) => ["--machine", each]),
  ]);
  expect(result.scenarios.map(({ machine, verdict }) => `${machine} ${verdict}`)).toEqual([
    ...["endless.ts undecided", "endless.ts holds", "thrown.ts fails", "thrown.ts holds"],
    ...["exit.ts undecided", "exit.ts holds", "Broken.mch invalid", "Broken.mch invalid"],
    ...["fine.ts holds", "fine.ts holds"],
  ]);
  expect(result.scenarios[0].reason).toBe("the time limit of 6 s is reached");
  expect(result.scenarios[2].got).toContain("oops");
}, 90_000);

describe("the reports", () => {
  const NAME = '=1+1, "a" <b>&amp; | `c` [d](e) \u001b[0m';
  const write = () => {
    files.write("@a/CarPark.mch", CAR_PARK);
    files.write("b/CarPark.mch", CAR_PARK.replace("3 - card", "4 - card"));
    files.write(
      "a.scenario",
      `scenario ${NAME}\nEnter(1)\nassert {1} <| {1 |-> "<&"} /= {}\nSpaces --> 2`,
    );
  };
  const COMMAND =
    "test a.scenario --machine @a --machine b --csv a.csv --junit a.xml --markdown a.md";

  test("keep users' text as text", async () => {
    write();
    expect((await bm(COMMAND)).status).toBe(1);
    expect(files.read("a.csv").split("\r\n")).toEqual([
      '\ufeff"machine","\'=1+1, ""a"" <b>&amp; | `c` [d](e) \\u{1b}[0m","hold"',
      `"'@a/CarPark.mch","holds",1`,
      '"b/CarPark.mch","fails",0',
      "",
    ]);
    expect(files.read("a.xml")).toContain(
      'name="=1+1, &quot;a&quot; &lt;b>&amp;amp; | `c` [d](e) \\u{1b}[0m"',
    );
    expect(files.read("a.xml")).toContain('<failure type="fails" message="expected 2, got 3">');
    const transcript = files.read("a.md");
    expect(transcript).toContain("\\<b>\\&amp; | \\`c\\` \\[d]\\(e)");
    expect(transcript).toContain("| `Enter(1)` | `welcome` | `parked = {1}` |");
    expect(transcript).toContain('| `assert {1} <\\| {1 \\|-> "<&"} /= {}` | | |');
  });

  test("replace a file only with --force, and never an input", async () => {
    write();
    files.write("a.csv", "marks");
    expect(await json(COMMAND)).toMatchObject({
      status: 2,
      diagnostics: [{ code: "file-exists" }],
    });
    expect((await bm("test a.scenario --machine b --csv a.scenario --force")).status).toBe(2);
    expect([files.read("a.csv"), files.read("a.scenario")]).toEqual([
      "marks",
      expect.stringContaining("Enter(1)"),
    ]);
    expect((await bm(`${COMMAND} --force`)).status).toBe(1);
  });
});

describe("a saved trace", () => {
  const save = async () => {
    files.write("CarPark.mch", CAR_PARK);
    await bm("animate CarPark.mch --save run.prob2trace", ["Enter(1)", "Enter(2)", "Spaces"]);
  };
  const on = async (text) => {
    files.write("Other.mch", text.replace("MACHINE CarPark", "MACHINE Other"));
    const [result] = (await json("test run.prob2trace --machine Other.mch")).scenarios;
    return result;
  };

  test("finds its machine beside it, or among the built-in ones", async () => {
    await save();
    await bm("play snakes --seed 1 --save snakes.prob2trace", ["", ""]);
    await bm("play battleships --set gridSize=4 --seed 1 --save sea.prob2trace", ["random", "A1"]);
    expect(verdictsOf(await json("test ."))).toEqual(["holds", "holds", "holds"]);
  });

  test("fails where another machine gives other outputs, or breaks its invariant", async () => {
    await save();
    expect(await on(CAR_PARK)).toMatchObject({ verdict: "holds" });
    const wrong = await on(CAR_PARK.replace("3 - card", "4 - card"));
    expect(wrong).toMatchObject({
      verdict: "fails",
      expected: "1",
      got: "2",
      state: { parked: "{1,2}" },
    });
    const lines = files.read("run.prob2trace").split("\n");
    expect(lines.slice(wrong.line - 1, wrong.line + 1).join()).toContain("Spaces");
    expect(await on(CAR_PARK.replace("<= 3", "<= 1"))).toMatchObject({
      verdict: "fails",
      got: expect.stringContaining("card(parked) <= 1 is false"),
    });
    expect(await on(CAR_PARK.replace("Spaces", "Room"))).toMatchObject({ verdict: "invalid" });
  });

  test("does not pass over a false postcondition, one that cannot be tested, or a constant that has changed", async () => {
    await save();
    const trace = JSON.parse(files.read("run.prob2trace"));
    for (const [predicate, verdict] of [
      ["parked = {1, 2}", "holds"],
      ["parked = {}", "fails"],
      ["nothing = 1", "undecided"],
    ]) {
      trace.transitionList.at(-1).postconditions = [{ kind: "PREDICATE", predicate }];
      files.write("run.prob2trace", JSON.stringify(trace));
      expect(verdictsOf(await json("test run.prob2trace"))).toEqual([verdict]);
    }
    files.write("Size.mch", "MACHINE Size CONSTANTS n PROPERTIES n = 3 END");
    await bm("animate Size.mch --save size.prob2trace");
    files.write("Size.mch", "MACHINE Size CONSTANTS n PROPERTIES n = 4 END");
    expect(verdictsOf(await json("test size.prob2trace"))).toEqual(["fails"]);
  });
});

describe("the animator", () => {
  test("adds each run to a file of scenarios, and keeps what was there", async () => {
    files.write("CarPark.mch", CAR_PARK);
    const mine = "// Mine.\r\nmachine ../CarPark.mch\r\nscenario first\r\nSpaces";
    files.write("my tests/a.scenario", mine);
    const lines = [
      "Enter(1)",
      "save my tests/a.scenario first",
      "back",
      "Leave(1)",
      "save 'my tests/a.scenario'",
    ];
    expect((await bm("animate CarPark.mch", lines)).status).toBe(0);
    expect(files.read("my tests/a.scenario").slice(mine.length).split("\r\n")).toEqual([
      ...["", "", "scenario first (2)", "Enter(1) --> welcome", "assert parked = {1}"],
      ...["", "scenario a run that ends with Leave", "Leave(1) --> not_inside", ""],
    ]);
    expect(verdictsOf(await json(["test", "my tests"]))).toEqual(["holds", "holds", "holds"]);
  });

  test("writes the settings, and adds nothing to a file that has others", async () => {
    await bm("animate Fleet --set gridSize=12 --save a.scenario", ["Place({12|->12})"]);
    const text = files.read("a.scenario");
    expect(text).toContain("machine Fleet\nset gridSize = 12\n");
    expect(await json("test a.scenario")).toMatchObject({ status: 0 });
    for (const machine of ["Fleet", "Player --set gridSize=12"]) {
      const { status, stdout } = await bm(`animate ${machine} --json`, ["save a.scenario"]);
      expect([status, jsonLines(stdout)[0].error.code]).toEqual([2, "other-scenarios"]);
    }
    expect(files.read("a.scenario")).toBe(text);
  });
});

test("the animator adds no run to the file of a namesake, or to the one that keeps every step", async () => {
  files.write("1/CarPark.mch", CAR_PARK);
  files.write("a.scenario", "machine CarPark.mch\n");
  const lines = ["save a.scenario", "save all.scenario mine", "Enter(1)"];
  const { stderr } = await bm("animate 1/CarPark.mch --save all.scenario", lines);
  expect(stderr).toMatch(/is for CarPark.mch[^]*every step is kept there already/);
  expect(files.read("a.scenario")).toBe("machine CarPark.mch\n");
  expect(files.read("all.scenario")).toContain("Enter(1) --> welcome");
});

test("what rests on the size of a deferred set says so", async () => {
  const text =
    "MACHINE M SETS K VARIABLES s INVARIANT s <: K INITIALISATION s := {} OPERATIONS Add(k) = PRE k : K THEN IF card(s) < 4 THEN s := s \\/ {k} END END END";
  files.write("M.mch", text);
  files.write("other/M.mch", text.replace("< 4", "< 9"));
  for (const command of [
    "test --generate M.mch a.scenario",
    "test a.scenario --mutate",
    "compare M.mch other",
  ]) {
    const { stdout, stderr } = await bm(command);
    expect(stdout + stderr).toContain("Deferred sets: K has 2.");
  }
});

test("no answer is left out of the table unsaid", async () => {
  files.write("answers/a/CarPark.MCH", CAR_PARK);
  files.write("answers/b/CarPark.mch.txt", CAR_PARK);
  files.write("a.scenario", "scenario nothing: Spaces --> 9");
  expect(await json("test a.scenario --machine answers")).toMatchObject({
    scenarios: [{ machine: join("answers", "a", "CarPark.MCH"), verdict: "holds" }],
    diagnostics: [{ code: "empty-scenario" }, { code: "empty-folder", file: join("answers", "b") }],
  });
  files.write("CarPark.mch", CAR_PARK);
  const { verdict, diagnostics } = await json("compare CarPark.mch answers");
  expect([verdict, diagnostics.at(-1)]).toMatchObject([
    "holds",
    { code: "empty-folder", file: join("answers", "b") },
  ]);
});

test("--machine takes all the machines that a shell's pattern gives", async () => {
  const machines = ["a/CarPark.mch", "b/CarPark.mch", "c/CarPark.mch"];
  for (const machine of machines) files.write(machine, CAR_PARK);
  files.write("a.scenario", "scenario spaces\nSpaces --> 3");
  expect(await json(`test a.scenario --machine ${machines.join(" ")}`)).toMatchObject({
    verdict: "holds",
    scenarios: machines.map((machine) => ({ machine })),
  });
});

test("a fault in one of several choices is pinned, and a mutant with more choices is said to differ", async () => {
  const dice = (range) =>
    `MACHINE Dice VARIABLES n INVARIANT n : 0..9 INITIALISATION n := 0 OPERATIONS Throw = n :: ${range} END`;
  files.write("Dice.mch", dice("1..10"));
  await bm("test --generate Dice.mch --no-state bad.scenario");
  expect(verdictsOf(await json("test bad.scenario")).at(-1)).toBe("fails");
  files.write("Dice.mch", dice("1..6"));
  files.write("a.scenario", "machine Dice.mch\nscenario one\nThrow");
  const { mutants } = await json("test a.scenario --mutate");
  expect(mutants.find(({ after }) => after === "7")).toMatchObject({
    fate: "unnoticed",
    steps: [],
  });
});

describe("--generate", () => {
  test("writes a file that holds, wherever it is put", async () => {
    files.write("CarPark.mch", CAR_PARK);
    expect(await json("test --generate CarPark.mch -o tests/a.scenario")).toMatchObject({
      status: 0,
      unreached: [],
    });
    expect(await json("test tests")).toMatchObject({ status: 0 });
    files.write("tests/a.scenario", "mine");
    expect((await bm("test --generate CarPark.mch -o tests/a.scenario")).status).toBe(2);
    expect(files.read("tests/a.scenario")).toBe("mine");
  });

  test("reaches every report of Battleships at full size", async () => {
    const { text, unreached } = await json("test --generate BattleshipsGame");
    expect(unreached).toEqual([]);
    const sets = /SETS[^]*CONSTANTS/.exec(
      readFileSync(join(ROOT, "packages/machines/battleships-game/BattleshipsGame.mch"), "utf8"),
    )[0];
    for (const report of sets.split("DEPLOY_REPORT")[1].match(/\b[a-z]\w+/g))
      expect(text).toContain(`--> ${report}\n`);
    files.write("a.scenario", text);
    expect(await json("test a.scenario")).toMatchObject({ status: 0 });
  });

  test("lists what cannot be reached, and fails on a fault", async () => {
    files.write(
      "CarPark.mch",
      CAR_PARK.replace("card(parked) = 3", "card(parked) = 9").replace("<= 3", "<= 5"),
    );
    expect(await json("test --generate CarPark.mch")).toMatchObject({
      ...{ status: 0, exhaustive: true },
      unreached: [
        { message: "the branch for when card(parked) = 9", line: 20 },
        { message: "the report full" },
      ],
    });
    files.write("CarPark.mch", CAR_PARK.replace("card(parked) = 3", "card(parked) = 9"));
    expect((await bm("test --generate CarPark.mch a.scenario")).status).toBe(1);
    expect(verdictsOf(await json("test a.scenario")).join()).toMatch(/^(holds,)+fails$/);
  });
});

describe("--mutate", () => {
  test("each scenario that it offers notices its fault, and together they leave none", async () => {
    files.write("CarPark.mch", CAR_PARK);
    const first = "machine CarPark.mch\nscenario one\nEnter(1) --> welcome\n";
    files.write("a.scenario", first);
    const { status, mutants } = await json("test a.scenario --mutate");
    expect(status).toBe(1);
    expect(new Set(mutants.map(({ fate }) => fate))).toEqual(
      new Set(["scenario", "invariant", "equivalent", "unnoticed"]),
    );
    const offered = mutants.flatMap(({ steps }) =>
      steps ? `scenario more\n${steps.join("\n")}\n` : [],
    );
    files.write("a.scenario", first + offered.join(""));
    const again = await json("test a.scenario --mutate");
    expect(again.status).toBe(0);
    expect(again.mutants.filter(({ fate }) => fate === "equivalent")).toMatchObject([
      { changedLine: "ELSIF card(parked) >= 3 THEN report := full" },
    ]);
  });

  test("a variable that no call shows is not taken to be without effect", async () => {
    files.write(
      "Log.mch",
      "MACHINE Log VARIABLES n INVARIANT n : 0..9 INITIALISATION n := 0 OPERATIONS Mark = n := 5 END",
    );
    files.write("a.scenario", "machine Log.mch\nscenario one\nassert n = 0\nMark");
    const { mutants } = await json("test a.scenario --mutate");
    expect(mutants.find(({ after }) => after === "6")).toMatchObject({
      fate: "unnoticed",
      steps: ["Mark", "assert n = 5"],
    });
  });

  test("needs a machine that passes its scenarios and keeps its invariant", async () => {
    files.write("CarPark.mch", CAR_PARK.replace("<= 3", "<= 2"));
    files.write("a.scenario", "machine CarPark.mch\nscenario one\nSpaces --> 3");
    expect(await json("test a.scenario --mutate")).toMatchObject({
      status: 2,
      diagnostics: [{ code: "faulty-machine" }],
    });
    files.write("a.scenario", "machine CarPark.mch\nscenario one\nSpaces --> 2");
    expect(await json("test a.scenario --mutate")).toMatchObject({ status: 1, mutants: [] });
  });
});
