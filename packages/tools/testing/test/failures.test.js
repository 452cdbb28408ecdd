import { setImmediate } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { machine, NATURAL } from "@b-machines/kernel";
import { describe, expect, test } from "vitest";
import { ConformanceError } from "../src/node/index.ts";
import {
  errorOf,
  machineOf,
  run,
  stack,
  STACK,
  stepsIn,
  verdictOnMachine,
  written,
} from "./machines.js";

const QUEUE = { Pop: ({ items }) => items.shift() };

test("right code passes, and the report counts its calls", async () => {
  let pushes = 0;
  const adapter = stack({ Push: ({ items }, item) => (pushes++, items.push(item)) });
  const report = await run(pathToFileURL(machineOf(STACK)), adapter);
  expect(report).toMatchObject({
    verdict: "holds",
    accepted: { Push: pushes },
    refused: 0,
    seed: 1,
  });
  expect(pushes).toBeGreaterThan(200);
});

describe.each([1, 2, 3])("with the seed %i, it shrinks", (seed) => {
  test("a wrong output to the fewest calls and the simplest arguments", async () => {
    const adapter = stack(QUEUE, { state: undefined });
    const error = await errorOf(machineOf(STACK), adapter, { seed, generated: false });
    expect(error).toBeInstanceOf(ConformanceError);
    const [first, second, last, ...more] = stepsIn(error);
    expect([first, second].map((each) => each.replace("-", "")).sort()).toEqual([
      "Push(0)",
      "Push(1)",
    ]);
    expect([last, more]).toEqual([`Pop --> ${second.slice(5, -1)}`, []]);
    expect(await verdictOnMachine(error)).toBe("holds");
  });

  test("a call that only makes up for the order of two others", async () => {
    const file =
      machineOf(`VARIABLES line INVARIANT line : iseq(1..2) INITIALISATION line := [] OPERATIONS
      Join(who) = PRE who : 1..2 & who /: ran(line) THEN line := line <- who END;
      Turn = line := rev(line); isSo <-- Ask = isSo := bool(line = [2, 1])`);
    const operations = { Join: () => 0, Turn: () => 0, Ask: () => false };
    const scenarios = [written({ "own.scenario": "scenario long\nJoin(1)\nJoin(2)\nTurn\nAsk" })];
    const error = await errorOf(file, { create: () => 0, operations }, { seed, scenarios });
    expect(stepsIn(error)).toEqual(["Join(2)", "Join(1)", "Ask --> TRUE"]);
  });

  test("an argument to the edge of a mistake", async () => {
    const adapter = stack({ Push: ({ items }, item) => items.push(Math.min(item, 127)) });
    const error = await errorOf(machineOf(STACK), adapter, { seed });
    expect(stepsIn(error)).toEqual(["Push(128)", "assert items = [128]"]);
  });

  test("a value that two calls must share", async () => {
    const Push = ({ items }, item) => (item > 4 && items.includes(item)) || items.push(item);
    const error = await errorOf(machineOf(STACK), stack({ Push }), { seed, runs: 100 });
    expect(stepsIn(error)).toEqual(["Push(5)", "Push(5)", "assert items = [5,5]"]);
  });
});

test("the message has the place, both values, the state, the seed and the scenario with its settings", async () => {
  const file = machineOf(STACK);
  const adapter = stack({ Push: ({ items }, item) => items.splice(1, 1, item) });
  const options = { constants: { most: 4 }, sizes: { maxint: 9 }, generated: false, seed: 7 };
  const { message } = await errorOf(file, adapter, options);
  expect(message.replace(/sequence \d+/, "sequence N")).toBe(`The code does not behave as M does.
  at:           Push(0)
  expected:     items = [0,0,0]
  got:          items = [0,0]
  state before: items = [0,0]
  found by:     random sequence N of 20
  seed:         7

machine ${file}
set MAXINT = 9
set most = 4

scenario found with seed 7
Push(0)
Push(0)
Push(0)
assert items = [0,0,0]
`);
});

test("the seed alone fixes the calls, and the one that is chosen for you is reported", async () => {
  const file = machineOf(STACK);
  const pushed = async (seed) => {
    const all = [];
    const adapter = stack({ Push: ({ items }, item) => (all.push(item), items.push(item)) });
    return { all, seed: (await run(file, adapter, { seed, runs: 5 })).seed };
  };
  const first = await pushed(undefined);
  expect(await pushed(first.seed)).toEqual(first);
  expect((await pushed(1)).all).not.toEqual((await pushed(2)).all);
});

test("every function may be asynchronous, and each object is disposed of, even in a failure", async () => {
  const live = new Set();
  const later =
    (work) =>
    async (...args) => (await setImmediate(), work(...args));
  const adapterWith = (operations) => ({
    create: later(() => {
      expect(live.size).toBe(0);
      const made = { most: 3, items: [] };
      live.add(made);
      return made;
    }),
    dispose: later((made) => live.delete(made)),
    operations: Object.fromEntries(
      Object.entries(stack(operations).operations).map(([name, each]) => [name, later(each)]),
    ),
    state: { items: later(({ items }) => items) },
    refusals: true,
  });
  expect((await run(machineOf(STACK), adapterWith({}))).verdict).toBe("holds");
  const { verdict } = await errorOf(machineOf(STACK), { ...adapterWith(QUEUE), refusals: false });
  expect([verdict, live.size]).toEqual(["fails", 0]);
});

const BOOM = new TypeError("boom");
const boom = () => {
  throw BOOM;
};

test.each([
  ["the code", stack({ Pop: boom })],
  ["create", stack({}, { create: boom })],
  ["dispose", stack({}, { dispose: boom })],
  ["reading items", stack({}, { state: { items: boom } })],
])("an error from %s is a failure, and its cause", async (who, adapter) => {
  const error = await errorOf(machineOf(STACK), adapter);
  expect([error.verdict, error.got, error.cause]).toEqual([
    "fails",
    `${who} threw TypeError: boom`,
    BOOM,
  ]);
});

test("a wrong initial state needs no call", async () => {
  const error = await errorOf(machineOf(STACK), stack({}, { create: () => ({ items: [1] }) }));
  expect([error.got, stepsIn(error)]).toEqual([
    "items = [1]",
    [expect.stringMatching(/^assert items = (\[\]|\{\})$/)],
  ]);
});

test("a failure that does not come again is still reported", async () => {
  let count = 0;
  const adapter = stack({ Pop: ({ items }) => items.pop() + (++count === 9 ? 1 : 0) });
  expect((await errorOf(machineOf(STACK), adapter)).verdict).toBe("fails");
});

describe("an operation behind a narrow guard", () => {
  const SAFE = `VARIABLES code INVARIANT code : INTEGER INITIALISATION code := 918273 OPERATIONS
    ok <-- Try(guess) = PRE guess : INTEGER THEN
      IF guess * 3 = code + 3 THEN ok := TRUE ELSE ok := FALSE END END;
    Reset(old) = PRE old : INTEGER & old = code + 1 THEN code := code + 3 END`;
  const adapter = (Try) => ({
    create: () => ({ code: 918273 }),
    operations: { Try, Reset: (safe) => (safe.code += 3) },
  });

  test.each([
    ["generated", { runs: 0 }],
    ["random", { generated: false }],
  ])("is reached by %s sequences alone", async (_, options) => {
    const right = adapter(({ code }, guess) => guess * 3 === code + 3);
    expect((await run(machineOf(SAFE), right, options)).accepted.Reset).toBeGreaterThan(0);
    const error = await errorOf(
      machineOf(SAFE),
      adapter(() => false),
      options,
    );
    expect(stepsIn(error).at(-1)).toMatch(/^Try\(306\d{3}\) --> TRUE$/);
  });
});

describe("refusals", () => {
  const lenient = { Push: ({ items }, item) => items.push(item) };

  test("are checked only on request", async () => {
    expect((await run(machineOf(STACK), stack(lenient))).refused).toBe(0);
    expect((await run(machineOf(STACK), stack({}, { refusals: true }))).refused).toBeGreaterThan(0);
    const error = await errorOf(machineOf(STACK), stack(lenient, { refusals: true }));
    expect(stepsIn(error)).toEqual(["Push(0)", "Push(0)", "Push(0)", "refused Push(0)"]);
    expect([error.expected, error.got]).toEqual([
      expect.stringContaining("precondition of Push"),
      "accepted",
    ]);
    expect(await verdictOnMachine(error)).toBe("holds");
  });

  test("must leave the state as it was", async () => {
    const Push = ({ items }, item) => items.push(item) > 3 && boom();
    const error = await errorOf(machineOf(STACK), stack({ Push }, { refusals: true }));
    expect(stepsIn(error).slice(3)).toEqual(["refused Push(0)", "assert items = [0,0,0]"]);
    expect(await verdictOnMachine(error)).toBe("holds");
  });

  test("can be told from other errors", async () => {
    const refusals = (error) => error instanceof RangeError;
    const Pop = ({ items }) => items.pop().valueOf();
    const error = await errorOf(machineOf(STACK), stack({ Pop }, { refusals }));
    expect([stepsIn(error), error.cause.name]).toEqual([["refused Pop"], "TypeError"]);
  });
});

test("a fault of the machine is not blamed on the code", async () => {
  const file = machineOf(STACK.replace("size(items) < most", "size(items) <= most"));
  const error = await errorOf(file, stack({ Push: ({ items }, item) => items.push(item) }));
  expect([error.verdict, stepsIn(error).length]).toEqual(["invalid", 4]);
  expect(error.message).toContain("M itself goes wrong");
  expect(await verdictOnMachine(error)).toBe("fails");
});

describe.each([
  [
    "TypeScript",
    () =>
      machine("Jar")
        .variables({ sweets: NATURAL })
        .initialisation(() => ({ sweets: 0 }))
        .operation("Add", {
          params: { count: NATURAL },
          body: ({ sweets, count }, assign) => assign({ sweets: sweets + count }),
        })
        .end(),
  ],
  [
    "a refinement",
    () =>
      written({
        "Jar_r.ref": `REFINEMENT Jar_r REFINES Jar VARIABLES sweets INITIALISATION sweets := 0
          OPERATIONS Add(count) = sweets := count + sweets END`,
        "Jar.mch": `MACHINE Jar VARIABLES sweets INVARIANT sweets : NATURAL INITIALISATION sweets := 0
          OPERATIONS Add(count) = PRE count : NATURAL THEN sweets := sweets + count END END`,
      }),
  ],
])("a machine in %s", (_, jar) => {
  const adapter = (Add) => ({
    create: () => ({ sweets: 0 }),
    operations: { Add },
    state: { sweets: ({ sweets }) => sweets },
  });

  test("passes right code, and fails wrong code", async () => {
    expect(
      (
        await run(
          jar(),
          adapter((code, count) => (code.sweets += count)),
        )
      ).verdict,
    ).toBe("holds");
    const error = await errorOf(
      jar(),
      adapter((code, count) => (code.sweets = count)),
    );
    expect(stepsIn(error)).toEqual(["Add(1)", "Add(0)", "assert sweets = 1"]);
  });
});
