// A clause that lists the values which some variables have together in the samples.

import { format } from "@b-machines/kernel";
import type { Samples } from "./samples.ts";
import type { Term } from "./vocabulary.ts";

/** Nothing if there are more than `most`. A deferred set's elements have no names, so a clause with those will not be read. */
export function listingOf(
  terms: readonly Term[],
  samples: Samples,
  most: number,
): { readonly text: string; readonly count: number } | undefined {
  const tupleOf = (parts: readonly string[]) =>
    parts.length > 1 ? `(${parts.join(", ")})` : parts.join();
  const tuples = new Set<string>();
  for (const state of samples.states) {
    const values = terms.flatMap(({ formula }) => samples.valueIn(formula, state) ?? []);
    if (values.length < terms.length) return undefined;
    if (tuples.add(tupleOf(values.map((each) => format(each)))).size > most) return undefined;
  }
  const sorted = [...tuples].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const text = `${tupleOf(terms.map((each) => each.text))} : {${sorted.join(", ")}}`;
  return { text, count: tuples.size };
}
