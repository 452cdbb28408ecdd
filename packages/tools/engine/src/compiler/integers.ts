// Arithmetic, on any safe number. Past that limit the state goes to the evaluator, so nothing ever
// wraps around. Where a number is known to be small, the tests for that are left out.

import type { Fuel } from "../evaluator/fuel.ts";
import type { Term } from "../evaluator/term.ts";
import { power } from "../evaluator/values/integers.ts";
import type { AnySet } from "../evaluator/values/sets.ts";
import { bailOut } from "./codes/codec.ts";
import { PLAIN } from "./codes/scalars.ts";
import type { Coded, Compilation, Scope } from "./compilation.ts";

/** A JavaScript expression for an integer itself, which is no further from 0 than `bound`. */
export interface Numeric {
  readonly js: string;
  readonly bound: number;
}

const SAFE = Number.MAX_SAFE_INTEGER;

export const safe = (n: number) => (Math.abs(n) <= SAFE ? n : bailOut());
const quotient = (a: number, b: number) => (b === 0 ? bailOut() : (a - (a % b)) / b);
const remainder = (a: number, b: number) => (a < 0 || b <= 0 ? bailOut() : a % b);

function raised(fuel: Fuel, base: number, exponent: number): number {
  const result = power(fuel, base + 0, exponent + 0);
  return typeof result === "number" ? result : bailOut();
}

export const constantNumber = (n: number): Numeric => ({ js: `(${n})`, bound: Math.abs(n) });

export function numberOf({ script, codecs }: Compilation, { js, bound }: Coded): Numeric {
  return bound === undefined
    ? { js: `${script.use(codecs.integer)}.decode(${js})`, bound: SAFE }
    : { js, bound };
}

export function codeOfNumber({ script, codecs }: Compilation, { js, bound }: Numeric): Coded {
  const codec = codecs.integer;
  return bound <= PLAIN
    ? { js: `(${js} | 0)`, codec, bound }
    : { js: `${script.use(codec)}.of(${js})`, codec };
}

function combined({ script }: Compilation, sign: string, a: Numeric, b: Numeric): Numeric {
  const bound = sign === "*" ? a.bound * b.bound : a.bound + b.bound;
  const js = `${a.js} ${sign} ${b.js}`;
  if (bound > SAFE) return { js: script.call(safe, js), bound: SAFE };
  // An ordinary product can be minus zero, which makes V8 give up whole numbers.
  return { js: sign === "*" && bound <= PLAIN ? `Math.imul(${a.js}, ${b.js})` : `(${js})`, bound };
}

const STEPS = new Map([
  ["succ", "+"],
  ["pred", "-"],
]);

/** Nothing unless the term is arithmetic. */
export function arithmetic(
  compilation: Compilation,
  term: Term,
  scope: Scope,
): Numeric | undefined {
  const {
    operator = "",
    parts: [a, b],
  } = term;
  if (!a || term.node.type?.kind !== "integer") return undefined;
  const { script, fuel } = compilation;
  const of = (part: Term) => integer(compilation, part, scope);
  if (operator === "neg") return combined(compilation, "-", constantNumber(0), of(a));
  if (!b) return undefined;
  if (["+", "-", "*"].includes(operator)) return combined(compilation, operator, of(a), of(b));
  const step = operator === "apply" && STEPS.get(a.operator ?? "");
  if (step) return combined(compilation, step, of(b), constantNumber(1));
  if (!["/", "mod", "**"].includes(operator)) return undefined;
  const [left, right] = [of(a), of(b)];
  if (operator === "/") return { js: script.call(quotient, left.js, right.js), bound: left.bound };
  return operator === "mod"
    ? { js: script.call(remainder, left.js, right.js), bound: Math.min(left.bound, right.bound) }
    : { js: script.call(raised, script.use(fuel), left.js, right.js), bound: SAFE };
}

export function integer(compilation: Compilation, term: Term, scope: Scope): Numeric {
  const constant = compilation.constantOf(term);
  if (typeof constant === "number") return constantNumber(constant);
  return (
    arithmetic(compilation, term, scope) ?? numberOf(compilation, compilation.formula(term, scope))
  );
}

/** The ends of a constant interval. */
export function rangeOf(
  compilation: Compilation,
  set: Term,
): readonly [number, number] | undefined {
  const constant = compilation.constantOf(set) as AnySet | undefined;
  if (constant?.kind !== "set") {
    const [low, high] = constant?.is.range ?? [];
    return typeof low === "number" && typeof high === "number" ? [low, high] : undefined;
  }
  const [low, high] = [constant.elements[0], constant.elements.at(-1)];
  const isInterval =
    typeof low === "number" && typeof high === "number" && high - low + 1 === constant.size;
  return isInterval ? [low, high] : undefined;
}
