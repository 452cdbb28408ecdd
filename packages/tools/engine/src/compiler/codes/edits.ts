// Changes to one element of a set that is laid out in `RESULT`. Each takes its size, and gives the new one.

import { precedes } from "./codec.ts";
import { RESULT } from "./drafts.ts";
import type { PairCodec } from "./pairs.ts";
import { startOf, type Relation } from "./relation-operators.ts";
import type { SetCodec } from "./sets.ts";

export function include({ element }: SetCodec, size: number, item: number): number {
  let place = size;
  while (place > 0 && precedes(element, item, RESULT[place - 1] ?? 0)) place--;
  return place > 0 && RESULT[place - 1] === item ? size : insert(size, place, item);
}

export function exclude(_: SetCodec, size: number, item: number): number {
  let place = 0;
  while (place < size && RESULT[place] !== item) place++;
  return place < size ? remove(size, place, 1) : size;
}

export function excludeArgument({ element }: Relation, size: number, argument: number): number {
  const start = startOf(element, RESULT, 0, size, argument);
  const end = endOf(element, start, size, argument);
  return end > start ? remove(size, start, end - start) : size;
}

/** The pair takes the place of all that start as it does. */
export function replace({ element }: Relation, size: number, pair: number): number {
  const { shift } = element;
  const place = (pair >> shift) - ((RESULT[0] ?? 0) >> shift);
  if (pair < 0 || place < 0 || place >= size) return replaceBySearch(element, size, pair);
  // In a total function of small pairs, the neighbours show at once that this is the one.
  const before = place > 0 ? (RESULT[place - 1] ?? 0) : 0;
  const after = place + 1 < size ? (RESULT[place + 1] ?? 0) >> shift : 2 ** 30;
  const isAlone =
    before >= 0 && (place === 0 || before >> shift < pair >> shift) && after > pair >> shift;
  if (!isAlone || ((RESULT[place] ?? 0) ^ pair) >> shift !== 0)
    return replaceBySearch(element, size, pair);
  RESULT[place] = pair;
  return size;
}

function replaceBySearch(element: PairCodec, size: number, pair: number): number {
  const argument = element.firstOf(pair);
  const start = startOf(element, RESULT, 0, size, argument);
  const end = endOf(element, start, size, argument);
  if (end === start) return insert(size, start, pair);
  RESULT[start] = pair;
  return end > start + 1 ? remove(size, start + 1, end - start - 1) : size;
}

function endOf(pairs: PairCodec, start: number, size: number, argument: number): number {
  let end = start;
  while (end < size && pairs.firstOf(RESULT[end] ?? 0) === argument) end++;
  return end;
}

function insert(size: number, place: number, item: number): number {
  for (let index = size; index > place; index--) RESULT[index] = RESULT[index - 1] ?? 0;
  RESULT[place] = item;
  return size + 1;
}

function remove(size: number, place: number, count: number): number {
  for (let index = place + count; index < size; index++) RESULT[index - count] = RESULT[index] ?? 0;
  return size - count;
}
