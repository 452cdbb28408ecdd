import { expect, test } from "vitest";
import { generateScenarios, runScenario, writeScenarios } from "../src/index.ts";
import { LIFT, parse, subjectFor } from "./machines.js";

/** What is generated must read back, and hold on the machine. */
async function generated(machine, options) {
  const subject = await subjectFor(machine);
  const result = generateScenarios(subject.model, options);
  const text = writeScenarios({ settings: [], scenarios: result.scenarios });
  for (const scenario of parse(text).scenarios)
    expect(runScenario(subject, scenario)).toEqual({ name: scenario.name, verdict: "holds" });
  return { ...result, subject, text, missed: result.unreached.map(({ message }) => message) };
}

const counter = (operations, invariant = "n : NATURAL") => `MACHINE Counter
SETS REPORT = {usual, rare}
VARIABLES n INVARIANT ${invariant} INITIALISATION n := 0
OPERATIONS ${operations} END`;

test("every branch, report and edge of a precondition is reached, in few lines", async () => {
  const { text, missed } = await generated(LIFT);
  expect(missed).toEqual([]);
  expect(text).toMatchInlineSnapshot(`
    "scenario the initial state
    assert level = 0

    scenario Up is refused
    refused Up(0)
    refused Up(3)

    scenario Up gives at_roof
    Up(2) --> moved, 2
    Up(2) --> at_roof, 2
    assert level = 2

    scenario Down gives at_ground
    Down --> at_ground

    scenario Down gives moved
    Up(1) --> moved, 1
    Down --> moved
    assert level = 0
    "
  `);
});

test("the solver finds arguments that no sample would", async () => {
  const { text, missed } = await generated(
    counter(`r <-- Try(a, b) = PRE a : INTEGER & b : INTEGER THEN
      IF a + b = 70001 & a - b = 1235 THEN r := rare ELSE r := usual END END`),
  );
  expect(missed).toEqual([]);
  expect(text).toContain("Try(35618, 34383) --> rare");
});

test("a branch that lies deep is reached without the calls that have no part in it", async () => {
  const { scenarios, missed } = await generated(`MACHINE Deep
    VARIABLES a, b, c INVARIANT a : NATURAL & b : NATURAL & c : NATURAL INITIALISATION a, b, c := 0, 0, 0
    OPERATIONS A = a := a + 1; B = b := b + 1; C = c := c + 1;
      r <-- Ask = IF a = 20 & b = 15 & c = 10 THEN r := TRUE ELSE r := FALSE END END`);
  expect(missed).toEqual([]);
  const { steps } = scenarios.find(({ name }) => name === "Ask gives TRUE");
  expect(steps.filter(({ kind }) => kind === "call")).toHaveLength(46);
});

test("an unwritten ELSE, each CASE and each side of a CHOICE are branches", async () => {
  const { scenarios } = await generated(
    counter(
      `Step = IF n < 2 THEN n := n + 1 END;
       Pick = CHOICE n := 1 OR n := 2 END;
       r <-- Ask = CASE n OF EITHER 0, 1 THEN r := usual OR 2 THEN r := rare END END`,
    ),
  );
  expect(scenarios.map(({ name }) => name)).toMatchInlineSnapshot(`
    [
      "the initial state",
      "Step when n < 2",
      "Step when not(n < 2)",
      "Pick, in its outcome 1",
      "Pick, in its outcome 2",
      "Ask gives usual",
      "Ask gives rare",
    ]
  `);
});

test("what is not reached is listed, and is said to be unreachable only after a whole search", async () => {
  const operations = (next) => `Step = n := ${next};
    r <-- Ask = IF n = 7 THEN r := rare ELSE r := usual END; Never = SELECT n = 9 THEN skip END`;
  const finite = await generated(counter(operations("(n + 2) mod 6")));
  expect(finite.missed).toEqual([
    "the branch for when n = 7",
    "the operation Never",
    "the branch for when n = 9",
    "the report rare",
  ]);
  expect(finite.unreached[0]).toMatchObject({ file: "Counter.mch", line: 5 });
  expect(finite.isExhaustive).toBe(true);
  const sampled = await generated(
    counter(`${operations("0")}; Jump(k) = PRE k : NATURAL THEN n := 2 * (k mod 3) END`),
  );
  expect(sampled).toMatchObject({ missed: finite.missed, isExhaustive: false });
});

test("a fault is given as a scenario that fails, and no other passes through it", async () => {
  const { fault, subject } = await generated(
    counter("r <-- Step = BEGIN n := n + 1 || r := usual END", "n : 0..2"),
  );
  expect(fault.message).toMatch(/n : 0 .. 2 is false/);
  expect(runScenario(subject, fault.scenario)).toMatchObject({
    verdict: "fails",
    state: { n: "3" },
  });
});

test("without the state, the scenarios fit a machine whose variables have other names", async () => {
  const { scenarios } = await generated(LIFT, { assertsState: false });
  const renamed = await subjectFor(LIFT.replaceAll("level", "storey"));
  expect(new Set(scenarios.map((each) => runScenario(renamed, each).verdict))).toEqual(
    new Set(["holds"]),
  );
});

test("a branch that follows a choice gets a scenario that pins that choice", async () => {
  const { missed, text } = await generated(
    counter(
      "Toss = ANY c WHERE c : 1..12 THEN IF c < 12 THEN n := c END END; Other = skip",
      "n : 0..11",
    ),
  );
  expect(missed).toEqual([]);
  expect(text).toMatch(/Toss when c < 12\nToss\nassert n = [1-9]/);
  expect(text).toContain("Toss when not(c < 12)\nToss\nassert n = 0");
});

test("a fault in a precondition gets no scenario, since none is known to fail on it", async () => {
  const { fault } = await generated(counter("Try(k) = PRE k : 0..2 & 2 / k = 1 THEN skip END"));
  expect(fault).toEqual({ message: expect.stringContaining("Try"), scenario: undefined });
});
