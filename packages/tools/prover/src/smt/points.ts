// The few elements at which two sets or two sums of an obligation are likely to differ,
// and the few numbers that are likely to bound a sum's terms.

import { isOperation, printType, type Formula, type Type } from "@b-machines/language";
import { partsIn } from "../sequent.ts";
import type { Script } from "./script.ts";
import { fromTerms, literal, type Symbolic, type SymbolicSet } from "./symbolic.ts";
import { comparedWith, type Term } from "./terms.ts";

/** A value that a name of the obligation has. */
export interface Named {
  readonly type: Type;
  readonly value: Symbolic;
}

const MAX_POINTS = 6;
const MAX_BOUNDS = 2;

export const haveOneType = (one: Type, other: Type): boolean => printType(one) === printType(other);

/**
 * The values with which some terms compare an element: the ends of a range, the place of an override,
 * what is added or taken away. Then come the names of that type. No proof rests on this being a good guess.
 */
export function pointsOf(
  script: Script,
  element: Type,
  describe: (x: Symbolic) => readonly Term[],
  names: readonly Named[],
): SymbolicSet {
  const compared = script.withVariables(script.sortsOf(element), (variables) => {
    const terms = describe(fromTerms(script, element, variables));
    return variables
      .map((variable) => terms.flatMap((term) => comparedWith(term, variable)))
      .reduce<Term[][]>(
        (tuples, parts) =>
          tuples
            .slice(0, MAX_POINTS)
            .flatMap((tuple) => [...new Set(parts)].map((part) => [...tuple, part])),
        [[]],
      );
  });
  const values = [
    ...compared.map((terms) => fromTerms(script, element, terms)),
    ...names.filter(({ type }) => haveOneType(type, element)).map(({ value }) => value),
  ];
  const distinct = new Map(values.map((each) => [JSON.stringify(each), each]));
  return literal(script, element, [...distinct.values()].slice(0, MAX_POINTS));
}

/** The numbers by which a goal multiplies. One may bound the terms of a sum. */
export function likelyBoundsIn(goal: Formula): Formula[] {
  const isFixed = (part: Formula) =>
    part.kind === "integer" ||
    (part.kind === "name" &&
      part.type?.kind === "integer" &&
      part.declaration?.kind !== "bound variable");
  return partsIn([goal])
    .flatMap((part) => (isOperation(part, "*") ? part.operands.filter(isFixed) : []))
    .slice(0, MAX_BOUNDS);
}
