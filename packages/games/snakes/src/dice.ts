import { drawsAt, refusal } from "@b-machines/match";
import { DICE } from "@b-machines/snakes-ladders";

export const FACES = DICE.members()?.elements ?? [];

/** The throw that a seed gives at a step of its match. */
export function throwAt(seed: number, step: number): number {
  return drawsAt(seed, step)(FACES.length) + 1;
}

export function requireFace(dice: number): void {
  if (!FACES.includes(dice)) throw refusal(`A dice shows 1 to ${FACES.length}.`);
}
