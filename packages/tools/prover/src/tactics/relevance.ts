// Leaves out the hypotheses that have little to do with a goal. What follows from fewer follows from all.

import { isOperation, type Declaration, type Formula } from "@b-machines/language";
import { freeNamesOf, partsIn } from "../sequent.ts";
import type { Piece } from "./pieces.ts";

export const unknownsIn = (...formulas: Formula[]): Declaration[] =>
  freeNamesOf(formulas).filter(({ standsFor }) => !standsFor);

/**
 * Keeps the hypotheses that mention nothing but the unknowns of the goal and its premises, and what
 * those are defined or typed by. One with no unknowns is kept if it is a premise or about a given set.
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
  const isAboutSet = (formula: Formula) =>
    partsIn([formula]).some((part) => part.kind === "name" && part.declaration?.kind === "set");
  const kept = all.filter(({ formula, names }) =>
    names.length > 0
      ? names.every((each) => wanted.has(each))
      : piece.premises.includes(formula) || isAboutSet(formula),
  );
  return { ...piece, hypotheses: kept.map(({ formula }) => formula) };
}

/** The x of `x = E`, `x : S` or `x <: S`. */
function subjectOf(hypothesis: Formula): Declaration | undefined {
  const [left] = isOperation(hypothesis, "=", ":", "<:") ? hypothesis.operands : [];
  return left?.kind === "name" ? left.declaration : undefined;
}
