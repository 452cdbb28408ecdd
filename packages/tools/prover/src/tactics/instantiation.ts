// What follows from a universal hypothesis for particular values.

import {
  isOperation,
  printType,
  subformulas,
  type Binder,
  type Declaration,
  type Formula,
  type Name,
} from "@b-machines/language";
import {
  and,
  declarationIn,
  declared,
  implies,
  nameOf,
  quantified,
  typeOf,
} from "@b-machines/system";
import { isDefined } from "../obligations/partial-operators.ts";
import { partsIn, replaced } from "../sequent.ts";

/** The value to give a bound name, if any. */
export type Choice = (variable: Name) => Formula | undefined;

export const isBinder = (formula: Formula, binder: Binder["binder"]): formula is Binder =>
  formula.kind === "binder" && formula.binder === binder;

/** A quantified formula with values for some of its names, and the condition that those values exist. */
export function specialised(
  { binder, variables, predicate }: Binder,
  choose: Choice,
): { readonly formula: Formula; readonly condition: Formula } | undefined {
  const chosen = variables.flatMap((each) => {
    const value = choose(each);
    return value ? { variable: declarationIn(each), value } : [];
  });
  if (chosen.length === 0) return undefined;
  const values = new Map(chosen.map(({ variable, value }) => [variable, named(variable, value)]));
  const rest = variables.filter((each) => !values.has(declarationIn(each)));
  const body = replaced(predicate, values);
  return {
    formula: rest.length > 0 ? quantified(binder === "!" ? "!" : "#", rest, body) : body,
    condition: and(...chosen.map(({ value }) => isDefined(value))),
  };
}

/** A value is encoded once, however often its name is mentioned. */
function named({ name, type }: Declaration, value: Formula): Formula {
  if (value.kind === "name" || value.kind === "integer") return value;
  return nameOf({ ...declared(name, type, "local variable"), standsFor: value });
}

/** A consequence of a hypothesis, in which `choose` has been tried on each `!` that it asserts. */
export function instanceOf(hypothesis: Formula, choose: Choice): Formula | undefined {
  if (isOperation(hypothesis, "=>")) {
    const conclusion = instanceOf(hypothesis.operands[1], choose);
    return conclusion && implies(hypothesis.operands[0], conclusion);
  }
  if (isOperation(hypothesis, "&")) {
    const parts = hypothesis.operands.flatMap((each) => instanceOf(each, choose) ?? []);
    return parts.length > 0 ? and(...parts) : undefined;
  }
  const instance = isBinder(hypothesis, "!") ? specialised(hypothesis, choose) : undefined;
  if (!instance) return undefined;
  return implies(instance.condition, instanceOf(instance.formula, choose) ?? instance.formula);
}

const MAX_INSTANCES = 12;
/** How many of the names of each type are tried. */
const MAX_VALUES = 3;

/**
 * Lemmas are assumed of the terms that stand outside any binder. So each hypothesis that has such a
 * term under its `!` is instantiated on the goal's names, the likeliest first.
 */
export function likelyInstances(
  hypotheses: readonly Formula[],
  names: readonly Declaration[],
): Formula[] {
  const wanting = hypotheses.filter((each) =>
    partsIn([each]).some((part) => isBinder(part, "!") && wantsInstances(part)),
  );
  const instances = Array.from({ length: MAX_VALUES }, (_, round) =>
    wanting.flatMap((hypothesis) => {
      const taken: Declaration[] = [];
      const choose: Choice = (variable) => {
        const fitting = names.filter(({ type }) => printType(type) === printType(typeOf(variable)));
        const fresh = fitting.slice(round).find((each) => !taken.includes(each));
        const value = fresh ?? (taken.length > 0 ? fitting[0] : undefined);
        if (value) taken.push(value);
        return value && nameOf(value);
      };
      return instanceOf(hypothesis, choose) ?? [];
    }),
  );
  return instances.flat().slice(0, MAX_INSTANCES);
}

function wantsInstances({ variables, predicate }: Binder): boolean {
  const hasLemmas = (formula: Formula): boolean =>
    isOperation(formula, "card", "closure", "closure1", "iterate", "min", "max", "**") ||
    isBinder(formula, "SIGMA") ||
    isBinder(formula, "PI") ||
    subformulas(formula).some(hasLemmas);
  // The solver is poor at guessing a set.
  return hasLemmas(predicate) || variables.some((each) => typeOf(each).kind === "set");
}
