// Works out calls of functions. Their recursion is kept on a list, so no depth overflows the stack.

import type { Definition } from "./functions.ts";
import type { Scalar } from "./state.ts";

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
const recalled = (call: Invocation) => call.definition.results.get(keyOf(call));

function remember(call: Invocation, result: Scalar | "unknown"): void {
  const { results } = call.definition;
  if (results.size > MAX_REMEMBERED) results.clear();
  results.set(keyOf(call), result);
}

export class Calls {
  readonly #valueOfBody: (call: Invocation) => Scalar;
  /** Each waits for the one after it. */
  #pending: Invocation[] = [];
  #count = 0;

  /** `valueOfBody` must ask `resultOf` for the calls that the body makes, and let what that throws pass. */
  constructor(valueOfBody: (call: Invocation) => Scalar) {
    this.#valueOfBody = valueOfBody;
  }

  resultOf(call: Invocation): Scalar | "unknown" {
    const known = recalled(call);
    if (known !== undefined) return known;
    if (this.#pending.push(call) > 1) throw WAITING;
    this.#workOut();
    // A call that was too hard is remembered too, since trial runs make the same calls many times.
    const result = recalled(call) ?? "unknown";
    remember(call, result);
    return result;
  }

  /** A body that has to wait is evaluated again from its start, once the call that it made is known. */
  #workOut(): void {
    for (let call = this.#pending.at(-1); call; call = this.#pending.at(-1)) {
      try {
        remember(call, this.#valueOfBody(call));
        this.#pending.pop();
      } catch (error) {
        if (error !== WAITING) throw error;
        if (++this.#count > MAX_CALLS) this.#pending = [];
      }
    }
  }
}
