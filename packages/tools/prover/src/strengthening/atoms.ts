// The simplest things that can be said of some terms, such as `a <= b` and `S /\ T = {}`.

import { compare, equal, format, type BSet, type Value } from "@b-machines/kernel";
import { isOperation, printFormula, type Type } from "@b-machines/language";
import { elementOf, not, typeOf } from "@b-machines/system";
import { simpler } from "../explanation.ts";
import { isOfType, type Term, type Vocabulary } from "./vocabulary.ts";

/** Its truth follows from the values of its terms, which are worked out only once for a state. */
export interface Atom {
  readonly text: string;
  readonly negation: string;
  readonly cost: number;
  /** What its negation costs more. */
  readonly surcharge?: number;
  readonly terms: readonly Term[];
  readonly test: (a: Value, b: Value) => boolean;
}

export interface Bounds {
  readonly costs: ReadonlyMap<number, number>;
  /** The term takes at most two values, so a person would write `= 0` and not `<= 0`. */
  readonly isFlag: boolean;
}

export const isListed = (value: Value | undefined): value is BSet =>
  typeof value === "object" && value.kind === "set";

type Relation = readonly [holds: string, fails: string, test: Atom["test"]];

const EQUAL: Relation = ["A = B", "A /= B", equal];
const AT_MOST: Relation = ["A <= B", "A > B", (a, b) => compare(a, b) <= 0];
const AT_LEAST: Relation = ["A >= B", "A < B", (a, b) => compare(a, b) >= 0];
const MEMBER: Relation = ["A : B", "A /: B", (a, b) => isListed(b) && b.has(a)];
const SUBSET: Relation = [
  "A <: B",
  "A /<: B",
  (a, b) => isListed(a) && isListed(b) && a.isSubsetOf(b),
];
const DISJOINT: Relation = [
  "A /\\ B = {}",
  "A /\\ B /= {}",
  (a, b) => isListed(a) && isListed(b) && !a.elements.some((each) => b.has(each)),
];

const filled = (pattern: string, a: string, b: string) =>
  pattern.replace(/[AB]/g, (letter) => (letter === "A" ? a : b));

function between([holds, fails, test]: Relation, a: Term, b: Term, extra = 0): Atom {
  const [text, negation] = [filled(holds, a.text, b.text), filled(fails, a.text, b.text)];
  return { text, negation, cost: a.cost + b.cost + extra, terms: [a, b], test };
}

function against(
  relation: Relation,
  a: Term,
  value: Value,
  cost: number,
  text = format(value),
): Atom {
  const atom = between(relation, a, { ...a, text, cost });
  return { ...atom, terms: [a], test: (own) => atom.test(own, value) };
}

/** `boundsOf` gives the numbers with which an integer term is worth comparing. */
export function atomsOf(
  terms: readonly Term[],
  vocabulary: Vocabulary,
  boundsOf: (term: Term) => Bounds,
): Atom[] {
  return terms.flatMap((a, index) => {
    const type = typeOf(a.formula);
    if (type.kind === "predicate") return atomOfPredicate(a);
    const later = terms.slice(index + 1).filter(isOfType(type));
    const sets = terms.filter(isOfType({ kind: "set", element: type }));
    return [
      ...later.flatMap((b) => [equation(a, b), ...orderings(type, a, b)]),
      ...sets.map((b) => between(MEMBER, a, b)),
      ...vocabulary.elementsOf(type).flatMap((name) => {
        const atom = against(EQUAL, a, type.kind === "boolean" ? name === "TRUE" : name, 0.5, name);
        if (type.kind !== "boolean") return atom;
        return name === "TRUE" ? { ...atom, negation: `${a.text} = FALSE` } : [];
      }),
      ...(type.kind === "integer" ? comparisons(a, boundsOf(a)) : []),
      ...(type.kind === "set" ? [isEmpty(a)] : []),
    ];
  });
}

/** It is tried just before `a <= b`, so that one clause says what two would. */
const equation = (a: Term, b: Term): Atom => ({ ...between(EQUAL, a, b, -0.05), surcharge: 0.3 });

function comparisons(a: Term, { costs, isFlag }: Bounds): Atom[] {
  return [...costs].flatMap(([bound, cost]) => [
    against(AT_MOST, a, bound, cost),
    against(AT_LEAST, a, bound, cost),
    against(EQUAL, a, bound, isFlag ? cost - 0.1 : cost + 0.25),
  ]);
}

function orderings(type: Type, a: Term, b: Term): Atom[] {
  if (type.kind === "integer") return [between(AT_MOST, a, b), between(AT_MOST, b, a)];
  if (type.kind !== "set") return [];
  return [between(SUBSET, a, b), between(SUBSET, b, a), between(DISJOINT, a, b, 0.25)];
}

const isEmpty = (a: Term): Atom => ({
  text: `${a.text} = {}`,
  negation: `${a.text} /= {}`,
  cost: a.cost + 0.5,
  terms: [a],
  test: (set) => isListed(set) && set.elements.length === 0,
});

function atomOfPredicate(term: Term): Atom[] {
  const { formula, text, cost } = term;
  // A clause has its own connectives.
  if (isOperation(formula, "&", "or", "=>", "<=>", "not")) return [];
  const negation = printFormula(simpler(not(formula)));
  return [{ text, negation, cost, terms: [term], test: (value) => value === true }];
}

/** What is said of a set as a whole, as in a typing clause. */
export function shapesOf({ text, formula }: Term): string[] {
  const type = typeOf(formula);
  if (type.kind !== "set") return [];
  const arrows = elementOf(type).kind === "pair" ? ["+->", ">+>"] : [];
  return [
    `${text} : FIN(${text})`,
    ...arrows.map((arrow) => `${text} : dom(${text}) ${arrow} ran(${text})`),
    ...(arrows.length > 0 ? [`closure1(${text}) /\\ id(dom(${text})) = {}`] : []),
  ];
}

/** Sums, differences, unions and remainders of the simplest terms. */
export function compoundsOf(
  terms: readonly Term[],
  most: number,
  moduli: readonly string[],
): [text: string, cost: number][] {
  const simple = terms.filter(({ text }) => !text.includes(" ") || text.startsWith("SIGMA"));
  return simple.flatMap((a) => {
    const type = typeOf(a.formula);
    const peers = simple.filter(isOfType(type)).slice(0, most);
    const later = peers.includes(a) ? peers.slice(peers.indexOf(a) + 1) : [];
    const operators = type.kind === "integer" ? ["+", "-"] : type.kind === "set" ? ["\\/"] : [];
    const pairs = later.flatMap((b) =>
      operators.map((operator): [string, number] => [
        `${a.text} ${operator} ${b.text}`,
        a.cost + b.cost + 0.5,
      ]),
    );
    if (type.kind !== "integer" || !peers.includes(a)) return pairs;
    const wrapped = later.flatMap((b) =>
      moduli.map((each): [string, number] => [
        `(${a.text} + ${b.text}) mod ${each}`,
        a.cost + b.cost + 0.5,
      ]),
    );
    return [...pairs, ...wrapped, [`${a.text} mod 2`, a.cost + 1.5]];
  });
}
