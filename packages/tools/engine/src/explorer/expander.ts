// Runs compiled code on a stretch of the queue, and changes nothing that the search keeps.

import { isBailOut } from "../compiler/index.ts";
import type { PackedStates } from "./packed-states.ts";

/** What was found from some ordinary states that follow each other in the queue. */
export interface Batch {
  first: number;
  count: number;
  /** For each state: its transitions, or `OUT_OF_SCOPE`, and where its successors end in `words`. */
  readonly transitions: Int32Array;
  readonly ends: Int32Array;
  words: Int32Array;
  work: number;
}

export function batchOver(transitions: Int32Array, ends: Int32Array, words: Int32Array): Batch {
  return { first: 0, count: 0, transitions, ends, words, work: 0 };
}

export const OUT_OF_SCOPE = -1;

/** Work is counted in steps of compiled code. */
export const WORK = { transition: 4, evaluatorStep: 20, batch: 4000, slice: 200_000 };
const MAX_STATES = 256;

export class Expander {
  /** Why the last batch ended where it did, if that was not for its size. */
  obstacle: "state" | "bail-out" | undefined;
  readonly #states: PackedStates;
  readonly #batch: Batch;

  constructor(states: PackedStates) {
    this.#states = states;
    const [transitions, ends] = [new Int32Array(MAX_STATES), new Int32Array(MAX_STATES)];
    this.#batch = batchOver(transitions, ends, states.machine.successors.words);
  }

  /**
   * A state may bring news: something covered, or a doubt. That is for the search to hear in its turn,
   * so only the state that is `next` in the queue may bring any, and it is then alone in its batch.
   */
  expand(first: number, end: number, turn: "next" | "ahead" | "check only"): Batch {
    const states = this.#states;
    const batch = this.#batch;
    const { machine } = states;
    const { compilation, successors } = machine;
    const { fuel } = compilation;
    const most = Math.min(end - first, MAX_STATES);
    let count = 0;
    let work = 0;
    successors.length = 0;
    successors.forgetCoverage();
    compilation.mayDoubt = turn !== "ahead";
    compilation.hasDoubted = false;
    this.obstacle = undefined;
    if (fuel.spent > 0) fuel.refill();
    try {
      for (
        let hasNews = false;
        count < most && work + fuel.spent < WORK.batch && !hasNews;
        count++
      ) {
        const start = successors.length;
        let transitions = 0;
        const isOrdinary = states.isSound(first + count) && !machine.isGoal();
        if (isOrdinary && turn !== "check only") {
          if (machine.isInScope()) {
            machine.dispatcher.expand();
            transitions = successors.loops + (successors.length - start) / states.rows.width;
          } else transitions = OUT_OF_SCOPE;
        }
        hasNews = successors.unreported.length > 0 || compilation.hasDoubted;
        if (!isOrdinary || (hasNews && !compilation.mayDoubt)) {
          this.obstacle = "state";
          break;
        }
        batch.transitions[count] = transitions;
        batch.ends[count] = successors.length;
        work += machine.size + Math.max(transitions, 0) * WORK.transition;
        work += compilation.evaluatorSteps * WORK.evaluatorStep;
        compilation.evaluatorSteps = 0;
        compilation.mayDoubt = false;
      }
    } catch (error) {
      if (!isBailOut(error)) throw error;
      this.obstacle = "bail-out";
    }
    batch.first = first;
    batch.count = count;
    batch.words = successors.words;
    batch.work = work + fuel.spent;
    return batch;
  }
}
