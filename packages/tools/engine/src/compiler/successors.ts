// Where compiled operations put what they find from one state. Nothing is allocated for a transition.

import type { Bindings } from "@b-machines/kernel";
import { grown } from "./codes/words.ts";

/** That an operation was enabled, perhaps with an output. */
export interface Covered {
  readonly operation: string;
  readonly outputs: Bindings;
}

export class Successors {
  /** The state that is being expanded. */
  readonly from: Int32Array;
  /** The states that its transitions lead to, end to end, apart from itself. They follow those that are here already. */
  words: Int32Array;
  length = 0;
  /** The transitions that lead back to it. */
  loops = 0;
  /** Everything that can be covered, whether each has been reported, and those that this state is the first to cover. */
  readonly coverable: Covered[] = [];
  readonly isReported: boolean[] = [];
  unreported: number[] = [];

  constructor(width: number) {
    this.from = new Int32Array(width);
    this.words = new Int32Array(width * 16);
  }

  /** Makes room for one more state, and says where it starts. */
  extend(): number {
    const { length } = this;
    if (length === this.words.length) this.words = grown(this.words, length * 2);
    this.length += this.from.length;
    return length;
  }

  /** The same, with a copy of the state to be changed. */
  add(): number {
    const start = this.extend();
    const { from, words } = this;
    for (let word = 0; word < from.length; word++) words[start + word] = from[word] ?? 0;
    return start;
  }

  forgetCoverage(): void {
    if (this.unreported.length > 0) this.unreported = [];
  }

  /** What this state is the first to cover, which from now on counts as reported. */
  report(): Covered[] {
    for (const index of this.unreported) this.isReported[index] = true;
    return this.unreported.flatMap((index) => this.coverable[index] ?? []);
  }

  expect(covered: Covered): number {
    this.isReported.push(false);
    return this.coverable.push(covered) - 1;
  }
}
