// SMT-LIB terms, as text. An operation on literals is worked out here, so the solver never sees it.

import { checkLimit } from "./limits.ts";

export type Term = string;

export const numeral = (value: bigint | number): Term =>
  value < 0 ? `(- ${-value})` : String(value);

export function valueOf(term: Term): bigint | undefined {
  const [, negative, positive] = /^\(- (\d+)\)$|^(\d+)$/.exec(term) ?? [];
  return negative ? -BigInt(negative) : positive ? BigInt(positive) : undefined;
}

/** Every compound term is made here, so that none can grow without bound. */
export function call(name: string, args: readonly Term[]): Term {
  // Unlike `join`, concatenation does not copy, so a long chain of terms takes linear time.
  let inside = name;
  for (const each of args) {
    inside += ` ${each}`;
    checkLimit("termLength", inside.length);
  }
  return args.length === 0 ? name : `(${inside})`;
}

function connective(name: string, unit: Term, zero: Term) {
  return (all: readonly Term[]): Term => {
    const parts = [...new Set(all)].filter((each) => each !== unit);
    if (parts.includes(zero)) return zero;
    return parts.length > 1 ? call(name, parts) : (parts[0] ?? unit);
  };
}

/** These take a list, because a long one spread into arguments would overflow the stack. */
export const allOf = connective("and", "true", "false");
export const anyOf = connective("or", "false", "true");
export const and = (...terms: Term[]): Term => allOf(terms);
export const or = (...terms: Term[]): Term => anyOf(terms);

export function not(term: Term): Term {
  if (term === "true" || term === "false") return String(term === "false");
  return term.startsWith("(not ") ? term.slice(5, -1) : call("not", [term]);
}

export const implies = (a: Term, b: Term): Term => (a === b ? "true" : or(not(a), b));

export function ite(condition: Term, then: Term, otherwise: Term): Term {
  if (condition === "true" || then === otherwise) return then;
  return condition === "false" ? otherwise : call("ite", [condition, then, otherwise]);
}

/** A set's elements are written `e0_1`, and no two are equal. */
export const isLiteral = (term: Term): boolean =>
  /^(\d+|\(- \d+\)|e\d+_\d+|true|false)$/.test(term);

export function equals(a: Term, b: Term): Term {
  if (a === b || (isLiteral(a) && isLiteral(b))) return String(a === b);
  if (b === "true" || b === "false") return b === "true" ? a : not(a);
  return a === "true" || a === "false" ? equals(b, a) : call("=", [a, b]);
}

function arithmetic(
  name: string,
  compute: (a: bigint, b: bigint) => bigint | boolean,
  unit?: bigint,
) {
  return (a: Term, b: Term): Term => {
    const [x, y] = [valueOf(a), valueOf(b)];
    if (unit !== undefined && y === unit) return a;
    if (x === undefined || y === undefined) return call(name, [a, b]);
    const result = compute(x, y);
    return typeof result === "boolean" ? String(result) : numeral(result);
  };
}

export const plus = arithmetic("+", (a, b) => a + b, 0n);
export const minus = arithmetic("-", (a, b) => a - b, 0n);
export const times = arithmetic("*", (a, b) => a * b, 1n);
export const atMost = arithmetic("<=", (a, b) => a <= b);
export const less = (a: Term, b: Term): Term => not(atMost(b, a));
export const between = (low: Term, term: Term, high: Term): Term =>
  and(atMost(low, term), atMost(term, high));
export const atLeastZero = (term: Term): Term => ite(atMost("0", term), term, "0");

export function sum(terms: readonly Term[]): Term {
  const known = terms.reduce((total, each) => total + (valueOf(each) ?? 0n), 0n);
  const open = terms.filter((each) => valueOf(each) === undefined);
  return open.length === 0 ? numeral(known) : call("+", [...open, numeral(known)]);
}

/** SMT-LIB's remainder is never negative, while ours has the dividend's sign: -7 / 2 is -3. */
function towardsZero(name: string, compute: (a: bigint, b: bigint) => bigint) {
  return (a: Term, b: Term): Term => {
    const [x, y] = [valueOf(a), valueOf(b)];
    if (x !== undefined && y) return numeral(compute(x, y));
    return ite(atMost("0", a), call(name, [a, b]), call("-", [call(name, [minus("0", a), b])]));
  };
}

export const quotient = towardsZero("div", (a, b) => a / b);
export const remainder = towardsZero("mod", (a, b) => a % b);

/** The term's degree as a polynomial. A literal adds a little for each digit, since a huge one also stalls Z3. */
export function degreeOf(term: Term, degreeOfName: (name: string) => number): number {
  const open = [{ isProduct: false, degree: 0 }];
  for (const [token, head] of term.matchAll(/\(([^\s()]*)|\)|[^\s()]+/g)) {
    if (head !== undefined) {
      open.push({ isProduct: head === "*", degree: head.startsWith("f") ? 1 : 0 });
      continue;
    }
    const degree =
      token === ")"
        ? (open.pop()?.degree ?? 0)
        : /^\d/.test(token)
          ? token.length / 100
          : degreeOfName(token);
    const outer = open.at(-1);
    if (outer)
      outer.degree = outer.isProduct ? outer.degree + degree : Math.max(outer.degree, degree);
  }
  return open[0]?.degree ?? 0;
}

/** The terms with no bound variable that stand on the other side of `=` or `<=` from this variable. */
export function comparedWith(term: Term, variable: Term): Term[] {
  const found: Term[] = [];
  const open: { readonly start: number; readonly parts: Term[] }[] = [];
  for (const { 0: token, index } of term.matchAll(/[()]|[^\s()]+/g)) {
    if (token === "(") open.push({ start: index, parts: [] });
    else if (token !== ")") open.at(-1)?.parts.push(token);
    const closed = token === ")" ? open.pop() : undefined;
    if (!closed) continue;
    const [head = "", ...sides] = closed.parts;
    if (["=", "<="].includes(head) && sides.includes(variable))
      found.push(...sides.filter((each) => !each.includes("?")));
    open.at(-1)?.parts.push(term.slice(closed.start, index + 1));
  }
  return found;
}
