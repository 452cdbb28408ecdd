// Remembers what a function of codes gave. A new result takes the place of any that hashes alike,
// so a cache that does not help costs little time and bounded memory.

import { hashOf, mix } from "./words.ts";

/**
 * A cache grows with use up to `free` places, and from there only if it has enough hits. With few, it
 * rests, each time for longer, and then starts again.
 */
const PLACES = { first: 64, free: 2 ** 14, most: 2 ** 18 };

/** It is given two arguments one by one, and more as the key. */
type Compute = (first: number, second: number, key?: Int32Array) => number;

export class Cache {
  /** The caller of `get` puts its arguments here. */
  readonly key: Int32Array;
  readonly #compute: Compute;
  /** A place holds whether it is in use, the result, and the arguments. */
  readonly #stride: number;
  #places: Int32Array;
  #mask = PLACES.first - 1;
  #hits = 0;
  #misses = 0;
  /** The calls for which it still rests, and the length of its last rest. */
  #resting = 0;
  #rest = 4 * PLACES.free;

  /** It keeps two arguments at least, so that `getTwo` serves any smaller number. */
  constructor(arity: number, compute: Compute) {
    this.key = new Int32Array(Math.max(arity, 2));
    this.#compute = compute;
    this.#stride = this.key.length + 2;
    this.#places = new Int32Array(PLACES.first * this.#stride);
  }

  getTwo(first: number, second: number): number {
    if (this.isResting()) return this.#compute(first, second);
    const places = this.#places;
    const place = (mix(mix(1, first), second) & this.#mask) << 2;
    if (places[place + 2] === first && places[place + 3] === second && places[place] === 1) {
      this.#hits = (this.#hits + 1) | 0;
      return places[place + 1] ?? 0;
    }
    const result = this.#compute(first, second);
    places[place + 2] = first;
    places[place + 3] = second;
    return this.#keep(place, result);
  }

  get(): number {
    const { key } = this;
    const places = this.#places;
    const place = (hashOf(key, 0, key.length) & this.#mask) * this.#stride;
    let same = 0;
    while (same < key.length && places[place + 2 + same] === key[same]) same++;
    if (same === key.length && places[place] === 1) {
      this.#hits = (this.#hits + 1) | 0;
      return places[place + 1] ?? 0;
    }
    const result = this.#compute(0, 0, key);
    for (let index = 0; index < key.length; index++) places[place + 2 + index] = key[index] ?? 0;
    return this.#keep(place, result);
  }

  /** The caller of `get` asks this first, and works the result out itself if so. */
  isResting(): boolean {
    return this.#resting > 0 && this.#resting-- > 0;
  }

  #keep(place: number, result: number): number {
    this.#places[place] = 1;
    this.#places[place + 1] = result;
    if (++this.#misses > this.#mask) this.#review();
    return result;
  }

  #review(): void {
    const size = this.#mask + 1;
    const isUseful = this.#hits * 4 > this.#misses;
    this.#hits = this.#misses = 0;
    if (size < (isUseful ? PLACES.most : PLACES.free)) this.#resize(size * 4);
    else if (!isUseful) {
      this.#resting = this.#rest = Math.min(this.#rest * 2, 2 ** 28);
      this.#resize(PLACES.free / 4);
    }
  }

  #resize(size: number): void {
    this.#places = new Int32Array(size * this.#stride);
    this.#mask = size - 1;
  }
}
