// The parts of a machine's text, and those of them that are run and do not only serve a proof.

import type { MachineTree, Node, Substitution } from "./tree.ts";
import { partsOf, present } from "./walk.ts";

/** The initialisation and the operations. */
export const bodiesOf = ({ initialisation, operations }: MachineTree): Substitution[] => [
  ...present(initialisation),
  ...operations.map(({ body }) => body),
];

/** The arguments of other machines, and the VALUES. */
const givenValuesOf = ({ references, values }: MachineTree): Node[] => [
  ...references.flatMap(({ args }) => args),
  ...values.flatMap(({ name, value }) => [name, value]),
];

/** Every formula and substitution that is not part of another. */
export function rootsOf(tree: MachineTree): Node[] {
  return [
    ...[tree.constraints, tree.properties, tree.invariant].flatMap(present),
    ...tree.assertions,
    ...givenValuesOf(tree),
    ...tree.localOperations.map(({ body }) => body),
    ...bodiesOf(tree),
  ];
}

/** A node's parts, without an ASSERT's predicate or a loop's invariant and variant. */
function executedPartsOf(node: Node): readonly Node[] {
  if (node.kind === "WHILE") return [node.condition, node.body];
  return node.kind === "ASSERT" ? node.branches.map(({ body }) => body) : partsOf(node);
}

/** Every node that is run, each before its parts. */
export function executedIn(tree: MachineTree): Node[] {
  const found: Node[] = [];
  const visit = (node: Node) => {
    found.push(node);
    executedPartsOf(node).forEach(visit);
  };
  [...givenValuesOf(tree), ...bodiesOf(tree)].forEach(visit);
  return found;
}
