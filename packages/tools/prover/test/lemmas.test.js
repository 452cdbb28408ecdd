// Each lemma that the solver is told, held against the evaluator, and the page that lists them.

import fc from "fast-check";
import { expect, test } from "vitest";
import { format, startTrace } from "@b-machines/kernel";
import { model } from "@b-machines/engine/test/evaluator/models.js";
import { Cursor, isOperation, parseFormula, printFormula } from "@b-machines/language";
import { RUNS } from "@b-machines/language/test/runs.js";
import {
  ABBREVIATIONS,
  EXISTENCE_LEMMAS,
  LEMMAS,
  LETTERS,
  OTHER_LEMMAS,
  SIZE_LEMMAS,
} from "../src/smt/lemmas.ts";
import { func, number, relation, sequence, set } from "./values.js";

const abbreviated = await model(
  `SETS NODE = {n0, n1, n2, n3} DEFINITIONS ${ABBREVIATIONS.join("; ")}`,
);
const { setup, state } = startTrace(abbreviated);

/** TRUE, FALSE, or the kind of the fault. */
function truthOf(predicate, values) {
  const text = predicate.replace(/\b[A-Za-z]\b/g, (letter) => values[letter] ?? letter);
  try {
    return format(abbreviated.query(text)(setup, state));
  } catch (error) {
    if (!error.faults) throw error;
    return error.faults[0].kind;
  }
}

const SMALL = { set, relation, function: fc.oneof(func, sequence), integer: number };

/** `closure` and `iterate` can give the identity on a whole type, which must be finite if it is to be listed. */
const node = fc.constantFrom("n0", "n1", "n2", "n3");
const graph = fc
  .array(fc.tuple(node, node), { maxLength: 5 })
  .map((all) => `({n0 |-> n0} - {n0 |-> n0} \\/ {${all.map((ends) => ends.join(" |-> "))}})`);

/** There are many relations between two sets, and each is listed. */
const few = fc.subarray([0, 1, 2]).map((items) => `({0} - {0} \\/ {${items}})`);

function kindsFor(lemma) {
  if (/closure\(|iterate/.test(lemma)) return { ...SMALL, relation: graph };
  return /<->|#W/.test(lemma) ? { ...SMALL, set: few } : SMALL;
}

/** Unrelated values seldom meet a side condition, so a later letter is often made from the first. */
const MADE_FROM = {
  A: (first) => (first.includes("[") ? [`ran(${first})`] : []),
  B: (first, own) => [first, `(${first} \\/ ${own})`, `(${first} /\\ ${own})`],
  Q: (first, own) => [`closure1(${first} \\/ ${own})`, `(${first} - ${own})`],
  G: (first, own) => [
    first,
    `(${own} <+ ${first})`,
    `%x.(x + 1 : dom(${first}) & x > 0 | ${first}(x + 1))`,
  ],
};

const valuesOf = (letters, kinds) =>
  fc.tuple(fc.nat(), ...letters.map((letter) => kinds[LETTERS[letter]])).map(([pick, ...values]) =>
    Object.fromEntries(
      letters.map((letter, index) => {
        const options = [values[index], ...(MADE_FROM[letter]?.(values[0], values[index]) ?? [])];
        return [letter, options[pick % options.length]];
      }),
    ),
  );

const ALL = Object.entries(LEMMAS).flatMap(([topic, { letters, lemmas }]) =>
  lemmas.map((lemma) => [topic, lemma, letters]),
);

test.each(ALL)(
  "the lemma for %s is true, and its side condition is met: %s",
  (_, lemma, letters) => {
    const formula = parseFormula(new Cursor({ file: "lemma", text: lemma }));
    const condition = isOperation(formula, "=>") ? printFormula(formula.operands[0]) : "0 = 0";
    const cases = fc.sample(valuesOf(letters, kindsFor(lemma)), { seed: 1, numRuns: 100 * RUNS });
    expect(cases.filter((values) => truthOf(lemma, values) !== "TRUE")).toEqual([]);
    const met = cases.filter((values) => truthOf(condition, values) === "TRUE");
    expect(met.length).toBeGreaterThanOrEqual(5);
  },
);

test("no lemma is false or ill defined of an infinite set, where the evaluator can tell", () => {
  const infinite = fc.constantFrom("{1, 2}", "NATURAL", "NATURAL1", "INTEGER");
  const truths = ALL.filter(([, , letters]) => letters.includes("A")).flatMap(
    ([, lemma, letters]) =>
      fc
        .sample(valuesOf(letters, { ...SMALL, set: infinite }), { seed: 1, numRuns: 2 * RUNS })
        .map((values) => ({ lemma, values, truth: truthOf(lemma, values) })),
  );
  expect(truths.filter(({ truth }) => ["FALSE", "well_definedness"].includes(truth))).toEqual([]);
});

test("docs/lemmas.md lists the lemmas (npm test -- -u in this package writes it)", async () => {
  const block = (lines) => ["```b", ...lines, "```"].join("\n");
  const listed = (groups) =>
    block(
      Object.entries(groups).flatMap(([topic, { lemmas }], index) => [
        `${index === 0 ? "" : "\n"}// ${topic}`,
        ...lemmas,
      ]),
    );
  await expect(`# Lemmas

The solver does not know what \`card\`, \`min\`, \`max\`, \`**\`, SIGMA, PI, \`closure\` and \`iterate\` mean. Where their operands cannot be listed, [\`bm prove\`](proving.md) tells it the lemmas on this page, about the terms of the obligation at hand. The lemmas are [trusted](trust.md#trusted): they are not proved, but each is evaluated on random small values, some of which meet its side conditions.

A test writes this page from [\`lemmas.ts\`](../packages/tools/prover/src/smt/lemmas.ts), which is where a lemma is added.

A, B and C are sets, R and Q are relations, F and G are functions, and m and n are integers. A SIGMA or a PI is read as the sum or the product of a function's values. The lemmas use these definitions:

${block(ABBREVIATIONS)}

## The size of a set that an operator has made

${listed(SIZE_LEMMAS)}

## Sizes together, extremes, powers, sums, products, compositions and closures

${listed(OTHER_LEMMAS)}

## That a set of some kind exists

${listed(EXISTENCE_LEMMAS)}
`).toMatchFileSnapshot("../../../../docs/lemmas.md");
});
