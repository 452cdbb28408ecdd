// What someone who gave an operator the wrong operands probably meant.

import { around, between, replacing, type Fix, type Hint } from "../fixes.ts";
import { COMPARISON, OPERATORS } from "../operators.ts";
import { quoted } from "../reporter.ts";
import { textOf, type Span } from "../source.ts";
import type { Formula, Operation } from "../syntax/tree.ts";
import { isOperation } from "../syntax/walk.ts";
import { describeType, shallow, type Type } from "./type.ts";

export function adviceFor(node: Operation, types: readonly Type[]): Hint | undefined {
  const { operator, operands, span } = node;
  const [left, right] = types.map(shallow);
  const [first, second] = operands.map((each) => each.span);
  if (!left || !first) return undefined;
  if (operator === "size" && left.kind === "set")
    return [
      "size is for sequences. For a set, write card.",
      replacing({ ...span, end: span.start + "size".length }, "card"),
    ];
  if (!right || !second) return undefined;
  if (operator === "image" && right.kind !== "set")
    return ["To apply a function, use round brackets.", ...inOtherBrackets(span, second, "()")];

  const written = (symbol: string) => between(first, second, symbol);
  const areSets = left.kind === "set" && right.kind === "set";
  const isMember = right.kind === "set" && describeType(right.element) === describeType(left);
  if (operator === "+" && areSets)
    return ["The union of two sets is written \\/.", ...written("\\/")];
  if (operator === "->" && areSets)
    return [
      "A total function is written -->, and a partial one +->.",
      ...written("-->"),
      ...written("+->"),
    ];
  if (operator === "->" && right.kind !== "set")
    return ["A pair is written |->.", ...written("|->")];
  if (operator === "<:" && isMember)
    return ["Membership is written with a colon alone.", ...written(":")];
  if (operator === "=" && isMember)
    return [
      `For membership write a colon, or for the size write card(${quoted(second)}).`,
      ...written(":"),
      ...(left.kind === "integer" ? [around(second, "card(", ")")] : []),
    ];
  if (operator === ":" && areSets && describeType(left) === describeType(right))
    return ["For a subset, write <:.", ...written("<:")];
  const comparesSizes =
    OPERATORS[operator].precedence === COMPARISON && operator !== ":" && !operator.includes("<:");
  if (comparesSizes && left.kind === "set" && right.kind === "integer")
    return [
      `For the number of elements, write card(${quoted(first)}).`,
      around(first, "card(", ")"),
    ];
  return undefined;
}

/** Makes `f[x]` of `f(x)`, or the other way round. */
export function inOtherBrackets(whole: Span, inside: Span, [open = "", close = ""]: string): Fix[] {
  if (inside.source !== whole.source || inside.start <= whole.start) return [];
  const bracketed = { ...whole, start: inside.start - 1 };
  const isTight = inside.end === whole.end - 1 && /^[([]/.test(textOf(bracketed));
  return isTight ? [replacing(bracketed, open + textOf(inside) + close)] : [];
}

/** For a predicate that stands where a value must. */
export function adviceOnPredicate(formula: Formula): Hint | undefined {
  const { span, bracketed } = formula;
  // `x : S, y : T` is read as `(x : (S, y)) : T`.
  const last = formula.kind === "operation" && !bracketed ? formula.operands.at(-1) : undefined;
  if (last && !last.bracketed && isOperation(last, ","))
    return [
      "Two predicates are joined by &, and not by a comma",
      ...between(last.operands[0].span, last.operands[1].span, " &"),
    ];
  const wrapping = `For its value, write bool(${quoted(span)})`;
  if (bracketed || !isOperation(formula, "<", "<=", ">", ">="))
    return [wrapping, around(span, "bool(", ")")];
  return [`${wrapping}. Comparisons do not chain: write a < b & b < c`];
}
