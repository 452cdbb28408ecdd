// The classes of which a compiled search has met a state, each as a row of words.

import type { Setup } from "@b-machines/kernel";
import { SETUP } from "../../compiler/compilation.ts";
import { Rows, type PackedMachine } from "../../compiler/index.ts";
import type { CanonicalForm } from "./canonical-form.ts";
import type { Reduction } from "./reduction.ts";

type Reader = (words: Int32Array, start: number) => number;

export class PackedClasses {
  #work = 0;
  readonly #form: CanonicalForm;
  readonly #setupOf: Reader;
  readonly #variables: readonly Reader[];
  /** By the setup's number. There are none where each state is a class. */
  readonly #constants: readonly (Int32Array | undefined)[];
  /** The bits of a state that no permutation changes. */
  readonly #fixedBits: Int32Array;
  readonly #codes: Int32Array;
  /** The canonical form, then the fixed bits. */
  readonly #key: Int32Array;
  readonly #keys: Rows;

  constructor(reduction: Reduction, machine: PackedMachine, setups: readonly Setup[]) {
    const { packing, compilation } = machine;
    const slots = reduction.variables.map(({ slot }) => slot);
    this.#form = reduction.formIn(compilation.codecs);
    this.#setupOf = packing.readerOf(SETUP);
    this.#variables = slots.map((slot) => packing.readerOf(slot));
    this.#constants = setups.map((setup) => {
      const values = reduction.constantsOf(setup);
      compilation.fuel.refill();
      return values && this.#form.encode(values);
    });
    this.#fixedBits = new Int32Array(packing.width).fill(-1);
    for (const [word, mask] of packing.masksOf(slots)) this.#fixedBits[word] = ~mask;
    this.#codes = new Int32Array((this.#constants.find(Boolean)?.length ?? 0) + slots.length);
    this.#key = new Int32Array(this.#codes.length + packing.width);
    this.#keys = new Rows(this.#key.length);
  }

  get width(): number {
    return this.#keys.width;
  }

  get bytes(): number {
    return this.#keys.bytes;
  }

  /** The nodes that were visited to find forms, since this was last asked. */
  takeWork(): number {
    const work = this.#work;
    this.#work = 0;
    return work;
  }

  /** Whether another state of this one's class has been added. */
  has(words: Int32Array, start: number): boolean {
    return this.#writeKey(words, start) && this.#keys.find(this.#key, 0) >= 0;
  }

  /** It is false if another state of its class has been added. */
  add(words: Int32Array, start: number): boolean {
    const { size } = this.#keys;
    return !this.#writeKey(words, start) || this.#keys.intern(this.#key, 0) === size;
  }

  /** A state that is alone in its class needs no key. */
  #writeKey(words: Int32Array, start: number): boolean {
    const constants = this.#constants[this.#setupOf(words, start)];
    if (!constants) return false;
    const codes = this.#codes;
    const key = this.#key;
    codes.set(constants);
    this.#variables.forEach((read, index) => {
      codes[constants.length + index] = read(words, start);
    });
    this.#form.of(codes, key);
    this.#work += this.#form.last.work;
    for (let word = 0; word < this.#fixedBits.length; word++)
      key[codes.length + word] = (words[start + word] ?? 0) & (this.#fixedBits[word] ?? 0);
    return true;
  }
}
