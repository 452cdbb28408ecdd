// A local operation runs in the middle of another, where the invariant need not hold. It may assume only that
// the implementation's variables have their types as code, so each call must show that they do.

import { INTEGER, isOperation, set, type Formula } from "@b-machines/language";
import {
  conjunctsIn,
  elementOf,
  mentions,
  operation,
  predicate,
  typeOf,
  type System,
} from "@b-machines/system";
import { inInt } from "./overflow.ts";

/** That each number is in INT, and that each array has its domain. */
export function concreteTypesOf(system: System): Formula[] {
  const all = system.variables.map(({ declaration }) => declaration);
  const memberships = system.levels
    .flatMap(({ instance }) => conjunctsIn(system, instance, "invariant"))
    .flatMap((each) =>
      isOperation(each, ":") && !mentions(each.operands[1], all) ? [each.operands] : [],
    );
  return system.variables
    .filter(({ instance }) => instance === system.main)
    .flatMap(({ declaration }) =>
      memberships
        .filter(([name]) => name.kind === "name" && name.declaration === declaration)
        .flatMap(([name, space]) => asCode(name, space))
        .slice(0, 1),
    );
}

const isBounded = (space: Formula) =>
  elementOf(typeOf(space)).kind === "integer" &&
  !isOperation(space, "INTEGER", "NATURAL", "NATURAL1");

function asCode(name: Formula, space: Formula): Formula[] {
  if (isBounded(space)) return [inInt(name)];
  if (!isOperation(space, "-->", ">->", "-->>", ">->>")) return [];
  const [domain, range] = space.operands;
  const items = isBounded(range) ? operation("INT", set(INTEGER)) : range;
  return [predicate(":", name, operation("-->", typeOf(space), domain, items))];
}
