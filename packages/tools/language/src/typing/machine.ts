// Checks one machine, clause by clause, given the machines that it names.

import type { Expander } from "../expansion.ts";
import type { Reporter } from "../reporter.ts";
import type { Formula, MachineTree, Name, Reference, SetTree } from "../syntax/tree.ts";
import { conjunctsOf, isOperation, present } from "../syntax/walk.ts";
import { declare, type Context } from "./context.ts";
import { checkPredicate, checkValue } from "./formulas.ts";
import { Inference } from "./inference.ts";
import { checkInitialised } from "./initialisation.ts";
import { Imports, type Linked } from "./links.ts";
import { checkOperations } from "./operations.ts";
import { markRecursion } from "./recursion.ts";
import {
  checkLocalOperations,
  checkMentions,
  checkRefinedOperations,
  checkSeparation,
  checkValues,
  Inheritance,
  inheritedStart,
  type Refined,
} from "./refinement/index.ts";
import {
  isIncluded,
  type Clause,
  type Declaration,
  type OperationSymbol,
  type Scope,
} from "./scope.ts";
import { checkSubstitution } from "./substitutions.ts";
import { mapType, set, unknown, type Type } from "./type.ts";

export interface CheckedMachine {
  readonly name: string;
  /** With its definitions expanded, and every formula typed. It has the variables and the initialisation that it inherits. */
  readonly tree: MachineTree;
  /** The same, with only what its own file says. */
  readonly written: MachineTree;
  readonly expander: Expander;
  /** Any REFINES comes last. */
  readonly links: readonly Linked[];
  readonly refines: Refined | undefined;
  /** Its own names, and those that it takes from other machines. */
  readonly scope: Scope;
  readonly parameters: readonly Declaration[];
  /** The operations of the machines that it names. */
  readonly callable: ReadonlyMap<string, OperationSymbol>;
  /** Those that it promotes, then its own. A refinement has its abstraction's, in that order. */
  readonly operations: ReadonlyMap<string, OperationSymbol>;
  /** Each comes after those that it calls. */
  readonly localOperations: readonly OperationSymbol[];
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
  const { scope, outOfSight, links } = imports;
  const callable = new Map(imports.callable);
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
  // A refinement has the parameters of its abstraction, so what it says of them must follow from what that says.
  if (tree.kind !== "MACHINE") {
    tree.assertions = [...present(tree.constraints), ...tree.assertions];
    tree.constraints = undefined;
    tree.parameters = [];
  }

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
    outOfSight.set(name.name, [
      "a machine cannot call its own operations. Share the text through a definition",
    ]);
  }

  const typedBy = (clause: Clause, names: readonly Declaration[], predicate?: Formula) => {
    for (const each of names)
      inference.mustBeTyped(each, [
        `Add to the ${clause} a predicate such as ${each.name} : NATURAL`,
        { clause, text: `${each.name} : NATURAL` },
      ]);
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
  const localOperations = inheritance
    ? checkLocalOperations(tree, within("OPERATIONS"), inheritance, callable)
    : [];
  inference.unit(() => {
    if (inheritance)
      tree.initialisation ??= inheritedStart(tree, within("INITIALISATION"), inheritance);
    if (tree.initialisation) checkSubstitution(tree.initialisation, within("INITIALISATION"));
    checkInitialised(tree, reporter);
  });
  const operations = inheritance
    ? checkRefinedOperations(tree, within("OPERATIONS"), inheritance, expander)
    : checkOperations(tree, within("OPERATIONS"));
  if (inheritance) {
    checkMentions(written, inheritance, reporter);
    checkSeparation({ tree, links }, inheritance, reporter);
  }

  return {
    name: machine,
    tree,
    written,
    expander,
    links,
    refines: inheritance,
    scope,
    parameters: refined?.[1].parameters ?? parameters,
    callable: imports.callable,
    operations,
    localOperations,
  };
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
