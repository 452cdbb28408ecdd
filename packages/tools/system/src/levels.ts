// The levels of a development, and what ties each to the one above it.

import { conjunctsOf, NOWHERE, present, set, type Declaration } from "@b-machines/language";
import { operation, predicate, typeOf } from "./building.ts";
import type { Copies, Copy } from "./instances.ts";
import { declarationIn, resolvedName } from "./resolving.ts";
import type { Abstraction, Level, Substitution, Valuation } from "./system.ts";
import { outermostOf } from "./walk.ts";

/** A level's copy and those that it includes, in the order of initialisation. */
const partsOf = ({ inOrder }: Copies, level: Copy) =>
  inOrder.filter(({ instance }) => outermostOf(instance) === level.instance);

export function levelOf(copies: Copies, copy: Copy): Level {
  const variables = partsOf(copies, copy).flatMap((part) =>
    part.machine.tree.variables.map((node) => part.declarationOf(declarationIn(node))),
  );
  const { tree, operations, refines } = copy.machine;
  const missing = [...(refines?.abstraction.operations.keys() ?? [])].filter(
    (name) => !operations.has(name),
  );
  return { kind: tree.kind, instance: copy.instance, variables, missing };
}

export function valuationsOf(copy: Copy): Valuation[] {
  return copy.machine.tree.values.map((written) => {
    const [name, value] = [resolvedName(written.name, copy), copy.formula(written.value)];
    const property =
      name.declaration?.kind === "set"
        ? predicate(":", name, operation("FIN1", set(typeOf(name)), name))
        : predicate("=", name, value);
    return { name, value, property };
  });
}

export type Gluing = Pick<Abstraction, "machine" | "shared" | "variables" | "glue">;

/** Nothing for an abstract machine. */
export function gluingOf(copies: Copies, copy: Copy): Gluing | undefined {
  const { abstraction, machine } = copy;
  if (!abstraction) return undefined;
  const own = new Set<Declaration>(levelOf(copies, copy).variables);
  const { variables } = levelOf(copies, abstraction);
  return {
    machine: abstraction.machine.name,
    shared: variables.filter((each) => own.has(each)),
    variables: variables.filter((each) => !own.has(each)),
    glue: conjunctsOf(machine.tree.invariant, true).map((each) => copy.formula(each)),
  };
}

export function initialAbstractionOf(
  copies: Copies,
  copy: Copy,
  startOf: (copy: Copy) => Substitution | undefined,
): Abstraction | undefined {
  const [gluing, { abstraction }] = [gluingOf(copies, copy), copy];
  if (!gluing || !abstraction) return undefined;
  const parts = partsOf(copies, abstraction).flatMap((each) => present(startOf(each)));
  const mayChoose = parts.some((each) => each.mayChoose);
  return {
    ...gluing,
    body: { kind: "sequence", parts, mayChoose, span: parts.at(-1)?.span ?? NOWHERE },
    further: initialAbstractionOf(copies, abstraction, startOf),
  };
}
