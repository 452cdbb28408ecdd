// A machine's operations: those that it promotes, and its own.

import type { MachineTree, OperationTree } from "../syntax/tree.ts";
import { reportUnknown, withLocals, type Context } from "./context.ts";
import { isIncluded, type OperationSymbol } from "./scope.ts";
import { checkSubstitution } from "./substitutions.ts";

export type Header = Pick<OperationSymbol, "inputs" | "outputs">;

/** Those that it promotes, then its own. */
export function checkOperations(tree: MachineTree, context: Context): Map<string, OperationSymbol> {
  const operations = promoted(tree, context);
  for (const each of tree.operations) {
    const { name } = each.name;
    const known = context.callable.get(name);
    const earlier = operations.get(name) ?? (isIncluded(known?.link) ? known : undefined);
    if (earlier) refuseSecond(each, earlier, context);
    context.inference.unit(() => operations.set(name, checkOperation(each, context)));
  }
  return operations;
}

export function refuseSecond(
  { name }: OperationTree,
  earlier: OperationSymbol,
  context: Context,
): void {
  const message = `there is already an operation ${name.name}${earlier.link ? `, in ${earlier.machine}` : ""}`;
  context.reporter.error("duplicate-name", name.span, message, [
    earlier.tree.name.span,
    "it is declared here",
  ]);
}

export function promoted(tree: MachineTree, context: Context): Map<string, OperationSymbol> {
  const { callable, reporter } = context;
  const operations = new Map([...callable].filter(([, { link }]) => link === "EXTENDS"));
  for (const name of tree.promotes) {
    const symbol = callable.get(name.name);
    if (!symbol) reportUnknown(name, context, () => [...callable.keys()]);
    else if (operations.has(name.name))
      reporter.error("duplicate-name", name.span, `${name.name} is promoted already`);
    else if (isIncluded(symbol.link)) operations.set(name.name, symbol);
    else
      reporter.error(
        "not-visible",
        name.span,
        `${name.name} can be promoted only if this machine INCLUDES ${symbol.machine}`,
      );
  }
  return operations;
}

/** `typeHeader` gives the inputs and outputs their types before the body is read. */
export function checkOperation(
  tree: OperationTree,
  outer: Context,
  typeHeader?: (header: Header) => void,
): OperationSymbol {
  const context = withLocals(outer, [
    [
      "output",
      tree.outputs,
      (name) => `Assign it a value whose type is known, which {} is not, as in ${name} := 0`,
    ],
    [
      "input",
      tree.inputs,
      (name) => `Begin the operation with PRE ${name} : NATURAL THEN, or another set`,
    ],
  ]);
  const [inputs = [], outputs = []] = [tree.inputs, tree.outputs].map((names) =>
    names.flatMap(({ declaration }) => declaration ?? []),
  );
  typeHeader?.({ inputs, outputs });
  const writes = checkSubstitution(tree.body, context);
  for (const { name } of tree.outputs) writes.delete(name);
  return {
    name: tree.name.name,
    tree,
    machine: outer.machine,
    inputs,
    outputs,
    writes: new Set(writes.keys()),
  };
}
