// Where a search begins: each choice of constants, and its initial states. What is left out is noted as a cut.

import type { Attempt, Model, Setup } from "@b-machines/kernel";
import type { SpecificationModel } from "../evaluator/model.ts";
import { missingFrom } from "./cuts.ts";
import type { Discovery, Monitor } from "./monitor.ts";

interface Starts<T> {
  readonly choices: readonly T[];
  /** A fault, which leaves no choices. */
  readonly found?: Discovery | undefined;
  /** The choices are only a sample. */
  readonly areSampled?: boolean;
}

export function setupsOf(model: Model | SpecificationModel, monitor: Monitor): Starts<Setup> {
  const { overrides = {} } = monitor.options;
  const found =
    "illDefinedProperties" in model && monitor.among(model.illDefinedProperties(overrides));
  return found ? { choices: [], found } : startsIn(model.setUp(overrides), "PROPERTIES", monitor);
}

export function initialStatesOf(setup: Setup, monitor: Monitor): Starts<unknown> {
  return startsIn(setup.initialise(), "INITIALISATION", monitor);
}

function startsIn<T>(attempt: Attempt<T>, clause: string, monitor: Monitor): Starts<T> {
  if (attempt.kind !== "outcomes") return { choices: [], found: monitor.among(attempt.faults) };
  if (!attempt.complete)
    monitor.cuts.note(missingFrom(attempt, clause, "some choices are missing"));
  return { choices: attempt.choices, areSampled: !attempt.complete };
}
