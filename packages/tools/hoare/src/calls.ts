// Works out calls of functions. Their recursion is kept on a list, so no depth overflows the stack.

import type { Definition, Outcome } from "./functions.ts";

/** A call whose arguments have been evaluated. */
export interface Invocation {
  readonly definition: Definition;
  readonly args: readonly bigint[];
}

/** The calls that one evaluation may work out. */
const MAX_CALLS = 20_000;
const MAX_REMEMBERED = 100_000;

/** A body has made a call whose result is not known yet. */
const WAITING = new Error("another call must be worked out first");

const keyOf = ({ args }: Invocation) => args.map((each) => each.toString(32)).join();

function remember(call: Invocation, outcome: Outcome): Outcome {
  call.definition.outcomes.set(keyOf(call), outcome);
  return outcome;
}

export class Calls {
  readonly #outcomeOfBody: (call: Invocation) => Outcome;
  /** Each waits for the one after it. */
  readonly #pending: Invocation[] = [];
  #count = 0;

  /** `outcomeOfBody` must ask `outcomeOf` for the calls that the body makes, and let what that throws pass. */
  constructor(outcomeOfBody: (call: Invocation) => Outcome) {
    this.#outcomeOfBody = outcomeOfBody;
  }

  outcomeOf(call: Invocation): Outcome {
    const { outcomes } = call.definition;
    const known = outcomes.get(keyOf(call));
    if (known !== undefined) return known;
    if (outcomes.size > MAX_REMEMBERED) outcomes.clear();
    // It stays unknown if it needs its own result, or if the calls run out.
    remember(call, "unknown");
    if (this.#pending.push(call) > 1) throw WAITING;
    return this.#workOut();
  }

  /** A body that has to wait is evaluated again from its start, once the call that it made is known. */
  #workOut(): Outcome {
    let outcome: Outcome = "unknown";
    for (let call = this.#pending.at(-1); call; call = this.#pending.at(-1)) {
      try {
        outcome = remember(call, this.#outcomeOfBody(call));
        this.#pending.pop();
      } catch (error) {
        if (error !== WAITING) throw error;
        if (++this.#count <= MAX_CALLS) continue;
        this.#pending.length = 0;
        return "unknown";
      }
    }
    return outcome;
  }
}
