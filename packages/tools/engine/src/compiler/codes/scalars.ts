// The codes of integers, of elements and of strings.

import { compare, stringOf, type BString, type Value } from "@b-machines/kernel";
import { bailOut, type Codec } from "./codec.ts";
import type { Lists } from "./lists.ts";

/** An integer from minus this up to 2 ** 31 - 1 is its own code. The codes below are for interned ones. */
export const PLAIN = 2 ** 30;

export class IntegerCodec implements Codec {
  readonly limit = Infinity;
  readonly count = Infinity;
  readonly isOrdered = true;
  readonly #lists: Lists;
  readonly #halves = new Int32Array(2);

  constructor(lists: Lists) {
    this.#lists = lists;
  }

  /** Here and in `decode`, minus `PLAIN` is written out, which spares V8 a load and a test. */
  of(integer: number): number {
    return (integer | 0) === integer && integer >= -0x40000000
      ? integer | 0
      : this.#intern(integer);
  }

  #intern(integer: number): number {
    if (!Number.isSafeInteger(integer)) bailOut();
    this.#halves[0] = Math.floor(integer / 2 ** 32);
    this.#halves[1] = integer;
    return -PLAIN - this.#lists.intern(this.#halves, 2);
  }

  encode(value: Value): number {
    return typeof value === "number" ? this.of(value) : bailOut();
  }

  decode(code: number): number {
    return code >= -0x40000000 ? code : this.#interned(-PLAIN - code);
  }

  #interned(list: number): number {
    const { words } = this.#lists;
    return (words[list + 1] ?? 0) * 2 ** 32 + ((words[list + 2] ?? 0) >>> 0);
  }

  compare(left: number, right: number): number {
    return this.decode(left) - this.decode(right);
  }
}

/** BOOL, or an enumerated or deferred set. */
export class ElementCodec implements Codec {
  readonly limit: number;
  readonly count: number;
  readonly isOrdered = true;
  readonly #elements: readonly Value[];
  readonly #codes: ReadonlyMap<Value, number>;

  constructor(elements: readonly Value[]) {
    this.limit = this.count = elements.length;
    this.#elements = elements.toSorted(compare);
    this.#codes = new Map(this.#elements.map((element, code) => [element, code]));
  }

  encode(value: Value): number {
    return this.#codes.get(value) ?? bailOut();
  }

  decode(code: number): Value {
    return this.#elements[code] ?? bailOut();
  }

  compare(left: number, right: number): number {
    return left - right;
  }
}

/** A string is the interned list of its UTF-16 units. */
export class StringCodec implements Codec {
  readonly limit = Infinity;
  readonly count = Infinity;
  readonly isOrdered = false;
  readonly #lists: Lists;

  constructor(lists: Lists) {
    this.#lists = lists;
  }

  encode(value: Value): number {
    const { text } = value as BString;
    const units = Int32Array.from({ length: text.length }, (_, index) => text.charCodeAt(index));
    return this.#lists.intern(units, units.length);
  }

  decode(code: number): Value {
    return stringOf(this.#textOf(code));
  }

  compare(left: number, right: number): number {
    return compare(this.#textOf(left), this.#textOf(right));
  }

  #textOf(code: number): string {
    const { words } = this.#lists;
    const end = code + (words[code] ?? 0);
    let text = "";
    for (let place = code + 1; place <= end; place++)
      text += String.fromCharCode(words[place] ?? 0);
    return text;
  }
}
