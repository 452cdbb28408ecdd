// What is left to prove of an open obligation, in a form that a person can read, and what to try next.

import {
  isOperation,
  mapFormula,
  printFormula,
  subformulas,
  type Declaration,
  type Formula,
} from "@b-machines/language";
import {
  and,
  carrierOf,
  elementOf,
  FALSE,
  implies,
  isFalse,
  isTrue,
  nameOf,
  not,
  or,
  predicate,
  quantified,
  TRUE,
  typeOf,
} from "@b-machines/system";
import type { Generated } from "./obligations/ledger.ts";
import { freeNamesOf, partsIn, printConjunct, unknownsIn } from "./sequent.ts";
import { isBinder } from "./tactics/instantiation.ts";
import type { Piece } from "./tactics/pieces.ts";
import type { Counterexample, Residue } from "./verdicts.ts";

const MAX_HYPOTHESES = 8;
/** A name is replaced by what it stands for, if that has no more parts than this. */
const MAX_INLINED = 40;

export function residueOf({ hypotheses, goal, premises }: Piece): Residue {
  const simplified = simplifier();
  const simple = simplified(goal);
  const definitions = freeNamesOf([simple]).flatMap((each) =>
    each.standsFor ? predicate("=", nameOf(each), simplified(each.standsFor)) : [],
  );
  const own = new Set(unknownsIn(goal));
  const near = new Set(
    unknownsIn(...hypotheses.filter((each) => unknownsIn(each).some((name) => own.has(name)))),
  );
  const nearness = (hypothesis: Formula) => {
    const names = unknownsIn(hypothesis);
    const share = (set: Set<Declaration>) =>
      names.filter((each) => set.has(each)).length / Math.max(1, names.length);
    return 2 * share(own) + share(near) + (premises.includes(hypothesis) ? 2 : 0);
  };
  const telling = hypotheses.filter((each) => !isOnlyType(each));
  const nearest = telling
    .map((formula) => ({ formula, score: nearness(formula) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_HYPOTHESES)
    .map(({ formula }) => formula);
  const shown = telling
    .filter((each) => nearest.includes(each))
    .map(simplified)
    .filter((each) => !isTrue(each));
  return {
    hypotheses: [...new Set([...shown, ...definitions.slice(-MAX_HYPOTHESES)].map(printConjunct))],
    goal: printConjunct(simple),
  };
}

/** Such as `n : INTEGER` or `members <: MEMBER`, which type checking has already shown. */
function isOnlyType(hypothesis: Formula): boolean {
  if (!isOperation(hypothesis, ":", "<:")) return false;
  const [, set] = hypothesis.operands;
  return printFormula(set) === printFormula(carrierOf(elementOf(typeOf(set))));
}

export function simplifier(): (formula: Formula) => Formula {
  const [results, sizes] = [new Map<Formula, Formula>(), new Map<Formula, number>()];
  const sizeOf = (formula: Formula): number => sizes.get(formula) ?? 1;
  const simplified = (formula: Formula): Formula => {
    const result = results.get(formula) ?? anew(formula);
    results.set(formula, result);
    return result;
  };
  const anew = (formula: Formula): Formula => {
    const meaning = formula.kind === "name" ? formula.declaration?.standsFor : undefined;
    if (meaning) return sizeOf(simplified(meaning)) <= MAX_INLINED ? simplified(meaning) : formula;
    const inner = mapFormula(formula, simplified);
    // B's `!` needs its implication.
    const result = isBinder(inner, "!")
      ? quantified("!", inner.variables, inner.predicate)
      : simpler(inner);
    sizes.set(
      result,
      subformulas(result).reduce((sum, part) => sum + sizeOf(part), 1),
    );
    return result;
  };
  return (formula) => {
    // Definitions are taken from the earliest on, so that a long chain of them is not a deep recursion.
    for (const { standsFor } of freeNamesOf([formula])) if (standsFor) simplified(standsFor);
    return simplified(formula);
  };
}

const isLiteral = (formula: Formula) =>
  formula.kind === "integer" ||
  isOperation(formula, "TRUE", "FALSE") ||
  (formula.kind === "name" && formula.declaration?.kind === "set element");

const OPPOSITES = [
  ["btrue", "bfalse"],
  ["=", "/="],
  ["<", ">="],
  [">", "<="],
  [":", "/:"],
  ["<:", "/<:"],
] as const;

/** One step, on a formula whose parts are simple. */
export function simpler(formula: Formula): Formula {
  if (isOperation(formula, "not")) {
    const [inner] = formula.operands;
    if (isOperation(inner, "not")) return inner.operands[0];
    for (const [one, other] of OPPOSITES)
      if (isOperation(inner, one, other))
        return { ...inner, operator: inner.operator === one ? other : one };
  }
  if (isOperation(formula, "=", "/=")) {
    const [a, b] = formula.operands;
    const isSame = printFormula(a) === printFormula(b);
    if (isSame || (isLiteral(a) && isLiteral(b)))
      return isSame === (formula.operator === "=") ? TRUE : FALSE;
  }
  if (isOperation(formula, "&", "or")) {
    const [join, zero] = formula.operator === "&" ? [and, isFalse] : [or, isTrue];
    return formula.operands.find(zero) ?? join(...formula.operands);
  }
  if (isOperation(formula, "=>")) {
    const [premise, conclusion] = formula.operands;
    if (isFalse(premise)) return TRUE;
    return isFalse(conclusion) ? simpler(not(premise)) : implies(premise, conclusion);
  }
  if (isOperation(formula, "apply") && formula.operands.length === 2) {
    // `(f <+ {x |-> y})(x)` is y.
    const [f, x] = formula.operands;
    const update = isOperation(f, "<+") ? f.operands[1] : f;
    const [only, more] = isOperation(update, "{}") ? subformulas(update) : [];
    const isAtX =
      only && isOperation(only, "|->") && printFormula(only.operands[0]) === printFormula(x);
    if (isAtX && !more) return only.operands[1];
  }
  return formula;
}

const CLAUSES = ["INVARIANT", "ASSERTIONS", "INITIALISATION"];
export const STRENGTHEN =
  "Strengthening (--strengthen) looks for the clauses that the invariant lacks.";

export function adviceOnRefuted({ subject }: Generated, found: Counterexample): string[] {
  if (Object.keys(found.loops).length > 0)
    return ["If no run of the loop gives these values, rule them out in the loop's invariant."];
  if (!found.isReachable) return [STRENGTHEN];
  if (!found.trace || CLAUSES.includes(subject)) return [];
  return [
    `No added clause can help. Change ${subject} or its precondition, unless the claim is wrong.`,
  ];
}

export function adviceOnUndecided(
  obligation: Generated,
  piece: Piece,
  { isCut, isOutOfTime }: { isCut: boolean; isOutOfTime: boolean },
): string[] {
  const { goal, hypotheses, opened } = piece;
  const parts = partsIn([goal]);
  const mentioned = unknownsIn(goal);
  const counter = opened.find(
    (each) => mentioned.includes(each) && ["integer", "set"].includes(each.type.kind),
  );
  const universal = hypotheses.findLast(
    (each) => isBinder(each, "!") && unknownsIn(each).some((name) => mentioned.includes(name)),
  );
  const [bound] = [goal, universal].flatMap((each, index) =>
    each && isBinder(each, index === 0 ? "#" : "!") ? each.variables : [],
  );
  const isFiniteness = isOperation(goal, ":") && isOperation(goal.operands[1], "FIN");
  const hasClosure = parts.some((each) => isOperation(each, "closure", "closure1"));
  const hasInduction = obligation.hints.some(({ kind }) => kind === "induction");
  const hasState = unknownsIn(goal, ...piece.premises).some(({ kind }) => kind === "variable");
  return [
    isFiniteness && "Nothing says that this set is finite. Type it with FIN in place of POW or <:.",
    counter &&
      !hasInduction &&
      `If it is true by induction, write /* @induction ${counter.name} */ before it.`,
    bound && `To give ${bound.name} a value, write /* @instance ${bound.name} = ... */ before it.`,
    hasClosure &&
      "For induction along a path, first assert closure1(r) <: {x, y | ...} in ASSERTIONS.",
    isCut &&
      `Split it with /* @cases P, Q */, or give it more ${isOutOfTime ? "time (--timeout)" : "effort (--effort)"}.`,
    "State a step of its proof as a lemma, in ASSERTIONS.",
    hasState && STRENGTHEN,
  ].filter((each) => typeof each === "string");
}
