// The states that a search has found, numbered in the order in which they were found.

import type { Setup } from "@b-machines/kernel";
import type { Visit } from "./monitor.ts";
import { keyOf } from "./space.ts";
import type { Reduction } from "./symmetry/reduction.ts";

export interface States {
  readonly size: number;
  /** The most that it can hold. */
  readonly capacity: number;
  /** About how much memory it takes. */
  readonly bytes: number;
  /** Adds a state unless it or its class is known, or `admits` says no. An initial state's parent is -1. */
  add(visit: Visit, parent: number, admits: () => boolean): void;
  /** The number of a state that was added, or -1. */
  indexOf(visit: Visit): number;
  at(index: number, depth: number): Visit;
}

/** A guess at what a state takes when it is not packed, from the length of its key. */
export const bytesOfListed = (key: string) => 400 + 4 * key.length;

/** Each state as its Model gives it, with the way to it. */
export class ListedStates implements States {
  /** About the most entries that a JavaScript Map can have. */
  readonly capacity = 16_000_000;
  #bytes = 0;
  readonly #visits: Visit[] = [];
  readonly #keys = new Map<Setup, Map<string, number>>();
  readonly #reduction: Reduction | undefined;

  constructor(reduction?: Reduction) {
    this.#reduction = reduction;
  }

  get bytes(): number {
    return this.#bytes + (this.#reduction?.bytes ?? 0);
  }

  get size(): number {
    return this.#visits.length;
  }

  add(visit: Visit, _: number, admits: () => boolean): void {
    const keys = this.#keys.get(visit.setup) ?? new Map<string, number>();
    this.#keys.set(visit.setup, keys);
    const key = this.#keyOf(visit);
    if (keys.has(key) || !admits()) return;
    keys.set(key, this.size);
    this.#visits.push(visit);
    this.#bytes += bytesOfListed(key);
  }

  indexOf(visit: Visit): number {
    return this.#keys.get(visit.setup)?.get(this.#keyOf(visit)) ?? -1;
  }

  #keyOf({ setup, state }: Visit): string {
    return this.#reduction?.keyOf(setup, state) ?? keyOf(setup, state);
  }

  at(index: number): Visit {
    const visit = this.#visits[index];
    if (!visit) throw new RangeError(`there is no state ${index}`);
    return visit;
  }
}

/** How far a breadth-first search has come. */
export class Frontier {
  /** The next state to leave the queue, and its depth. */
  index = 0;
  depth = 0;
  /** The first state that is deeper than that. */
  levelEnd = 0;
  transitions = 0;

  advance(size: number): void {
    if (++this.index !== this.levelEnd || size === this.index) return;
    this.depth++;
    this.levelEnd = size;
  }
}
