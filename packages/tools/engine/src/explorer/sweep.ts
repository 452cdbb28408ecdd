// The fast part of the search: compiled code takes states from the queue for as long as they are
// ordinary. It stops before one with a fault, a goal, a deadlock or a limit, and leaves no trace of
// having tried it, so that the evaluator finds just what it would have found alone.

import { isBailOut } from "../compiler/index.ts";
import type { Coverage } from "./coverage.ts";
import type { PackedStates } from "./packed-states.ts";
import type { Frontier } from "./states.ts";

export interface Bounds {
  readonly states: number;
  readonly transitions: number;
  readonly depth: number;
  /** A limit has been reached, so states are checked and no longer expanded. */
  readonly isFull: boolean;
  readonly mayDeadlock: boolean;
  /** Whether these cuts are on record already. */
  readonly isScopeNoted: boolean;
  readonly isDepthNoted: boolean;
}

/** Work is counted in steps of compiled code. */
const WORK = { transition: 4, evaluatorStep: 20, slice: 200_000 };
const MAX_BACKOFF = 256;

export class Sweep {
  work = 0;
  readonly #states: PackedStates;
  readonly #frontier: Frontier;
  readonly #coverage: Coverage;
  /** Where the code keeps bailing out, it is not tried for a number of states that doubles each time. */
  #skipUntil = 0;
  #backoff = 0;

  constructor(states: PackedStates, frontier: Frontier, coverage: Coverage) {
    this.#states = states;
    this.#frontier = frontier;
    this.#coverage = coverage;
  }

  /** Runs for one slice. It is false if the next state is for the evaluator. */
  run(bounds: Bounds): boolean {
    const frontier = this.#frontier;
    const { rows, machine } = this.#states;
    const { compilation } = machine;
    const { fuel } = compilation;
    const [start, end] = [frontier.index, this.work + WORK.slice];
    if (start < this.#skipUntil) return false;
    try {
      while (frontier.index < rows.size && this.work < end) {
        fuel.refill();
        if (!this.#take(bounds)) return false;
        this.work += machine.size + fuel.spent + compilation.evaluatorSteps * WORK.evaluatorStep;
        compilation.evaluatorSteps = 0;
        frontier.advance(rows.size);
      }
      return true;
    } catch (error) {
      if (!isBailOut(error)) throw error;
      this.#backoff = frontier.index > start ? 0 : Math.min(this.#backoff * 2 + 1, MAX_BACKOFF);
      this.#skipUntil = frontier.index + this.#backoff;
      return false;
    }
  }

  #take(bounds: Bounds): boolean {
    const { machine } = this.#states;
    if (!this.#states.isSound(this.#frontier.index) || machine.isGoal()) return false;
    if (bounds.isFull) return true;
    if (!machine.isInScope()) return bounds.isScopeNoted;

    machine.dispatcher.expand();
    return this.#commit(bounds);
  }

  #commit(bounds: Bounds): boolean {
    const states = this.#states;
    const frontier = this.#frontier;
    const { rows, classes } = states;
    const { words, length, loops, unreported } = states.machine.successors;
    const moves = (length / rows.width) | 0;
    if (moves + loops === 0) return bounds.mayDeadlock;
    if (frontier.transitions + moves + loops >= bounds.transitions) return false;

    if (frontier.depth >= bounds.depth) {
      if (!bounds.isDepthNoted && this.#unknownSuccessors() > 0) return false;
    } else {
      const room = bounds.states - rows.size;
      if (moves > room && this.#unknownSuccessors() > room) return false;
      for (let start = 0; start < length; start += rows.width) {
        if (classes && (rows.find(words, start) >= 0 || !classes.add(words, start))) continue;
        const { size } = rows;
        if (rows.intern(words, start) === size) states.setParent(size, frontier.index);
      }
    }
    frontier.transitions += moves + loops;
    this.work += (moves + loops) * WORK.transition + (classes?.takeWork() ?? 0);
    if (unreported.length > 0) this.#report();
    return true;
  }

  #unknownSuccessors(): number {
    const states = this.#states;
    const { words, length } = states.machine.successors;
    let count = 0;
    for (let start = 0; start < length; start += states.rows.width)
      if (!states.has(words, start)) count++;
    return count;
  }

  #report(): void {
    const { unreported, coverable, isReported } = this.#states.machine.successors;
    for (const index of unreported) {
      const covered = coverable[index];
      if (covered) this.#coverage.note(covered);
      isReported[index] = true;
    }
  }
}
