// Interns lists of codes: equal lists get one number, and the empty list gets 0.

import { spend } from "../../evaluator/interruptions.ts";
import { mix } from "./rows.ts";

/** Roughly what V8 takes for an array, and for each of its items. */
const BYTES = { list: 72, item: 8 };

export class Lists {
  readonly all: (readonly number[])[] = [];
  bytes = 0;
  /** Open addressing, two words to a place: a list's number plus one, and its hash. */
  #table = new Int32Array(128);

  constructor() {
    this.intern([]);
  }

  intern(list: readonly number[]): number {
    spend(list.length);
    const table = this.#table;
    const mask = table.length - 2;
    let hash = list.length;
    for (let index = 0; index < list.length; index++) hash = mix(hash, list[index] ?? 0);
    let place = hash & mask;
    for (; table[place] !== 0; place = (place + 2) & mask) {
      const known = (table[place] ?? 0) - 1;
      if (table[place + 1] === hash && areAlike(this.all[known] ?? [], list)) return known;
    }
    // A copy has no room left over from growing.
    table[place] = this.all.push(list.slice());
    table[place + 1] = hash;
    this.bytes += BYTES.list + BYTES.item * list.length;
    if (this.all.length * 4 > table.length) this.#grow();
    return this.all.length - 1;
  }

  #grow(): void {
    const old = this.#table;
    const table = (this.#table = new Int32Array(old.length * 2));
    const mask = table.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from] === 0) continue;
      const hash = old[from + 1] ?? 0;
      let place = hash & mask;
      while (table[place] !== 0) place = (place + 2) & mask;
      table[place] = old[from] ?? 0;
      table[place + 1] = hash;
    }
  }
}

function areAlike(left: readonly number[], right: readonly number[]): boolean {
  if (left.length !== right.length) return false;
  for (let index = 0; index < left.length; index++) if (left[index] !== right[index]) return false;
  return true;
}
