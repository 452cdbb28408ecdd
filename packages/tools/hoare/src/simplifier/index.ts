// Shortens a formula for people to read. No verdict rests on this: the solver is given the program.
// Wherever the formula has a value, the result has the same one.

import {
  conjunctsOf,
  isOperation,
  mapFormula,
  type Binder,
  type Formula,
  type Operation,
} from "@b-machines/language";
import {
  and,
  FALSE,
  implies,
  integer,
  isFalse,
  isTrue,
  not,
  or,
  predicate,
  quantified,
  TRUE,
  typeOf,
} from "@b-machines/system";
import { mayHaveNoValue } from "../definedness.ts";
import { evaluate } from "../evaluation.ts";
import { COMPARISONS, isVariable, literalOf, someNode, substituted } from "../formulas.ts";
import { callIn } from "../functions.ts";
import { formulaOfSeries, rangeOf, seriesIn, unitOf, type Series } from "../series.ts";
import { literalFor } from "../state.ts";
import { shortest, simplerComparison } from "./comparisons.ts";
import { comparesIntegers, Context, negationOf } from "./context.ts";
import { formulaOf, linearOf } from "./linear.ts";

const MAX_PASSES = 5;
const SHORT = 30;

export function simplify(formula: Formula, context = new Context()): Formula {
  const { print } = context.memory;
  let current = formula;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const next = simpler(current, context);
    if (print(next) === print(current)) break;
    current = next;
  }
  return current;
}

/** What must hold before an IF, given what must hold before each branch. */
export function byCases(guard: Formula, then: Formula, otherwise: Formula): Formula {
  if (isFalse(then)) return simplify(and(not(guard), otherwise));
  if (isFalse(otherwise)) return simplify(and(guard, then));
  const context = new Context();
  const follows = (part: Formula, whole: Formula) =>
    !mayHaveNoValue(part) && isTrue(simpler(part, context.with(whole)));
  const common = and(
    ...conjunctsOf(then).filter((each) => follows(each, otherwise)),
    ...conjunctsOf(otherwise).filter((each) => follows(each, then)),
  );
  const [one = TRUE, other = TRUE] = [then, otherwise].map((whole) =>
    simpler(whole, context.with(common)),
  );
  const implications = simplify(
    and(common, implies(guard, one), implies(not(guard), other)),
    context,
  );
  const alternatives = simplify(and(common, or(and(guard, one), and(not(guard), other))), context);
  // The textbook's form is hard to read when it is long, or says `x != 0 => P` for `x = 0 || P`.
  const isNegative = someNode(
    implications,
    (node) => isOperation(node, "=>") && isOperation(node.operands[0], "/="),
  );
  return context.memory.sizeOf(implications) <= SHORT && !isNegative
    ? shortest(context, implications, alternatives)
    : shortest(context, alternatives, implications);
}

function simpler(formula: Formula, context: Context): Formula {
  const result = simplerParts(formula, context);
  if (typeOf(result).kind === "integer")
    return shortest(context, result, formulaOf(linearOf(result, context.memory.print)));
  const truth = typeOf(result).kind === "predicate" ? context.truthOf(result) : undefined;
  return truth === undefined ? result : truth ? TRUE : FALSE;
}

function simplerParts(formula: Formula, context: Context): Formula {
  const series = seriesIn(formula);
  if (series) return simplerSeries(series, context);
  if (callIn(formula)) return simplerCall(formula, context);
  if (formula.kind === "operation") return simplerOperation(formula, context);
  return formula.kind === "binder" ? simplerQuantifier(formula, context) : formula;
}

/** A call whose arguments are numbers is replaced by its result. */
function simplerCall(formula: Formula, context: Context): Formula {
  const call = mapFormula(formula, (part) => simpler(part, context));
  const isClosed = callIn(call)?.args.every((each) => literalOf(each) !== undefined);
  const value = isClosed ? evaluate(call, new Map()) : "unknown";
  return typeof value === "bigint" || typeof value === "boolean" ? literalFor(value) : call;
}

function simplerSeries(series: Series, context: Context): Formula {
  const { counter } = series;
  const [low, high] = [simpler(series.low, context), simpler(series.high, context)];
  const isKnown = (operator: "=" | ">") => isTrue(simplerComparison(operator, low, high, context));
  if (isKnown(">")) return integer(unitOf(series));
  if (isKnown("="))
    return substituted(series.term, (node) => (isVariable(node, counter) ? low : node));
  const inside = context.hiding([counter.name]).with(rangeOf({ ...series, low, high }));
  const term = simpler(series.term, inside);
  return literalOf(term) === unitOf(series)
    ? term
    : formulaOfSeries({ ...series, low, high, term });
}

function simplerOperation(formula: Operation, context: Context): Formula {
  const { operator, operands } = formula;
  const { print } = context.memory;
  if (operator === "&" || operator === "or") return simplerJunction(formula, context);
  const [first, second = TRUE, third = TRUE] = operands;
  if (!first) return formula;
  const a = simpler(first, context);
  if (operator === "not") return negationOf(a);
  if (operator === "=>" || operator === "IF") {
    const [b, c] = [simpler(second, context.with(a)), simpler(third, context.with(negationOf(a)))];
    if (isTrue(a) || print(b) === print(c)) return b;
    if (isFalse(a)) return c;
    return operator === "IF"
      ? { ...formula, operands: [a, b, c] }
      : isFalse(b)
        ? negationOf(a)
        : implies(a, b);
  }
  const inner = mapFormula(formula, (part) => (part === first ? a : simpler(part, context)));
  if (!isOperation(inner, ...COMPARISONS, "<=>")) return inner;
  const [, b] = inner.operands;
  return comparesIntegers(inner)
    ? simplerComparison(operator, a, b, context)
    : simplerEquivalence(inner, a, b, context);
}

function simplerEquivalence(formula: Operation, a: Formula, b: Formula, context: Context): Formula {
  const { print } = context.memory;
  const isLiteral = (each: Formula) => isTrue(each) || isFalse(each);
  const [literal, other] = print(a) === print(b) ? [TRUE, TRUE] : isLiteral(a) ? [a, b] : [b, a];
  if (!isLiteral(literal)) return formula;
  return isTrue(literal) === (formula.operator !== "/=") ? other : negationOf(other);
}

/**
 * A conjunct is simplified on the assumption that the others are true, and a disjunct that they are false.
 * If a part may have no value, only the earlier parts are assumed, since they are what gives it one.
 */
function simplerJunction(formula: Operation, context: Context): Formula {
  const { operator } = formula;
  const { print } = context.memory;
  const [unit, zero, given] =
    operator === "&" ? [TRUE, FALSE, (each: Formula) => each] : [FALSE, TRUE, negationOf];
  const flat = (each: Formula): Formula[] =>
    isOperation(each, operator) ? each.operands.flatMap(flat) : [each];
  const parts = flat(formula);
  const mayLookAhead = !mayHaveNoValue(formula);
  const facts = parts.map(given);
  for (const [index, part] of parts.entries()) {
    const others = facts.filter((_, at) => at < index || (mayLookAhead && at > index));
    const result = simpler(part, context.with(...others));
    if (print(result) === print(zero)) return zero;
    [parts[index], facts[index]] = [result, given(result)];
  }
  const [first = unit, ...rest] = parts
    .flatMap(flat)
    .flatMap((each) => (operator === "or" && mayLookAhead ? casesOf(each, context) : each))
    .filter((each) => print(each) !== print(unit));
  return rest.length > 0 ? predicate(operator, first, ...rest) : first;
}

/** A list of cases reads better than cases within cases, so `A && (B || C)` is `A && B` or `C`, if C implies A. */
function casesOf(formula: Formula, context: Context): Formula[] {
  const parts = conjunctsOf(formula);
  for (const [index, part] of parts.entries()) {
    if (!isOperation(part, "or")) continue;
    const others = and(...parts.toSpliced(index, 1));
    const free = part.operands.filter((each) => isTrue(simpler(others, context.with(each))));
    const tied = part.operands.filter((each) => !free.includes(each));
    if (free.length > 0)
      return tied.length > 0 ? [and(...parts.with(index, or(...tied))), ...free] : free;
  }
  return [formula];
}

function simplerQuantifier(
  { binder, variables, predicate: whole }: Binder,
  context: Context,
): Formula {
  const body = simpler(whole, context.hiding(variables.map(({ name }) => name)));
  const claim = binder === "!" && isOperation(body, "/=") ? implies(negationOf(body), FALSE) : body;
  const [range, ...rest] = isOperation(claim, binder === "!" ? "=>" : "&") ? claim.operands : [];
  const [only, second] = variables;
  const value = range && only && !second ? valueGivenBy(range, only) : undefined;
  // `forall k. k = 1 => P` is P with 1 in place of k.
  if (only && value)
    return substituted(and(...rest), (node) => (isVariable(node, only) ? value : node));
  const used = variables.filter((variable) => someNode(body, (node) => isVariable(node, variable)));
  return used.length > 0 ? quantified(binder === "!" ? "!" : "#", used, body) : body;
}

/** The other side of an equation that fixes the variable. */
function valueGivenBy(equation: Formula, variable: Formula): Formula | undefined {
  if (!isOperation(equation, "=") || mayHaveNoValue(equation)) return undefined;
  const [left, right] = equation.operands;
  const other = isVariable(left, variable) ? right : isVariable(right, variable) ? left : undefined;
  return other && !someNode(other, (node) => isVariable(node, variable)) ? other : undefined;
}
