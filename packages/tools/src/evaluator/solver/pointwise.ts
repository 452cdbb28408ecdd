// Chooses a function one point at a time, and gives up on it as soon as a conjunct is false.

import { compare, setFrom, type BSet, type Pair, type Value } from "@b-machines/kernel";
import { NOT_YET } from "../interruptions.ts";
import { valueIfAny, type Frame, type Term } from "../term.ts";
import { Described, imagesOf, listed, type FunctionShape } from "../values/sets.ts";
import { functionsOf } from "../values/spaces.ts";

export function promisingFunctions(shape: FunctionShape, slot: number, pending: readonly Term[], frame: Frame): Iterable<BSet> {
  const tests = pending.filter(
    ({ reads }) => reads.includes(slot) && reads.every((each) => each === slot || frame[each] !== undefined),
  );
  const points = listed(shape.from).elements;
  return functionsOf(shape, (chosen, pointsDone) => {
    frame[slot] = partlyChosen(setFrom(chosen), points[pointsDone]);
    const isPossible = tests.every((test) => valueIfAny(test, frame) !== false);
    frame[slot] = undefined;
    return isPossible;
  });
}

/** Points are chosen in order, so all before `next` are settled. */
function partlyChosen(chosen: BSet, next: Value | undefined): Described {
  const notYet = (): never => {
    throw NOT_YET;
  };
  const at = (argument: Value) => (next !== undefined && compare(argument, next) >= 0 ? notYet() : imagesOf(chosen, argument));
  return new Described({
    notation: () => "a function",
    at,
    has: (value) => setFrom(at((value as Pair).first)).has((value as Pair).second),
    list: notYet,
  });
}
