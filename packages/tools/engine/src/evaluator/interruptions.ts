// The ways in which an evaluation ends without a value.

import type { Bindings, Fault, Mismatch } from "@b-machines/kernel";
import type { Span } from "@b-machines/language";
import type { Reason } from "./limits.ts";

/** The machine is at fault: an expression has no value, or a condition that must hold does not. */
export class Broken extends Error {
  readonly kind: Fault["kind"];
  readonly values: Bindings;
  readonly span: Span | undefined;

  constructor(kind: Fault["kind"], message: string, span?: Span, values: Bindings = {}) {
    super(message);
    this.kind = kind;
    this.span = span;
    this.values = values;
  }
}

/** No step of the abstraction restores a refinement's invariant. */
export class Unmatched extends Broken {
  readonly mismatch: Mismatch;

  constructor(message: string, span: Span, mismatch: Mismatch) {
    super("invariant", message, span);
    this.mismatch = mismatch;
  }
}

export function illDefined(message: string): never {
  throw new Broken("well_definedness", message);
}

/** The evaluator cannot tell. This never means false. */
export class Undecided extends Error implements Reason {
  readonly limit: Reason["limit"];
  readonly subject: string | undefined;

  constructor(limit: Reason["limit"], subject?: string) {
    super(limit);
    this.limit = limit;
    this.subject = subject;
  }
}

/** It is thrown often, and making an error is slow, so it is made once. */
export const OUT_OF_FUEL = new Undecided("out-of-fuel");

/** An `Undecided` after which there is still fuel, so the rest of the evaluation is worth trying. */
export function isRecoverable(error: unknown): error is Undecided {
  return error instanceof Undecided && error !== OUT_OF_FUEL;
}
