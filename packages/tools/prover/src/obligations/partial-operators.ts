// What B's partial operators ask of their operands: each condition of the language's table, as a predicate.

import {
  BOOLEAN,
  hasFittingFormat,
  INTEGER,
  requirementsOf,
  set,
  tuple,
  type Binder,
  type Condition,
  type Formula,
  type Operation,
} from "@b-machines/language";
import {
  and,
  carrierOf,
  declared,
  elementOf,
  implies,
  integer,
  nameOf,
  operation,
  or,
  predicate,
  quantified,
  sidesOf,
  TRUE,
  tupleOf,
  typeOf,
} from "@b-machines/system";
import { definednessOf } from "../definedness.ts";

/** Each is given the operand that it is about, and the whole operation. */
const CONDITIONS: Record<Condition, (operand: Formula, node: Operation) => Formula> = {
  nonZero: (n) => (isPositive(n) ? TRUE : predicate("/=", n, integer(0))),
  natural: (n) => (n.kind === "integer" ? TRUE : predicate(">=", n, integer(0))),
  positive: (n) => (isPositive(n) ? TRUE : predicate(">", n, integer(0))),
  inDomain(argument, { operands: [f = argument, ...args] }) {
    const domain = operation("dom", set(sidesOf(elementOf(typeOf(f)))[0]), f);
    return and(isFunction(f), predicate(":", tupleOf(args), domain));
  },
  atMostSize: (n, { operands: [s = n] }) => predicate("<=", n, operation("size", INTEGER, s)),
  finite: (a) => isFinite(a),
  nonEmpty: (a) => predicate("/=", a, operation("{}", typeOf(a))),
  boundedBelow: (a) => isBounded(a, "<="),
  boundedAbove: (a) => isBounded(a, ">="),
  sequence: (s) => (typeOf(s).kind === "string" ? TRUE : isSequence(s)),
  nonEmptySequence: (s) => isSequence(s, "seq1"),
  sequenceOfSequences(s) {
    const item = itemOf(s);
    if (item.kind === "string") return isSequence(s);
    return isSequence(
      s,
      "seq",
      operation("seq", set(item), carrierOf(sidesOf(elementOf(item))[1])),
    );
  },
  function: isFunction,
  singleton: (a) => and(isFinite(a), predicate("=", operation("card", INTEGER, a), integer(1))),
  true: (flag) => predicate("=", flag, operation("TRUE", BOOLEAN)),
  integerText: (text) => predicate("STRING_IS_INT", text),
  format: (_, node) => (hasFittingFormat(node) ? TRUE : predicate("@defined", node)),
  accepted: (_, node) => predicate("@defined", node),
};

export function needsOf(node: Formula): Formula {
  if (node.kind === "binder") return needsOfBinder(node);
  if (node.kind !== "operation") return TRUE;
  const { operator, operands } = node;
  return and(
    ...requirementsOf(operator).map(([condition, index]) =>
      CONDITIONS[condition](operands[index] ?? node, node),
    ),
  );
}

/** That a formula has a value. This predicate always has one itself. */
export const isDefined = (formula: Formula): Formula =>
  and(...definednessOf(formula, needsOf).map(({ condition }) => condition));

function needsOfBinder(node: Binder): Formula {
  if (node.binder === "INTER") return quantified("#", node.variables, node.predicate);
  if (node.binder !== "SIGMA" && node.binder !== "PI") return TRUE;
  const type = set(tuple(node.variables.map(typeOf)));
  return isFinite({ ...node, binder: "{|}", body: undefined, type });
}

const bind = (name: string) => nameOf(declared(name, INTEGER, "bound variable"));
const itemOf = (sequence: Formula) => sidesOf(elementOf(typeOf(sequence)))[1];
const isPositive = (n: Formula) => n.kind === "integer" && n.text !== "0";

export function isFinite(a: Formula, subsets: "FIN" | "FIN1" = "FIN"): Formula {
  return predicate(":", a, operation(subsets, set(typeOf(a)), carrierOf(elementOf(typeOf(a)))));
}

function isFunction(f: Formula): Formula {
  const [from, to] = sidesOf(elementOf(typeOf(f)));
  return predicate(":", f, operation("+->", set(typeOf(f)), carrierOf(from), carrierOf(to)));
}

function isBounded(a: Formula, relation: "<=" | ">="): Formula {
  const [bound, x] = [bind("bound"), bind("element")];
  const bounds = quantified("!", [x], implies(predicate(":", x, a), predicate(relation, bound, x)));
  return or(isFinite(a), quantified("#", [bound], bounds));
}

function isSequence(
  a: Formula,
  sequences: "seq" | "seq1" = "seq",
  items = carrierOf(itemOf(a)),
): Formula {
  return predicate(":", a, operation(sequences, set(typeOf(a)), items));
}
