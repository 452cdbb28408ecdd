// B0's instructions, conditions and terms (reference manual 7.17 and 7.25).

import { quoted, type Reporter } from "../../reporter.ts";
import { executedIn } from "../../syntax/code.ts";
import type { Formula, Substitution } from "../../syntax/tree.ts";
import {
  isEmptyLiteral,
  isFormula,
  isOperation,
  nodesIn,
  present,
  rootOf,
} from "../../syntax/walk.ts";
import { targetsOf } from "../../typing/initialisation.ts";
import type { CheckedMachine } from "../../typing/machine.ts";
import type { Declaration } from "../../typing/scope.ts";
import { shallow } from "../../typing/type.ts";
import { hasConcreteHeader, hasConcreteType } from "./data.ts";

interface Breach {
  readonly formula: Formula;
  readonly rule: string;
  /** It is one of the finer points, which a translator could well accept. */
  readonly isSlight?: boolean;
}

/** `imposed` is the data that is not B0 and comes from an interface. No code that handles it can be B0. */
export function checkInstructions(
  { written }: CheckedMachine,
  imposed: Set<Declaration>,
  reporter: Reporter,
): void {
  const report = ({ formula: { span }, rule, isSlight }: Breach, isExcused: boolean) =>
    reporter[isSlight || isExcused ? "warning" : "error"](
      "not-b0",
      span,
      `${quoted(span)} is not B0, in which ${rule}`,
    );
  const handlesImposed = (formulas: readonly Formula[]) =>
    nodesIn(formulas).some(
      (each) => each.kind === "name" && each.declaration && imposed.has(each.declaration),
    );

  for (const node of executedIn(written)) {
    if (isFormula(node)) continue;
    const formulas = formulasOf(node);
    const callee = node.kind === "call" ? node.symbol : undefined;
    const isExcused = handlesImposed(formulas) || (!!callee?.link && !hasConcreteHeader(callee));
    for (const each of breachesIn(node)) report(each, isExcused);
    for (const target of isExcused ? targetsOf(node).map(rootOf) : []) {
      const declaration = target.kind === "name" ? target.declaration : undefined;
      if (declaration?.kind === "local variable" && !isScalarOrRecord(declaration))
        imposed.add(declaration);
    }
  }
  // The abstraction decides what its constants are, so their values are excused too.
  for (const { value } of written.values)
    for (const each of isRange(value) ? [] : inValue(value)) report(each, true);
}

const isScalarOrRecord = ({ type }: Declaration) =>
  hasConcreteType(type) && shallow(type).kind !== "set";

/** Those that the instruction itself evaluates. */
function formulasOf(node: Substitution): readonly Formula[] {
  if (node.kind === ":=") return [...node.targets, ...node.values];
  if (node.kind === "call") return [...node.outputs, ...node.args];
  if (node.kind === "WHILE") return [node.condition];
  if (node.kind === "IF") return node.branches.flatMap(({ guards }) => guards);
  return node.kind === "CASE" ? present(node.subject) : [];
}

function breachesIn(node: Substitution): Breach[] {
  const formulas = formulasOf(node);
  if (node.kind === "IF" || node.kind === "WHILE") return formulas.flatMap(inCondition);
  if (node.kind === "CASE")
    return formulas.flatMap((each) => inSimpleTerm(each, "a CASE looks at"));
  const [, second] = node.kind === ":=" ? node.targets : [];
  const rule = "an assignment has one target. Split it with ;";
  return [
    ...(second ? [{ formula: second, rule, isSlight: true }] : []),
    ...formulas.flatMap(inValue),
  ];
}

function inCondition(formula: Formula): Breach[] {
  if (isOperation(formula, "&", "or", "not")) return formula.operands.flatMap(inCondition);
  if (isOperation(formula, "=", "/=", "<", "<=", ">", ">="))
    return formula.operands.flatMap((each) => inSimpleTerm(each, "a condition compares"));
  const rule = "a condition is made of comparisons, &, or and not";
  return isOperation(formula, "=>", "<=>")
    ? [{ formula, rule, isSlight: true }, ...formula.operands.flatMap(inCondition)]
    : [{ formula, rule }];
}

function inSimpleTerm(formula: Formula, use: string): Breach[] {
  const inner = inValue(formula);
  if (inner.length > 0 || isSimple(formula)) return inner;
  const rule = `${use} only names and literals. Put it in a local variable first`;
  return [{ formula, rule, isSlight: true }];
}

function isSimple(formula: Formula): boolean {
  if (formula.kind === "field") return isSimple(formula.record);
  if (isOperation(formula, "neg")) return formula.operands[0].kind === "integer";
  return (
    formula.kind !== "operation" ||
    isOperation(formula, "TRUE", "FALSE", "MAXINT", "MININT", "bool")
  );
}

/** A term, or a whole array: `{1 |-> a, 2 |-> b}` or `(1..2) * {a}`. */
function inValue(formula: Formula): Breach[] {
  const type = formula.type && shallow(formula.type);
  // A variable that is not B0 data is reported where it is declared, or where it gets such a value.
  const kind = formula.kind === "name" ? formula.declaration?.kind : undefined;
  if (type?.kind !== "set" || (kind && kind !== "set" && kind !== "constant"))
    return inTerm(formula);
  if (!hasConcreteType(type)) return [{ formula, rule: "the only sets are arrays" }];
  if (isOperation(formula, "{}") && !isEmptyLiteral(formula))
    return formula.operands.flatMap((each) =>
      isOperation(each, "|->", ",")
        ? [...inIndex(each.operands[0]), ...inValue(each.operands[1])]
        : inTerm(each),
    );
  if (isOperation(formula, "*")) {
    const [indexes, items] = formula.operands;
    if (isRange(indexes) && isOperation(items, "{}") && items.operands.length === 1)
      return inValue(items.operands[0]);
  }
  if (!isOperation(formula, "[]") || isEmptyLiteral(formula)) return inTerm(formula);
  const rule = "an array is written {1 |-> a, 2 |-> b}";
  return [{ formula, rule, isSlight: true }, ...formula.operands.flatMap(inValue)];
}

function isRange(formula: Formula): boolean {
  if (isOperation(formula, "*")) return formula.operands.every(isRange);
  if (isOperation(formula, "..")) return formula.operands.flatMap(inTerm).length === 0;
  return formula.kind === "name" || isOperation(formula, "BOOL", "NAT", "NAT1", "INT");
}

const inIndex = (formula: Formula): Breach[] =>
  isOperation(formula, "|->", ",") ? formula.operands.flatMap(inIndex) : inTerm(formula);

function inTerm(formula: Formula): Breach[] {
  if (formula.kind === "field") return inTerm(formula.record);
  if (formula.kind === "rec") return formula.fields.flatMap(({ value }) => inValue(value));
  if (["name", "integer", "string"].includes(formula.kind)) return [];
  if (isOperation(formula, "TRUE", "FALSE", "MAXINT", "MININT", "succ", "pred")) return [];
  if (isOperation(formula, "bool")) return inCondition(formula.operands[0]);
  if (isOperation(formula, "apply")) {
    const [array, ...indexes] = formula.operands;
    return [...inTerm(array), ...indexes.flatMap(inIndex)];
  }
  const isInteger = formula.type && shallow(formula.type).kind === "integer";
  if (isInteger && isOperation(formula, "+", "-", "*", "/", "mod", "**", "neg"))
    return formula.operands.flatMap(inTerm);
  return [
    { formula, rule: "a term is made of names, literals, arithmetic, fields and array elements" },
  ];
}
