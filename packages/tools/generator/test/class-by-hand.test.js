// Machines that have no code, for which a program gives objects of its own.

import { expect, test } from "vitest";
import { classesOf, ClassWorkshop, filesOf, offering } from "./classes.js";

const workshop = new ClassWorkshop("class-by-hand");
const built = (...texts) => workshop.build("Main_i.imp", filesOf(...texts));

const SENSOR = "MACHINE Sensor OPERATIONS value <-- Read = value :: 0..100 END";
const DIAL = `MACHINE Dial CONCRETE_VARIABLES angle, spare ABSTRACT_VARIABLES worn
  INVARIANT angle : 0..9 & spare : BOOL & worn : BOOL INITIALISATION angle, spare, worn := 0, TRUE, FALSE
  OPERATIONS Spin = PRE worn = FALSE THEN angle :: 0..9 || worn :: BOOL END END`;
const READER = "OPERATIONS value <-- Get = value :: 0..100 END";
const reading = (value) => ({ Read: () => value });

test.each([
  ["OPERATIONS rr <-- Op = rr :: 1..2", "several outcomes"],
  ["OPERATIONS rr <-- Op = CHOICE rr := 1 OR rr := 2 END", "several outcomes"],
  ["OPERATIONS rr <-- Op = ANY nn WHERE nn : 1..2 THEN rr := nn END", "several outcomes"],
  ["CONSTANTS cc PROPERTIES cc : 1..2 OPERATIONS rr <-- Op = rr := cc", "nothing gives cc a value"],
  ["OPERATIONS rr <-- Op = rr := NATURAL", "NATURAL is infinite"],
  ["OPERATIONS rr <-- Op = rr := NAT", "too large to list"],
  ["OPERATIONS rr <-- Op = rr := closure1({1 |-> 2})", "closure1 has no plain form"],
  ["OPERATIONS rr <-- Op = rr := 9007199254740993", "cannot hold this integer"],
  ["OPERATIONS rr <-- Op = rr := bool(#nn.(nn : NAT & nn * nn = 4))", "a finite set of values"],
])("%s is left to be written by hand", async (basic, reason) => {
  expect(await built(...offering(basic))).toMatchObject({
    basic: [],
    byHand: [{ name: "Basic", reason: expect.stringContaining(reason) }],
  });
});

test("each renamed copy has an object of its own, and one that is seen is shared", async () => {
  const { Class } = await built(
    SENSOR,
    SENSOR.replace("Sensor", "Clock").replace("Read", "Now"),
    `MACHINE Probe ${READER}`,
    `IMPLEMENTATION Probe_i REFINES Probe SEES Clock IMPORTS Sensor
      OPERATIONS value <-- Get = VAR now IN now <-- Now; value <-- Read; value := value + now END END`,
    "MACHINE Main OPERATIONS aa, bb <-- Both = BEGIN aa :: NAT || bb :: NAT END END",
    `IMPLEMENTATION Main_i REFINES Main IMPORTS left.Probe, right.Probe, Clock
      OPERATIONS aa, bb <-- Both = BEGIN aa <-- left.Get; bb <-- right.Get END END`,
  );
  const objects = { "left.Sensor": reading(1), Clock: { Now: () => 10 } };
  expect(new Class({ ...objects, "right.Sensor": reading(2) }).Both()).toEqual({ aa: 11, bb: 12 });
  expect(() => new Class(objects)).toThrow("the constructor needs an instance of Sensor");
});

test("a seen class is made with the objects that it needs", async () => {
  const { Class } = await built(
    SENSOR,
    `MACHINE Probe ${READER}`,
    "IMPLEMENTATION Probe_i REFINES Probe IMPORTS Sensor OPERATIONS value <-- Get = value <-- Read END",
    "MACHINE Main OPERATIONS rr <-- Op = rr :: NAT END",
    "IMPLEMENTATION Main_i REFINES Main SEES Probe OPERATIONS rr <-- Op = rr <-- Get END",
  );
  expect(new Class({ Sensor: reading(5) }).Op()).toBe(5);
});

test("the interface has the concrete variables that are read, and no abstract one", async () => {
  const { Class, modules, warnings } = await built(
    DIAL,
    "MACHINE Main INCLUDES Dial OPERATIONS rr <-- Turn = PRE worn = FALSE THEN Spin || rr :: 0..9 END END",
    "IMPLEMENTATION Main_i REFINES Main IMPORTS Dial OPERATIONS rr <-- Turn = BEGIN Spin; rr := angle END END",
  );
  expect(modules[0].text).toMatch(
    /interface Dial {\s+readonly angle: number;\s+Spin\(\): void;\s+}/,
  );
  expect(modules[0].text).toContain("OPERATIONS Spin = PRE worn = FALSE THEN angle :: 0..9");
  expect(warnings).toMatchObject([{ code: "unchecked-precondition" }]);
  const Dial = { angle: 0, Spin: () => (Dial.angle = 4) };
  expect(new Class({ Dial }).Turn()).toBe(4);
});

test("nothing is shared with the object, and it is called once", async () => {
  const { Class } = await built(
    `MACHINE Port OPERATIONS got <-- Swap(sent) = PRE sent : 0..1 --> NAT
      THEN got :: struct(row: 0..1 --> NAT, ok: BOOL) END END`,
    "MACHINE Main OPERATIONS Step = skip END",
    `IMPLEMENTATION Main_i REFINES Main IMPORTS Port CONCRETE_VARIABLES out, held
      INVARIANT out : 0..1 --> NAT & held : struct(row: 0..1 --> NAT, ok: BOOL)
      INITIALISATION out := (0..1) * {3}; held := rec(row: out, ok: FALSE)
      OPERATIONS Step = held <-- Swap(out) END`,
  );
  const [row, calls] = [[1, 2], []];
  const main = new Class({ Port: { Swap: (sent) => ({ row, ok: calls.push(sent) === 1 }) } });
  main.Step();
  for (const each of [row, ...calls]) each.fill(9);
  expect([main.out, main.held]).toEqual([[3, 3], { row: [1, 2], ok: true }]);
});

test("a machine's arguments are its type's, and are stated where the object is given", async () => {
  const { Class, code } = await built(
    `MACHINE Urn(ITEM, room) CONSTRAINTS room : NAT /* \u2028 throw 1;
      @ts-expect-error */ // */ throw 2;
      OPERATIONS item <-- new = item :: ITEM END`,
    "MACHINE Draw SETS SIDE = {heads, tails} OPERATIONS side <-- Toss = side :: SIDE END",
    "IMPLEMENTATION Draw_i REFINES Draw IMPORTS Urn(SIDE, 3) OPERATIONS side <-- Toss = side <-- new END",
    "MACHINE Main EXTENDS Draw END",
    "IMPLEMENTATION Main_i REFINES Main EXTENDS Draw END",
  );
  expect(code).toMatch(/Made for ITEM = SIDE, room = 3\. \*\/\s+Urn: Urn<SIDE>/);
  expect(new Class({ Urn: { new: () => "tails" } }).Toss()).toBe("tails");
});

test.each([
  ["SS has no elements", offering("SETS SS OPERATIONS Op(ss) = PRE ss : SS THEN skip END")],
  [
    "could not read the variables of Switch",
    [
      "MACHINE Switch VARIABLES on INVARIANT on : BOOL INITIALISATION on := FALSE OPERATIONS Set = on := TRUE END",
      "MACHINE Eye SEES Switch OPERATIONS rr <-- Look = rr :: {on, FALSE} END",
      "MACHINE Main END",
      "IMPLEMENTATION Main_i REFINES Main IMPORTS Switch, Eye END",
    ],
  ],
  [
    "Dial is imported twice",
    [
      DIAL,
      "MACHINE Low OPERATIONS Op = skip END",
      "IMPLEMENTATION Low_i REFINES Low IMPORTS Dial END",
      "MACHINE Main END",
      "IMPLEMENTATION Main_i REFINES Main IMPORTS Dial, Low END",
    ],
  ],
])("even an interface is refused: %s", async (reason, texts) => {
  await expect(classesOf("Main_i.imp", filesOf(...texts))).rejects.toMatchObject({
    diagnostics: [{ code: "unsupported", message: expect.stringContaining(reason) }],
  });
});

test("all of that passes the strict compiler", () => {
  expect(workshop.compile()).toBe("");
});
