// The operators on relations, on codes. In a relation's list, the pairs that start alike are neighbours.

import { bailOut, precedes } from "./codec.ts";
import { LEFT, RESULT, RIGHT } from "./drafts.ts";
import { PairCodec } from "./pairs.ts";
import type { OnCodes } from "./set-operators.ts";
import { lowestBit, type SetCodec } from "./sets.ts";

export type Relation = SetCodec<PairCodec>;

/** Where the pairs that start with this would begin, among those from `low` to below `high`. */
export function startOf(
  pairs: PairCodec,
  items: Int32Array,
  low: number,
  high: number,
  argument: number,
): number {
  // A total function or a sequence has each argument where its code says.
  const guess = low < high ? low + argument - pairs.firstOf(items[low] ?? 0) : high;
  if (guess === low) return low;
  const isRight =
    guess > low &&
    guess < high &&
    pairs.firstOf(items[guess] ?? 0) === argument &&
    pairs.firstOf(items[guess - 1] ?? 0) !== argument;
  return isRight ? guess : searched(pairs, items, low, high, argument);
}

function searched(
  pairs: PairCodec,
  items: Int32Array,
  low: number,
  high: number,
  argument: number,
) {
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (precedes(pairs.first, pairs.firstOf(items[middle] ?? 0), argument)) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function apply(
  { element: pairs, lists: { words } }: Relation,
  f: number,
  argument: number,
): number {
  const end = f + 1 + (words[f] ?? 0);
  const place = startOf(pairs, words, f + 1, end, argument);
  const pair = place < end ? (words[place] ?? 0) : bailOut();
  const isAlone = place + 1 === end || pairs.firstOf(words[place + 1] ?? 0) !== argument;
  return isAlone && pairs.firstOf(pair) === argument ? pairs.secondOf(pair) : bailOut();
}

/** For a relation that is a bit field, in which the second part of a pair has `shift` bits. */
export function applyBits(shift: number, f: number, argument: number): number {
  const images = (f >> (argument << shift)) & ((1 << (1 << shift)) - 1);
  return images === 0 || (images & (images - 1)) !== 0 ? bailOut() : lowestBit(images);
}

export function override(relations: Relation): OnCodes {
  const pairs = relations.element;
  return (r, update) => {
    const lefts = relations.load(r, LEFT);
    const rights = relations.load(update, RIGHT);
    let next = 0;
    let count = 0;
    for (let index = 0; index < rights; index++) {
      const argument = pairs.firstOf(RIGHT[index] ?? 0);
      for (; next < lefts; next++) {
        const first = pairs.firstOf(LEFT[next] ?? 0);
        if (first === argument) continue;
        if (precedes(pairs.first, argument, first)) break;
        RESULT[count++] = LEFT[next] ?? 0;
      }
      RESULT[count++] = RIGHT[index] ?? 0;
    }
    while (next < lefts) RESULT[count++] = LEFT[next++] ?? 0;
    return relations.ofSorted(RESULT, count);
  };
}

/** The pairs whose first or second part is in a set, or those whose part is not. */
export const restricted =
  (isOfDomain: boolean, isKept: boolean) =>
  (relations: Relation, left: SetCodec, right: SetCodec): OnCodes => {
    const [pairs, sets] = [relations.element, isOfDomain ? left : right];
    return (a, b) => {
      const r = isOfDomain ? b : a;
      const size = relations.load(r, LEFT);
      let count = 0;
      for (let index = 0; index < size; index++) {
        const pair = LEFT[index] ?? 0;
        const part = isOfDomain ? pairs.firstOf(pair) : pairs.secondOf(pair);
        if (sets.has(isOfDomain ? a : b, part) === isKept) LEFT[count++] = pair;
      }
      return count === size ? r : relations.ofSorted(LEFT, count);
    };
  };

/** Lays out the first or the second part of each pair in `LEFT`, and gives their number. */
function loadParts(relations: Relation, r: number, isFirst: boolean): number {
  const pairs = relations.element;
  const size = relations.load(r, LEFT);
  for (let index = 0; index < size; index++)
    LEFT[index] = isFirst ? pairs.firstOf(LEFT[index] ?? 0) : pairs.secondOf(LEFT[index] ?? 0);
  return size;
}

/** Whether the item is the first part of some pair, or the second. The relation must be a list. */
export function hasPart(
  { element: pairs, lists: { words } }: Relation,
  r: number,
  item: number,
  isFirst: boolean,
): boolean {
  for (let place = r + (words[r] ?? 0); place > r; place--) {
    const pair = words[place] ?? 0;
    if ((isFirst ? pairs.firstOf(pair) : pairs.secondOf(pair)) === item) return true;
  }
  return false;
}

export const projected =
  (isFirst: boolean) =>
  (sets: SetCodec, relations: Relation): OnCodes =>
  (r) =>
    sets.of(LEFT, loadParts(relations, r, isFirst));

export const inverse =
  (result: Relation, relations: Relation): OnCodes =>
  (r) => {
    const pairs = relations.element;
    const size = relations.load(r, LEFT);
    for (let index = 0; index < size; index++) {
      const pair = LEFT[index] ?? 0;
      LEFT[index] = result.element.of(pairs.secondOf(pair), pairs.firstOf(pair));
    }
    return result.of(LEFT, size);
  };

export const identity =
  (relations: Relation, sets: SetCodec): OnCodes =>
  (set) => {
    const size = sets.load(set, LEFT);
    for (let index = 0; index < size; index++)
      LEFT[index] = relations.element.of(LEFT[index] ?? 0, LEFT[index] ?? 0);
    return relations.ofSorted(LEFT, size);
  };

export const image =
  (result: SetCodec, relations: Relation, sets: SetCodec): OnCodes =>
  (r, set) => {
    const pairs = relations.element;
    let count = 0;
    for (let index = 0, size = relations.load(r, LEFT); index < size; index++) {
      const pair = LEFT[index] ?? 0;
      if (sets.has(set, pairs.firstOf(pair))) LEFT[count++] = pairs.secondOf(pair);
    }
    return result.of(LEFT, count);
  };

export const product =
  (relations: Relation, firsts: SetCodec, seconds: SetCodec): OnCodes =>
  (a, b) => {
    const lefts = firsts.load(a, LEFT);
    const rights = seconds.load(b, RIGHT);
    relations.fuel.spend(lefts * rights);
    let count = 0;
    for (let left = 0; left < lefts; left++)
      for (let right = 0; right < rights; right++)
        RESULT[count++] = relations.element.of(LEFT[left] ?? 0, RIGHT[right] ?? 0);
    return relations.ofSorted(RESULT, count);
  };

/** `;` joins a pair to those that start with its second part, and `><` to those that start as it does. */
export const joined =
  (isComposition: boolean) =>
  (result: Relation, firsts: Relation, seconds: Relation): OnCodes => {
    const [from, to, made] = [firsts.element, seconds.element, result.element];
    const ends = !isComposition && made.second instanceof PairCodec ? made.second : undefined;
    return (r, q) => {
      const rights = seconds.load(q, RIGHT);
      let count = 0;
      for (let index = 0, lefts = firsts.load(r, LEFT); index < lefts; index++) {
        const first = from.firstOf(LEFT[index] ?? 0);
        const second = from.secondOf(LEFT[index] ?? 0);
        const link = isComposition ? second : first;
        let next = startOf(to, RIGHT, 0, rights, link);
        for (; next < rights && to.firstOf(RIGHT[next] ?? 0) === link; next++) {
          const end = to.secondOf(RIGHT[next] ?? 0);
          result.fuel.spend();
          RESULT[count++] = made.of(first, ends ? ends.of(second, end) : end);
        }
      }
      return result.of(RESULT, count);
    };
  };

export function transitiveClosure(relations: Relation): OnCodes {
  const pairs = relations.element;
  // `RIGHT` marks where the pairs of a value start, once they have been followed from the pair at `source`.
  const follow = (value: number, source: number, size: number, count: number) => {
    let next = startOf(pairs, LEFT, 0, size, value);
    if (next === size || RIGHT[next] === source || pairs.firstOf(LEFT[next] ?? 0) !== value)
      return count;
    RIGHT[next] = source;
    const first = pairs.firstOf(LEFT[source] ?? 0);
    for (; next < size && pairs.firstOf(LEFT[next] ?? 0) === value; next++)
      RESULT[count++] = pairs.of(first, pairs.secondOf(LEFT[next] ?? 0));
    return count > RESULT.length ? bailOut() : count;
  };
  return (r) => {
    const size = relations.load(r, LEFT);
    for (let index = 0; index < size; index++) RIGHT[index] = -1;
    let count = 0;
    for (let source = 0; source < size; source++) {
      const first = pairs.firstOf(LEFT[source] ?? 0);
      if (source > 0 && first === pairs.firstOf(LEFT[source - 1] ?? 0)) continue;
      let followed = count;
      for (count = follow(first, source, size, count); followed < count; followed++)
        count = follow(pairs.secondOf(RESULT[followed] ?? 0), source, size, count);
    }
    relations.fuel.spend(count);
    return relations.of(RESULT, count);
  };
}

export function domainSize(relations: Relation, r: number): number {
  const size = loadParts(relations, r, true);
  let count = Math.min(size, 1);
  for (let index = 1; index < size; index++) if (LEFT[index] !== LEFT[index - 1]) count++;
  return count;
}

/** `ranges` is the codec of the sets of its second parts. */
export function rangeSize(relations: Relation, r: number, ranges: SetCodec): number {
  return ranges.sort(LEFT, loadParts(relations, r, false));
}
