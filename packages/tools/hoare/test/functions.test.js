import { expect, test } from "vitest";
import { formatVerification } from "../src/formats/index.ts";
import { verified } from "./triples.js";

const FACT = "FUNCTION fact(n) = IF n = 0 THEN 1 ELSE n * fact(n - 1) FOR n >= 0\n";
const FIB = "FUNCTION fib(n) = IF n <= 1 THEN n ELSE fib(n - 1) + fib(n - 2) FOR n >= 0\n";

test.each([
  ["f(n) = IF n <= 0 THEN 1 ELSE 2 * f(n - 1)", "n"],
  ["f(i, n) = IF i >= n THEN 0 ELSE i + f(i + 1, n)", "n - i"],
  ["f(a, b) = IF b = 0 THEN a ELSE f(b, a mod b)", "(if b < 0 then -b else b)"],
  ["f(n) = IF n <= 1 THEN 0 ELSE 1 + f(n / 2)", "n"],
  ["f(n) = n = 0 || (n > 0 && !f(n - 1))", "n"],
  ["f(n) = IF n <= 0 THEN 1 ELSE sum(k in 0..n - 1, f(k))", "n"],
  [
    "f(m, n) = IF m <= 0 THEN n + 1 ELSIF n <= 0 THEN f(m - 1, 1) ELSE f(m - 1, f(m, n - 1))",
    "m, n",
  ],
])("%s ends, by the variant %s", async (definition, variant) => {
  const verification = await verified(`FUNCTION ${definition} [true] skip [true]`);
  expect(verification.verdict).toBe("holds");
  expect(verification.outline[1].text).toBe(`VARIANT ${variant}`);
  const [outline] = formatVerification(verification).split("\n\n");
  expect((await verified(outline)).verdict).toBe("holds");
});

test.each([
  ["f(n) = f(n) + 1", "write a VARIANT"],
  ["f(n) = IF f(n) = 0 THEN 1 ELSE 0", "write a VARIANT"],
  ["f(n) = f(n - 1) + 1", "write a VARIANT"],
  ["f(n) = sum(k in n..n, f(k)) + 1", "write a VARIANT"],
  ["f(n) = IF n = 0 THEN 1 ELSE n * f(n - 1)", "Write FOR n >= 0"],
])("%s is not assumed", async (definition, advice) => {
  const { verdict, conditions, summary } = await verified(
    `FUNCTION ${definition} [x < 0] skip [f(x) = 7]`,
  );
  expect(verdict).toBe("undecided");
  expect(conditions.map((each) => each.verdict)).toEqual(["undecided", "undecided"]);
  expect(summary.at(-1).words).toContain(advice);
});

test("no run is claimed to meet a precondition whose call never ends", async () => {
  const { verdict } = await verified("FUNCTION f(n) = f(n) [f(x) = f(x)] skip [false]");
  expect(verdict).toBe("undecided");
});

test("a sound function gains nothing from an unsound one that it calls", async () => {
  const { conditions } = await verified(
    "FUNCTION f(n) = f(n) + 1 FUNCTION g(n) = f(n) [true] skip [g(0) = 7]",
  );
  expect(conditions.at(-1).verdict).toBe("undecided");
});

test.each([
  ["f(n) = f(n) + 1 VARIANT n", "variant"],
  ["f(n) = IF n = 0 THEN 0 ELSE f(n - 1) VARIANT n", "variant"],
  ["f(n) = IF n <= 0 THEN 0 ELSE f(n - 1) VARIANT n / (n - n)", "variant"],
  ["f(n) = IF n = 0 THEN 0 ELSE f(n - 2) FOR n >= 0", "outside-domain"],
  ["f(n) = fact(n - 1) FOR n >= 0", "outside-domain"],
  ["f(n) = 1 / n", "division-by-zero"],
])("%s is a wrong step", async (definition, code) => {
  expect(await verified(`${FACT}FUNCTION ${definition} [true] skip [true]`)).toMatchObject({
    verdict: "fails",
    diagnostics: [{ code, line: 2 }],
    counterexample: undefined,
  });
});

test.each([
  `${FACT}[true] skip [n < 0 || fact(n) = fact(n)]`,
  `${FACT}[fact(n) > 0] skip [n >= 0]`,
  `${FACT}[n > 0] fact := n [fact(fact) = n * fact(n - 1)]`,
  `${FACT}[n = 10] x := 3628800 [x = fact(n)]`,
  "[true] i := 0; s := 0; [0 <= i <= 50 && s = sum(k in 1..i, k)] WHILE i < 50 VARIANT 50 - i DO i := i + 1; s := s + i OD [s = 1275]",
  `${FIB}[true] x := 2880067194370816120 [x = fib(90)]`,
  `${FACT}FUNCTION choose(n, k) = fact(n) / (k + 1) FOR 0 <= k <= n [n >= 0] skip [choose(n, 0) = fact(n)]`,
  "FUNCTION sum(n) = sum(k in 1..n, k) [n >= 0] skip [sum(n + 1) = sum(n) + n + 1]",
  "FUNCTION even(n) = n = 0 || !even(n - 1) FOR n >= 0 [even(x)] x := x + 2 [even(x)]",
  "FUNCTION left(i) = 10 - i [i <= 10] WHILE i < 10 VARIANT left(i) DO i := i + 1 OD [i = 10]",
  "[i >= 0] WHILE i > 0 VARIANT sum(k in 1..i, 0) + i DO i := i - 1 OD [i = 0]",
])("holds: %j", async (text) => {
  expect(await verified(text)).toMatchObject({ verdict: "holds", correctness: "total" });
});

test("a call outside the domain makes an assertion false, and the summary says which", async () => {
  const { verdict, counterexample, summary } = await verified(
    `${FACT}[true] skip [fact(n) = fact(n)]`,
  );
  expect(verdict).toBe("fails");
  expect(Number(counterexample.start.n)).toBeLessThan(0);
  expect(summary.at(-1)).toEqual({
    words: expect.stringContaining("no value"),
    formula: "fact(n)",
  });
});

test.each([
  [`${FACT}[n >= 0]`, "f = fact(i) && i <= n && f < 1000", "f = fact(n)"],
  ["[n >= 0]", "f = product(k in 1..i, k) && 0 <= i <= n && f < 1000", "f = product(k in 1..n, k)"],
])(
  "an invariant that is wrong only after some rounds is refuted: %j",
  async (head, invariant, post) => {
    const loop = "WHILE i < n DO i := i + 1; f := f * i OD";
    expect(
      await verified(`${head} i := 0; f := 1; [${invariant}] ${loop} [${post}]`),
    ).toMatchObject({
      verdict: "fails",
      diagnostics: [{ code: "invariant-not-kept" }],
    });
  },
);

test("a function is not defined where its domain divides by zero", async () => {
  const text = `FUNCTION f(n) = IF n = 0 THEN f(n) + 1 ELSE 0 FI FOR 0 * (1 / n) = 0
    [x = 0] y := 0 [(x != 0 => f(x) = 0) && y = 1]`;
  expect((await verified(text)).verdict).not.toBe("holds");
});

test("the invariant of a loop that counts from 1 up to and including n is found", async () => {
  const text = `[n >= 0] s := 0; i := 1; while i <= n do s := s + i; i := i + 1 od [s = sum(k in 1..n, k)]`;
  expect((await verified(text)).verdict).toBe("holds");
});
