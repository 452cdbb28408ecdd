// What the prover asks of the evaluator: the value of a formula, and values for which some predicates hold.

import type { Value } from "@b-machines/kernel";
import type { Declaration, Formula } from "@b-machines/language";
import { nameOf, type System } from "@b-machines/system";
import type { Frame } from "./context.ts";
import { Environment } from "./environment.ts";
import { compileFormula } from "./formulas.ts";
import { Broken, Undecided } from "./interruptions.ts";
import { Problem } from "./solver/problem.ts";
import { conjuncts, valueIfAny, type Term } from "./term.ts";
import { settled } from "./values/sets.ts";

/** Names that stand for formulas can make a predicate far deeper than any text, and too deep for the stack. */
const MAX_HEIGHT = 2500;

export type Valuation = ReadonlyMap<Declaration, Value>;

/** `none` means that every value was tried, at the System's sizes. */
export type WitnessSearch = (
  given: Valuation,
  share: number,
  deadline?: number,
) => Valuation | "none" | "unknown";

/**
 * A search for values of all the names that stand for no formula. Each call starts from values of the
 * names that are `given`, and has a share of one evaluation's fuel, until any deadline.
 */
export function witnessSearch(
  system: System,
  names: readonly Declaration[],
  predicates: readonly Formula[],
): WitnessSearch {
  const environment = new Environment(system);
  const unknowns = names.filter((each) => !each.standsFor);
  let terms: Term[] | undefined;
  const compiled = () => {
    // Each name comes after those that it stands for, so a long chain is not compiled by deep recursion.
    for (const each of names) if (each.standsFor) compileFormula(nameOf(each), environment);
    return predicates.flatMap((each) => conjuncts(compileFormula(each, environment)));
  };
  return (given, share, deadline) => {
    const frame = frameOf(environment, given, share, deadline);
    const valueOf = (each: Declaration) =>
      settled(frame.fuel, frame.slots[environment.slotOf(each)] ?? 0);
    let found: Valuation | undefined;
    const search = () => {
      const open = unknowns
        .filter((each) => !given.has(each))
        .map((each) => environment.unbound(each));
      terms ??= compiled();
      if (terms.some(({ height }) => height > MAX_HEIGHT)) return "unknown";
      const cut = new Problem(open, terms).solve(frame, () => {
        found = new Map(unknowns.map((each) => [each, valueOf(each)]));
        return false;
      });
      // A recursive definition that is not known to end may have no solution at all.
      if (environment.context.takeDoubts().length > 0) return "unknown";
      return found ?? (cut ? "unknown" : "none");
    };
    return unlessStopped(search, "unknown");
  };
}

/** A guess needs no more than this share of an evaluation's fuel. */
const GUESSING_SHARE = 0.001;

/** A formula's value, if that is quickly found. It is for guesses: binders are not inspected for the values that they skip. */
export type Guess = (formula: Formula, given: Valuation) => Value | undefined;

export function guesserOf(system: System): Guess {
  const environment = new Environment(system);
  const terms = new Map<Formula, Term>();
  return (formula, given) => {
    const frame = frameOf(environment, given, GUESSING_SHARE);
    const run = () => {
      const term = terms.get(formula) ?? compileFormula(formula, environment);
      terms.set(formula, term);
      const value = term.height > MAX_HEIGHT ? undefined : valueIfAny(term, frame);
      return value === undefined ? undefined : settled(frame.fuel, value);
    };
    return unlessStopped(run, undefined);
  };
}

function unlessStopped<T>(work: () => T, otherwise: T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Broken || error instanceof Undecided) return otherwise;
    throw error;
  }
}

function frameOf(
  environment: Environment,
  given: Valuation,
  share: number,
  deadline?: number,
): Frame {
  const frame = environment.context.begin([], share, deadline);
  for (const [each, value] of given) frame.slots[environment.slotOf(each)] = value;
  return frame;
}
