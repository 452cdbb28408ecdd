import { between, machine } from "@b-machines/kernel";
import { describe, expect, test } from "vitest";
import { compare } from "../../src/explorer/comparison/compare.ts";
import { model } from "../evaluator/models.js";
import { callsOf, compared, gotOf } from "./comparing.js";

const counter = (operations, invariant = "nn : 0..3", start = "nn := 0") =>
  `VARIABLES nn INVARIANT ${invariant} INITIALISATION ${start} OPERATIONS ${operations}`;
const UP = "up = PRE nn < 3 THEN nn := nn + 1 END";
const READ = "rr <-- read = rr := nn";
const endless = (operations) => counter(operations, "nn : NATURAL");
const TICK = "tick = nn := nn + 1";
const relationOf = async (...args) => {
  const { relation, verdict } = await compared(...args);
  return relation ?? verdict;
};

test.each([
  [
    "the order of a set, to CHOOSE",
    'DEFINITIONS "CHOOSE.def" OPERATIONS rr <-- get = rr := CHOOSE(SS)',
    "{bb, aa}",
  ],
  [
    "the size of an element's set",
    "CONSTANTS cc PROPERTIES cc = aa OPERATIONS rr <-- get = rr := card(closure({cc |-> cc}))",
    "{aa, bb, dd}",
  ],
])("texts that are alike but for %s are not the same", async (_, rest, elements) => {
  expect(await relationOf(`SETS SS = {aa, bb} ${rest}`, `SETS SS = ${elements} ${rest}`)).toBe(
    "fails",
  );
});

test("with the constants, a set or an element that is lost is a difference, and a new one an extension", async () => {
  const [two, three] = ["SETS SS = {aa, bb}", "SETS SS = {aa, bb, dd}"];
  expect(await relationOf(two, three, { constants: true })).toBe("extends");
  expect(await relationOf(three, two, { constants: true })).toBe("fails");
  expect(await relationOf(two, "SETS TT", { constants: true })).toBe("fails");
});

describe("calls and outputs", () => {
  test("count, and variables do not", async () => {
    const down = counter(
      "up = PRE nn > 0 THEN nn := nn - 1 END; out <-- read = out := 3 - nn",
      "nn : 0..3",
      "nn := 3",
    );
    expect(await compared(counter(`${UP}; ${READ}`), down)).toMatchObject({
      relation: "same",
      method: "search",
      states: 4,
    });
  });

  test("differ after the fewest calls", async () => {
    const result = await compared(
      counter(`${UP}; ${READ}`),
      counter(`${UP}; rr <-- read = rr := nn mod 2`),
    );
    expect(callsOf(result)).toEqual(["up", "up", "read"]);
    expect(result.difference).toMatchObject({
      expected: [[2]],
      got: { outputs: [0] },
      isShortest: true,
    });
  });

  test("of a machine in TypeScript are compared with those of B", async () => {
    const written = (step) =>
      machine("Written")
        .variables({ count: between(0, 3) })
        .initialisation(() => ({ count: 0 }))
        .operation("up", {
          pre: ({ count }) => count < 3,
          body: ({ count }, assign) => assign({ count: count + step }),
        })
        .operation("read", {
          outputs: { value: between(0, 4) },
          body: ({ count }) => ({ value: count }),
        })
        .end();
    expect(await relationOf(counter(`${UP}; ${READ}`), written(1))).toBe("same");
    expect(callsOf(await compared(written(2), counter(`${UP}; ${READ}`)))).toEqual(["up", "read"]);
  });

  test.each([
    [
      "a sequence and its pairs",
      "rr <-- op = rr := [5, 6]",
      "rr <-- op = rr := {2 |-> 6} \\/ {1 |-> 5}",
    ],
    [
      "one element in two sets",
      "SETS AA = {ok, no} OPERATIONS rr <-- op = rr := ok",
      "SETS BB = {more, ok} OPERATIONS ss <-- op = IF 1 = 1 THEN ss := ok END",
    ],
    [
      "deferred sets",
      "SETS AA OPERATIONS rr <-- op(pp) = PRE pp : AA THEN rr := {pp |-> 1} END",
      "SETS BB OPERATIONS ss <-- op(qq) = PRE qq : BB THEN ss := {qq} * {1} END",
    ],
  ])("are the same for %s", async (_, ...texts) => {
    expect(
      await relationOf(
        ...texts.map((text) => (text.startsWith("SETS") ? text : `OPERATIONS ${text}`)),
      ),
    ).toBe("same");
  });

  test("that are infinite sets are not told apart by how they are written", async () => {
    const giving = (set) => `OPERATIONS rr <-- op = rr := ${set}`;
    const { verdict, cuts } = await compared(
      giving("{xx | xx : NATURAL & xx mod 2 = 0}"),
      giving("{xx | xx : NATURAL & xx mod 2 /= 1}"),
    );
    expect([verdict, cuts]).toEqual(["undecided", ["op gives a set that is too large to compare"]]);
  });

  test.each([
    [UP, /has no operation read/],
    [
      `${UP}; rr <-- read = rr := bool(nn = 0)`,
      /has rr : BOOL <-- read, in place of rr : INTEGER <-- read/,
    ],
    [`${UP}; rr <-- read(pp) = PRE pp : BOOL THEN rr := nn END`, /read\(pp : BOOL\), in place of/],
  ])("are refused by a machine with only %s", async (operations, message) => {
    expect(gotOf(await compared(counter(`${UP}; ${READ}`), counter(operations)))).toMatch(message);
  });

  test("with one more element as an input are an extension", async () => {
    const taking = (elements) =>
      `SETS AA = {${elements}} OPERATIONS op(pp) = PRE pp : AA THEN skip END`;
    expect(await compared(taking("aa"), taking("aa, bb"))).toMatchObject({
      relation: "extends",
      extension: "it also takes op(bb)",
    });
    expect(gotOf(await compared(taking("aa, bb"), taking("aa")))).toMatch(
      /input pp of op is in \{aa\}/,
    );
  });
});

describe("a machine that chooses", () => {
  const tickets = (
    choice,
  ) => `VARIABLES out INVARIANT out <: 1..3 INITIALISATION out := {} OPERATIONS
    tt <-- take = ANY xx WHERE xx : (1..3) - out & ${choice} THEN out := out \\/ {xx} || tt := xx END;
    give(tt) = PRE tt : out THEN out := out - {tt} END`;

  test("is extended by one that makes fewer of its visible choices", async () => {
    const [any, least] = [tickets("1 = 1"), tickets("xx = min((1..3) - out)")];
    expect(await relationOf(any, least)).toBe("extends");
    expect(callsOf(await compared(least, any))).toEqual(["take"]);
  });

  test("may choose early or late", async () => {
    const early = counter(
      "rr <-- toss = PRE nn < 2 THEN rr := nn || nn := 2 END",
      "nn : 0..2",
      "nn :: 0..1",
    );
    const late = counter("rr <-- toss = PRE nn = 0 THEN rr :: 0..1 || nn := 1 END");
    expect(await relationOf(early, late)).toBe("same");
  });

  test("must not refuse what the reference is sure to take", async () => {
    const other = counter("op = PRE nn = 0 THEN skip END", "nn : 0..1", "nn :: 0..1");
    const { difference } = await compared("OPERATIONS op = skip", other);
    expect(difference.got).toMatchObject({ kind: "refused", isCertain: false });
  });

  test("its constants keeps to its choice", async () => {
    const fixed = "CONSTANTS cc PROPERTIES cc : 1..2 OPERATIONS rr <-- op = rr := cc";
    const free = "OPERATIONS rr <-- op = rr :: 1..2";
    expect(callsOf(await compared(fixed, free))).toEqual(["op", "op"]);
    expect(await relationOf(free, fixed)).toBe("extends");
  });

  test("among too many values is not said to lack one", async () => {
    const result = await compared(
      "OPERATIONS rr <-- op = rr :: NATURAL",
      "OPERATIONS rr <-- op = rr := 987654321",
      { depth: 2 },
    );
    expect(result.verdict).toBe("undecided");
  });
});

describe("a fault", () => {
  const [sound, unsound] = [counter(UP), counter(UP, "nn : 0..2")];

  test("in the other machine is a difference", async () => {
    expect(callsOf(await compared(sound, unsound))).toEqual(["up", "up", "up"]);
    const result = await compared(counter(READ), counter("rr <-- read = rr := 0 / nn"));
    expect(result.difference.got.fault.kind).toBe("well_definedness");
    expect(callsOf(await compared(sound, counter(UP, "nn : 1..3")))).toEqual([]);
  });

  test("in the reference is its own, and leaves the verdict open", async () => {
    const { verdict, referenceFault } = await compared(
      unsound,
      counter("up = PRE nn < 3 THEN nn := 1 + nn END"),
    );
    expect([verdict, referenceFault.fault.kind, referenceFault.trace.length]).toEqual([
      "undecided",
      "invariant",
      3,
    ]);
    await expect(compared("CONSTANTS cc PROPERTIES cc : 1..0", sound)).rejects.toThrow(
      /reference cannot start/,
    );
  });
});

describe("the texts of endless machines", () => {
  const reference = endless(`${TICK}; ${READ}`);

  test("show them the same, whatever their names, order and constants", async () => {
    const other = `CONSTANTS one PROPERTIES one = 3 - 2 VARIABLES count INVARIANT /*@label typed */ count : NATURAL
      INITIALISATION count := one - 1 OPERATIONS out <-- read = BEGIN out := count END; tick = count := (count + one)`;
    expect(await compared(reference, other)).toMatchObject({ relation: "same", method: "text" });
  });

  test("show an added operation, or a dropped precondition, to be an extension", async () => {
    expect(await compared(reference, endless(`${TICK}; ${READ}; reset = nn := 0`))).toMatchObject({
      relation: "extends",
      method: "text",
    });
    const guarded = endless(`tick = PRE nn /= 5 THEN nn := nn + 1 END; ${READ}`);
    expect(await compared(guarded, reference)).toMatchObject({
      relation: "extends",
      extension: "it also takes tick",
    });
  });

  test("leave a new clause of the invariant to be shown", async () => {
    const result = await compared(
      reference,
      counter(`${TICK}; ${READ}`, "nn : NATURAL & nn > -2"),
      { depth: 3 },
    );
    expect(result).toMatchObject({ verdict: "undecided", proviso: { clauses: ["nn > -2"] } });
  });

  test("do not hide a clause that only the reference has, and breaks", async () => {
    const { verdict, referenceFault } = await compared(
      counter(TICK, "nn : NATURAL & nn /= 2"),
      endless(TICK),
      { depth: 3 },
    );
    expect([verdict, referenceFault.fault.clause]).toEqual(["undecided", "nn /= 2"]);
  });

  test.each([
    [
      "two variables change places",
      "VARIABLES aa, bb INVARIANT aa : NAT & bb : NAT INITIALISATION aa, bb := 0, 1 OPERATIONS rr <-- op = rr := #",
      "aa",
      "bb",
    ],
    [
      "a set that is chosen from grows",
      "SETS AA = {#} OPERATIONS rr <-- op = ANY xx WHERE xx /= aa THEN rr := xx END",
      "aa, bb",
      "aa, bb, cc",
    ],
    [
      "a constant changes",
      "CONSTANTS cc PROPERTIES cc = # OPERATIONS rr <-- op = rr := cc",
      "1",
      "2",
    ],
    [
      "a free constant changes",
      "CONSTANTS cc PROPERTIES cc : 1..# OPERATIONS rr <-- op = rr := cc",
      "2",
      "3",
    ],
    [
      "two inputs change places",
      "OPERATIONS rr <-- op(#) = PRE aa : 0..1 & bb : 0..1 THEN rr := aa END",
      "aa, bb",
      "bb, aa",
    ],
    [
      "two bound names change places",
      "OPERATIONS rr <-- op = rr := {# | aa = 1 & bb = 2}",
      "aa, bb",
      "bb, aa",
    ],
  ])("are not taken for alike if %s", async (_, text, before, after) => {
    expect(await relationOf(text.replace("#", before), text.replace("#", after))).toBe("fails");
  });
});

describe("the guided search", () => {
  test("solves for an input on which two conditions disagree", async () => {
    const judging = (condition) =>
      `OPERATIONS rr <-- op(pp) = PRE pp : INTEGER THEN IF ${condition} THEN rr := 1 ELSE rr := 0 END END`;
    expect(callsOf(await compared(judging("pp * 7 > 30000"), judging("pp * 7 > 30007")))).toEqual([
      "op(4286)",
    ]);
  });

  test("goes deep, and shortens what it finds", async () => {
    const adding = (
      output,
    ) => `VARIABLES nn, log INVARIANT nn : NATURAL & log : seq(0..9) INITIALISATION nn := 0 || log := []
      OPERATIONS ${TICK}; note(pp) = PRE pp : 0..9 THEN log := log <- pp END; rr <-- read = rr := ${output}`;
    const result = await compared(adding("nn"), adding("min({nn, 40})"));
    expect(callsOf(result)).toEqual([...Array(41).fill("tick"), "read"]);
    expect(result.difference.isShortest).toBe(false);
  });

  test("can be stopped, which is then the reason", async () => {
    const [reference, other] = await Promise.all(
      [TICK, "tick = nn := nn + 2"].map((each) => model(endless(each))),
    );
    const slices = compare({ model: reference }, { model: other });
    slices.next();
    expect(slices.next("tired").value).toMatchObject({ verdict: "undecided", cuts: ["tired"] });
  });
});

test("constants are compared on request", async () => {
  const relation = (a, b) => relationOf(`CONSTANTS ${a}`, `CONSTANTS ${b}`, { constants: true });
  const one = "cc PROPERTIES cc = 1";
  expect(await relationOf(`CONSTANTS ${one}`, "CONSTANTS cc PROPERTIES cc = 2")).toBe("same");
  expect(await relation(one, one)).toBe("same");
  expect(await relation(one, "cc PROPERTIES cc = 2")).toBe("fails");
  expect(await relation(one, "dd PROPERTIES dd = 1")).toBe("fails");
  expect(await relation(one, "cc, dd PROPERTIES cc = 1 & dd = cc + 1")).toBe("extends");
  expect(await relation(one, "cc PROPERTIES cc = 1 & cc < 5")).toBe("undecided");
});
