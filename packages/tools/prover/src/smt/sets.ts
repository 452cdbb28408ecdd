// Sets made from other sets.

import { INTEGER, pair, set, type Type } from "@b-machines/language";
import { partTypesOf, type Script } from "./script.ts";
import {
  equal,
  literal,
  makeSet,
  membershipOf,
  partOf,
  some,
  termOf,
  type Entry,
  type Symbolic,
  type SymbolicSet,
} from "./symbolic.ts";
import {
  and,
  atLeastZero,
  atMost,
  between,
  implies,
  minus,
  numeral,
  or,
  plus,
  times,
  valueOf,
  type Term,
} from "./terms.ts";

const INFINITE = { finite: "false", size: "0" };

export function interval(script: Script, low: Term, high: Term): SymbolicSet {
  const [from, to] = [valueOf(low), valueOf(high)];
  const isShort = from !== undefined && to !== undefined && to - from < script.maxListed;
  return makeSet(script, {
    element: INTEGER,
    has: (x) => between(low, termOf(x), high),
    entries: () =>
      isShort
        ? Array.from({ length: Number(to - from) + 1 }, (_, index) => ({
            value: numeral(from + BigInt(index)),
            guard: "true",
          }))
        : undefined,
    measure: { finite: "true", size: atLeastZero(plus(minus(high, low), "1")) },
    areIndices: low === "1",
  });
}

export function integersFrom(script: Script, low: Term): SymbolicSet {
  return makeSet(script, {
    element: INTEGER,
    has: (x) => atMost(low, termOf(x)),
    measure: INFINITE,
  });
}

/** Every value of a type. */
export function carrier(script: Script, element: Type): SymbolicSet {
  const entries = (): readonly Entry[] | undefined => {
    if (element.kind === "set") return subsetsOf(script, carrier(script, element.element));
    if (element.kind === "pair" || element.kind === "record")
      return product(
        script,
        element,
        partTypesOf(element).map((part) => carrier(script, part)),
      ).entries();
    const values =
      element.kind === "given"
        ? script.elementsOf(element.name)
        : element.kind === "boolean"
          ? ["false", "true"]
          : undefined;
    return values?.map((value) => ({ value, guard: "true" }));
  };
  const isInfinite = element.kind === "integer" || element.kind === "string";
  return makeSet(script, {
    element,
    has: () => "true",
    entries,
    measure: isInfinite ? INFINITE : undefined,
  });
}

/** Each subset of a small set. */
function subsetsOf(script: Script, whole: SymbolicSet): Entry[] | undefined {
  const entries = whole.entries();
  if (!entries || 2 ** entries.length > script.maxListed) return undefined;
  return entries
    .reduce<Entry[][]>(
      (subsets, entry) => subsets.flatMap((each) => [each, [...each, entry]]),
      [[]],
    )
    .map((chosen) => ({
      value: literal(
        script,
        whole.element,
        chosen.map(({ value }) => value),
      ),
      guard: and(...chosen.map(({ guard }) => guard)),
    }));
}

export function filtered(
  script: Script,
  source: SymbolicSet,
  keeps: (value: Symbolic) => Term,
): SymbolicSet {
  return makeSet(script, {
    element: source.element,
    has: (x) => and(source.has(x), keeps(x)),
    within: source.within ?? source,
    every: (holds) => source.every((x) => implies(keeps(x), holds(x))),
    entries: () =>
      source.entries()?.map(({ value, guard }) => ({ value, guard: and(guard, keeps(value)) })),
  });
}

/** A caller that can test membership without an existential quantifier passes its own `has`. */
export function mapped(
  script: Script,
  source: SymbolicSet,
  element: Type,
  gives: (value: Symbolic) => Symbolic,
  has?: SymbolicSet["has"],
): SymbolicSet {
  let isListed: SymbolicSet["has"] | undefined;
  const result = makeSet(script, {
    element,
    has(y) {
      if (has) return has(y);
      const entries = result.entries();
      if (entries) return (isListed ??= membershipOf(entries))(y);
      return some(source, (x) => equal(gives(x), y));
    },
    every: (holds) => source.every((x) => holds(gives(x))),
    entries: () => source.entries()?.map(({ value, guard }) => ({ value: gives(value), guard })),
  });
  return result;
}

export function flatMapped(
  script: Script,
  source: SymbolicSet,
  element: Type,
  gives: (value: Symbolic) => SymbolicSet,
  has?: SymbolicSet["has"],
): SymbolicSet {
  return makeSet(script, {
    element,
    has: has ?? ((y) => some(source, (x) => gives(x).has(y))),
    every: (holds) => source.every((x) => gives(x).every(holds)),
    entries() {
      const all: Entry[] = [];
      const outer = source.entries();
      for (const { value, guard } of outer ?? []) {
        const inner = gives(value).entries();
        if (!inner || all.length + inner.length > Math.max(script.maxListed, outer?.length ?? 0))
          return undefined;
        for (const each of inner) all.push({ ...each, guard: and(guard, each.guard) });
      }
      return outer && all;
    },
  });
}

export function union(script: Script, a: SymbolicSet, b: SymbolicSet): SymbolicSet {
  return makeSet(script, {
    element: a.element,
    has: (x) => or(a.has(x), b.has(x)),
    every: (holds) => and(a.every(holds), b.every(holds)),
    entries() {
      const [one, other] = [a.entries(), b.entries()];
      return one && other && [...one, ...other];
    },
    origin: { operator: "\\/", operands: [a, b] },
  });
}

export function intersection(script: Script, a: SymbolicSet, b: SymbolicSet): SymbolicSet {
  const [x, y] = [a.entries()?.length ?? Infinity, b.entries()?.length ?? Infinity];
  return {
    ...(y < x ? filtered(script, b, a.has) : filtered(script, a, b.has)),
    origin: { operator: "/\\", operands: [a, b] },
  };
}

/** Pairs, or records, with a part from each set. */
export function product(
  script: Script,
  element: Type,
  factors: readonly SymbolicSet[],
): SymbolicSet {
  const from = (chosen: readonly Symbolic[]): SymbolicSet => {
    const next = factors[chosen.length];
    return next
      ? flatMapped(script, next, element, (x) => from([...chosen, x]))
      : literal(script, element, [chosen]);
  };
  const sizes = factors.flatMap(({ measure }) => (measure?.finite === "true" ? measure.size : []));
  const has = (x: Symbolic) => and(...factors.map((factor, index) => factor.has(partOf(x, index))));
  const [byFactors, whole] = [from([]), makeSet(script, { element, has })];
  // A lemma may go through a set twice over, which for a grid is ten thousand cases.
  const isLong = () => factors.every((each) => each.entries()) && !byFactors.entries();
  return {
    ...byFactors,
    has,
    every: (holds) => (script.isInLemma && isLong() ? whole : byFactors).every(holds),
    measure:
      sizes.length === factors.length ? { finite: "true", size: sizes.reduce(times) } : undefined,
  };
}

export const pairsFrom = (script: Script, a: SymbolicSet, b: SymbolicSet): SymbolicSet =>
  product(script, pair(a.element, b.element), [a, b]);

export function subsets(
  script: Script,
  whole: SymbolicSet,
  has: SymbolicSet["has"],
  keeps: (subset: Symbolic) => Term,
): SymbolicSet {
  return makeSet(script, {
    element: set(whole.element),
    has: (x) => and(has(x), keeps(x)),
    entries: () =>
      subsetsOf(script, whole)?.map(({ value, guard }) => ({
        value,
        guard: and(guard, keeps(value)),
      })),
  });
}
