// One machine of a development, as the others know it. `machine-class.ts` makes one.

import type { Diagnostic } from "@b-machines/kernel";
import type { CheckedMachine, Formula, Linked } from "@b-machines/language";
import { conjunctsWith, type Instance, type Subsystem } from "@b-machines/system";
import type { Shape } from "../shapes.ts";
import type { Carrier } from "../site.ts";
import type { Export } from "../source-file.ts";
import type { Signature } from "../statements/body.ts";

/** The text from which a class is made: an implementation or, where there is none, the abstract machine. */
export interface Origin extends Subsystem {
  readonly machine: CheckedMachine;
}

export interface DeclaredConstant {
  readonly declared: Export;
  readonly shape: Shape;
  readonly number: number | undefined;
}

export interface Unit {
  /** That of the abstract machine. */
  readonly name: string;
  readonly origin: Origin;
  /** A machine with only sets and constants has none. */
  readonly declaredClass: Export | undefined;
  constantNamed(name: string): DeclaredConstant | undefined;
  /** Those of a constant that is an interval. */
  endsNamed(name: string): readonly [number, number] | undefined;
  carrierNamed(name: string): Carrier | undefined;
  signatureOf(operation: string): Signature;
  /** The getter of one of the abstract machine's variables. */
  getterOf(variable: string): { readonly member: string; readonly shape: Shape };
}

export interface Project {
  readonly units: ReadonlyMap<string, Unit>;
  readonly isProved: boolean;
  warn(warning: Diagnostic): void;
}

export const abstractOf = (machine: CheckedMachine): CheckedMachine =>
  machine.refines ? abstractOf(machine.refines.abstraction) : machine;

export const linksOf = ({ links }: CheckedMachine): Linked[] =>
  links.filter(({ reference }) => reference.link !== "REFINES");

export const prefixOf = ({ reference: { prefix } }: Linked): string =>
  prefix === undefined ? "" : `${prefix}.`;

/** The unit that gives values to an instance's sets and constants. Nothing if that is the one that asks. */
export function ownerOf(instance: Instance, origin: Origin, project: Project): Unit | undefined {
  if (origin.system.levels.some((level) => level.instance === instance)) return undefined;
  const includer = instance.inclusion?.includer;
  return project.units.get(instance.machine) ?? (includer && ownerOf(includer, origin, project));
}

/** Those of every machine, with the constants that were set in place of their definitions. */
export const propertiesOf = ({ system, equations }: Origin): Formula[] =>
  system.instances.flatMap((each) => conjunctsWith(equations, system, each, "property"));
