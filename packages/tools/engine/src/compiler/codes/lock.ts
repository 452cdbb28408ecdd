// A readers-writer lock: any number of threads may use something at once, until its owner needs it alone.

import { sharedArray } from "./words.ts";

const [IS_SHUT, INSIDE] = [0, 1];

export class Lock {
  readonly flags: Int32Array;

  constructor(flags = sharedArray(2)) {
    this.flags = flags;
  }

  /** The work must not wait for the owner. */
  inside<T>(work: () => T): T {
    const { flags } = this;
    for (Atomics.add(flags, INSIDE, 1); Atomics.load(flags, IS_SHUT) === 1;) {
      this.#leave();
      Atomics.wait(flags, IS_SHUT, 1);
      Atomics.add(flags, INSIDE, 1);
    }
    try {
      return work();
    } finally {
      this.#leave();
    }
  }

  /** Only the owner may call it. */
  alone(work: () => void): void {
    const { flags } = this;
    Atomics.store(flags, IS_SHUT, 1);
    for (let inside; (inside = Atomics.load(flags, INSIDE)) > 0;)
      Atomics.wait(flags, INSIDE, inside);
    try {
      work();
    } finally {
      Atomics.store(flags, IS_SHUT, 0);
      Atomics.notify(flags, IS_SHUT);
    }
  }

  #leave(): void {
    Atomics.sub(this.flags, INSIDE, 1);
    if (Atomics.load(this.flags, IS_SHUT) === 1) Atomics.notify(this.flags, INSIDE);
  }
}
