// A machine that is seen has one instance. Constructors find it in a record that they hand down to each other.

import { isIncluded, type Linked } from "@b-machines/language";
import { linksOf, prefixOf, type Project, type Unit } from "./unit.ts";

/** A link to a machine that has a class. */
export interface Dependency {
  readonly link: Linked;
  readonly holder: Unit;
  readonly unit: Unit;
  /** Such as `left.Counter`. */
  readonly label: string;
  readonly isImported: boolean;
}

export function dependenciesOf(holder: Unit, { units }: Project): Dependency[] {
  if (holder.isByHand) return [];
  return linksOf(holder.origin.machine).flatMap((link) => {
    const unit = units.get(link.target.name);
    const [label, isImported] = [
      prefixOf(link) + link.target.name,
      isIncluded(link.reference.link),
    ];
    return unit?.declaredClass ? { link, holder, unit, label, isImported } : [];
  });
}

export const everyDependency = (project: Project): Dependency[] =>
  [...project.units.values()].flatMap((unit) => dependenciesOf(unit, project));

export const isSeen = ({ label }: Dependency, project: Project): boolean =>
  everyDependency(project).some((each) => each.label === label && !each.isImported);

/** If none does, the first constructor that needs it makes it. */
export const hasImporter = ({ label }: Dependency, project: Project): boolean =>
  everyDependency(project).some((each) => each.label === label && each.isImported);

/** The links from a machine, and from all those below it. */
function dependenciesBelow(unit: Unit, project: Project): Dependency[] {
  const below = new Set([unit]);
  const found: Dependency[] = [];
  for (const each of below) {
    for (const dependency of dependenciesOf(each, project)) {
      below.add(dependency.unit);
      found.push(dependency);
    }
  }
  return found;
}

/** The links to instances that are seen, and that some constructor makes. */
export const sharedBelow = (unit: Unit, project: Project): Dependency[] =>
  dependenciesBelow(unit, project).filter((each) => isSeen(each, project) && !each.unit.isByHand);

/** Every object has a `valueOf` already, so a machine of such a name needs another key. */
export const keyFor = (label: string): string => (label in Object.prototype ? `${label}_` : label);
