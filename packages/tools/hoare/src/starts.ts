// States from which to run a program, drawn so that they meet its precondition.

import { picker } from "@b-machines/engine";
import {
  conjunctsOf,
  isOperation,
  subformulas,
  type Formula,
  type Name,
  type Type,
} from "@b-machines/language";
import { TRUE, typeOf } from "@b-machines/system";
import { evaluate } from "./evaluation.ts";
import { declarationOf, isArray, itemTypeOf, variablesIn } from "./formulas.ts";
import { formulasIn, type Triple } from "./program.ts";
import type { Scalar, State, Value } from "./state.ts";

const DRAWS = 400;
const STARTS = 40;

/** There are none if chance does not meet the precondition. */
export const drawnStarts = (triple: Triple): State[] =>
  drawnStates(formulasIn(triple), triple.pre?.formula ?? TRUE);

/** States of the variables in these formulas, in which `pre` is true. */
export function drawnStates(formulas: readonly Formula[], pre: Formula): State[] {
  const draw = drawing(variablesIn(...formulas), formulas.flatMap(numbersIn), pre);
  const starts: State[] = [];
  for (let count = 0; count < DRAWS && starts.length < STARTS; count++) {
    const state = draw(count < 4 ? 1 : count % 8 === 7 ? 100 : 8);
    if (evaluate(pre, state) === true) starts.push(state);
  }
  return starts;
}

const numbersIn = (formula: Formula): bigint[] =>
  formula.kind === "integer" ? [BigInt(formula.text)] : subformulas(formula).flatMap(numbersIn);

/** Seeded states, with small values or ones near the file's own numbers. An equation in `pre` is obeyed. */
function drawing(
  variables: readonly Name[],
  numbers: readonly bigint[],
  pre: Formula,
): (largest: number) => State {
  const pick = picker(1);
  const upTo = (largest: number) => BigInt(pick([...Array(largest + 1).keys()]) ?? 0);
  const scalar = (type: Type, largest: number): Scalar => {
    if (type.kind !== "integer") return upTo(1) === 1n;
    if (largest === 1) return upTo(1);
    const kind = upTo(7);
    return kind === 0n
      ? -upTo(largest)
      : kind === 1n
        ? (pick(numbers) ?? 0n) + upTo(2) - 1n
        : upTo(largest);
  };
  const value = (variable: Name, largest: number): Value => {
    if (!isArray(variable)) return scalar(typeOf(variable), largest);
    const item = () => scalar(itemTypeOf(typeOf(variable)), largest);
    return {
      cells: new Map(
        Array.from({ length: Math.min(largest, 8) + 1 }, (_, index) => [BigInt(index), item()]),
      ),
      rest: item(),
      isRising: false,
    };
  };
  return (largest) => {
    const state: State = new Map(
      variables.map((each) => [declarationOf(each), value(each, largest)]),
    );
    for (const conjunct of conjunctsOf(pre)) {
      const [left, right] = isOperation(conjunct, "=") ? conjunct.operands : [];
      const [variable, source] = left?.kind === "name" ? [left, right] : [right, left];
      const given = variable?.kind === "name" && source ? evaluate(source, state) : "unknown";
      if (variable && typeof given !== "string") state.set(declarationOf(variable), given);
    }
    return state;
  };
}
