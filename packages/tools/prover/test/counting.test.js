// Invariants about sizes, sums, products and paths. Each true one has a false twin that must not be proved.

import { expect, test } from "vitest";
import { proofOf } from "./proofs.js";

const KEEPING = {
  "the items of a sequence, under a permutation": [
    (kind) => `VARIABLES q INVARIANT q : seq(NATURAL) & ran(q) = {1, 2} INITIALISATION q := [1, 2]
      OPERATIONS Shuffle(p) = PRE p : ${kind}(dom(q)) THEN q := (p ; q) END`,
    "perm",
    "iseq",
  ],
  "a sum of bounded terms": [
    (most) =>
      `SETS K CONSTANTS f PROPERTIES f : K +-> 0..9 ASSERTIONS SIGMA(k).(k : dom(f) | f(k)) <= ${most} * card(f)`,
    "9",
    "8",
  ],
  "a place that is free": [
    (most) =>
      `SETS V CONSTANTS f PROPERTIES f : 1..30 +-> V & card(f) <= ${most} ASSERTIONS (1..30) - dom(f) /= {}`,
    "29",
    "30",
  ],
  "a size, under an exchange": [
    (
      guard,
    ) => `SETS S VARIABLES s, n INVARIANT s <: S & n = card(s) INITIALISATION s, n := {}, 0 OPERATIONS
      Add(x) = PRE x : S - s THEN s, n := s \\/ {x}, n + 1 END;
      Swap(x, y) = PRE x : s & y : S ${guard} THEN s := (s - {x}) \\/ {y} END`,
    "& y /: s",
    "",
  ],
  "the sizes of two parts": [
    (
      moved,
    ) => `SETS S VARIABLES a, b INVARIANT a <: S & b <: S & a /\\ b = {} & card(a) + card(b) = card(S)
      INITIALISATION a, b := S, {} OPERATIONS Move(x) = PRE x : a THEN a, b := a - {x}, ${moved} END`,
    "b \\/ {x}",
    "{x}",
  ],
  "the size of an image, under an override": [
    (
      bound,
    ) => `SETS K; V VARIABLES f INVARIANT f : K +-> V & !v.(v : V => card(f~[{v}]) <= 3) INITIALISATION f := {}
      OPERATIONS Put(k, v) = PRE k : K & v : V & card(f~[{v}]) ${bound} 3 THEN f(k) := v END`,
    "<",
    "<=",
  ],
  "the size of a restriction": [
    (
      guard,
    ) => `SETS K VARIABLES f, n INVARIANT f : K --> BOOL & n = card(f |> {TRUE}) INITIALISATION f, n := K * {FALSE}, 0
      OPERATIONS Set(k) = PRE k : K ${guard} THEN f(k) := TRUE || n := n + 1 END`,
    "& f(k) = FALSE",
    "",
  ],
  "a sum, when two terms change": [
    (
      guard,
    ) => `SETS K VARIABLES f, total INVARIANT f : K --> INTEGER & total = SIGMA(k).(k : K | f(k))
      INITIALISATION f, total := K * {0}, 0 OPERATIONS
      Move(a, b) = PRE a : K & b : K ${guard} THEN f := f <+ {a |-> f(a) - 1} <+ {b |-> f(b) + 1} END`,
    "& a /= b",
    "",
  ],
  "a sum, when a term goes": [
    (
      less,
    ) => `SETS K VARIABLES f, total INVARIANT f : K +-> NATURAL & total = SIGMA(k).(k : dom(f) | f(k))
      INITIALISATION f, total := {}, 0 OPERATIONS
      Close(a) = PRE a : dom(f) THEN f, total := {a} <<| f, total - ${less} END`,
    "f(a)",
    "1",
  ],
  "a product": [
    (factor) => `SETS K VARIABLES f, all INVARIANT f : K --> NATURAL1 & all = PI(k).(k : K | f(k))
      INITIALISATION f, all := K * {1}, 1 OPERATIONS Double(a) = PRE a : K THEN f(a) := 2 * f(a) || all := all ${factor} END`,
    "* 2",
    "+ 1",
  ],
  "a sum over a queue": [
    (end) => `VARIABLES q, total INVARIANT q : seq(NATURAL) & total = SIGMA(i).(i : dom(q) | q(i))
      INITIALISATION q, total := [], 0 OPERATIONS
      Push(x) = PRE x : NATURAL THEN q, total := q <- x, total + x END;
      Pop = PRE q /= [] THEN q, total := tail(q), total - ${end}(q) END`,
    "first",
    "last",
  ],
  "no cycles": [
    (
      guard,
    ) => `SETS N VARIABLES r INVARIANT r : N <-> N & !n.(n : N => n |-> n /: closure1(r)) INITIALISATION r := {}
      OPERATIONS Link(a, b) = PRE a : N & b : N & a /= b & b |-> a /: ${guard} THEN r := r \\/ {a |-> b} END`,
    "closure1(r)",
    "r",
  ],
  "what can be reached": [
    (from) => `SETS N CONSTANTS r, root PROPERTIES r : N <-> N & root : N VARIABLES seen
      INVARIANT seen <: closure(r)[{root}] INITIALISATION seen := {root}
      OPERATIONS Visit(a, b) = PRE a : ${from} & a |-> b : r THEN seen := seen \\/ {b} END`,
    "seen",
    "N",
  ],
  "a count of steps": [
    (more) => `SETS N CONSTANTS r, root PROPERTIES r : N <-> N & root : N VARIABLES at, steps
      INVARIANT at : N & steps : NATURAL & root |-> at : iterate(r, steps) INITIALISATION at, steps := root, 0
      OPERATIONS Go(b) = PRE at |-> b : r THEN at, steps := b, steps + ${more} END`,
    "1",
    "2",
  ],
};

test.each(Object.entries(KEEPING))("%s", async (_, [machineWith, right, wrong]) => {
  expect((await proofOf(machineWith(right))).verdict).toBe("holds");
  expect((await proofOf(machineWith(wrong))).verdict).toBe("fails");
});

const initially = (
  properties,
  choice,
) => `SETS S; T CONSTANTS n PROPERTIES n : NATURAL & ${properties}
  VARIABLES x INVARIANT ${choice} INITIALISATION x :(${choice})`;

test.each([
  ["x <: S & card(x) = n", "n <= card(S)", "n <= card(S) + 1"],
  ["x : S --> 1..n", "n > 0", "n >= 0"],
  ["x : S >-> T", "card(S) <= card(T)", "card(S) <= card(T) + 1"],
  ["x : S -->> T", "card(S) >= card(T)", "card(S) + 1 >= card(T)"],
  ["x : S >->> 1..n", "n = card(S)", "n >= card(S)"],
  ["x : perm(1..n) & size(x) > 0", "n > 0", "n >= 0"],
])("there is an x with %s if %s, but not always if %s", async (choice, right, wrong) => {
  const done = async (properties) =>
    (
      await proofOf(initially(properties, choice), {
        only: (name) => name.endsWith("done"),
      })
    ).obligations[0].verdict;
  expect([await done(right), await done(wrong)]).toEqual(["proved", "refuted"]);
});

test.each([
  ["{a, b | a > 9 & b = 2 * a}", "holds"],
  ["{a, b | a > 9 & b = 2 * a & b < 99}", "fails"],
])("that %s is infinite %s", async (set, verdict) => {
  expect((await proofOf(`ASSERTIONS ${set} /: FIN(${set})`)).verdict).toBe(verdict);
});

test.each([
  "card((1..a) /\\ (1..b)) = a",
  "card((1..a) - (1..b)) = 0",
  "card({n | n : NATURAL & n < a} /\\ {n | n : NATURAL & n < b}) = a",
  "SIGMA(n).(n : 1..a | n) = SIGMA(n).(n : 1..b | n)",
])("sets that differ only in their bound names are not confused: %s", async (claim) => {
  const clauses = `ASSERTIONS !(a, b).(a : NATURAL & b : NATURAL => ${claim})`;
  expect((await proofOf(clauses, { effort: 50_000 })).verdict).not.toBe("holds");
});

test("a value is looked up in a table of any size, and a wrong bound is still found", async () => {
  const table = Array.from({ length: 600 }, (_, index) => `${index + 1} |-> ${(index * 7) % 100}`);
  const bounded = (
    most,
  ) => `CONSTANTS t PROPERTIES t = {${table}} VARIABLES x INVARIANT x : 0..${most}
    INITIALISATION x := 0 OPERATIONS Look(i) = PRE i : 1..600 THEN x := t(i) END`;
  expect((await proofOf(bounded(99))).verdict).toBe("holds");
  expect((await proofOf(bounded(98))).verdict).toBe("fails");
});
