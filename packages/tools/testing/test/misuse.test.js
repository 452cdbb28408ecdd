import { expect, test } from "vitest";
import { errorOf, machineOf, run, stack, STACK } from "./machines.js";

const { Push } = stack().operations;

test.each([
  [stack({ Pusj: Push }), {}, "M has no operation Pusj. Did you mean Push?"],
  [stack({}, { operations: { Push } }), {}, "operations lacks Pop"],
  [stack({ Pop: undefined }), {}, "operations.Pop must be a function or null"],
  [stack({}, { state: { item: () => [] } }), {}, "M has no variable item. Did you mean items?"],
  [stack({}, { state: {} }), {}, "state lacks items"],
  [stack({}, { state: () => ({}) }), {}, "state must be an object"],
  [stack({}, { refusal: true }), {}, "no field refusal. Did you mean refusals?"],
  [stack({}, { create: undefined }), {}, "create must be a function"],
  [stack({}, { create: ({ mosts }) => mosts }), {}, "no constant mosts. Did you mean most?"],
  [stack(), { constants: { mosts: 1 } }, "M has no constant mosts"],
  [stack(), { constants: { most: "1" } }, 'the constant most is "1", but must be an integer'],
  [stack(), { run: 1 }, "no option run. Did you mean runs?"],
  [stack(), { runs: -1 }, "runs must be a whole number"],
  [stack(), { sizes: { setSize: 0 } }, "must be a whole number from 1"],
  [stack(), { scenarios: "a.scenario" }, "scenarios must be an array"],
  [stack(), { scenarios: ["missing.scenario"] }, "cannot read this file"],
])("misuse %# is refused", async (adapter, options, message) => {
  const error = await errorOf(machineOf(STACK), adapter, options);
  expect([error.name, error.message]).toEqual(["InputError", expect.stringContaining(message)]);
});

test.each([
  ["VARIABLES nn INVARIANT nn : NAT INITIALISATION nn := TRUE", /M\.mch:1:\d+/],
  ["CONSTANTS cc PROPERTIES cc = 1 & cc > 1", /cc > 1/],
])("the machine %s is refused, with the place", async (clauses, message) => {
  const error = await errorOf(machineOf(clauses), { create: () => 0, operations: {} });
  expect([error.name, error.message]).toEqual(["InputError", expect.stringMatching(message)]);
});

test("what is no machine is refused", async () => {
  expect((await errorOf({}, stack())).message).toContain("must be the path or URL");
});

test.each([
  ["no sequence is asked for", STACK, stack(), { runs: 0, generated: false }],
  ["every operation is left out", STACK, stack({ Push: null, Pop: null }), {}],
  ["nothing is enabled", STACK, stack(), { constants: { most: 0 } }],
  ["there is no operation", "", { create: () => 0, operations: {} }, {}],
])("no test passes where %s", async (_, clauses, adapter, options) => {
  const error = await errorOf(machineOf(clauses), adapter, { ...options, allowUndecided: true });
  expect([error.verdict, error.got]).toEqual(["undecided", "no call was made"]);
});

test("an operation that is never reached must be left out by name", async () => {
  const file = machineOf(
    `${STACK.replaceAll("INTEGER", "0..1")}; Never = PRE size(items) > most THEN skip END`,
  );
  const error = await errorOf(file, stack({ Never: () => undefined }));
  expect([error.verdict, error.got]).toEqual(["undecided", "no sequence reached Never"]);
  expect(await run(file, stack({ Never: null }))).toMatchObject({
    verdict: "holds",
    unreached: [expect.stringContaining("Never")],
  });
});
