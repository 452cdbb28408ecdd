// Assumes a lemma of the terms of one obligation.

import { INTEGER, set, type Formula } from "@b-machines/language";
import type { Bound } from "./binders.ts";
import type { Topic } from "./lemmas.ts";
import type { Script } from "./script.ts";
import { isSet, termOf, type Symbolic } from "./symbolic.ts";
import { typedLemmas } from "./typed-lemmas.ts";

/**
 * Which lemmas are assumed. `plain` has those about each term, and `wide` those about terms together, which are many.
 * So it leaves out the ones that turn a size into a quantifier, while `deep` has them all.
 */
export type Depth = "plain" | "wide" | "deep";

export class Instances {
  readonly depth: Depth;
  readonly #script: Script;
  readonly #encode: (node: Formula, bound: Bound) => Symbolic;
  #isUsed = false;

  constructor(script: Script, encode: (node: Formula, bound: Bound) => Symbolic, depth: Depth) {
    this.depth = depth;
    this.#script = script;
    this.#encode = encode;
  }

  /** Whether what is being encoded stands in the obligation itself, and under none of its binders. */
  get isAtTop(): boolean {
    return !this.#script.isInLemma && !this.#script.isUnderBinder;
  }

  /** Whether any lemma has been assumed. */
  get isUsed(): boolean {
    return this.#isUsed;
  }

  /** The values are those of the topic's letters: sets, or integers. */
  assume(topic: Topic, ...values: readonly Symbolic[]): void {
    const types = values.map((each) => (isSet(each) ? set(each.element) : INTEGER));
    const { letters, formulas } = typedLemmas(topic, types);
    const bound = new Map(letters.map((each, index) => [each, values[index] ?? ""]));
    this.#isUsed = true;
    for (const each of formulas) this.#script.assumeLemma(() => termOf(this.#encode(each, bound)));
  }
}
