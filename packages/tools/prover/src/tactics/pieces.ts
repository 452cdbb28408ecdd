// Takes a sequent apart into simpler ones, from which it follows. Every step is a rule of logic,
// so a hint can only change which pieces are tried, and not what has to be true.

import {
  isOperation,
  present,
  suffixed,
  type Binder,
  type Declaration,
  type Formula,
} from "@b-machines/language";
import {
  and,
  declarationIn,
  declared,
  implies,
  isTrue,
  nameOf,
  not,
  or,
  predicate,
  typeOf,
} from "@b-machines/system";
import { isDefined } from "../obligations/partial-operators.ts";
import { freeNamesOf, isShallow, partsIn, replaced, unknownsIn, type Sequent } from "../sequent.ts";
import { haveOneType } from "../smt/points.ts";
import type { Hint } from "./hints.ts";
import { inductionHypotheses } from "./induction.ts";
import { instanceOf, isBinder, specialised, type Choice } from "./instantiation.ts";

export interface Piece extends Sequent {
  /** The unknowns that stand for names which the goal had bound. */
  readonly opened: readonly Declaration[];
  /** The conditions on which it has been split. */
  readonly branched: readonly Formula[];
  /** The hypotheses that came from the operation, from the goal, from a branch or from a hint. */
  readonly premises: readonly Formula[];
}

/** Past this many pieces, a goal is left whole. */
const MAX_PIECES = 64;
/** How many times in a row a piece is split on the condition of an IF. */
const MAX_BRANCHINGS = 4;

export function piecesOf(sequent: Sequent, hints: readonly Hint[] = []): Piece[] {
  const { hypotheses, goal, facts = [] } = sequent;
  const those = (kind: Hint["kind"]) => hints.filter((each) => each.kind === kind);
  const whole = {
    hypotheses: conjunctsThrough(hypotheses),
    goal,
    opened: [],
    branched: [],
    premises: conjunctsThrough(facts),
  };
  if (!isShallow(sequent)) return [whole];
  const opened = refined([whole], (piece) => withSimplerGoal(piece, those("induction")));
  const branches = refined(opened, byBranch, MAX_BRANCHINGS);
  const places = refined(branches, byPlace, 1);
  const cases = those("cases").reduce(
    (pieces, hint) => refined(pieces, (piece) => byCases(piece, hint), 1, 8 * MAX_PIECES),
    places,
  );
  return cases.map((piece) => those("instance").reduce(withInstances, piece));
}

/** Applies a rule wherever it fits, and then to what it gives. */
function refined(
  start: readonly Piece[],
  rule: (piece: Piece) => Piece[] | undefined,
  rounds = MAX_PIECES,
  most = MAX_PIECES,
): Piece[] {
  let pieces = [...start];
  for (let round = 0; round < rounds; round++) {
    let count = pieces.length;
    const next = pieces.flatMap((piece) => {
      const parts = rule(piece);
      if (!parts || count + parts.length - 1 > most) return piece;
      count += parts.length - 1;
      return parts;
    });
    if (next.length === pieces.length && next.every((each, at) => each === pieces[at])) break;
    pieces = next;
  }
  return pieces;
}

function withSimplerGoal(piece: Piece, inductions: readonly Hint[]): Piece[] | undefined {
  const { goal } = piece;
  const proving = (...goals: Formula[]) => goals.map((each) => ({ ...piece, goal: each }));
  const meaning = predicateFor(goal);
  if (meaning) return proving(meaning);
  if (isOperation(goal, "&")) return proving(...goal.operands);
  if (isOperation(goal, "=>", "<=>")) {
    const [a, b] = goal.operands;
    if (goal.operator === "<=>") return proving(implies(a, b), implies(b, a));
    return [assuming({ ...piece, goal: b }, a)];
  }
  return isBinder(goal, "!") ? [forAnyValues(piece, goal, inductions)] : undefined;
}

function forAnyValues(piece: Piece, goal: Binder, inductions: readonly Hint[]): Piece {
  const names = namesIn(piece);
  const unknowns = new Map(
    goal.variables.map((each) => {
      let { name } = each;
      for (let count = 1; names.some((other) => other.name === name); count++)
        name = suffixed(each.name, `_${count}`);
      return [declarationIn(each), declared(name, typeOf(each), "local variable")];
    }),
  );
  const values = new Map([...unknowns].map(([bound, unknown]) => [bound, nameOf(unknown)]));
  const opened = [...piece.opened, ...unknowns.values()];
  // Two inductions at once could each lean on the other.
  const induction = inductions.reduce<Formula[]>(
    (found, hint) => (found.length > 0 ? found : inductionHypotheses(hint, goal, unknowns, names)),
    [],
  );
  const body = replaced(goal.predicate, values);
  // The premises come first, since they give the unknowns their forms.
  const [premise, conclusion] = isOperation(body, "=>") ? body.operands : [undefined, body];
  return assuming({ ...piece, goal: conclusion, opened }, ...present(premise), ...induction);
}

/** Where a variable's new value comes from an IF or a CHOICE, each branch is a piece. */
function byBranch(piece: Piece): Piece[] | undefined {
  const choices = freeNamesOf([piece.goal]).flatMap((name) => {
    const { standsFor } = name;
    const isOpen =
      standsFor && isOperation(standsFor, "IF") && !piece.branched.includes(standsFor.operands[0]);
    return isOpen ? { name, operands: standsFor.operands } : [];
  });
  const [condition] = choices.at(-1)?.operands ?? [];
  if (!condition) return undefined;
  return [condition, not(condition)].map((premise, index) => {
    const values = choices
      .filter(({ operands }) => operands[0] === condition)
      .map(
        ({ name, operands }) =>
          [name, nameOf({ ...name, standsFor: operands[index + 1] ?? condition })] as const,
      );
    const goal = replaced(piece.goal, new Map(values));
    return assuming({ ...piece, goal, branched: [...piece.branched, condition] }, premise);
  });
}

/** A goal that counts something for every x is split by whether x is the operation's own input or choice. */
function byPlace(piece: Piece): Piece[] | undefined {
  const { goal, opened } = piece;
  if (!partsIn([goal]).some((part) => isOperation(part, "card") || isBinder(part, "SIGMA")))
    return undefined;
  const names = unknownsIn(goal);
  const [equation] = opened.flatMap((x) =>
    names
      .filter(({ kind }) => kind === "input" || kind === "local variable")
      .filter((each) => !opened.includes(each) && haveOneType(each.type, x.type))
      .map((each) => predicate("=", nameOf(x), nameOf(each))),
  );
  return equation && [assuming(piece, equation), assuming(piece, not(equation))];
}

/** A piece for each case, and one for where none holds. A case that has no value does not hold. */
function byCases(piece: Piece, hint: Hint): Piece[] | undefined {
  const cases = hint.parts.flatMap((part) => hint.read(part, namesIn(piece), "predicate") ?? []);
  if (cases.length < hint.parts.length) return undefined;
  hint.noteUse();
  const total = cases.map((each) => and(isDefined(each), each));
  return [...total.map((each) => assuming(piece, each)), assuming(piece, ...total.map(not))];
}

function withInstances(piece: Piece, hint: Hint): Piece {
  const names = namesIn(piece);
  const choose: Choice = (variable) => {
    const part = hint.parts.find(({ name }) => name === variable.name);
    return part && hint.read(part, names, typeOf(variable));
  };
  const instances = piece.hypotheses.flatMap((each) => instanceOf(each, choose) ?? []);
  const witness = isBinder(piece.goal, "#") ? specialised(piece.goal, choose) : undefined;
  if (instances.length > 0 || witness) hint.noteUse();
  const goal = witness ? or(and(witness.condition, witness.formula), piece.goal) : piece.goal;
  return assuming({ ...piece, goal }, ...instances);
}

function assuming(piece: Piece, ...facts: Formula[]): Piece {
  const added = conjunctsThrough(facts);
  return {
    ...piece,
    hypotheses: [...piece.hypotheses, ...added],
    premises: [...piece.premises, ...added],
  };
}

/** What a hint may mention, besides the machine's own names. */
const namesIn = ({ hypotheses, goal, opened }: Piece) => [
  ...freeNamesOf([...hypotheses, goal]),
  ...opened,
];

function predicateFor(formula: Formula): Formula | undefined {
  const isNamed = formula.kind === "name" && typeOf(formula).kind === "predicate";
  return isNamed ? formula.declaration?.standsFor : undefined;
}

/** The conjuncts, even of a predicate that has been given a name. A chain of those can be too long for recursion. */
function conjunctsThrough(facts: readonly Formula[]): Formula[] {
  const [seen, pending] = [new Set<Formula>(), facts.toReversed()];
  const found: Formula[] = [];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (seen.has(next) || isTrue(next)) continue;
    seen.add(next);
    const parts = isOperation(next, "&") ? next.operands : present(predicateFor(next));
    if (parts.length === 0) found.push(next);
    for (const part of parts.toReversed()) pending.push(part);
  }
  return found;
}
