// The edges of packed states, and of what compiled code leaves to the evaluator.

import { compare, inNotation, startTrace } from "@b-machines/kernel";
import { afterEach, describe, expect, test, vi } from "vitest";
import { Codecs } from "../../src/compiler/codes/codecs.ts";
import { Compilation } from "../../src/compiler/compilation.ts";
import { Rows } from "../../src/compiler/index.ts";
import { Fuel } from "../../src/evaluator/fuel.ts";
import { Script } from "../../src/compiler/script.ts";
import { Budget } from "../../src/explorer/budget.ts";
import { check } from "../../src/explorer/check.ts";
import { formatCall } from "../../src/explorer/call.ts";
import { PackedStates } from "../../src/explorer/packed-states.ts";
import { checked, model } from "../evaluator/models.js";

afterEach(() => vi.restoreAllMocks());

const counter = (invariant, start, operations) =>
  model(
    `VARIABLES nn INVARIANT ${invariant} INITIALISATION nn := ${start} OPERATIONS ${operations}`,
  );
const ending = ({ fault: { trace } }) => inNotation(trace.setup.variablesOf(trace.state));

describe("a value never wraps around", () => {
  test.each([
    ["nn : 0..3", 0, "nn + 1", "4"],
    ["nn : 0..3", 0, "nn - 1", "-1"],
    ["nn : -2..2", 0, "nn + 8", "8"],
    ["nn : INT", "MAXINT - 1", "nn + 1", "2147483648"],
    ["nn : INT", "MININT + 1", "nn - 1", "-2147483649"],
    ["nn : 0..2 ** 70", 3, "nn * nn", String(3n ** 64n)],
  ])("past %s, from %s by %s", async (invariant, start, next, last) => {
    const result = checked(await counter(invariant, start, `step = nn := ${next}`));
    expect([result.fault.kind, ending(result)]).toEqual(["invariant", { nn: last }]);
  });

  test("states that fit no row are counted once, among those that do", async () => {
    const subject = await counter(
      "nn : NATURAL",
      0,
      `up = PRE nn < 300 THEN nn := nn + 1 END; away = PRE nn <= 300 THEN nn := nn mod 100 + 2 ** 64 END;
       back = PRE nn > 300 THEN nn := nn mod 2 ** 64 END`,
    );
    expect(checked(subject)).toMatchObject({ verdict: "holds", states: 401, transitions: 701 });
  });
});

test.each([
  [
    "beside a part with no outcome",
    "op = BEGIN SELECT nn = 5 THEN skip END || SELECT 1 / nn = 1 THEN nn := 1 END END",
  ],
  ["before a guard that is false", "op(xx) = PRE xx : 0..1 & 1 / xx = 1 & nn = 5 THEN skip END"],
  ["in a part of a set that the test passes over", "op = PRE nn : {0, 1 / nn} THEN skip END"],
  ["in a value that is then overwritten", "op = BEGIN nn := 1 / nn ; nn := 0 END"],
  ["in an output", "rr <-- op = rr := 1 / nn"],
  ["in an output that one path does not set", "rr <-- op = IF nn = 1 THEN rr := 1 END"],
])("a fault %s is not missed", async (_, operation) => {
  const { fault } = checked(await counter("nn : 0..5", 0, operation), { deadlock: false });
  expect(fault?.kind).toBe("well_definedness");
});

test.each([true, false])(
  "arguments are tried in order of their values (compiled: %s)",
  async (compile) => {
    const subject = await counter(
      "nn = 0",
      0,
      "op(aa, bb) = PRE bb : 1..2 & aa : 1..3 & aa /= bb THEN nn := 1 END",
    );
    expect(checked(subject, { compile }).fault.trace.steps().map(formatCall)).toEqual(["op(1, 2)"]);
  },
);

test("a compiled search passes the plain one's budget, and hardly needs the evaluator", async () => {
  const byEvaluator = vi.spyOn(Budget.prototype, "spendOnState");
  const subject = await counter("nn : 0..300000", 0, "up = PRE nn < 300000 THEN nn := nn + 1 END");
  const { verdict, states, bytes } = checked(subject, { deadlock: false });
  expect([verdict, states, byEvaluator.mock.calls.length]).toEqual(["holds", 300_001, 0]);
  expect(bytes / states).toBeLessThan(20);
});

test("memories that fill up, or are dropped, lose no transition", async () => {
  const subject =
    await model(`VARIABLES aa, bb INVARIANT aa : 0..69999 & bb : 0..2 INITIALISATION aa, bb := 0, 0
    OPERATIONS turn = bb := (bb + 1) mod 3; up = aa := (aa + 1) mod 70000; both = aa, bb := 69999 - aa, 2 - bb`);
  expect(checked(subject)).toMatchObject({
    verdict: "holds",
    states: 210_000,
    transitions: 630_000,
  });
});

test("a counterexample that the Model cannot follow is a bug, and is not shown", async () => {
  const subject = await counter("nn : 0..2", 0, "up = nn := nn + 1");
  const { setParent } = PackedStates.prototype;
  vi.spyOn(PackedStates.prototype, "setParent").mockImplementation(function (index, parent) {
    setParent.call(this, index, Math.min(parent, 0));
  });
  expect(() => checked(subject)).toThrow("compiled code took a step that the evaluator does not");
});

test("a long replay can be stopped, and then nothing is claimed", async () => {
  const slices = check(await counter("nn : 0..5000", 0, "up = nn := nn + 1"));
  const replay = vi.spyOn(PackedStates.prototype, "replay");
  let next = slices.next();
  while (!next.done) next = slices.next(replay.mock.calls.length > 0 ? "time is up" : undefined);
  expect(next.value).toMatchObject({
    verdict: "undecided",
    cuts: [expect.stringContaining("a fault seems to lie 5001 steps deep"), "time is up"],
  });
});

test("with no limits, a fault that is too deep to replay is undecided", async () => {
  const { verdict, cuts } = checked(await counter("nn : 0..2000000", 0, "up = nn := nn + 1"));
  expect([verdict, cuts.at(-1)]).toEqual(["undecided", expect.stringContaining("replays at most")]);
});

test.each([
  [
    "an infinite function that differs between the choices of constants",
    `CONSTANTS by, ff PROPERTIES by : 1..2 & ff = %xx.(xx : INTEGER | xx + by)
     VARIABLES nn INVARIANT nn : 0..8 INITIALISATION nn := 0 OPERATIONS up = nn := ff(nn) mod 9`,
    18,
  ],
  [
    "a choice among the subsets of two sets, one of them large",
    `VARIABLES ss, tt INVARIANT ss <: 1..30 & tt <: 1..2 INITIALISATION ss, tt := 1..25, 1..2
     OPERATIONS op(xx) = PRE xx <: ss & xx <: tt THEN tt := xx END`,
    4,
  ],
  [
    "a choice among many subsets",
    `VARIABLES ss, nn INVARIANT ss <: 1..30 & nn : NAT INITIALISATION ss, nn := 1..13, 0
     OPERATIONS op(xx) = PRE xx <: ss THEN nn := card(xx) mod 2 END`,
    2,
  ],
  [
    "one point of a lambda that is too long to list",
    `VARIABLES nn INVARIANT nn : 0..3 INITIALISATION nn := 0
     OPERATIONS op = nn := %yy.(yy : 1..2000000 + nn | (nn + 1) / yy)(1) mod 4`,
    4,
  ],
  [
    "a LET in a loop",
    `VARIABLES nn INVARIANT nn : 0..9 INITIALISATION nn := 0 OPERATIONS up = nn := (nn + 1) mod 10;
     down = WHILE nn > 3 DO LET aa, bb BE aa = nn & bb = aa - 1 IN nn := bb END INVARIANT nn : NAT VARIANT nn END`,
    10,
  ],
])("%s leaves no state to the evaluator", async (_, text, states) => {
  const byEvaluator = vi.spyOn(Budget.prototype, "spendOnState");
  expect(checked(await model(text))).toMatchObject({ verdict: "holds", states });
  expect(byEvaluator).not.toHaveBeenCalled();
});

test.each([
  [
    "integers past 32 bits",
    "vv : INTEGER",
    "2 ** 40",
    "vv := 2 ** 40 + (vv * 3 + 2) mod 7 - vv / 2 ** 41",
  ],
  ["sequences", "vv : seq(0..2)", "[0, 1, 2]", "vv := rev(conc([vv \\|/ 1, vv /|\\ 1]))"],
  [
    "records",
    "vv : BOOL --> struct(aa : NAT, bb : POW(NAT))",
    "BOOL * {rec(aa : 0, bb : {})}",
    "vv(TRUE) := rec(aa : (vv(TRUE)'aa + 1) mod 3, bb : {vv(TRUE)'aa})",
  ],
  [
    "nested sets",
    "vv <: POW(BOOL)",
    "{BOOL}",
    "ANY ss WHERE ss <: inter(vv) & ss <<: union(vv) THEN vv := {ss, BOOL} END",
  ],
  [
    "closures",
    "vv : 1..3 <-> 1..3",
    "{1 |-> 2}",
    "ANY xx WHERE xx : closure(vv)[{1}] THEN vv := closure1(vv \\/ {xx |-> 3}) END",
  ],
  [
    "projections",
    "vv : (0..2) * (0..2)",
    "0 |-> 1",
    "vv := prj2(INTEGER, INTEGER)(vv) |-> prj1(NAT, NAT)(vv)",
  ],
  ["a point of a lambda", "vv : 1..4", "1", "vv := %xx.(xx : 1..4 | (xx + 4 / vv) mod 4 + 1)(vv)"],
])("the evaluator does no work for %s", async (_, invariant, start, step) => {
  const subject = await model(
    `VARIABLES vv INVARIANT ${invariant} INITIALISATION vv := ${start} OPERATIONS op = ${step}`,
  );
  const { verdict, states, transitions } = checked(subject, { deadlock: false, compile: false });
  const byEvaluator = vi.spyOn(Budget.prototype, "spendOnState");
  const crossings = vi.spyOn(Compilation.prototype, "spendOnEvaluator");
  expect(checked(subject, { deadlock: false })).toMatchObject({ verdict, states, transitions });
  expect([verdict, states > 1]).toEqual(["holds", true]);
  expect([byEvaluator.mock.calls, crossings.mock.calls]).toEqual([[], []]);
});

test("an edit of a set may stand inside another of the same form", async () => {
  const subject = await model(`VARIABLES ff, gg INVARIANT ff : 1..2 --> 0..3 & gg : 1..2 --> 4..7
    INITIALISATION ff, gg := [0, 0], [4, 5] OPERATIONS
    op = ff := ff <+ {2 |-> ff(1), 1 |-> (gg <+ {1 |-> 7, 3 |-> ff(1) + 1})(3) mod 4}`);
  expect(checked(subject)).toMatchObject({ verdict: "holds", states: 5 });
});

test("a file's SCOPE applies unless another is given", async () => {
  const subject = await counter("nn : 0..9 DEFINITIONS SCOPE == nn < 3", 0, "up = nn := nn + 1");
  expect(checked(subject)).toMatchObject({ verdict: "undecided", states: 4 });
  expect(checked(subject, { scope: subject.query("nn < 99", "predicate") }).verdict).toBe("fails");
});

test("where code cannot be made, the evaluator does it all", async () => {
  vi.spyOn(Script.prototype, "run").mockImplementation(() => {
    throw new EvalError("refused");
  });
  const subject = await counter("nn : 0..2", 0, "up = nn := (nn + 1) mod 3");
  const byEvaluator = vi.spyOn(Budget.prototype, "spendOnState");
  expect(checked(subject)).toMatchObject({ verdict: "holds", states: 3 });
  expect(byEvaluator).toHaveBeenCalledTimes(3);
});

test("no name or string of a machine is in its code", async () => {
  const made = vi.spyOn(globalThis, "Function");
  const subject =
    await model(`SETS ZEBRAS = {zebra1} VARIABLES zebra2 INVARIANT zebra2 : struct(zebra3 : STRING, zebra4 : ZEBRAS)
    INITIALISATION zebra2 := rec(zebra3 : "", zebra4 : zebra1)
    OPERATIONS zebra5 <-- zebra6(zebra7) = PRE zebra7 : {"zebra8\`);"} THEN zebra2'zebra3 := zebra7 || zebra5 := zebra1 END`);
  expect(checked(subject)).toMatchObject({ verdict: "holds", states: 2 });
  expect(made.mock.calls.map((call) => /zebra/i.test(call.join()))).toEqual([false]);
});

test("a search ends if the system refuses memory for its states", async () => {
  const subject = await counter("nn : 0..99999", 0, "up = nn := (nn + 1) mod 100000");
  const { set } = Int32Array.prototype;
  vi.spyOn(Object.getPrototypeOf(Int32Array.prototype), "set").mockImplementation(function (
    ...args
  ) {
    if (this.length > 50_000) throw new RangeError("Array buffer allocation failed");
    set.apply(this, args);
  });
  expect(() => checked(subject)).toThrow(expect.objectContaining({ code: "ENOMEM" }));
});

test("rows keep their numbers as the table grows, and a skipped number matches no row", () => {
  const rows = new Rows(2);
  const row = (n) => Int32Array.of(n % 9, -Math.floor(n / 9));
  const numbers = Array.from({ length: 5000 }, (_, n) =>
    n % 50 === 0 ? rows.skip() : rows.intern(row(n), 0),
  );
  expect(numbers).toEqual(numbers.map((_, n) => n));
  expect(numbers.map((n) => rows.find(row(n), 0))).toEqual(
    numbers.map((n) => (n % 50 === 0 ? -1 : n)),
  );
});

test.each([
  "(-3..40)",
  "{-(2 ** 52), -(2 ** 32), -(2 ** 30) - 1, -(2 ** 30), 0, 2 ** 31 - 1, 2 ** 31, 2 ** 32 + 1, 2 ** 53 - 1}",
  "{-1, 0, 2 ** 15, 2 ** 30} * {-1, 0, 2 ** 15 - 1, 2 ** 15}",
  "POW({-1, 0, 29, 30}) \\/ {0..40, 1..41}",
  "POW(POW(BOOL))",
  "POW(BOOL * {TRUE}) * {-7, 2 ** 29}",
  'struct(zz : BOOL, aa : {"b", "a"})',
])("codes of %s are ordered as the values are", async (set) => {
  const subject = await model(`VARIABLES all INVARIANT all <: ${set} INITIALISATION all := ${set}`);
  const codec = new Codecs(new Fuel()).of(subject.declarations.variables[0].type.element);
  const values = startTrace(subject).state[0].elements;
  const codes = values.toReversed().map((value) => codec.encode(value));
  const sorted = codes.sort((a, b) => codec.compare(a, b)).map((code) => codec.decode(code));
  expect(sorted.map((value, index) => compare(value, values[index]))).toEqual(values.map(() => 0));
});
