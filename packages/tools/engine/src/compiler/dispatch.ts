// Runs the operations on a state, with two short cuts. An operation is skipped if the state's bits
// contradict its guard. And its transitions are cached by the bits that it reads and writes, so
// that other states which agree on those need not run it.

import { Rows } from "./codes/rows.ts";
import type { Successors } from "./successors.ts";

export interface Runnable {
  /** Adds its transitions to the successors. */
  readonly run: () => void;
  /** It is disabled unless this word has these bits under this mask. */
  readonly gate: readonly [word: number, mask: number, bits: number];
  /** Pairs of a word and a mask, for every variable that it reads or writes. */
  readonly footprint: readonly number[];
}

/** A cache is emptied when it is full. After every `review` new keys, one with few hits is switched off for good. */
const CACHE = { review: 2048, keys: 2 ** 16, words: 2 ** 20 };

class TransitionCache {
  readonly #run: () => void;
  readonly #footprint: Int32Array;
  readonly #key: Int32Array;
  #keys: Rows | undefined;
  /** For each key: where its record starts. */
  #starts: number[] = [];
  /** A record is the number of loops and of moves, then the bits that each move flips. */
  #records: number[] = [];
  #hits = 0;

  constructor({ run, footprint }: Runnable) {
    this.#run = run;
    this.#footprint = Int32Array.from(footprint.length > 0 ? footprint : [0, 0]);
    this.#key = new Int32Array(this.#footprint.length / 2);
    this.#keys = new Rows(this.#key.length);
  }

  addTo(successors: Successors): void {
    const keys = this.#keys;
    if (!keys) {
      this.#run();
      return;
    }
    const { from } = successors;
    const footprint = this.#footprint;
    const key = this.#key;
    for (let part = 0; part < key.length; part++)
      key[part] = (from[footprint[2 * part] ?? 0] ?? 0) & (footprint[2 * part + 1] ?? 0);
    const known = keys.find(key, 0);
    if (known < 0) {
      this.#learn(successors, keys);
      return;
    }
    const records = this.#records;
    let next = this.#starts[known] ?? 0;
    if (this.#hits < CACHE.keys) this.#hits++;
    successors.loops += records[next++] ?? 0;
    for (let moves = records[next++] ?? 0; moves > 0; moves--) {
      const start = successors.add();
      const { words } = successors;
      for (let part = 0; part < key.length; part++) {
        const word = start + (footprint[2 * part] ?? 0);
        words[word] = (words[word] ?? 0) ^ (records[next++] ?? 0);
      }
    }
  }

  #learn(successors: Successors, keys: Rows): void {
    const { from, length, loops } = successors;
    const unreported = successors.unreported.length;
    this.#run();
    // A cache hit notes no coverage, so a run is cached only once all its coverage has been reported.
    if (successors.unreported.length > unreported) return;
    const records = this.#records;
    keys.intern(this.#key, 0);
    this.#starts.push(records.length);
    records.push(successors.loops - loops, ((successors.length - length) / from.length) | 0);
    for (let start = length; start < successors.length; start += from.length) {
      for (let part = 0; part < this.#footprint.length; part += 2) {
        const word = this.#footprint[part] ?? 0;
        records.push((successors.words[start + word] ?? 0) ^ (from[word] ?? 0));
      }
    }
    const isFull = keys.size >= CACHE.keys || records.length >= CACHE.words;
    const isUseless = (isFull || keys.size % CACHE.review === 0) && this.#hits < keys.size / 2;
    if (!isFull && !isUseless) return;
    this.#keys = isUseless ? undefined : new Rows(keys.width);
    [this.#starts, this.#records, this.#hits] = [[], [], 0];
  }
}

export class Dispatcher {
  readonly #operations: readonly TransitionCache[];
  readonly #gates: Int32Array;
  readonly #successors: Successors;

  constructor(operations: readonly Runnable[], successors: Successors) {
    this.#operations = operations.map((operation) => new TransitionCache(operation));
    this.#gates = Int32Array.from(operations.flatMap(({ gate }) => gate));
    this.#successors = successors;
  }

  /** Adds to the successors every transition of their state, in the order of the operations. `after` is told of each that has run. */
  expand(after?: (operation: number) => void): void {
    const successors = this.#successors;
    const { from } = successors;
    successors.loops = 0;
    successors.forgetCoverage();
    const gates = this.#gates;
    for (let index = 0, gate = 0; gate < gates.length; index++, gate += 3) {
      if (((from[gates[gate] ?? 0] ?? 0) & (gates[gate + 1] ?? 0)) !== gates[gate + 2]) continue;
      this.#operations[index]?.addTo(successors);
      after?.(index);
    }
  }
}
