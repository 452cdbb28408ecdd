// Hints help a true obligation, and never a false one.

import { describe, expect, test } from "vitest";
import { proofOf } from "./proofs.js";

/** A small effort and no clock, so that what is left open is the same on every computer. */
const proved = (clauses) => proofOf(clauses, { effort: 50_000 });
const messagesOf = ({ warnings }) => warnings.map(({ message }) => message);

const GAUSS = "!n.(n : NATURAL => 2 * SIGMA(i).(i : 1..n | i) = n * (n + 1))";
const RISING = `CONSTANTS top, f PROPERTIES top : NATURAL & f : 0..top --> INTEGER &
  !i.(i : 0..top - 1 => f(i) < f(i + 1))`;

describe("a hint proves what is open without it", () => {
  test.each([
    ["", "@induction n", GAUSS],
    ["", "@induction n", "!n.(n : NATURAL => 2 ** n > n)"],
    [RISING, "@induction n", "!n.(n : 0..top => f(0) + n <= f(n))"],
    [
      "",
      "@instance s = 1..n",
      "!n.(n : NATURAL => #s.(s <: NATURAL1 & n + 1 /: s & !k.(k : 1..n => k : s)))",
    ],
  ])("%s %s: %s", async (before, hint, claim) => {
    expect((await proved(`${before} ASSERTIONS ${claim}`)).verdict).toBe("undecided");
    for (const comment of [`/* ${hint} */`, `// ${hint}\n`]) {
      const proof = await proved(`${before} ASSERTIONS ${comment} ${claim}`);
      expect([proof.verdict, messagesOf(proof)]).toEqual(["holds", []]);
    }
  });

  test("and an assertion is a lemma for an operation", async () => {
    const counter = (
      assertions,
    ) => `${RISING} VARIABLES x INVARIANT x : INTEGER & x >= f(0) ${assertions}
      INITIALISATION x := f(0) OPERATIONS Jump(n) = PRE n : 0..top THEN x := f(n) END`;
    expect((await proved(counter(""))).verdict).toBe("undecided");
    const lemma = "ASSERTIONS /* @induction n */ !n.(n : 0..top => f(0) <= f(n))";
    expect((await proved(counter(lemma))).verdict).toBe("holds");
  });
});

test.each([
  ["@cases n > 0, n < 0", "!n.(n : INTEGER => n * n > 0)"],
  ["@cases 1 / n > 9, 1 / n <= 9", "!n.(n : INTEGER => n /= 0)"],
  ["@cases 1 = 2", "!n.(n : NATURAL => n > 0)"],
  ["@instance m = 1 / 0", "#m.(m : NATURAL & m < 0)"],
  ["@instance m = -1", "#m.(m : NATURAL & m < 0)"],
  ["@induction n", "!n.(n : NATURAL => n > n)"],
  ["@induction n", "!n.(n : INTEGER => n >= 0)"],
  ["@induction -n", "!n.(n : NATURAL => n < 5)"],
  ["@induction 1 / n", "!n.(n : NATURAL => n > 0)"],
  ["@induction a */ /* @induction b", "!(a, b).(a : 0..1 & b : 0..1 => a = b)"],
  ["@induction s", "!s.(s <: NATURAL => s : FIN(s))"],
])("%s does not prove %s", async (hint, claim) => {
  expect((await proved(`ASSERTIONS /* ${hint} */ ${claim}`)).verdict).not.toBe("holds");
});

test("a false assertion is no lemma for the initialisation", async () => {
  const { obligations } = await proved(
    "CONSTANTS c PROPERTIES c : 0..9 VARIABLES x INVARIANT x : 1..9 ASSERTIONS c > 0 INITIALISATION x := c",
  );
  expect(obligations.find(({ name }) => name.includes("establishes")).verdict).toBe("refuted");
});

test.each([
  ["/* @cases n > */", /not used/],
  ["/* @cases k > 0 */", /not used: .*\bk\b/],
  ["/* @instance k = 1 */", /no hypothesis binds/],
  ["/* @inducton n */", /no hint @inducton.*induction/],
  ["/*@cases n > 0 */", /ProB refuses/],
])("%s draws a warning, and changes no verdict", async (comment, message) => {
  const proof = await proved(`ASSERTIONS ${comment} !n.(n : NATURAL => n + 1 > n)`);
  expect(proof.verdict).toBe("holds");
  expect(messagesOf(proof)).toEqual([expect.stringMatching(message)]);
});

test("an open obligation shows its goal, the hypotheses near it, and what to try", async () => {
  const { obligations } = await proved(
    `${RISING.replace("f PROPERTIES", "f, far PROPERTIES far : 1..9 &")} ASSERTIONS !n.(n : 0..top => f(0) <= f(n))`,
  );
  const { residue, advice } = obligations.find(({ verdict }) => verdict === "undecided");
  expect(residue.goal).toBe("f(0) <= f(n)");
  expect(residue.hypotheses).toContain("n : 0 .. top");
  expect(residue.hypotheses.join()).not.toContain("far");
  expect(advice[0]).toContain("/* @induction n */");
});

test.each([
  ["ASSERTIONS /* @induction n */ !n.(n : NATURAL => 2 ** n >= n * n)", "n = 3", "2 ** n >= n * n"],
  [
    `VARIABLES x, up INVARIANT x : 0..5 & up : BOOL INITIALISATION x, up := 0, FALSE
      OPERATIONS Move = IF up = TRUE THEN x := x + 1 ELSE x := x - 1 END`,
    "up /= TRUE",
    "x - 1 : 0 .. 5",
  ],
])(
  "a refuted obligation shows the part that its values make false: %s",
  async (clauses, given, goal) => {
    const { obligations } = await proved(clauses);
    const { residue } = obligations.find(({ verdict }) => verdict === "refuted");
    expect(residue).toEqual({ hypotheses: expect.arrayContaining([given]), goal });
  },
);
