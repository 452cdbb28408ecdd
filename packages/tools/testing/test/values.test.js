import { between, BOOL, machine, partialFunction, sequenceOf, seq } from "@b-machines/kernel";
import { expect, test } from "vitest";
import { errorOf, machineOf, run, written } from "./machines.js";

const SETS = "SETS COLOUR = {red, green}; USER";
const ONCE = { runs: 1, length: 1, generated: false };

test.each([
  ["INTEGER", "-3", -3],
  ["INTEGER", "2 ** 70", 2n ** 70n],
  ["BOOL", "TRUE", true],
  ["STRING", '"red"', "red"],
  ["COLOUR", "red", "red"],
  ["NAT * COLOUR", "(1 |-> red)", [1, "red"]],
  ["POW(NAT)", "{1, 2}", new Set([1, 2])],
  ["seq(COLOUR)", "[green, red]", ["green", "red"]],
  ["iseq(NAT)", "[]", []],
  ["WORDS", '["a"]', ["a"]],
  ["NAT +-> COLOUR", "{1 |-> red}", new Map([[1, "red"]])],
  ["COLOUR >+> seq(NAT)", "{red |-> [7]}", new Map([["red", [7]]])],
  ["NAT <-> (NAT +-> NAT)", "{1 |-> {}}", new Set([[1, new Set()]])],
  ["POW(seq(NAT) * BOOL)", "{[7] |-> TRUE}", new Set([[[7], true]])],
  ["struct(aa: seq(NAT), bb: BOOL)", "rec(aa: [7], bb: FALSE)", { aa: [7], bb: false }],
])("in %s, the code is given %s as %o, and can give it back", async (set, value, data) => {
  const file =
    machineOf(`${SETS} CONSTANTS WORDS, cc PROPERTIES WORDS = seq(STRING) & cc : ${set} & cc = ${value}
    OPERATIONS out <-- Echo(xx) = PRE xx : ${set} & xx = cc THEN out := xx END`);
  const given = [];
  const note = (each) => (given.push(each), each);
  await run(
    file,
    { create: ({ cc }) => note(cc), operations: { Echo: (_, xx) => note(xx) } },
    ONCE,
  );
  expect(given).toEqual([data, data]);
});

test("a machine in TypeScript gives sequences and functions the same forms", async () => {
  const Forms = machine("Forms")
    .operation("Take", {
      params: { list: seq(BOOL), table: partialFunction(between(1, 2), BOOL) },
      body: () => undefined,
    })
    .end();
  const forms = new Set();
  const Take = (_, ...args) => forms.add(args.map((each) => each.constructor.name).join());
  await run(Forms, { create: () => 0, operations: { Take } }, { runs: 2, generated: false });
  expect([...forms]).toEqual(["Array,Map"]);
});

const giving = (value, data) => [
  machineOf(`${SETS} OPERATIONS out <-- Get = out := ${value}`),
  { create: () => 0, operations: { Get: () => data } },
  ONCE,
];

test.each([
  ["0", -0],
  ["5", 5n],
  ["{2, 1}", [2, 1]],
  ["[2, 1]", new Set([2, 1])],
  ["[2, 1]", Uint8Array.of(2, 1)],
  ["[2, 1]", sequenceOf(2, 1)],
  ["{0 |-> 5}", [[0, 5]]],
  ["[0 |-> 5]", [[0, 5]]],
  ["{-1 |-> red}", { "-1": "red" }],
  ['{"a" |-> {1}}', { a: [1] }],
  ["{TRUE |-> 1}", { true: 1 }],
  ["rec(aa: 1)", { aa: 1, other: 2 }],
])("%s may be given as %o", async (value, data) => {
  expect((await run(...giving(value, data))).verdict).toBe("holds");
});

test.each([
  ["1", undefined, "out is undefined, but must be an integer"],
  ["1", 0.5, "out is 0.5, but must be an integer"],
  ["1", 2 ** 60, "must be a bigint at this size"],
  ["TRUE", 1, "out is 1, but must be true or false"],
  ["red", "RED", 'out is "RED", but must be an element of COLOUR: "red", "green"'],
  ["[1, 2]", [1, "2"], 'out[1] is "2", but must be an integer'],
  ["{1}", [1, 1], "a set, which cannot have 1 twice"],
  ["{1}", "1", "must be an array or a Set"],
  ["{red |-> 1}", { red: null }, 'out["red"] is null, but must be an integer'],
  ["{red |-> 1}", new Map([[0, 1]]), "a key of out is 0, but must be an element of COLOUR"],
  ["(1 |-> 2)", [1], "must be an array of two"],
  ["rec(aa: 1)", { ab: 1 }, "must be an object with aa"],
])("for %s, %o does not fit", async (value, data, message) => {
  const { verdict, got } = await errorOf(...giving(value, data));
  expect([verdict, got]).toEqual(["fails", expect.stringContaining(message)]);
});

test("several outputs are an array or an object", async () => {
  const file = machineOf("OPERATIONS low, high <-- Get = low, high := 1, 2");
  const gives = (data) => [file, { create: () => 0, operations: { Get: () => data } }, ONCE];
  for (const data of [[1, 2], { high: 2, low: 1 }])
    expect((await run(...gives(data))).verdict).toBe("holds");
  expect((await errorOf(...gives([2, 1]))).got).toBe("low = 2, high = 1");
  expect((await errorOf(...gives([1]))).got).toBe("the result is [1], but must be [low, high]");
  expect((await errorOf(...gives({ low: 1 }))).got).toContain("an object with low, high");
});

test("a refused argument is never one that the code would get as a valid one", async () => {
  const file = machineOf("OPERATIONS Load(table) = PRE table : 1..2 +-> BOOL THEN skip END");
  const Load = (_, table) => expect([1, 2]).toEqual(expect.arrayContaining([...table.keys()]));
  const report = await run(
    file,
    { create: () => 0, operations: { Load }, refusals: true },
    { runs: 60 },
  );
  expect(report.refused).toBeGreaterThan(20);
});

test("sizes and folders reach the machine", async () => {
  const lib = [written({ "Users.mch": "MACHINE Users SETS USER END" }).replace(/Users.mch$/, "")];
  const file = machineOf("SEES Users OPERATIONS Greet(user) = PRE user : USER THEN skip END");
  const users = new Set();
  const adapter = { create: () => 0, operations: { Greet: (_, user) => users.add(user) } };
  await run(file, adapter, { lib, sizes: { setSize: 3 } });
  expect([...users].sort()).toEqual(["USER1", "USER2", "USER3"]);
});
