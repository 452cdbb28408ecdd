// Code computes with machine integers, so each result in an implementation must lie in INT (reference manual 7.25.2).

import { INTEGER, isOperation, set, subformulas, type Formula } from "@b-machines/language";
import { and, operation, predicate, TRUE, typeOf } from "@b-machines/system";

export const inInt = (value: Formula): Formula =>
  predicate(":", value, operation("INT", set(INTEGER)));

export const UNBOUNDED = "nothing says that its operands are in INT themselves";

/** That the numbers from which it is worked out are machine integers. */
export function operandsInInt(node: Formula): Formula {
  const operands = subformulas(node).filter((each) => typeOf(each).kind === "integer");
  return and(...operands.map(inInt));
}

/** What one operator must not overflow. A remainder is smaller than its operands. */
export function boundsOf(node: Formula): Formula {
  if (typeOf(node).kind !== "integer") return TRUE;
  const isArithmetic = isOperation(node, "apply")
    ? isOperation(node.operands[0], "succ", "pred")
    : isOperation(node, "neg")
      ? node.operands[0].kind !== "integer"
      : isOperation(node, "+", "-", "*", "/", "**");
  return isArithmetic ? inInt(node) : TRUE;
}
