// Long lists of literals, such as a constant with thousands of maplets. They are looked up by an index
// or by bisection, so that the work on one grows in step with its length.

import {
  and,
  anyOf,
  atMost,
  between,
  equals,
  isLiteral,
  numeral,
  valueOf,
  type Term,
} from "./terms.ts";

/** A shorter list is taken one item at a time. */
const MIN_LENGTH = 25;

/** A term, or the parts of a pair or a record. Anything else is a set. */
type Parts = Term | readonly Parts[] | object;

/** Text for a value with no set in it. Values with the same text are equal. */
export function keyOf(
  value: Parts,
  isTaken: (term: Term) => boolean = () => true,
): string | undefined {
  if (typeof value === "string") return isTaken(value) ? value : undefined;
  if (!Array.isArray(value)) return undefined;
  const parts = value.map((each: Parts) => keyOf(each, isTaken));
  return parts.includes(undefined) ? undefined : `[${parts.join()}]`;
}

/** Of these, values with different texts differ too. */
export const literalKeyOf = (value: Parts): string | undefined => keyOf(value, isLiteral);

/** The items with each literal value. Nothing unless they are many, and each has one. */
export function indexOf<T>(
  items: readonly T[] | undefined,
  valueIn: (item: T) => Parts,
): ReadonlyMap<string, readonly T[]> | undefined {
  if (!items || items.length < MIN_LENGTH) return undefined;
  const index = new Map<string, T[]>();
  for (const item of items) {
    const key = literalKeyOf(valueIn(item));
    if (key === undefined) return undefined;
    const group = index.get(key) ?? [];
    group.push(item);
    index.set(key, group);
  }
  return index;
}

/** The items by their keys in rising order, if those are all integers. */
export function sortedByNumber<T>(index: ReadonlyMap<string, T>): [bigint, T][] | undefined {
  const rows: [bigint, T][] = [];
  for (const [key, item] of index) {
    const number = valueOf(key);
    if (number === undefined) return undefined;
    rows.push([number, item]);
  }
  return rows.sort(([a], [b]) => (a < b ? -1 : 1));
}

/** That x is one of some rising numbers, each under its guard. A run of them under no guard is one range. */
export function isOneOf(rows: readonly (readonly [bigint, Term])[], x: Term): Term {
  const runs: { low: bigint; high: bigint; guard: Term }[] = [];
  for (const [number, guard] of rows) {
    const last = runs.at(-1);
    if (last?.high === number - 1n && last.guard === guard) last.high = number;
    else runs.push({ low: number, high: number, guard });
  }
  return anyOf(
    runs.map(({ low, high, guard }) =>
      and(guard, low === high ? equals(x, numeral(low)) : between(numeral(low), x, numeral(high))),
    ),
  );
}

/** The item at x, if x is one of the rising keys. There must be some. */
export function bisected<T>(
  rows: readonly (readonly [bigint, T])[],
  x: Term,
  choose: (condition: Term, then: T, otherwise: T) => T,
): T {
  const within = (from: number, to: number): T => {
    const middle = (from + to) >> 1;
    const row = rows[middle];
    if (!row) throw new RangeError("there is nothing to choose from");
    if (from === to) return row[1];
    const isLow = atMost(x, numeral(row[0]));
    if (isLow === "true") return within(from, middle);
    if (isLow === "false") return within(middle + 1, to);
    return choose(isLow, within(from, middle), within(middle + 1, to));
  };
  return within(0, rows.length - 1);
}
