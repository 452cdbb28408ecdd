// An abstraction may choose among far too many values to try. So what the concrete step and the glue say of its
// outcome is added to each choice, for the solver. No outcome that could match is lost.

import {
  conjunctsOf,
  isOperation,
  mapFormula,
  type Declaration,
  type Formula,
} from "@b-machines/language";
import {
  and,
  changedBy,
  mentions,
  nameOf,
  predicate,
  tupleOf,
  type Abstraction,
  type Substitution,
} from "@b-machines/system";

/** For each of some variables and outputs: what must be true of a value, if it is to be the last one. */
export type Pins = ReadonlyMap<Declaration, (value: Formula) => Formula>;

/** The conjuncts of the glue that speak of one abstract variable, and otherwise only of the refinement's own. */
export function conditionsOn(
  variable: Declaration,
  { shared, variables, glue }: Abstraction,
): Formula[] {
  const others = [...shared, ...variables.filter((each) => each !== variable)];
  return glue
    .flatMap((each) => conjunctsOf(each))
    .filter((each) => mentions(each, [variable]) && !mentions(each, others));
}

export function withValue(formula: Formula, variable: Declaration, value: Formula): Formula {
  if (formula.kind === "name") return formula.declaration === variable ? value : formula;
  return mapFormula(formula, (part) => withValue(part, variable, value));
}

/** The values that the abstract outcome must have, as formulas over the concrete outcome. */
export function valuesOf({ shared, variables, glue }: Abstraction): Map<Declaration, Formula> {
  const equations = glue
    .flatMap((each) => conjunctsOf(each))
    .flatMap((conjunct) => {
      const sides = isOperation(conjunct, "=") ? conjunct.operands : undefined;
      return (sides ? [sides, [sides[1], sides[0]] as const] : []).flatMap(([name, value]) => {
        const variable = variables.find(
          (each) => name.kind === "name" && name.declaration === each,
        );
        return variable && !mentions(value, variables) ? [[variable, value] as const] : [];
      });
    });
  return new Map([...equations, ...shared.map((each) => [each, nameOf(each)] as const)]);
}

export function pinned(node: Substitution, pins: Pins): Substitution {
  if (!node.mayChoose) return node;
  switch (node.kind) {
    case "element": {
      if (!node.variables.some((each) => pins.has(each))) return node;
      const chosen = node.variables.map((variable) => ({
        variable,
        value: nameOf({ ...variable, kind: "bound variable" }),
      }));
      const variables = chosen.map(({ value }) => value);
      const body: Substitution = { ...node, kind: "assign", mayChoose: false, assignments: chosen };
      const condition = predicate(":", tupleOf(variables), node.set);
      return pinned({ ...node, kind: "any", variables, predicate: condition, body }, pins);
    }
    case "any": {
      const condition = and(node.predicate, ...conditionsIn(node.body, pins));
      const { span, mayChoose, kind, variables } = node;
      return {
        kind,
        span,
        mayChoose,
        variables,
        predicate: condition,
        body: pinned(node.body, pins),
      };
    }
    case "local":
    case "assert":
      return { ...node, body: pinned(node.body, pins) };
    case "if":
    case "choice":
      return {
        ...node,
        branches: node.branches.map((each) => ({ ...each, body: pinned(each.body, pins) })),
        otherwise: node.otherwise && pinned(node.otherwise, pins),
      };
    case "parallel":
      return { ...node, parts: node.parts.map((each) => pinned(each, pins)) };
    case "sequence": {
      const parts = node.parts.map((each, index) =>
        pinned(each, without(pins, node.parts.slice(index + 1).flatMap(changedBy))),
      );
      return { ...node, parts };
    }
    case "call": {
      const { operation, outputs } = node;
      const results = operation.outputs.flatMap(({ declaration }, index) => {
        const pin = outputs[index] && pins.get(outputs[index]);
        return pin ? [[declaration, pin] as const] : [];
      });
      const own = operation.outputs.map(({ declaration }) => declaration);
      const body = pinned(operation.body, new Map([...without(pins, own), ...results]));
      return { ...node, operation: { ...operation, body } };
    }
    case "assign":
    case "while":
      return node;
  }
}

/** That what a substitution is sure to assign is pinned. */
function conditionsIn(node: Substitution, pins: Pins): Formula[] {
  if (node.kind === "parallel") return node.parts.flatMap((each) => conditionsIn(each, pins));
  if (node.kind !== "assign") return [];
  return node.assignments.flatMap(({ variable, value }) => {
    return pins.get(variable)?.(value) ?? [];
  });
}

const without = (pins: Pins, variables: readonly Declaration[]): Pins =>
  new Map([...pins].filter(([variable]) => !variables.includes(variable)));
