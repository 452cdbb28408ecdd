// A machine that is seen has one instance. Constructors find it in a record that they hand down to each other.

import { isIncluded, type Linked } from "@b-machines/language";
import { linksOf, prefixOf, type Project, type Unit } from "./unit.ts";

/** A link to a machine that has a class. */
export interface Dependency {
  readonly link: Linked;
  readonly unit: Unit;
  /** Such as `left.Counter`. It is the instance's key in the record. */
  readonly label: string;
  readonly isImported: boolean;
}

export function dependenciesOf({ origin }: Unit, { units }: Project): Dependency[] {
  return linksOf(origin.machine).flatMap((link) => {
    const unit = units.get(link.target.name);
    const [label, isImported] = [
      prefixOf(link) + link.target.name,
      isIncluded(link.reference.link),
    ];
    return unit?.declaredClass ? { link, unit, label, isImported } : [];
  });
}

const everyDependency = (project: Project) =>
  [...project.units.values()].flatMap((unit) => dependenciesOf(unit, project));

export const isSeen = ({ label }: Dependency, project: Project): boolean =>
  everyDependency(project).some((each) => each.label === label && !each.isImported);

/** If none does, the first constructor that needs it makes it. */
export const hasImporter = ({ label }: Dependency, project: Project): boolean =>
  everyDependency(project).some((each) => each.label === label && each.isImported);

/** The links to seen instances, from a machine and from all those below it. */
export function sharedBelow(unit: Unit, project: Project): Dependency[] {
  const below = new Set([unit]);
  const found: Dependency[] = [];
  for (const each of below) {
    for (const dependency of dependenciesOf(each, project)) {
      below.add(dependency.unit);
      found.push(dependency);
    }
  }
  return found.filter((each) => isSeen(each, project));
}
