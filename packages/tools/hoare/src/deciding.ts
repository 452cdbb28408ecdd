// A verdict on each implication of an outline.

import type { Implication } from "./conditions.ts";
import type { Failure, StepChecker } from "./step-checker.ts";
import { stepsOfImplication, type Invariants, type Outline } from "./outline.ts";
import type { Triple } from "./program.ts";

/** It is proved if it has neither a `failure` nor a `whyUndecided`. */
export interface Decided extends Implication {
  readonly failure?: Failure | undefined;
  readonly whyUndecided?: string | undefined;
}

/** One try at a proof. */
export interface Attempt {
  readonly triple: Triple;
  readonly invariants: Invariants;
  readonly outline: Outline;
  readonly decided: readonly Decided[];
}

export async function decide(
  implications: readonly Implication[],
  checker: StepChecker,
  lowEffort: StepChecker,
): Promise<Decided[]> {
  // Most proofs are right, and one question is quicker than many.
  if (
    implications.length > 1 &&
    !(await lowEffort.whyUnsafe(...implications.map(stepsOfImplication)))
  )
    return [...implications];
  const decided: Decided[] = [];
  for (const implication of implications) {
    const steps = stepsOfImplication(implication);
    const reason = await checker.whyUnsafe(steps);
    const failure = reason === undefined ? undefined : await checker.failureOf(steps);
    const isOpen = reason && !failure && !(await checker.isSafeAtFixedValues(steps));
    decided.push({
      ...implication,
      failure,
      whyUndecided: isOpen ? `${reason}, and no state that refutes it was found` : undefined,
    });
  }
  return decided;
}
