// Remembers an operation's transitions by the bits that it reads and writes, so that other states which
// agree on those need not run it.

import { grown, hashOf, mix } from "./codes/words.ts";
import type { Successors } from "./successors.ts";

/** A cache is emptied when it is full. After every `review` new keys, one with few hits is switched off for good. */
const CACHE = { review: 2048, keys: 2 ** 16, words: 2 ** 20, firstPlaces: 64 };

export class TransitionCache {
  readonly #run: () => void;
  /** The words that the operation reads or writes, and its bits in each. */
  readonly #words: Int32Array;
  readonly #masks: Int32Array;
  /** Open addressing: where each key's record starts. */
  #table = new Int32Array(CACHE.firstPlaces);
  /** A record is the key, the number of loops and of moves, and the bits that each move flips. None starts at 0. */
  #records = new Int32Array(CACHE.firstPlaces);
  #end = 1;
  #keys = 0;
  #hits = 0;
  #isOff = false;

  constructor(run: () => void, footprint: readonly (readonly [word: number, mask: number])[]) {
    this.#run = run;
    this.#words = Int32Array.from(footprint, ([word]) => word);
    this.#masks = Int32Array.from(footprint, ([, mask]) => mask);
  }

  addTo(successors: Successors): void {
    if (this.#isOff) {
      this.#run();
      return;
    }
    const { from } = successors;
    const words = this.#words;
    const masks = this.#masks;
    const table = this.#table;
    const records = this.#records;
    const parts = words.length;
    // This is `hashOf` the key, which is not laid out anywhere.
    let hash = parts;
    for (let part = 0; part < parts; part++)
      hash = mix(hash, (from[words[part] ?? 0] ?? 0) & (masks[part] ?? 0));
    let next = 0;
    for (let place = mix(hash, 0), same = -1; same < parts; place++) {
      next = table[place & (table.length - 1)] ?? 0;
      if (next === 0) {
        this.#learn(successors);
        return;
      }
      same = 0;
      while (
        same < parts &&
        records[next++] === ((from[words[same] ?? 0] ?? 0) & (masks[same] ?? 0))
      )
        same++;
    }
    if (this.#hits < CACHE.keys) this.#hits++;
    successors.loops += records[next++] ?? 0;
    for (let moves = records[next++] ?? 0; moves > 0; moves--) {
      const start = successors.add();
      const added = successors.words;
      for (let part = 0; part < parts; part++) {
        const word = start + (words[part] ?? 0);
        added[word] = (added[word] ?? 0) ^ (records[next++] ?? 0);
      }
    }
  }

  #learn(successors: Successors): void {
    const { from, length, loops } = successors;
    const unreported = successors.unreported.length;
    this.#run();
    // A cache hit notes no coverage, so a run is cached only once all its coverage has been reported.
    if (successors.unreported.length > unreported) return;
    const words = this.#words;
    const moves = (successors.length - length) / from.length;
    const record = this.#end;
    const end = record + 2 + words.length * (1 + moves);
    if (end > this.#records.length) this.#records = grown(this.#records, 4 * end);
    const records = this.#records;
    let next = record;
    for (let part = 0; part < words.length; part++)
      records[next++] = (from[words[part] ?? 0] ?? 0) & (this.#masks[part] ?? 0);
    records[next++] = successors.loops - loops;
    records[next++] = moves;
    for (let start = length; start < successors.length; start += from.length, next += words.length)
      for (let part = 0; part < words.length; part++) {
        const word = words[part] ?? 0;
        records[next + part] = (successors.words[start + word] ?? 0) ^ (from[word] ?? 0);
      }
    this.#end = end;
    this.#enter(record);
    if (++this.#keys % 16 === 0 || end >= CACHE.words) this.#review(this.#keys);
  }

  #enter(record: number): void {
    const table = this.#table;
    let place = hashOf(this.#records, record, this.#words.length) & (table.length - 1);
    while (table[place] !== 0) place = (place + 1) & (table.length - 1);
    table[place] = record;
  }

  #review(keys: number): void {
    const table = this.#table;
    const isFull = keys >= CACHE.keys || this.#end >= CACHE.words;
    this.#isOff = (isFull || keys % CACHE.review === 0) && this.#hits < keys / 2;
    if (isFull || this.#isOff) {
      this.#table = new Int32Array(CACHE.firstPlaces);
      this.#records = new Int32Array(CACHE.firstPlaces);
      [this.#end, this.#keys, this.#hits] = [1, 0, 0];
    } else if (keys * 4 >= table.length) {
      // A sparse table has the key at the first place that is tried, which the processor then foresees.
      this.#table = new Int32Array(table.length * 4);
      for (const record of table) if (record !== 0) this.#enter(record);
    }
  }
}
