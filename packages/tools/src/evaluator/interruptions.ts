// The ways in which an evaluation ends without a value.

import type { Bindings, Fault } from "@b-machines/kernel";
import type { Span } from "../language/source.ts";

/** The machine is at fault: an expression has no value, or a condition that must hold does not. */
export class Broken extends Error {
  readonly kind: Fault["kind"];
  readonly values: Bindings;
  span: Span | undefined;

  constructor(kind: Fault["kind"], message: string, span?: Span, values: Bindings = {}) {
    super(message);
    this.kind = kind;
    this.span = span;
    this.values = values;
  }
}

export function illDefined(message: string): never {
  throw new Broken("well_definedness", message);
}

/** The evaluator cannot tell. This never means false. */
export class Unknown extends Error {}

export function unknown(reason: string): never {
  throw new Unknown(reason);
}

/** For one evaluation. A step is an operator applied, an element built or a value tried. */
const BUDGET = 10_000_000;

export const OUT_OF_BUDGET = new Unknown(`an evaluation took over ${BUDGET} steps`);

/** A function that is being chosen point by point was asked about a point still to come. */
export const NOT_YET = new Unknown("a function is only partly chosen");

// Evaluation is synchronous, so one counter serves.
let remaining = BUDGET;

export function spend(steps = 1): void {
  remaining -= steps;
  if (remaining < 0) throw OUT_OF_BUDGET;
}

/** The share of the budget that has gone since it was renewed. */
export function shareSpent(): number {
  return 1 - remaining / BUDGET;
}

export function stepsSpent(): number {
  return BUDGET - remaining;
}

export function renewBudget(share = 1): void {
  remaining = (BUDGET * share) | 0;
}

/** An `Unknown` that leaves the rest of the evaluation worth trying. */
export function isDoubt(error: unknown): error is Unknown {
  return error instanceof Unknown && error !== OUT_OF_BUDGET;
}
