// Weakest preconditions, for people to read. One that grows too long is given up, as `undefined`.

import { isOperation, type Formula } from "@b-machines/language";
import { and, choose, implies, isTrue, not, predicate } from "@b-machines/system";
import { definednessIn, meaningOf } from "./definedness.ts";
import { isVariable, nodesIn, sizeOf, substituted } from "./formulas.ts";
import { callIn } from "./functions.ts";
import type { Assignment, Step } from "./program.ts";
import { byCases, simplify } from "./simplifier/index.ts";

export interface Weakest {
  readonly simplified: Formula;
  /** The formula just as the rules give it, or the simplified one if that would be long. */
  readonly literal: Formula;
}

const MAX_LITERAL = 60;
const MAX_SIMPLIFIED = 800;
/** The total size of the formulas that may be simplified for one outline. */
const MAX_TOTAL = 100_000;

export class Calculus {
  #left: number;

  /** Unless `isWanted`, it works out no precondition, which saves time where no outline is shown. */
  constructor(isWanted: boolean) {
    this.#left = isWanted ? MAX_TOTAL : 0;
  }

  of(assertion: Formula): Weakest {
    // In `0 <= i && f = fact(i)` the assertion itself keeps the call within its domain, and saying so again is clutter.
    const shown = definednessIn(assertion).flatMap(({ node, condition }) =>
      nodesIn(node).some(callIn) && isTrue(this.simplified(condition) ?? condition)
        ? []
        : condition,
    );
    const meaning = and(...shown, assertion);
    return { simplified: meaning, literal: meaning };
  }

  simplified(formula: Formula): Formula | undefined {
    return this.#isWithinLimits(formula) ? simplify(formula) : undefined;
  }

  before(steps: readonly Step[], after: Weakest | undefined): Weakest | undefined {
    return steps.reduceRight((later, step) => later && this.#before(step, later), after);
  }

  byCases(
    guard: Formula,
    then: Weakest | undefined,
    otherwise: Weakest | undefined,
  ): Weakest | undefined {
    if (
      !then ||
      !otherwise ||
      !this.#isWithinLimits(and(guard, then.simplified, otherwise.simplified))
    )
      return undefined;
    const literal = and(implies(guard, then.literal), implies(not(guard), otherwise.literal));
    return weakest(byCases(guard, then.simplified, otherwise.simplified), literal);
  }

  #before(step: Step, after: Weakest): Weakest | undefined {
    if (step.kind === "IF")
      return this.byCases(
        step.guard,
        this.before(step.then, after),
        this.before(step.otherwise, after),
      );
    const rule = (formula: Formula) => {
      if (step.kind === ":=") return assigned(step, formula);
      return (step.kind === "assume" ? implies : and)(meaningOf(step.formula), formula);
    };
    const simplified = this.#left > 0 ? this.simplified(rule(after.simplified)) : undefined;
    return simplified && weakest(simplified, rule(after.literal));
  }

  #isWithinLimits(formula: Formula): boolean {
    const size = sizeOf(formula);
    return size <= MAX_SIMPLIFIED && (this.#left -= size) >= 0;
  }
}

function weakest(simplified: Formula, literal: Formula): Weakest {
  return { simplified, literal: sizeOf(literal) <= MAX_LITERAL ? literal : simplified };
}

/** The assignment axiom. After `a[i] := v`, `a[j]` is `v` if `j = i`. */
function assigned({ variable, index, value }: Assignment, after: Formula): Formula {
  return substituted(after, (node) => {
    if (!index) return isVariable(node, variable) ? value : node;
    const isElement = isOperation(node, "apply") && isVariable(node.operands[0], variable);
    return isElement ? choose(predicate("=", node.operands[1], index), value, node) : node;
  });
}
