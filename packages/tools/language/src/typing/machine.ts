// Checks one machine, clause by clause, given the machines that it names.

import { Expander } from "../expansion.ts";
import type { Reporter } from "../reporter.ts";
import type { Formula, MachineTree, Name, Reference, SetTree } from "../syntax/tree.ts";
import { conjunctsOf, isOperation } from "../syntax/walk.ts";
import { Inheritance, type Refined } from "./abstraction.ts";
import { declare, type Context } from "./context.ts";
import { checkPredicate, checkValue } from "./formulas.ts";
import { Inference } from "./inference.ts";
import { checkInitialised } from "./initialisation.ts";
import { Imports, type Linked } from "./links.ts";
import { checkOperations, lostFrom, type Operations } from "./operations.ts";
import { markRecursion } from "./recursion.ts";
import {
  isIncluded,
  type Clause,
  type Declaration,
  type OperationSymbol,
  type Scope,
} from "./scope.ts";
import { checkSubstitution } from "./substitutions.ts";
import { mapType, set, unknown, type Type } from "./type.ts";
import { checkValues } from "./values.ts";

export interface CheckedMachine extends Operations {
  readonly name: string;
  /** With its definitions expanded, and every formula typed. It has the variables and the initialisation that it inherits. */
  readonly tree: MachineTree;
  readonly expander: Expander;
  /** Any REFINES comes last. */
  readonly links: readonly Linked[];
  readonly refines: Refined | undefined;
  /** Its own names, and those that it takes from other machines. */
  readonly scope: Scope;
  readonly parameters: readonly Declaration[];
  readonly callable: ReadonlyMap<string, OperationSymbol>;
}

export function checkMachine(
  written: MachineTree,
  expander: Expander,
  targets: readonly (readonly [Reference, CheckedMachine])[],
  reporter: Reporter,
  typeNameOf: (set: string, isParameter: boolean) => string,
): CheckedMachine {
  const tree = { ...written };
  const machine = tree.name.name;
  const imports = new Imports(reporter);
  const refined = targets.find(([{ link }]) => link === "REFINES");
  for (const each of targets) if (each !== refined) imports.add(...each);
  const { scope, callable, outOfSight, links } = imports;
  const inference = new Inference(reporter, tree.name.span);
  const within = (clause: Clause): Context => ({
    machine,
    clause,
    scope,
    inference,
    reporter,
    callable,
    isOperation: (name) => callable.has(name),
    outOfSight,
  });

  const own = (kind: Declaration["kind"], node: Name, type: Type = unknown()): Declaration => {
    const { name, span } = node;
    if (name.includes("."))
      reporter.error("syntax", span, "a dot in a name is for renamed machines. Use _");
    const definition = expander.definitions.get(name);
    if (definition) {
      reporter.error("duplicate-name", span, `${name} is both a definition and a ${kind}`, [
        definition.name.span,
        "it is defined here",
      ]);
    }
    node.declaration = { kind, name, span, machine, type, isConcrete: tree.concrete.has(node) };
    declare(scope, node.declaration, reporter);
    return node.declaration;
  };
  const given = ({ name }: Name, isParameter = false): Type => ({
    kind: "given",
    name: typeNameOf(name, isParameter),
  });

  // An implementation may declare what a machine below it has, which then holds it.
  const isOwn = (kind: Declaration["kind"]) => (node: Name) => {
    const held = tree.kind === "IMPLEMENTATION" ? scope.names.get(node.name) : undefined;
    if (held?.kind !== kind || (kind === "variable" && !isIncluded(held.link))) return true;
    node.declaration = held;
    return false;
  };
  tree.sets = tree.sets.filter(({ name, elements }) => elements ?? isOwn("set")(name));
  tree.constants = tree.constants.filter(isOwn("constant"));
  tree.variables = tree.variables.filter(isOwn("variable"));
  // A refinement's parameters are those of its abstraction.
  if (tree.kind !== "MACHINE") tree.parameters = [];

  const parameters = tree.parameters.map((name) =>
    own("parameter", name, isSetParameter(name, tree) ? set(given(name, true)) : unknown()),
  );
  for (const each of tree.sets) {
    const isValued = !each.elements && tree.values.some(({ name }) => name.name === each.name.name);
    const type = isValued ? unknown() : given(each.name);
    own("set", each.name, set(type));
    for (const element of elementsOf(each, reporter)) own("set element", element, type);
  }
  const constants = tree.constants.map((name) => own("constant", name));
  const variables = tree.variables.map((name) => own("variable", name));
  const inheritance = refined && new Inheritance(refined[1], written, imports, reporter);
  if (refined) links.push({ reference: refined[0], target: refined[1], parameterTypes: [] });
  tree.variables = [...tree.variables, ...(inheritance?.variables ?? [])];
  for (const { name } of tree.operations) {
    outOfSight.set(
      name.name,
      "a machine cannot call its own operations. Share the text through a definition",
    );
  }

  const typedBy = (clause: Clause, names: readonly Declaration[], predicate?: Formula) => {
    for (const each of names)
      inference.mustBeTyped(
        each,
        `Add to the ${clause} a predicate such as ${each.name} : NATURAL`,
      );
    if (predicate) checkPredicate(predicate, within(clause));
  };
  inference.unit(() => typedBy("CONSTRAINTS", parameters, tree.constraints));
  inference.unit(() => {
    if (inheritance) checkValues(tree, inheritance, within("VALUES"));
    typedBy("PROPERTIES", constants, tree.properties);
    markRecursion(tree.properties, ({ declaration }) => declaration?.kind === "constant");
    for (const link of links) checkArguments(link, within("INCLUDES"));
  });
  inference.unit(() => {
    for (const each of scope.names.values())
      if (each.link ?? inheritance) each.type = mapType(each.type);
    typedBy("INVARIANT", variables, tree.invariant);
  });
  for (const assertion of tree.assertions)
    inference.unit(() => checkPredicate(assertion, within("ASSERTIONS")));
  inference.unit(() => {
    if (inheritance)
      tree.initialisation ??= inheritedStart(tree, within("INITIALISATION"), inheritance);
    if (tree.initialisation) checkSubstitution(tree.initialisation, within("INITIALISATION"));
    checkInitialised(tree, reporter);
  });

  return {
    name: machine,
    tree,
    expander,
    links,
    refines: inheritance,
    scope,
    parameters: refined?.[1].parameters ?? parameters,
    callable,
    ...checkOperations(tree, within("OPERATIONS"), inheritance),
  };
}

/** The abstraction's INITIALISATION, if there are variables to start and all that it uses is kept. */
function inheritedStart({ variables }: MachineTree, context: Context, inheritance: Inheritance) {
  const { initialisation } = inheritance.abstraction.tree;
  const isKept = initialisation && lostFrom(initialisation, context, inheritance) === undefined;
  return isKept && variables.length > 0
    ? new Expander([], context.reporter).substitution(initialisation)
    : undefined;
}

/** In B a set parameter has no small letter. ProB asks only for a capital first, so that is enough unless it is typed as a scalar. */
function isSetParameter({ name }: Name, { constraints }: MachineTree): boolean {
  const types = (conjunct: Formula) => {
    const [left] = isOperation(conjunct, ":", "=") ? conjunct.operands : [];
    return left?.kind === "name" && left.name === name;
  };
  return !/\p{Ll}/u.test(name) || (/^\p{Lu}/u.test(name) && !conjunctsOf(constraints).some(types));
}

function elementsOf({ elements }: SetTree, reporter: Reporter): Name[] {
  if (!elements) return [];
  const listed: readonly Formula[] = isOperation(elements, "{}") ? elements.operands : [];
  const names = listed.filter((each) => each.kind === "name");
  if (names.length === 0 || names.length < listed.length) {
    const message =
      "SETS lists new names, as in COLOUR = {red, green}. For a set of numbers, declare a constant";
    reporter.error("syntax", elements.span, message);
  }
  return names;
}

function checkArguments({ reference, target, parameterTypes }: Linked, context: Context): void {
  const { link, args, span, machine } = reference;
  if (!isIncluded(link)) return;
  if (args.length !== parameterTypes.length) {
    const message = `${machine} has ${parameterTypes.length} parameter(s), but is given ${args.length}`;
    context.reporter.error("wrong-argument-count", span, message, [
      target.tree.name.span,
      "it is declared here",
    ]);
    return;
  }
  for (const [index, arg] of args.entries()) {
    checkValue(
      arg,
      parameterTypes[index] ?? unknown(),
      `the parameter ${target.parameters[index]?.name ?? ""} is`,
      context,
    );
  }
}
