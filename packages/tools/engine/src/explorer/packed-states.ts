// States as rows of words, each with the number of the state from which it was first reached.

import type { Setup } from "@b-machines/kernel";
import {
  isBailOut,
  powerOfTwoFor,
  Rows,
  Words,
  type PackedMachine,
  type SharedRows,
  type SharedWords,
} from "../compiler/index.ts";
import type { State } from "../evaluator/setup.ts";
import { visitAfter, type Visit } from "./monitor.ts";
import { findingsOf, keyOf } from "./space.ts";
import { bytesOfListed, type States } from "./states.ts";
import { PackedClasses } from "./symmetry/packed-classes.ts";
import type { Reduction } from "./symmetry/reduction.ts";

/** About what a step of a trace takes, by the time that it has been shown or saved. */
const BYTES_A_STEP = 1200;
const STEPS_A_SLICE = 100;
const FIRST_PARENTS = 1024;

export interface SharedStates {
  readonly rows: SharedRows;
  readonly parents: SharedWords;
}

export class PackedStates implements States {
  readonly machine: PackedMachine;
  readonly rows: Rows;
  /** With symmetry, `rows` has only the first state of each of these. */
  readonly classes: PackedClasses | undefined;
  readonly capacity: number;
  readonly #parents: Words;
  /** The states that fit no row, such as one with an integer beyond 2 ** 53. */
  readonly unpacked = new Map<number, Visit>();
  readonly #unpackedByKey = new Map<string, number>();
  #unpackedBytes = 0;
  readonly #setups: readonly Setup[];
  readonly #numbers: ReadonlyMap<Setup, number>;
  readonly #row: Int32Array;
  readonly #reduction: Reduction | undefined;

  constructor(
    machine: PackedMachine,
    setups: readonly Setup[],
    reduction?: Reduction,
    shared?: SharedStates,
  ) {
    const { width } = machine.packing;
    this.machine = machine;
    this.rows = new Rows(width, shared?.rows);
    this.#parents = new Words(shared?.parents ?? FIRST_PARENTS);
    this.classes = reduction && new PackedClasses(reduction, machine, setups);
    this.capacity = Math.floor(2 ** 29 / (this.classes?.width ?? width));
    this.#reduction = reduction;
    this.#setups = setups;
    this.#numbers = new Map(setups.map((setup, index) => [setup, index]));
    this.#row = new Int32Array(width);
  }

  get size(): number {
    return this.rows.size;
  }

  get bytes(): number {
    const { codecs } = this.machine.compilation;
    const own = this.rows.bytes + this.size * 4 + this.#unpackedBytes;
    const ofClasses = (this.classes?.bytes ?? 0) + (this.#reduction?.bytes ?? 0);
    return own + ofClasses + codecs.bytes;
  }

  add(visit: Visit, parent: number, admits: () => boolean): void {
    const key = this.#pack(visit);
    const isKnown = key === undefined ? this.has(this.#row, 0) : this.#unpackedByKey.has(key);
    if (isKnown || !admits()) return;
    if (key === undefined) this.classes?.add(this.#row, 0);
    const index = key === undefined ? this.rows.intern(this.#row, 0) : this.rows.skip();
    this.setParent(index, parent);
    if (key === undefined) return;
    this.unpacked.set(index, { setup: visit.setup, state: visit.state, depth: visit.depth });
    this.#unpackedByKey.set(key, index);
    this.#unpackedBytes += bytesOfListed(key);
  }

  /** Whether the state at `words[start]` is known, or its class. */
  has(words: Int32Array, start: number): boolean {
    return this.rows.find(words, start) >= 0 || (this.classes?.has(words, start) ?? false);
  }

  indexOf(visit: Visit): number {
    const key = this.#pack(visit);
    return key === undefined ? this.rows.find(this.#row, 0) : (this.#unpackedByKey.get(key) ?? -1);
  }

  /** Makes it the state that compiled code works on. It is true if that finds every clause true there. */
  isSound(index: number): boolean {
    const { machine, unpacked } = this;
    const { successors, changed } = machine;
    const { words, width } = this.rows;
    const parent = this.#parents.array[index] ?? -1;
    if (unpacked.size > 0 && unpacked.has(index)) return false;
    // The parent met every clause, so only those that read something else now can be false.
    const isFirst = parent < 0 || (unpacked.size > 0 && unpacked.has(parent));
    const before = (isFirst ? index : parent) * width;
    for (let word = 0; word < width; word++) {
      const now = words[index * width + word] ?? 0;
      successors.from[word] = now;
      changed[word] = now ^ (words[before + word] ?? 0);
    }
    return machine.holds(isFirst);
  }

  setParent(index: number, parent: number): void {
    const parents = this.#parents;
    if (index === parents.array.length) parents.resize(index * 2);
    parents.array[index] = parent;
  }

  /** What other threads need to make their own `PackedStates` over these. */
  share(): SharedStates {
    return { rows: this.rows.share(), parents: this.#parents.share(this.size) };
  }

  /** In another thread: takes in the states that the leader is known to have written. */
  follow(size: number): void {
    this.rows.follow(size);
    this.#parents.resize(Math.max(FIRST_PARENTS, powerOfTwoFor(size)));
  }

  at(index: number, depth: number): Visit {
    const kept = this.unpacked.get(index);
    if (kept) return kept;
    const { setup, state } = this.machine.packing.unpack(this.rows.words, index * this.rows.width);
    const owner = this.#setups[setup];
    if (!owner) throw new RangeError(`there is no setup ${setup}`);
    return { setup: owner, state, depth };
  }

  /** The way to a state, with every step taken again by the Model itself. */
  *replay(index: number, starts: readonly Visit[]): Generator<undefined, Visit> {
    const way: number[] = [];
    for (let next = index; next >= 0; next = this.#parents.array[next] ?? -1) way.push(next);
    let at = starts[way.pop() ?? 0];
    if (!at) throw new RangeError(`the state ${index} has no start`);
    for (const wanted of way.reverse()) {
      at = this.#stepTo(wanted, at);
      this.#unpackedBytes += BYTES_A_STEP;
      if (at.depth % STEPS_A_SLICE === 0) yield;
    }
    return at;
  }

  #stepTo(wanted: number, at: Visit): Visit {
    for (const finding of findingsOf(at.setup, at.state)) {
      const next = "step" in finding && visitAfter(at, finding.step);
      if (next && this.indexOf(next) === wanted) return next;
    }
    throw new RangeError("compiled code took a step that the evaluator does not");
  }

  /** Leaves the state in the row, or else gives its key. */
  #pack({ setup, state }: Visit): string | undefined {
    const number = this.#numbers.get(setup) ?? 0;
    try {
      this.machine.compilation.fuel.refill();
      this.machine.packing.pack(number, state as State, this.#row);
      return undefined;
    } catch (error) {
      if (!isBailOut(error)) throw error;
      return `${number} ${this.#reduction?.keyOf(setup, state) ?? keyOf(setup, state)}`;
    }
  }
}
