// Clauses that list the values which some variables have in the samples.

import { format, type Value } from "@b-machines/kernel";
import { printFormula } from "@b-machines/language";
import { isListed } from "./atoms.ts";
import type { Samples } from "./samples.ts";
import type { Term, Vocabulary } from "./vocabulary.ts";

const costOf = (count: number) => 3 + count / 3;

/** A deferred set's elements have no names, so no clause lists those. */
export class Listings {
  readonly #vocabulary: Vocabulary;
  readonly #samples: Samples;

  constructor(vocabulary: Vocabulary, samples: Samples) {
    this.#vocabulary = vocabulary;
    this.#samples = samples;
  }

  /** The values that some terms have together, if there are at most so many. */
  ofValues(terms: readonly Term[], most: number): Term[] {
    const tupleOf = (parts: readonly string[]) => `(${parts.join(", ")})`;
    const tuples = this.#distinct(terms, most, (values) => [
      tupleOf(values.map((each) => format(each))),
    ]);
    const subject = tupleOf(terms.map(({ text }) => text));
    if (!tuples) return [];
    if (tuples.length === 1) return this.#tidy(`${subject} = ${tuples.join()}`, -3);
    const text = `${subject} : {${tuples.join()}}`;
    return this.#tidy(text, tuples.length + text.length / 30);
  }

  /** The elements that a set may have, if there are at most so many. */
  ofElements(set: Term, most: number): Term[] {
    const elements = this.#distinct([set], most, ([value]) =>
      isListed(value) ? value.elements.map((each) => format(each)) : [],
    );
    return elements?.length
      ? this.#tidy(`${set.text} <: {${elements.join()}}`, elements.length)
      : [];
  }

  #distinct(
    terms: readonly Term[],
    most: number,
    itemsOf: (values: readonly Value[]) => string[],
  ): string[] | undefined {
    const items = new Set<string>();
    for (const state of this.#samples.states) {
      const values = terms.flatMap(({ formula }) => this.#samples.valueIn(formula, state) ?? []);
      if (values.length < terms.length) return undefined;
      for (const each of itemsOf(values)) items.add(each);
      if (items.size > most) return undefined;
    }
    return [...items].sort(new Intl.Collator("en", { numeric: true }).compare);
  }

  #tidy(text: string, count: number): Term[] {
    return this.#vocabulary
      .term(text, 0)
      .flatMap(({ formula }) => this.#vocabulary.term(printFormula(formula), costOf(count)));
  }
}
