// What an invariant says that a variable is, whether by an equation or point by point.

import {
  BOOLEAN,
  conjunctsOf,
  isOperation,
  type Binder,
  type Declaration,
  type Formula,
} from "@b-machines/language";
import {
  and,
  carrierOf,
  elementOf,
  mentions,
  operation,
  predicate,
  tupleOf,
} from "@b-machines/system";
import { isolated } from "../../formulas/isolating.ts";
import { domainOf, TOTAL_FUNCTIONS } from "../formulas/typing.ts";
import { isSame, valuesFor } from "../formulas/equations.ts";

/** Each formula that the conjuncts show to be equal to the variable. */
export function gluedValuesOf(variable: Declaration, conjuncts: readonly Formula[]): Formula[] {
  const rearranged = conjuncts.flatMap((each) => isolated(each, variable) ?? []);
  const pointwise = conjuncts.flatMap((each) =>
    each.kind === "binder" && each.binder === "!" ? fromPoints(variable, each, conjuncts) : [],
  );
  const values = new Set(valuesFor(variable, [...conjuncts, ...rearranged]));
  // One level may say `x = a(1)`, and the next only `a(1) = b(2)`.
  const equations = conjuncts.filter((each) => isOperation(each, "=")).flatMap(sidesIn);
  for (const value of values)
    for (const [one, other] of equations)
      if (isOperation(one, "apply") && isSame(one, value)) values.add(other);
  return [...values, ...pointwise];
}

/**
 * `!x.(x : S => (x : s <=> P))` gives `{x | x : S & P}`, and `!x.(x : S => f(x) = E)` gives `%x.(x : S | E)`.
 * Another conjunct must say that the variable has no point outside S.
 */
function fromPoints(variable: Declaration, all: Binder, conjuncts: readonly Formula[]): Formula[] {
  if (!isOperation(all.predicate, "=>") || variable.type.kind !== "set") return [];
  const { variables, span } = all;
  const [premise, conclusion] = all.predicate.operands;
  const domain = domainOf(variables, premise);
  const isIt = (formula: Formula) => formula.kind === "name" && formula.declaration === variable;
  const isPoint = (formulas: readonly Formula[]) => isSame(tupleOf(formulas), tupleOf(variables));
  if (!domain || mentions(domain, [variable])) return [];

  const typings = conjuncts.flatMap((each) =>
    isOperation(each, ":", "<:") && isIt(each.operands[0]) ? [each] : [],
  );
  const isSubset =
    isSame(domain, carrierOf(elementOf(variable.type))) ||
    typings.some(({ operator, operands: [, set] }) =>
      operator === "<:"
        ? isSame(set, domain)
        : isOperation(set, "POW", "POW1", "FIN", "FIN1") && isSame(set.operands[0], domain),
    );
  const isTotal = typings.some(
    ({ operator, operands: [, set] }) =>
      operator === ":" && isOperation(set, ...TOTAL_FUNCTIONS) && isSame(set.operands[0], domain),
  );
  const bound = { kind: "binder", variables, span, type: variable.type } as const;

  return conjunctsOf(conclusion)
    .flatMap(sidesIn)
    .filter(([, other]) => !mentions(other, [variable]))
    .flatMap(([own, other]): Formula[] => {
      if (isSubset && isOperation(own, ":") && isIt(own.operands[1]) && isPoint([own.operands[0]]))
        return [{ ...bound, binder: "{|}", predicate: and(premise, other) }];
      if (
        isTotal &&
        isOperation(own, "apply") &&
        isIt(own.operands[0]) &&
        isPoint(own.operands.slice(1))
      )
        return [{ ...bound, binder: "%", predicate: premise, body: other }];
      return [];
    });
}

/** The two sides of an equation or an equivalence, both ways round. `b = bool(P)` is `b = TRUE <=> P` too. */
function sidesIn(formula: Formula): (readonly [Formula, Formula])[] {
  if (!isOperation(formula, "=", "<=>")) return [];
  const [a, b] = formula.operands;
  return (
    [
      [a, b],
      [b, a],
    ] as const
  ).flatMap(([own, other]) => [
    [own, other] as const,
    ...(isOperation(own, "bool")
      ? [[own.operands[0], predicate("=", other, operation("TRUE", BOOLEAN))] as const]
      : []),
  ]);
}
