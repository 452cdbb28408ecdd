// From a specification to a TypeScript module for each of its machines.

import { satisfiable } from "@b-machines/engine";
import type { Bindings, Diagnostic } from "@b-machines/kernel";
import {
  internalsOf,
  isIncluded,
  namesIn,
  standsForASet,
  type CheckedMachine,
  type Source,
  type Specification,
} from "@b-machines/language";
import { elaborate, elaborateEach, type SizeOptions } from "@b-machines/system";
import { moduleText } from "./clauses/machine.ts";
import { requireComposable } from "./composition.ts";
import { requireShallow } from "./depth.ts";
import { formatted } from "./formatting.ts";
import { Module, type Project } from "./module.ts";
import { Names } from "./names.ts";
import { unsupported } from "./refusal.ts";

/** The sizes and the `overrides` of constants become the defaults of the generated machine. */
export interface GenerateOptions extends SizeOptions {
  readonly overrides?: Bindings | undefined;
  /** It is told of each constant that has no default, and that a program must therefore give. */
  readonly onWarning?: ((warning: Diagnostic) => void) | undefined;
  /** The package from which to import a machine, given its name and its file. Nothing, to generate it. */
  readonly packageOf?: ((machine: string, file: string) => string | undefined) | undefined;
}

/**
 * A module `NAME.ts` for the main machine, which comes last, and for each machine below it that is not a package.
 * Throws an `InputError` with the code `unsupported` for what cannot be generated.
 */
export async function generate(
  specification: Specification,
  options: GenerateOptions = {},
): Promise<Source[]> {
  const { overrides = {} } = options;
  const { main, loader } = internalsOf(specification);
  const { machines } = loader;
  const { system, resizable } = satisfiable(
    elaborate(specification, options, overrides),
    overrides,
  );
  if (resizable.length > 0)
    unsupported(
      system.main.propertiesSpan,
      `no size of ${resizable.join(" or ")} that was tried lets the PROPERTIES hold. Give one with a scope_ definition`,
    );
  requireComposable(machines, system);

  const packages = new Map<string, string>();
  const generated = new Set([main]);
  for (const machine of machines.toReversed()) {
    const from =
      machine === main
        ? undefined
        : options.packageOf?.(machine.name, machine.tree.name.span.source.file);
    if (from !== undefined) packages.set(machine.name, from);
    if (from !== undefined) generated.delete(machine);
    if (generated.has(machine)) for (const { target } of machine.links) generated.add(target);
  }
  const project: Project = {
    machines,
    packages,
    warn: (warning) => options.onWarning?.(warning),
    sets: system.sets,
    generic: genericAmong(machines, packages),
    names: new Names(machines.flatMap(wordsOf)),
  };

  const modules: Source[] = [];
  for (const subsystem of elaborateEach(specification, options, overrides)) {
    const machine = machines.find(({ name }) => name === subsystem.system.name) ?? main;
    const set = subsystem.equations.find(
      ({ constant }) => constant.instance === subsystem.system.main,
    );
    if (generated.has(machine)) {
      requireShallow(machine);
      const text = await formatted(moduleText(new Module(project, machine, subsystem)));
      modules.push({ file: `${machine.name}.ts`, text });
    } else if (set) {
      unsupported(
        set.constant.declaration.span,
        `${machine.name} is imported, so ${set.constant.name} cannot get another default. Give it to instantiate`,
      );
    }
  }
  return modules;
}

function genericAmong(
  machines: readonly CheckedMachine[],
  packages: ReadonlyMap<string, string>,
): Set<string> {
  const applied = machines
    .flatMap(({ links }) => links)
    .filter(
      ({ reference, target }) =>
        isIncluded(reference.link) && target.parameters.some(standsForASet),
    );
  for (const { reference, target } of applied.filter((each) => packages.has(each.target.name)))
    unsupported(reference.span, `the package of ${target.name} takes no set as an argument`);
  return new Set(applied.map(({ target }) => target.name));
}

/** Every name that a machine declares, binds or mentions. */
function wordsOf({ name, tree, scope, callable, expander }: CheckedMachine): string[] {
  const { constraints, properties, invariant, assertions, initialisation, operations } = tree;
  const nodes = [
    constraints,
    properties,
    invariant,
    initialisation,
    ...assertions,
    ...operations.map(({ body }) => body),
    ...tree.references.flatMap(({ args }) => args),
  ];
  const definitions = [...expander.definitions.values()];
  return [
    name,
    ...scope.names.keys(),
    ...callable.keys(),
    ...[
      ...definitions.flatMap((each) => [each.name, ...each.parameters]),
      ...operations.flatMap((each) => [...each.inputs, ...each.outputs]),
    ].map((each) => each.name),
    ...[...nodes, ...definitions.map(({ formula }) => formula)].flatMap((each) =>
      Object.values(namesIn(each)).flatMap((names) => [...names]),
    ),
  ].flatMap((each) => each.split("."));
}
