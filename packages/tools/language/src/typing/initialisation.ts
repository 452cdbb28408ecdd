// Whether the INITIALISATION gives every variable a value before anything reads it.

import type { Reporter } from "../reporter.ts";
import type { Formula, MachineTree, Name, Node } from "../syntax/tree.ts";
import { nodesIn, partsOf } from "../syntax/walk.ts";

export function checkInitialised(tree: MachineTree, reporter: Reporter): void {
  const { initialisation, variables } = tree;
  const [first] = variables;
  if (!initialisation) {
    const message = `there is no INITIALISATION. Add one that gives each variable a value`;
    if (first) reporter.error("not-initialised", first.span, message);
    return;
  }
  for (const { name, span } of uninitialised(tree)) {
    reporter.warning("not-initialised", span, `the INITIALISATION gives ${name} no value`);
  }
  for (const read of earlyReads(initialisation)) {
    const message = `this reads a variable before it has a value: all parts of || happen at once`;
    reporter.warning("not-initialised", read.span, message);
  }
}

function uninitialised({ initialisation, variables }: MachineTree): Name[] {
  const nodes = nodesIn([initialisation]);
  const assigned = new Set([
    ...nodes.flatMap(targetsOf).flatMap((each) => (each.kind === "name" ? each.name : [])),
    ...nodes.flatMap((each) => (each.kind === "call" ? [...(each.symbol?.writes ?? [])] : [])),
  ]);
  return variables.filter(({ name }) => !assigned.has(name));
}

export function targetsOf(node: Node): readonly Formula[] {
  return node.kind === "call" ? node.outputs : "targets" in node ? node.targets : [];
}

/** The variables that are read. Those after a `;` may have values by then, and those in `x :(P)` mean new values, so both are left out. */
function earlyReads(node: Node): Formula[] {
  if (node.kind === "name")
    return node.declaration?.kind === "variable" && !node.declaration.link ? [node] : [];
  if (node.kind === ":()") return [];
  const targets = new Set<unknown>(targetsOf(node).filter(({ kind }) => kind === "name"));
  const parts = node.kind === ";" ? node.parts.slice(0, 1) : partsOf(node);
  return parts.filter((part) => !targets.has(part)).flatMap(earlyReads);
}
