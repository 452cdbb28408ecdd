// Assertions and expressions, which are trees of B. A Boolean is a predicate, and an array is a
// total function that appears only as `a[i]` or in `b := a`.

import {
  isOperation,
  mapFormula,
  subformulas,
  type Binder,
  type Declaration,
  type Formula,
  type Name,
  type Operator,
  type Type,
} from "@b-machines/language";
import { freeNamesOf } from "@b-machines/prover";
import { declared, elementOf, nameOf, sidesOf } from "@b-machines/system";
import { callIn, isDefinition, type Call } from "./functions.ts";
import { seriesIn } from "./series.ts";

export const COMPARISONS = ["=", "/=", "<", "<=", ">", ">="] as const;
export const ARITHMETIC = ["+", "-", "*", "/", "mod"] as const;
export type ComparisonOperator = (typeof COMPARISONS)[number];

const LOGIC = ["btrue", "bfalse", "not", "&", "or", "=>", "<=>"] as const;
const WHILE_OPERATORS = [...COMPARISONS, ...ARITHMETIC, ...LOGIC, "neg", "apply", "IF"] as const;

/** Whether it is one of the few operators of B that the While language has. */
export function isWhileOperator(operator: Operator): operator is (typeof WHILE_OPERATORS)[number] {
  return WHILE_OPERATORS.some((each) => each === operator);
}

export const isArray = ({ type }: { readonly type?: Type | undefined }): boolean =>
  type?.kind === "set";
export const itemTypeOf = (array: Type): Type => sidesOf(elementOf(array))[1];

export function declarationOf(formula: Formula): Declaration {
  if (formula.kind === "name" && formula.declaration) return formula.declaration;
  throw new RangeError("a well-formed program has a variable here");
}

export function literalOf(formula: Formula): bigint | undefined {
  if (formula.kind === "integer") return BigInt(formula.text);
  const negated = isOperation(formula, "neg") ? literalOf(formula.operands[0]) : undefined;
  return negated === undefined ? undefined : -negated;
}

export type OfFormula<T> = (formula: Formula) => T;

/** A function that remembers its answer for each node. Formulas share parts, which it then visits only once. */
export function memoised<T>(compute: (formula: Formula, ofPart: OfFormula<T>) => T): OfFormula<T> {
  const known = new Map<Formula, T>();
  return function of(formula) {
    const value = known.get(formula) ?? compute(formula, of);
    known.set(formula, value);
    return value;
  };
}

/** A `sizeOf` with a memory, for a caller that measures the same parts many times. */
export const memoisedSizeOf = (): OfFormula<number> =>
  memoised((formula, of) => subformulas(formula).reduce((sum, part) => sum + of(part), 1));

/** The number of nodes as the formula would be written out, so a part that is shared counts each time. */
export const sizeOf = (formula: Formula): number => memoisedSizeOf()(formula);

export function someNode(formula: Formula, test: (node: Formula) => boolean): boolean {
  return test(formula) || subformulas(formula).some((part) => someNode(part, test));
}

/** The formula and its parts at any depth, in the order of the text. */
export const nodesIn = (formula: Formula): Formula[] => [
  formula,
  ...subformulas(formula).flatMap(nodesIn),
];

/** A sum, a product or a call: what the solver knows only in part, and no program may use. */
export const isRecurrence = (formula: Formula): boolean =>
  (callIn(formula) ?? seriesIn(formula)) !== undefined;

/** `replacement` is given each node after its parts, and gives it back to keep it. */
export function rewritten(formula: Formula, replacement: (node: Formula) => Formula): Formula {
  return replacement(mapFormula(formula, (part) => rewritten(part, replacement)));
}

/** Like `rewritten`, but it renames a bound variable that has the same name as one that was put in. */
export function substituted(formula: Formula, replacement: (node: Formula) => Formula): Formula {
  return rewritten(formula, (node) =>
    node.kind === "binder" ? node.variables.reduce(withoutCapture, node) : replacement(node),
  );
}

/** A part of a function's definition, with a call's arguments in place of the parameters. */
export function withArguments(formula: Formula, { definition, args }: Call): Formula {
  return substituted(
    formula,
    (node) => args[definition.parameters.findIndex((each) => isVariable(node, each))] ?? node,
  );
}

function withoutCapture(binder: Binder, variable: Name): Binder {
  if (namesIn(binder).every((each) => each.name !== variable.name || isVariable(each, variable)))
    return binder;
  const fresh = primed(variable, [binder, ...binder.variables]);
  const renamed = (part: Formula) =>
    rewritten(part, (each) => (isVariable(each, variable) ? fresh : each));
  return {
    ...binder,
    predicate: renamed(binder.predicate),
    body: binder.body && renamed(binder.body),
    variables: binder.variables.map((each) => (each === variable ? fresh : each)),
  };
}

/** Every use of a name, whether free or bound. */
export function namesIn(...formulas: Formula[]): Name[] {
  return formulas.flatMap((each) => (each.kind === "name" ? each : namesIn(...subformulas(each))));
}

export function isVariable(formula: Formula, variable: Formula): boolean {
  return formula.kind === "name" && formula.declaration === declarationOf(variable);
}

/** A new variable like this one, with a name that none of these formulas has. */
export function primed(variable: Name, formulas: readonly Formula[]): Name {
  const taken = new Set(namesIn(...formulas).map(({ name }) => name));
  let name = `${variable.name}'`;
  while (taken.has(name)) name += "'";
  const { type, kind } = declarationOf(variable);
  return nameOf(declared(name, type, kind));
}

export const variablesIn = (...formulas: Formula[]): Name[] =>
  freeNamesOf(formulas)
    .filter((each) => !isDefinition(each))
    .map((each) => nameOf(each));
