// Sums and products over a range. Each is a SIGMA or a PI of B, whose predicate is `low <= k & k <= high`.

import { INTEGER, subformulas, type Binder, type Formula, type Name } from "@b-machines/language";
import { predicate } from "@b-machines/system";

export interface Series {
  readonly binder: "SIGMA" | "PI";
  readonly counter: Name;
  readonly low: Formula;
  readonly high: Formula;
  readonly term: Formula;
}

/** The value over an empty range. */
export const unitOf = ({ binder }: Series): bigint => (binder === "SIGMA" ? 0n : 1n);

export const rangeOf = ({ counter, low, high }: Series): Formula =>
  predicate("&", predicate("<=", low, counter), predicate("<=", counter, high));

export function formulaOfSeries(series: Series): Binder {
  const { binder, counter, term } = series;
  return {
    kind: "binder",
    binder,
    variables: [counter],
    predicate: rangeOf(series),
    body: term,
    type: INTEGER,
    span: term.span,
  };
}

export function seriesIn(formula: Formula): Series | undefined {
  if (formula.kind !== "binder") return undefined;
  const { binder, variables, body: term } = formula;
  if (binder !== "SIGMA" && binder !== "PI") return undefined;
  const [counter] = variables;
  const [low, , , high] = subformulas(formula.predicate).flatMap(subformulas);
  return counter && low && high && term && { binder, counter, low, high, term };
}
