// Random programs, each written twice: as a While program, and as JavaScript that is the judge.

import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluate } from "../src/evaluation.ts";
import { meaningOf } from "../src/definedness.ts";
import { variablesIn } from "../src/formulas.ts";
import { outlineOf } from "../src/outline.ts";
import { simplify } from "../src/simplifier/index.ts";
import { parseTriple } from "../src/syntax/parser.ts";
import { print } from "../src/syntax/print.ts";
import { source, verified, weakest } from "./triples.js";
import { RUNS } from "@b-machines/language/test/runs.js";

const same = (text) => [text, text];
const both = (write, ...parts) =>
  fc
    .tuple(...parts)
    .map((all) => [0, 1].map((side) => write[side](...all.map((each) => each[side]))));
const infix = (operators, operand) =>
  fc.oneof(
    ...operators.map(([ours, theirs = ours]) =>
      both([(a, b) => `(${a} ${ours} ${b})`, (a, b) => `(${a} ${theirs} ${b})`], operand, operand),
    ),
  );

const variable = fc.constantFrom("x", "y").map(same);
const literal = fc.integer({ min: -3, max: 4 }).map((n) => [`(${n})`, `(${n}n)`]);
const atom = fc.oneof(variable, variable, literal);
const element = both([(i) => `a[${i}]`, (i) => `(a.get(${i}) ?? 0n)`], atom);
const division = fc.oneof(
  both([(a, b) => `(${a} / ${b})`, (a, b) => `(${a} / ${b})`], atom, atom),
  infix([["mod", "%"]], atom),
);
const operand = fc.oneof({ weight: 8, arbitrary: atom }, element, division);
const term = fc.oneof(
  operand,
  infix([["+"], ["-"]], operand),
  both([(a, b) => `${a} * ${b}`, (a, b) => `${a} * ${b}`], literal, operand),
);
const comparison = infix([["<"], ["<="], [">"], [">="], ["=", "==="], ["!=", "!=="]], term);

// The counter is k in both languages, and a function's domain is a RangeError in JavaScript.
const FUNCTIONS = `
  FUNCTION tri(n) = IF n = 0 THEN 0 ELSE n + tri(n - 1) FOR n >= 0
  FUNCTION gap(m, n) = IF m >= n THEN 0 ELSE 1 + gap(m + 1, n)`;
const JUDGES = `
  const tri = (n) => { if (n < 0n) throw new RangeError(); return n * (n + 1n) / 2n; };
  const gap = (m, n) => (m >= n ? 0n : n - m);
  const range = (low, high) => Array.from({ length: Number(gap(low, high + 1n)) }, (_, at) => low + BigInt(at));
  const sum = (low, high, term) => range(low, high).reduce((all, k) => all + term(k), 0n);
  const product = (low, high, term) => range(low, high).reduce((all, k) => all * term(k), 1n);`;

const counted = fc.oneof(
  operand,
  infix([["+"], ["/"]], fc.oneof(atom, fc.constant(same("k")))),
  fc.constant(["a[k]", "(a.get(k) ?? 0n)"]),
  fc.constant(same("tri(k)")),
);
const series = (word) =>
  both(
    [
      (l, h, t) => `${word}(k in ${l}..${h}, ${t})`,
      (l, h, t) => `${word}(${l}, ${h}, (k) => ${t})`,
    ],
    fc.oneof(atom, division),
    operand,
    counted,
  );
const call = (name, ...args) =>
  both(
    same((...all) => `${name}(${all.join(", ")})`),
    ...args,
  );
const quantity = fc.oneof(
  series("sum"),
  series("product"),
  call("tri", operand),
  call("gap", atom, atom),
);
const aboutQuantity = infix(
  [["<="], ["=", "==="], ["!=", "!=="]],
  fc.oneof(quantity, quantity, term),
);

/** An assertion, which unlike a program's test may have sums, products and calls. */
const assertion = (depth) => claim(depth, aboutQuantity);

function claim(depth, simplest = comparison) {
  if (depth === 0) return simplest;
  const inner = claim(depth - 1, simplest);
  const implication = both([(a, b) => `(${a} => ${b})`, (a, b) => `(!${a} || ${b})`], inner, inner);
  return fc.oneof(
    inner,
    infix([["&&"], ["||"]], inner),
    infix([["&&"], ["||"]], inner),
    implication,
    both([(a) => `(!${a})`, (a) => `(!${a})`], inner),
  );
}

function block(depth, hasLoops) {
  const statements = [
    both([(v, e) => `${v} := ${e}`, (v, e) => `${v} = ${e}`], variable, term),
    both([(v, e) => `${v} := ${e}`, (v, e) => `${v} = ${e}`], variable, term),
    both([(i, e) => `a[${i}] := ${e}`, (i, e) => `a.set(${i}, ${e})`], atom, term),
  ];
  if (depth > 0) {
    const inner = block(depth - 1, false);
    statements.push(
      both(
        [
          (c, s, t) => `IF ${c} THEN ${s} ELSE ${t} END`,
          (c, s, t) => `if (${c}) {${s}} else {${t}}`,
        ],
        claim(1),
        inner,
        inner,
      ),
    );
    if (hasLoops)
      statements.push(
        both(
          [
            (s) => `i := 0; WHILE i < 3 DO ${s}; i := i + 1 END`,
            (s) => `for (let i = 0; i < 3; i++) {${s}}`,
          ],
          inner,
        ),
      );
  }
  return fc
    .array(fc.oneof(...statements), { minLength: 1, maxLength: 3 })
    .map((all) => [0, 1].map((side) => all.map((each) => each[side]).join("; ")));
}

const RANGE = [-2n, -1n, 0n, 1n, 2n];
const STARTS = RANGE.flatMap((x) => RANGE.map((y) => [x, y]));
const PRE = "-2 <= x <= 2 && -2 <= y <= 2 && forall k. a[k] = 0";

/** Dividing a bigint by zero throws. */
function succeeds(code, x, y) {
  try {
    return new Function("x", "y", "a", JUDGES + code)(x, y, new Map());
  } catch (error) {
    if (error instanceof RangeError) return false;
    throw error;
  }
}

function truthOf(text, x, y) {
  const { formula } = parseTriple(source(`${FUNCTIONS} [true] [${text}]`), true).post;
  const given = variablesIn(formula).filter(({ name }) => name !== "a");
  return evaluate(
    formula,
    new Map(given.map(({ name, declaration }) => [declaration, { x, y }[name]])),
  );
}

test("verdicts agree with running from every start state", async () => {
  const seen = { holds: 0, fails: 0, undecided: 0 };
  const property = fc.asyncProperty(
    block(1, true),
    claim(1),
    async ([program, code], [post, check]) => {
      const { verdict, counterexample } = await verified(`[${PRE}] ${program} [${post}]`, {
        effort: 300_000,
      });
      const isTrue = STARTS.every(([x, y]) => succeeds(`${code}; return ${check}`, x, y));
      seen[verdict]++;
      expect(
        isTrue ? ["holds", ...(program.includes("WHILE") ? ["undecided"] : [])] : ["fails"],
      ).toContain(verdict);
      if (isTrue) return;
      const { x = "0", y = "0" } = counterexample.start;
      expect(succeeds(`${code}; return ${check}`, BigInt(x), BigInt(y))).toBe(false);
    },
  );
  await fc.assert(property, {
    seed: 1,
    numRuns: 20 * RUNS,
    endOnFailure: true,
  });
  expect(Math.min(seen.holds, seen.fails)).toBeGreaterThan(3);
});

test("no verdict on sums, products and calls is wrong", async () => {
  const seen = { holds: 0, fails: 0, undecided: 0 };
  const property = fc.asyncProperty(
    block(0, false),
    assertion(0),
    async ([program, code], [post, check]) => {
      const { verdict } = await verified(`${FUNCTIONS} [${PRE}] ${program} [${post}]`, {
        effort: 50_000,
      });
      const isTrue = STARTS.every(([x, y]) => succeeds(`${code}; return ${check}`, x, y));
      seen[verdict]++;
      expect([isTrue ? "holds" : "fails", "undecided"]).toContain(verdict);
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 20 * RUNS, endOnFailure: true });
  expect(Math.min(seen.holds, seen.fails)).toBeGreaterThan(seen.undecided);
});

test("the weakest precondition of sums, products and calls is exact", () => {
  const property = fc.property(block(1, false), assertion(0), ([program, code], [post, check]) => {
    const triple = parseTriple(source(`${FUNCTIONS}; ${program} [${post}]`), false);
    const { needed } = outlineOf(triple, new Map(), true);
    fc.pre(needed !== undefined);
    for (const [x, y] of STARTS)
      expect(truthOf(print(needed), x, y), `${print(needed)} at ${x}, ${y}`).toBe(
        succeeds(`${code}; return ${check}`, x, y),
      );
  });
  fc.assert(property, { seed: 5, numRuns: 60 * RUNS });
});

test("the weakest precondition is true in just the states from which a run succeeds", async () => {
  const property = fc.asyncProperty(
    block(1, false),
    claim(1),
    async ([program, code], [post, check]) => {
      const condition = await weakest(`${program} [${post}]`);
      for (const [x, y] of STARTS)
        expect(truthOf(condition, x, y), `${condition} at ${x}, ${y}`).toBe(
          succeeds(`${code}; return ${check}`, x, y),
        );
    },
  );
  await fc.assert(property, {
    seed: 2,
    numRuns: 40 * RUNS,
    endOnFailure: true,
  });
});

test.each([
  ["a formula's meaning", claim(3)],
  ["the meaning of sums, products and calls", assertion(2)],
])("simplifying and printing keep %s", (_, formulas) => {
  const property = fc.property(formulas, ([text, code]) => {
    const simpler = print(
      simplify(meaningOf(parseTriple(source(`${FUNCTIONS} [true] [${text}]`), true).post.formula)),
    );
    for (const [x, y] of STARTS)
      expect(truthOf(simpler, x, y), `${simpler} at ${x}, ${y}`).toBe(
        succeeds(`return ${code}`, x, y),
      );
  });
  fc.assert(property, { seed: 3, numRuns: 200 * RUNS });
});
