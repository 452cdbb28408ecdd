// Each implementation is proved from the specifications of the machines that it names, and not from their code.
// Those proofs add up to one of the whole only if the code changes a seen machine just where they say it does.

import { unsupported } from "../../refusal.ts";
import { dependenciesBelow, everyDependency, isSeen, type Dependency } from "./sharing.ts";
import { seenBy, type Project, type Unit } from "./unit.ts";

export function requireSoundSharing(project: Project): void {
  for (const unit of project.units.values()) if (unit.isByHand) requireNothingSeen(unit, project);
  const shared = everyDependency(project).filter(
    (each) => isSeen(each, project) && canChange(each.unit),
  );
  for (const label of new Set(shared.map((each) => each.label))) {
    const [only, other] = shared.filter((each) => each.label === label && each.isImported);
    if (only && other)
      unsupported(
        other.link.reference.span,
        `${label} is seen, so it must have one instance, but ${only.holder.origin.machine.name} imports it too. Rename either`,
      );
    for (const unit of project.units.values())
      if (only) requireKnown(only, unit, project);
      else requireNotIncluded(label, unit);
  }
}

const canChange = ({ origin }: Unit) =>
  [...origin.system.operations.values()].some(({ writes }) => writes.length > 0);

const instanceIn = ({ origin }: Unit, label: string) =>
  origin.system.instances.find((each) => each.label === label);

/** A proof that has the instance must know of the import, if its code can reach that. */
function requireKnown({ label, holder, link }: Dependency, unit: Unit, project: Project): void {
  const instance = instanceIn(unit, label);
  if (!instance || instance.inclusion) return;
  if (dependenciesBelow(unit, project).some((each) => each.link === link))
    unsupported(
      link.reference.span,
      `${holder.name} can change ${label}, but the proof of ${unit.origin.machine.name} does not know it. Import ${label} above both, or let the specification of ${holder.name} include it`,
    );
}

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
