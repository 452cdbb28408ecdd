// A sequence is a length, and a function from its indices.

import { INTEGER, sequence, type Type } from "@b-machines/language";
import { elementOf, sidesOf } from "@b-machines/system";
import { Unsupported } from "./limits.ts";
import { lookUpOf } from "./look-up.ts";
import type { Measures } from "./measures.ts";
import {
  apply,
  defaultValueOf,
  domainOf,
  functionOf,
  isFunction,
  isInjective,
  rangeOf,
} from "./relations.ts";
import type { Script } from "./script.ts";
import { interval } from "./sets.ts";
import {
  choose,
  equal,
  firstOf,
  makeSet,
  secondOf,
  setOf,
  termOf,
  type Symbolic,
  type SymbolicSet,
} from "./symbolic.ts";
import { bisected } from "./tables.ts";
import {
  and,
  atLeastZero,
  atMost,
  between,
  implies,
  less,
  minus,
  numeral,
  plus,
  type Term,
} from "./terms.ts";

type S = SymbolicSet;

/** `length` must never be negative. If it is never over `maxLength`, the indices can be listed. */
export function sequenceOf(
  script: Script,
  item: Type,
  length: Term,
  at: (index: Term) => Symbolic,
  maxLength?: number,
): S {
  const indices = interval(script, "1", length);
  const measure = { finite: "true", size: length };
  const entries = () =>
    maxLength === undefined
      ? undefined
      : Array.from({ length: maxLength }, (_, index) => numeral(index + 1)).map((value) => ({
          value,
          guard: atMost(value, length),
        }));
  const domain = makeSet(script, {
    element: indices.element,
    has: indices.has,
    entries: () => indices.entries() ?? entries(),
    areIndices: true,
    measure,
  });
  return {
    ...functionOf(script, item, { domain, at: (index) => at(termOf(index)) }),
    length,
    measure,
  };
}

export function sequenceLiteral(script: Script, item: Type, items: readonly Symbolic[]): S {
  const rows = items.map((each, place) => [BigInt(place + 1), each] as const);
  const at = lookUpOf(script, INTEGER, item, items, (index) =>
    rows.length === 0
      ? defaultValueOf(script, item)
      : bisected<Symbolic>(rows, termOf(index), (...cases) => choose(script, ...cases)),
  );
  return sequenceOf(script, item, numeral(items.length), at, items.length);
}

/** The operators on sequences, for the map in operators.ts. */
export function sequenceOperators(script: Script, measures: Measures) {
  const itemOf = (s: S) => sidesOf(s.element)[1];
  const size = (s: S) => s.length ?? atLeastZero(measures.of(domainOf(script, s)).size);
  const at = (s: S, index: Term) => apply(script, s, index);
  const maxLengthOf = (s: S) => s.entries()?.length;
  /** A sequence that is no longer than `s`, wherever it is well defined. Its item at `place` is that of `s` at `index(place)`. */
  const part = (s: S, length: Term, index: Shift, place: Shift) => {
    const maxLength = maxLengthOf(s);
    const bounded =
      maxLength === undefined
        ? length
        : termOf(choose(script, atMost(length, numeral(maxLength)), length, "0"));
    const result = sequenceOf(
      script,
      itemOf(s),
      atLeastZero(bounded),
      (each) => at(s, index(each)),
      maxLength,
    );
    return walkedBy(script, result, (holds) =>
      script.forAll(["Int"], ([old = ""]) =>
        implies(between("1", place(old), size(result)), holds([place(old), at(s, old)])),
      ),
    );
  };
  const taken = (s: S, count: Term) => part(s, count, same, same);
  const dropped = (s: S, count: Term) =>
    part(
      s,
      minus(size(s), count),
      (place) => plus(place, count),
      (index) => minus(index, count),
    );
  const joined = (s: S, t: S) => {
    const [front, one, other] = [script.shared(size(s), "Int"), maxLengthOf(s), maxLengthOf(t)];
    const item = (index: Term) =>
      choose(script, atMost(index, front), at(s, index), at(t, minus(index, front)));
    const result = sequenceOf(
      script,
      itemOf(s),
      plus(front, size(t)),
      item,
      one === undefined || other === undefined ? undefined : one + other,
    );
    if (s.length === undefined || t.length === undefined) return result;
    return walkedBy(script, result, (holds) =>
      and(
        s.every(holds),
        t.every((both) => holds([plus(front, termOf(firstOf(both))), secondOf(both)])),
      ),
    );
  };
  const conc = (s: S) => {
    const [count, empty] = [
      maxLengthOf(s),
      sequenceLiteral(script, sidesOf(elementOf(itemOf(s)))[1], []),
    ];
    if (count === undefined)
      throw new Unsupported("the solver is told nothing of conc on a sequence of unknown length");
    return Array.from({ length: count }, (_, index) => numeral(index + 1))
      .map((index) => setOf(choose(script, atMost(index, size(s)), at(s, index), empty)))
      .reduce(joined, empty);
  };
  const sequences = (keeps: (s: S, items: S) => Term) => (items: S) => {
    const isSequence = (s: S) =>
      s.length === undefined
        ? and(isFunction(s), equal(domainOf(script, s), interval(script, "1", size(s))))
        : "true";
    const has = (s: S) =>
      and(isSequence(s), measures.isSubset(rangeOf(script, s), items), keeps(s, items));
    return makeSet(script, { element: sequence(items.element), has: (s) => has(setOf(s)) });
  };
  const hasItems = (s: S) => less("0", size(s));
  const hasNoRepeats = (s: S, items: S) => {
    measures.relateItems("an injective sequence", s, items);
    return isInjective(s);
  };
  return {
    seq: sequences(() => "true"),
    seq1: sequences(hasItems),
    iseq: sequences(hasNoRepeats),
    iseq1: sequences((s, items) => and(hasNoRepeats(s, items), hasItems(s))),
    perm: sequences((s, items) => {
      measures.relateItems("a permutation", s, items);
      return and(isInjective(s), measures.isSubset(items, rangeOf(script, s)));
    }),
    size,
    first: (s: S) => at(s, "1"),
    last: (s: S) => at(s, size(s)),
    front: (s: S) => taken(s, minus(size(s), "1")),
    tail: (s: S) => dropped(s, "1"),
    rev: (s: S) => {
      const mirrored = (place: Term) => minus(plus(size(s), "1"), place);
      return part(s, size(s), mirrored, mirrored);
    },
    conc,
    "^": joined,
    "->": (item: Symbolic, s: S) => joined(sequenceLiteral(script, itemOf(s), [item]), s),
    "<-": (s: S, item: Symbolic) => joined(s, sequenceLiteral(script, itemOf(s), [item])),
    "/|\\": taken,
    "\\|/": dropped,
  };
}

type Shift = (index: Term) => Term;

const same: Shift = (index) => index;

/**
 * The same sequence, with another way to go through its pairs. One that uses the indices of the sequences
 * that it was made from spares the solver arithmetic in the terms that it must match.
 */
const walkedBy = (script: Script, s: S, every: S["every"]): S => makeSet(script, { ...s, every });
