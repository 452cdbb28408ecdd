// A table of literals is a new symbol, with the bounds of its values. Most proofs need no more, so its rows are a detail.

import type { Type } from "@b-machines/language";
import type { Script } from "./script.ts";
import { fromTerms, termOf, toTerms, type Symbolic } from "./symbolic.ts";
import { indexOf, literalKeyOf, sortedByNumber } from "./tables.ts";
import { between, equals, numeral, type Term } from "./terms.ts";

/** `spelledOut` must give one of the values, whatever it is given. */
export function lookUpOf(
  script: Script,
  from: Type,
  to: Type,
  values: readonly Symbolic[],
  spelledOut: (x: Symbolic) => Symbolic,
): (x: Symbolic) => Symbolic {
  const index = indexOf(values, (each) => each);
  if (!index || typeof values[0] !== "string") return spelledOut;
  const numbers = sortedByNumber(index)?.map(([each]) => numeral(each));
  const [low, high] = [numbers?.at(0), numbers?.at(-1)];
  let symbol: ((args: readonly Term[]) => Term) | undefined;
  return (x) => {
    if (literalKeyOf(x) !== undefined) return spelledOut(x);
    symbol ??= script.functionDeterminedBy(
      `table ${script.withVariables(script.sortsOf(from), (terms) => `(${terms.join(" ")}) ${termOf(spelledOut(fromTerms(script, from, terms)))}`)}`,
      script.sortsOf(from),
      script.sortsOf(to).join(),
    );
    const value = symbol(toTerms(script, x));
    if (script.isFirst(value)) {
      if (low && high) script.assume(between(low, value, high));
      script.assume(equals(value, termOf(spelledOut(x))), "detail");
    }
    return value;
  };
}
