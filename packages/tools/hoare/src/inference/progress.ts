// Guesses at how far a loop has come towards a sum, a product or a call that an assertion mentions.

import { INTEGER, subformulas, type Formula } from "@b-machines/language";
import { integer, nameOf, operation, predicate, typeOf } from "@b-machines/system";
import { isRecurrence, substituted } from "../formulas.ts";
import { callIn } from "../functions.ts";
import { formulaOfSeries, seriesIn } from "../series.ts";

const MAX_CHANGING = 8;
const MAX_REPLACED_TOGETHER = 3;

/** `changing` has the variables that the loop writes. */
export function progressCandidates(
  claims: readonly Formula[],
  changing: readonly Formula[],
): Formula[] {
  const variables = changing.slice(0, MAX_CHANGING);
  const integers = variables.filter((each) => typeOf(each).kind === "integer");
  return claims.flatMap(outermostIn).flatMap((whole) => {
    const isInteger = typeOf(whole).kind === "integer";
    const holders = variables.filter((each) => typeOf(each).kind === typeOf(whole).kind);
    return partsOf(whole, integers).flatMap((part) => [
      // A variable holds what has been done, as in `f = fact(i)`.
      ...holders.map((each) => predicate("=", each, part)),
      // The answer stays the same, as in `gcd(x, y) = gcd(a, b)`.
      predicate("=", part, whole),
      // What has been done and what is left make the whole, as in `f * fact(i) = fact(n)`.
      ...(isInteger ? integers : []).flatMap((each) =>
        (["*", "+"] as const).map((operator) =>
          predicate("=", operation(operator, INTEGER, each, part), whole),
        ),
      ),
    ]);
  });
}

/** The outermost sums, products and calls that no quantifier covers. */
function outermostIn(formula: Formula): Formula[] {
  if (isRecurrence(formula)) return [formula];
  return formula.kind === "binder" ? [] : subformulas(formula).flatMap(outermostIn);
}

/** The same sum, product or call with counters in place of its arguments, or of an end of its range. */
function partsOf(whole: Formula, counters: readonly Formula[]): Formula[] {
  const [call, series] = [callIn(whole), seriesIn(whole)];
  const slots = series ? [series.low, series.high] : (call?.args ?? []);
  const filled = (values: readonly Formula[]): Formula => {
    const [low = whole, high = whole] = values;
    // Nothing is replaced here, but a counter that has the name of a variable in the range is renamed.
    if (series) return substituted(formulaOfSeries({ ...series, low, high }), (node) => node);
    return call ? operation("apply", typeOf(whole), nameOf(call.definition), ...values) : whole;
  };
  const singly = slots.flatMap((slot, at) =>
    counters
      .flatMap((each) => [
        each,
        operation("-", INTEGER, each, integer(1)),
        operation("+", INTEGER, each, integer(1)),
        operation("-", INTEGER, slot, each),
      ])
      .map((value) => slots.with(at, value)),
  );
  const isFew = slots.length > 1 && slots.length <= MAX_REPLACED_TOGETHER;
  return [...(isFew ? arrangements(counters, slots.length) : []), ...singly].map(filled);
}

function arrangements(items: readonly Formula[], length: number): Formula[][] {
  if (length === 0) return [[]];
  return items.flatMap((first, at) =>
    arrangements(items.toSpliced(at, 1), length - 1).map((rest) => [first, ...rest]),
  );
}
