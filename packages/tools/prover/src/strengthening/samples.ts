// The states in which every clause must be true: those that were reached, and those that no clause rules out.

import { guesserOf, type Guess, type Valuation } from "@b-machines/engine";
import type { Value } from "@b-machines/kernel";
import type { Formula } from "@b-machines/language";
import type { System } from "@b-machines/system";
import type { State } from "../reachability.ts";

export class Samples {
  readonly states: State[];
  /** Whether they are all the states that can be reached, at the sizes that were tried. */
  readonly isComplete: boolean;
  readonly #guessers = new Map<string, Guess>();
  readonly #bySystem = new Map<System, Guess>();

  constructor(states: readonly State[], isComplete: boolean) {
    this.states = [...states];
    this.isComplete = isComplete;
  }

  valueOf(formula: Formula, { system }: State, values: Valuation): Value | undefined {
    return this.#guesserFor(system)(formula, values);
  }

  valueIn(formula: Formula, state: State): Value | undefined {
    return this.valueOf(formula, state, state.values);
  }

  /** A state in which a predicate is not seen to be true. The latest are the likeliest. */
  against(predicate: Formula): State | undefined {
    return this.states.findLast((state) => this.valueIn(predicate, state) !== true);
  }

  /** About so many states, from all over. */
  some(count: number): State[] {
    const stride = Math.ceil(this.states.length / count);
    return this.states.filter((_, index) => index % stride === 0);
  }

  /** Systems of the same sizes share their compiled formulas. */
  #guesserFor(system: System): Guess {
    const known = this.#bySystem.get(system);
    if (known) return known;
    const sizes = system.sets.map(({ elements }) => elements.length).join();
    const guess = this.#guessers.get(sizes) ?? guesserOf(system);
    this.#guessers.set(sizes, guess);
    this.#bySystem.set(system, guess);
    return guess;
  }
}
