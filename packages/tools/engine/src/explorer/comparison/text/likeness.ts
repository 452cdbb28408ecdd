// What the texts of two machines show, however many states they have. If each operation of the reference is
// in the other machine, but for names, and the two start alike, then they stay alike.

import { conjunctsOf } from "@b-machines/language";
import { clauseName, type System } from "@b-machines/system";
import type { Environment } from "../../../evaluator/environment.ts";
import { compiledOf } from "../../../evaluator/model.ts";
import { byLikeness } from "../renaming/hints.ts";
import type { Side } from "../side.ts";
import { elementsOf, identityOn, isListed } from "../translation.ts";
import type { Mapping } from "../verdicts.ts";
import { Matcher, named, shape, type Shape } from "./matching.ts";
import { elementName, setName, Shapes } from "./shapes.ts";

export interface Likeness {
  readonly mapping: Mapping;
  /** The other machine lacks part of some precondition, so it may take more calls. */
  readonly isWeakened: boolean;
  /** The clauses of its invariant and assertions that the reference lacks. Each is a way for it to go wrong. */
  readonly newClauses: readonly string[];
  /** Those that only the reference has. */
  readonly lostClauses: readonly string[];
}

interface Text {
  readonly side: Side;
  readonly environment: Environment;
}

interface Manner {
  readonly renames: boolean;
  readonly mayWeaken: boolean;
}

const operationName = (name: string) => `operation ${name}`;

export function likenessOf(reference: Side, other: Side, mayRename: boolean): Likeness | undefined {
  const [ours, theirs] = [reference, other].map((side) => {
    const environment = compiledOf(side.model)?.program.environment;
    return environment && { side, environment };
  });
  if (!ours || !theirs || other.startFault) return undefined;
  // After a hidden choice, a call that the reference takes only in some states would be taken in others too.
  const isDetermined =
    [reference, other].every((side) => onlyStartOf(side)) &&
    [...ours.environment.system.operations.values()].every(({ body }) => !body.mayChoose);
  for (const mayWeaken of isDetermined ? [false, true] : [false])
    for (const renames of mayRename ? [false, true] : [false]) {
      const likeness = matched(ours, theirs, { renames, mayWeaken });
      if (likeness) return likeness;
    }
  return undefined;
}

function matched(ours: Text, theirs: Text, manner: Manner, fixesAll = false): Likeness | undefined {
  const visible = new Set(manner.renames ? [] : elementsOf(ours.side.model));
  const isFixed = (element: string) => fixesAll || visible.has(element);
  const hasValues = [ours, theirs].every(({ side }) => onlyConstantsOf(side));
  const hasOneStart = [ours, theirs].every(({ side }) => onlyStartOf(side));
  const read = ({ side, environment }: Text) => {
    const { system } = environment;
    const shapes = new Shapes(environment, {
      isFixed,
      keepsOrder: fixesAll,
      constants: hasValues ? onlyConstantsOf(side) : undefined,
    });
    const operations = [...system.operations].map(([name, each]) =>
      named(manner.renames ? "operation" : operationName(name), operationName(name), [
        shapes.operation(each, manner.mayWeaken),
      ]),
    );
    const whole = shape(`machine ${system.minint} ${system.maxint}`, [
      shape("operations", operations, "more"),
      hasValues ? shape("none") : propertiesOf(system, side, shapes),
      hasOneStart ? startOf(system, side, shapes) : initialisationOf(system, shapes),
    ]);
    const clauses = system.clauses
      .filter(({ kind }) => kind === "invariant" || kind === "assertion")
      .flatMap(({ predicate }) =>
        conjunctsOf(predicate).map((each) => ({ predicate, shape: shapes.formula(each) })),
      );
    return { whole, clauses, hasExternal: shapes.hasExternal };
  };
  const [left, right] = [read(ours), read(theirs)];
  if (!fixesAll && (left.hasExternal || right.hasExternal))
    return manner.renames ? undefined : matched(ours, theirs, manner, true);
  const matcher = new Matcher();
  if (!matcher.match(left.whole, right.whole)) return undefined;
  const added = right.clauses.filter(
    (each) => !left.clauses.some((own) => matcher.match(own.shape, each.shape)),
  );
  const lost = left.clauses.filter(
    (own) => !right.clauses.some((each) => matcher.match(own.shape, each.shape)),
  );
  const namesOf = (clauses: typeof added) => [
    ...new Set(clauses.map(({ predicate }) => clauseName(predicate))),
  ];
  return {
    mapping: manner.renames ? mappingOf(matcher, ours, theirs) : identityOn(ours.side.model),
    isWeakened: manner.mayWeaken,
    newClauses: namesOf(added),
    lostClauses: namesOf(lost),
  };
}

function onlyConstantsOf({ start, startCuts }: Side) {
  const setup = start?.members[0].setup;
  const isOnly = startCuts.length === 0 && start?.members.every((each) => each.setup === setup);
  return isOnly && setup && Object.values(setup.constants).every(isListed)
    ? setup.constants
    : undefined;
}

function onlyStartOf(side: Side) {
  const [only, another] = side.start?.members ?? [];
  const isOnly = only && !another && onlyConstantsOf(side);
  return isOnly && Object.values(only.variables).every(isListed) ? only.variables : undefined;
}

/** The other machine may have more variables, which the reference's operations then leave alone. */
function startOf({ variables }: System, side: Side, shapes: Shapes): Shape {
  const values = onlyStartOf(side);
  const parts = variables.map(({ name, declaration }) =>
    shape("starts", [
      shapes.target(declaration),
      shapes.value(values?.[name] ?? 0, declaration.type),
    ]),
  );
  return shape("start", parts, "more");
}

function initialisationOf(
  { initialisations, initialAbstraction, variables }: System,
  shapes: Shapes,
): Shape {
  return shape("initialisation", [
    ...initialisations.map(({ body }) => shapes.substitution(body)),
    shapes.abstraction(initialAbstraction),
    shape(
      "variables",
      variables.map(({ declaration }) => shapes.target(declaration)),
      "any",
    ),
  ]);
}

function propertiesOf({ clauses, constants }: System, { overrides }: Side, shapes: Shapes): Shape {
  const properties = clauses.filter(({ kind }) => kind === "constraint" || kind === "property");
  const names = constants.map(({ name, declaration, definition }) => {
    const value = Object.hasOwn(overrides, name) ? overrides[name] : undefined;
    const setting =
      value === undefined
        ? []
        : [
            shapes.value(value, declaration.type),
            ...(definition ? [shapes.formula(definition)] : []),
          ];
    return shape("constant", [shapes.name(declaration), ...setting]);
  });
  return shape("properties", [
    ...properties
      .flatMap(({ predicate }) => conjunctsOf(predicate))
      .map((each) => shapes.formula(each)),
    shape("constants", names, "any"),
  ]);
}

/** The elements that neither text mentions are all alike within their set, so their names decide. */
function mappingOf({ names }: Matcher, ours: Text, theirs: Text): Mapping {
  const counterpartOf = (name: string, among: Iterable<string>, keyOf: (name: string) => string) =>
    [...among].find((each) => keyOf(each) === names.get(keyOf(name)));
  const [left, right] = [ours.environment.system, theirs.environment.system];
  const operations = new Map<string, string>();
  for (const name of left.operations.keys())
    operations.set(name, counterpartOf(name, right.operations.keys(), operationName) ?? name);
  const taken = new Set(names.values());
  const visible = elementsOf(ours.side.model);
  const elements = new Map<string, string>();
  for (const set of left.sets) {
    const offered =
      right.sets.find(({ name }) => setName(name) === names.get(setName(set.name)))?.elements ?? [];
    for (const element of set.elements.filter((each) => visible.includes(each))) {
      const free = offered.filter((each) => !taken.has(elementName(each)));
      const match = counterpartOf(element, offered, elementName) ?? byLikeness(element, free)[0];
      if (match === undefined) continue;
      elements.set(element, match);
      taken.add(elementName(match));
    }
  }
  return { operations, elements };
}
