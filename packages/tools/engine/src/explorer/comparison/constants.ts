// Compares what two machines offer to those that see or include them: their sets and constants, by name.

import { canonical, excerpt, format, type Bindings } from "@b-machines/kernel";
import { conjunctsOf, printFormula } from "@b-machines/language";
import { mentions } from "@b-machines/system";
import { compiledOf } from "../../evaluator/model.ts";
import type { Side } from "./side.ts";
import { isListed } from "./translation.ts";

/** Each is in words. */
export interface ConstantsCompared {
  readonly change?: string;
  readonly extension?: string | undefined;
  /** Why they may differ although no change was found. */
  readonly doubt?: string | undefined;
}

const namesOf = ({ model }: Side) => model.declarations.constants.map(({ name }) => name);

export function compareConstants(reference: Side, other: Side): ConstantsCompared {
  const [names, theirs] = [namesOf(reference), namesOf(other)];
  const missing = names.find((name) => !theirs.includes(name));
  if (missing !== undefined) return { change: `${other.model.name} has no constant ${missing}` };
  const lost = setOnlyIn(reference, other);
  if (lost !== undefined) return { change: `${other.model.name} has no ${lost}` };
  const gained = setOnlyIn(other, reference);
  const added = theirs.filter((name) => !names.includes(name));
  const [before, after] = [choicesOf(reference), choicesOf(other)];
  const comparable = names.filter((name) =>
    [...(before ?? []), ...(after ?? [])].every((each) => isListed(each[name] ?? 0)),
  );
  const change = before && after && changeIn(comparable, before, after);
  if (change) return { change };
  const [ours, others] = [propertiesOf(reference, []), propertiesOf(other, added)];
  const odd =
    ours &&
    others &&
    [...ours, ...others].find((each) => !ours.includes(each) || !others.includes(each));
  const isShown =
    ours && others
      ? added.length === 0 || (before && after)
      : before && after && comparable.length === names.length;
  return {
    extension: added[0]
      ? `it also has the constant ${added[0]}`
      : gained && `it also has the ${gained}`,
    doubt: odd
      ? `only one of them has the property ${excerpt(odd)}, which may matter if constants are set`
      : isShown
        ? undefined
        : "the constants have too many values to compare",
  };
}

/** A set, or an element of one, in words. A machine in TypeScript shows no sets. */
function setOnlyIn(one: Side, other: Side): string | undefined {
  const [ours, theirs] = [one, other].map(
    ({ model }) => compiledOf(model)?.program.environment.system.sets,
  );
  if (!ours || !theirs) return undefined;
  for (const { name, elements, isDeferred } of ours) {
    const namesake = theirs.find((each) => each.name === name && each.isDeferred === isDeferred);
    if (!namesake) return `${isDeferred ? "deferred" : "enumerated"} set ${name}`;
    const element = isDeferred
      ? undefined
      : elements.find((each) => !namesake.elements.includes(each));
    if (element !== undefined) return `element ${element} in ${name}`;
  }
  return undefined;
}

function choicesOf({ model, overrides }: Side): Bindings[] | undefined {
  const attempt = model.setUp(overrides);
  return attempt.kind === "outcomes" && attempt.complete
    ? attempt.choices.map(({ constants }) => constants)
    : undefined;
}

function changeIn(
  names: readonly string[],
  before: Bindings[],
  after: Bindings[],
): string | undefined {
  const valuesOf = (among: readonly string[], choice: Bindings) =>
    among.flatMap((name) => choice[name] ?? []);
  // One constant makes the clearest message. They may also differ only in how their values go together.
  for (const among of [...names.map((name) => [name]), names]) {
    const onlyIn = (first: Bindings[], second: Bindings[]) => {
      const keys = new Set(second.map((each) => canonical(valuesOf(among, each))));
      const choice = first.find((each) => !keys.has(canonical(valuesOf(among, each))));
      return choice && excerpt(valuesOf(among, choice).map(format).join(", "));
    };
    const [lost, gained, subject] = [
      onlyIn(before, after),
      onlyIn(after, before),
      among.join(", "),
    ];
    if (lost && gained) return `${subject} is ${gained}, in place of ${lost}`;
    if (lost ?? gained)
      return lost ? `${subject} cannot be ${lost}` : `${subject} can also be ${gained}`;
  }
  return undefined;
}

/** Without those about the `ignored` constants. A machine in TypeScript shows none. */
function propertiesOf({ model }: Side, ignored: readonly string[]): string[] | undefined {
  const system = compiledOf(model)?.program.environment.system;
  const declarations =
    system?.constants.flatMap(({ name, declaration }) =>
      ignored.includes(name) ? declaration : [],
    ) ?? [];
  return system?.clauses
    .filter(({ kind }) => kind === "constraint" || kind === "property")
    .flatMap(({ predicate }) => conjunctsOf(predicate))
    .filter((each) => !mentions(each, declarations))
    .map((each) => printFormula(each));
}
