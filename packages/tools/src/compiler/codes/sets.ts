// A set over a small type is a bit field. Any other is an interned list. The empty set is 0 in both.

import { setFrom, type Value } from "@b-machines/kernel";
import { listed, type AnySet } from "../../evaluator/values/sets.ts";
import type { Codec } from "./codec.ts";
import { Lists } from "./lists.ts";

const MAX_BITS = 30;
/** How many recent sets are kept as values, and how many bit fields as lists. */
const RECENT = 4096;
const SHORT = 16;

export class SetCodec<Element extends Codec = Codec> implements Codec {
  readonly element: Element;
  readonly isBits: boolean;
  readonly limit: number;
  readonly count: number;
  readonly isOrdered = false;
  readonly #lists = new Lists();
  readonly #recentBits: number[] = [];
  readonly #recentItems: (readonly number[])[] = [];
  readonly #values = new Map<number, Value>();
  readonly #codes = new Map<Value, number>();

  constructor(element: Element) {
    this.element = element;
    this.isBits = element.limit <= MAX_BITS;
    this.limit = this.isBits ? 2 ** element.limit : Infinity;
    this.count = 2 ** element.count;
    if (!this.isBits) return;
    this.#recentBits = new Array<number>(Math.min(this.limit, RECENT)).fill(-1);
    this.#recentItems = this.#recentBits.map(() => NONE);
  }

  get bytes(): number {
    return this.#lists.bytes;
  }

  /** Its elements, in the order of their values. */
  items(set: number): readonly number[] {
    if (!this.isBits) return this.#lists.all[set] ?? NONE;
    const place = (set ^ (set >> 12) ^ (set >> 24)) & (RECENT - 1);
    if (this.#recentBits[place] !== set) {
      const items: number[] = [];
      for (let rest = set; rest !== 0; rest &= rest - 1) items.push(31 - Math.clz32(rest & -rest));
      this.#recentBits[place] = set;
      this.#recentItems[place] = this.element.isOrdered ? items : this.#sorted(items);
    }
    return this.#recentItems[place] ?? NONE;
  }

  /** The items must be distinct, and in the order of their values. */
  ofSorted(items: readonly number[]): number {
    if (!this.isBits) return this.#lists.intern(items);
    let set = 0;
    for (let index = 0; index < items.length; index++) set |= 1 << (items[index] ?? 0);
    return set;
  }

  /** It takes the array over. */
  of(items: number[]): number {
    if (this.isBits || items.length < 2) return this.ofSorted(items);
    return this.ofSorted(this.#sorted(items).filter((item, index) => item !== items[index + 1]));
  }

  has(set: number, item: number): boolean {
    if (this.isBits) return ((set >> item) & 1) === 1;
    const items = this.items(set);
    if (items.length <= SHORT) return items.includes(item);
    let [low, high] = [0, items.length - 1];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.element.compare(items[middle] ?? 0, item) < 0) low = middle + 1;
      else high = middle;
    }
    return items[low] === item;
  }

  encode(value: Value): number {
    const known = this.#codes.get(value);
    if (known !== undefined) return known;
    return this.ofSorted(listed(value as AnySet).elements.map((each) => this.element.encode(each)));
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
    const lefts = this.items(left);
    const rights = this.items(right);
    if (lefts.length !== rights.length) return lefts.length - rights.length;
    let index = 0;
    while (lefts[index] === rights[index]) index++;
    return this.element.compare(lefts[index] ?? 0, rights[index] ?? 0);
  }

  /** In place. The built-in sort costs too much to start for the short lists that are usual. */
  #sorted(items: number[]): number[] {
    const { element } = this;
    if (items.length > SHORT) return items.sort((left, right) => element.compare(left, right));
    for (let next = 1; next < items.length; next++) {
      const item = items[next] ?? 0;
      let place = next;
      for (; place > 0 && element.compare(items[place - 1] ?? 0, item) > 0; place--)
        items[place] = items[place - 1] ?? 0;
      items[place] = item;
    }
    return items;
  }
}

const NONE: readonly number[] = [];
