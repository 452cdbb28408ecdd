// Induction on a measure: to prove `!x.P`, P may be assumed wherever the measure is a smaller natural number.
// If there were counterexamples with such measures, that would be true at one with the least.

import { INTEGER, type Binder, type Declaration, type Formula } from "@b-machines/language";
import {
  and,
  declarationIn,
  declared,
  elementOf,
  implies,
  integer,
  mentions,
  nameOf,
  operation,
  predicate,
  quantified,
  typeOf,
} from "@b-machines/system";
import { isDefined } from "../obligations/partial-operators.ts";
import { replaced } from "../sequent.ts";
import type { Hint } from "./hints.ts";
import { instanceOf } from "./instantiation.ts";

/** `opened` has the unknown that stands for each of the goal's bound names. Nothing if the hint is not about those. */
export function inductionHypotheses(
  hint: Hint,
  goal: Binder,
  opened: ReadonlyMap<Declaration, Declaration>,
  names: readonly Declaration[],
): Formula[] {
  const [part] = hint.parts;
  const written = part && hint.read(part, [...names, ...opened.values()]);
  if (!written || !mentions(written, [...opened.values()])) return [];
  const { kind } = typeOf(written);
  if (kind !== "integer" && kind !== "set") {
    hint.use = { ...hint.use, obstacle: "an induction is on a number, a set or a sequence" };
    return [];
  }
  hint.noteUse();
  const measure = kind === "set" ? operation("card", INTEGER, written) : written;
  const other = replaced(
    measure,
    new Map([...opened].map(([bound, unknown]) => [unknown, nameOf(bound)])),
  );
  const isSmaller = and(
    isDefined(measure),
    isDefined(other),
    predicate("<=", integer(0), other),
    predicate("<", other, measure),
  );
  const general = quantified("!", goal.variables, implies(isSmaller, goal.predicate));
  const measured = [...opened].filter(([, unknown]) => mentions(measure, [unknown]));
  const particular = measured.flatMap(([bound, unknown]) => {
    const { values, facts } = neighboursOf(nameOf(unknown));
    const instances = values.flatMap(
      (value) =>
        instanceOf(general, (each) => (declarationIn(each) === bound ? value : undefined)) ?? [],
    );
    return [...facts, ...instances];
  });
  // A hypothesis about all sets only slows the solver.
  const isOverSets = measured.some(([{ type }]) => type.kind === "set");
  return isOverSets ? particular : [general, ...particular];
}

/** The values at which a proof by induction usually needs its hypothesis. The facts only say what a new name is. */
function neighboursOf(x: Formula): { values: Formula[]; facts: Formula[] } {
  const type = typeOf(x);
  if (type.kind === "integer")
    return {
      values: [operation("-", type, x, integer(1)), operation("+", type, x, integer(1))],
      facts: [],
    };
  if (type.kind !== "set") return { values: [], facts: [] };
  const element = elementOf(type);
  const some = nameOf(declared("element", element, "local variable"));
  const isIndexed = element.kind === "pair" && element.first.kind === "integer";
  return {
    values: [
      ...(isIndexed ? [operation("front", type, x), operation("tail", type, x)] : []),
      operation("-", type, x, operation("{}", type, some)),
    ],
    facts: [implies(predicate("/=", x, operation("{}", type)), predicate(":", some, x))],
  };
}
