// A set over a small type is a bit field, and so is a set of integers from 0 to 29. Any other set is
// an interned list of its elements, in the order of their values. The empty set is always 0.

import { setFrom, type Value } from "@b-machines/kernel";
import type { Fuel } from "../../evaluator/fuel.ts";
import { LIMITS } from "../../evaluator/limits.ts";
import { listed, type AnySet } from "../../evaluator/values/sets.ts";
import { bailOut, precedes, type Codec } from "./codec.ts";
import { RESULT } from "./drafts.ts";
import type { Lists } from "./lists.ts";
import { IntegerCodec } from "./scalars.ts";

const MAX_BITS = 30;
/** How many recent sets are kept as values. */
const RECENT = 1024;
/** Up to this length a list is searched from its start, and sorted by insertion. */
const SHORT = 16;

export class SetCodec<Element extends Codec = Codec> implements Codec {
  readonly element: Element;
  /** Which sets are bit fields. If it is some, the code of any other is minus its list's number. */
  readonly bitFields: "all" | "some" | "none";
  readonly limit: number;
  readonly count: number;
  readonly isOrdered = false;
  readonly fuel: Fuel;
  readonly lists: Lists;
  readonly #hasBitFields: boolean;
  readonly #values = new Map<number, Value>();
  readonly #codes = new Map<Value, number>();

  constructor(element: Element, lists: Lists, fuel: Fuel) {
    const isSmall = element.limit <= MAX_BITS && element.isOrdered;
    this.fuel = fuel;
    this.lists = lists;
    this.element = element;
    this.bitFields = isSmall ? "all" : element instanceof IntegerCodec ? "some" : "none";
    this.#hasBitFields = this.bitFields !== "none";
    this.limit = isSmall ? 2 ** element.limit : Infinity;
    this.count = 2 ** element.count;
  }

  /** The number of its list, or -1 for a bit field. */
  listOf(set: number): number {
    return set < 0 ? -set : this.#hasBitFields ? -1 : set;
  }

  size(set: number): number {
    const list = this.listOf(set);
    return list < 0 ? countOfBits(set) : (this.lists.words[list] ?? 0);
  }

  /** Its size, for a loop over it, which is paid for here. */
  walk(set: number): number {
    const size = this.size(set);
    this.fuel.spend(size);
    return size;
  }

  /** Lays out its elements in the order of their values, and gives their number. */
  load(set: number, items: Int32Array): number {
    const list = this.listOf(set);
    if (list < 0) return loadBits(set, items);
    const { words } = this.lists;
    const size = words[list] ?? 0;
    this.fuel.spend(size);
    for (let index = 0; index < size; index++) items[index] = words[list + 1 + index] ?? 0;
    return size;
  }

  at(set: number, index: number): number {
    const list = this.listOf(set);
    if (list >= 0) return this.lists.words[list + 1 + index] ?? 0;
    let rest = set;
    for (let passed = 0; passed < index; passed++) rest &= rest - 1;
    return lowestBit(rest);
  }

  /** For code that may allocate. */
  items(set: number): number[] {
    const items: number[] = [];
    for (let index = 0, size = this.size(set); index < size; index++)
      items.push(this.at(set, index));
    return items;
  }

  /** The first `count` items must be distinct, and in the order of their values. */
  ofSorted(items: Int32Array, count: number): number {
    if (count > LIMITS.listed) bailOut();
    if (!this.#hasBitFields) return this.lists.intern(items, count);
    const set = bitFieldOf(items, count);
    return set >= 0 ? set : -this.lists.intern(items, count);
  }

  /** The set of the first `count` items, which it may rearrange. */
  of(items: Int32Array, count: number): number {
    if (count > items.length) bailOut();
    const set = this.#hasBitFields ? bitFieldOf(items, count) : -1;
    return set >= 0 ? set : this.ofSorted(items, this.sort(items, count));
  }

  from(items: readonly number[]): number {
    for (let index = 0; index < items.length; index++) RESULT[index] = items[index] ?? 0;
    return this.of(RESULT, items.length);
  }

  /** Sorts the first `count` items in place, drops repeats, and gives the number that remain. */
  sort(items: Int32Array, count: number): number {
    const { element } = this;
    let sorted = Math.min(count, 1);
    while (sorted < count && precedes(element, items[sorted - 1] ?? 0, items[sorted] ?? 0))
      sorted++;
    if (sorted === count) return count;
    if (count - sorted > SHORT) sortLong(element, items.subarray(0, count));
    else
      for (; sorted < count; sorted++) {
        const item = items[sorted] ?? 0;
        let place = sorted;
        for (; place > 0 && precedes(element, item, items[place - 1] ?? 0); place--)
          items[place] = items[place - 1] ?? 0;
        items[place] = item;
      }
    let distinct = 1;
    for (let index = 1; index < count; index++)
      if (items[index] !== items[distinct - 1]) items[distinct++] = items[index] ?? 0;
    return distinct;
  }

  has(set: number, item: number): boolean {
    const list = this.listOf(set);
    if (list < 0) return item >= 0 && item < MAX_BITS && ((set >> item) & 1) === 1;
    const { words } = this.lists;
    let low = list + 1;
    let high = list + (words[list] ?? 0);
    while (high - low > SHORT) {
      const middle = (low + high) >>> 1;
      if (precedes(this.element, words[middle] ?? 0, item)) low = middle + 1;
      else high = middle;
    }
    for (; low <= high; low++) if (words[low] === item) return true;
    return false;
  }

  encode(value: Value): number {
    return (
      this.#codes.get(value) ??
      this.from(
        listed(this.fuel, value as AnySet).elements.map((each) => this.element.encode(each)),
      )
    );
  }

  decode(set: number): Value {
    const known = this.#values.get(set);
    if (known) return known;
    const items = this.items(set);
    const value = setFrom(items.map((item) => this.element.decode(item)));
    if (this.#values.size * (1 + items.length / 64) >= RECENT) {
      this.#values.clear();
      this.#codes.clear();
    }
    this.#values.set(set, value);
    this.#codes.set(value, set);
    return value;
  }

  compare(left: number, right: number): number {
    if (left === right) return 0;
    const longer = this.size(left) - this.size(right);
    if (longer !== 0) return longer;
    // Of two bit fields, the first has the lowest bit in which they differ.
    if (this.#hasBitFields && (left | right) >= 0)
      return (left >> lowestBit(left ^ right)) & 1 ? -1 : 1;
    let index = 0;
    while (this.at(left, index) === this.at(right, index)) index++;
    return this.element.compare(this.at(left, index), this.at(right, index));
  }
}

function loadBits(set: number, items: Int32Array): number {
  let size = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) items[size++] = lowestBit(rest);
  return size;
}

function sortLong(element: Codec, items: Int32Array): void {
  if (element.isOrdered && items.every((item) => item >= 0)) items.sort();
  else items.sort((left, right) => element.compare(left, right));
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

function countOfBits(bits: number): number {
  const twos = bits - ((bits >> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** It is -1 if some item has no bit. */
function bitFieldOf(items: Int32Array, count: number): number {
  let set = 0;
  for (let index = 0; index < count; index++) {
    const item = items[index] ?? 0;
    if (item < 0 || item >= MAX_BITS) return -1;
    set |= 1 << item;
  }
  return set;
}
