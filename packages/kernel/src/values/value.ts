// The shapes of B values. They are interfaces with a tag, not classes, so that values made by two
// copies of the kernel mix freely.

/** Copies of the kernel that carry the same number understand each other's values and machines. */
export const PROTOCOL = 1;

/** What marks an object as one of the kernel's. */
export interface Tagged<Kind extends string> {
  readonly kind: Kind;
  readonly protocol: 1;
  /** B notation. */
  toString(): string;
}

/**
 * Any B value. An integer is a number, and a bigint only beyond the safe range. A plain string is
 * an element of an enumerated set.
 */
export type Value =
  number | bigint | boolean | string | Pair | BSet | BString | BRecord | InfiniteSet;

/** Values by name: constants, variables, arguments or outputs. */
export type Bindings = Readonly<Record<string, Value>>;

/** `first |-> second` */
export interface Pair<A extends Value = Value, B extends Value = Value> extends Tagged<"pair"> {
  readonly first: A;
  readonly second: B;
}

/** A finite set. Relations, functions and sequences are sets of pairs. */
export interface BSet<T extends Value = Value> extends Tagged<"set">, Iterable<T> {
  /** In the order of `compare`. */
  readonly elements: readonly T[];
  /** `card(S)` */
  readonly size: number;
  /** Whether it prints as `[a,b]`. This plays no part in equality. */
  readonly printsAsSequence: boolean;
  /** `element : S` */
  has(element: T): boolean;
  /** `S <: other` */
  isSubsetOf(other: BSet<T>): boolean;
  /** `S \/ {element}` */
  with(element: T): BSet<T>;
  /** `S - {element}` */
  without(element: T): BSet<T>;
  /** `S \/ other` */
  union(other: BSet<T>): BSet<T>;
  /** `S /\ other` */
  intersection(other: BSet<T>): BSet<T>;
  /** `S - other` */
  difference(other: BSet<T>): BSet<T>;
  /** `S * other` */
  times<U extends Value>(other: BSet<U>): BSet<Pair<T, U>>;
  /** `{x | x : S & P}` */
  filter(predicate: (element: T) => boolean): BSet<T>;
  /** `!x.(x : S => P)` */
  every(predicate: (element: T) => boolean): boolean;
  /** `#x.(x : S & P)` */
  some(predicate: (element: T) => boolean): boolean;
}

/** A member of `A <-> B`. */
export type Relation<A extends Value, B extends Value> = BSet<Pair<A, B>>;

/** A member of `seq(T)`: a function from `1..n`. */
export type Sequence<T extends Value> = Relation<number, T>;

/** A member of STRING. */
export interface BString extends Tagged<"string"> {
  readonly text: string;
}

/** `rec(name: value, ...)`, with its fields in the order of their names. */
export interface BRecord<Fields extends Bindings = Bindings> extends Tagged<"record"> {
  readonly fields: Fields;
}

/** A set that is known only by how it is written. */
export interface InfiniteSet extends Tagged<"infinite"> {
  readonly notation: string;
}

/** `pair(1, 6)` is a pair of numbers, not of the literals 1 and 6. */
export type Widened<T> = T extends number ? number : T;

export type Compound = Extract<Value, object>;

export function hasTag(candidate: unknown): candidate is Tagged<string> {
  return (
    typeof candidate === "object" &&
    candidate !== null &&
    "protocol" in candidate &&
    candidate.protocol === PROTOCOL &&
    "kind" in candidate
  );
}

export function isKind<Kind extends Compound["kind"]>(
  candidate: unknown,
  kind: Kind,
): candidate is Extract<Compound, { kind: Kind }> {
  return hasTag(candidate) && candidate.kind === kind;
}

/** Reads a name that may be `constructor` or `valueOf`. */
export function own<T>(record: Readonly<Record<string, T>>, name: string): T | undefined {
  return Object.hasOwn(record, name) ? record[name] : undefined;
}
