import { describe, expect, test } from "vitest";
import { INTEGER, loadTrace, POW, saveTrace, startTrace, transitionsOf } from "../src/index.ts";
import { infiniteSet } from "../src/values/compound.ts";

const declared = (name, { type, notation } = INTEGER) => ({ name, type, notation });
const outcomes = (choices, complete = true) => ({ kind: "outcomes", choices, complete });
const faults = (...kinds) => ({
  kind: "fault",
  faults: kinds.map((kind) => ({ kind, message: `a ${kind} fault` })),
});

/** A model that is not deterministic: x starts at 0 or 1, and Flip sets it to either. */
function coin(changes = {}, declarations = {}) {
  const model = {
    name: "Coin",
    declarations: {
      constants: [],
      variables: [declared("x"), declared("y")],
      operations: [{ name: "Flip", params: [], outputs: [] }],
      ...declarations,
    },
    setUp: () => outcomes([setup]),
  };
  const setup = {
    model,
    constants: {},
    overridden: [],
    initialise: () => outcomes([0, 1].map((x) => ({ x, y: 0 }))),
    variablesOf: (state) => state,
    call: ({ y }) => outcomes([0, 1].map((x) => ({ state: { x, y: y + 1 }, outputs: {} }))),
    ...changes,
  };
  return model;
}

const start = (x) => ({ name: "$initialise_machine", destState: { x } });
const flip = (x) => ({ name: "Flip", destState: { x } });
const file = (...transitionList) => JSON.stringify({ transitionList });

function refusalOf(model, text, versions) {
  try {
    loadTrace(model, text, versions);
  } catch (error) {
    return error.diagnostics[0];
  }
  return "accepted";
}

describe("where a step has several outcomes", () => {
  test("the file chooses, and a save keeps the choice", () => {
    const { trace } = loadTrace(coin(), file(start("1"), flip("0"), flip("1")));
    expect(transitionsOf(trace).map(({ name, destState }) => [name, destState])).toEqual([
      ["$initialise_machine", { x: "1", y: "0" }],
      ["Flip", { x: "0", y: "1" }],
      ["Flip", { x: "1", y: "2" }],
    ]);
    expect(loadTrace(coin(), saveTrace(trace)).trace.steps()).toEqual(trace.steps());
  });

  test("a variable that is said not to change chooses too", () => {
    const kept = (name) => file(start("1"), { name: "Flip", destStateNotChanged: [name] });
    expect(loadTrace(coin(), kept("x")).trace.state).toEqual({ x: 1, y: 1 });
    expect(refusalOf(coin(), kept("y")).message).toContain("y = 0, but replaying gives 1");
  });

  test("the first is taken if the file does not say", () => {
    expect(loadTrace(coin(), file()).trace.state).toEqual({ x: 0, y: 0 });
  });

  test("a file that fits none is held against the first", () => {
    expect(refusalOf(coin(), file(start("0"), flip("2")))).toMatchObject({
      code: "trace-differs",
      message: "step 2 (Flip): the file has x = 2, but replaying gives 0.",
    });
  });

  test("the only one found is a choice if there may be others", () => {
    const model = coin({ call: (state) => outcomes([{ state, outputs: {} }], false) });
    expect(loadTrace(model, file(start("0"), flip("0"))).trace.lastStep.isChosen).toBe(true);
  });
});

test.each([
  ["trace-undecided", outcomes([], false), "no outcome. Not every outcome could be tried."],
  ["trace-undecided", faults("limit"), "a limit fault"],
  ["trace-differs", faults("limit", "assertion"), "a limit fault; a assertion fault"],
])("a replay is undecided only if a limit alone stopped it: %#", (code, attempt, message) => {
  expect(refusalOf(coin({ call: () => attempt }), file(start("0"), flip("0")))).toMatchObject({
    code,
    message: expect.stringContaining(message),
  });
});

test("a file with no steps is refused if the machine cannot start", () => {
  expect(refusalOf(coin({ initialise: () => faults("limit") }), file()).message).toContain(
    "step 1 ($initialise_machine): a limit fault",
  );
});

test("a machine that cannot start says where", () => {
  const fault = { kind: "initialisation", message: "no", place: { file: "Coin.mch", line: 3 } };
  const model = coin({ initialise: () => ({ kind: "fault", faults: [fault] }) });
  const diagnostics = [{ code: "initialisation", message: "no", file: "Coin.mch", line: 3 }];
  expect(() => startTrace(model)).toThrow(expect.objectContaining({ diagnostics }));
});

test("a crash in the model is not blamed on the file", () => {
  const crash = new RangeError("crash");
  const call = () => {
    throw crash;
  };
  expect(() => loadTrace(coin({ call }), file(start("0"), flip("0")))).toThrow(crash);
});

test("a set that cannot be listed is left out of a save", () => {
  const model = coin(
    { constants: { n: 1, evens: infiniteSet("{n|n mod 2=0}") } },
    { constants: [declared("n"), declared("evens", POW(INTEGER))] },
  );
  const trace = startTrace(model);
  expect(transitionsOf(trace)[0].destState).toEqual({ n: "1" });
  expect(loadTrace(model, saveTrace(trace)).trace.state).toEqual(trace.state);
});

test("only the machines that changed are named as the cause", () => {
  const saved = saveTrace(startTrace(coin()), { versions: { A: "1", B: "1", C: "1" } });
  const broken = coin({ initialise: () => faults("initialisation") });
  expect(refusalOf(broken, saved, { A: "2", B: "1", C: "3", D: "1" }).message).toMatch(
    /saved: A was 1 and is 2; C was 1 and is 3\.$/,
  );
});
