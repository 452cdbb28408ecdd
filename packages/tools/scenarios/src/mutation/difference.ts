// The steps of a scenario that would notice a mutant, or the knowledge that there are none.

import { compare, formatCall, type Difference } from "@b-machines/engine";
import type { Bindings, Model, Step, Value } from "@b-machines/kernel";
import { assertsOf, callStepOf } from "../file/recording.ts";
import type { ScenarioStep } from "../file/scenario.ts";
import { runScenario } from "../running/run.ts";
import type { Subject } from "../running/subject.ts";
import { wrapped } from "../running/wrapping.ts";

/** No operation of B can have this name. */
const SHOW = "$show";
const MAX_STATES = 3000;

export type Telling = readonly ScenarioStep[] | "equivalent" | "unknown";

/** Steps are given only once they have been seen to hold on the original, and to fail on the mutant. */
export function stepsThatTell(original: Subject, mutant: Subject, seed?: number): Telling {
  const { overrides } = original;
  const tells = (steps: readonly ScenarioStep[]) =>
    runScenario(original, { name: "", steps }).verdict === "holds" &&
    runScenario(mutant, { name: "", steps }).verdict === "fails";
  // An assert sees the variables, which a comparison does only if a call shows them. But then it cannot use the solver, so both are tried.
  for (const showsState of [true, false]) {
    const sideOf = ({ model }: Subject) => ({
      model: showsState ? showing(model) : model,
      overrides,
    });
    const [ours, theirs] = [sideOf(original), sideOf(mutant)];
    const options = { seed, constants: true, maxStates: showsState ? MAX_STATES : undefined };
    for (const [reference, other] of [
      [ours, theirs],
      [theirs, ours],
    ] as const) {
      const { relation, difference } = finished(compare(reference, other, options));
      if (relation === "same" && showsState) return "equivalent";
      const steps = difference && proposalsFrom(difference, original).find(tells);
      if (steps) return steps;
    }
  }
  return "unknown";
}

/** The original may be on either side of the difference, so each side's answer is proposed. */
function proposalsFrom(
  { trace, call, expected, got }: Difference,
  original: Subject,
): ScenarioStep[][] {
  const way = trace.steps().flatMap(stepsOf);
  if (!call) {
    const setups = original.model.setUp(original.overrides, 1);
    const constants = setups.kind === "outcomes" ? setups.choices[0]?.constants : undefined;
    return assertsOf(constants ?? {}).map((step) => [step]);
  }
  const header = trace.setup.model.declarations.operations.find(
    ({ name }) => name === call.operation,
  );
  const named = (values: readonly Value[]): Bindings =>
    Object.fromEntries(
      (header?.outputs ?? []).map(({ name }, index) => [name, values[index] ?? 0]),
    );
  const answers = [...expected, ...(got.kind === "outputs" ? [got.outputs] : [])];
  const lasts: ScenarioStep[] = [
    ...answers.flatMap((values) => stepsOf({ ...call, outputs: named(values), state: undefined })),
    { kind: "refused", call: formatCall(call) },
  ];
  return lasts.map((last) => [...way, last]);
}

const stepsOf = (step: Step): ScenarioStep[] =>
  step.operation === SHOW ? assertsOf(step.outputs) : [callStepOf(step)];

/** The same machine, with one more operation, whose outputs are its variables. */
function showing(model: Model): Model {
  const { operations, variables } = model.declarations;
  const show = { name: SHOW, params: [], outputs: variables };
  const declarations = { ...model.declarations, operations: [...operations, show] };
  return wrapped(model, { declarations }, (setup) => ({
    candidates: (state, operation) =>
      operation === SHOW ? { choices: [{}], complete: true } : setup.candidates(state, operation),
    call: (state, operation, ...rest) =>
      operation === SHOW
        ? {
            kind: "outcomes",
            choices: [{ state, outputs: setup.variablesOf(state) }],
            complete: true,
          }
        : setup.call(state, operation, ...rest),
  }));
}

export function finished<Result>(slices: Generator<unknown, Result, undefined>): Result {
  for (;;) {
    const next = slices.next();
    if (next.done) return next.value;
  }
}
