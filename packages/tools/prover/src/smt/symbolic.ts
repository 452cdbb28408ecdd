// B's values, as the solver sees them. A set is not a term but a way to ask about membership, so
// formulas about sets become first-order formulas about their elements.

import type { Operator, Type } from "@b-machines/language";
import { checkLimit } from "./limits.ts";
import { partTypesOf, type Script } from "./script.ts";
import { indexOf, isOneOf, literalKeyOf, sortedByNumber } from "./tables.ts";
import { allOf, and, anyOf, call, equals, implies, ite, not, type Term } from "./terms.ts";

/** A pair or a record is the list of its parts. A predicate is a Boolean term. */
export type Symbolic = Term | readonly Symbolic[] | SymbolicSet;

/** An element that is in a set when its guard holds. Two entries may be equal. */
export interface Entry {
  readonly value: Symbolic;
  readonly guard: Term;
}

/** A set's size means something only where it is finite. */
export interface Measure {
  readonly finite: Term;
  readonly size: Term;
}

/** The optional parts are shortcuts. Each must be true of the set whatever the unknowns' values. */
export interface SymbolicSet {
  readonly element: Type;
  readonly has: (value: Symbolic) => Term;
  readonly every: (holds: (value: Symbolic) => Term) => Term;
  /** Every element that it may have, if those are few. */
  readonly entries: () => readonly Entry[] | undefined;
  readonly measure?: Measure | undefined;
  /** Present if the set is known to be a function. */
  readonly mapping?: Mapping | undefined;
  /** Present if the set is known to be a sequence. */
  readonly length?: Term | undefined;
  /** It is `1..n`, for some n. */
  readonly areIndices?: boolean;
  /** A set of which it is a subset. */
  readonly within?: SymbolicSet | undefined;
  /** Present if the set comes from an IF, so that its size can be worked out for each branch. */
  readonly branches?: readonly [condition: Term, then: SymbolicSet, otherwise: SymbolicSet];
  /** The operator that made it, which says which lemmas apply. */
  readonly origin?: { readonly operator: Operator; readonly operands: readonly Symbolic[] };
  /** The SMT array that holds the set, if there is one. */
  readonly array?: Term;
}

export interface Mapping {
  readonly domain: SymbolicSet;
  readonly at: (argument: Symbolic) => Symbolic;
}

export const isSet = (value: Symbolic): value is SymbolicSet =>
  typeof value !== "string" && "has" in value;

function mistyped(): never {
  throw new RangeError("a well-typed formula has another kind of value here");
}

export const termOf = (value: Symbolic | undefined): Term =>
  typeof value === "string" ? value : mistyped();
export const setOf = (value: Symbolic | undefined): SymbolicSet =>
  value && isSet(value) ? value : mistyped();

export function partOf(value: Symbolic, index: number): Symbolic {
  return (typeof value === "string" || isSet(value) ? undefined : value[index]) ?? mistyped();
}

export const firstOf = (value: Symbolic): Symbolic => partOf(value, 0);
export const secondOf = (value: Symbolic): Symbolic => partOf(value, 1);
export const tupleOf = (parts: readonly Symbolic[]): Symbolic => parts.reduce((a, b) => [a, b]);

type SetParts = Omit<SymbolicSet, "every" | "entries"> &
  Partial<Pick<SymbolicSet, "every" | "entries">>;

/** The set finds its entries at most once. If it has entries, `every` tries each and needs no quantifier. */
export function makeSet(script: Script, parts: SetParts): SymbolicSet {
  const { element, every } = parts;
  const has = script.nested(parts.has);
  let known: [readonly Entry[] | undefined] | undefined;
  const entries: SymbolicSet["entries"] = script.nested(() => {
    known ??= [parts.entries?.()?.filter(({ guard }) => guard !== "false")];
    checkLimit("steps", known[0]?.length ?? 0);
    return known[0];
  });
  return {
    ...parts,
    has,
    entries,
    every: script.nested((holds) => {
      script.spend();
      const all = entries();
      if (all) return allOf(all.map(({ value, guard }) => implies(guard, holds(value))));
      return (
        every?.(holds) ?? forAll(script, element, (value) => implies(has(value), holds(value)))
      );
    }),
  };
}

export function listed(script: Script, element: Type, entries: readonly Entry[]): SymbolicSet {
  return makeSet(script, { element, has: membershipOf(entries), entries: () => entries });
}

export function membershipOf(entries: readonly Entry[]): SymbolicSet["has"] {
  const index = indexOf(entries, ({ value }) => value);
  const guardOf = (same: readonly Entry[] = []) => anyOf(same.map(({ guard }) => guard));
  const numbers =
    index && sortedByNumber(index)?.map(([key, same]) => [key, guardOf(same)] as const);
  return (x) => {
    const key = index && literalKeyOf(x);
    if (key !== undefined) return guardOf(index?.get(key));
    if (numbers) return isOneOf(numbers, termOf(x));
    return anyOf(entries.map(({ value, guard }) => and(guard, equal(x, value))));
  };
}

export const literal = (script: Script, element: Type, values: readonly Symbolic[]): SymbolicSet =>
  listed(
    script,
    element,
    values.map((value) => ({ value, guard: "true" })),
  );

/** The same elements, with guards that hold for no two equal entries. */
export function distinct(script: Script, entries: readonly Entry[]): Entry[] {
  const groups = indexOf(entries, ({ value }) => value)?.values() ?? [entries];
  return [...groups].flatMap((group) =>
    group.map(({ value, guard }, index) => {
      script.spend();
      const isRepeat = anyOf(
        group.slice(0, index).map((earlier) => and(earlier.guard, equal(earlier.value, value))),
      );
      return { value, guard: and(guard, not(isRepeat)) };
    }),
  );
}

export const some = (set: SymbolicSet, holds: (value: Symbolic) => Term): Term =>
  not(set.every((value) => not(holds(value))));
export const isEmpty = (set: SymbolicSet): Term =>
  set.length === undefined ? set.every(() => "false") : equals(set.length, "0");
export const isSubset = (inner: SymbolicSet, outer: SymbolicSet): Term =>
  inner === outer ? "true" : inner.every(outer.has);

export function equal(a: Symbolic, b: Symbolic): Term {
  if (typeof a === "string") return equals(a, termOf(b));
  if (!isSet(a)) return and(...a.map((part, index) => equal(part, partOf(b, index))));
  const other = setOf(b);
  if (a === other) return "true";
  const [f, g] = [a.mapping, other.mapping];
  if (!f || !g) return and(isSubset(a, other), isSubset(other, a));
  const sameDomain =
    a.length && other.length ? equals(a.length, other.length) : equal(f.domain, g.domain);
  return and(
    sameDomain,
    f.domain.every((x) => equal(f.at(x), g.at(x))),
  );
}

export function choose(
  script: Script,
  condition: Term,
  then: Symbolic,
  otherwise: Symbolic,
): Symbolic {
  if (condition === "true" || then === otherwise) return then;
  if (condition === "false") return otherwise;
  if (typeof then === "string") return ite(condition, then, termOf(otherwise));
  if (!isSet(then))
    return then.map((part, index) => choose(script, condition, part, partOf(otherwise, index)));
  const [a, b] = [then, setOf(otherwise)];
  const [f, g] = [a.mapping, b.mapping];
  const guarded = (entries: readonly Entry[], by: Term) =>
    entries.map(({ value, guard }) => ({ value, guard: and(by, guard) }));
  return makeSet(script, {
    element: a.element,
    has: (x) => ite(condition, a.has(x), b.has(x)),
    every: (holds) => ite(condition, a.every(holds), b.every(holds)),
    entries() {
      const [one, other] = [a.entries(), b.entries()];
      if (!one || !other || one.length + other.length > 4 * script.maxListed) return undefined;
      return [...guarded(one, condition), ...guarded(other, not(condition))];
    },
    branches: [condition, a, b],
    length: a.length && b.length && ite(condition, a.length, b.length),
    mapping: f &&
      g && {
        domain: setOf(choose(script, condition, f.domain, g.domain)),
        at: script.nested((x) => choose(script, condition, f.at(x), g.at(x))),
      },
  });
}

function forAll(script: Script, type: Type, holds: (value: Symbolic) => Term): Term {
  return script.forAll(script.sortsOf(type), (terms) => holds(fromTerms(script, type, terms)));
}

/** A value from as many terms as its type has sorts. */
export function fromTerms(script: Script, type: Type, terms: readonly Term[]): Symbolic {
  const rest = [...terms];
  const build = (part: Type): Symbolic => {
    if (part.kind === "pair" || part.kind === "record") return partTypesOf(part).map(build);
    const term = termOf(rest.shift());
    if (part.kind !== "set") return term;
    const has = (x: Symbolic) => call("select", [term, ...toTerms(script, x)]);
    return makeSet(script, { element: part.element, has, array: term });
  };
  return build(type);
}

export function toTerms(script: Script, value: Symbolic): Term[] {
  if (typeof value === "string") return [value];
  if (!isSet(value)) return value.flatMap((part) => toTerms(script, part));
  if (value.array) return [value.array];
  const type: Type = { kind: "set", element: value.element };
  return script.valueDeterminedBy(
    `array ${descriptionOf(script, value)}`,
    script.sortsOf(type),
    (terms) => {
      const array = setOf(fromTerms(script, type, terms));
      script.assume(forAll(script, value.element, (x) => equals(array.has(x), value.has(x))));
    },
  );
}

/** Text that determines a set: the condition for a fresh variable to be a member of it. */
export function descriptionOf(script: Script, { element, has }: SymbolicSet): string {
  const sorts = script.sortsOf(element);
  return script.withVariables(
    sorts,
    (terms) => `(${terms.join(" ")}) ${has(fromTerms(script, element, terms))}`,
  );
}
