// The CONSTANTS and PROPERTIES clauses.

import { excerpt } from "../diagnostic.ts";
import { fault, MachineError } from "../fault.ts";
import { equal } from "../values/order.ts";
import { own, type Bindings, type Value } from "../values/value.ts";
import { checkClauses, evaluate, requireAllHold } from "./clauses.ts";
import type { Composition } from "./composition.ts";

export interface Constants {
  readonly constants: Bindings;
  readonly overridden: readonly string[];
}

/** An override replaces its constant's definition. Derived ones follow, and all are checked. */
export function chooseConstants({ root, machines }: Composition, overrides: Bindings): Constants {
  const kind = "properties";
  const known = machines.flatMap(({ constants }) => constants.map(({ name }) => name));
  for (const name of Object.keys(overrides).filter((each) => !known.includes(each))) {
    const problem = `there is no constant ${excerpt(name)} (it has ${known.join(", ") || "none"})`;
    throw new MachineError([
      fault({ kind, machine: root.label, clause: name, values: {} }, problem),
    ]);
  }

  const constants: Record<string, Value> = {};
  const overridden: string[] = [];
  for (const { name: machine, constants: definitions, properties } of machines) {
    for (const { name, domain, value } of definitions) {
      const given = own(overrides, name);
      const derived = typeof value === "function";
      constants[name] =
        given ?? (derived ? evaluate({ kind, machine, clause: name }, value, constants) : value);
      requireAllHold(checkClauses(kind, machine, [[name, domain]], [], constants));
      if (given !== undefined && (derived || !equal(given, value))) overridden.push(name);
    }
    requireAllHold(checkClauses(kind, machine, [], properties, constants));
  }
  return { constants: Object.freeze(constants), overridden };
}
