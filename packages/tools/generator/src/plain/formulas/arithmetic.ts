// Integers, as numbers that are always exact.

import { isOperation, type Formula, type Operator } from "@b-machines/language";
import { numberIn, plain, type Code } from "../code.ts";
import type { Meanings, Site } from "../site.ts";

const FOLDS: Partial<Record<Operator, (a: number, b: number) => number>> = {
  neg: (a) => 0 - a,
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => (a - (a % b)) / b,
  mod: (a, b) => (a < 0 || b < 1 ? NaN : a % b),
  "**": (a, b) => (b < 0 || b > 64 ? NaN : Number(BigInt(a) ** BigInt(b))),
};

/** The value of arithmetic on numerals and known constants, if it has an exact one. */
export function folded(formula: Formula, meanings: Meanings): number | undefined {
  if (isOperation(formula, "MAXINT")) return meanings.system.maxint;
  if (isOperation(formula, "MININT")) return meanings.system.minint;
  let value = formula.kind === "integer" ? Number(formula.text) : NaN;
  const fold = formula.kind === "operation" && FOLDS[formula.operator];
  if (fold) {
    const operands = formula.operands.flatMap((each) => meanings.numberOf(each) ?? []);
    const [first, ...rest] = operands;
    if (first === undefined || operands.length < formula.operands.length) return undefined;
    value = rest.length > 0 ? rest.reduce(fold, first) : fold(first, 0);
  }
  return Number.isSafeInteger(value) ? value + 0 : undefined;
}

export function checked(text: string, formula: Formula, site: Site): Code {
  const isSafe = site.isBounded || site.meanings.numberOf(formula) !== undefined;
  return plain(isSafe ? `(${text})` : `${site.file.support("exact")}(${text})`);
}

/** Only a factor that may be 0 beside one that may be negative can give -0. */
export function product(a: string, b: string, site: Site): string {
  const isPositive = [a, b].some((each) => (numberIn(each) ?? 0) > 0);
  return isPositive || a === b ? `${a} * ${b}` : `${site.file.support("multiply")}(${a}, ${b})`;
}
