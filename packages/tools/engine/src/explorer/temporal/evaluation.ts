// The plain meaning of a formula on one run. The search does not use it, so it can confirm what the search finds.

import type { Atom, Ltl } from "./formula.ts";

/** After its last position, a run ends, or returns to an earlier position, or goes on in a way that is not known. */
export interface Run {
  readonly length: number;
  readonly after: "ends" | "unknown" | { readonly loop: number };
  readonly valueAt: (atom: Atom, position: number) => boolean;
}

/** 0 is false and 1 is true. Between them is what depends on the unknown part of a run. */
type Truth = number;
const UNKNOWN = 0.5;

/** It is true only if the formula is false at the start, whatever is not known. */
export function isFalseOn(formula: Ltl, run: Run): boolean {
  return truthsOf(formula, unrolled(run, pastDepthOf(formula)))[0] === 0;
}

function pastDepthOf(formula: Ltl): number {
  const parts =
    "operand" in formula
      ? [formula.operand]
      : "left" in formula
        ? [formula.left, formula.right]
        : [];
  const isPast = ["Y", "O", "H", "S", "T"].includes(formula.kind);
  return Number(isPast) + Math.max(0, ...parts.map(pastDepthOf));
}

/** The past differs from one turn of a loop to the next, but each past operator settles within one more turn. */
function unrolled(run: Run, turns: number): Run {
  const { length, after, valueAt } = run;
  if (typeof after === "string") return run;
  const period = length - after.loop;
  return {
    length: length + turns * period,
    after: { loop: after.loop + turns * period },
    valueAt: (atom, position) =>
      valueAt(atom, position < length ? position : after.loop + ((position - after.loop) % period)),
  };
}

function truthsOf(formula: Ltl, run: Run): Truth[] {
  const everywhere = (truth: Truth) => new Array<Truth>(run.length).fill(truth);
  if (formula.kind === "atom")
    return everywhere(0).map((_, position) => Number(run.valueAt(formula.atom, position)));
  if ("operand" in formula) {
    const [truths, always] = [truthsOf(formula.operand, run), everywhere(1)];
    switch (formula.kind) {
      case "not":
        return not(truths);
      case "X":
        return [...truths.slice(1), pastTheEnd(truths, run)];
      case "Y":
        return [0, ...truths.slice(0, -1)];
      case "F":
        return until(always, truths, run);
      case "G":
        return not(until(always, not(truths), run));
      case "O":
        return since(always, truths);
      case "H":
        return not(since(always, not(truths)));
    }
  }
  if (!("left" in formula)) return everywhere(Number(formula.kind === "true"));
  const [left, right] = [truthsOf(formula.left, run), truthsOf(formula.right, run)];
  switch (formula.kind) {
    case "&":
      return and(left, right);
    case "or":
      return or(left, right);
    case "=>":
      return or(not(left), right);
    case "<=>":
      return and(or(not(left), right), or(left, not(right)));
    case "U":
      return until(left, right, run);
    case "W":
      return not(until(not(right), not(or(left, right)), run));
    case "R":
      return not(until(not(left), not(right), run));
    case "S":
      return since(left, right);
    case "T":
      return not(since(not(left), not(right)));
  }
}

const not = (truths: readonly Truth[]) => truths.map((each) => 1 - each);
const and = (left: readonly Truth[], right: readonly Truth[]) =>
  left.map((each, index) => Math.min(each, right[index] ?? 0));
const or = (left: readonly Truth[], right: readonly Truth[]) => not(and(not(left), not(right)));

const pastTheEnd = (truths: readonly Truth[], { after }: Run): Truth =>
  after === "ends" ? 0 : after === "unknown" ? UNKNOWN : (truths[after.loop] ?? 0);

/** The first pass settles the start of a loop, and the second all that leads back to it. */
function until(left: readonly Truth[], right: readonly Truth[], run: Run): Truth[] {
  const truths = left.map(() => 0);
  for (let pass = 0; pass < 2; pass++) {
    let next = pastTheEnd(truths, run);
    for (let position = run.length - 1; position >= 0; position--)
      truths[position] = next = Math.max(right[position] ?? 0, Math.min(left[position] ?? 0, next));
  }
  return truths;
}

function since(left: readonly Truth[], right: readonly Truth[]): Truth[] {
  let previous = 0;
  return left.map(
    (each, position) => (previous = Math.max(right[position] ?? 0, Math.min(each, previous))),
  );
}
