import { describe, expect, test } from "vitest";
import {
  Animator,
  generateSuite,
  recordRun,
  suitesIn,
  summaryOfTests,
  testProject,
  wayToFailure,
} from "../src/index.ts";
import { LIFT, projectOf, RUNAWAY_LIFT } from "./projects.js";

const DOOR = "MACHINE Door VARIABLES open INVARIANT open : BOOL INITIALISATION open :: BOOL END";

function holding(scenarios, project = projectOf([LIFT, DOOR])) {
  const files = Object.entries(scenarios).map(([file, text]) => ({ file, text }));
  return { ...project, files: [...project.files, ...files] };
}

async function resultsOf(project, done) {
  const results = [];
  await testProject(project, { done, onResult: (result) => results.push(result) });
  return results;
}

const verdictsOf = async (project) => (await resultsOf(project)).map(({ verdict }) => verdict);

async function animated(project, calls) {
  const animator = new Animator();
  let view = await animator.step(project);
  for (const call of calls) view = await animator.step(project, view.position, { call });
  return view;
}

const recorded = async (project, calls, run = {}) =>
  recordRun(project, { name: "up", ...(await animated(project, calls)), ...run });

describe("a file's machine", () => {
  const suiteWith = (head) => suitesIn(holding({ "a.scenario": `${head}\nscenario s` }))[0];

  test.each(["Door", "Door.mch", "../src/Door.MCH"])("may be named as %s", (name) => {
    expect(suiteWith(`machine ${name}`)).toMatchObject({ machine: "Door.mch", diagnostics: [] });
  });

  test("is the main one, with a warning, if it names none", () => {
    expect(suiteWith("")).toMatchObject({
      machine: "Lift.mch",
      followsMain: true,
      diagnostics: [{ severity: "warning" }],
    });
  });

  test.each([
    ["Dor.mch", /no machine Dor.mch.*Door.mch/],
    ["Door.ref", /no machine Door.ref/],
    ["a.scenario", /no machine a.scenario/],
    ["Door.ts", /only bm test/],
  ])("is never another in place of %s", (name, message) => {
    expect(suiteWith(`\nmachine ${name}`)).toMatchObject({
      machine: undefined,
      diagnostics: [{ line: 2, message: expect.stringMatching(message) }],
    });
  });
});

describe("testing a project", () => {
  const project = holding({
    "a.scenario": "machine Lift\nscenario good\nrise(1)\nscenario bad\nrise(1)\nassert level = 2",
    "b.scenario": "rise(",
    "c.scenario": "machine Gone\nscenario lost",
    "d.scenario": "machine Lift\nset roof = 3\nscenario high\nrise(2)\nrise(1)",
  });

  test("one broken file does not stop the others", async () => {
    expect(await resultsOf(project)).toMatchObject([
      { name: "good", verdict: "holds" },
      { verdict: "fails", line: 6, expected: "level = 2", got: "level = 1", state: { level: "1" } },
      { name: "lost", verdict: "invalid" },
      { name: "high", verdict: "holds" },
    ]);
  });

  test("a file that cannot be read, or none at all, never passes", async () => {
    const summaryOf = async (each) => summaryOfTests(suitesIn(each), await resultsOf(each));
    expect(await summaryOf(holding({ "a.scenario": "scenario s", "b.scenario": "(" }))).toEqual({
      verdict: "invalid",
      headline: "1 scenario: 1 holds. 1 file could not be read.",
    });
    expect((await summaryOf(holding({}))).verdict).toBe("undecided");
  });

  test.each([1, 2, 3, 4])("it goes on after %i are done", async (done) => {
    expect(await resultsOf(project, done)).toEqual((await resultsOf(project)).slice(done));
  });

  test("the project's settings are not used", async () => {
    const low = { "a.scenario": "machine Lift\nscenario s\nassert roof = 2" };
    expect(await verdictsOf(holding(low, projectOf(LIFT, { roof: "5" })))).toEqual(["holds"]);
  });

  test.each([
    ["rof = 3", /no constant rof.*roof/],
    ["roof = TRUE", /roof must be in/],
  ])("the setting %s is refused at its line", async (setting, message) => {
    const text = `machine Lift\nset MAXINT = 9\nset ${setting}\nscenario s`;
    expect(await resultsOf(holding({ "a.scenario": text }))).toMatchObject([
      {
        verdict: "invalid",
        refusal: [{ file: "a.scenario", line: 3, message: expect.stringMatching(message) }],
      },
    ]);
  });

  test("a setting that breaks a property is no failure of the machine", async () => {
    const lift = projectOf(LIFT.replace("roof = 2", "roof = 2 & roof < 5"));
    const high = { "a.scenario": "machine Lift\nset roof = 7\nscenario s" };
    expect(await verdictsOf(holding(high, lift))).toEqual(["invalid"]);
  });
});

describe("recording a run", () => {
  test("a new file has the machine, the settings and the steps so far, and holds", async () => {
    const project = projectOf(LIFT, { roof: "4", MAXINT: "9" });
    const { writing, line } = await recorded(project, ["rise(2)", "rise(1)", "rise(1)"], { at: 2 });
    expect(writing).toEqual({
      file: "Lift.scenario",
      before: undefined,
      text: "machine Lift.mch\nset MAXINT = 9\nset roof = 4\n\nscenario up\nrise(2)\nrise(1)\nassert level = 3\n",
    });
    expect(line).toBe(5);
    expect(await verdictsOf(holding({ [writing.file]: writing.text }))).toEqual(["holds"]);
  });

  test("it goes after what a file for that machine holds", async () => {
    const own = "// mine\nmachine   Lift\nscenario up\n  drift // no new line";
    const { writing, name } = await recorded(holding({ "mine.scenario": own }), ["rise(1)"]);
    expect([writing.file, writing.before, name]).toEqual(["mine.scenario", own, "up (2)"]);
    expect(writing.text).toBe(`${own}\n\nscenario up (2)\nrise(1)\nassert level = 1\n`);
  });

  test.each([
    "machine Door.mch\nscenario s",
    "machine Lift.ref\nscenario s",
    "machine Lift.mch\nset roof = 3\nscenario s",
    "scenario s",
    "machine Lift.mch\nscenario s /* open",
  ])("it is not added to %j", async (text) => {
    expect(await recorded(holding({ "Lift.scenario": text }), ["rise(1)"])).toMatchObject({
      writing: { file: "Lift_2.scenario", before: undefined },
      passedOver: "Lift.scenario",
    });
  });

  test("a run that breaks the invariant says so", async () => {
    const { fault } = await recorded(projectOf(RUNAWAY_LIFT), ["rise(2)", "rise(2)"]);
    expect(fault).toMatch("level : 0 .. roof is false");
  });
});

describe("the way to a failure", () => {
  const TICKET = `MACHINE Ticket VARIABLES number INVARIANT number : NATURAL
    INITIALISATION number := 0 OPERATIONS draw = number :: NATURAL END`;

  async function opened(text) {
    const project = holding({ "a.scenario": text }, projectOf([DOOR, LIFT, TICKET]));
    const { position, call } = await wayToFailure(project, "a.scenario", 0);
    const main = position.madeFor.main;
    return { call, ...(await new Animator().step({ ...project, main }, position)) };
  }

  test("has the file's settings and the choices that fit, and leaves the failing call", async () => {
    expect(
      await opened(
        "machine Lift\nset roof = 3\nscenario s\nrise(2)\ndrift\nassert level = 1\nrise(level + 2)",
      ),
    ).toMatchObject({
      call: "rise(level + 2)",
      length: 2,
      constants: { roof: "3" },
      variables: { level: "1" },
    });
  });

  test.each(["TRUE", "FALSE"])("starts where open = %s if that is asserted", async (open) => {
    expect(
      await opened(`machine Door\nscenario s\nassert open = ${open}\nassert 1 = 2`),
    ).toMatchObject({ call: undefined, variables: { open } });
  });

  test("takes an outcome that was found among too many to list", async () => {
    expect(
      await opened("machine Ticket\nscenario s\ndraw\nassert number = 123456\nrefused draw"),
    ).toMatchObject({ call: "draw", variables: { number: "123456" } });
  });
});

test("what is written for a second refinement can name the variables of every level", async () => {
  const body = (name) =>
    `VARIABLES ${name} INITIALISATION ${name} := 0 OPERATIONS set = ${name} := 1`;
  const files = {
    "A.mch": `MACHINE A ${body("aa")} INVARIANT aa : 0..1 END`,
    "B.ref": `REFINEMENT B REFINES A ${body("bb")} INVARIANT bb = aa END`,
    "C.ref": `REFINEMENT C REFINES B ${body("cc")} INVARIANT cc = bb END`,
  };
  const project = holding(files, { files: [], main: "C.ref", settings: [] });
  for (const { writing } of [await recorded(project, ["set"]), await generateSuite(project)]) {
    expect(writing.text).toContain("assert cc = 1");
    expect(writing.text).toContain("assert aa = 1");
    const verdicts = await verdictsOf(holding({ [writing.file]: writing.text }, project));
    expect(new Set(verdicts)).toEqual(new Set(["holds"]));
  }
});

test("generated scenarios go into a new file, and hold", async () => {
  const project = holding({ "lift_generated.scenario": "" }, projectOf(LIFT, { roof: "3" }));
  const { writing, count } = await generateSuite(project);
  expect(writing.file).toBe("Lift_generated_2.scenario");
  expect(writing.text).toMatch(/^machine Lift.mch\nset roof = 3\n[^]*rise\(/);
  expect(await verdictsOf(holding({ [writing.file]: writing.text }))).toEqual(
    Array(count).fill("holds"),
  );
});
