// What an operator or a keyword means at its place in a text.

import { OPERATORS, type Operator } from "../operators.ts";
import type { Range } from "../syntax/lossless.ts";
import { CONVERSES, FUNCTIONS, INFIX, NULLARY, POSTFIX } from "../syntax/vocabulary.ts";
import { entryFor } from "./keywords.ts";
import { explanationOfKeyword, itemAt, type Explanation } from "./knowledge.ts";
import type { Leaf } from "./leaves.ts";
import { exampleOf, notesOn, typesOf } from "./operator-notes.ts";

/** Where they are no operators, these symbols mean something only in a node of the kind given. */
const ONLY_IN = new Map([
  [";", "sequence"],
  ["||", "parallel"],
  [":", "assignment"],
  ["{", "binder"],
]);

/** `typeOf` gives the type of the formula that fills a range, if it is known. */
export function explanationAt(
  offset: number,
  leaves: readonly Leaf[],
  typeOf?: (range: Range) => string | undefined,
): Explanation | undefined {
  const leaf = itemAt(leaves.slice(0, -1), offset);
  if (!leaf) return undefined;
  const { kind, text, start, end, parent } = leaf;
  const operator = operatorOf(leaf);
  if (operator) {
    const type = typeOf?.(parent);
    const converse = CONVERSES.has(kind) ? `b ${text} a\n` : "";
    const types = `Type: ${typesOf(operator).join(" or ")}.`;
    const here = type && type !== "predicate" ? ` Here it gives ${type}.` : "";
    return {
      start,
      end,
      code: converse + exampleOf(operator),
      words: [...notesOn(operator), types + here],
    };
  }
  if ((ONLY_IN.get(kind) ?? parent.kind) !== parent.kind) return undefined;
  return explanationOfKeyword(leaf, entryFor(kind));
}

function operatorOf({ kind, parent }: Leaf): Operator | undefined {
  if (parent.kind === "prefix") return "neg";
  if (parent.kind === "application")
    return kind === "(" ? "apply" : kind === "[" ? "image" : undefined;
  if (parent.kind === "extension")
    return /^[{}]/.test(kind) ? "{}" : kind === "," ? undefined : "[]";
  if (parent.kind === "conditional") return "IF";
  const operator = [CONVERSES, INFIX, POSTFIX, FUNCTIONS, NULLARY].flatMap(
    (each) => each.get(kind) ?? [],
  )[0];
  if (!operator) return undefined;
  // Text with an error has no operators' nodes, and only a few symbols are then in doubt.
  const isPlain = parent.kind === "error" && ![";", "||", ","].includes(kind);
  return isPlain || OPERATORS[operator].form === parent.kind ? operator : undefined;
}
