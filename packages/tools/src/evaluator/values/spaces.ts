// The sets that B builds from other sets, described rather than listed.

import {
  format,
  pair,
  recordOf,
  sequenceFrom,
  setFrom,
  stringOf,
  type BRecord,
  type BSet,
  type Pair,
  type Value,
} from "@b-machines/kernel";
import { spend, unknown } from "../interruptions.ts";
import { add, subtract, type Integer } from "./integers.ts";
import {
  Described,
  elementsOf,
  EMPTY,
  isEmpty,
  isExact,
  isInfinite,
  isMember,
  isSubset,
  isType,
  listed,
  pairsOf,
  settled,
  sizeOf,
  storable,
  type AnySet,
  type FunctionShape,
} from "./sets.ts";

/** A size that overflows is still finite. */
function sized(size: number, ...parts: AnySet[]): number {
  return parts.some((part) => sizeOf(part) === Infinity) ? size : Math.min(size, Number.MAX_VALUE);
}

export function interval(low: Integer, high: Integer): Described {
  const isBounded = low !== -Infinity && high !== Infinity;
  return new Described({
    range: [low, high],
    size: isBounded
      ? Math.min(Math.max(0, Number(add(subtract(high, low), 1))), Number.MAX_VALUE)
      : Infinity,
    isExact: true,
    isType: low === -Infinity && high === Infinity,
    has: (value) => low <= (value as Integer) && (value as Integer) <= high,
    notation() {
      if (isBounded) return `(${low}..${high})`;
      if (high !== Infinity) return `{x|x<=${high}}`;
      return low === -Infinity
        ? "INTEGER"
        : low === 0
          ? "NATURAL"
          : low === 1
            ? "NATURAL1"
            : `{x|x>=${low}}`;
    },
    // Outwards from zero, so that a sample of a large interval has its small numbers.
    *list() {
      const start = low > 0 ? low : high < 0 ? high : 0;
      for (let [up, down] = [start, subtract(start, 1)]; up <= high || down >= low;) {
        if (up >= low && up <= high) yield up;
        if (down >= low && down <= high) yield down;
        [up, down] = [add(up, 1), subtract(down, 1)];
      }
    },
  });
}

export const INTEGERS = interval(-Infinity, Infinity);

export const STRINGS = new Described({
  notation: () => "STRING",
  size: Infinity,
  isExact: true,
  isType: true,
  has: () => true,
  *list() {
    for (let number = 1; number <= 1000; number++) yield stringOf(`STRING${number}`);
    unknown("STRING is infinite");
  },
});

/** Every way to take one element from each set. With a large set it goes by shells, so each varies early. */
function* tuples(sets: readonly AnySet[]): Generator<Value[]> {
  const sources = sets.map((set) => ({
    iterator: elementsOf(set)[Symbol.iterator](),
    seen: [] as Value[],
  }));
  function* combinations(index: number, fixed: number, value: Value): Generator<Value[]> {
    const source = sources[index];
    if (!source) yield [];
    else {
      for (const first of index === fixed ? [value] : source.seen) {
        for (const rest of combinations(index + 1, fixed, value)) yield [first, ...rest];
      }
    }
  }
  if (sets.length === 0) yield [];
  for (let isGrowing = !sets.some(isEmpty); isGrowing;) {
    isGrowing = false;
    for (const [index, { iterator, seen }] of sources.entries()) {
      const next = iterator.next();
      if (next.done) continue;
      isGrowing = true;
      yield* combinations(0, index, next.value);
      seen.push(next.value);
    }
  }
}

function productOf(sets: readonly AnySet[]) {
  const sizes = sets.map(sizeOf);
  const size = sizes.includes(0)
    ? 0
    : sized(
        sizes.reduce((a, b) => a * b, 1),
        ...sets,
      );
  return { size, isExact: sets.every(isExact), isType: sets.every(isType) };
}

export function product(firsts: AnySet, seconds: AnySet): Described {
  return new Described({
    ...productOf([firsts, seconds]),
    notation: () => `(${format(firsts)}*${format(seconds)})`,
    has: (value) =>
      isMember((value as Pair).first, firsts) && isMember((value as Pair).second, seconds),
    at: (argument) => (isMember(argument, firsts) ? listed(seconds).elements : []),
    *list() {
      for (const [first = 0, second = 0] of tuples([firsts, seconds])) yield pair(first, second);
    },
  });
}

export function struct(fields: ReadonlyMap<string, AnySet>): Described {
  const names = [...fields.keys()];
  return new Described({
    ...productOf([...fields.values()]),
    notation: () =>
      `struct(${[...fields].map(([name, set]) => `${name}:${format(set)}`).join(",")})`,
    has: (value) =>
      Object.entries((value as BRecord).fields).every(([name, field]) =>
        isMember(field, fields.get(name) ?? EMPTY),
      ),
    *list() {
      for (const values of tuples([...fields.values()])) {
        yield recordOf(
          Object.fromEntries(values.map((value, index) => [names[index] ?? "", value])),
        );
      }
    },
  });
}

function* subsetsOf(set: AnySet): Generator<BSet> {
  const subsets = [EMPTY];
  yield EMPTY;
  for (const element of elementsOf(set)) {
    for (const smaller of subsets.slice()) {
      const subset = smaller.with(element);
      spend();
      subsets.push(subset);
      yield subset;
    }
  }
}

/** POW, POW1, FIN or FIN1. */
export function subsets(operator: string, set: AnySet): Described {
  const [needsOne, needsFinite] = [operator.endsWith("1"), operator.startsWith("FIN")];
  const isFinite = (value: AnySet) =>
    !isInfinite(value) && (sizeOf(value) < Infinity || listed(value).size >= 0);
  return new Described({
    notation: () => `${operator}(${format(set)})`,
    size: sized(2 ** sizeOf(set) - Number(needsOne), set),
    isExact: isExact(set),
    isType: operator === "POW" && isType(set),
    has: (value) =>
      isSubset(value as AnySet, set) &&
      !(needsOne && isEmpty(value as AnySet)) &&
      (!needsFinite || isFinite(value as AnySet)),
    *list() {
      for (const subset of subsetsOf(set)) if (!needsOne || subset.size > 0) yield subset;
    },
  });
}

/** What each arrow asks of a relation: to be a function, total, injective, surjective. */
const ARROWS = new Map(
  Object.entries({
    "<->": "",
    "<<->": "t",
    "<->>": "s",
    "<<->>": "ts",
    "+->": "f",
    "-->": "ft",
    ">+>": "fi",
    ">->": "fti",
    "+->>": "fs",
    "-->>": "fts",
    ">+>>": "fis",
    ">->>": "ftis",
  }),
);

export const ARROW_NAMES = [...ARROWS.keys()];

export function relations(arrow: string, domain: AnySet, range: AnySet): Described {
  const [from = domain, to = range] = [domain, range].map((set) =>
    isExact(set) ? set : settled(set),
  );
  const [functional, total, injective, surjective] = ["f", "t", "i", "s"].map(
    (flag) => ARROWS.get(arrow)?.includes(flag) === true,
  );
  const shape = functional
    ? { from, to, total: total === true, injective: injective === true }
    : undefined;
  const [n, m] = [sizeOf(from), sizeOf(to)];

  function has(value: Value): boolean {
    const relation = settled(value as AnySet);
    if (relation.kind !== "set" && !injective && !surjective && isType(to)) {
      const { domain: defined } = relation.is;
      if (defined) return isSubset(defined, from) && (!total || isSubset(from, defined));
    }
    const pairs = pairsOf(relation);
    if (!pairs.every(({ first, second }) => isMember(first, from) && isMember(second, to)))
      return false;
    const firsts = functional || total ? setFrom(pairs.map(({ first }) => first)) : EMPTY;
    const seconds = injective || surjective ? setFrom(pairs.map(({ second }) => second)) : EMPTY;
    if ((functional && firsts.size < pairs.length) || (injective && seconds.size < pairs.length))
      return false;
    return (!total || isSubset(from, firsts)) && (!surjective || isSubset(to, seconds));
  }

  const cells = n === 0 || m === 0 ? 0 : n * m;
  const choices = total ? m : m + 1;
  const size = !functional
    ? 2 ** cells
    : n === 0 || choices === 1
      ? 1
      : total && injective
        ? arrangements(n, m)
        : choices ** n;
  return new Described({
    notation: () => `(${format(from)}${arrow}${format(to)})`,
    // With fewer points than were estimated there can be more total functions, not fewer.
    size: isExact(from) ? sized(size, from, to) : Infinity,
    isExact:
      !surjective && !injective && (functional === true || !total) && isExact(from) && isExact(to),
    isType: arrow === "<->" && isType(from) && isType(to),
    shape,
    has,
    *list() {
      if (total && n === Infinity)
        unknown(`a relation that is total on ${format(from)} is infinite`);
      const candidates =
        shape && n <= MAX_POINTS ? functionsOf(shape) : subsetsOf(product(from, to));
      for (const candidate of candidates) if (has(candidate)) yield candidate;
    },
  });
}

function arrangements(n: number, m: number): number {
  if (m === Infinity || n > 200) return n > m ? 0 : Infinity;
  let count = 1;
  for (let taken = 0; taken < n; taken++) count *= Math.max(0, m - taken);
  return count;
}

export const MAX_POINTS = 1000;

/** The functions of a shape. `mayExtend` sees each as it grows, and can rule out all that begin so. */
export function* functionsOf(
  { from, to, total, injective }: FunctionShape,
  mayExtend: (chosen: readonly Pair[], pointsDone: number) => boolean = () => true,
  targetsAt?: (point: Value) => AnySet,
): Generator<BSet> {
  const [points, targets] = [listed(from).elements, settled(to)];
  const chosen: Pair[] = [];
  function* extend(index: number): Generator<BSet> {
    spend();
    const point = points[index];
    if (point === undefined) {
      yield setFrom(chosen);
      return;
    }
    if (index > 0 && !mayExtend(chosen, index)) return;
    if (!total) yield* extend(index + 1);
    const taken = injective ? setFrom(chosen.map(({ second }) => second)) : EMPTY;
    for (const target of elementsOf(targetsAt?.(point) ?? targets)) {
      if (taken.has(target)) continue;
      chosen.push(pair(point, target));
      yield* extend(index + 1);
      chosen.pop();
    }
  }
  yield* extend(0);
}

export function isSequence(pairs: readonly Pair[]): boolean {
  return pairs.every(({ first }, index) => first === index + 1);
}

/** seq, seq1, iseq, iseq1 or perm. */
export function sequences(operator: string, items: AnySet): Described {
  const count = sizeOf(items);
  const injective = !operator.startsWith("seq");
  const longest = injective ? count : count === 0 ? 0 : Infinity;
  const shortest = operator.endsWith("1") ? 1 : 0;
  const shapeOf = (length: number) => ({
    from: interval(1, length),
    to: items,
    total: true,
    injective,
  });
  const isPermutation = operator === "perm";
  return new Described({
    notation: () => `${operator}(${format(items)})`,
    // There are fewer than e times as many injective sequences as permutations.
    size:
      longest === Infinity
        ? Infinity
        : sized(arrangements(longest, longest) * (isPermutation ? 1 : 3), items),
    isExact: !injective && count > 0 && isExact(items),
    shape: isPermutation && isExact(items) && count <= MAX_POINTS ? shapeOf(count) : undefined,
    has(value) {
      const pairs = pairsOf(value as AnySet);
      if (
        pairs.length < shortest ||
        !isSequence(pairs) ||
        !pairs.every(({ second }) => isMember(second, items))
      )
        return false;
      if (!injective) return true;
      const distinct = setFrom(pairs.map(({ second }) => second));
      return distinct.size === pairs.length && (!isPermutation || isSubset(items, distinct));
    },
    *list() {
      for (
        let length = isPermutation ? listed(items).size : shortest;
        length <= longest;
        length++
      ) {
        if (length > MAX_POINTS) unknown("a sequence is too long to choose");
        for (const f of functionsOf(shapeOf(length)))
          yield sequenceFrom(pairsOf(f).map(({ second }) => second));
      }
    },
  });
}

/** The function that `image` computes on a domain. */
export function mapping(
  notation: () => string,
  domain: AnySet,
  image: (argument: Value) => Value,
): Described {
  const at = (argument: Value) => (isMember(argument, domain) ? [storable(image(argument))] : []);
  return new Described({
    notation,
    domain,
    at,
    size: domain.kind === "set" ? domain.size : domain.is.size,
    isExact: isExact(domain),
    has: (value) => setFrom(at((value as Pair).first)).has((value as Pair).second),
    *list() {
      for (const argument of elementsOf(domain)) yield pair(argument, storable(image(argument)));
    },
  });
}
