// One codec for each type, so that equal values have one code wherever they are made.

import type { BType } from "@b-machines/kernel";
import type { Fuel } from "../../evaluator/fuel.ts";
import type { Codec } from "./codec.ts";
import { Lists, type SharedLists } from "./lists.ts";
import { PairCodec, RecordCodec } from "./pairs.ts";
import { ElementCodec, IntegerCodec, StringCodec } from "./scalars.ts";
import { SetCodec } from "./sets.ts";

export const BOOLEAN = new ElementCodec([false, true]);

export class Codecs {
  readonly lists: Lists;
  readonly integer: IntegerCodec;
  readonly #byKey = new Map<string, Codec>();
  readonly #numbers = new Map<Codec, number>([[BOOLEAN, 0]]);
  readonly #fuel: Fuel;

  constructor(fuel: Fuel, shared?: SharedLists) {
    const lists = new Lists(fuel, shared);
    this.#fuel = fuel;
    this.lists = lists;
    this.integer = this.#once("integer", () => new IntegerCodec(lists));
  }

  get bytes(): number {
    return this.lists.bytes;
  }

  of(type: BType): Codec {
    switch (type.kind) {
      case "integer":
        return this.integer;
      case "boolean":
        return BOOLEAN;
      case "string":
        return this.#once("string", () => new StringCodec(this.lists));
      case "given":
        return this.#once(`given ${type.name}`, () => new ElementCodec(type.elements));
      case "pair":
        return this.pair(this.of(type.first), this.of(type.second));
      case "set":
        return this.set(this.of(type.element));
      case "record": {
        const fields = Object.entries(type.fields).sort(([a], [b]) => (a < b ? -1 : 1));
        const names = fields.map(([name]) => name);
        const tuple = fields.map(([, field]) => this.of(field)).reduce((a, b) => this.pair(a, b));
        const key = `record ${this.keyOf(tuple)} ${names.join()}`;
        return this.#once(key, () => new RecordCodec(names, tuple));
      }
    }
  }

  pair(first: Codec, second: Codec): PairCodec {
    return this.#once(
      `pair ${this.keyOf(first, second)}`,
      () => new PairCodec(first, second, this.lists),
    );
  }

  set(element: Codec): SetCodec {
    return this.#once(
      `set ${this.keyOf(element)}`,
      () => new SetCodec(element, this.lists, this.#fuel),
    );
  }

  keyOf(...codecs: Codec[]): string {
    return codecs.map((codec) => this.#numbers.get(codec)).join();
  }

  #once<Kind extends Codec>(key: string, make: () => Kind): Kind {
    const known = this.#byKey.get(key);
    if (known) return known as Kind;
    const codec = make();
    this.#byKey.set(key, codec);
    this.#numbers.set(codec, this.#numbers.size);
    return codec;
  }
}
