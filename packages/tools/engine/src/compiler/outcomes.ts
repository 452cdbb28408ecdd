// Two choices within one call that end alike are one transition.

import { LIMITS } from "../evaluator/limits.ts";
import { bailOut } from "./codes/codec.ts";
import { Rows } from "./codes/rows.ts";

/** Most calls have so few outcomes that it is quickest to compare each with all the others. */
const FEW = 12;

export class Outcomes {
  readonly key: Int32Array;
  readonly #first: Int32Array;
  #count = 0;
  #rest: Rows;
  /** The number of the call in `#rest`, which is the last word of the key. */
  #call = 0;

  constructor(length: number) {
    this.key = new Int32Array(length + 1);
    this.#first = new Int32Array(length * FEW);
    this.#rest = new Rows(length + 1);
  }

  startCall(): void {
    if (this.#count > FEW) this.#forget();
    this.#count = 0;
  }

  #forget(): void {
    if (this.#rest.size > 4096) this.#rest = new Rows(this.key.length);
    this.#call = this.#rest.size;
  }

  isNew(): boolean {
    const { key } = this;
    const first = this.#first;
    const count = this.#count;
    const length = key.length - 1;
    for (let outcome = 0; outcome < Math.min(count, FEW); outcome++) {
      let same = 0;
      while (same < length && first[outcome * length + same] === key[same]) same++;
      if (same === length) return false;
    }
    if (count < FEW)
      for (let word = 0; word < length; word++) first[count * length + word] = key[word] ?? 0;
    else if (!this.#isNewInRest()) return false;
    this.#count++;
    return true;
  }

  #isNewInRest(): boolean {
    const { size } = this.#rest;
    if (this.#count > LIMITS.listed) bailOut();
    this.key[this.key.length - 1] = this.#call;
    return this.#rest.intern(this.key, 0) === size;
  }
}
