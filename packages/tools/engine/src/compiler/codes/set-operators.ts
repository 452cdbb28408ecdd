// The operators on sets, on codes. Each is made from the codecs of its result and its operands.

import { LIMITS } from "../../evaluator/limits.ts";
import { bailOut, precedes, type Codec } from "./codec.ts";
import { LEFT, RESULT, RIGHT } from "./drafts.ts";
import type { IntegerCodec } from "./scalars.ts";
import type { SetCodec } from "./sets.ts";

export type OnCodes = (a: number, b: number) => number;

const MAX_INTERVAL = 100_000;

export function union(sets: SetCodec): OnCodes {
  const { element } = sets;
  return (a, b) => {
    if (a === 0 || b === 0) return a | b;
    const lefts = sets.load(a, LEFT);
    const rights = sets.load(b, RIGHT);
    let next = 0;
    let count = 0;
    for (let index = 0; index < lefts; index++) {
      const item = LEFT[index] ?? 0;
      while (next < rights && precedes(element, RIGHT[next] ?? 0, item))
        RESULT[count++] = RIGHT[next++] ?? 0;
      if (next < rights && RIGHT[next] === item) next++;
      RESULT[count++] = item;
    }
    while (next < rights) RESULT[count++] = RIGHT[next++] ?? 0;
    return count === lefts ? a : sets.ofSorted(RESULT, count);
  };
}

/** The elements of the first set that are in the second, or those that are not. */
export const filtered =
  (isKept: boolean) =>
  (sets: SetCodec): OnCodes =>
  (a, b) => {
    const size = sets.load(a, LEFT);
    let count = 0;
    for (let index = 0; index < size; index++)
      if (sets.has(b, LEFT[index] ?? 0) === isKept) LEFT[count++] = LEFT[index] ?? 0;
    return count === size ? a : sets.ofSorted(LEFT, count);
  };

export const included =
  (_: Codec, sets: SetCodec): OnCodes =>
  (a, b) => {
    const size = sets.load(a, LEFT);
    if (sets.size(b) > 4 * size) {
      for (let index = 0; index < size; index++) if (!sets.has(b, LEFT[index] ?? 0)) return 0;
      return 1;
    }
    let found = 0;
    for (let index = 0, rights = sets.load(b, RIGHT); index < rights && found < size; index++)
      if (RIGHT[index] === LEFT[found]) found++;
    return found === size ? 1 : 0;
  };

export const extreme =
  (isGreatest: boolean) =>
  (_: Codec, sets: SetCodec): OnCodes =>
  (set) =>
    set === 0 ? bailOut() : sets.at(set, isGreatest ? sets.size(set) - 1 : 0);

export const interval =
  (sets: SetCodec, integers: IntegerCodec): OnCodes =>
  (from, to) => {
    const low = integers.decode(from);
    const count = Math.max(0, integers.decode(to) - low + 1);
    if (count > MAX_INTERVAL) bailOut();
    sets.fuel.spend(count);
    for (let index = 0; index < count; index++) RESULT[index] = integers.of(low + index);
    return sets.ofSorted(RESULT, count | 0);
  };

export const unionOfAll =
  (sets: SetCodec, families: SetCodec): OnCodes =>
  (family) => {
    let count = 0;
    for (let index = 0, size = families.load(family, LEFT); index < size; index++) {
      const items = sets.load(LEFT[index] ?? 0, RIGHT);
      for (let item = 0; item < items; item++) RESULT[count++] = RIGHT[item] ?? 0;
    }
    return sets.of(RESULT, count);
  };

export const intersectionOfAll =
  (sets: SetCodec, families: SetCodec): OnCodes =>
  (family) => {
    const size = families.load(family, LEFT) || bailOut();
    let count = sets.load(LEFT[0] ?? 0, RESULT);
    for (let index = 1; index < size; index++) {
      const before = count;
      sets.fuel.spend(before);
      count = 0;
      for (let item = 0; item < before; item++)
        if (sets.has(LEFT[index] ?? 0, RESULT[item] ?? 0)) RESULT[count++] = RESULT[item] ?? 0;
    }
    return sets.ofSorted(RESULT, count);
  };

export const subsets =
  (families: SetCodec, sets: SetCodec): OnCodes =>
  (set) => {
    const size = sets.load(set, LEFT);
    if (2 ** size > LIMITS.listed) bailOut();
    sets.fuel.spend(1 << size);
    for (let chosen = 0; chosen < 1 << size; chosen++) {
      let count = 0;
      for (let index = 0; index < size; index++)
        if ((chosen >> index) & 1) RIGHT[count++] = LEFT[index] ?? 0;
      RESULT[chosen] = sets.ofSorted(RIGHT, count);
    }
    return families.of(RESULT, 1 << size);
  };
