// The parts of a substitution.

import { type Declaration } from "@b-machines/language";
import { formulasOf, mentions, partsOf, type Substitution } from "@b-machines/system";

/** A substitution and all that are inside it. The operations that it calls are not. */
export const everyPartOf = (node: Substitution): Substitution[] => [
  node,
  ...partsOf(node).flatMap(everyPartOf),
];

export const reads = (node: Substitution, names: readonly Declaration[]): boolean =>
  everyPartOf(node).some((part) => formulasOf(part).some((each) => mentions(each, names)));

/** The names that it assigns by itself. */
export function targetsOf(node: Substitution): readonly Declaration[] {
  if (node.kind === "assign") return node.assignments.map(({ variable }) => variable);
  return node.kind === "element" ? node.variables : node.kind === "call" ? node.outputs : [];
}

export const writes = (node: Substitution, names: readonly Declaration[]): boolean =>
  everyPartOf(node).some((part) => targetsOf(part).some((each) => names.includes(each)));

/** Whether every path through it assigns a name. */
export function surelyWrites(node: Substitution, name: Declaration): boolean {
  const inner = partsOf(node);
  if (node.kind === "while" || (node.kind === "if" && !node.otherwise)) return false;
  if (node.kind === "if" || node.kind === "choice")
    return inner.every((each) => surelyWrites(each, name));
  return targetsOf(node).includes(name) || inner.some((each) => surelyWrites(each, name));
}

/** A SELECT of one branch is only a guard. */
export const isBranching = (node: Substitution): boolean =>
  node.kind === "if" || (node.kind === "choice" && partsOf(node).length > 1);

/** The same substitution, with others in place of those that are just inside it. */
export function withInner(
  node: Substitution,
  replace: (inner: Substitution) => Substitution,
): Substitution {
  switch (node.kind) {
    case "assign":
    case "element":
    case "call":
      return node;
    case "any":
    case "local":
    case "assert":
    case "while":
      return { ...node, body: replace(node.body) };
    case "if":
    case "choice": {
      const branches = node.branches.map((each) => ({ ...each, body: replace(each.body) }));
      return { ...node, branches, otherwise: node.otherwise && replace(node.otherwise) };
    }
    case "parallel":
    case "sequence":
      return { ...node, parts: node.parts.map(replace) };
  }
}
