// What the solver is told about arrays, functions and sums, as predicates of B.

import { present, set, subformulas, type Formula, type Name } from "@b-machines/language";
import { freeNamesOf } from "@b-machines/prover";
import {
  carrierOf,
  elementOf,
  nameOf,
  operation,
  predicate,
  sidesOf,
  typeOf,
} from "@b-machines/system";
import { meaningOf } from "./definedness.ts";
import { evaluate } from "./evaluation.ts";
import { isRecurrence, isVariable, namesIn, nodesIn } from "./formulas.ts";
import { isDefinition, type Definition } from "./functions.ts";
import { literalFor, type Scalar, type State } from "./state.ts";

/** That an array or a function has a value everywhere. */
export function totality(name: Name): Formula {
  const type = typeOf(name);
  const sides = sidesOf(elementOf(type)).map(carrierOf);
  return predicate(":", name, operation("-->", set(type), ...sides));
}

/** One for each function that the goal calls, directly or through another. */
export function hypothesesOfFunctions(goal: Formula, admitted: readonly Definition[]): Formula[] {
  const used = new Set(calledBy(goal));
  for (const each of used)
    if (admitted.includes(each)) for (const other of calledBy(each.body)) used.add(other);
  return [...used].map((each) =>
    admitted.includes(each) ? equationOf(each) : totality(nameOf(each)),
  );
}

export const calledBy = (formula: Formula): Definition[] =>
  freeNamesOf([formula]).filter(isDefinition);

/** `f = %(x, y).(domain | body)` */
function equationOf(definition: Definition): Formula {
  const { parameters: variables, domain, body, type, span } = definition;
  const lambda: Formula = {
    kind: "binder",
    binder: "%",
    variables,
    // As when the function was admitted, a domain that divides by zero is false.
    predicate: meaningOf(domain),
    body,
    type,
    span,
  };
  return {
    ...predicate("=", nameOf(definition), lambda),
    isRecursive: calledBy(body).includes(definition),
  };
}

/** The sums, products and calls in a goal, or in what its names stand for. */
export function recurrencesIn(goal: Formula): Formula[] {
  const parts = new Set([
    goal,
    ...freeNamesOf([goal]).flatMap(({ standsFor }) => present(standsFor)),
  ]);
  for (const each of parts) for (const part of subformulas(each)) parts.add(part);
  return [...parts].filter(isRecurrence);
}

/** The solver would never unfold as far as `fib(90)`, so it is told the value of each that rests on no unknown. */
export function valuesIn(goal: Formula): Formula[] {
  return recurrencesIn(goal).flatMap((node) => {
    const value = constantValueOf(node);
    return value === undefined
      ? []
      : predicate(typeof value === "bigint" ? "=" : "<=>", node, literalFor(value));
  });
}

function constantValueOf(formula: Formula): Scalar | undefined {
  const names = freeNamesOf([formula]).filter((each) => !isDefinition(each));
  const bound = nodesIn(formula).flatMap((node) => (node.kind === "binder" ? node.variables : []));
  const isOpen = namesIn(formula).some(
    (name) =>
      name.declaration?.kind === "bound variable" && !bound.some((each) => isVariable(name, each)),
  );
  if (isOpen || names.some((each) => !each.standsFor)) return undefined;
  const state: State = new Map();
  for (const name of names) {
    const value = name.standsFor ? evaluate(name.standsFor, state) : "unknown";
    if (typeof value === "string") return undefined;
    state.set(name, value);
  }
  const value = evaluate(formula, state);
  return typeof value === "bigint" || typeof value === "boolean" ? value : undefined;
}
