// A machine's operations: its own, those that it promotes or inherits, and its local ones.

import { Expander } from "../expansion.ts";
import type { MachineTree, Node, OperationTree } from "../syntax/tree.ts";
import { nodesIn } from "../syntax/walk.ts";
import type { Inheritance } from "./abstraction.ts";
import { reportUnknown, withLocals, type Context } from "./context.ts";
import { isIncluded, type Declaration, type OperationSymbol } from "./scope.ts";
import { checkSubstitution } from "./substitutions.ts";
import type { Type } from "./type.ts";

export interface Operations {
  /** Those that it promotes, then its own. A refinement has its abstraction's, in that order. */
  readonly operations: ReadonlyMap<string, OperationSymbol>;
  /** Each comes after those that it calls. */
  readonly localOperations: readonly OperationSymbol[];
}

export function checkOperations(
  tree: MachineTree,
  outer: Context,
  inheritance: Inheritance | undefined,
): Operations {
  const { inference, reporter } = outer;
  const callable = new Map(outer.callable);
  const context = { ...outer, callable, isOperation: (name: string) => callable.has(name) };
  const localOperations = checkLocal(tree, context, callable);
  const operations = promoted(tree, outer);
  const isLocal = (each: OperationTree) => localOperations.some(({ tree }) => tree === each);
  for (const each of tree.operations.filter((own) => !isLocal(own))) {
    const { name } = each.name;
    const known = callable.get(name);
    const isHeld = isIncluded(known?.link) || known?.specification;
    const earlier = operations.get(name) ?? (isHeld ? known : undefined);
    // A refinement may well include a machine whose operations have the names of its own.
    if (earlier && !(inheritance && earlier.link && !operations.has(name)))
      refuseSecond(each, earlier, context);
    const abstract = inheritance?.abstraction.operations.get(name);
    inference.unit(() =>
      operations.set(
        name,
        checkOperation(each, context, abstract, (type) => inheritance?.typeOf(type) ?? type),
      ),
    );
  }
  if (!inheritance) return { operations, localOperations };

  const { abstraction } = inheritance;
  for (const { name, link, tree: own } of operations.values()) {
    if (abstraction.operations.has(name)) continue;
    const message = `${abstraction.name} has no operation ${name}, and a refinement cannot add one${tree.kind === "IMPLEMENTATION" && !link ? ". For a helper, specify it under LOCAL_OPERATIONS" : ""}`;
    reporter.error("bad-refinement", link ? tree.name.span : own.name.span, message);
  }
  const refined = new Map<string, OperationSymbol>();
  for (const [name, abstract] of abstraction.operations) {
    inference.unit(() => {
      const own = operations.get(name) ?? inherited(abstract, tree, context, inheritance);
      if (own?.link)
        requireHeader(own, abstract, { ...own.tree.name, span: tree.name.span }, context, (type) =>
          inheritance.typeOf(type),
        );
      if (own) refined.set(name, own);
    });
  }
  return { operations: refined, localOperations };
}

function refuseSecond({ name }: OperationTree, earlier: OperationSymbol, context: Context): void {
  const message = `there is already an operation ${name.name}${earlier.link ? `, in ${earlier.machine}` : ""}`;
  context.reporter.error("duplicate-name", name.span, message, [
    earlier.tree.name.span,
    "it is declared here",
  ]);
}

/** An operation that is left out stays as it was, which it can only if all that it uses is still there. */
function inherited(
  abstract: OperationSymbol,
  tree: MachineTree,
  context: Context,
  inheritance: Inheritance,
): OperationSymbol | undefined {
  const { name, link } = abstract;
  const same = context.callable.get(name);
  if (link && same?.tree === abstract.tree && isIncluded(same.link)) return same;
  const lost = link ? abstract.machine : lostFrom(abstract.tree.body, context, inheritance);
  if (lost === undefined) {
    const copy = new Expander([], context.reporter).operation(abstract.tree);
    return checkOperation(copy, context, abstract, (type) => inheritance.typeOf(type));
  }
  const message = `the operation ${name} is missing. It cannot be inherited, since it uses ${lost}, which ${tree.name.name} does not have`;
  context.reporter.error("bad-refinement", tree.name.span, message, [
    abstract.tree.name.span,
    "it is specified here",
  ]);
  return undefined;
}

/** The first variable or operation that some of the abstraction's text uses, and that is not kept. */
export function lostFrom(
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
    const declaration = node.kind === "name" ? node.declaration : undefined;
    if (declaration && isGlobal(declaration) && !isKept(declaration)) return declaration.name;
  }
  return undefined;
}

/** Each is made callable once its code is checked, so none can call itself. */
function checkLocal(
  tree: MachineTree,
  context: Context,
  callable: Map<string, OperationSymbol>,
): OperationSymbol[] {
  const { inference, reporter } = context;
  const waiting = new Map<string, readonly [OperationSymbol, OperationTree]>();
  for (const each of tree.localOperations) {
    const { name, span } = each.name;
    const earlier = waiting.get(name)?.[0] ?? callable.get(name);
    const code = tree.operations.find((own) => own.name.name === name);
    if (earlier) refuseSecond(each, earlier, context);
    else if (!code)
      reporter.error("bad-refinement", span, `${name} has no code. Give it under OPERATIONS`);
    else
      inference.unit(() =>
        waiting.set(name, [checkOperation(each, { ...context, clause: "LOCAL_OPERATIONS" }), code]),
      );
  }
  const isReady = ([, code]: readonly [unknown, OperationTree]) =>
    !nodesIn([code.body]).some((each) => each.kind === "call" && waiting.has(each.operation.name));
  const checked: OperationSymbol[] = [];
  while (waiting.size > 0) {
    const [first, ...others] = waiting.values();
    const next = first && [first, ...others].find(isReady);
    if (first && !next) {
      const message = `B has no recursion, and these local operations call each other or themselves: ${[...waiting.keys()].join(", ")}`;
      reporter.error("cycle", first[1].name.span, message);
    }
    for (const [specification, code] of next ? [next] : waiting.values()) {
      waiting.delete(specification.name);
      let symbol = { ...specification, tree: code, specification };
      inference.unit(() => {
        if (next) symbol = { ...checkOperation(code, context, specification), specification };
      });
      const writes = new Set([...symbol.writes, ...specification.writes]);
      callable.set(symbol.name, { ...symbol, writes });
      checked.push(callable.get(symbol.name) ?? symbol);
    }
  }
  return checked;
}

function promoted(tree: MachineTree, context: Context): Map<string, OperationSymbol> {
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

function checkOperation(
  tree: OperationTree,
  outer: Context,
  abstract?: OperationSymbol,
  typeOf?: (type: Type) => Type,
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
  if (abstract) requireHeader({ inputs, outputs }, abstract, tree.name, context, typeOf);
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

/** Inputs and outputs are matched by position, and take their types from the specification. */
function requireHeader(
  own: Pick<OperationSymbol, "inputs" | "outputs">,
  abstract: OperationSymbol,
  { name, span }: OperationTree["name"],
  { reporter, inference }: Context,
  typeOf = (type: Type) => type,
): void {
  for (const part of ["inputs", "outputs"] as const) {
    if (own[part].length !== abstract[part].length) {
      const message = `${name} has ${own[part].length} ${part.slice(0, -1)}(s) here, but its specification has ${abstract[part].length}`;
      reporter.error("bad-refinement", span, message, [abstract.tree.name.span, "that is here"]);
    }
    for (const [index, { type, name: formal }] of abstract[part].entries()) {
      const mine = own[part][index];
      if (mine) inference.require(mine.span, mine.type, typeOf(type), `the specified ${formal} is`);
    }
  }
}
