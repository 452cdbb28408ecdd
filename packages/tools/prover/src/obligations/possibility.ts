import { present, type Declaration, type Formula } from "@b-machines/language";
import { and, declared, nameOf, predicate, quantified } from "@b-machines/system";
import { freeNamesOf, replaced } from "../sequent.ts";

/** That some choices meet all that is asked of them. */
export function possibilityOf(facts: readonly Formula[]): Formula {
  const own = freeNamesOf(facts).filter(
    ({ kind }) => kind === "local variable" || kind === "output",
  );
  const equations = own.flatMap((each) =>
    present(each.standsFor).map((value) => predicate("=", nameOf(each), value)),
  );
  return forSome(own, and(...equations, ...facts));
}

export function forSome(unknowns: readonly Declaration[], body: Formula): Formula {
  return closed("#", unknowns, body);
}

export function closed(
  binder: "!" | "#",
  unknowns: readonly Declaration[],
  body: Formula,
): Formula {
  if (unknowns.length === 0) return body;
  const bound = new Map(
    unknowns.map((each) => [each, nameOf(declared(each.name, each.type, "bound variable"))]),
  );
  return quantified(binder, [...bound.values()], replaced(body, bound));
}
