import { describe, expect, test } from "vitest";
import { errorOf, machineOf, run, stepsIn, verdictOnMachine, written } from "./machines.js";

const POOL = `VARIABLES free INVARIANT free <: 1..3 INITIALISATION free := 1..3 OPERATIONS
  taken <-- Take = PRE free /= {} THEN ANY one WHERE one : free THEN taken := one || free := free - {one} END END;
  Give(one) = PRE one : 1..3 & one /: free THEN free := free \\/ {one} END`;

const pool = (Take) => ({
  create: () => [1, 2, 3],
  operations: { Take, Give: (free, one) => free.push(one) },
});

test.each(["pop", "shift"])("any choice that fits is accepted, such as %s", async (method) => {
  expect(
    (
      await run(
        machineOf(POOL),
        pool((free) => free[method]()),
      )
    ).verdict,
  ).toBe("holds");
});

test("a choice that does not fit is shown beside those that would, and the scenario asks for none", async () => {
  const error = await errorOf(
    machineOf(POOL),
    pool(() => 3),
  );
  expect([error.verdict, error.expected, error.got]).toEqual([
    "fails",
    "taken = 1 or taken = 2",
    "taken = 3",
  ]);
  expect(stepsIn(error)).toEqual(["Take --> 3", "Take --> _"]);
  expect(await verdictOnMachine(error)).toBe("holds");
});

describe("a choice that shows only later", () => {
  const COIN = `VARIABLES side INVARIANT side : BOOL INITIALISATION side :: BOOL OPERATIONS
    Toss = side :: BOOL; seen <-- Look = seen := side; Claim = PRE side = TRUE THEN skip END`;
  const coin = (Look, refusals) => ({
    create: () => ({ tosses: 1, looks: 0 }),
    operations: {
      Toss: (code) => code.tosses++,
      Look,
      Claim: (code) => expect(code.tosses % 3).toBe(0),
    },
    refusals,
  });

  test.each([false, true])("is kept open until then, with refusals: %s", async (refusals) => {
    const adapter = coin(({ tosses }) => tosses % 3 === 0, refusals);
    expect((await run(machineOf(COIN), adapter)).verdict).toBe("holds");
  });

  test("an error that an asynchronous test does not call a refusal is a failure", async () => {
    const adapter = coin(
      ({ tosses }) => tosses % 3 === 0,
      async () => false,
    );
    expect((await errorOf(machineOf(COIN), adapter)).verdict).toBe("fails");
  });

  test("must be kept to once it has shown", async () => {
    const adapter = coin((code) => code.looks++ === 0);
    const error = await errorOf(machineOf(COIN), {
      ...adapter,
      operations: { ...adapter.operations, Claim: null },
    });
    expect(stepsIn(error)).toEqual(["Look --> TRUE", "Look --> TRUE"]);
  });
});

describe("among endless choices", () => {
  const TICKET = `VARIABLES held INVARIANT held : NATURAL INITIALISATION held := 0 OPERATIONS
    Draw = held :: NATURAL; shown <-- Show = shown := held`;
  const ticket = (drawn, state, Show = ({ held }) => held) => ({
    create: () => ({ held: 0 }),
    operations: { Draw: (code) => (code.held = drawn), Show },
    state,
  });
  const READ = { held: ({ held }) => held };
  const FEW = { runs: 3, length: 6, shrinks: 20, generated: false };

  test("the one that is seen is looked for", async () => {
    expect((await run(machineOf(TICKET), ticket(987654321, READ), FEW)).verdict).toBe("holds");
  });

  test("a later mistake is certain if the whole state was seen", async () => {
    const error = await errorOf(
      machineOf(TICKET),
      ticket(987654321, READ, () => 0),
      FEW,
    );
    expect([error.verdict, error.expected]).toEqual(["fails", "shown = 987654321"]);
  });

  test("an error is a certain failure, since the call is known to be enabled", async () => {
    const adapter = ticket(0, READ);
    const operations = { ...adapter.operations, Draw: () => JSON.parse("") };
    const error = await errorOf(machineOf(TICKET), { ...adapter, operations }, FEW);
    expect([error.verdict, stepsIn(error)]).toEqual(["fails", ["Draw"]]);
  });

  test("one that is not seen neither passes nor fails", async () => {
    const error = await errorOf(machineOf(TICKET), ticket(987654321), FEW);
    expect([error.verdict, error.message]).toEqual([
      "undecided",
      expect.stringContaining("not all the machine's choices are known"),
    ]);
    const report = await run(machineOf(TICKET), ticket(987654321), {
      ...FEW,
      allowUndecided: true,
    });
    expect([report.verdict, report.doubts.length]).toEqual(["undecided", 1]);
  });
});

describe("a constant that the machine leaves open", () => {
  const OPEN = `CONSTANTS step PROPERTIES step : 1..5 OPERATIONS told <-- Tell = told := step`;

  test("is the code's to choose, within the properties", async () => {
    const adapter = (step) => ({ create: () => step, operations: { Tell: (code) => code } });
    expect((await run(machineOf(OPEN), adapter(4))).verdict).toBe("holds");
    expect((await errorOf(machineOf(OPEN), adapter(6))).verdict).toBe("fails");
  });

  test("cannot be read by create, unless it is given", async () => {
    const adapter = { create: ({ step }) => step, operations: { Tell: (code) => code } };
    expect((await errorOf(machineOf(OPEN), adapter)).message).toContain(
      "create reads step, which the machine leaves open",
    );
    expect((await run(machineOf(OPEN), adapter, { constants: { step: 2 } })).verdict).toBe("holds");
  });

  test("is found among endless ones if it can be read", async () => {
    const adapter = {
      create: () => 7654321,
      operations: { Tell: (code) => code },
      state: { step: (code) => code },
    };
    const file = machineOf(OPEN.replace("1..5", "NATURAL"));
    expect((await run(file, adapter, { runs: 2, generated: false })).verdict).toBe("holds");
  });
});

test("a scenario that expects another choice than the code's is undecided", async () => {
  const scenarios = [written({ "pool.scenario": "scenario lowest first\nTake --> 1\nGive(1)" })];
  expect(
    (
      await run(
        machineOf(POOL),
        pool((free) => free.shift()),
        { scenarios },
      )
    ).verdict,
  ).toBe("holds");
  const { verdict, message } = await errorOf(
    machineOf(POOL),
    pool((free) => free.pop()),
    { scenarios },
  );
  expect([verdict, message]).toEqual([
    "undecided",
    expect.stringMatching(/line 2[^]*Take --> 3[^]*expects another/),
  ]);
});
