// Invariants that are true but not inductive.

import { describe, expect, test } from "vitest";
import { describeAdditions } from "../src/wording.ts";
import { proofOf } from "./proofs.js";

const PATIENT = { seconds: 120 };

const LOCK = `MACHINE M
VARIABLES held, inside
INVARIANT
  held : BOOL & inside : 0..1
INITIALISATION held, inside := FALSE, 0
OPERATIONS
  Enter = PRE held = FALSE THEN held, inside := TRUE, inside + 1 END;
  Leave = PRE inside > 0 THEN held, inside := FALSE, inside - 1 END
END
`;

const WEAK = {
  "a flag and a count": LOCK,
  "two counts that add up": `VARIABLES a, b INVARIANT a : 0..50 & b : 0..50 INITIALISATION a, b := 50, 0
    OPERATIONS Move = PRE a > 0 THEN a, b := a - 1, b + 1 END`,
  "a ring": `VARIABLES head, next, count INVARIANT head : 0..4 & next : 0..4 & count : 0..5 & (count = 0 => head = next)
    INITIALISATION head, next, count := 0, 0, 0 OPERATIONS
    Put = PRE count < 5 THEN next, count := (next + 1) mod 5, count + 1 END;
    Get = PRE count > 0 THEN head, count := (head + 1) mod 5, count - 1 END`,
  "a parity": `VARIABLES n INVARIANT n : NATURAL & n /= 7 INITIALISATION n := 0 OPERATIONS Up = n := n + 2`,
  "sets that are apart": `SETS P VARIABLES waiting, busy, done INVARIANT waiting <: P & busy <: P & done <: P & busy /\\ done = {}
    INITIALISATION waiting, busy, done := P, {}, {} OPERATIONS
    Start(p) = PRE p : waiting THEN waiting, busy := waiting - {p}, busy \\/ {p} END;
    Finish(p) = PRE p : busy THEN busy, done := busy - {p}, done \\/ {p} END`,
  "an invariant that is an implication": LOCK.replace(
    "held : BOOL & inside : 0..1",
    "held : BOOL & inside : INTEGER & (inside > 0 => inside = 1) // The last word.",
  ),
  "lines that end as on Windows": LOCK.replaceAll("\n", "\r\n"),
};

test.each(Object.entries(WEAK))("%s: the clauses, pasted in, are proved", async (_, text) => {
  expect((await proofOf(text, PATIENT)).verdict).toBe("fails");
  const { verdict, additions } = await proofOf(text, { ...PATIENT, strengthen: true });
  const [{ clauses, before, after }] = additions;
  expect(verdict).toBe("holds");
  expect(clauses.length).toBeLessThanOrEqual(2);
  expect(clauses.join().length).toBeLessThan(80);
  for (const clause of clauses) expect(after).toContain(clause);
  expect(/(?<!\r)\n/.test(after) && before.includes("\r")).toBe(false);
  expect((await proofOf(after, PATIENT)).verdict).toBe("holds");
});

test("an invariant that is one implication is put in brackets first", async () => {
  const text = `VARIABLES a, b DEFINITIONS apart == not(a = TRUE & b = TRUE) INVARIANT a : BOOL & b : BOOL => apart
    INITIALISATION a, b := FALSE, FALSE OPERATIONS Set = a := TRUE`;
  const proof = await proofOf(text, { ...PATIENT, strengthen: true });
  expect(describeAdditions(proof)[0]).toContain("in brackets");
  expect((await proofOf(proof.additions[0].after)).verdict).toBe("holds");
});

test("a clause goes to the machine that needs it", async () => {
  const files = { "Lock.mch": LOCK.replace("MACHINE M", "MACHINE Lock") };
  const { verdict, additions } = await proofOf("EXTENDS Lock", {
    ...PATIENT,
    files,
    strengthen: true,
  });
  expect([verdict, additions.map(({ machine }) => machine)]).toEqual(["holds", ["Lock"]]);
});

test.each([
  ["at once", "n < 1"],
  ["only after more steps than are searched", "n < 100000"],
])("a machine that goes wrong %s is not proved", async (_, bound) => {
  const counter = `VARIABLES n INVARIANT n : NATURAL & ${bound} INITIALISATION n := 0 OPERATIONS Up = n := n + 1`;
  const { verdict, additions } = await proofOf(counter, { seconds: 2, strengthen: true });
  expect([verdict === "holds", additions]).toEqual([false, []]);
});

test("nothing is added to an invariant that is inductive", async () => {
  const strong = LOCK.replace("inside : 0..1", "inside : 0..1 & (held = FALSE => inside = 0)");
  expect(await proofOf(strong, { strengthen: true })).toMatchObject({
    verdict: "holds",
    additions: [],
  });
});

describe("a refutation says whether its state can be reached", () => {
  const refuted = async (text) =>
    (await proofOf(text, PATIENT)).obligations.find(({ verdict }) => verdict === "refuted");

  test("and blames the invariant if it cannot", async () => {
    const { counterexample, advice } = await refuted(LOCK);
    expect(counterexample).toMatchObject({
      isReachable: false,
      statesCleared: 2,
      isInvariantWeak: true,
    });
    expect(advice.join()).toContain("--strengthen");
  });

  test("and the operation if it can", async () => {
    const { counterexample, advice } = await refuted(LOCK.replace("held = FALSE", "held : BOOL"));
    expect(counterexample.isReachable).toBe(true);
    expect(counterexample.trace.steps().map(({ operation }) => operation)).toEqual(["Enter"]);
    expect(advice.join()).toContain("Change Enter");
  });

  test.each([
    ["constants", "CONSTANTS c PROPERTIES c : 0..5", "c = 4"],
    ["sizes", "SETS S", "card(S) > 2"],
  ])("which may need other %s", async (_, clauses, condition) => {
    const text = LOCK.replace("VARIABLES", `${clauses} VARIABLES`).replace(
      "held = FALSE",
      `held = FALSE or ${condition}`,
    );
    expect((await refuted(text)).counterexample.isReachable).toBe(true);
  });

  test("and does not blame the invariant for constants that were not tried", async () => {
    const text = LOCK.replace("VARIABLES", "CONSTANTS c PROPERTIES c : NATURAL VARIABLES");
    const { counterexample } = await refuted(text);
    expect([counterexample.statesCleared, counterexample.isInvariantWeak]).toEqual([2, undefined]);
  });

  test("and claims neither where the states have no end", async () => {
    const { counterexample } = await refuted(WEAK["a parity"]);
    expect(counterexample.isReachable).toBe(false);
    expect(counterexample.statesCleared).toBeUndefined();
  });
});
