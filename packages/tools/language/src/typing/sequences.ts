import { between } from "../fixes.ts";
import type { Reporter } from "../reporter.ts";
import type { Node, Substitution } from "../syntax/tree.ts";
import { isFormula, namesIn, nodesIn, partsOf, present, rootOf } from "../syntax/walk.ts";
import { targetsOf } from "./initialisation.ts";
import type { CheckedMachine } from "./machine.ts";

/** ProB runs `;`, but a beginner usually means `||`. With a VAR or a loop it is surely meant. */
export function warnOfSequence({ tree }: CheckedMachine, reporter: Reporter): void {
  const sequencesIn = (node: Node): (readonly Substitution[])[] => {
    if (isFormula(node) || node.kind === "VAR" || node.kind === "WHILE") return [];
    return node.kind === ";" ? [node.parts] : partsOf(node).flatMap(sequencesIn);
  };
  const [[first, second] = []] = [
    ...present(tree.initialisation),
    ...tree.operations.map(({ body }) => body),
  ].flatMap(sequencesIn);
  const message =
    "this follows a ; and so sees the new values. ProB allows that, but an abstract machine has only ||";
  if (!first || !second) return;
  const fixes = areIndependent(first, second) ? between(first.span, second.span, " ||") : [];
  reporter.warning("sequence-for-parallel", second.span, message, ...fixes);
}

/** Whether `||` between them means what `;` does. */
function areIndependent(first: Substitution, second: Substitution): boolean {
  if (nodesIn([first, second]).some(({ kind }) => kind === "call")) return false;
  const { free, bound } = namesIn(second);
  const written = nodesIn([first]).flatMap(targetsOf).map(rootOf);
  return written.every(
    (each) => each.kind === "name" && !free.has(each.name) && !bound.has(each.name),
  );
}
