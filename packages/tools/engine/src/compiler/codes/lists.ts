// Interns lists of codes, end to end in one array. A list's number is its place there, so equal lists
// have one number. The empty list has 0.
//
// Threads can share the lists, and then give a value the same code. Each writes new lists in a block of
// its own, and enters them in the table atomically. Only the owner makes room, while the others wait.

import type { Fuel } from "../../evaluator/fuel.ts";
import { bailOut } from "./codec.ts";
import { Lock } from "./lock.ts";
import { hashOf, powerOfTwoFor, sharedArray, Words, type SharedWords } from "./words.ts";

export interface SharedLists {
  readonly words: SharedWords;
  readonly table: SharedWords;
  readonly counters: Int32Array;
  readonly lock: Int32Array;
}

/** The counters: the words that are handed out, the lists in all finished blocks, and the lengths of the two arrays. */
const [END, COUNT, WORDS, PLACES] = [0, 1, 2, 3];
const BLOCK = 256;
const MAX_WORDS = 2 ** 30;
/** The table is grown at the first of these loads. At the second, other threads can add no more. */
const LOAD = { crowded: 0.5, full: 0.625 };

export class Lists {
  /** Each list is its length, then its items. One that lost a race for its place has minus its length. */
  words: Int32Array;
  /** Open addressing. An entry's low bits are a list's number, and the rest are part of its hash. */
  #table: Int32Array;
  readonly #stores: { readonly words: Words; readonly table: Words };
  #counters: Int32Array;
  #lock: Lock | undefined;
  readonly #isOwner: boolean;
  /** This thread's block, and how many lists it has put there. */
  #next = 0;
  #end = 0;
  #added = 0;
  readonly #fuel: Fuel;

  constructor(fuel: Fuel, shared?: SharedLists) {
    const [words, table] = [4 * BLOCK, 4 * BLOCK];
    this.#fuel = fuel;
    this.#stores = {
      words: new Words(shared?.words ?? words),
      table: new Words(shared?.table ?? table),
    };
    this.words = this.#stores.words.array;
    this.#table = this.#stores.table.array;
    this.#counters = shared?.counters ?? Int32Array.of(1, 0, words, table);
    this.#lock = shared && new Lock(shared.lock);
    this.#isOwner = !shared;
  }

  /** The table is taken to be as full as it is on average. */
  get bytes(): number {
    return Atomics.load(this.#counters, END) * 4 + Atomics.load(this.#counters, COUNT) * 12;
  }

  /** The number of the list of the first `length` items. */
  intern(items: Int32Array, length: number): number {
    if (length === 0) return 0;
    const hash = hashOf(items, 0, length);
    for (let place = hash; ; place++) {
      const { words } = this;
      const table = this.#table;
      place &= table.length - 1;
      const entry = table[place] ?? 0;
      if (entry === 0) {
        const added = this.#add(items, length, hash, place);
        if (added > 0) return added;
        place = (hash & (this.#table.length - 1)) - 1;
        continue;
      }
      const list = entry & (words.length - 1);
      if (((entry ^ hash) & -words.length) !== 0 || words[list] !== length) continue;
      let same = 0;
      while (same < length && words[list + 1 + same] === items[same]) same++;
      if (same === length) return list;
    }
  }

  /** It gives 0 if the search is to start again: the table may have grown, or another thread has taken the place. */
  #add(items: Int32Array, length: number, hash: number, place: number): number {
    const { words } = this;
    const list = this.#next;
    if (list + length >= this.#end) {
      this.#takeBlock(Math.max(BLOCK, length + 1));
      return 0;
    }
    this.#fuel.spend(length);
    const unused = -length;
    words[list] = length;
    for (let index = 0; index < length; index++) words[list + 1 + index] = items[index] ?? 0;
    const isEntered =
      Atomics.compareExchange(this.#table, place, 0, (hash & -words.length) | list) === 0;
    words[list] = isEntered ? length : unused;
    this.#next += 1 + length;
    this.#added++;
    return isEntered ? list : 0;
  }

  #takeBlock(length: number): void {
    const counters = this.#counters;
    Atomics.add(counters, COUNT, this.#added);
    this.#added = 0;
    for (;;) {
      if (this.#isOwner) this.keepRoom(length);
      const start = Atomics.load(counters, END);
      const isFull =
        start + length > this.words.length ||
        Atomics.load(counters, COUNT) > this.#table.length * LOAD.full;
      if (isFull) {
        if (!this.#isOwner || start + length > MAX_WORDS) bailOut();
      } else if (Atomics.compareExchange(counters, END, start, start + length) === start) {
        this.#next = start;
        this.#end = start + length;
        return;
      }
    }
  }

  /** The owner calls it often, so that the others seldom run out of room. */
  keepRoom(length = 0): void {
    const counters = this.#counters;
    const wanted = Math.min(2 * (Atomics.load(counters, END) + length), MAX_WORDS);
    const isCrowded = Atomics.load(counters, COUNT) > this.#table.length * LOAD.crowded;
    if (isCrowded || wanted > this.words.length) this.#grow(2 * wanted, 0);
  }

  #grow(leastWords: number, leastPlaces: number): void {
    const rebuild = () => {
      const counters = this.#counters;
      const [end = 0, count = 0] = counters;
      // While the table is small, entering the lists again costs more than the room.
      const places = Math.max(count * (count < 100_000 ? 8 : 3), leastPlaces, this.#table.length);
      const length = Math.min(Math.max(leastWords, this.words.length), MAX_WORDS);
      const table = this.#stores.table.resize(powerOfTwoFor(places), 0);
      const words = this.#stores.words.resize(powerOfTwoFor(length), end);
      [this.words, this.#table] = [words, table.fill(0, 0, this.#table.length)];
      counters.set([words.length, table.length], WORDS);
      // The unused part of a block is zeros, which read as empty lists.
      for (let list = 1; list < end; list += 1 + Math.abs(words[list] ?? 0)) {
        if ((words[list] ?? 0) <= 0) continue;
        const hash = hashOf(words, list + 1, words[list] ?? 0);
        let place = hash & (table.length - 1);
        while (table[place] !== 0) place = (place + 1) & (table.length - 1);
        table[place] = (hash & -words.length) | list;
      }
    };
    if (this.#lock) this.#lock.alone(rebuild);
    else rebuild();
  }

  /** What other threads need to make their own `Lists` over these. */
  share(threads: number): SharedLists {
    // The lists in unfinished blocks are not counted yet, and must fit above the full load.
    this.#grow(16 * BLOCK * threads, 4 * BLOCK * threads);
    const { words, table } = this.#stores;
    const counters = sharedArray(this.#counters.length);
    counters.set(this.#counters);
    try {
      const lock = new Lock();
      const shared = { words: words.share(counters[END]), table: table.share() };
      [this.#counters, this.#lock] = [counters, lock];
      return { ...shared, counters, lock: lock.flags };
    } finally {
      [this.words, this.#table] = [words.array, table.array];
    }
  }

  /** A thread other than the owner may use the lists only within this. */
  visit<T>(work: () => T): T {
    const lock = this.#lock;
    if (!lock || this.#isOwner) return work();
    return lock.inside(() => {
      this.words = this.#stores.words.resize(this.#counters[WORDS] ?? 0);
      this.#table = this.#stores.table.resize(this.#counters[PLACES] ?? 0);
      return work();
    });
  }
}
