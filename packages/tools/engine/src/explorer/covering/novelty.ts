// Which states a breadth-first search goes on from. Keeping only those that show something new lets it go deep:
// this is the search by width of automated planning.

import { outlineOf } from "../guided/archive.ts";
import type { Visit } from "../monitor.ts";
import { keyOf } from "../space.ts";

export type Novelty = (at: Visit) => boolean;

/** With a width of 1, some variable must have a new value, and with 2 some pair of them. With `all`, the state must be new. */
export function novelty(width: 1 | 2 | "all"): Novelty {
  const seen = new Map<Visit["setup"], Set<string>>();
  return ({ setup, state }) => {
    const known = seen.get(setup) ?? new Set();
    seen.set(setup, known);
    const { size } = known;
    const values = width === "all" ? [] : Object.values(setup.variablesOf(state));
    const facts = values.map((value, index) => `${index} ${String(outlineOf(value))}`);
    const pairs = () =>
      facts.flatMap((one, index) => facts.slice(index).map((other) => `${one};${other}`));
    for (const each of width === "all" ? [keyOf(setup, state)] : width === 1 ? facts : pairs())
      known.add(each);
    return known.size > size;
  };
}
