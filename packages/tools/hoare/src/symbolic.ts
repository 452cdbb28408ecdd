// Runs steps on formulas in place of values, which gives what the solver is asked. Each new value
// has a name, and a branch only guards its assignments, so the result grows in step with the program.

import type { Declaration, Formula } from "@b-machines/language";
import {
  and,
  choose,
  declared,
  implies,
  isTrue,
  nameOf,
  not,
  operation,
  TRUE,
  typeOf,
  updated,
} from "@b-machines/system";
import { meaningOf } from "./definedness.ts";
import { declarationOf, rewritten } from "./formulas.ts";
import type { Step } from "./program.ts";

/** A formula that is true of exactly those start states from which no check fails. A division by zero gives any value. */
export function safetyOf(steps: readonly Step[]): Formula {
  const values = new Map<Declaration | undefined, Formula>();
  const now = (formula: Formula) =>
    rewritten(formula, (node) =>
      node.kind === "name" ? (values.get(node.declaration) ?? node) : node,
    );
  const checks: Formula[] = [];
  let assumed: Formula = TRUE;

  const execute = (block: readonly Step[], reached: Formula): void => {
    for (const step of block) {
      if (step.kind === ":=") {
        const [old, value, index] = [
          now(step.variable),
          now(step.value),
          step.index && now(step.index),
        ];
        const guarded = (otherwise: Formula) =>
          named(isTrue(reached) ? value : choose(reached, value, otherwise));
        const changed = index
          ? named(updated(old, index, guarded(operation("apply", typeOf(value), old, index))))
          : guarded(old);
        values.set(declarationOf(step.variable), changed);
      } else if (step.kind === "IF") {
        const guard = named(now(step.guard));
        execute(step.then, named(and(reached, guard)));
        execute(step.otherwise, named(and(reached, not(guard))));
      } else {
        const claim = implies(reached, now(meaningOf(step.formula)));
        if (step.kind === "check") checks.push(implies(assumed, claim));
        else assumed = named(and(assumed, claim));
      }
    }
  };
  execute(steps, TRUE);
  return and(...checks);
}

function named(value: Formula): Formula {
  if (value.kind === "name" || value.kind === "integer") return value;
  const declaration = declared("value", typeOf(value), "local variable");
  declaration.standsFor = value;
  return nameOf(declaration);
}
