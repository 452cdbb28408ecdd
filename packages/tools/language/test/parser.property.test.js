import fc from "fast-check";
import { expect, test } from "vitest";
import { Cursor } from "../src/syntax/cursor.ts";
import { printTree } from "../src/syntax/editing.ts";
import { parseFormula } from "../src/syntax/formulas.ts";
import { elementsOf } from "../src/syntax/lossless.ts";
import { syntaxTreeOf } from "../src/syntax/machine.ts";
import { printFormula } from "../src/syntax/print.ts";
import { parseSequence } from "../src/syntax/substitutions.ts";
import { INFIX, KEYWORDS, PUNCTUATION } from "../src/syntax/vocabulary.ts";
import { check, LIBRARY, machine, names, operation } from "./machines.js";
import { printSubstitution } from "./printing.js";
import { formula, sequence, some } from "./random-trees.js";

fc.configureGlobal({ seed: 1, numRuns: 500 });

const shapeOf = (tree) =>
  JSON.parse(
    JSON.stringify(tree, (key, value) =>
      key === "span" || key === "bracketed" ? undefined : value,
    ),
  );

test.each([
  ["formula", formula, printFormula, parseFormula, 1000],
  ["substitution", sequence, printSubstitution, parseSequence, 150],
])("a printed %s parses as the same tree", (_, trees, print, parse, numRuns) => {
  const property = fc.property(trees, (tree) => {
    const cursor = new Cursor({ file: "printed", text: print(tree) });
    expect([shapeOf(parse(cursor)), cursor.peek().kind]).toEqual([shapeOf(tree), "end"]);
  });
  fc.assert(property, { numRuns });
});

/** The tree prints as the text, and each node runs from its first child to its last. */
function expectLossless(text) {
  const tree = syntaxTreeOf({ file: "Main.mch", text });
  expect(printTree(tree)).toBe(text);
  const misplaced = [...elementsOf(tree)].filter(({ children, start, end, text: own }) =>
    children
      ? children[0]?.start !== start || children.at(-1).end !== end
      : own !== text.slice(start, end),
  );
  expect(misplaced).toEqual([]);
}

test("any text has a lossless tree", () => {
  const piece = fc.oneof(
    fc.constantFrom(...KEYWORDS, ...PUNCTUATION, ...INFIX.keys()),
    fc.constantFrom(
      " ",
      "\r\n",
      "\u2028",
      "\ufeff",
      "/*",
      "*/",
      "//",
      "#!",
      '"',
      "'''",
      "`",
      "\ud800",
    ),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  const pieces = fc.array(piece, { maxLength: 60, size: "max" });
  fc.assert(
    fc.property(pieces, fc.constantFrom("", " "), (all, gap) => expectLossless(all.join(gap))),
  );
});

async function expectVerdict(text) {
  const { specification, diagnostics } = await check(text, { atelierB: true });
  const errors = diagnostics.filter(({ severity }) => !severity);
  expect(errors.length === 0).toBe(specification !== undefined);
  for (const { code, line } of errors) expect(code === "too-many-errors" || line >= 1).toBe(true);
}

test("random trees get a verdict from the type checker, and never crash it", async () => {
  const property = fc.asyncProperty(formula, sequence, (predicate, body) =>
    expectVerdict(
      machine(
        `CONSTANTS a, bb PROPERTIES ${printFormula(predicate)} INITIALISATION ${printSubstitution(body)}`,
      ),
    ),
  );
  await fc.assert(property, { numRuns: 150 });
});

const RICH =
  machine(`INCLUDES aa.Box(NAT, 2) SEES Lib DEFINITIONS INC(v) == v := v + 1; ALL == {nn | nn : ss}
    ${operation("ANY yy WHERE yy : ALL THEN INC(xx) || aa.put(yy) END; rr <-- it = rr := rec(aa: ff)'aa(1)")}`);

const replacement = fc.oneof(
  fc.constantFrom("", ...KEYWORDS, ...PUNCTUATION, "~", "<>", ...INFIX.keys()),
  fc.string({ unit: "binary", maxLength: 2 }),
);

const mangled = fc
  .tuple(
    fc.constantFrom(RICH, RICH, ...Object.values(LIBRARY)),
    some(fc.tuple(fc.nat(), replacement)),
  )
  .map(([text, changes]) => {
    const tokens = text.match(/\w+|\s+|[^\w\s]+/g);
    for (const [at, piece] of changes) tokens[at % tokens.length] = piece;
    return tokens.join("");
  });

test("mangled text gets a verdict, and never crashes", async () => {
  await fc.assert(fc.asyncProperty(mangled, expectVerdict), { numRuns: 2000 });
});

test("mangled text has a lossless tree, and names", async () => {
  const property = fc.asyncProperty(mangled, async (text) => {
    expectLossless(text);
    expect((await names(text)).meanings).toBeDefined();
  });
  await fc.assert(property, { numRuns: 300 });
});
