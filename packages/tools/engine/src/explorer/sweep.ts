// The fast part of the search: it takes in, in the order of the queue, what compiled code finds from
// ordinary states. It stops before one with a fault, a goal, a deadlock or a limit, and leaves no trace of
// having tried it, so that the evaluator finds just what it would have found alone.

import { isBailOut, Lookahead } from "../compiler/index.ts";
import type { Coverage } from "./coverage.ts";
import { Expander, OUT_OF_SCOPE, WORK, type Batch } from "./expander.ts";
import type { PackedStates } from "./packed-states.ts";
import type { Frontier } from "./states.ts";
import type { Crew } from "./workers/crew.ts";

export interface Bounds {
  readonly states: number;
  readonly transitions: number;
  readonly depth: number;
  /** A slice ends with the state that brings the transitions to this. */
  readonly pause: number;
  /** A limit has been reached, so states are checked and no longer expanded. */
  readonly isFull: boolean;
  readonly mayDeadlock: boolean;
  /** Whether these cuts are on record already. */
  readonly isScopeNoted: boolean;
  readonly isDepthNoted: boolean;
}

const MAX_BACKOFF = 256;

export class Sweep {
  work = 0;
  /** Other threads, which expand the states further along the queue. */
  crew: Crew | undefined;
  readonly #states: PackedStates;
  readonly #frontier: Frontier;
  readonly #coverage: Coverage;
  readonly #expander: Expander;
  readonly #ahead: Lookahead;
  /** Where the code keeps bailing out, it is not tried for a number of states that doubles each time. */
  #skipUntil = 0;
  #backoff = 0;

  constructor(states: PackedStates, frontier: Frontier, coverage: Coverage) {
    this.#states = states;
    this.#frontier = frontier;
    this.#coverage = coverage;
    this.#expander = new Expander(states);
    this.#ahead = new Lookahead(states.rows);
  }

  /** The work of a state, on average. */
  get pace(): number {
    return this.work / Math.max(this.#frontier.index, 1);
  }

  /** Runs for one slice. It is false if the next state is for the evaluator. */
  run(bounds: Bounds): boolean {
    const frontier = this.#frontier;
    const { rows, machine } = this.#states;
    const crew = bounds.isFull ? undefined : this.crew;
    const end = this.work + WORK.slice;
    if (frontier.index < this.#skipUntil) return false;
    try {
      while (frontier.index < rows.size && this.work < end) {
        const lead = crew ? crew.leadAt(frontier.index, this.pace) : rows.size;
        if (lead === undefined) break;
        if (!(typeof lead === "number" ? this.#takeOwn(lead, bounds) : this.#take(lead, bounds)))
          return false;
        // The search hears of doubts between slices.
        if (machine.compilation.hasDoubted || frontier.transitions >= bounds.pause) break;
      }
      return true;
    } catch (error) {
      if (!isBailOut(error)) throw error;
      return false;
    }
  }

  #takeOwn(end: number, bounds: Bounds): boolean {
    const { index } = this.#frontier;
    const expander = this.#expander;
    const batch = expander.expand(index, end, bounds.isFull ? "check only" : "next");
    if (batch.count === 0 && expander.obstacle === "bail-out") {
      this.#backoff = index > this.#skipUntil ? 0 : Math.min(this.#backoff * 2 + 1, MAX_BACKOFF);
      this.#skipUntil = index + 1 + this.#backoff;
    }
    if (batch.count === 0 || !this.#take(batch, bounds)) return false;
    const { successors } = this.#states.machine;
    if (successors.unreported.length > 0 && !expander.obstacle)
      for (const covered of successors.report()) this.#coverage.note(covered);
    return true;
  }

  #take(batch: Batch, bounds: Bounds): boolean {
    const states = this.#states;
    const frontier = this.#frontier;
    const { rows, classes } = states;
    const { width } = rows;
    const { first, count, ends, words } = batch;
    const last = ends[count - 1] ?? 0;
    let start = frontier.index > first ? (ends[frontier.index - first - 1] ?? 0) : 0;
    this.#ahead.restart();
    this.work += batch.work;
    batch.work = 0;
    for (let place = frontier.index - first; place < count; place++) {
      const end = ends[place] ?? 0;
      const transitions = batch.transitions[place] ?? 0;
      if (!bounds.isFull && !this.#isWithin(bounds, transitions, words, start, end)) return false;
      if (classes) states.machine.compilation.fuel.refill();
      for (; start < end && frontier.depth < bounds.depth; start += width) {
        const hash = this.#ahead.hashAt(words, start, last);
        if (classes && (rows.find(words, start, hash) >= 0 || !classes.add(words, start))) continue;
        const { size } = rows;
        if (rows.intern(words, start, hash) === size) states.setParent(size, frontier.index);
      }
      start = end;
      if (classes) this.work += classes.takeWork();
      frontier.transitions += Math.max(transitions, 0);
      frontier.advance(rows.size);
      if (frontier.transitions >= bounds.pause) break;
    }
    return true;
  }

  #isWithin(bounds: Bounds, transitions: number, words: Int32Array, start: number, end: number) {
    const frontier = this.#frontier;
    const states = this.#states;
    if (transitions === OUT_OF_SCOPE) return bounds.isScopeNoted;
    if (transitions === 0) return bounds.mayDeadlock;
    if (frontier.transitions + transitions >= bounds.transitions) return false;
    const isDeepest = frontier.depth >= bounds.depth;
    const room = isDeepest ? 0 : bounds.states - states.rows.size;
    if (transitions <= room || (isDeepest && bounds.isDepthNoted)) return true;
    let unknown = 0;
    for (; start < end; start += states.rows.width) if (!states.has(words, start)) unknown++;
    return unknown <= room;
  }
}
