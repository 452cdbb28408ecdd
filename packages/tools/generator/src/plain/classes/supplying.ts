// The objects that a program writes by hand, and gives to a constructor in the record of seen instances.

import type { Linked } from "@b-machines/language";
import { outermostOf } from "@b-machines/system";
import { unsupported } from "../../refusal.ts";
import { dependenciesOf, hasImporter, type Dependency } from "./sharing.ts";
import { prefixOf, type Project, type Unit } from "./unit.ts";

/** Its label has the prefix of each renamed copy that it is imported through, such as `left.Sensor`. */
export interface Supplied extends Dependency {
  /** The links that lead to its import. There are none if it is only seen from here. */
  readonly path: readonly Linked[];
}

/** One for each object that a class needs, for itself or for the classes below it. */
export function suppliedTo(unit: Unit, project: Project): Supplied[] {
  const found = new Map<string, Supplied>();
  for (const each of dependenciesOf(unit, project).flatMap((one) => through(one, project))) {
    const known = found.get(each.label);
    if (known && areTwo(known, each))
      unsupported(
        each.link.reference.span,
        `${each.label} is imported twice, and each needs an object of its own. Rename either`,
      );
    if (!known || (!known.isImported && each.path.length > 0)) found.set(each.label, each);
  }
  return [...found.values()];
}

/** What an object that a machine needs is called by a machine that names that one. */
export const labelAbove = ({ label, isImported }: Supplied, link: Linked): string =>
  (isImported ? prefixOf(link) : "") + label;

function through(dependency: Dependency, project: Project): Supplied[] {
  const { unit, link, isImported } = dependency;
  if (unit.isByHand) return [{ ...dependency, path: isImported ? [link] : [] }];
  return suppliedTo(unit, project).map((each) => {
    const above = { ...each, label: labelAbove(each, link) };
    if (isImported) return each.isImported ? { ...above, path: [link, ...each.path] } : above;
    return { ...above, isImported: false, path: hasImporter(dependency, project) ? [] : each.path };
  });
}

/** One object will do for two instances of a machine that has no variables and no parameters. */
function areTwo(a: Supplied, b: Supplied): boolean {
  const { machine, system } = a.unit.origin;
  const hasState = system.variables.some(({ instance }) => outermostOf(instance) === system.main);
  if (machine.parameters.length === 0 && !hasState) return false;
  return b.path.length > 0 && a.path.some((link, index) => link !== b.path[index]);
}
