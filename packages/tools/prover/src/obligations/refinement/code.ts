// What an implementation's code may assume in the middle of an operation, where its invariant need not hold.

import { INTEGER, isOperation, set, type Declaration, type Formula } from "@b-machines/language";
import {
  conjunctsIn,
  elementOf,
  mentions,
  operation,
  predicate,
  predicatesOf,
  typeOf,
  type Instance,
  type System,
} from "@b-machines/system";
import { inInt } from "./overflow.ts";

export interface Code {
  readonly instance: Instance;
  readonly variables: readonly Declaration[];
  /** Its variables that are not typed as arrays, and so may gain an index. */
  readonly growing: readonly Declaration[];
  /** What its local operations assume besides their preconditions, which each call must therefore show. */
  readonly assumed: readonly Formula[];
  /** The invariants of the machines below it, which no call breaks. */
  readonly promises: readonly Formula[];
}

/** Unless it `isModular`, it may call a machine in a way that that machine's proof did not allow for. */
export function codeOf(system: System, below: readonly Instance[], isModular: boolean): Code {
  const invariants = below.flatMap((each) => predicatesOf(system, each, "invariant"));
  const types = concreteTypesOf(system);
  return {
    instance: system.main,
    variables: system.levels[0].variables,
    growing: system.levels[0].variables.filter(
      (each) => !types.some((type) => mentions(type, [each])),
    ),
    assumed: [...types, ...(isModular ? [] : invariants)],
    promises: isModular ? invariants : [],
  };
}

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
