import fc from "fast-check";
import { expect, test } from "vitest";
import { formatMachine } from "../src/format/format.ts";
import { tokenize } from "../src/syntax/lexer.ts";
import { printFormula } from "../src/syntax/print.ts";
import { printSubstitution } from "./printing.js";
import { formula, sequence } from "./random-trees.js";
import { RUNS } from "./runs.js";
import { contentOf, scrambled } from "./scrambling.js";

const format = (text) => formatMachine({ file: "M.imp", text });
const tokensOf = (text) => tokenize({ file: "M.imp", text }).slice(0, -1);
const piecesOf = (text) => tokensOf(text).map(({ start, end }) => text.slice(start, end));
const meaningOf = (text) => tokensOf(text).map(({ kind, text, label }) => [kind, text, label]);

const machines = fc.tuple(formula, formula, sequence).map(
  ([value, invariant, body]) => `IMPLEMENTATION M(p) REFINES A IMPORTS c.B(1), C SETS S; T = {a, b}
    DEFINITIONS "d.def"; D(x) == ${printFormula(value)} VARIABLES x, y VALUES k = 1; l = < >
    INVARIANT x : S & (${printFormula(invariant)}) INITIALISATION x := 0; y := 1;
    OPERATIONS r, s <-- Op(i, j) = BEGIN ${printSubstitution(body)} END; Other = skip END`,
);

test("whatever lies between the tokens, they and the comments are kept, and a second run changes nothing", () => {
  const texts = machines.chain((text) => scrambled(piecesOf(text)));
  const property = fc.property(texts, (text) => {
    const formatted = format(text);
    expect(meaningOf(formatted)).toEqual(meaningOf(text));
    expect(contentOf(formatted)).toEqual(contentOf(text));
    expect(formatted).not.toMatch(/[ \t]\n|\n\n\n|^\s|[^\n]$/);
    expect(format(formatted)).toBe(formatted);
  });
  fc.assert(property, { seed: 1, numRuns: 60 * RUNS });
});

test("spaces within a line make no difference", () => {
  const property = fc.property(machines, (text) => {
    const pieces = piecesOf(text);
    expect(format(pieces.join("  \t"))).toBe(format(pieces.join(" ")));
  });
  fc.assert(property, { seed: 1, numRuns: 30 * RUNS });
});
