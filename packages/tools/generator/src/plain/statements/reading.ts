// What a substitution reads and writes, as far as its code goes. Assertions and loop invariants are not code.

import type { Declaration, Formula } from "@b-machines/language";
import { changedBy, formulasOf, mentions, partsOf, type Substitution } from "@b-machines/system";

function codeIn(node: Substitution): readonly Formula[] {
  return node.kind === "assert" ? [] : node.kind === "while" ? [node.condition] : formulasOf(node);
}

export function nodesOf(node: Substitution): Substitution[] {
  return [node, ...partsOf(node).flatMap(nodesOf)];
}

export const formulasIn = (node: Substitution): Formula[] => nodesOf(node).flatMap(codeIn);

export const reads = (node: Substitution, variable: Declaration): boolean =>
  formulasIn(node).some((each) => mentions(each, [variable]));

/** Whether an operation that it calls reads the variable, if only to check its precondition. */
export function readsInCall(node: Substitution, variable: Declaration): boolean {
  return nodesOf(node).some(
    (each) =>
      each.kind === "call" &&
      (each.operation.precondition.some((conjunct) => mentions(conjunct, [variable])) ||
        reads(each.operation.body, variable) ||
        readsInCall(each.operation.body, variable)),
  );
}

/** Whether it gives the whole variable a value that does not depend on the old one. */
export function replaces(node: Substitution, variable: Declaration): boolean {
  const targets =
    node.kind === "call" ? node.outputs : node.kind === "assign" ? changedBy(node) : [];
  return targets.includes(variable) && !reads(node, variable);
}

/** Whether the first thing done with a variable is to replace it, outside any branch or loop. */
export function startsByReplacing(node: Substitution, variable: Declaration): boolean {
  if (!["sequence", "parallel", "local", "assert", "any"].includes(node.kind))
    return replaces(node, variable);
  const first = partsOf(node).find(
    (each) => changedBy(each).includes(variable) || reads(each, variable),
  );
  const isReadHere = codeIn(node).some((each) => mentions(each, [variable]));
  return first !== undefined && !isReadHere && startsByReplacing(first, variable);
}
