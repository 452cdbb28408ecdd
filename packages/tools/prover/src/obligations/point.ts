// A point in an operation, and what may have to be proved there.

import type { Formula, Span } from "@b-machines/language";
import type { Instance } from "@b-machines/system";
import type { Obligation } from "../verdicts.ts";
import { combined, type Effect } from "./effects.ts";

/** Something to prove, from the facts that are known where it arises. */
export interface Demand {
  readonly kind: Obligation["kind"];
  /** Such as `keeps x > 0`. The name of the operation or clause is put before it. */
  readonly name: string;
  readonly facts: readonly Formula[];
  readonly goal: Formula;
  readonly span: Span;
  /** The goal is an invariant clause of which the operation writes nothing. */
  readonly isUntouched?: boolean;
  /** For a clause of the invariant: the clause, and the new values with which it is to hold. */
  readonly step?: { readonly clause: Formula; readonly values: Effect["values"] };
  /** For a goal that is stronger than is needed, whose counterexample shows no fault: why it is then undecided. */
  readonly caveat?: string | undefined;
  /** The caveat is only for a counterexample in which this is false. */
  readonly unless?: Formula | undefined;
}

/** A point in an operation: whose text it is, and the effect of all that came before. */
export interface Point extends Effect {
  readonly instance: Instance;
  /** It is in the specification of a local operation that is called. Once that is `trusted`, it demands nothing. */
  readonly specification?: "trusted" | "checked" | undefined;
}

export const after = (point: Point, ...effects: Effect[]): Point => ({
  ...point,
  ...combined(point, ...effects),
});
