import { grown } from "../../compiler/index.ts";

/** A list of 32-bit integers, which takes far less memory than an array. What was never set is 0. */
export class Integers {
  length = 0;
  #words: Int32Array = new Int32Array(1024);

  get bytes(): number {
    return this.#words.byteLength;
  }

  at(index: number): number {
    return index < this.length ? (this.#words[index] ?? 0) : 0;
  }

  set(index: number, value: number): void {
    if (index >= this.#words.length) this.#words = grown(this.#words, 2 * index);
    if (index >= this.length) this.length = index + 1;
    this.#words[index] = value;
  }

  push(value: number): void {
    this.set(this.length, value);
  }
}
