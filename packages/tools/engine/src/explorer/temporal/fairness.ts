// What a list of fairness assumptions asks of a cycle. A demand is one action or one call, weakly or strongly.

import type { Fairness } from "./formula.ts";
import type { Kind, Labelling } from "./labelling.ts";

export interface Demand {
  readonly isStrong: boolean;
}

export class Demands {
  readonly #assumptions: readonly Fairness[];
  readonly #labelling: Labelling;
  readonly #byName = new Map<string, Demand>();
  readonly #byKind = new Map<Kind, Demand[]>();

  constructor(assumptions: readonly Fairness[], labelling: Labelling) {
    this.#assumptions = assumptions;
    this.#labelling = labelling;
  }

  get areNone(): boolean {
    return this.#assumptions.length === 0;
  }

  /** Those that a step of this kind meets. They are enabled wherever there is such a step. */
  metBy(kind: Kind): readonly Demand[] {
    const known = this.#byKind.get(kind);
    if (known) return known;
    const demands = this.#assumptions.flatMap(({ isStrong, action }, index) => {
      if (action && !(kind.tests & this.#labelling.bitOf(action))) return [];
      const name = `${index} ${action ? "" : kind.call}`;
      const demand = this.#byName.get(name) ?? { isStrong };
      this.#byName.set(name, demand);
      return demand;
    });
    this.#byKind.set(kind, demands);
    return demands;
  }
}

/** The demands of a cycle, as its states and steps are added. */
export class Tally {
  readonly #taken = new Set<Demand>();
  /** In how many of the states each is enabled, and the last of those. */
  readonly #enabled = new Map<Demand, { count: number; last: number }>();
  #states = 0;

  addState(): void {
    this.#states++;
  }

  /** In the state that was added last. */
  enable(demands: readonly Demand[]): void {
    for (const demand of demands) {
      const entry = this.#enabled.get(demand);
      if (!entry) this.#enabled.set(demand, { count: 1, last: this.#states });
      else if (entry.last < this.#states) {
        entry.count++;
        entry.last = this.#states;
      }
    }
  }

  take(demands: readonly Demand[]): void {
    for (const demand of demands) this.#taken.add(demand);
  }

  /** Those that are never taken, though they are enabled in every state or, if strong, in any. */
  get unmet(): Demand[] {
    // What is met stays so. Dropping it keeps this quick on a long cycle.
    for (const [demand, { count }] of this.#enabled)
      if (this.#taken.has(demand) || (!demand.isStrong && count < this.#states))
        this.#enabled.delete(demand);
    return [...this.#enabled.keys()];
  }
}
