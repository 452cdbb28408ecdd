// An abstraction may choose among far too many values to try. Where the concrete step leaves only one that could
// match, the choice is narrowed to that one. No outcome that could match is lost.

import { conjunctsOf, isOperation, type Declaration, type Formula } from "@b-machines/language";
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

/** The value that each of some variables and outputs must have in the end. */
export type Pins = ReadonlyMap<Declaration, Formula>;

/** What the concrete outcome says of the abstract one, as formulas over the concrete outcome. */
export function pinsOf({ shared, variables, glue }: Abstraction): Pins {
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
      const condition = and(node.predicate, ...equationsIn(node.body, pins));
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

/** That what a substitution is sure to assign is what it must. */
function equationsIn(node: Substitution, pins: Pins): Formula[] {
  if (node.kind === "parallel") return node.parts.flatMap((each) => equationsIn(each, pins));
  if (node.kind !== "assign") return [];
  return node.assignments.flatMap(({ variable, value }) => {
    const pin = pins.get(variable);
    return pin ? predicate("=", value, pin) : [];
  });
}

const without = (pins: Pins, variables: readonly Declaration[]): Pins =>
  new Map([...pins].filter(([variable]) => !variables.includes(variable)));
