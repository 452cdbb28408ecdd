// Hands one formula, operator or problem to the evaluator: codes are decoded on the way in, the
// answer is encoded, and it is cached by the codes.

import type { Operator } from "@b-machines/language";
import type { Doubts, Frame } from "../evaluator/context.ts";
import { evaluate, noteDoubt, requireDefined } from "../evaluator/definedness/index.ts";
import { computationOf } from "../evaluator/operators.ts";
import { solutionsInOrder, type Execution } from "../evaluator/solutions.ts";
import type { Problem } from "../evaluator/solver/problem.ts";
import { conjuncts, type Term } from "../evaluator/term.ts";
import { isMember, sizeOf, tupleOf, type AnySet } from "../evaluator/values/sets.ts";
import { bailOut, type Codec } from "./codes/codec.ts";
import type { OnCodes } from "./codes/set-operators.ts";
import {
  attempt,
  SETUP,
  UNCOMPILED,
  type Coded,
  type Compilation,
  type Scope,
} from "./compilation.ts";
import { cachedCall, jsOf } from "./memo.ts";

/** Decoding and encoding take about as long as this many steps. */
const CROSSING = 10;
/** A binder with more is quicker to reason about than to list. */
const MAX_POINTS = 32;

function counted(compilation: Compilation, work: () => number): number {
  const before = compilation.fuel.spent;
  const code = work();
  compilation.spendOnEvaluator(CROSSING + compilation.fuel.spent - before);
  return code;
}

function inFrame(
  compilation: Compilation,
  subject: object,
  terms: readonly Term[],
  scope: Scope,
  work: (frame: Frame, extra: number) => number,
  extra?: Coded,
): string {
  const slots = compilation.inputsOf(terms, scope);
  const codecs = slots.map((slot) => scope.get(slot)?.codec);
  const compute = (...codes: number[]) =>
    counted(compilation, () => {
      const constants = compilation.setups[codes[slots.indexOf(SETUP)] ?? 0] ?? [];
      const frame = compilation.environment.context.resume(constants.slice());
      const doubts: Doubts = new Map();
      for (const [index, slot] of slots.entries())
        if (slot !== SETUP) frame.slots[slot] = codecs[index]?.decode(codes[index] ?? 0);
      const code = work({ ...frame, doubts: frame.doubts && doubts }, codes[slots.length] ?? 0);
      if (doubts.size > 0 && !compilation.mayDoubt) bailOut();
      compilation.hasDoubted ||= doubts.size > 0;
      for (const doubt of doubts.values()) if (frame.doubts) noteDoubt(frame.doubts, doubt);
      return code;
    });
  const variant = `${extra ? "has" : "evaluated"} in a frame ${slots.join()}`;
  const args = [...jsOf(slots, scope), ...(extra ? [extra.js] : [])];
  return cachedCall(compilation, [subject, variant], args, () => compilation.script.use(compute));
}

export function evaluated(compilation: Compilation, term: Term, scope: Scope): Coded {
  const codec = compilation.codecOf(term);
  const js = inFrame(compilation, term, [term], scope, (frame) =>
    codec.encode(evaluate(term, frame)),
  );
  return { js, codec };
}

/** Whether one value is in a set that has no code. */
export function evaluatedMember(compilation: Compilation, item: Coded, set: Term, scope: Scope) {
  const test = (frame: Frame, code: number) =>
    Number(isMember(frame.fuel, item.codec.decode(code), evaluate(set, frame) as AnySet));
  return inFrame(compilation, set, [set], scope, test, item);
}

/** For a value that is to be stored, and so listed in any case. */
export function value(compilation: Compilation, term: Term, scope: Scope): Coded {
  return attempt(() => compilation.formula(term, scope)) ?? evaluated(compilation, term, scope);
}

/** The most values that its names can have together, as far as their types and constant sets show. */
function pointsOf(compilation: Compilation, { bound = [], parts: [predicate] }: Term): number {
  const sizes = bound.map(({ slot, carrier }) => {
    const sets = (predicate ? conjuncts(predicate) : []).flatMap(
      ({ operator, parts: [name, set] }) =>
        operator === ":" && name?.slot === slot && set ? (compilation.constantOf(set) ?? []) : [],
    );
    return Math.min(...[carrier, ...sets].map((set) => sizeOf(compilation.fuel, set as AnySet)));
  });
  return sizes.reduce((a, b) => a * b, 1);
}

/** Code that looks at one point of a binder, once the binder is known to have a value at the others. */
export function whenDefined(
  compilation: Compilation,
  binder: Term,
  scope: Scope,
  js: string,
): string {
  if (!binder.hidesPartial || compilation.constantOf(binder) !== undefined) return js;
  // Working all of it out meets every fault that it has.
  const test =
    (pointsOf(compilation, binder) <= MAX_POINTS
      ? attempt(() => compilation.formula(binder, scope).js)
      : undefined) ??
    inFrame(compilation, binder.parts, [binder], scope, (frame) => {
      requireDefined(binder, frame);
      return 1;
    });
  return `(${test}, ${js})`;
}

/** The set of its solutions, each as the tuple of the unknowns' values. */
export function solved(compilation: Compilation, problem: Problem, scope: Scope): Coded {
  const { codecs } = compilation;
  const { unknowns } = problem;
  const tuples = unknowns.map(({ type }) => codecs.of(type)).reduce((a, b) => codecs.pair(a, b));
  const codec = codecs.set(tuples);
  const outer = new Map(scope);
  for (const { slot } of unknowns) outer.delete(slot);
  const js = inFrame(compilation, problem, problem.conjuncts, outer, (frame) => {
    const execution: Execution = { frame, cut: undefined };
    const values = () => unknowns.map(({ slot }) => frame.slots[slot] ?? 0);
    const codes = solutionsInOrder(problem, execution, () => [
      tuples.encode(tupleOf(frame.fuel, values())),
    ]);
    return execution.cut ? bailOut() : codec.from(codes);
  });
  return { js, codec };
}

export function operatorOfEvaluator(
  compilation: Compilation,
  operator: Operator,
  result: Codec,
  [first, second]: readonly Codec[],
): OnCodes {
  const compute = computationOf(operator);
  if (!compute || !first) throw UNCOMPILED;
  return (a, b) =>
    counted(compilation, () =>
      result.encode(compute(compilation.fuel, first.decode(a), second?.decode(b))),
    );
}
