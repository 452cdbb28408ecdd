// An operation or an initialisation that a refinement leaves out stays as it was, which it can only if all
// that it uses is still there.

import { Expander } from "../../expansion.ts";
import type { MachineTree, Node, Substitution } from "../../syntax/tree.ts";
import { nodesIn, rootOf } from "../../syntax/walk.ts";
import type { Context } from "../context.ts";
import { targetsOf } from "../initialisation.ts";
import { checkOperation } from "../operations.ts";
import { isIncluded, type Declaration, type OperationSymbol } from "../scope.ts";
import { requireHeader } from "./header.ts";
import type { Inheritance } from "./inheritance.ts";

/** Without such an operation a refinement never takes that step, which B allows. Code must have them all. */
export function inheritedOperation(
  abstract: OperationSymbol,
  tree: MachineTree,
  context: Context,
  inheritance: Inheritance,
): OperationSymbol | undefined {
  const { name, link } = abstract;
  const { callable, reporter } = context;
  const same = callable.get(name);
  if (link && same?.tree === abstract.tree && isIncluded(same.link)) return same;
  const lost = link ? abstract.machine : lostFrom(abstract.tree.body, context, inheritance);
  if (lost === undefined) {
    const copy = new Expander([], reporter).operation(abstract.tree);
    return checkOperation(copy, context, (header) =>
      requireHeader(header, abstract, copy.name, context, inheritance.typeOf),
    );
  }
  const isCode = tree.kind === "IMPLEMENTATION";
  const message = `the operation ${name} is missing${isCode ? "" : ", so it can never be called"}. It cannot be inherited, since it uses ${lost}, which ${tree.name.name} does not have`;
  reporter[isCode ? "error" : "warning"]("missing-operation", tree.name.span, message, [
    abstract.tree.name.span,
    "it is specified here",
  ]);
  return undefined;
}

/** Nothing if there is no variable to start, or if the abstraction's INITIALISATION cannot be kept. */
export function inheritedStart(
  { variables }: MachineTree,
  context: Context,
  inheritance: Inheritance,
): Substitution | undefined {
  const { initialisation } = inheritance.abstraction.tree;
  const isKept = initialisation && lostFrom(initialisation, context, inheritance) === undefined;
  return isKept && variables.length > 0
    ? new Expander([], context.reporter).substitution(initialisation)
    : undefined;
}

/** The first variable, constant or operation that some of the abstraction's text uses, and that is not kept. */
function lostFrom(
  text: Node,
  { scope, callable }: Context,
  { homonyms }: Inheritance,
): string | undefined {
  const isKept = (declaration: Declaration) => {
    const here = scope.find(declaration.name);
    if (homonyms.some(([abstract]) => abstract === declaration)) return true;
    if (declaration.kind === "variable" && here?.link === "REFINES") return false;
    return here?.span === declaration.span;
  };
  const isGlobal = ({ kind }: Declaration) => kind === "variable" || kind === "constant";
  for (const node of nodesIn([text])) {
    if (node.kind === "call" && callable.get(node.operation.name)?.tree !== node.symbol?.tree)
      return node.operation.name;
    // A variable that an included machine has taken over can be read, but no longer assigned.
    for (const target of targetsOf(node).map(rootOf))
      if (
        target.kind === "name" &&
        target.declaration?.kind === "variable" &&
        scope.find(target.name)?.link
      )
        return target.name;
    const declaration = node.kind === "name" ? node.declaration : undefined;
    if (declaration && isGlobal(declaration) && !isKept(declaration)) return declaration.name;
  }
  return undefined;
}
