// Chooses a function one point at a time, and gives up on it as soon as a conjunct is false.

import {
  canonical,
  compare,
  setFrom,
  setOf,
  type BSet,
  type Pair,
  type Value,
} from "@b-machines/kernel";
import { NOT_YET } from "../interruptions.ts";
import { valueIfAny, type Frame, type Term } from "../term.ts";
import { intersection } from "../values/set-operators.ts";
import {
  Described,
  imagesOf,
  listed,
  MAX_LISTED,
  settled,
  sizeOf,
  storable,
  type AnySet,
  type FunctionShape,
} from "../values/sets.ts";
import { functionsOf, MAX_POINTS } from "../values/spaces.ts";

/** Nothing if the function has too many points, or a point has too many values. */
export function promisingFunctions(
  shape: FunctionShape,
  slot: number,
  pending: readonly Term[],
  frame: Frame,
): Iterable<BSet> | undefined {
  if (sizeOf(shape.from) > MAX_POINTS) return undefined;
  const tests = pending.filter(
    ({ reads }) =>
      reads.includes(slot) && reads.every((each) => each === slot || frame[each] !== undefined),
  );
  const points = listed(shape.from).elements;
  const targetsAt = targetsAllowed(shape.to, slot, tests, frame);
  if (points.some((point) => sizeOf(targetsAt(point)) > MAX_LISTED)) return undefined;
  const mayExtend = (chosen: readonly Pair[], pointsDone: number) => {
    frame[slot] = partlyChosen(setFrom(chosen), points[pointsDone]);
    const isPossible = tests.every((test) => valueIfAny(test, frame) !== false);
    frame[slot] = undefined;
    return isPossible;
  };
  return functionsOf(shape, mayExtend, targetsAt);
}

/** `f(a) = b`, `f(a) : S` and `ran(f) <: S` narrow the values to try, also out of an infinite set. */
function targetsAllowed(
  to: AnySet,
  slot: number,
  tests: readonly Term[],
  frame: Frame,
): (point: Value) => AnySet {
  let everywhere = to;
  const byPoint = new Map<string, AnySet>();
  for (const {
    operator,
    parts: [left, right],
  } of tests) {
    const [subject, argument, another] = left?.parts ?? [];
    const value =
      subject?.slot === slot && right && !another ? valueIfAny(right, frame) : undefined;
    if (value === undefined) continue;
    const point = left?.operator === "apply" && argument ? valueIfAny(argument, frame) : undefined;
    if (left?.operator === "ran" && (operator === "=" || operator === "<:")) {
      everywhere = intersection(everywhere, value as AnySet);
    } else if (point !== undefined && (operator === "=" || operator === ":")) {
      byPoint.set(
        canonical([storable(point)]),
        operator === "=" ? setOf(storable(value)) : (value as AnySet),
      );
    }
  }
  const general = settled(everywhere);
  return (point) => {
    const own = byPoint.get(canonical([point]));
    return own ? intersection(own, general) : general;
  };
}

/** Points are chosen in order, so all before `next` are settled. */
function partlyChosen(chosen: BSet, next: Value | undefined): Described {
  const notYet = (): never => {
    throw NOT_YET;
  };
  const at = (argument: Value) =>
    next !== undefined && compare(argument, next) >= 0 ? notYet() : imagesOf(chosen, argument);
  return new Described({
    notation: () => "a function",
    at,
    has: (value) => setFrom(at((value as Pair).first)).has((value as Pair).second),
    list: notYet,
  });
}
