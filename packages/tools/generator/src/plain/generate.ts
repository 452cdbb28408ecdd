// From a development to a plain TypeScript class for each of its machines.

import { InputError, type Bindings, type Diagnostic } from "@b-machines/kernel";
import {
  internalsOf,
  type CheckedMachine,
  type Development,
  type Source,
  type Specification,
} from "@b-machines/language";
import { elaborateEach, type SizeOptions } from "@b-machines/system";
import { requireShallow } from "../depth.ts";
import { formatted } from "../formatting.ts";
import { reasonFor, unsupported } from "../refusal.ts";
import { isIdentifier } from "../text.ts";
import { requireSeenInstances } from "./classes/architecture.ts";
import { MachineClass } from "./classes/machine-class.ts";
import { MachineInterface } from "./classes/machine-interface.ts";
import { abstractOf, linksOf, seenBy, type Origin, type Project } from "./classes/unit.ts";
import { attempt } from "./site.ts";

export interface ClassOptions extends Omit<SizeOptions, "setSize"> {
  readonly overrides?: Bindings | undefined;
  /** Every obligation of the development is proved, with these sizes and overrides. */
  readonly isProved: boolean;
}

export interface Classes {
  /** `NAME.ts` for each machine, the main one last. */
  readonly modules: readonly Source[];
  /** The machines that have no implementation, and were generated from their specifications. */
  readonly basic: readonly string[];
  /** Those that have neither an implementation nor an exact form. Each is an interface, for the program to implement. */
  readonly byHand: readonly { readonly name: string; readonly reason: string }[];
  readonly warnings: readonly Diagnostic[];
}

/** Throws an `InputError` with the code `unsupported` for what has no exact form. */
export async function generateClasses(
  specification: Specification,
  development: Development,
  options: ClassOptions,
): Promise<Classes> {
  requireImplementation(specification);
  // The proof gives every machine the INT of the main one, whatever its own file prefers.
  const { maxint, minint } = originOf(
    internalsOf(specification).main,
    specification,
    options,
  ).system;
  const job = { specification, development, options: { ...options, maxint, minint } };
  const { translated, warnings, reasons } = translate(job, new Map());
  const units = translated.map(({ unit }) => unit);
  const byHand = units.filter(({ isByHand }) => isByHand).map(({ name }) => name);

  // A file is finished only when those above it have asked for all that they need of it.
  const texts = translated.toReversed().map(({ unit, text }) => ({ unit, text: text() }));
  const modules = await Promise.all(
    texts.toReversed().map(async ({ unit, text }) => ({
      file: unit.file.name,
      text: await formatted(
        `${headerOf(unit, options.isProved, byHand)}\n\n${text.trim() || "export {};"}`,
      ),
    })),
  );
  return {
    modules,
    basic: units
      .filter(({ name, isByHand }) => !isByHand && !development.implementations.has(name))
      .map(({ name }) => name),
    byHand: byHand.map((name) => ({ name, reason: reasons.get(name) ?? "" })),
    warnings,
  };
}

interface Job {
  readonly specification: Specification;
  readonly development: Development;
  readonly options: ClassOptions;
}

interface Translation {
  readonly translated: readonly { readonly unit: Written; readonly text: () => string }[];
  readonly warnings: readonly Diagnostic[];
  /** Why each machine that is left to be written by hand has no code. */
  readonly reasons: ReadonlyMap<string, string>;
}

type Written = MachineClass | MachineInterface;

/** Starts again whenever a specification turns out to have no code, since the classes above it then change too. */
function translate(job: Job, reasons: ReadonlyMap<string, string>): Translation {
  const { specification, development, options } = job;
  const [units, warnings] = [new Map<string, Written>(), [] as Diagnostic[]];
  const project: Project = {
    units,
    isProved: options.isProved,
    warn: (each) => warnings.push(each),
  };
  const add = (machine: CheckedMachine, within: Specification, users: readonly string[]) => {
    const { name, tree } = abstractOf(machine);
    if (users.includes(name))
      unsupported(tree.name.span, `the code of ${name} needs ${name} itself`);
    if (units.has(name)) return;
    const implementation = development.implementations.get(name);
    const [own, home] = implementation
      ? [internalsOf(implementation).main, implementation]
      : [machine, within];
    requirePlain(own);
    const isByHand = reasons.has(name);
    for (const { target } of isByHand ? seenBy(own) : linksOf(own))
      add(target, home, [...users, name]);
    const origin = originOf(own, home, options);
    units.set(
      name,
      isByHand
        ? new MachineInterface(origin, project)
        : new MachineClass(origin, project, users.length === 0),
    );
  };
  add(internalsOf(specification).main, specification, []);

  const translated = [];
  for (const unit of units.values()) {
    const text = attempt(() => unit.translate());
    if (!(text instanceof InputError)) translated.push({ unit, text });
    else if (unit.isByHand || development.implementations.has(unit.name)) throw text;
    else return translate(job, new Map([...reasons, [unit.name, reasonFor(text)]]));
  }
  requireSeenInstances(project);
  return { translated, warnings, reasons };
}

function requireImplementation(specification: Specification): void {
  const { name, tree } = internalsOf(specification).main;
  if (tree.kind !== "IMPLEMENTATION")
    unsupported(
      tree.name.span,
      `${name} is not code yet. Generate an IMPLEMENTATION that refines it`,
    );
}

function requirePlain(machine: CheckedMachine): void {
  requireShallow(machine);
  for (const { name, span } of [machine.tree.name, abstractOf(machine).tree.name])
    if (!isIdentifier(name))
      unsupported(span, "this cannot be the name of a class. Rename the machine");
  for (const { reference } of machine.links)
    if (reference.link === "USES")
      unsupported(reference.span, `a machine that USES another has no code of its own. Write SEES`);
}

function originOf(machine: CheckedMachine, within: Specification, options: ClassOptions): Origin {
  for (const subsystem of elaborateEach(within, options, options.overrides ?? {}))
    if (subsystem.system.name === machine.name) return { ...subsystem, machine };
  throw new RangeError(`a specification has every machine that it names, but not ${machine.name}`);
}

function headerOf(unit: Written, isProved: boolean, byHand: readonly string[]): string {
  const { machine, system } = unit.origin;
  const source =
    machine.tree.kind === "IMPLEMENTATION"
      ? `the implementation ${machine.name}`
      : `the specification ${machine.name}, ${unit.isByHand ? "whose code is to be written by hand, in another file" : "which has no implementation"}`;
  const condition = `// That rests on code that is written by hand keeping to its specification: ${byHand.join(", ")}.`;
  return [
    `// Generated by bm generate from ${source}.`,
    isProved
      ? `// The development was proved, with INT = ${system.minint}..${system.maxint}.`
      : "// The development was NOT proved, so this code may not do what its specification says.",
    ...(isProved && byHand.length > 0 ? [condition] : []),
  ].join("\n");
}
