import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

/** Gives a whole number from 0 to one below `bound`, each equally likely. */
export type Draw = (bound: number) => number;

/**
 * The random draws of one step of a match. They depend only on the seed and the step's number, so
 * a resumed game goes on where it stopped, and undoing a throw does not change it.
 */
export function drawsAt(seed: number, step: number): Draw {
  // The seed is scrambled first, or seed 1 would play seed 0's game one step ahead.
  const generator = mersenne((mersenne(seed).next() + step) | 0);
  return (bound) => uniformInt(generator, 0, bound - 1);
}
