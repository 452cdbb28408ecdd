// A refinement has the operations of its abstraction, and no others (reference manual 7.23).

import type { Expander } from "../../expansion.ts";
import { isOperation } from "../../syntax/walk.ts";
import type { MachineTree } from "../../syntax/tree.ts";
import type { Context } from "../context.ts";
import { checkOperation, promoted, refuseSecond } from "../operations.ts";
import type { OperationSymbol } from "../scope.ts";
import { requireHeader } from "./header.ts";
import type { Inheritance } from "./inheritance.ts";
import { inheritedOperation } from "./left-out.ts";

/** ProB's preference for refinement as in Event-B, where a new operation refines `skip`. */
const ALLOW_NEW = "SET_PREF_ALLOW_NEW_OPERATIONS_IN_REFINEMENT";

/** They are in the abstraction's order, and then come any new ones. */
export function checkRefinedOperations(
  tree: MachineTree,
  context: Context,
  inheritance: Inheritance,
  { definitions }: Expander,
): Map<string, OperationSymbol> {
  const { inference, reporter } = context;
  const { abstraction, typeOf } = inheritance;
  const given = checkGiven(tree, context, inheritance);
  const preference = definitions.get(ALLOW_NEW)?.formula;
  const mayAdd = tree.kind === "REFINEMENT" && preference && isOperation(preference, "TRUE");
  const added = [...given].filter(
    ([name, { link }]) => mayAdd && !link && !abstraction.operations.has(name),
  );
  for (const { name, link, machine, tree: own } of given.values()) {
    if (abstraction.operations.has(name) || (mayAdd && !link)) continue;
    const lack = `${abstraction.name} has no operation ${name}`;
    if (link) {
      const message = `${lack}, so that of ${machine} is not promoted`;
      reporter.warning("bad-refinement", placeOfPromotion(name, tree), message);
    } else {
      const message = `${lack}, and a refinement cannot add one${tree.kind === "IMPLEMENTATION" ? ". For a helper, specify it under LOCAL_OPERATIONS" : ""}`;
      reporter.error("bad-refinement", own.name.span, message);
    }
  }

  const written = new Set(tree.operations.map(({ name }) => name.name));
  const refined = new Map<string, OperationSymbol>();
  for (const [name, abstract] of abstraction.operations) {
    // One that is written and not given has had its error.
    if (written.has(name) && !given.has(name)) continue;
    inference.unit(() => {
      const own = given.get(name) ?? inheritedOperation(abstract, tree, context, inheritance);
      const span = placeOfPromotion(name, tree);
      if (own?.link) requireHeader(own, abstract, { name, span }, context, typeOf);
      if (own) refined.set(name, own);
    });
  }
  return new Map([...refined, ...added]);
}

const placeOfPromotion = (name: string, tree: MachineTree) =>
  (tree.promotes.find((each) => each.name === name) ?? tree.name).span;

/** Those that it promotes or writes out. */
function checkGiven(tree: MachineTree, context: Context, { abstraction, typeOf }: Inheritance) {
  const given = promoted(tree, context);
  for (const each of tree.operations) {
    const { name } = each.name;
    const earlier = given.get(name) ?? context.callable.get(name);
    if (earlier?.specification && earlier.tree === each) continue;
    if (earlier) refuseSecond(each, earlier, context);
    const abstract = abstraction.operations.get(name);
    context.inference.unit(() => {
      const symbol = checkOperation(each, context, (header) => {
        if (abstract) requireHeader(header, abstract, each.name, context, typeOf);
      });
      given.set(name, symbol);
    });
  }
  return given;
}
