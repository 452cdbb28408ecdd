// A search with assistants against one without. They take their turns in this thread, at seeded moments.

import { RUNS } from "@b-machines/language/test/runs.js";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BUDGET } from "../../src/explorer/budget.ts";
import { WORK } from "../../src/explorer/expander.ts";
import { GuidedSearch } from "../../src/explorer/guided/search.ts";
import { assistantFor } from "../../src/explorer/workers/assist.ts";
import { Board, TRAY } from "../../src/explorer/workers/board.ts";
import { SHARING } from "../../src/explorer/workers/crew.ts";
import { model } from "../evaluator/models.js";
import { FOR_THE_COMPILER, RandomB } from "./random-b.js";
import { LIBRARY, randomMachine, wholeResult, withQueries } from "./random-machines.js";

const settings = [SHARING, BUDGET, TRAY, WORK].map((each) => [each, { ...each }]);
beforeEach(() => {
  Object.assign(SHARING, { thread: 0, least: 1, most: 1000 });
  Object.assign(WORK, { batch: 300, slice: 50 });
});
afterEach(() => {
  for (const [each, usual] of settings) Object.assign(each, usual);
  vi.restoreAllMocks();
});

/** The result, and the number of states that the assistants expanded. */
async function assisted(text, options, seed = 0) {
  const [subject, ...copies] = await Promise.all(
    [0, 1, 2].map(() => model(text, { files: LIBRARY })),
  );
  const [random, assistants] = [new RandomB(seed), []];
  let states = 0;
  const { offer } = Board.prototype;
  const spy = vi.spyOn(Board.prototype, "offer").mockImplementation(function (...args) {
    offer.apply(this, args);
    for (let turns = random.below(5); turns > 0; turns--)
      states += random.pick(assistants).takeOne();
  });
  const start = (brief) => {
    const copy = copies[assistants.length];
    assistants.push(assistantFor(copy, withQueries(copy, options), brief));
  };
  const result = wholeResult(subject, { ...options, workers: { count: 3, start } });
  spy.mockRestore();
  return { result, states };
}

const alone = async (text, options) => wholeResult(await model(text, { files: LIBRARY }), options);

test(
  "random machines have the evaluator's result, trace and all",
  async () => {
    let shared = 0;
    for (let seed = 0; seed < 120 * RUNS; seed++) {
      const { text, options } = randomMachine(seed, FOR_THE_COMPILER);
      // Many initial states make the queue wide from the start.
      const wide = text.replace("v := 0", "v :: 0..3").replace("k = 1", "k : 1..3");
      const { result, states } = await assisted(wide, options, seed);
      expect(result, `seed ${seed}:\n${wide}`).toEqual(
        await alone(wide, { ...options, compile: false }),
      );
      shared += states;
    }
    expect(shared).toBeGreaterThan(200);
  },
  120_000 * RUNS,
);

const piles = (more = "", clause = "") => `VARIABLES pile, nn
  INVARIANT pile : 1..4 --> NATURAL & nn : INTEGER ${clause} INITIALISATION pile :: 1..4 --> 3..4 || nn := 0
  OPERATIONS move(aa, bb) = PRE aa : 1..4 & bb : 1..4 & aa /= bb & pile(aa) > 0
    THEN pile := pile <+ {aa |-> pile(aa) - 1, bb |-> pile(bb) + 1} END ${more}`;

test.each([
  ["a whole search", piles(), {}],
  ["a fault", piles("", "& pile(2) < 14"), {}],
  ["a goal", piles(), { goal: "pile(3) = 13" }],
  ["a limit of states", piles(), { maxStates: 1777 }],
  ["a limit of depth", piles(), { depth: 6 }],
  ["a scope", piles(), { scope: "pile(1) < 9" }],
  ["an operation that is enabled late", piles("; late = PRE pile(1) = 15 THEN skip END"), {}],
  [
    "an operation that would be enabled past the limit",
    piles("; late = PRE pile(1) = 9 THEN skip END"),
    { maxStates: 700 },
  ],
  ["a state that fits no row", piles("; far = PRE pile(1) = 11 THEN nn := 2 ** 70 END"), {}],
  [
    "a late doubt",
    piles("", "& (pile(1) = 12 => #xx.(xx : NATURAL & 1 / (xx * xx - 2 * pile(1)) = 0))"),
    { maxStates: 3000 },
  ],
])("%s is the same with assistants", async (_, text, options) => {
  const { result, states } = await assisted(text, options);
  expect(result).toEqual(await alone(text, options));
  expect(states).toBeGreaterThan(50);
});

test("the leader does what does not fit in a tray", async () => {
  TRAY.successors = 16;
  const { result, states } = await assisted(piles(), {});
  expect([result, states > 0]).toEqual([await alone(piles(), {}), true]);
});

test("work that is done only at the start does not shorten the default budget", async () => {
  Object.assign(BUDGET, { states: 100, transitions: 1000, work: 3_000_000 });
  SHARING.thread = 100_000;
  const { result } = await assisted(piles("", "& !xx.(xx : 1..200000 => xx > nn)"), {});
  expect(result.verdict).toBe("holds");
});

test.each([{ work: 300_000 }, { bytes: 300_000 }])(
  "the default budget ends at the same state with assistants (%o)",
  async (limit) => {
    Object.assign(BUDGET, { states: 100, transitions: 1000 }, limit);
    SHARING.thread = 20_000;
    // It follows the budget, takes long, and has no part in the counts.
    vi.spyOn(GuidedSearch.prototype, "search").mockImplementation(function* () {});
    const text = piles("; more = pile(1) := pile(1) + 1");
    const { result, states } = await assisted(text, {});
    expect(result).toEqual(await alone(text, {}));
    expect([result.verdict, states > 100]).toEqual(["undecided", true]);
  },
);
