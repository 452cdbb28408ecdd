// Leaves out the hypotheses that have little to do with a goal. What follows from fewer follows from all.

import { isOperation, type Declaration, type Formula } from "@b-machines/language";
import { partsIn, unknownsIn, type Sequent } from "../sequent.ts";
import type { Piece } from "./pieces.ts";

/** Whether it is about nothing of the machine's, as a law of arithmetic is. It can be slow to encode, and is seldom needed. */
function isAside(hypothesis: Formula, premises: readonly Formula[] = []): boolean {
  const isOwn = (part: Formula) =>
    part.kind === "name" && part.declaration?.kind !== "bound variable";
  return !premises.includes(hypothesis) && !partsIn([hypothesis]).some(isOwn);
}

export const withoutAsides = ({ hypotheses, goal, facts }: Sequent): Sequent => ({
  hypotheses: hypotheses.filter((each) => !isAside(each, facts)),
  goal,
});

/**
 * Keeps the hypotheses that mention nothing but the unknowns of the goal and its premises, and what
 * those are defined or typed by.
 */
export function narrowed(piece: Piece): Piece {
  const all = piece.hypotheses.map((formula) => ({ formula, names: unknownsIn(formula) }));
  const wanted = new Set(unknownsIn(piece.goal, ...piece.premises));
  const take = (hypotheses: typeof all) => {
    for (const { names } of hypotheses) for (const name of names) wanted.add(name);
  };
  const bySubject = new Map<Declaration | undefined, typeof all>();
  for (const each of all) {
    const subject = subjectOf(each.formula);
    bySubject.set(subject, [...(bySubject.get(subject) ?? []).slice(0, 2), each]);
  }
  for (const name of wanted) take(bySubject.get(name) ?? []);
  const kept = all.filter(
    ({ formula, names }) =>
      names.every((each) => wanted.has(each)) && !isAside(formula, piece.premises),
  );
  return { ...piece, hypotheses: kept.map(({ formula }) => formula) };
}

/** The x of `x = E`, `x : S` or `x <: S`. */
function subjectOf(hypothesis: Formula): Declaration | undefined {
  const [left] = isOperation(hypothesis, "=", ":", "<:") ? hypothesis.operands : [];
  return left?.kind === "name" ? left.declaration : undefined;
}
