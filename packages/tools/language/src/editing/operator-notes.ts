// An operator's row in words, for an editor and for the table in the manual.

import { arityOf, OPERATORS, requirementsOf, spellingOf, type Operator } from "../operators.ts";
import type { Condition, Signature } from "../row.ts";
import { printType } from "../typing/type.ts";

const CONDITIONS: Record<Condition, (operand: string) => string> = {
  nonZero: (x) => `${x} is not 0`,
  natural: (x) => `${x} is at least 0`,
  positive: (x) => `${x} is at least 1`,
  inDomain: (x) => `a is a function with ${x} in its domain`,
  atMostSize: (x) => `${x} is at most the size of a`,
  finite: (x) => `${x} is finite`,
  nonEmpty: (x) => `${x} is not empty`,
  boundedBelow: (x) => `${x} has a lower bound`,
  boundedAbove: (x) => `${x} has an upper bound`,
  sequence: (x) => `${x} is a sequence`,
  nonEmptySequence: (x) => `${x} is a non-empty sequence`,
  sequenceOfSequences: (x) => `${x} is a sequence of sequences`,
  function: (x) => `${x} is a function`,
  singleton: (x) => `${x} has just one element`,
  true: (x) => `${x} is TRUE`,
  integerText: (x) => `STRING_IS_INT(${x})`,
  format: (x) => `${x} has a place for each value`,
  accepted: () => "the operands are as the meaning needs",
};

/** With the operands a, b, c and d. */
export function exampleOf(operator: Operator): string {
  const spelling = spellingOf(operator);
  const call = `${spelling}(${["a", "b", "c", "d"].slice(0, arityOf(operator)).join(", ")})`;
  return {
    infix: `a ${spelling} b`,
    prefix: `${spelling}a`,
    postfix: `a${spelling}`,
    word: spelling,
    function: call,
    external: call,
    application: `a${spelling.replace("...", "b")}`,
    extension: spelling.replace("...", "a, ..."),
    conditional: "IF a THEN b ELSE c END",
  }[OPERATORS[operator].form];
}

/** One for each meaning, such as `POW(S), POW(S) → POW(S)`. */
export function typesOf(operator: Operator): string[] {
  const { type } = OPERATORS[operator];
  const given = (name: string) => ({ kind: "given", name }) as const;
  const shown = (signature: Signature) => {
    const printed = signature(given("S"), given("T"), given("U"), given("V")).map((each) =>
      printType(each),
    );
    const result = printed.pop() ?? "";
    return printed.length > 0 ? `${printed.join(", ")} → ${result}` : result;
  };
  return ("other" in type ? [type.forSets, type.forOther] : [type]).map(shown);
}

/** Its well-definedness condition, or nothing if it has none. */
export function conditionOf(operator: Operator): string {
  return requirementsOf(operator)
    .map(([condition, operand]) => CONDITIONS[condition](operand === 0 ? "a" : "b"))
    .join(", and ");
}

/** In sentences. */
export function notesOn(operator: Operator): string[] {
  const [{ meaning, probOnly }, condition] = [OPERATORS[operator], conditionOf(operator)];
  return [
    [
      `${meaning}.`,
      condition && `Defined when ${condition}.`,
      probOnly && "Atelier B does not have it.",
    ]
      .filter(Boolean)
      .join(" "),
  ];
}
