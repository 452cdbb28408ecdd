// A local operation is specified under LOCAL_OPERATIONS, and has its code under OPERATIONS (reference manual 7.24).

import type { MachineTree, OperationTree } from "../../syntax/tree.ts";
import { nodesIn } from "../../syntax/walk.ts";
import type { Context } from "../context.ts";
import { checkOperation, refuseSecond } from "../operations.ts";
import type { OperationSymbol } from "../scope.ts";
import { requireHeader } from "./header.ts";
import type { Inheritance } from "./inheritance.ts";

interface Waiting {
  readonly specification: OperationSymbol;
  readonly code: OperationTree;
}

/** Each comes after those that it calls, and joins `callable` once its code is checked. */
export function checkLocalOperations(
  tree: MachineTree,
  context: Context,
  inheritance: Inheritance,
  callable: Map<string, OperationSymbol>,
): OperationSymbol[] {
  const waiting = checkSpecifications(tree, context, inheritance);
  const isReady = ({ code }: Waiting) =>
    !nodesIn([code.body]).some((each) => each.kind === "call" && waiting.has(each.operation.name));
  const checked: OperationSymbol[] = [];
  for (let next; (next = [...waiting.values()].find(isReady));) {
    const { specification, code } = next;
    waiting.delete(specification.name);
    let symbol = { ...specification, tree: code };
    context.inference.unit(() => {
      symbol = checkOperation(code, context, (header) =>
        requireHeader(header, specification, code.name, context),
      );
    });
    const writes = new Set([...symbol.writes, ...specification.writes]);
    const local = { ...symbol, specification, writes };
    callable.set(local.name, local);
    checked.push(local);
  }

  const [first] = waiting.values();
  if (first) {
    const message = `B has no recursion, and these local operations call each other or themselves: ${[...waiting.keys()].join(", ")}`;
    context.reporter.error("cycle", first.code.name.span, message);
  }
  // They stay callable, so that no call of them is a second error.
  for (const [name, { specification, code }] of waiting)
    callable.set(name, { ...specification, tree: code, specification });
  return checked;
}

function checkSpecifications(tree: MachineTree, context: Context, { abstraction }: Inheritance) {
  const waiting = new Map<string, Waiting>();
  for (const each of tree.localOperations) {
    const { name, span } = each.name;
    const earlier =
      waiting.get(name)?.specification ??
      context.callable.get(name) ??
      abstraction.operations.get(name);
    const code = tree.operations.find((own) => own.name.name === name);
    if (earlier) refuseSecond(each, earlier, context);
    else if (!code) {
      const message = `${name} has no code. Give it under OPERATIONS`;
      context.reporter.error("missing-operation", span, message);
    } else
      context.inference.unit(() => {
        const specification = checkOperation(each, { ...context, clause: "LOCAL_OPERATIONS" });
        waiting.set(name, { specification, code });
      });
  }
  return waiting;
}
