// A pair is its two codes side by side in 30 bits. If they do not fit, it is interned, and its code
// is negative. A record is the tuple of its fields.

import { pair, recordOf, type BRecord, type Pair, type Value } from "@b-machines/kernel";
import { partsOfTuple } from "../../evaluator/binders.ts";
import { Cache } from "./cache.ts";
import { bitsFor, type Codec } from "./codec.ts";
import type { Lists } from "./lists.ts";

const BITS = 30;

export class PairCodec implements Codec {
  readonly first: Codec;
  readonly second: Codec;
  readonly limit: number;
  readonly count: number;
  readonly isOrdered: boolean;
  /** How many bits the second part has. */
  readonly shift: number;
  readonly #lists: Lists;
  readonly #large = new Cache(2);
  readonly #intern: (first: number, second: number) => number;

  constructor(first: Codec, second: Codec, lists: Lists) {
    const [left, right] = [bitsFor(first.limit), bitsFor(second.limit)];
    const alwaysFits = left + right <= BITS;
    this.first = first;
    this.second = second;
    this.shift = Math.min(right, Math.max(BITS - Math.max(left, 1), BITS / 2));
    this.limit = alwaysFits && this.shift === right ? first.limit * 2 ** right : Infinity;
    this.count = first.count * second.count;
    this.isOrdered = first.isOrdered && second.isOrdered;
    this.#lists = lists;
    const parts = new Int32Array(2);
    this.#intern = (a, b) => {
      parts[0] = a;
      parts[1] = b;
      return -lists.intern(parts, 2);
    };
  }

  of(first: number, second: number): number {
    const { shift } = this;
    if (((first >> (BITS - shift)) | (second >> shift)) === 0) return (first << shift) | second;
    return this.#large.get(first, second, this.#intern);
  }

  firstOf(code: number): number {
    return code >= 0 ? code >> this.shift : (this.#lists.words[1 - code] ?? 0);
  }

  secondOf(code: number): number {
    return code >= 0 ? code & ((1 << this.shift) - 1) : (this.#lists.words[2 - code] ?? 0);
  }

  encode(value: Value): number {
    const { first, second } = value as Pair;
    return this.of(this.first.encode(first), this.second.encode(second));
  }

  decode(code: number): Value {
    return pair(this.first.decode(this.firstOf(code)), this.second.decode(this.secondOf(code)));
  }

  compare(left: number, right: number): number {
    if (this.isOrdered && (left | right) >= 0) return left - right;
    return (
      this.first.compare(this.firstOf(left), this.firstOf(right)) ||
      this.second.compare(this.secondOf(left), this.secondOf(right))
    );
  }
}

export class RecordCodec implements Codec {
  /** In the kernel's order. */
  readonly names: readonly string[];
  readonly tuple: Codec;
  readonly limit: number;
  readonly count: number;
  readonly isOrdered: boolean;

  constructor(names: readonly string[], tuple: Codec) {
    this.names = names;
    this.tuple = tuple;
    ({ limit: this.limit, count: this.count, isOrdered: this.isOrdered } = tuple);
  }

  encode(value: Value): number {
    return this.tuple.encode(Object.values((value as BRecord).fields).reduce((a, b) => pair(a, b)));
  }

  decode(code: number): Value {
    const parts = partsOfTuple(this.tuple.decode(code), this.names.length);
    return recordOf(Object.fromEntries(this.names.map((name, index) => [name, parts[index] ?? 0])));
  }

  compare(left: number, right: number): number {
    return this.tuple.compare(left, right);
  }
}
