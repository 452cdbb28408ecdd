// The size of a set, its least and greatest elements, and powers. Each is worked out where its
// operands can be listed, and is otherwise a new symbol of which the lemmas are assumed.

import { someLeaf } from "@b-machines/language";
import type { Instances } from "./instances.ts";
import { hasSizeLemmas } from "./lemmas.ts";
import { haveOneType, pointsOf, type Named } from "./points.ts";
import { domainOf, rangeOf } from "./relations.ts";
import { renumbered, type Script } from "./script.ts";
import {
  descriptionOf,
  distinct,
  equal,
  isSet,
  isSubset,
  termOf,
  type Measure,
  type Symbolic,
  type SymbolicSet,
} from "./symbolic.ts";
import { and, atMost, ite, not, sum, times, valueOf, type Term } from "./terms.ts";

/** Up to this many measured sets of one type are all compared with each other. */
const FEW_SETS = 6;
/** How far sizes are followed along `a <: b & b <: c`. */
const CHAIN_LENGTH = 3;
const MAX_COMPARISONS = 60;
const MAX_TRIPLES = 4;
const MAX_EXPONENT = 64n;

export class Measures {
  /** The sets that the obligation says are, or asks to be, subsets of each other. */
  readonly compared: (readonly [SymbolicSet, SymbolicSet])[] = [];
  readonly #script: Script;
  readonly #instances: Instances;
  /** Those whose sizes are symbols, even if only a lemma asked for them. */
  readonly #unlisted = new Map<string, SymbolicSet>();
  /** Those whose sizes the obligation itself mentions. */
  readonly #counted = new Set<SymbolicSet>();
  /** The parts into which sets are split need no lemmas about how they were made. */
  #isSplitting = false;

  constructor(script: Script, instances: Instances) {
    this.#script = script;
    this.#instances = instances;
  }

  isFinite(set: SymbolicSet): Term {
    if (hasFiniteType(set) || set.entries() || set.within?.measure?.finite === "true")
      return "true";
    if (this.#instances.isAtTop && this.#instances.depth === "deep") this.#bound(set);
    return this.of(set).finite;
  }

  /** A finite set has a least and a greatest number in each place, which is how another is shown to be infinite. */
  #bound(set: SymbolicSet): void {
    const { kind } = set.element;
    if (kind === "integer") this.#instances.assume("a finite set of numbers", set);
    if (kind !== "pair" || hasFiniteType(set)) return;
    this.#instances.assume("a finite relation", set);
    for (const side of [domainOf, rangeOf]) this.#bound(side(this.#script, set));
  }

  /** Relates a sequence's length to the size of the set from which its distinct items come. */
  relateItems(
    topic: "a permutation" | "an injective sequence",
    s: SymbolicSet,
    items: SymbolicSet,
  ): void {
    const { isAtTop, depth } = this.#instances;
    const isWanted = topic === "a permutation" || depth !== "plain";
    if (isAtTop && isWanted && !s.entries()) this.#instances.assume(topic, s, items);
  }

  of(set: SymbolicSet): Measure {
    const [script, instances] = [this.#script, this.#instances];
    if (set.branches && !set.measure) {
      const of = script.nested((branch: SymbolicSet) => this.of(branch));
      const [condition, a, b] = set.branches;
      const [then, otherwise] = [of(a), of(b)];
      return {
        finite: ite(condition, then.finite, otherwise.finite),
        size: ite(condition, then.size, otherwise.size),
      };
    }
    if (instances.isAtTop && set.measure?.finite !== "false") this.#counted.add(set);
    if (set.measure) return set.measure;
    const entries = set.entries();
    if (entries)
      return {
        finite: "true",
        size: script.shared(
          sum(distinct(script, entries).map(({ guard }) => ite(guard, "1", "0"))),
          "Int",
        ),
      };

    const [finite = "", size = ""] = script.valueDeterminedBy(
      `size ${descriptionOf(script, set)}`,
      ["Bool", "Int"],
      () => {
        if (!script.isUnderBinder) this.#unlisted.set(this.#keyOf(set), set);
        instances.assume("the size of a set", set);
        if (instances.depth !== "wide") instances.assume("what a size says of a set", set);
        if (this.#isSplitting) return;
        if (set.mapping) instances.assume("the size of a function", set);
        if (!set.within || set.origin) return;
        this.#compare(set, set.within);
        if (instances.depth !== "plain") this.#compare(set.within, set);
      },
    );
    const origin = this.#isSplitting ? undefined : set.origin;
    if (origin && hasSizeLemmas(origin.operator) && script.isFirst(`${origin.operator} ${size}`))
      instances.assume(origin.operator, ...origin.operands);
    return { finite: hasFiniteType(set) ? "true" : finite, size };
  }

  isSubset(inner: SymbolicSet, outer: SymbolicSet): Term {
    // A lemma often writes one set twice, and a needless quantifier can cost the solver dear.
    // Under a binder, sets that differ only in its names have the same key.
    const { isInLemma, isUnderBinder } = this.#script;
    const isTwice = isInLemma && !isUnderBinder && inner !== outer && !inner.entries();
    if (isTwice && this.#keyOf(inner) === this.#keyOf(outer)) return "true";
    this.#recordComparison(inner, outer);
    return isSubset(inner, outer);
  }

  areEqual(a: SymbolicSet, b: SymbolicSet): Term {
    this.#recordComparison(a, b);
    this.#recordComparison(b, a);
    return equal(a, b);
  }

  /** Called once everything is encoded. It relates the sizes of the sets that may be subsets of each other. */
  relate(names: readonly Named[]): void {
    const isPlain = this.#instances.depth === "plain";
    // A function is as large as its domain, which is simpler.
    const simplest = [...this.#counted].flatMap((each, _, all) => {
      const peers = all.filter(({ element }) => haveOneType(element, each.element));
      const isAlone = peers.every(({ mapping }) => mapping);
      return each.mapping ? [each.mapping.domain, ...(isAlone ? [] : [each])] : [each];
    });
    const counted = new Map(isPlain ? [] : simplest.map((each) => [this.#keyOf(each), each]));
    if (this.#unlisted.size + counted.size === 0) return;
    let comparisonsLeft = MAX_COMPARISONS;
    const compare = (a: SymbolicSet, b: SymbolicSet) => {
      if (comparisonsLeft > 0 && this.#compare(a, b)) comparisonsLeft--;
    };
    const isMeasured = (set: SymbolicSet) =>
      (!isPlain && counted.has(this.#keyOf(set))) ||
      (!set.entries() && this.#unlisted.has(this.#keyOf(set)));
    for (let round = 0; round < CHAIN_LENGTH; round++)
      for (const [a, b] of this.compared) if (isMeasured(a) || isMeasured(b)) compare(a, b);
    // A set that seems the smaller may have to be all of the other.
    for (const [a, b] of isPlain ? [] : this.compared) if (isMeasured(a)) compare(b, a);
    for (const peers of byType([...this.#unlisted.values()]))
      if (peers.length <= FEW_SETS) for (const a of peers) for (const b of peers) compare(a, b);
    this.#isSplitting = true;
    for (const peers of byType([...counted.values()]))
      this.#relateNearlyEqual(peers.slice(0, FEW_SETS), names);
  }

  /** An operation changes a set at a few points. So each set is split at those, and the rests are compared. */
  #relateNearlyEqual(peers: readonly SymbolicSet[], names: readonly Named[]): void {
    const [script, instances, [first, ...others]] = [this.#script, this.#instances, peers];
    if (!first) return;
    const points = pointsOf(script, first.element, (x) => peers.map(({ has }) => has(x)), names);
    for (const each of peers) instances.assume("-", each, points);
    for (const a of peers)
      for (const b of peers)
        if (a !== b) instances.assume("two sets, apart from a third", a, b, points);
    // The goal is encoded first. Its set may differ from the others at points that no term names.
    for (const other of others) instances.assume("two sets", other, first);
    const pairsOf = (all: readonly SymbolicSet[]) =>
      all.flatMap((b, index) => all.slice(index + 1).map((c) => [b, c]));
    // A set that operators have made is first tried as some regions of two that they have not.
    const unknowns = pairsOf(peers.filter(({ origin }) => !origin));
    const made = peers.filter(({ origin }) => origin);
    const triples = [
      ...unknowns.slice(0, 1).flatMap((both) => made.map((each) => [each, ...both])),
      ...pairsOf(others).map((both) => [first, ...both]),
    ];
    for (const three of triples.slice(0, MAX_TRIPLES)) instances.assume("three sets", ...three);
  }

  /** Whether the lemma was new. */
  #compare(a: SymbolicSet, b: SymbolicSet): boolean {
    const script = this.#script;
    if (a === b || b.measure?.finite === "false") return false;
    const isNew = script.isFirst(`${descriptionOf(script, a)} <: ${descriptionOf(script, b)}`);
    if (!isNew) return false;
    this.#instances.assume("a set within another", a, b);
    if (this.#instances.depth !== "wide")
      this.#instances.assume("a set as large as one that it is within", a, b);
    return true;
  }

  extreme(operator: "min" | "max", set: SymbolicSet): Term {
    const script = this.#script;
    const entries = set.entries();
    if (!entries) {
      const description = `${operator} ${descriptionOf(script, set)}`;
      const introduce = () => this.#instances.assume(operator, set);
      return termOf(script.valueDeterminedBy(description, ["Int"], introduce)[0]);
    }
    const isAsExtreme = (a: Symbolic, b: Symbolic) =>
      operator === "min" ? atMost(termOf(a), termOf(b)) : atMost(termOf(b), termOf(a));
    const [, extreme] = entries.reduce<readonly [isFound: Term, best: Term]>(
      ([isFound, best], { value, guard }) => {
        const isBetter = and(guard, not(and(isFound, isAsExtreme(best, value))));
        return [
          script.shared(ite(guard, "true", isFound), "Bool"),
          script.shared(ite(isBetter, termOf(value), best), "Int"),
        ];
      },
      ["false", "0"],
    );
    return extreme;
  }

  power(base: Term, exponent: Term): Term {
    const [script, instances, count] = [this.#script, this.#instances, valueOf(exponent)];
    if (count !== undefined && count >= 0 && count <= MAX_EXPONENT)
      return Array.from({ length: Number(count) }, () => base).reduce(times, "1");
    const power = script.functionDeterminedBy("power", ["Int", "Int"], "Int")([base, exponent]);
    if (script.isFirst(power)) instances.assume("a power", base, exponent);
    if (instances.isAtTop && script.isFirst(`before ${power}`))
      instances.assume("the power before", base, exponent);
    return power;
  }

  #recordComparison(inner: SymbolicSet, outer: SymbolicSet): void {
    if (!this.#instances.isAtTop || inner === outer) return;
    this.compared.push([inner, outer]);
    // A part of a union may be measured where the whole is not.
    for (const part of inner.origin?.operator === "\\/" ? inner.origin.operands : [])
      if (isSet(part) && !part.entries()) this.compared.push([part, outer]);
  }

  #keyOf(set: SymbolicSet): string {
    return renumbered(descriptionOf(this.#script, set));
  }
}

const hasFiniteType = ({ element }: SymbolicSet) =>
  !someLeaf(element, ({ kind }) => kind === "integer" || kind === "string");

function byType(sets: readonly SymbolicSet[]): SymbolicSet[][] {
  return sets.flatMap((first) => {
    const peers = sets.filter(({ element }) => haveOneType(element, first.element));
    return peers[0] === first ? [peers] : [];
  });
}
