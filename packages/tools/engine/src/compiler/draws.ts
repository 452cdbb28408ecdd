// The ways to give an unknown its values, of which the planner takes the most promising.

import { LIMITS } from "../evaluator/limits.ts";
import { sourcesIn } from "../evaluator/solver/sources.ts";
import type { Term, Unbound } from "../evaluator/term.ts";
import { sizeOf, type AnySet } from "../evaluator/values/sets.ts";
import {
  attempt,
  mayFail,
  UNCOMPILED,
  type Coded,
  type Compilation,
  type Scope,
} from "./compilation.ts";
import { constantNumber, integer, rangeOf, type Numeric } from "./integers.ts";
import { operated, setCodecOf, SUBSETS } from "./structures.ts";

export type Draw = {
  /** The unknowns that it binds, as they come in the pattern. */
  readonly slots: readonly number[];
  /** Without one, the values are for the only slot. */
  readonly pattern?: Term;
  /** A conjunct that needs no test after it. */
  readonly settles?: Term | undefined;
} & (
  | { readonly kind: "one" | "each"; readonly values: Coded }
  | {
      readonly kind: "range";
      readonly lows: readonly Numeric[];
      readonly highs: readonly Numeric[];
    }
);

export interface Situation {
  readonly compilation: Compilation;
  readonly scope: Scope;
  readonly open: readonly Unbound[];
  /** The conjuncts that may be looked at now: none lies beyond one that can fail. */
  readonly usable: readonly Term[];
  readonly pending: readonly Term[];
}

/** A type with more values is left to the evaluator's solver, which may know better. */
const MAX_GUESSES = 256;
/** So are the subsets of a set that may have more elements, if anything else is said of them. */
const MAX_BASE = 12;

export const isPairPattern = ({ operator }: Term) => operator === "|->" || operator === ",";

export function isKnown(term: Term, open: readonly Unbound[]): boolean {
  return !open.some(({ slot }) => term.reads.includes(slot));
}

export function bestDraw(situation: Situation): Draw | undefined {
  const { compilation, scope, open, usable, pending } = situation;
  const isOpen = (slot: number) => open.some((each) => each.slot === slot);
  const isMatchable = (part: Term): boolean =>
    isKnown(part, open)
      ? !mayFail(part)
      : part.slot !== undefined || (isPairPattern(part) && part.parts.every(isMatchable));
  const options: { rank: readonly number[]; make: () => Draw | undefined }[] = [];
  const offer = (
    slots: readonly number[],
    kind: number,
    make: () => Draw | undefined,
    isRisky = false,
  ) => {
    const index = open.findIndex(({ slot }) => slot === slots[0]);
    const isLate = kind > 0 && slots.every((slot) => waits(slot, pending, open));
    const tier = kind === 0 && !isRisky ? 0 : isRisky ? 3 : isLate ? 2 : 1;
    options.push({ rank: [tier, -slots.length, index, kind], make });
  };

  for (const [place, conjunct] of usable.entries()) {
    for (const { pattern, other, relation, isLoose } of sourcesIn(conjunct)) {
      const isInterval =
        relation === ":" && (other.operator === ".." || rangeOf(compilation, other));
      if (isInterval || (isLoose && mayFail(conjunct))) continue;
      if (relation === "<:" && (isLoose || pattern.slot === undefined)) continue;
      if (isKnown(pattern, open) || !isKnown(other, open) || !isMatchable(pattern)) continue;
      const slots = pattern.reads.filter(isOpen);
      // If it is evaluated before the conjuncts on its left, it may have no value where they are false, and the code bails out for nothing.
      const isRisky =
        mayFail(conjunct) &&
        usable.slice(0, place).some(({ reads }) => !reads.some((slot) => slots.includes(slot)));
      const kind = relation === "=" ? 0 : compilation.constantOf(other) === undefined ? 1 : 2;
      const base = relation === "<:" ? other : baseOf(compilation, other, relation);
      const make = () =>
        attempt((): Draw => ({
          kind: kind === 0 ? "one" : "each",
          values: base ? subsetsOf(situation, base, slots) : compilation.formula(other, scope),
          slots,
          pattern,
          settles: isLoose || (base && base !== other) ? undefined : conjunct,
        }));
      offer(slots, base ? 4 : kind, make, isRisky || base !== undefined);
    }
  }
  for (const unknown of open)
    if (unknown.type.kind === "integer") offer([unknown.slot], 3, () => range(situation, unknown));

  options.sort(
    (a, b) => a.rank.map((each, index) => each - (b.rank[index] ?? 0)).find(Boolean) ?? 0,
  );
  for (const { make } of options) {
    const draw = make();
    if (draw) return draw;
  }
  return guess(situation);
}

/** The set of which another is some or all of the subsets, unless that other is constant. */
function baseOf(compilation: Compilation, set: Term, relation: string): Term | undefined {
  const isOfSubsets = relation === ":" && SUBSETS.has(set.operator ?? "");
  return isOfSubsets && compilation.constantOf(set) === undefined ? set.parts[0] : undefined;
}

/** Throws `UNCOMPILED` if they are for the solver. */
function subsetsOf(situation: Situation, base: Term, [slot = 0]: readonly number[]): Coded {
  const { compilation, scope, pending } = situation;
  const set = compilation.formula(base, scope);
  const constant = compilation.constantOf(base) as AnySet | undefined;
  const most = constant ? sizeOf(compilation.fuel, constant) : setCodecOf(set).element.count;
  const others = pending.filter((each) => each.reads.includes(slot) && each.operator !== "/=");
  if (most > MAX_BASE && (constant || others.length > 1)) throw UNCOMPILED;
  return operated(compilation, "POW", compilation.codecs.set(set.codec), [set]);
}

/** Whether an equation or a membership will narrow it, once other unknowns have their values. */
function waits(slot: number, pending: readonly Term[], open: readonly Unbound[]): boolean {
  return pending
    .flatMap(sourcesIn)
    .some(
      ({ pattern, other }) =>
        pattern.slot === slot && !other.reads.includes(slot) && !isKnown(other, open),
    );
}

/** For `x op e`: which end e gives, and what to add to it. */
const ENDS = new Map<string, readonly [end: 0 | 1, offset: number]>([
  [">=", [0, 0]],
  [">", [0, 1]],
  ["<=", [1, 0]],
  ["<", [1, -1]],
]);

function range(
  { compilation, scope, open, usable }: Situation,
  { slot }: Unbound,
): Draw | undefined {
  const ends: [Numeric[], Numeric[]] = [[], []];
  const noteConstant = (end: 0 | 1, bound: number) => {
    // A bound as far away as MAXINT would give a loop that is too long to run.
    if (Math.abs(bound) <= LIMITS.listed) ends[end].push(constantNumber(bound));
  };
  const note = (end: 0 | 1, bound: Term | undefined, offset = 0) => {
    if (!bound || !isKnown(bound, open)) return;
    const constant = compilation.constantOf(bound);
    if (typeof constant === "number") noteConstant(end, constant + offset);
    else {
      const number = integer(compilation, bound, scope);
      ends[end].push({ js: `${number.js} + (${offset})`, bound: number.bound + 1 });
    }
  };
  let settles: Term | undefined;
  for (const conjunct of usable) {
    const { operator = "", parts } = conjunct;
    const [left, right] = parts;
    // A partial bound is not used, since the loop would skip the very values at which it is ill defined.
    if (parts.some((part) => mayFail(part) && !isKnown(part, open))) continue;
    const [end, offset = 0] = ENDS.get(operator) ?? [];
    if (end !== undefined && left?.slot === slot) note(end, right, offset);
    if (end !== undefined && right?.slot === slot) note(end === 0 ? 1 : 0, left, -offset);
    if (operator !== ":" || left?.slot !== slot || !right) continue;
    const constant = rangeOf(compilation, right);
    if (constant?.every((end) => Math.abs(end) <= LIMITS.listed)) settles = conjunct;
    for (const side of [0, 1] as const) {
      if (constant) noteConstant(side, constant[side]);
      else if (right.operator === "..") note(side, right.parts[side]);
    }
  }
  const [lows, highs] = ends;
  return lows.length > 0 && highs.length > 0
    ? { kind: "range", slots: [slot], lows, highs, settles }
    : undefined;
}

function guess({ compilation, open }: Situation): Draw | undefined {
  const { codecs } = compilation;
  const unknown = open.find(({ carrier }) => sizeOf(compilation.fuel, carrier) <= MAX_GUESSES);
  const values =
    unknown && compilation.literal(unknown.carrier, codecs.set(codecs.of(unknown.type)));
  return values && { kind: "each", slots: [unknown.slot], values };
}
