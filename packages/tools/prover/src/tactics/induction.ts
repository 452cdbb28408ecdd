// Induction on a measure: to prove `!x.P`, P may be assumed wherever the measure is a smaller natural number.
// If there were counterexamples with such measures, that would be true at one with the least.

import {
  INTEGER,
  suffixed,
  type Binder,
  type Declaration,
  type Formula,
} from "@b-machines/language";
import {
  and,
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
  // The hypothesis binds new names, since the unknowns are spelled as the goal's were.
  const earlier = new Map(
    [...opened].map(([bound, { name, type }]) => [
      bound,
      nameOf(declared(suffixed(name, "_0"), type, "bound variable")),
    ]),
  );
  const other = replaced(
    measure,
    new Map([...opened].map(([bound, unknown]) => [unknown, earlier.get(bound) ?? nameOf(bound)])),
  );
  const isSmaller = and(
    isDefined(measure),
    isDefined(other),
    predicate("<=", integer(0), other),
    predicate("<", other, measure),
  );
  const general = quantified(
    "!",
    [...earlier.values()],
    implies(isSmaller, replaced(goal.predicate, earlier)),
  );
  const measured = [...opened].filter(([, unknown]) => mentions(measure, [unknown]));
  const particular = measured.flatMap(([bound, unknown]) => {
    const { values, facts } = neighboursOf(nameOf(unknown), measure.kind !== "name");
    const instances = values.flatMap(
      (value) =>
        instanceOf(general, (each) => (each === earlier.get(bound) ? value : undefined)) ?? [],
    );
    return [...facts, ...instances];
  });
  // A hypothesis about all sets only slows the solver.
  const isOverSets = measured.some(([{ type }]) => type.kind === "set");
  return isOverSets ? particular : [general, ...particular];
}

/** The values at which a proof by induction usually needs its hypothesis. The facts only say what a new name is. */
function neighboursOf(x: Formula, mayRise: boolean): { values: Formula[]; facts: Formula[] } {
  const type = typeOf(x);
  if (type.kind === "integer")
    return {
      values: (["-", "+"] as const)
        .slice(0, mayRise ? 2 : 1)
        .map((sign) => operation(sign, type, x, integer(1))),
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
