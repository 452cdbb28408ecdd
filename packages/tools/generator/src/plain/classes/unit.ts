// One machine of a development, as the others know it. `machine-class.ts` and `machine-interface.ts` each make one.

import type { Diagnostic } from "@b-machines/kernel";
import {
  isIncluded,
  type CheckedMachine,
  type Formula,
  type Linked,
  type Type,
} from "@b-machines/language";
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

export interface Getter {
  readonly member: string;
  readonly shape: Shape;
  readonly text: string;
}

export interface Unit {
  /** That of the abstract machine. */
  readonly name: string;
  readonly origin: Origin;
  /** A machine with only sets and constants has none. */
  readonly declaredClass: Export | undefined;
  /** Its file has only an interface, and the program gives the object. */
  readonly isByHand: boolean;
  carrierOf(type: Type): Carrier | undefined;
  constantNamed(name: string): DeclaredConstant | undefined;
  /** Those of a constant that is an interval. */
  endsNamed(name: string): readonly [number, number] | undefined;
  carrierNamed(name: string): Carrier | undefined;
  signatureOf(operation: string): Signature;
  /** The getter of one of the abstract machine's variables. */
  getterOf(variable: string): Getter;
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

/** A machine and all that it includes. */
export function withIncluded(machine: CheckedMachine): CheckedMachine[] {
  const parts = new Set([machine]);
  for (const { links } of parts)
    for (const { reference, target } of links) if (isIncluded(reference.link)) parts.add(target);
  return [...parts];
}

/** The links by which a machine, or one that it includes, sees a machine outside them all. */
export function seenBy(machine: CheckedMachine): Linked[] {
  const parts = withIncluded(machine);
  return parts.flatMap(linksOf).filter(({ target }) => !parts.includes(target));
}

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
