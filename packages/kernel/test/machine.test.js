import { describe, expect, test, vi } from "vitest";
import {
  BOOL,
  enumerated,
  FIN,
  interval,
  last,
  machine,
  NATURAL,
  seq,
  sequenceOf,
  setOf,
} from "../src/index.ts";
import { Account, Bank, Limits } from "./bank.ts";

const bank = Bank.instantiate();
const { Transfer, from } = bank.operations;

function faultsOf(action) {
  try {
    action();
  } catch (error) {
    if (error.name === "MachineError") return error.faults;
    throw error;
  }
  return [];
}

/** Runs the one operation of a machine that includes Account and has a variable `x`. */
function run(clauses) {
  const { operations, initialState } = machine("M")
    .includes(Account)
    .variables({ x: NATURAL })
    .initialisation(() => ({ x: 0 }))
    .operation("Op", clauses)
    .end()
    .instantiate();
  return operations.Op(initialState);
}

describe("operations", () => {
  test("are pure, and their parts take effect together", () => {
    const before = bank.initialState;
    const step = Transfer(before, { amount: 4 });
    expect(step).toEqual({
      operation: "Transfer",
      args: { amount: 4 },
      outputs: { report: "moved", before: 10 },
      state: { day: 1, from: { balance: 6 }, to: { balance: 14 }, transfers: 1 },
    });
    expect(before).toEqual({ day: 1, from: { balance: 10 }, to: { balance: 10 }, transfers: 0 });
    expect(() => (step.state.from.balance = 0)).toThrow(TypeError);
  });

  test("can be promoted from a renamed machine", () => {
    const { state, operation } = from.Deposit(bank.initialState, { amount: 1 });
    expect([operation, state.from.balance, state.to.balance]).toEqual(["from.Deposit", 11, 10]);
    expect(Object.keys(bank.operations).sort()).toEqual(["Transfer", "from"]);
    expect(Object.keys(from)).toEqual(["Deposit"]);
  });

  test("can be promoted through two prefixes", () => {
    const town = machine("Town").extends("b", Bank).end().instantiate();
    const { state } = town.operations.b.from.Deposit(town.initialState, { amount: 1 });
    expect(town.variablesOf(state)).toMatchObject({ day: 1, "b.from.balance": 11 });
  });

  test("can be called by an initialisation", () => {
    const Rich = machine("Rich")
      .includes(Account)
      .initialisation(({ Deposit, balance }) => Deposit({ amount: balance }))
      .end();
    expect(Rich.instantiate().initialState.balance).toBe(20);
  });
});

describe("a fault names the machine, the clause and the values", () => {
  test("of a parameter's type", () => {
    expect(() => Transfer(bank.initialState, { amount: 21 })).toThrow(
      "Bank: amount : 0..20 is false in Transfer, with amount = 21",
    );
    expect(() => Transfer(bank.initialState, { amount: [1] })).toThrow("a JavaScript array");
    expect(() => Transfer(bank.initialState)).toThrow("amount = undefined");
    expect(() => Transfer(bank.initialState, { amount: 1, fee: 1 })).toThrow("no parameter fee");
  });

  test("of an included operation's precondition", () => {
    expect(faultsOf(() => Transfer(bank.initialState, { amount: 11 }))).toEqual([
      {
        kind: "precondition",
        machine: "from.Account",
        clause: "Withdraw",
        values: { amount: 11, balance: 10 },
        message:
          "from.Account: the precondition of Withdraw is false, with amount = 11, balance = 10 (called by Transfer of Bank)",
      },
    ]);
  });

  test("of an included machine's invariant", () => {
    expect(() => from.Deposit(bank.initialState, { amount: 91 })).toThrow(
      "from.Account: the invariant clause underCeiling is false, with balance = 101, ceiling = 100",
    );
  });

  test("of an invariant over renamed machines, broken from the start", () => {
    const Uneven = machine("Uneven")
      .includes("a", Account)
      .invariant({ empty: ({ a }) => a.balance === 0 })
      .end();
    const [fault] = faultsOf(() => Uneven.instantiate().initialState);
    expect(fault).toMatchObject({ clause: "empty", values: { "a.balance": 10 } });
  });

  test("of every broken property", () => {
    expect(faultsOf(() => Bank.instantiate({ unit: 101 })).map(({ message }) => message)).toEqual([
      "Limits: the property even is false, with unit = 101",
      "Limits: the property modest is false, with ceiling = 1010",
    ]);
    expect(() => Bank.instantiate({ unit: 0 })).toThrow("Limits: unit : NATURAL1 is false");
    expect(() => Bank.instantiate({ units: 2 })).toThrow("there is no constant units");
  });

  test("of an ill-defined expression, in a clause or a body", () => {
    const Empty = machine("Empty")
      .variables({ items: seq(NATURAL) })
      .invariant({ endsInOne: ({ items }) => last(items) === 1 })
      .initialisation(() => ({ items: sequenceOf() }))
      .end();
    expect(faultsOf(() => Empty.instantiate().initialState)).toMatchObject([
      { kind: "well_definedness", message: "Empty: in endsInOne, last([]) has no value" },
    ]);
    expect(() => run({ body: () => last(sequenceOf()) })).toThrow("M: in Op, last([])");
  });

  test("of arithmetic past the safe range", () => {
    const { faults } = bank.call(bank.initialState, "from.Deposit", { amount: 2n ** 60n });
    expect(faults).toMatchObject([{ kind: "limit", machine: "from.Account", clause: "Deposit" }]);
  });

  test("of a set past the limit", () => {
    const Huge = machine("Huge")
      .constant("all", FIN(NATURAL), () => interval(1, 1e9))
      .end();
    expect(Huge.setUp({})).toMatchObject({ kind: "fault", faults: [{ kind: "limit" }] });
  });

  test.each([
    [(_, assign) => [assign({ x: 1 }), assign({ x: 2 })], "Op assigns x twice"],
    [(_, assign) => assign({ balance: 1 }), "assigns balance, which is not one of"],
    [(_, assign) => assign({ x: -1 }), "x : NATURAL is false, with x = -1"],
    [(s) => [s.Deposit({ amount: 1 }), s.Withdraw({ amount: 1 })], "Op calls Account twice"],
    [() => ({ extra: 1 }), "Op has no output extra"],
  ])("of a body that breaks B's rules: %#", (body, message) => {
    expect(() => run({ body })).toThrow(message);
  });

  test("of a missing output or initial value", () => {
    expect(() => run({ outputs: { ok: BOOL }, body: () => ({}) })).toThrow("ok : BOOL is false");
    const Partial = machine("P")
      .variables({ x: BOOL, y: BOOL })
      .initialisation(() => ({ x: true }))
      .end();
    expect(() => Partial.instantiate().initialState).toThrow("INITIALISATION gives y no value");
  });
});

describe("constants", () => {
  test("that are derived follow an override, in every machine that sees them", () => {
    const other = Bank.instantiate({ unit: 2 });
    expect(other.constants).toEqual({ unit: 2, ceiling: 20 });
    expect([other.initialState.from.balance, other.initialState.to.balance]).toEqual([2, 2]);
    expect(other.overridden).toEqual(["unit"]);
    expect(Bank.instantiate({ unit: 10 }).overridden).toEqual([]);
  });

  test("that are derived can be replaced", () => {
    expect(Bank.instantiate({ ceiling: 15 }).constants).toEqual({ unit: 10, ceiling: 15 });
  });
});

describe("a seen machine", () => {
  test("is one instance, shared with the machine that includes it", () => {
    const { operations, initialState } = machine("Calendar")
      .extends("a", Account)
      .extends("b", Account)
      .extends(Limits)
      .end()
      .instantiate();
    const { state } = operations.NextDay(initialState);
    const days = [operations.a, operations.b].map((each) => each.Withdraw(state, { amount: 0 }));
    expect(days.map(({ outputs }) => outputs.when)).toEqual([2, 2]);
  });

  test("may come from another copy of the kernel, and so may values", async () => {
    vi.resetModules();
    const [copy, kernel] = [await import("./bank.ts"), await import("../src/index.ts")];
    expect(kernel.machine).not.toBe(machine);
    const Mixed = machine("Mixed")
      .sees(Limits)
      .extends(copy.Account)
      .constant("items", seq(NATURAL), kernel.sequenceOf(4, 5))
      .properties({ fine: ({ items }) => last(items) === 5 && setOf(items).has(sequenceOf(4, 5)) })
      .end();
    expect(Mixed.instantiate({ unit: 4 }).initialState).toEqual({ day: 1, balance: 4 });
  });

  test("may not be two different machines of one name", () => {
    const grid = (size) => machine("Grid").constant("size", NATURAL, size).end();
    const user = (name, size) => machine(name).sees(grid(size)).end();
    const both = (a, b) => machine("Both").includes(user("A", a)).includes(user("B", b)).end();
    expect(both(1, 1).instantiate().constants).toEqual({ size: 1 });
    expect(() => both(1, 2)).toThrow("Both: it uses two different machines named Grid");
  });
});

describe("a declaration is refused", () => {
  const m = machine("M");
  const body = () => undefined;
  test.each([
    [() => m.variables({ x: BOOL }), "variables but no initialisation"],
    [() => m.initialisation(body).initialisation(body), "two initialisations"],
    [() => m.includes(Account).includes(Account), "Account is included twice"],
    [() => m.includes(Account).promotes("Close"), "promotes Close, which it does not include"],
    [() => m.sees(machine("Open")), "Is .end() missing?"],
    [() => m.sees({ ...Limits, protocol: 2 }), "not a machine of this kernel's protocol"],
    [() => m.constant("two words", BOOL, true), '"two words" is not a B name'],
    [() => m.sees(Limits).constant("unit", BOOL, true), "unit is both a constant of Limits and"],
    [() => m.includes(Account).variables({ balance: BOOL }), "balance is both a variable of"],
    [() => m.sets(enumerated("A", ["on"]), enumerated("B", ["on"])), "on is both an element of A"],
    [() => m.sees(Limits).operation("Op", { params: { day: BOOL }, body }), "day is both"],
    [() => m.operation("Op", { body }).operation("Op", { body }), "Op is declared twice"],
    [() => m.constant("c", FIN(enumerated("A", ["on"])), setOf()), "the set A is in no .sets"],
    [() => m.invariant({ a: body }).invariant({ a: body }), "a is both an invariant clause"],
  ])("%#: %$", (declare, message) => {
    expect(() => declare().end()).toThrow(message);
  });
});

test("any legal name behaves like any other", () => {
  const Odd = machine("Odd")
    .constant("toString", NATURAL, 1)
    .variables({ constructor: NATURAL, assign: NATURAL })
    .initialisation(({ toString }) => ({ constructor: toString, assign: 0 }))
    .operation("hasOwnProperty", {
      params: { valueOf: NATURAL },
      body: (scope, assign) => assign({ assign: scope.constructor + scope.valueOf }),
    })
    .end();
  const { operations, initialState } = Odd.instantiate();
  const call = operations["hasOwnProperty"];
  expect(Object.entries(call(initialState, { valueOf: 2 }).state)).toEqual([
    ["constructor", 1],
    ["assign", 3],
  ]);
  expect(() => call(initialState, {})).toThrow("valueOf = undefined");
});

describe("as a Model", () => {
  const state = bank.initialState;

  test("a machine declares its typed names", () => {
    const { constants, variables, operations } = Bank.declarations;
    expect(constants.map(({ name, derived }) => [name, derived])).toEqual([
      ["unit", false],
      ["ceiling", true],
    ]);
    expect(variables.map(({ name }) => name)).toEqual([
      "day",
      "from.balance",
      "to.balance",
      "transfers",
    ]);
    expect(operations.map(({ name }) => name)).toEqual(["from.Deposit", "Transfer"]);
    expect(operations[1].params).toEqual([
      { name: "amount", type: { kind: "integer" }, notation: "0..20" },
    ]);
  });

  test("a false guard disables a call, and any other precondition is a fault", () => {
    const kinds = [1, 21, 11].map((amount) => bank.call(state, "Transfer", { amount }).kind);
    expect(kinds).toEqual(["outcomes", "disabled", "fault"]);
  });

  test("a state that breaks the invariant can be reached and examined", () => {
    const [outcome] = bank.call(state, "from.Deposit", { amount: 91 }).choices;
    const broken = bank.clauses(outcome.state).filter(({ fault }) => fault);
    expect(broken).toMatchObject([{ machine: "from.Account", clause: "underCeiling" }]);
  });

  test("candidate arguments say whether they are all", () => {
    expect(bank.candidates(state, "Transfer")).toMatchObject({
      choices: { length: 21 },
      complete: true,
    });
    expect(bank.candidates(state, "from.Deposit")).toEqual({
      choices: [{ amount: 10 }],
      complete: false,
    });
  });
});
