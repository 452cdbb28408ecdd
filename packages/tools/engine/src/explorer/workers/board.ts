// The shared memory in which the leading thread offers stretches of the queue, and any thread takes one.

import { sharedArray } from "../../compiler/index.ts";
import { batchOver, type Batch } from "../expander.ts";

/** The counters: the stretches that have been offered and taken, and the states that may be read. */
const [OFFERED, TAKEN, STATES, COUNTERS] = [0, 1, 2, 16];
const CLOSED = -1;
/** The words at the head of a tray. */
const [FIRST, END, COUNT, WORK, IS_DONE, HEAD] = [0, 1, 2, 3, 4, 16];

export const TRAY = { states: 1024, successors: 2 ** 14, words: 2 ** 18 };
const TRAYS_A_THREAD = 6;
/** Waking a thread takes longer than a short wait, so it first looks this many times. */
const SPINS = 2000;

/** Holds one stretch, and then the batch that was found from it. */
export class Tray {
  readonly batch: Batch;
  end = 0;
  readonly #head: Int32Array;

  constructor(memory: Int32Array) {
    this.#head = memory.subarray(0, HEAD);
    this.batch = batchOver(
      memory.subarray(HEAD, HEAD + TRAY.states),
      memory.subarray(HEAD + TRAY.states, HEAD + 2 * TRAY.states),
      memory.subarray(HEAD + 2 * TRAY.states),
    );
  }

  get isDone(): boolean {
    return Atomics.load(this.#head, IS_DONE) === 1;
  }

  open(first: number, end: number): void {
    const head = this.#head;
    head[FIRST] = first;
    head[END] = end;
    head[COUNT] = head[WORK] = head[IS_DONE] = 0;
  }

  /** Brings this thread's fields up to date. */
  read(): this {
    const head = this.#head;
    this.batch.first = head[FIRST] ?? 0;
    this.end = head[END] ?? 0;
    this.batch.count = head[COUNT] ?? 0;
    this.batch.work = head[WORK] ?? 0;
    return this;
  }

  finish(): void {
    const head = this.#head;
    head[COUNT] = this.batch.count;
    head[WORK] = Math.min(this.batch.work, 2 ** 30);
    Atomics.store(head, IS_DONE, 1);
    Atomics.notify(head, IS_DONE);
  }

  /** Whether it is done within the time. */
  waitFor(milliseconds: number): boolean {
    return waitWhile(this.#head, IS_DONE, 0, milliseconds);
  }
}

export class Board {
  readonly memory: Int32Array;
  readonly #trays: Tray[] = [];

  /** The leader gives the number of threads, and the others its memory. */
  constructor(width: number, source: number | Int32Array) {
    const length = HEAD + 2 * TRAY.states + Math.min(TRAY.successors * width, TRAY.words);
    this.memory =
      typeof source === "number"
        ? sharedArray(COUNTERS + source * TRAYS_A_THREAD * length)
        : source;
    for (let start = COUNTERS; start < this.memory.length; start += length)
      this.#trays.push(new Tray(this.memory.subarray(start, start + length)));
  }

  get capacity(): number {
    return this.#trays.length;
  }

  /** Every state below this number, and all that it refers to, has been written. */
  get states(): number {
    return Atomics.load(this.memory, STATES);
  }

  /** All that was offered has been taken, so it is the leader that holds the search up. */
  get isDrained(): boolean {
    return Atomics.load(this.memory, TAKEN) >= Atomics.load(this.memory, OFFERED);
  }

  /** Stretches are numbered as they are offered, and use the trays in turn. */
  trayOf(stretch: number): Tray {
    const tray = this.#trays[stretch % this.#trays.length];
    if (!tray) throw new RangeError(`there is no stretch ${stretch}`);
    return tray;
  }

  offer(stretches: number, states: number): void {
    Atomics.store(this.memory, STATES, states);
    Atomics.store(this.memory, OFFERED, stretches);
    Atomics.notify(this.memory, OFFERED);
  }

  close(): void {
    this.offer(CLOSED, this.states);
  }

  /** The earliest stretch that no thread has taken. */
  take(): number | undefined {
    const { memory } = this;
    for (let next; (next = Atomics.load(memory, TAKEN)) < Atomics.load(memory, OFFERED);)
      if (Atomics.compareExchange(memory, TAKEN, next, next + 1) === next) return next;
    return undefined;
  }

  /** Waits until there may be something to take. It is false once the search has ended. */
  waitForOffer(): boolean {
    const { memory } = this;
    waitWhile(memory, OFFERED, Atomics.load(memory, TAKEN), Infinity);
    return Atomics.load(memory, OFFERED) !== CLOSED;
  }
}

function waitWhile(words: Int32Array, index: number, value: number, milliseconds: number) {
  for (let spin = 0; spin < SPINS; spin++) if (Atomics.load(words, index) !== value) return true;
  return Atomics.wait(words, index, value, milliseconds) !== "timed-out";
}
