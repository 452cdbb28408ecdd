// Where the values of unknowns can be drawn from: equations, memberships and inclusions.

import type { Pair, Value } from "@b-machines/kernel";
import { isReady, type Frame, type Term } from "../term.ts";
import { areEqual, settled, type AnySet } from "../values/sets.ts";
import { subsets } from "../values/spaces.ts";

/** A conjunct read as a way to give values to the unknowns in `pattern`. */
export interface Source {
  readonly conjunct: Term;
  readonly pattern: Term;
  readonly other: Term;
  readonly relation: "=" | ":" | "<:";
  /** It can give values that the conjunct does not allow. */
  readonly isLoose: boolean;
}

export function sourcesIn(conjunct: Term): Source[] {
  const { operator } = conjunct;
  const [left, right] = conjunct.parts;
  if (
    !left ||
    !right ||
    !(operator === "=" || operator === ":" || operator === "<:" || operator === "<<:")
  )
    return [];
  const from = (
    pattern: Term,
    other: Term,
    relation: Source["relation"],
    isLoose: boolean,
  ): Source[] => {
    if (pattern.slot !== undefined || isPair(pattern))
      return [{ conjunct, pattern, other, relation, isLoose }];
    // `a \/ {b} = S` says at least `a <: S & b : S`.
    const inner =
      relation === ":"
        ? undefined
        : pattern.operator === "\\/"
          ? "<:"
          : pattern.operator === "{}"
            ? ":"
            : undefined;
    return inner ? pattern.parts.flatMap((part) => from(part, other, inner, true)) : [];
  };
  if (operator === "=") return [...from(left, right, "=", false), ...from(right, left, "=", false)];
  return from(left, right, operator === ":" ? ":" : "<:", operator === "<<:");
}

const isPair = ({ operator }: Term) => operator === "|->" || operator === ",";

/** Every part of the pattern is either known or a bare unknown, and the other side is known. */
export function isUsable(
  { pattern, other }: Source,
  frame: Frame,
  isOpen: (slot: number) => boolean,
): boolean {
  const isMatchable = (part: Term): boolean =>
    isReady(part, frame) ||
    (part.slot === undefined ? isPair(part) && part.parts.every(isMatchable) : isOpen(part.slot));
  return !isReady(pattern, frame) && isReady(other, frame) && isMatchable(pattern);
}

/** One value for an equation, and otherwise a set of them. */
export function candidatesOf({ relation, other }: Source, frame: Frame): { only: Value } | AnySet {
  const value = other.run(frame);
  if (relation === "=") return { only: settled(value) };
  return relation === ":" ? (value as AnySet) : subsets("POW", value as AnySet);
}

/** Binds the pattern's unknowns to the parts of a value, unless its known parts differ. */
export function match(pattern: Term, value: Value, frame: Frame): boolean {
  const [first, second] = pattern.parts;
  if (first && second && isPair(pattern)) {
    return (
      match(first, (value as Pair).first, frame) && match(second, (value as Pair).second, frame)
    );
  }
  if (pattern.slot === undefined || frame[pattern.slot] !== undefined)
    return areEqual(pattern.run(frame), value);
  frame[pattern.slot] = value;
  return true;
}
