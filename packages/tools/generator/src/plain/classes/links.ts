// The instances of other machines that a class holds, and how its constructor comes by them.

import { isOperation, printFormula, type Formula } from "@b-machines/language";
import { elementOf, typeOf, type Instance } from "@b-machines/system";
import { documentation, linesOf } from "../../comments.ts";
import { unsupported } from "../../refusal.ts";
import { key, member, noted, quoted } from "../../text.ts";
import { endsOf } from "../formulas/typing.ts";
import type { Members } from "../identifiers.ts";
import { plainShape } from "../shapes.ts";
import type { Meanings, Site } from "../site.ts";
import { instantiated, scalarText, typed } from "../values/types.ts";
import {
  dependenciesOf,
  everyDependency,
  hasImporter,
  isSeen,
  keyFor,
  sharedBelow,
  type Dependency,
} from "./sharing.ts";
import { labelAbove, suppliedTo } from "./supplying.ts";
import { abstractOf, prefixOf, type Project, type Unit } from "./unit.ts";

interface Held extends Dependency {
  readonly field: string;
}

export class Links {
  readonly #unit: Unit;
  readonly #project: Project;
  readonly #meanings: Meanings;
  readonly #held: readonly Held[];

  constructor(unit: Unit, project: Project, meanings: Meanings, members: Members) {
    this.#unit = unit;
    this.#project = project;
    this.#meanings = meanings;
    this.#held = dependenciesOf(unit, project).map((each) => {
      const name =
        each.link.reference.prefix ?? each.label.replace(/^./, (first) => first.toLowerCase());
      return { ...each, field: members.claim(name, "private") };
    });
  }

  /** The instance that has an operation or a variable, and the name that it has there. */
  find(written: string, kind: "operation" | "variable") {
    for (const { link, unit, field } of this.#held) {
      const name = written.slice(prefixOf(link).length);
      const { operations, scope } = link.target;
      const own = scope.names.get(name);
      const isThere =
        kind === "operation"
          ? operations.has(name)
          : own?.kind === "variable" && own.link !== "SEES";
      if (isThere && written.startsWith(prefixOf(link)))
        return { unit, name, receiver: `this.${field}` };
    }
    return undefined;
  }

  fields(): string[] {
    return this.#held.map((each) => `readonly ${each.field}: ${this.#typeOf(each)};`);
  }

  /** The constructor's last parameter, if it needs a record of instances. */
  parameter(shared: string): string | undefined {
    const seen = new Map(sharedBelow(this.#unit, this.#project).map((each) => [each.label, each]));
    const supplied = suppliedTo(this.#unit, this.#project);
    const fields = [
      ...supplied.map((each) =>
        noted(argumentsComment(each), `${key(keyFor(each.label))}: ${this.#typeOf(each)}`),
      ),
      ...[...seen.values()].map((each) => `${key(keyFor(each.label))}?: ${this.#typeOf(each)}`),
    ];
    if (fields.length === 0) return undefined;
    return `${shared}: { ${fields.join("; ")} }${supplied.length > 0 ? "" : " = {}"}`;
  }

  /** The constructor's statements. Whatever makes a seen instance comes before whatever sees it. */
  creation(shared: string, site: Site): string[] {
    const project = this.#project;
    const unowned = sharedBelow(this.#unit, project).filter(
      (each) =>
        !hasImporter(each, project) && abstractOf(each.unit.origin.machine).parameters.length === 0,
    );
    const waiting: (Dependency | Held)[] = [
      ...new Map(unowned.map((each) => [each.label, each])).values(),
      ...this.#held.filter(({ isImported, unit }) => isImported && !unit.isByHand),
    ];
    const labelsBelow = ({ unit }: Dependency, isImported: boolean) =>
      sharedBelow(unit, project).flatMap((each) =>
        each.isImported === isImported ? each.label : [],
      );
    const needs = (one: Dependency, other: Dependency) =>
      one !== other &&
      [other.label, ...labelsBelow(other, true)].some(
        (label) =>
          labelsBelow(one, false).includes(label) && !labelsBelow(one, true).includes(label),
      );
    // The program's own record is left alone, or a second instance would share what the first one made.
    const isTop = everyDependency(project).every(({ unit }) => unit !== this.#unit);
    const isWritten = isTop && sharedBelow(this.#unit, project).length > 0;
    const statements = isWritten ? [`${shared} = { ...${shared} };`] : [];
    for (let [first] = waiting; first; [first] = waiting) {
      const next = waiting.find((one) => !waiting.some((other) => needs(one, other)));
      if (!next)
        unsupported(
          first.link.reference.span,
          `${first.label} and another machine each see something that the other imports. Import one of those here`,
        );
      waiting.splice(waiting.indexOf(next), 1);
      const [made, entry] = [this.#made(next, shared, site), member(shared, keyFor(next.label))];
      if (!("field" in next)) statements.push(`${entry} ??= ${made};`);
      else statements.push(`this.${next.field} = ${made};`);
      if ("field" in next && isSeen(next, project))
        statements.push(`${entry} = this.${next.field};`);
    }
    for (const { field, label, isImported, unit } of this.#held) {
      if (isImported && !unit.isByHand) continue;
      const entry = member(shared, keyFor(label));
      const isThere = unowned.some((each) => each.label === label);
      statements.push(
        `this.${field} = ${isThere ? entry : `${site.file.support("provided")}(${entry}, ${quoted(label)})`};`,
      );
    }
    return statements;
  }

  #made(dependency: Dependency, shared: string, site: Site): string {
    const args = argumentsOf(dependency).map(({ isSet, value }) =>
      isSet ? givenSet(value, site) : site.value(value, plainShape(typeOf(value))).text,
    );
    const { unit, link } = dependency;
    const supplied = suppliedTo(unit, this.#project);
    const renamed = supplied
      .filter(({ isImported }) => isImported)
      .map(
        (each) => `${key(keyFor(each.label))}: ${member(shared, keyFor(labelAbove(each, link)))}`,
      );
    // What is made inside one renamed copy is not for another to see.
    const record =
      prefixOf(link) === "" ? shared : `{ ${[`...${shared}`, ...renamed].join(", ")} }`;
    if (supplied.length > 0 || sharedBelow(unit, this.#project).length > 0) args.push(record);
    return `new ${this.#typeOf(dependency)}(${args.join(", ")})`;
  }

  #typeOf(dependency: Dependency): string {
    const { holder, unit, link } = dependency;
    const meanings = this.#meanings;
    const sets = argumentsOf(dependency).filter(({ isSet }) => isSet);
    const types = sets.map(({ value }) => {
      const type = elementOf(typeOf(value));
      const carrier = holder.carrierOf(type);
      if (plainShape(type).kind !== "scalar")
        unsupported(
          link.reference.span,
          "a set that is an argument must be one of numbers, booleans or a set's elements",
        );
      // Another machine's type parameter has no name here.
      if (carrier?.kind === "parameter" && holder !== this.#unit)
        unsupported(
          link.reference.span,
          `the type of ${unit.name} depends on a parameter of ${holder.name}, so ${this.#unit.name} cannot hand it down. Give it a set that is not a parameter`,
        );
      return scalarText(type, meanings, carrier);
    });
    return instantiated(unit.declaredClass ? meanings.file.mention(unit.declaredClass) : "", types);
  }
}

function argumentsOf({
  holder,
  link,
}: Dependency): NonNullable<Instance["inclusion"]>["arguments"] {
  const { instances, main } = holder.origin.system;
  const isIt = ({ inclusion }: Instance) =>
    inclusion?.includer === main && inclusion.span === link.reference.span;
  return instances.find(isIt)?.inclusion?.arguments ?? [];
}

/** No constructor gives a hand-written object its arguments, so the program is told them. */
function argumentsComment(dependency: Dependency): string[] {
  const args = argumentsOf(dependency).map(
    ({ parameter, value }) => `${parameter} = ${printFormula(value)}`,
  );
  return args.length > 0 ? documentation(linesOf(`// Made for ${args.join(", ")}.`)) : [];
}

function givenSet(written: Formula, site: Site): string {
  const set = site.expanded(written);
  const interval = (...ends: string[]) => `${site.file.support("interval")}(${ends.join(", ")})`;
  const ends = endsOf(set, site.meanings);
  if (ends) return interval(...ends.map((each) => site.value(each).text));
  if (isOperation(set, "NATURAL", "NATURAL1", "INTEGER")) {
    const least =
      set.operator === "INTEGER"
        ? "Number.MIN_SAFE_INTEGER"
        : set.operator === "NATURAL"
          ? "0"
          : "1";
    return interval(least, "Number.MAX_SAFE_INTEGER");
  }
  const carrier = set.kind === "name" ? site.meanings.carrierOf(elementOf(typeOf(set))) : undefined;
  if (carrier?.kind === "parameter" && set.kind === "name" && set.declaration?.kind === "set")
    return `this.#${carrier.identifier}`;
  return `new Set(${typed(site.list(set), site)})`;
}
