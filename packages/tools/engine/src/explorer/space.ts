// What the searches share: the calls of a state, a state's identity, and chance.

import {
  canonical,
  type Attempt,
  type Fault,
  type Model,
  type Outcome,
  type Setup,
  type Step,
} from "@b-machines/kernel";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import type { SpecificationModel } from "../evaluator/model.ts";
import type { Chance } from "../evaluator/solver/propagation.ts";
import type { Call } from "./call.ts";
import { incomplete, missingFrom, type Incomplete } from "./cuts.ts";
import type { CheckOptions } from "./verdicts.ts";

/** The values in full, so two states are one only if they are equal. */
export function keyOf(setup: Setup, state: unknown): string {
  return canonical(Object.values(setup.variablesOf(state)));
}

/** Steps, a fault, or a reason why there may be more steps than were found. */
export type Finding =
  | { readonly step: Step }
  | { readonly fault: Fault; readonly call?: Call }
  | { readonly cut: Incomplete };

export function* findingsIn(attempt: Attempt<Outcome<unknown>>, call: Call): Generator<Finding> {
  if (attempt.kind === "outcomes") {
    const isChosen = attempt.choices.length > 1 || !attempt.complete;
    for (const { state: next, outputs } of attempt.choices)
      yield { step: { ...call, state: next, outputs, isChosen } };
    if (!attempt.complete)
      yield { cut: missingFrom(attempt, call.operation, "some outcomes are missing") };
  } else if (attempt.kind === "fault") {
    for (const fault of attempt.faults)
      yield fault.kind === "limit" ? { cut: incomplete(fault) } : { fault, call };
  }
}

/** The calls of an operation that are worth trying, after any fault or cut met in finding them. */
export function callsOf(
  setup: Setup,
  state: unknown,
  operation: string,
): { calls: Call[]; findings: Finding[] } {
  const candidates = setup.candidates(state, operation);
  const { choices, complete, fault } = candidates;
  const calls = choices.map((args) => ({ operation, args }));
  if (fault && fault.kind !== "limit") return { calls, findings: [{ fault }] };
  if (complete) return { calls, findings: [] };
  const cut = fault
    ? incomplete(fault)
    : missingFrom(candidates, operation, "only sample arguments were tried");
  return { calls, findings: [{ cut }] };
}

export function* findingsOf(setup: Setup, state: unknown): Generator<Finding> {
  for (const { name } of setup.model.declarations.operations) {
    const { calls, findings } = callsOf(setup, state, name);
    yield* findings;
    for (const call of calls) yield* findingsIn(setup.call(state, name, call.args), call);
  }
}

/** Takes one of some items, if there are any. */
export type Pick = <T>(items: readonly T[]) => T | undefined;

export function chanceOf(seed: number): Chance {
  const generator = mersenne(seed | 0);
  return (count) => uniformInt(generator, 0, count - 1);
}

export function pickBy(chance: Chance): Pick {
  return (items) => (items.length === 0 ? undefined : items[chance(items.length)]);
}

export const picker = (seed: number): Pick => pickBy(chanceOf(seed));

/** The options, with the SCOPE of a `.mch` unless they give another. */
export function withScope(model: Model | SpecificationModel, options: CheckOptions): CheckOptions {
  return { ...options, scope: options.scope ?? ("scope" in model ? model.scope() : undefined) };
}
