// Guesses at the parts of a loop's invariant, from the text of the program. Most are wrong.

import {
  conjunctsOf,
  INTEGER,
  isOperation,
  present,
  subformulas,
  type Formula,
} from "@b-machines/language";
import { implies, integer, operation, or, predicate, typeOf } from "@b-machines/system";
import { COMPARISONS, isArray, namesIn, substituted, variablesIn } from "../formulas.ts";
import { evaluatedBy, statementsIn, writtenBy, type Loop, type Triple } from "../program.ts";
import { comparesIntegers } from "../simplifier/context.ts";
import { memoisedPrint } from "../syntax/print.ts";
import { progressCandidates } from "./progress.ts";

/** The guesses that a person tries first: the loop's test, loosened by one step, and the file's own assertions. */
export function likelyCandidates(loop: Loop, triple: Triple): Formula[] {
  const claims = claimsOf(triple);
  const sides = comparisonsIn(loop.guard);
  return [
    ...sides.flatMap(([a, b]) => orderings(a, b)),
    ...claims,
    ...sides.flatMap(([a, b]) => [...replacing(claims, b, a), ...replacing(claims, a, b)]),
  ];
}

/** For a file with sums, products or calls: how far the loop has come, and how far its counters can go. */
export function recurrenceCandidates(loop: Loop, triple: Triple): Formula[] {
  const counters = variablesIn(loop.guard).filter((each) => typeOf(each).kind === "integer");
  return [
    ...progressCandidates(claimsOf(triple), writtenBy(loop.body)),
    ...counters.flatMap((each) => [0, 1].map((low) => predicate("<=", integer(low), each))),
    // A test such as `i <= n` lets its counter go one further.
    ...comparisonsIn(loop.guard).flatMap(([a, b]) => [
      predicate("<=", a, offset("+")(b)),
      predicate(">=", a, offset("-")(b)),
    ]),
  ];
}

export function furtherCandidates(loop: Loop, triple: Triple): Formula[] {
  const claims = claimsOf(triple);
  const statements = statementsIn(triple.program);
  const guards = statements.filter((each) => each.kind !== ":=").flatMap(evaluatedBy);
  const written = new Set(writtenBy(loop.body).map(({ name }) => name));
  const integers = variablesIn(
    ...claims,
    ...statements.flatMap(evaluatedBy),
    ...writtenBy(triple.program),
  ).filter((each) => typeOf(each).kind === "integer");
  const [changing, fixed] = [
    integers.filter(({ name }) => written.has(name)),
    integers.filter(({ name }) => !written.has(name)),
  ];
  const [next, previous] = [offset("+"), offset("-")];
  const assignments = statements.flatMap((each) =>
    each.kind === ":=" && !each.index && !isArray(each.variable) ? each : [],
  );
  return [
    ...progressCandidates(claims, writtenBy(loop.body)),
    ...assignments.flatMap(({ variable, value }) => [
      predicate("=", variable, value),
      ...(typeOf(value).kind === "integer" ? orderings(value, variable) : []),
    ]),
    ...guards.flatMap((guard) => conjunctsOf(guard)),
    ...guards
      .flatMap(comparisonsIn)
      .flatMap(([a, b]) => [
        ...orderings(a, b),
        predicate("<=", a, next(b)),
        predicate(">=", a, previous(b)),
      ]),
    ...integers.map((each) => predicate("<=", integer(0), each)),
    // In an assertion, a fixed n is replaced by a counter i, or by i - 1, i + 1 or n - i.
    ...fixed.flatMap((from) =>
      changing.flatMap((to) =>
        [to, previous(to), next(to), operation("-", INTEGER, from, to)].flatMap((each) =>
          replacing(claims, from, each),
        ),
      ),
    ),
    ...claims.flatMap(comparisonsIn).flatMap(([a, b]) => orderings(a, b)),
    ...changing.flatMap((a) => integers.flatMap((b) => (a === b ? [] : orderings(a, b)))),
    ...conjunctsOf(triple.post.formula).flatMap((each) => [
      or(loop.guard, each),
      ...conjunctsOf(loop.guard).map((test) => implies(test, each)),
    ]),
  ];
}

function claimsOf({ pre, program, post }: Triple): Formula[] {
  const assertions = statementsIn(program).flatMap((each) =>
    each.kind === "assertion" ? each : each.kind === "WHILE" ? present(each.invariant) : [],
  );
  return [post, ...assertions, ...present(pre)].flatMap(({ formula }) => conjunctsOf(formula));
}

const offset = (operator: "+" | "-") => (formula: Formula) =>
  operation(operator, INTEGER, formula, integer(1));
const orderings = (a: Formula, b: Formula) => [predicate("<=", a, b), predicate(">=", a, b)];

/** The two sides of each comparison of integers that no quantifier covers. */
export function comparisonsIn(formula: Formula): (readonly [Formula, Formula])[] {
  if (isOperation(formula, ...COMPARISONS) && comparesIntegers(formula))
    return [[formula.operands[0], formula.operands[1]]];
  return formula.kind === "binder" ? [] : subformulas(formula).flatMap(comparisonsIn);
}

function replacing(claims: readonly Formula[], from: Formula, to: Formula): Formula[] {
  const isFree = (node: Formula) =>
    namesIn(node).every(({ declaration }) => declaration?.kind !== "bound variable");
  const print = memoisedPrint();
  return claims.map((claim) =>
    substituted(claim, (node) => (print(node) === print(from) && isFree(node) ? to : node)),
  );
}
