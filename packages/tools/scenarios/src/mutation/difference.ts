// The steps of a scenario that would notice a mutant, or the knowledge that there are none.

import {
  compare,
  finished,
  formatCall,
  type Comparison,
  type Difference,
} from "@b-machines/engine";
import type { Bindings, Model, Step, Value } from "@b-machines/kernel";
import { assertsOf, callStepOf } from "../file/recording.ts";
import type { Scenario, ScenarioStep } from "../file/scenario.ts";
import { runScenario } from "../running/run.ts";
import type { Subject } from "../running/subject.ts";
import { wrapped } from "../running/wrapping.ts";

/** No operation of B can have this name. */
const SHOW = "$show";
/** Each search is short, since there may be many mutants, and nothing is found for an equivalent one. */
const MOST = { states: 2000, statesBack: 300, guidedCalls: 6000 };

export type Telling = readonly ScenarioStep[] | "equivalent" | "chooses more" | "unknown";

/**
 * Steps are given only once they have been seen to hold on the original, and to fail on the mutant.
 * `generated` gives scenarios that reach the original's branches.
 */
export function stepsThatTell(
  original: Subject,
  mutant: Subject,
  generated: () => readonly Scenario[],
  seed?: number,
): Telling {
  const tells = (steps: readonly ScenarioStep[]) =>
    runScenario(original, { name: "", steps }).verdict === "holds" &&
    runScenario(mutant, { name: "", steps }).verdict === "fails";
  const compared = (reference: Model, other: Model, maxStates?: number) => {
    const { overrides } = original;
    const slices = compare(
      { model: reference, overrides },
      { model: other, overrides },
      { seed, constants: true, maxStates },
    );
    return finished(slices, ({ soFar }) => soFar().walkSteps > MOST.guidedCalls);
  };
  const tellingIn = ({ difference }: Comparison) =>
    difference && proposalsFrom(difference, original).find(tells);

  // An assert sees the variables, which a comparison does only if a call shows them.
  const [ours, theirs] = [showing(original.model), showing(mutant.model)];
  const near = compared(ours, theirs, MOST.states);
  if (near.relation === "same") return "equivalent";
  return (
    tellingIn(near) ??
    tellingIn(compared(theirs, ours, near.relation ? MOST.states : MOST.statesBack)) ??
    generated()
      .map(({ steps }) => steps)
      .find(tells) ??
    // Only the machines themselves can be searched with the solver's help.
    tellingIn(compared(original.model, mutant.model)) ??
    (near.difference?.got.kind === "outputs" ? "chooses more" : "unknown")
  );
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
