// A seen machine with state needs an instance that all who see it can be given.

import { unsupported } from "../../refusal.ts";
import { everyDependency, isSeen } from "./sharing.ts";
import { seenBy, type Project, type Unit } from "./unit.ts";

export function requireSeenInstances(project: Project): void {
  for (const unit of project.units.values()) if (unit.isByHand) requireNothingSeen(unit, project);
  const shared = everyDependency(project).filter(
    (each) => isSeen(each, project) && canChange(each.unit),
  );
  for (const label of new Set(shared.map((each) => each.label)))
    if (!shared.some((each) => each.label === label && each.isImported))
      for (const unit of project.units.values()) requireNotIncluded(label, unit);
}

const canChange = ({ origin }: Unit) =>
  [...origin.system.operations.values()].some(({ writes }) => writes.length > 0);

const instanceIn = ({ origin }: Unit, label: string) =>
  origin.system.instances.find((each) => each.label === label);

/** The object is made before any constructor has made an instance for it to read. */
function requireNothingSeen({ name, origin }: Unit, { units }: Project): void {
  for (const { reference, target } of seenBy(origin.machine)) {
    const seen = units.get(target.name);
    if (seen && !seen.isByHand && canChange(seen))
      unsupported(
        reference.span,
        `${name} has no code, and an object written by hand could not read the variables of ${seen.name}. Write an implementation of ${name}`,
      );
  }
}

function requireNotIncluded(label: string, unit: Unit): void {
  const inclusion = instanceIn(unit, label)?.inclusion;
  if (inclusion)
    unsupported(
      inclusion.span,
      `${label} is included here and seen elsewhere, but no code imports it, so nothing would change what is seen. Import it in an implementation`,
    );
}
