// Every formula on which a System's behaviour depends.

import { present, subformulas, type Formula } from "@b-machines/language";
import {
  formulasOf,
  partsOf,
  type Abstraction,
  type Operation,
  type Substitution,
  type System,
} from "@b-machines/system";

/** Samples are left out, since a search that uses them is cut. */
export function formulasIn(system: System): Formula[] {
  const operations = new Set<Operation>([
    ...system.operations.values(),
    ...system.localOperations.values(),
  ]);
  const inBody = (node: Substitution): Formula[] => {
    if (node.kind === "call") operations.add(node.operation);
    return [...formulasOf(node), ...partsOf(node).flatMap(inBody)];
  };
  const inAbstraction = (above: Abstraction | undefined): Formula[] =>
    present(above).flatMap(({ body, glue, further }) => [
      ...inBody(body),
      ...glue,
      ...inAbstraction(further),
    ]);

  const found = [
    system.instances
      .flatMap(({ inclusion }) => inclusion?.arguments ?? [])
      .map(({ value }) => value),
    system.clauses.map(({ predicate }) => predicate),
    system.initialisations.flatMap(({ body }) => inBody(body)),
    inAbstraction(system.initialAbstraction),
  ];
  // The set grows while it is read, by the operations that are called.
  for (const { precondition, body, abstraction } of operations)
    found.push([...precondition, ...inBody(body), ...inAbstraction(abstraction)]);
  return found.flat();
}

/** These formulas, their parts and what their names stand for, each once and in order. */
export function withParts(formulas: readonly Formula[]): Formula[] {
  const all = new Set<Formula>();
  const waiting = formulas.toReversed();
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    if (all.has(next)) continue;
    all.add(next);
    const parts = next.kind === "name" ? present(next.declaration?.standsFor) : subformulas(next);
    for (const part of parts.toReversed()) waiting.push(part);
  }
  return [...all];
}
