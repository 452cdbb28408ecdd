// Remembers what a function of codes gave. A new result takes the place of any that hashes alike,
// so a cache that does not help costs little time and bounded memory.

import { hashOf } from "./words.ts";

/**
 * A cache grows with use up to `free` places, and from there only if it has enough hits. With few, it
 * rests, each time for longer, and then starts again.
 */
const PLACES = { first: 64, free: 2 ** 14, most: 2 ** 18 };

/** V8 throws optimised code away when it comes to a step that has never run, so resting only leaves steps out. */
export class Cache {
  /** The caller of `find` puts its arguments here, and is left the result. */
  readonly key: Int32Array;
  found = 0;
  /** A place holds whether it is in use, the result, and the arguments. */
  readonly #stride: number;
  #places: Int32Array;
  #mask = PLACES.first - 1;
  #hits = 0;
  #misses = 0;
  /** The place at which `find` has just missed, or -1. */
  #missed = -1;
  /** The calls for which it still rests, and the length of its last rest. */
  #resting = 0;
  #rest = 4 * PLACES.free;

  /** It keeps two arguments at least, so that `get` serves any smaller number. */
  constructor(arity: number) {
    this.key = new Int32Array(Math.max(arity, 2));
    this.#stride = this.key.length + 2;
    this.#places = new Int32Array(PLACES.first * this.#stride);
  }

  /** Counts a call, and says whether to look for it. */
  isAwake(): boolean {
    this.#resting = Math.max(this.#resting - 1, 0);
    return this.#resting === 0;
  }

  /** For up to two arguments. */
  get(first: number, second: number, compute: (first: number, second: number) => number): number {
    const places = this.#places;
    const hash = (Math.imul(first, 0x9e3779b1) + Math.imul(second, 0x85ebca6b)) | 0;
    const place = this.isAwake() ? (hash >>> Math.clz32(this.#mask)) << 2 : -1;
    if (
      place >= 0 &&
      places[place + 2] === first &&
      places[place + 3] === second &&
      places[place] === 1
    ) {
      this.#hits = (this.#hits + 1) | 0;
      return places[place + 1] ?? 0;
    }
    const result = compute(first, second);
    if (place >= 0) {
      places[place + 2] = first;
      places[place + 3] = second;
      this.#keepAt(place, result);
    }
    return result;
  }

  /** For more: whether it has the result for `key`. If not, the caller works that out and gives it to `keep`. */
  find(): boolean {
    const { key } = this;
    const places = this.#places;
    const place = (hashOf(key, 0, key.length) & this.#mask) * this.#stride;
    let same = 0;
    while (same < key.length && places[place + 2 + same] === key[same]) same++;
    const isHit = places[place] === 1 && same === key.length;
    this.#hits = (this.#hits + Number(isHit)) | 0;
    this.found = places[place + 1] ?? 0;
    this.#missed = isHit ? -1 : place;
    return isHit;
  }

  keep(result: number): number {
    const { key } = this;
    const place = this.#missed;
    if (place < 0) return result;
    this.#missed = -1;
    for (let index = 0; index < key.length; index++)
      this.#places[place + 2 + index] = key[index] ?? 0;
    this.#keepAt(place, result);
    return result;
  }

  #keepAt(place: number, result: number): void {
    this.#places[place] = 1;
    this.#places[place + 1] = result;
    if (++this.#misses > this.#mask) this.#review();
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
