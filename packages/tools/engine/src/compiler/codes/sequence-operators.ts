// The operators on sequences, on codes. A sequence is a relation from 1, 2 and so on.

import { bailOut, type Codec } from "./codec.ts";
import { LEFT, RESULT, RIGHT } from "./drafts.ts";
import type { Relation } from "./relation-operators.ts";
import type { OnCodes } from "./set-operators.ts";

export function isSequence(relations: Relation, s: number): boolean {
  for (let index = 0, size = relations.load(s, LEFT); index < size; index++)
    if (relations.element.firstOf(LEFT[index] ?? 0) !== index + 1) return false;
  return true;
}

/** Lays out its items in `RESULT` from `start`, and says where they end. */
function append(sequences: Relation, s: number, start: number): number {
  const pairs = sequences.element;
  const size = sequences.load(s, LEFT);
  for (let index = 0; index < size; index++) {
    const pair = LEFT[index] ?? 0;
    if (pairs.firstOf(pair) !== index + 1) bailOut();
    RESULT[start + index] = pairs.secondOf(pair);
  }
  return start + size;
}

/** The sequence of the items from `start` to below `end`. */
export function sequenceOf(sequences: Relation, items: Int32Array, start: number, end: number) {
  if (start < 0 || end < start || end - start > LEFT.length) bailOut();
  for (let index = 0; index < end - start; index++)
    LEFT[index] = sequences.element.of(index + 1, items[start + index] ?? 0);
  return sequences.ofSorted(LEFT, end - start);
}

export const size =
  (_: Codec, sequences: Relation): OnCodes =>
  (s) =>
    append(sequences, s, 0);

export const itemAtEnd =
  (isLast: boolean) =>
  (_: Codec, sequences: Relation): OnCodes =>
  (s) => {
    const end = append(sequences, s, 0) || bailOut();
    return RESULT[isLast ? end - 1 : 0] ?? 0;
  };

/** Without some items at its start and at its end. */
export const trimmed =
  (atStart: number, atEnd: number) =>
  (sequences: Relation): OnCodes =>
  (s) =>
    sequenceOf(sequences, RESULT, atStart, append(sequences, s, 0) - atEnd);

export const taken =
  (sequences: Relation): OnCodes =>
  (s, count) =>
    count > append(sequences, s, 0) ? bailOut() : sequenceOf(sequences, RESULT, 0, count);

export const dropped =
  (sequences: Relation): OnCodes =>
  (s, count) =>
    sequenceOf(sequences, RESULT, count, append(sequences, s, 0));

export const appended =
  (sequences: Relation): OnCodes =>
  (s, item) => {
    const end = append(sequences, s, 0);
    RESULT[end] = item;
    return sequenceOf(sequences, RESULT, 0, end + 1);
  };

export const prepended =
  (sequences: Relation): OnCodes =>
  (item, s) => {
    RESULT[0] = item;
    return sequenceOf(sequences, RESULT, 0, append(sequences, s, 1));
  };

export const concatenated =
  (sequences: Relation): OnCodes =>
  (s, t) =>
    sequenceOf(sequences, RESULT, 0, append(sequences, t, append(sequences, s, 0)));

export const reversed =
  (sequences: Relation): OnCodes =>
  (s) => {
    const end = append(sequences, s, 0);
    for (let index = 0; index < end; index++) RIGHT[index] = RESULT[end - 1 - index] ?? 0;
    return sequenceOf(sequences, RIGHT, 0, end);
  };

export const flattened =
  (sequences: Relation, outer: Relation): OnCodes =>
  (s) => {
    const count = append(outer, s, 0);
    for (let index = 0; index < count; index++) RIGHT[index] = RESULT[index] ?? 0;
    let end = 0;
    for (let index = 0; index < count; index++) end = append(sequences, RIGHT[index] ?? 0, end);
    return sequenceOf(sequences, RESULT, 0, end);
  };
