import { RUNS } from "@b-machines/language/test/runs.js";
import { contentOf, scrambled } from "@b-machines/language/test/scrambling.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatTriple } from "../src/syntax/layout.ts";
import { source } from "./triples.js";

const format = (text) => formatTriple(source(text));

const TIDY = `function f(x) = if x = 0 then 1 else x * f(x - 1) fi for x >= 0 variant x

{n > 0 /\\ not b}
i := 0; a[i + 1] := - -1;
[forall j, k. 0 <= j < k => a[j] != a[k]]
WHILE i < n VARIANT n - i DO
  IF !b THEN skip ELSIF i = 1 THEN i := 2 ELSE i := (i + 1) % 2 FI;
  i := i + 1
OD
[(∃k · k > 0) && s = sum(k in 0 .. n - 1, k)]
`;

test("a triple on one line is laid out", () => {
  const line = TIDY.replace(/\s+/g, " ").replace(/ ?(:=|<=|=>|[+*;,]) ?/g, "$1");
  expect(format(line)).toBe(TIDY);
});

test("a long function has a line for each part", () => {
  const sum = Array(20).fill("x").join(" + ");
  expect(format(`FUNCTION f(x) = ${sum} FOR x > 0 VARIANT x skip [true]`)).toBe(
    `FUNCTION f(x) =\n  ${sum}\n  FOR x > 0\n  VARIANT x\n\nskip\n[true]\n`,
  );
});

test("an assertion after a name does not become its index", () => {
  expect(format("x := y [x = y]")).toBe("x := y\n[x = y]\n");
});

test("a syntax error is thrown, and a type error is not", () => {
  expect(() => format("[true] x := [true]")).toThrow(/expected an expression/);
  expect(format("[1+true] x:=x&&1 [x]")).toBe("[1 + true]\nx := x && 1\n[x]\n");
});

test("whatever lies between the tokens, only the layout changes, and only once", () => {
  const pieces = TIDY.match(/\w+\[?|[:<>!]=|=>|&&|\/\\|\.\.|\S/g);
  const property = fc.property(scrambled(pieces), (text) => {
    const formatted = format(text);
    expect(contentOf(formatted)).toEqual(contentOf(text));
    expect(format(formatted)).toBe(formatted);
  });
  fc.assert(property, { seed: 1, numRuns: 100 * RUNS });
});
