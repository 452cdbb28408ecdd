// MAXINT, MININT and the sizes of deferred sets.

import { InputError, type Bindings } from "@b-machines/kernel";
import {
  conjunctsOf,
  givenIn,
  isEmptyLiteral,
  isIncluded,
  isOperation,
  namesIn,
  NOWHERE,
  present,
  printFormula,
  standsForASet,
  subformulas,
  suffixed,
  writtenName,
  type CheckedMachine,
  type Formula,
} from "@b-machines/language";
import { preference } from "./preferences.ts";
import type { Sizing, System } from "./system.ts";

/** Each beats the file's `SET_PREF_` definition, which beats the default. */
export interface SizeOptions {
  readonly maxint?: number | undefined;
  readonly minint?: number | undefined;
  /** The size of a deferred set about which the machine says nothing. */
  readonly setSize?: number | undefined;
}

export interface Sizes {
  readonly maxint: number;
  readonly minint: number;
  readonly setSize: number;
}

const MAX_SET_SIZE = 100_000;
const MAX_GROWTH = 12;

/** As in ProB, only the main machine's preferences count. */
export function sizesOf(main: CheckedMachine, options: SizeOptions): Sizes {
  const preferred = (name: string) => {
    const value = preference(main, `SET_PREF_${name}`);
    return typeof value === "number" ? value : undefined;
  };
  return {
    maxint: options.maxint ?? preferred("MAXINT") ?? 2147483647,
    minint: options.minint ?? preferred("MININT") ?? -2147483648,
    setSize: options.setSize ?? preferred("DEFAULT_SETSIZE") ?? 2,
  };
}

/** Every set, with the deferred ones at their likeliest sizes. */
export function setsOf(
  main: CheckedMachine,
  machines: readonly CheckedMachine[],
  setSize: number,
  overrides: Bindings,
  valued: ReadonlyMap<string, unknown>,
): Pick<System, "sets" | "sizings"> {
  // A set that a refinement values or declares again has no elements of its own.
  const ownSetsOf = ({ tree }: CheckedMachine) =>
    tree.sets.filter(
      ({ name }) =>
        !valued.has(givenIn(name.declaration?.type) ?? "") &&
        !tree.values.some((each) => each.name.name === name.name),
    );
  const sizings = [
    ...sizingsOf(main, machines, ownSetsOf, setSize, {}),
    // These come last, since a save does not record its sets and must get the same ones again.
    ...(Object.keys(overrides).length > 0
      ? sizingsOf(main, machines, ownSetsOf, setSize, overrides)
      : []),
  ];
  const declared = machines.flatMap((machine) =>
    ownSetsOf(machine).map(({ name, elements }) => ({
      name: givenIn(name.declaration?.type) ?? name.name,
      elements: elements ? subformulas(elements).map(printFormula) : [],
      isDeferred: !elements,
      machine: machine.name,
    })),
  );
  const deferred = [...(sizings[0]?.sizes ?? [])].map(([name, size]) => ({
    name,
    elements: numbered(name, size),
    isDeferred: true,
    machine: declared.find((each) => each.name === name)?.machine,
  }));
  return { sets: [...declared.filter(({ isDeferred }) => !isDeferred), ...deferred], sizings };
}

/** The same System, with other sizes for some of its deferred sets. */
export function resized(system: System, sizes: ReadonlyMap<string, number>): System {
  const sets = system.sets.map((set) => {
    const size = sizes.get(set.name) ?? set.elements.length;
    return size === set.elements.length ? set : { ...set, elements: numbered(set.name, size) };
  });
  return { ...system, sets };
}

/** A `scope_` definition or a plain constraint on `card` settles a deferred set. PROPERTIES may need any other to be resized. */
function* sizingsOf(
  main: CheckedMachine,
  machines: readonly CheckedMachine[],
  ownSetsOf: (machine: CheckedMachine) => CheckedMachine["tree"]["sets"],
  setSize: number,
  overrides: Bindings,
): Generator<Sizing> {
  const deferred = new Map<string, number>();
  const predicates = machines.flatMap(predicatesOf);
  const equations = predicates.flatMap((each) =>
    isOperation(each, "=") ? [[printFormula(each.operands[0]), each.operands[1]] as const] : [],
  );
  const literals = new Map(equations.filter(([, value]) => value.kind === "integer"));
  for (const [name, value] of Object.entries(overrides))
    if (typeof value === "number")
      literals.set(name, { kind: "integer", text: String(value), span: NOWHERE });
  const resizable: string[] = [];
  const typesInvolved = new Set(predicates.flatMap((each) => [...namesIn(each).free]));

  // A set parameter has elements of its own only where no machine gives it an argument.
  const unapplied = new Set([
    main,
    ...machines.flatMap(({ links }) =>
      links.filter(({ reference }) => !isIncluded(reference.link)).map(({ target }) => target),
    ),
  ]);
  for (const machine of machines) {
    const { parameters } = machine;
    const setParameters = unapplied.has(machine) ? parameters.filter(standsForASet) : [];
    for (const { name, type } of [
      ...setParameters,
      ...ownSetsOf(machine)
        .filter(({ elements }) => !elements)
        .flatMap((set) => present(set.name.declaration)),
    ]) {
      const key = givenIn(type) ?? name;
      const scope = preference(main, `scope_${name}`);
      const scoped =
        typeof scope === "object" && scope.kind === "set"
          ? scope.size
          : typeof scope === "number"
            ? scope
            : undefined;
      // Another machine may mean another set by this name. A formal parameter most likely stands for this one.
      const about = machines.filter(
        (each) =>
          givenIn(each.scope.find(name)?.type) === key ||
          (!unapplied.has(each) && each.scope.find(name)?.kind === "parameter"),
      );
      deferred.set(
        key,
        about
          .flatMap(predicatesOf)
          .reduce(
            (size, predicate) => constrained(name, size, predicate, literals),
            scoped ?? setSize,
          ),
      );
      if (scoped === undefined && typesInvolved.has(name) && !literals.has(`card(${name})`))
        resizable.push(key);
    }
  }

  const sizing = (sizes: readonly (readonly [string, number])[]) => ({
    resizable,
    sizes: new Map([...deferred, ...sizes]),
  });
  yield sizing([]);
  const spelledOut = equations.filter(
    ([name, value]) =>
      resizable.includes(name) && isOperation(value, "{}") && !isEmptyLiteral(value),
  );
  if (spelledOut.length > 0)
    yield sizing(spelledOut.map(([name, value]) => [name, subformulas(value).length]));
  for (let growth = 1; growth <= MAX_GROWTH; growth++) {
    const grown = resizable.map((name) => [name, (deferred.get(name) ?? 0) + growth] as const);
    if (grown.length > 1) for (const each of grown.slice(0, 4)) yield sizing([each]);
    if (grown.length > 0) yield sizing(grown);
  }
  for (const name of resizable.slice(0, 4)) yield sizing([[name, 1]]);
}

const predicatesOf = ({ tree }: CheckedMachine) =>
  [tree.constraints, tree.properties].flatMap((each) => conjunctsOf(each));

/** As ProB names them. */
function numbered(set: string, size: number): string[] {
  const name = writtenName(set);
  if (size < 1 || size > MAX_SET_SIZE) {
    throw new InputError({
      code: "too-large",
      message: `the set ${name} must have from 1 to ${MAX_SET_SIZE} elements, not ${size}`,
    });
  }
  return Array.from({ length: size }, (_, index) => suffixed(name, String(index + 1)));
}

/** The nearest size that `card(S) = n`, `card(S) > n` or the like allows. */
function constrained(
  set: string,
  size: number,
  predicate: Formula,
  literals: ReadonlyMap<string, Formula>,
): number {
  if (!isOperation(predicate, "=", ">", ">=", "<", "<=")) return size;
  const isCard = (side: Formula) =>
    isOperation(side, "card") && printFormula(side.operands[0]) === set;
  const { operands, operator } = predicate;
  const [bound] = operands
    .flatMap((side) =>
      present(
        side.kind === "integer"
          ? side
          : isCard(side)
            ? undefined
            : literals.get(printFormula(side)),
      ),
    )
    .map((side) => Number(printFormula(side)));
  if (bound === undefined || !operands.some(isCard)) return size;
  if (operator === "=") return Math.max(1, bound);
  const margin = Number(operator.length === 1);
  return operator.startsWith(">") === isCard(operands[0])
    ? Math.max(size, bound + margin)
    : Math.max(1, Math.min(size, bound - margin));
}
