// Writes a formula in the While language's syntax, with only the brackets that it needs.

import { isOperation, type Formula, type Operation, type Operator } from "@b-machines/language";
import { isTrue } from "@b-machines/system";
import { ARITHMETIC, COMPARISONS, memoised, type OfFormula } from "../formulas.ts";
import { callIn, type Definition } from "../functions.ts";
import type { Assignment } from "../program.ts";
import { seriesIn, type Series } from "../series.ts";

/** The operators by precedence, from the loosest. */
const LEVELS: (readonly Operator[])[] = [
  ["<=>"],
  ["=>"],
  ["or"],
  ["&"],
  ["not"],
  COMPARISONS,
  ["+", "-"],
  ["*", "/", "mod"],
  ["neg"],
];
const SPELLINGS = new Map(
  Object.entries({ "&": "&&", or: "||", "/=": "!=", btrue: "true", bfalse: "false" }),
);

function levelOf(formula: Formula): number {
  if (formula.kind === "binder" && !seriesIn(formula)) return -1;
  const level = LEVELS.findIndex((operators) => isOperation(formula, ...operators));
  return level < 0 ? LEVELS.length : level;
}

export type Print = OfFormula<string>;

/** A `print` with a memory, for a caller that prints the same parts many times. */
export const memoisedPrint = (): Print => memoised(written);
export const print: Print = (formula) => memoisedPrint()(formula);

export function printAssignment({ variable, index, value }: Assignment): string {
  return `${variable.name}${index ? `[${print(index)}]` : ""} := ${print(value)}`;
}

/** Without its FOR and its VARIANT. */
export function printDefinition({ name, parameters, body }: Definition): string {
  const cases = (formula: Formula, keyword: string): string => {
    if (!isOperation(formula, "IF")) return `ELSE ${print(formula)} END`;
    const [test, then, otherwise = then] = formula.operands;
    return `${keyword} ${print(test)} THEN ${print(then)} ${cases(otherwise, "ELSIF")}`;
  };
  const text = isOperation(body, "IF") ? cases(body, "IF") : print(body);
  return `FUNCTION ${name}(${parameters.map(print).join(", ")}) = ${text}`;
}

function written(formula: Formula, print: Print): string {
  switch (formula.kind) {
    case "name":
      return formula.name;
    case "integer":
      return formula.text;
    case "operation":
      return writtenOperation(formula, print);
    case "binder": {
      const series = seriesIn(formula);
      if (series) return writtenSeries(series, print);
      const { binder, variables, predicate } = formula;
      // B's `!` needs an implication, so one that had none was given `true =>`.
      const body =
        isOperation(predicate, "=>") && isTrue(predicate.operands[0])
          ? predicate.operands[1]
          : predicate;
      return `${binder === "!" ? "forall" : "exists"} ${variables.map(print).join(", ")}. ${print(body)}`;
    }
    case "real":
    case "string":
    case "rec":
    case "struct":
    case "field":
      throw new RangeError(`a While program has no ${formula.kind}`);
  }
}

function writtenSeries({ binder, counter, low, high, term }: Series, print: Print): string {
  const word = binder === "SIGMA" ? "sum" : "product";
  return `${word}(${print(counter)} in ${print(low)}..${print(high)}, ${print(term)})`;
}

function writtenOperation(formula: Operation, print: Print): string {
  const { operator, operands } = formula;
  const level = levelOf(formula);
  const symbol = SPELLINGS.get(operator) ?? operator;
  const from = (least: number) => (part: Formula) =>
    levelOf(part) < least ? `(${print(part)})` : print(part);
  const [a = "", b = "", c = ""] = operands.map(print);
  if (operands.length === 0) return symbol;
  if (callIn(formula)) return `${a}(${operands.slice(1).map(print).join(", ")})`;
  if (operator === "apply") return `${a}[${b}]`;
  if (operator === "IF") return `(if ${a} then ${b} else ${c})`;
  // The parser would accept `!x < 1`, but `!(x < 1)` is clearer to a person.
  if (operator === "not" || operator === "neg")
    return (operator === "not" ? "!" : "-") + operands.map(from(LEVELS.length)).join();
  if (operator === "&")
    return conjunction(operands, print, from(level), from(levelOf(formula) + 3));
  if (operator === "or")
    return operands
      .map((each) => from(isOperation(each, "&") ? Infinity : level)(each))
      .join(" || ");
  const isLeftToRight = isOperation(formula, ...ARITHMETIC);
  const bare = (index: number) => (index === 0 ? isLeftToRight : operator === "=>");
  const least = (index: number) =>
    isOperation(formula, ...COMPARISONS) || !bare(index) ? level + 1 : level;
  return operands.map((each, index) => from(least(index))(each)).join(` ${symbol} `);
}

/** `0 <= i && i < n` is written `0 <= i < n`. */
function conjunction(
  parts: readonly Formula[],
  print: Print,
  conjunct: Print,
  side: Print,
): string {
  const pieces = parts.map((part, index) => {
    const previous = parts[index - 1];
    if (!previous) return conjunct(part);
    const isChained =
      isOperation(previous, "<", "<=") &&
      isOperation(part, "<", "<=") &&
      print(previous.operands[1]) === print(part.operands[0]);
    return isChained ? ` ${part.operator} ${side(part.operands[1])}` : ` && ${conjunct(part)}`;
  });
  return pieces.join("");
}
