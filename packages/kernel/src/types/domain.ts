// The sets that stand on the right of a typing predicate, as in `dice : 1..6`.

import { dom, ran } from "../values/relation.ts";
import { isSequence } from "../values/sequence.ts";
import { interval, setFrom, setOf } from "../values/set.ts";
import {
  isKind,
  type BRecord,
  type BSet,
  type BString,
  type Pair,
  type Relation,
  type Sequence,
  type Value,
} from "../values/value.ts";
import { hasFields, hasType, type BType } from "./b-type.ts";

/** A set that types a constant, variable, parameter or output, at compile time and at run time. */
export interface Domain<T extends Value = Value> {
  readonly type: BType;
  readonly notation: string;
  has(value: unknown): value is T;
  /** Every member, or nothing where they are too many to list. */
  members(): BSet<T> | undefined;
}

/** A set of the SETS clause. */
export interface EnumeratedSet<Element extends string = string> extends Domain<Element> {
  readonly name: string;
  readonly elements: readonly Element[];
}

/** The TypeScript type of a domain's members. */
export type MemberOf<D> = D extends Domain<infer T> ? T : never;

export type Domains = Readonly<Record<string, Domain>>;

export type MembersOf<Named> = { readonly [Name in keyof Named]: MemberOf<Named[Name]> };

export const MAX_LISTED = 10_000;

function domain<T extends Value>(
  notation: string,
  type: BType,
  has = (value: unknown) => hasType(value, type),
  members: () => BSet<T> | undefined = () => undefined,
): Domain<T> {
  return Object.freeze({ notation, type, has: has as Domain<T>["has"], members });
}

/**
 * Every integer. One beyond ±(2^53 - 1) arrives as a bigint, though it is typed as a number:
 * it compares as usual, and mixing it into arithmetic is a `limit` fault, never a rounding.
 */
export const INTEGER: Domain<number> = domain("INTEGER", { kind: "integer" });

function integers(notation: string, low: number, high: number): Domain<number> {
  return domain(
    notation,
    INTEGER.type,
    (value) => INTEGER.has(value) && low <= value && value <= high,
    () => (high - low < MAX_LISTED ? interval(low, high) : undefined),
  );
}

/** 0, 1, 2, ... */
export const NATURAL: Domain<number> = integers("NATURAL", 0, Infinity);

/** 1, 2, 3, ... */
export const NATURAL1: Domain<number> = integers("NATURAL1", 1, Infinity);

/** `low..high` */
export function between(low: number, high: number): Domain<number> {
  return integers(`${low}..${high}`, low, high);
}

/** FALSE and TRUE. */
export const BOOL: Domain<boolean> = domain<boolean>("BOOL", { kind: "boolean" }, undefined, () =>
  setOf(false, true),
);

/** Every text, as made by `stringOf`. */
export const STRING: Domain<BString> = domain("STRING", { kind: "string" });

/** `NAME = {a, b, ...}` */
export function enumerated<const Element extends string>(
  name: string,
  elements: readonly Element[],
): EnumeratedSet<Element> {
  const listed = Object.freeze([...elements]);
  const type = { kind: "given", name, elements: listed } as const;
  const members = () => setFrom(listed);
  return Object.freeze({ ...domain(name, type, undefined, members), name, elements: listed });
}

/** `first * second` */
export function product<A extends Value, B extends Value>(
  first: Domain<A>,
  second: Domain<B>,
): Domain<Pair<A, B>> {
  return domain(
    `${operand(first)}*${operand(second)}`,
    { kind: "pair", first: first.type, second: second.type },
    (value) => isKind(value, "pair") && first.has(value.first) && second.has(value.second),
    () => {
      const [firsts, seconds] = [first.members(), second.members()];
      if (!firsts || !seconds || firsts.size * seconds.size > MAX_LISTED) return undefined;
      return firsts.times(seconds);
    },
  );
}

/** `FIN(element)`: its finite subsets. */
export function FIN<T extends Value>(element: Domain<T>): Domain<BSet<T>> {
  return domain(
    `FIN(${element.notation})`,
    { kind: "set", element: element.type },
    (value) => isKind(value, "set") && value.every((each) => element.has(each)),
    () => {
      const members = element.members();
      if (!members || 2 ** members.size > MAX_LISTED) return undefined;
      return setFrom(
        members.elements.reduce(
          (subsets, member) => subsets.flatMap((subset) => [subset, subset.with(member)]),
          [setFrom<T>([])],
        ),
      );
    },
  );
}

/** `POW(element)`. A TypeScript machine holds only finite sets, so it differs from FIN in name. */
export function POW<T extends Value>(element: Domain<T>): Domain<BSet<T>> {
  return Object.freeze({ ...FIN(element), notation: `POW(${element.notation})` });
}

/** `from +-> to` */
export function partialFunction<A extends Value, B extends Value>(
  from: Domain<A>,
  to: Domain<B>,
): Domain<Relation<A, B>> {
  return functions(from, "+->", to, () => true);
}

/** `from --> to`, where `from` is small enough to list. */
export function totalFunction<A extends Value, B extends Value>(
  from: Domain<A>,
  to: Domain<B>,
): Domain<Relation<A, B>> {
  const size = from.members()?.size;
  if (size === undefined) {
    throw new RangeError(`${from.notation} is too large to be the domain of a total function`);
  }
  return functions(from, "-->", to, (f) => f.size === size);
}

function functions<A extends Value, B extends Value>(
  from: Domain<A>,
  arrow: string,
  to: Domain<B>,
  suits: (f: BSet) => boolean,
): Domain<Relation<A, B>> {
  const relations = FIN(product(from, to));
  const has = (value: unknown) =>
    relations.has(value) && dom(value).size === value.size && suits(value);
  return domain(`${operand(from)} ${arrow} ${operand(to)}`, relations.type, has, () =>
    relations.members()?.filter(has),
  );
}

/** `seq(item)` */
export function seq<T extends Value>(item: Domain<T>): Domain<Sequence<T>> {
  return domain(
    `seq(${item.notation})`,
    FIN(product(INTEGER, item)).type,
    (value) =>
      isKind(value, "set") && isSequence(value) && ran(value).every((each) => item.has(each)),
  );
}

/** `struct(name: domain, ...)` */
export function struct<Fields extends Domains>(fields: Fields): Domain<BRecord<MembersOf<Fields>>> {
  const entries = Object.entries(fields);
  const types = Object.fromEntries(entries.map(([name, field]) => [name, field.type]));
  return domain(
    `struct(${entries.map(([name, field]) => `${name}:${field.notation}`).join(",")})`,
    { kind: "record", fields: types },
    (value) => hasFields(value, fields, (field, wanted) => wanted.has(field)),
  );
}

function operand({ notation }: Domain): string {
  return /^\w+$/.test(notation) ? notation : `(${notation})`;
}
