import { inNotation, loadTrace, parseValue, saveTrace } from "@b-machines/kernel";
import { describe, expect, test } from "vitest";
import { check } from "../../src/explorer/check.ts";
import { formatCall } from "../../src/explorer/call.ts";
import { checked, model } from "../evaluator/models.js";

const counter = (operations, invariant = "nn : 0..3", start = "nn := 0") =>
  `VARIABLES nn INVARIANT ${invariant} INITIALISATION ${start} OPERATIONS ${operations}`;
const UP = "up = PRE nn < 3 THEN nn := nn + 1 END";
const ENDLESS = counter("up = nn := nn + 1", "nn : NATURAL");
const predicate = (subject, text) => subject.query(text, "predicate");

test.each([
  [4, 3, counter(UP)],
  [4, 16, counter("set(to) = PRE to : 0..3 THEN nn := to END")],
  [4, 16, counter("any = ANY aa, bb WHERE aa : 0..3 & bb : BOOL THEN nn := aa END")],
  [3, 2, counter("op = nn :(nn > nn$0 & nn < 3 & nn$0 = 0)")],
  [
    3,
    5,
    counter(
      "op = SELECT nn = 0 THEN nn := 1 WHEN nn < 2 THEN nn := 2 ELSE CHOICE nn := 0 OR skip END END",
    ),
  ],
  [3, 3, counter("op = CASE nn OF EITHER 0, 3 THEN nn := 2 OR 2 THEN nn := 1 END END")],
  [
    2,
    2,
    counter(
      "op = VAR ii IN ii := 0; nn := 0; WHILE ii < 3 DO ii := ii + 1; nn := ii INVARIANT nn >= nn$0 VARIANT 3 - ii END END",
    ),
  ],
  [
    2,
    2,
    "VARIABLES aa, bb INVARIANT aa : NAT & bb : NAT & aa /= bb INITIALISATION aa, bb := 0, 1 OPERATIONS swap = aa := bb || bb := aa",
  ],
  [2, 2, counter("op = nn(1)'ff := TRUE", "nn : seq(struct(ff: BOOL))", "nn := [rec(ff: FALSE)]")],
  [1, 1, counter("op = nn := {1 |-> 5}", "nn : seq(NAT)", "nn := [5]")],
  [
    6,
    0,
    "CONSTANTS cc PROPERTIES cc : 1..3 VARIABLES nn INVARIANT nn : BOOL INITIALISATION nn :: BOOL",
  ],
  [4, 8, "INCLUDES aa.Lib, bb.Lib PROMOTES aa.up, bb.up"],
  [2, 2, "INCLUDES Seer, Lib OPERATIONS rr <-- op = BEGIN up || rr <-- get END"],
  [3, 6, "EXTENDS Box({7, 9}, 2)"],
  [2, 0, "MACHINE Main(SS, size_) CONSTRAINTS size_ : 1..card(SS) END"],
  [
    8,
    0,
    "SETS SS PROPERTIES card(SS) = 3 VARIABLES nn INVARIANT nn <: SS INITIALISATION nn :: POW(SS)",
  ],
  [
    5,
    0,
    "SETS SS DEFINITIONS scope_SS == 1..5 VARIABLES nn INVARIANT nn : SS INITIALISATION nn :: SS",
  ],
  [6, 0, "SETS SS CONSTANTS aa, bb, cc PROPERTIES {aa, bb, cc} <: SS & card({aa, bb, cc}) = 3"],
  [
    1,
    0,
    "SETS AA; BB CONSTANTS nn, kk PROPERTIES nn = 20 & kk = 4 & card(AA) = nn & card(BB) = kk",
  ],
  [
    6,
    0,
    "SETS AA; BB CONSTANTS aa, bb, cc, dd PROPERTIES AA = {aa} & BB = {bb, cc, dd} & card({bb, cc, dd}) = 3",
  ],
  [3, 0, "DEFINITIONS SET_PREF_MAXINT == 2 CONSTANTS cc PROPERTIES cc : NAT"],
])("%i states and %i transitions: %s", async (states, transitions, clauses) => {
  const result = checked(await model(clauses), { deadlock: false });
  expect(result).toMatchObject({ verdict: "holds", states, transitions, cuts: [] });
});

test("a flag beats the file's preference", async () => {
  const subject = await model("DEFINITIONS SET_PREF_MAXINT == 2 CONSTANTS cc PROPERTIES cc : NAT", {
    maxint: 4,
  });
  expect(checked(subject, { deadlock: false }).states).toBe(5);
});

test("an override replaces its equation, and derived constants follow", async () => {
  const subject = await model(
    "CONSTANTS aa, bb, ss PROPERTIES aa = 1 & bb = aa + 1 & /*@label small */ bb < 9 & ss = NAT & aa : ss",
  );
  const [setup] = subject.setUp({ aa: 5, ss: parseValue("NATURAL") }).choices;
  expect([inNotation(setup.constants), setup.overridden]).toEqual([
    { aa: "5", bb: "6", ss: "NATURAL" },
    ["aa", "ss"],
  ]);
  expect(subject.setUp({ aa: 8 }).faults).toMatchObject([{ clause: "small", values: { bb: 9 } }]);
});

describe("a fault has its kind, and a shortest trace that replays", () => {
  test.each([
    ["invariant", 2, "with nn = 4", counter("up = nn := nn + 1; leap = nn := nn + 2")],
    [
      "invariant",
      1,
      "ii = 1, nn = 1",
      counter("op = nn :: {0, 1}", "nn : NAT & !ii.(ii : 1..2 => nn /= ii)"),
    ],
    ["assertion", 2, "the assertion nn < 2", `ASSERTIONS nn < 2 ${counter(UP)}`],
    ["assertion", 1, "an ASSERT", counter("op = ASSERT nn = 0 THEN nn := 1 END")],
    [
      "assertion",
      0,
      "does not decrease",
      counter("op = WHILE nn = 0 DO skip INVARIANT nn : NAT VARIANT 1 END"),
    ],
    [
      "assertion",
      0,
      "loop's INVARIANT",
      counter("op = WHILE nn < 2 DO nn := nn + 1 INVARIANT nn < 2 VARIANT 2 - nn END"),
    ],
    [
      "well_definedness",
      1,
      "divides by zero",
      counter(`${UP}; op(pp) = PRE pp : 0..1 & pp / (nn - 1) = 0 THEN skip END`),
    ],
    ["well_definedness", 0, "not empty", counter("op = nn := first([])")],
    [
      "well_definedness",
      0,
      "the output rr is given no value",
      counter("rr <-- op = IF nn = 1 THEN rr := 1 END"),
    ],
    [
      "well_definedness",
      0,
      "divides by zero",
      counter("op(pp) = PRE pp : 0..2 & 6 / pp > 0 & nn = 1 THEN skip END"),
    ],
    [
      "well_definedness",
      0,
      "divides by zero",
      counter("op = nn := card(%ii.(ii : 0..2 | 6 / ii))"),
    ],
    [
      "precondition",
      0,
      "a PRE inside",
      counter("op = IF nn = 0 THEN PRE nn > 0 THEN skip END END"),
    ],
    ["precondition", 0, "the precondition of put", "INCLUDES Box({1}, 1) OPERATIONS op = put(2)"],
    [
      "deadlock",
      1,
      "no operation is enabled",
      counter(
        "stop = PRE nn /= 3 THEN nn := 3 END; up = PRE nn < 2 THEN nn := nn + 1 END; bad = PRE nn = 1 THEN nn := 9 END",
      ),
    ],
  ])("%s after %i steps: %s", async (kind, length, message, clauses) => {
    const subject = await model(clauses);
    const { verdict, fault, isShortest } = checked(subject);
    expect([verdict, isShortest, fault.trace.length]).toEqual(["fails", true, length]);
    expect(fault).toMatchObject({ kind, message: expect.stringContaining(message) });
    expect("place" in fault).toBe(kind !== "deadlock" && !message.includes("output"));
    expect(loadTrace(subject, saveTrace(fault.trace)).trace.state).toEqual(fault.trace.state);
  });

  test.each([
    ["properties", "CONSTANTS cc PROPERTIES cc : 1..2 & cc > 5"],
    ["initialisation", counter(UP, "nn : NAT", "nn :: {}")],
    ["initialisation", counter(UP, "nn : NAT", "skip")],
    [
      "well_definedness",
      counter(UP, "nn : NAT", "ANY aa WHERE aa : 0..1 & aa > nn THEN nn := aa END"),
    ],
  ])("or none, for %s: %s", async (kind, clauses) => {
    expect(checked(await model(clauses))).toMatchObject({
      verdict: "fails",
      fault: { kind, trace: undefined },
    });
  });
});

describe("any cut is undecided", () => {
  test.each([
    ["deeper than 2", counter(UP), { depth: 2 }],
    ["limit of 3 states", counter(UP), { maxStates: 3 }],
    [
      "pp has too many values",
      counter("op(pp) = PRE pp : NATURAL & 2 ** pp mod 7 = 3 THEN skip END"),
      {},
    ],
    ["too many values", counter("rr <-- op = rr :: NAT"), {}],
    ["cc has too many values", `CONSTANTS cc PROPERTIES cc : NATURAL ${counter("op = skip")}`, {}],
    ["cc has too many values", "CONSTANTS cc PROPERTIES cc : NATURAL & 2 ** cc mod 7 = 3", {}],
    [
      "ii has too many values",
      counter("op = skip", "nn : NAT & !ii.(ii : NATURAL => 2 ** ii mod 7 /= nn)"),
      {},
    ],
    ["Another size of SS", "SETS SS CONSTANTS ff PROPERTIES ff : 1..16 >-> SS", {}],
    [
      "too large to list",
      counter("op = nn := {NATURAL - {1}}", "nn <: POW(NATURAL)", "nn := {}"),
      {},
    ],
  ])("%s: %s", async (reason, clauses, options) => {
    const { verdict, cuts } = checked(await model(clauses), options);
    expect([verdict, cuts]).toEqual(["undecided", [expect.stringContaining(reason)]]);
  });

  test("but a limit that is only met cuts nothing", async () => {
    const subject = await model(counter(UP));
    expect(checked(subject, { depth: 3, maxStates: 4, deadlock: false }).verdict).toBe("holds");
  });

  test("such as a scope, whose edge is no deadlock", async () => {
    const subject = await model(ENDLESS);
    expect(checked(subject, { scope: predicate(subject, "nn < 5") })).toMatchObject({
      verdict: "undecided",
      states: 6,
    });
  });

  test("such as the caller's own", async () => {
    const slices = check(await model(ENDLESS));
    for (let count = 0; count < 9; count++) slices.next();
    const { states } = slices.next().value;
    expect(states).toBeGreaterThan(1);
    expect(slices.next("time is up").value).toMatchObject({
      verdict: "undecided",
      cuts: ["time is up"],
      states,
    });
  });
});

test("a called operation must set its output", async () => {
  const files = {
    "Shy.mch": "MACHINE Shy OPERATIONS rr <-- maybe = IF 1 = 2 THEN rr := 1 END END",
  };
  const { fault } = checked(await model(`INCLUDES Shy ${counter("op = nn <-- maybe")}`, { files }));
  expect(fault.message).toContain("maybe gives its output rr no value");
});

test("samples reach what a blind search cannot", async () => {
  const operation = counter(
    "op(pp) = PRE pp : NATURAL THEN IF pp ** 3 mod 100000007 = 47114711 ** 3 mod 100000007 THEN nn := 9 END END",
  );
  expect(checked(await model(operation)).verdict).toBe("undecided");
  expect(checked(await model(`DEFINITIONS SAMPLES_pp == {47114711} ${operation}`)).verdict).toBe(
    "fails",
  );
  await expect(model(`DEFINITIONS SAMPLES_pp == BOOL ${operation}`)).rejects.toThrow(
    "POW(INTEGER)",
  );
});

test("a goal is reached by a shortest way, or no state meets it", async () => {
  const subject = await model(counter(`${UP}; leap = PRE nn = 1 THEN nn := 3 END`));
  const { verdict, goal } = checked(subject, { goal: predicate(subject, "nn = 3") });
  expect([verdict, goal.steps().map(formatCall)]).toEqual(["holds", ["up", "leap"]]);
  expect(checked(subject, { goal: predicate(subject, "nn = 4") })).toMatchObject({
    verdict: "fails",
    fault: { kind: "goal", trace: undefined },
  });
});

test("what never happens is named", async () => {
  const subject = await model(
    `SETS REPORT = {lost, won, idle} ${counter("rr <-- play = IF nn > 3 THEN rr := won ELSE rr := lost END; rr <-- rest = rr := idle; never = PRE nn = 1 THEN skip END")}`,
  );
  expect(checked(subject)).toMatchObject({
    verdict: "holds",
    operationsMissed: ["never"],
    outputsMissed: ["won"],
  });
});

test("the guided search finds a fault that is too deep for the search, and shrinks it", async () => {
  const subject =
    await model(`VARIABLES nn, noise INVARIANT nn : 0..39 & noise : NATURAL INITIALISATION nn, noise := 0, 0
    OPERATIONS up = nn := nn + 1; stir(by) = PRE by : NATURAL THEN noise := noise * 9 + by END`);
  const { fault, isShortest, walkSteps } = checked(subject);
  expect([isShortest, walkSteps > 0]).toEqual([false, true]);
  expect(fault.trace.steps().map(formatCall)).toEqual(new Array(40).fill("up"));
});

test("a set keeps its elements when an included machine's parameter has its name", async () => {
  const boxed = await model(
    "INCLUDES Box(ITEM, 1) SETS ITEM = {aa, bb, cc} INVARIANT held /= {cc} PROMOTES put",
  );
  expect(Object.keys(boxed.sizes)).toEqual(["MAXINT", "MININT"]);
  expect(checked(boxed).fault.trace.lastStep.args).toEqual({ it: "cc" });
});

describe.each([true, false])("with compile: %s, a machine with no operations", (compile) => {
  const facts = "CONSTANTS cc PROPERTIES cc : 1..3 VARIABLES nn INVARIANT nn : 1..3 INITIALISATION";

  test("is not in deadlock", async () => {
    const result = checked(await model(`${facts} nn := cc`), { compile });
    expect(result).toMatchObject({ verdict: "holds", states: 3, transitions: 0 });
  });

  test("still has its invariant checked", async () => {
    const { fault } = checked(await model(`${facts} nn := cc + 1`), { compile });
    expect(fault.kind).toBe("invariant");
  });

  test("differs from one whose operation is never enabled", async () => {
    const subject = await model(`${facts} nn := cc OPERATIONS op = PRE nn = 0 THEN skip END`);
    expect(checked(subject, { compile }).fault.kind).toBe("deadlock");
  });
});
