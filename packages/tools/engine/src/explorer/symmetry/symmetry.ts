// Whether a search may be reduced by symmetry, and by that of which sets.

import { InputError, type Model } from "@b-machines/kernel";
import { compiledOf } from "../../evaluator/model.ts";
import type { CheckOptions } from "../verdicts.ts";
import { breach, breachesOf } from "./breaches.ts";
import { deferredIn } from "./deferred.ts";
import { Reduction } from "./reduction.ts";

export interface Symmetry {
  readonly sets: readonly string[];
  /** There is none if there are no sets. */
  readonly reduction?: Reduction;
}

/** Throws an `InputError` if anything can tell the elements of a deferred set apart. */
export function symmetryOf(model: Model, options: CheckOptions): Symmetry {
  const program = compiledOf(model)?.program;
  if (!program) return withoutB(model);
  const breaches = breachesOf(program.environment, options);
  if (breaches.length > 0) throw new InputError(breaches);
  const sets = program.environment.system.sets.flatMap(({ name, isDeferred }) =>
    isDeferred ? name : [],
  );
  if (sets.length === 0) return { sets };
  return { sets, reduction: new Reduction(program, options.overrides ?? {}) };
}

function withoutB({ name, declarations: { constants, variables, operations } }: Model): Symmetry {
  const ofOperations = operations.flatMap(({ params, outputs }) => [...params, ...outputs]);
  const [set] = [...constants, ...variables, ...ofOperations].flatMap(({ type }) =>
    deferredIn(type),
  );
  if (set === undefined) return { sets: [] };
  throw new InputError(
    breach(
      `${name} is written in TypeScript, which can tell the elements of ${set} apart. Check its .mch file`,
    ),
  );
}
