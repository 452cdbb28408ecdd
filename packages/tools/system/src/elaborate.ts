// The one pass from a typed specification to a System.

import type { Bindings } from "@b-machines/kernel";
import {
  conjunctsOf,
  internalsOf,
  present,
  type CheckedMachine,
  type Formula,
  type Specification,
} from "@b-machines/language";
import { Copies, type Copy } from "./instances.ts";
import { initialAbstractionOf, levelOf, valuationsOf } from "./levels.ts";
import { Operations, typed } from "./operations.ts";
import { equationsFor, overridesWithin, type Equation } from "./overrides.ts";
import { declarationIn } from "./resolving.ts";
import { Settable } from "./settable.ts";
import { setsOf, sizesOf, type SizeOptions, type Sizes } from "./sizes.ts";
import type { Clause, Constant, Named, Operation, QueryScope, System, Variable } from "./system.ts";

/** The overrides bear only on the sizes of deferred sets here, since a Model is given them when it is set up. */
export function elaborate(
  specification: Specification,
  options: SizeOptions = {},
  overrides: Bindings = {},
): System {
  const { main, loader } = internalsOf(specification);
  const { machines } = loader;
  const copies = new Copies(main, machines);
  return systemOf(copies, machines, sizesOf(main, options), new Settable(machines), overrides);
}

/** A machine with those below it, and the overrides that concern them. */
export interface Subsystem {
  readonly system: System;
  readonly overrides: Bindings;
  /** The same overrides, as a proof assumes them. */
  readonly equations: readonly Equation[];
  readonly isWhole: boolean;
}

/** For a proof, which takes one machine at a time, from the bottom up. It is for deferred sets of any size. */
export function* elaborateEach(
  specification: Specification,
  options: Omit<SizeOptions, "setSize">,
  given: Bindings,
): Generator<Subsystem> {
  const { main, loader } = internalsOf(specification);
  const settable = new Settable(loader.machines);
  for (const machine of loader.machines) {
    const below = new Set([machine]);
    for (const { links } of below) for (const { target } of links) below.add(target);
    const machines = loader.machines.filter((each) => below.has(each));
    const own = overridesWithin(machines, loader.machines, settable, given);
    const overrides = Object.fromEntries(own.map(({ name, value }) => [name, value]));
    const sizes = { ...sizesOf(main, options), setSize: 2 };
    const copies = new Copies(machine, machines);
    const system = systemOf(copies, machines, sizes, settable, overrides);
    const equations = equationsFor(own, system, copies);
    yield { system, overrides, equations, isWhole: machine === main };
  }
}

function systemOf(
  copies: Copies,
  machines: readonly CheckedMachine[],
  sizes: Sizes,
  settable: Settable,
  overrides: Bindings,
): System {
  const { main, inOrder } = copies;
  // The copies of a machine share its constants, so only the first has its PROPERTIES.
  const firstCopies = new Set(
    new Map(inOrder.toReversed().map((each) => [each.machine, each])).values(),
  );
  const values = valuationsOf(main);
  const clauses = clausesOf(inOrder, firstCopies);
  const constants = constantsOf(inOrder, firstCopies, clauses, settable).map((each): Constant => {
    const valuation = values.find(({ name }) => name.declaration === each.declaration)?.property;
    return { ...each, definition: each.definition ?? valuation, valuation };
  });
  const variables = variablesOf(copies);
  const operations = new Operations(copies);
  const startOf = (copy: Copy) => {
    const { initialisation } = copy.machine.tree;
    return initialisation && operations.loweringFor(copy).lower(initialisation);
  };
  return {
    name: main.machine.name,
    maxint: sizes.maxint,
    minint: sizes.minint,
    ...setsOf(main.machine, machines, sizes.setSize, overrides, copies.types),
    instances: inOrder.map(({ instance }) => instance),
    main: main.instance,
    levels: [levelOf(copies, main), ...copies.levels.slice(1).map((each) => levelOf(copies, each))],
    values,
    hasUses: machines.some(({ links }) => links.some(({ reference }) => reference.link === "USES")),
    constants,
    variables,
    clauses: [
      ...values.map(({ property }): Clause => ({
        kind: "property",
        instance: main.instance,
        predicate: property,
      })),
      ...clauses.map(({ kind, instance, predicate }) => ({ kind, instance, predicate })),
    ],
    initialisations: inOrder.flatMap((copy) =>
      present(copy.level === undefined ? startOf(copy) : undefined).map((body) => {
        const { initialisation, clauses: spans } = copy.machine.tree;
        const { span } = initialisation ?? body;
        return {
          instance: copy.instance,
          span,
          clauseSpan: spans.get("INITIALISATION") ?? span,
          body,
        };
      }),
    ),
    initialAbstraction: initialAbstractionOf(copies, main, startOf),
    operations: possibleOperations(copies, operations),
    localOperations: new Map(
      main.machine.localOperations.map((each) => [each.name, operations.of(main, each)]),
    ),
    scope: scopeOf(copies, [...constants, ...variables]),
  };
}

interface WrittenClause extends Clause {
  readonly written: Formula;
}

function clausesOf(copies: readonly Copy[], firstCopies: ReadonlySet<Copy>): WrittenClause[] {
  const of = (copy: Copy, kind: Clause["kind"], ...predicates: (Formula | undefined)[]) =>
    predicates
      .flatMap((each) => conjunctsOf(each, true))
      .map((written) => ({
        kind,
        instance: copy.instance,
        written,
        predicate: copy.formula(written),
      }));
  const constraintsOf = (copy: Copy) => of(copy, "constraint", copy.machine.tree.constraints);
  return [
    ...copies.flatMap((copy) => [
      ...(copy.instance.inclusion ? [] : constraintsOf(copy)),
      ...(firstCopies.has(copy) ? of(copy, "property", copy.machine.tree.properties) : []),
    ]),
    // An argument may rely on its includer's PROPERTIES, so the CONSTRAINTS on it are read after those.
    ...copies
      .filter(({ instance }) => instance.inclusion)
      .reverse()
      .flatMap(constraintsOf),
    ...copies.flatMap((copy) => of(copy, "invariant", copy.machine.tree.invariant)),
    ...copies.flatMap((copy) => of(copy, "assertion", ...copy.machine.tree.assertions)),
  ];
}

function constantsOf(
  copies: readonly Copy[],
  firstCopies: ReadonlySet<Copy>,
  clauses: readonly WrittenClause[],
  settable: Settable,
): Omit<Constant, "valuation">[] {
  const conjuncts = clauses.flatMap(({ kind, instance, written, predicate }) => {
    const elaborated = kind === "constraint" || kind === "property" ? conjunctsOf(predicate) : [];
    const originals = conjunctsOf(written);
    return elaborated.map((conjunct, index) => ({
      kind,
      instance,
      conjunct,
      written: originals[index],
    }));
  });
  const taken = new Set<string>();
  return copies.flatMap((copy) => {
    const { instance, machine } = copy;
    const { parameters, constants } = machine.tree;
    return [...parameters, ...(firstCopies.has(copy) ? constants : [])].flatMap((node) => {
      const own = typed(copy, declarationIn(node));
      const { standsFor, kind, span } = own.declaration;
      // One that a refinement declares again is listed there.
      if (standsFor || kind === "set" || span !== node.span) return [];
      // Each seen copy of a machine has its own parameters, and all but the first keep their prefix.
      const name = taken.has(settable.nameOf(node))
        ? copy.prefix + node.name
        : settable.nameOf(node);
      taken.add(name);
      const written = settable.definitionOf(node.span);
      const definition = conjuncts.find(
        (each) =>
          each.written === written && (each.kind === "property" || each.instance === instance),
      )?.conjunct;
      return { ...own, name, instance, definition };
    });
  });
}

/** Machines that cannot see each other may use one name. It stays with the variable that the main machine sees. */
function variablesOf({ main, inOrder, levels }: Copies): Variable[] {
  const declared = inOrder.flatMap((copy) =>
    copy.machine.tree.variables.map((node) => ({
      copy,
      node,
      ...typed(copy, declarationIn(node)),
    })),
  );
  // A variable that several levels share belongs to the most concrete.
  const depthOf = ({ level }: Copy) => levels.findIndex((each) => each.level === level);
  const homes = new Map(
    declared
      .toSorted((a, b) => depthOf(b.copy) - depthOf(a.copy))
      .map((each) => [each.declaration, each]),
  );
  const all = declared.filter((each) => homes.get(each.declaration) === each);
  const owners = new Map(all.map(({ name, declaration }) => [name, declaration]));
  for (const [name, seen] of main.machine.scope.names)
    if (seen.kind === "variable") owners.set(name, main.declarationOf(seen));
  return all.map(({ copy: { instance }, node, ...own }) => ({
    ...own,
    name: owners.get(own.name) === own.declaration ? own.name : `${instance.label}.${node.name}`,
    instance,
  }));
}

function possibleOperations(
  { main, inOrder, levels }: Copies,
  all: Operations,
): Map<string, Operation> {
  const operations = new Map<string, Operation>();
  const uncontrolled = inOrder.filter((each) => !each.instance.inclusion && !levels.includes(each));
  for (const copy of [main, ...uncontrolled]) {
    const { label } = copy.instance;
    for (const [own, symbol] of copy.machine.operations) {
      let name = copy === main ? own : `${label}.${own}`;
      while (operations.has(name)) name = `${label}.${name}`;
      operations.set(name, all.offered(copy, symbol));
    }
  }
  return operations;
}

function scopeOf({ main, inOrder }: Copies, stored: readonly Named[]): QueryScope {
  const names = new Map(stored.map(({ name, declaration }) => [declaration, name]));
  const parameters: string[] = [];
  const all = inOrder.flatMap((copy) =>
    [...copy.machine.scope.names.values()]
      .filter(({ link }) => !link)
      .map((written): Named => {
        const declaration = copy.declarationOf(written);
        const name = names.get(declaration);
        if (name ?? written.kind !== "parameter")
          return { name: name ?? written.name, declaration };
        const qualified = `${copy.instance.label}.${written.name}`;
        parameters.push(qualified);
        return { name: qualified, declaration };
      }),
  );
  const { scope, callable, expander } = main.machine;
  return {
    visible: [...scope.names].map(([name, seen]) => ({
      name,
      declaration: main.declarationOf(seen),
    })),
    all,
    parameters,
    callable: [...callable.keys()],
    definitions: [...expander.definitions.values()],
  };
}
