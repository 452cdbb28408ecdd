import fc from "fast-check";
import { expect, test } from "vitest";
import { highlight } from "../../src/language/index.ts";
import { excerptsOf } from "../../src/internal/excerpts.ts";
import { check } from "./machines.js";

test("operations and labelled clauses are given as they are written", async () => {
  const { specification } = await check(`MACHINE Main SEES Lib
  DEFINITIONS RESET == xx := 0; SMALL == (xx < 5)
  VARIABLES xx INVARIANT xx : NAT & /*@label small */ SMALL
  INITIALISATION RESET
  OPERATIONS
    out <-- get =
      out := xx;
    reset = RESET
  END`);
  const [main, seen] = excerptsOf(specification);
  expect(seen).toMatchObject({ name: "Lib", constants: ["limit"], variables: ["level"] });
  expect(Object.fromEntries(main.clauses)).toEqual({ small: "SMALL" });
  expect(Object.fromEntries(main.operations)).toEqual({
    INITIALISATION: "INITIALISATION RESET\n\nRESET == xx := 0",
    get: "out <-- get =\n  out := xx",
    reset: "reset = RESET\n\nRESET == xx := 0",
  });
});

test("each piece of B has its kind", () => {
  const pieces = highlight('IF x = "a" /* why */').filter(({ kind }) => kind !== "plain");
  expect(pieces.map(({ kind }) => kind)).toEqual([
    "keyword",
    "name",
    "symbol",
    "literal",
    "comment",
  ]);
});

test("highlighting loses nothing of any text", () => {
  const piece = fc.constantFrom(
    "IF",
    "x",
    " ",
    "\n",
    "/*",
    "*/",
    "//",
    '"',
    "'''",
    "1",
    ":=",
    "§",
    "\\",
  );
  const property = fc.property(fc.array(piece), (pieces) => {
    expect(
      highlight(pieces.join(""))
        .map(({ text }) => text)
        .join(""),
    ).toBe(pieces.join(""));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
