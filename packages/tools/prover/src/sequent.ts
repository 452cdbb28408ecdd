// What is to be proved: a goal, from hypotheses. Its free names are its unknowns.

import {
  isOperation,
  mapFormula,
  present,
  printFormula,
  subformulas,
  type Declaration,
  type Formula,
  type Type,
} from "@b-machines/language";
import { and, elementOf, implies, typeOf } from "@b-machines/system";

export interface Sequent {
  readonly hypotheses: readonly Formula[];
  readonly goal: Formula;
  /** Those of the hypotheses that come from the operation, and so are likely to matter. */
  readonly facts?: readonly Formula[];
}

/** One sequent that is true only if all of these are. It has the hypotheses that they share. */
export function joined(sequents: readonly Sequent[]): Sequent {
  const all = sequents.map(({ hypotheses }) => new Set(hypotheses));
  const isShared = (hypothesis: Formula) => all.every((each) => each.has(hypothesis));
  const goals = sequents.map(({ hypotheses, goal }) =>
    implies(and(...hypotheses.filter((each) => !isShared(each))), goal),
  );
  return { hypotheses: sequents[0]?.hypotheses.filter(isShared) ?? [], goal: and(...goals) };
}

/** Every part of some formulas, and of those that their names stand for. */
export function partsIn(formulas: readonly Formula[]): Formula[] {
  const parts = new Set(formulas);
  for (const each of parts) {
    const definition = each.kind === "name" ? each.declaration?.standsFor : undefined;
    for (const part of definition ? [definition] : subformulas(each)) parts.add(part);
  }
  return [...parts];
}

/** A CHOICE of thousands of branches makes a formula far deeper than any that can be written. */
const MAX_DEPTH = 400;

/** Whether it can be rewritten and printed by recursion. */
export function isShallow({ hypotheses, goal }: Sequent): boolean {
  const formulas = [...hypotheses, goal];
  let level = [...formulas, ...freeNamesOf(formulas).flatMap(({ standsFor }) => standsFor ?? [])];
  for (let depth = 0; depth < MAX_DEPTH && level.length > 0; depth++)
    level = [...new Set(level.flatMap(subformulas))];
  return level.length === 0;
}

/** A formula with others in place of some names, of which none may be bound where it lands. */
export function replaced(formula: Formula, values: ReadonlyMap<Declaration, Formula>): Formula {
  const copies = new Map<Formula, Formula>();
  const copyOf = (part: Formula): Formula => {
    if (part.kind === "name") return (part.declaration && values.get(part.declaration)) ?? part;
    const copy = copies.get(part) ?? mapFormula(part, copyOf);
    copies.set(part, copy);
    return copy;
  };
  return copyOf(formula);
}

/** Each comes after those that its definition mentions. A chain of definitions can be too long for recursion. */
export function freeNamesOf(formulas: readonly Formula[]): Declaration[] {
  const [found, seen] = [new Set<Declaration>(), new Set<Formula>()];
  const pending: (Formula | [Declaration])[] = formulas.toReversed();
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (Array.isArray(next)) found.add(next[0]);
    if (Array.isArray(next) || seen.has(next)) continue;
    seen.add(next);
    for (const part of subformulas(next).toReversed()) pending.push(part);
    const declaration = next.kind === "name" ? next.declaration : undefined;
    if (!declaration || ["set", "set element", "bound variable"].includes(declaration.kind))
      continue;
    pending.push([declaration], ...present(declaration.standsFor));
  }
  return [...found];
}

/**
 * Whether it rests on a choice that ProB's manual leaves open: the element that CHOOSE takes, or the order
 * of anything but numbers and strings. The evaluator makes one such choice, and a proof must cover all.
 */
export function hasOpenChoice({ hypotheses, goal }: Sequent): boolean {
  return partsIn([...hypotheses, goal]).some(
    (each) =>
      isOperation(each, "CHOOSE") ||
      (isOperation(each, "SORT") && !hasUsualOrder(elementOf(typeOf(each.operands[0])))),
  );
}

const hasUsualOrder = (type: Type): boolean =>
  type.kind === "pair"
    ? hasUsualOrder(type.first) && hasUsualOrder(type.second)
    : type.kind === "integer" || type.kind === "string";

/** The free names that stand for no formula. */
export function unknownsIn(...formulas: Formula[]): Declaration[] {
  return freeNamesOf(formulas).filter(({ standsFor }) => !standsFor);
}

export function unknownsOf({ hypotheses, goal }: Sequent): Declaration[] {
  return unknownsIn(...hypotheses, goal);
}

/** One predicate of B, with a hypothesis a line. */
export function printSequent({ hypotheses, goal }: Sequent): string {
  const lines = [...hypotheses.map(printConjunct), ...equationsFor([...hypotheses, goal])];
  return `    ${lines.join(" &\n    ") || "btrue"}\n=>\n    ${printConjunct(goal)}`;
}

/** That some values meet all these. */
export function printSatisfiability(conjuncts: readonly Formula[]): string {
  const names = freeNamesOf(conjuncts).map(({ name }) => name);
  const body =
    [...conjuncts.map(printConjunct), ...equationsFor(conjuncts)].join(" &\n    ") || "btrue";
  return names.length > 0 ? `#(${names.join(", ")}).(\n    ${body})` : `    ${body}`;
}

function equationsFor(formulas: readonly Formula[]): string[] {
  return freeNamesOf(formulas).flatMap((declaration) => {
    const definition = declaration.standsFor;
    return definition ? `${declaration.name} = ${printFormula(definition)}` : [];
  });
}

export function printConjunct(formula: Formula): string {
  const isLoose = formula.kind === "operation" && ["=>", "or"].includes(formula.operator);
  return isLoose ? `(${printFormula(formula)})` : printFormula(formula);
}
