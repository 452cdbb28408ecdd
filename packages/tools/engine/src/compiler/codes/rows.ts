// A set of rows of 32-bit words, numbered in the order in which they came. Rows are compared in full.
//
// Other threads can look rows up while the owner adds more. They may then miss one that is there,
// but never find one that is not.

import { mix, Words, type SharedWords } from "./words.ts";

export interface SharedRows {
  readonly words: SharedWords;
  readonly table: SharedWords;
}

const MAX_LOAD = 0.5;
/** How many rows are hashed at a time. */
const AHEAD = 64;

export class Rows {
  readonly width: number;
  /** The rows, end to end. */
  words: Int32Array;
  size = 0;
  /**
   * Open addressing. An entry's low bits are a row's number plus one. The bits that this leaves hold
   * part of its hash, so that a probe seldom has to read a row that is not the one sought.
   */
  #table: Int32Array;
  readonly #stores: { readonly words: Words; readonly table: Words };
  readonly #gaps = new Set<number>();

  constructor(width: number, shared?: SharedRows) {
    this.width = width;
    this.#stores = {
      words: new Words(shared?.words ?? width * 64 * MAX_LOAD),
      table: new Words(shared?.table ?? 64),
    };
    this.words = this.#stores.words.array;
    this.#table = this.#stores.table.array;
  }

  /** The table is taken to be as full as it is on average. */
  get bytes(): number {
    return this.size * (this.width * 4 + 11);
  }

  /** The number of the row that starts at `from[start]`, or -1. */
  find(from: Int32Array, start: number, hash = hashOfRow(from, start, this.width)): number {
    return Math.max(-1, this.#seek(from, start, hash));
  }

  /** The number of the row, which is added if it is new. */
  intern(from: Int32Array, start: number, hash = hashOfRow(from, start, this.width)): number {
    const { width, words, size } = this;
    const known = this.#seek(from, start, hash);
    if (known >= 0) return known;
    for (let word = 0; word < width; word++) words[size * width + word] = from[start + word] ?? 0;
    this.#table[~known] = (hash & -this.#table.length) | (size + 1);
    return this.#take();
  }

  /** Uses up a number, for something that is kept elsewhere. */
  skip(): number {
    this.#gaps.add(this.size);
    return this.#take();
  }

  /** Reads the places of some hashes, so that the processor fetches them. */
  touch(hashes: Int32Array, count: number): number {
    const table = this.#table;
    let any = 0;
    for (let index = 0; index < count; index++)
      any |= table[(hashes[index] ?? 0) & (table.length - 1)] ?? 0;
    return any;
  }

  /** What other threads need to make their own `Rows` over these. */
  share(): SharedRows {
    const { words, table } = this.#stores;
    try {
      return { words: words.share(this.size * this.width), table: table.share() };
    } finally {
      [this.words, this.#table] = [words.array, table.array];
    }
  }

  /** In another thread: takes in the rows that the owner is known to have written. */
  follow(size: number): void {
    let places = 64;
    while (size >= places * MAX_LOAD) places = placesAfter(places);
    this.#resize(places);
    this.size = size;
  }

  #take(): number {
    if (++this.size * this.width === this.words.length) this.#grow();
    return this.size - 1;
  }

  /** The row's number, or else the complement of the place for it. */
  #seek(from: Int32Array, start: number, hash: number): number {
    const { width, words, size } = this;
    const table = this.#table;
    const mask = table.length - 1;
    for (let place = hash & mask; ; place = (place + 1) & mask) {
      const entry = table[place] ?? 0;
      if (entry === 0) return ~place;
      const row = (entry & mask) - 1;
      if (((entry ^ hash) & ~mask) !== 0 || row >= size || row < 0) continue;
      let word = 0;
      while (word < width && words[row * width + word] === from[start + word]) word++;
      if (word === width) return row;
    }
  }

  #resize(places: number): void {
    const { words, table } = this.#stores;
    [this.#table, this.words] = [
      table.resize(places, 0),
      words.resize(this.width * places * MAX_LOAD),
    ];
  }

  #grow(): void {
    const { width, size } = this;
    const before = this.#table.length;
    this.#resize(placesAfter(before));
    const [table, words] = [this.#table.fill(0, 0, before), this.words];
    const [mask, hasGaps] = [table.length - 1, this.#gaps.size > 0];
    const ahead = new Lookahead(this);
    for (let row = 0; row < size; row++) {
      const hash = ahead.hashAt(words, row * width, size * width);
      if (hasGaps && this.#gaps.has(row)) continue;
      let place = hash & mask;
      while (table[place] !== 0) place = (place + 1) & mask;
      table[place] = (hash & ~mask) | (row + 1);
    }
  }
}

/** While the table is small, moving the rows costs more than the room. */
const placesAfter = (places: number) => places * (places < 2 ** 20 ? 4 : 2);

/**
 * Gives the hashes of rows that lie end to end. It works out several at a time and has their places
 * fetched together, where looking each row up would wait for one after another.
 */
export class Lookahead {
  readonly #rows: Rows;
  /** The last word takes what was fetched, or V8 would leave the fetching out. */
  readonly #hashes = new Int32Array(AHEAD + 1);
  #next = 0;
  #count = 0;

  constructor(rows: Rows) {
    this.#rows = rows;
  }

  /** Until it is restarted, each call must be for the row after the last. */
  hashAt(words: Int32Array, start: number, end: number): number {
    if (this.#next === this.#count) {
      const { width } = this.#rows;
      if (end - start <= 2 * width) return hashOfRow(words, start, width);
      this.#fill(words, start, end);
    }
    return this.#hashes[this.#next++] ?? 0;
  }

  restart(): void {
    this.#next = this.#count;
  }

  #fill(words: Int32Array, start: number, end: number): void {
    const { width } = this.#rows;
    const hashes = this.#hashes;
    let count = 0;
    for (; start < end && count < AHEAD; start += width)
      hashes[count++] = hashOfRow(words, start, width);
    hashes[AHEAD] = this.#rows.touch(hashes, count);
    this.#next = 0;
    this.#count = count;
  }
}

/**
 * Rows that differ only in their lowest six bits get places 33 apart: near enough for the processor
 * to foresee, and too far to crowd each other. Those bits go to the top of the hash as well.
 */
function hashOfRow(words: Int32Array, start: number, width: number): number {
  const first = words[start] ?? 0;
  let hash = mix(1, first >> 6);
  for (let word = start + 1; word < start + width; word++) hash = mix(hash, words[word] ?? 0);
  return (mix(hash, 0) + Math.imul(first & 63, 0x4000021)) | 0;
}
