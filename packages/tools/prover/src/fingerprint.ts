// Text that says all that a sequent means, so that a result can be kept under it.

import {
  INTEGER,
  printType,
  subformulas,
  type Declaration,
  type Formula,
  type Type,
} from "@b-machines/language";
import { freeNamesOf, type Sequent } from "./sequent.ts";

/** Names are numbered, since two can be spelled alike. So are parts, since one can be used very often. */
export function fingerprintOf({ hypotheses, goal }: Sequent): string {
  const lines: string[] = [];
  const numbers = new Map<Declaration | Formula, number>();
  const numbered = (subject: Declaration | Formula, describe: () => unknown[]): number => {
    const number = numbers.get(subject) ?? lines.push(JSON.stringify(describe()));
    numbers.set(subject, number);
    return number;
  };
  const ofType = (type: Type = INTEGER) => printType(type);
  const ofName = (each: Declaration): number =>
    numbered(each, () => [
      each.kind,
      each.name,
      ofType(each.type),
      each.standsFor && ofFormula(each.standsFor),
    ]);
  const ofFormula = (formula: Formula): number =>
    formula.kind === "name" && formula.declaration
      ? ofName(formula.declaration)
      : numbered(formula, () => [
          formula.kind,
          ownPartsOf(formula),
          ofType(formula.type),
          ...subformulas(formula).map(ofFormula),
        ]);
  const ownPartsOf = (formula: Formula): unknown => {
    switch (formula.kind) {
      case "operation":
        return [formula.operator, formula.isRecursive];
      case "binder":
        return [formula.binder, ...formula.variables.map(ofFormula)];
      case "rec":
      case "struct":
        return formula.fields.map(({ name }) => name);
      case "field":
        return formula.field;
      case "name":
        return formula.name;
      case "integer":
      case "real":
      case "string":
        return formula.text;
    }
  };
  // Each name comes after those that it stands for, so a long chain is not followed by deep recursion.
  freeNamesOf([...hypotheses, goal]).forEach(ofName);
  const roots = [...hypotheses, goal].map(ofFormula);
  return [...lines, roots.join()].join("\n");
}
