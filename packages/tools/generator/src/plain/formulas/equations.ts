import {
  isOperation,
  printFormula,
  subformulas,
  type Declaration,
  type Formula,
} from "@b-machines/language";
import { mentions } from "@b-machines/system";

/** Each E for which a conjunct says `x = E` or `E = x`. */
export function valuesFor(declaration: Declaration, conjuncts: readonly Formula[]): Formula[] {
  const isIt = (side: Formula) => side.kind === "name" && side.declaration === declaration;
  return conjuncts.flatMap((each) => {
    if (!isOperation(each, "=")) return [];
    const [a, b] = each.operands;
    return (isIt(a) ? [b] : isIt(b) ? [a] : []).filter((value) => !mentions(value, [declaration]));
  });
}

/** The names of one kind that a formula mentions. */
export function namesOfKind(formula: Formula, kind: Declaration["kind"]): Declaration[] {
  if (formula.kind !== "name")
    return subformulas(formula).flatMap((each) => namesOfKind(each, kind));
  return formula.declaration?.kind === kind ? [formula.declaration] : [];
}

/** By their texts, in which a pair is written one way. */
export function isSame(a: Formula, b: Formula): boolean {
  const textOf = (formula: Formula): string =>
    isOperation(formula, "|->", ",", "*")
      ? `(${formula.operands.map(textOf).join(formula.operator === "*" ? "*" : ",")})`
      : printFormula(formula);
  // Two levels may each have a variable of one name.
  const [these, those] = [namesOfKind(a, "variable"), namesOfKind(b, "variable")];
  return textOf(a) === textOf(b) && these.every((each, index) => each === those[index]);
}
