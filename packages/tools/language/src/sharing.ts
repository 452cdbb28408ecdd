// Each implementation is proved from the specifications of the machines that it names, and not from their code.
// Those proofs add up to one of the whole only if the code changes a seen machine just where they say it does.

import { InputError } from "@b-machines/kernel";
import { placeOf } from "./reporter.ts";
import type { Linked } from "./typing/links.ts";
import type { CheckedMachine } from "./typing/machine.ts";
import { isIncluded } from "./typing/scope.ts";

interface Dependency extends Linked {
  readonly holder: CheckedMachine;
  /** Such as `left.Counter`. */
  readonly label: string;
  readonly isImported: boolean;
}

/** The links at any depth to machines that can change. `textOf` says which text of a machine is followed. */
function dependenciesOf(
  start: CheckedMachine,
  textOf: (machine: CheckedMachine) => CheckedMachine,
): Dependency[] {
  const holders = new Map([[start.name, start]]);
  const found: Dependency[] = [];
  for (const holder of holders.values()) {
    for (const each of holder.links.filter(({ reference }) => reference.link !== "REFINES")) {
      const { reference, target } = each;
      const label =
        reference.prefix === undefined ? target.name : `${reference.prefix}.${target.name}`;
      if (!holders.has(textOf(target).name)) holders.set(textOf(target).name, textOf(target));
      if ([...target.operations.values()].some(({ writes }) => writes.size > 0))
        found.push({ ...each, holder, label, isImported: isIncluded(reference.link) });
    }
  }
  return found;
}

/** `implementations` are by the names of their abstract machines. Throws an `InputError`. */
export function requireSoundSharing(implementations: ReadonlyMap<string, CheckedMachine>): void {
  const codeOf = (machine: CheckedMachine) => implementations.get(machine.name) ?? machine;
  for (const implementation of implementations.values()) {
    const actual = dependenciesOf(implementation, codeOf);
    const known = dependenciesOf(implementation, (same) => same);
    const seen = [...actual, ...known].filter(({ isImported }) => !isImported);
    for (const label of new Set(seen.map((each) => each.label))) {
      const about = (all: readonly Dependency[]) => all.filter((each) => each.label === label);
      const [only, other] = about(actual).filter(({ isImported }) => isImported);
      if (only && other)
        refuse(
          other,
          `${label} is seen, so it must have one instance, but ${only.holder.name} imports it too. Rename either`,
        );
      const believed = about(known);
      if (only && believed.length > 0 && !believed.some(({ isImported }) => isImported)) {
        const [name = only.holder.name] = [...implementations].flatMap(([machine, code]) =>
          code === only.holder ? machine : [],
        );
        refuse(
          only,
          `${name} can change ${label}, but the proof of ${implementation.name} does not know it. Import ${label} above both, or let the specification of ${name} include it`,
        );
      }
    }
  }
}

function refuse({ reference }: Dependency, message: string): never {
  throw new InputError({ code: "unsupported", message, ...placeOf(reference.span) });
}
