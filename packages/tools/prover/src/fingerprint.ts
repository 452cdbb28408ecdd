// Text that says all that a sequent means, so that a result can be kept under it.

import { printType, subformulas, type Declaration, type Formula } from "@b-machines/language";
import type { Sequent } from "./sequent.ts";

/**
 * A line for each name and each part, which others mention by its number. Two names can be spelled
 * alike, and one part can be used very often or lie too deep for recursion.
 */
export function fingerprintOf({ hypotheses, goal }: Sequent): string {
  const numbers = new Map<Declaration | Formula, number>();
  const pending: Formula[] = [];
  const numberOf = (formula: Formula): number => {
    const subject = formula.kind === "name" ? (formula.declaration ?? formula) : formula;
    const number = numbers.get(subject) ?? pending.push(formula);
    numbers.set(subject, number);
    return number;
  };
  const ownPartsOf = (formula: Formula): unknown => {
    switch (formula.kind) {
      case "operation":
        return [formula.operator, formula.isRecursive];
      case "binder":
        return [formula.binder, ...formula.variables.map(numberOf)];
      case "rec":
      case "struct":
        return formula.fields.map(({ name }) => name);
      case "field":
        return formula.field;
      case "name": {
        const { name, kind, type, standsFor } = formula.declaration ?? {};
        return [name, kind, type && printType(type), standsFor && numberOf(standsFor)];
      }
      case "integer":
      case "real":
      case "string":
        return formula.text;
    }
  };
  const lines = [[...hypotheses, goal].map(numberOf).join()];
  for (const each of pending) {
    const [type, parts] = [each.type && printType(each.type), subformulas(each).map(numberOf)];
    lines.push(JSON.stringify([each.kind, ownPartsOf(each), type, parts]));
  }
  return lines.join("\n");
}
