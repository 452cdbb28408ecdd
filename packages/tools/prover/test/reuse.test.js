// The cache, several obligations at once, and the clock.

import { expect, test, vi } from "vitest";
import { z3 } from "../src/node/z3.ts";
import { proofOf } from "./proofs.js";

const tank = ({ cap = 9, step = 1, top = "cap" } = {}) => `CONSTANTS cap PROPERTIES cap = ${cap}
  VARIABLES level INVARIANT level : 0..${top} INITIALISATION level := 0 OPERATIONS
  Fill = PRE level < 9 THEN level := level + ${step} END;
  Drain = PRE level > 0 THEN level := level - 1 END`;

const redone = ({ obligations }) =>
  obligations.filter(({ isCached }) => !isCached).map(({ name }) => name);

test("a second proof asks the solver nothing, and an edit only about what it changed", async () => {
  const [cache, solver] = [new Map(), vi.fn(z3)];
  await proofOf(tank(), { cache, solver });
  solver.mockClear();
  expect((await proofOf(`/* Moved. */\n${tank()}`, { cache, solver })).verdict).toBe("holds");
  expect(solver).not.toHaveBeenCalled();
  expect(redone(await proofOf(tank({ step: 0 }), { cache }))).toEqual([
    "Main.Fill keeps level : 0 .. cap",
  ]);
});

test.each([
  ["an operation", [tank()], [tank({ step: 2 })]],
  ["a constant", [tank()], [tank({ cap: 8 })]],
  ["an override", [tank()], [tank(), { overrides: { cap: 8 } }]],
  ["MAXINT", [tank({ top: "MAXINT" }), { maxint: 9 }], [tank({ top: "MAXINT" }), { maxint: 8 }]],
  [
    "a set",
    ["SETS S = {a, b} ASSERTIONS card(S) = 2"],
    ["SETS S = {a, b, c} ASSERTIONS card(S) = 2"],
  ],
  [
    "a definition",
    ["DEFINITIONS d == 1 ASSERTIONS d = 1"],
    ["DEFINITIONS d == 2 ASSERTIONS d = 1"],
  ],
])("a proof is not reused once %s has changed", async (_, [right, before], [wrong, after]) => {
  const cache = new Map();
  expect((await proofOf(right, { cache, ...before })).verdict).toBe("holds");
  expect((await proofOf(wrong, { cache, ...after })).verdict).toBe("fails");
});

test("nor is a result at another effort", async () => {
  const cache = new Map();
  await proofOf(tank(), { cache, effort: 50_000 });
  const proof = await proofOf(tank(), { cache, effort: 60_000 });
  expect(redone(proof).length).toBe(proof.obligations.length);
});

test("obligations are worked on at once, and given in their order", async () => {
  let [asking, most] = [0, 0];
  const solver = async (script) => {
    most = Math.max(most, ++asking);
    await new Promise((done) => setTimeout(done, 10 * (4 - asking)));
    asking--;
    return z3(script);
  };
  const names = [];
  await proofOf(tank(), { solver, concurrency: 3, onDecided: ({ name }) => names.push(name) });
  expect(most).toBeGreaterThan(1);
  expect(names).toEqual((await proofOf(tank())).obligations.map(({ name }) => name));
});

test("what the clock ends is undecided, and is not kept", async () => {
  const [cache, clock] = [new Map(), vi.spyOn(Date, "now")];
  let now = 0;
  clock.mockImplementation(() => now);
  const solver = (_, milliseconds) => ((now += milliseconds), "");
  const claim = "SETS S CONSTANTS a, b, c PROPERTIES c <: S & b <: c & a <: b ASSERTIONS a <: c";
  const { obligations } = await proofOf(claim, { cache, solver, seconds: undefined });
  expect(obligations.at(-1)).toMatchObject({
    verdict: "undecided",
    reason: expect.stringContaining("after 8 s"),
  });
  expect((await proofOf(claim, { cache })).verdict).toBe("holds");
});
