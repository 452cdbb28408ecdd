// Fuel bounds an evaluation by counting its steps, so the same machine always gets the same answer.

import { OUT_OF_FUEL, Undecided } from "./interruptions.ts";
import { LIMITS, type Reason } from "./limits.ts";

/** Making and catching an error takes about as long as this many steps, and a search may meet very many. */
const ERROR_COST = 2000;
const STEPS_BETWEEN_LOOKS = 20_000;

export class Fuel {
  /** How deep the solver's searches are nested now. */
  depth = 0;
  #remaining = LIMITS.steps;
  #granted = LIMITS.steps;
  #spentAside = 0;
  #reserve: number;
  #spentBefore = 0;
  #deadline = Infinity;
  /** The clock is next looked at when fewer steps than this remain. */
  #nextLook = 0;

  /** All evaluations together get the reserve, after which each runs out at once. */
  constructor(reserve = Infinity) {
    this.#reserve = reserve;
  }

  /** Starts an evaluation, with some share of the usual steps. Only the prover also gives it a time, by `Date.now()`. */
  refill(share = 1, deadline = Infinity): void {
    const spent = this.#spentNow;
    this.#spentBefore += spent;
    this.#reserve = Math.max(0, this.#reserve - spent);
    this.#remaining = this.#granted = Math.min(LIMITS.steps * share, this.#reserve) | 0;
    this.#spentAside = 0;
    this.#deadline = deadline;
    this.#nextLook = deadline < Infinity ? this.#remaining : 0;
  }

  spend(steps = 1): void {
    this.#remaining -= steps;
    if (this.#remaining >= this.#nextLook) return;
    if (Date.now() >= this.#deadline) this.#remaining = Math.min(this.#remaining, -1);
    if (this.#remaining < 0) throw OUT_OF_FUEL;
    this.#nextLook = Math.max(0, this.#remaining - STEPS_BETWEEN_LOOKS);
  }

  get #spentNow(): number {
    return this.#granted - this.#remaining + this.#spentAside;
  }

  /** The steps of all evaluations so far. */
  get spentInAll(): number {
    return this.#spentBefore + this.#spentNow;
  }

  get remaining(): number {
    return this.#remaining;
  }

  /** The share of the usual steps that this evaluation no longer has. */
  get shareSpent(): number {
    return 1 - this.#remaining / LIMITS.steps;
  }

  /** The steps of this evaluation, with those that were spent aside. */
  get spent(): number {
    return LIMITS.steps - this.#remaining + this.#spentAside;
  }

  /** Runs some work on separate steps, so that it cannot use up this evaluation's. */
  aside<T>(steps: number, work: () => T): T {
    const [outer, nextLook] = [this.#remaining, this.#nextLook];
    const own = (this.#remaining = Math.min(steps, this.#reserve));
    try {
      return work();
    } finally {
      this.#spentAside += Math.min(own, own - this.#remaining);
      [this.#remaining, this.#nextLook] = [outer, nextLook];
    }
  }
}

export function giveUp(fuel: Fuel, limit: Reason["limit"], subject?: string): never {
  fuel.spend(ERROR_COST);
  throw new Undecided(limit, subject);
}
