// Runs the operations on a state. One is skipped if the state's bits contradict its guard.

import type { Successors } from "./successors.ts";
import { TransitionCache } from "./transition-cache.ts";

export interface Runnable {
  /** Adds its transitions to the successors. */
  readonly run: () => void;
  /** It is disabled unless this word has these bits under this mask. */
  readonly gate: readonly [word: number, mask: number, bits: number];
  /** The bits of every variable that it reads or writes. */
  readonly footprint: readonly (readonly [word: number, mask: number])[];
}

export class Dispatcher {
  readonly #operations: readonly TransitionCache[];
  readonly #gates: Int32Array;
  readonly #successors: Successors;

  constructor(operations: readonly Runnable[], successors: Successors) {
    this.#operations = operations.map(({ run, footprint }) => new TransitionCache(run, footprint));
    this.#gates = Int32Array.from(operations.flatMap(({ gate }) => gate));
    this.#successors = successors;
  }

  /** Adds to the successors every transition of their state, in the order of the operations. `after` is told of each that has run. */
  expand(after?: (operation: number) => void): void {
    const successors = this.#successors;
    const { from } = successors;
    successors.loops = 0;
    successors.forgetCoverage();
    const gates = this.#gates;
    for (let index = 0, gate = 0; gate < gates.length; index++, gate += 3) {
      if (((from[gates[gate] ?? 0] ?? 0) & (gates[gate + 1] ?? 0)) !== gates[gate + 2]) continue;
      this.#operations[index]?.addTo(successors);
      after?.(index);
    }
  }
}
