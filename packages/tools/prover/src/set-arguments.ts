// A machine is proved with each set parameter as a type, so a name that is only inferred to be of that type lies in the
// set. Once the argument is a part of a type, such as 1..3, nothing keeps that name inside it, and the proof does not carry over.

import {
  checkTypingOrder,
  givenIn,
  internalsOf,
  isOperation,
  placeOf,
  someLeaf,
  standsForASet,
  type CheckedMachine,
  type Formula,
  type Name,
  type Specification,
} from "@b-machines/language";
import type { Obligation } from "./verdicts.ts";

/** One undecided obligation for each argument of which that is so. */
export function unsafeSetArguments(specification: Specification): Obligation[] {
  return internalsOf(specification).loader.machines.flatMap(({ name: machine, links }) =>
    links.flatMap(({ reference, target }) =>
      target.parameters.flatMap((parameter, index): Obligation[] => {
        const argument = reference.args[index];
        const isPart = argument && standsForASet(parameter) && !isWholeType(argument);
        const loose = isPart ? inferredIn(target, givenIn(parameter.type)) : undefined;
        if (!loose) return [];
        const label = [reference.prefix, target.name].filter(Boolean).join(".");
        const obligation: Obligation = {
          name: `${machine}.${reference.link} keeps ${label}'s ${loose.name} within ${parameter.name}`,
          machine,
          kind: "properties",
          place: placeOf(loose.span),
          text: () => "bfalse",
          verdict: "undecided",
          reason: `the type of ${loose.name} is only inferred, so it may lie outside the argument for ${parameter.name}. Type it first, by a predicate that mentions ${parameter.name}`,
        };
        return [obligation];
      }),
    ),
  );
}

const isWholeType = (set: Formula) =>
  isOperation(set, "BOOL") || (set.kind === "name" && set.declaration?.kind === "set");

function inferredIn(machine: CheckedMachine, set: string | undefined): Name | undefined {
  const inferred: Name[] = [];
  checkTypingOrder(machine, (name) => inferred.push(name));
  return inferred.find(
    ({ declaration }) =>
      declaration &&
      someLeaf(declaration.type, (leaf) => leaf.kind === "given" && leaf.name === set),
  );
}
