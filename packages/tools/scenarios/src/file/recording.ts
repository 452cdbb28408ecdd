// A run of a machine, written down as the scenario that expects it.

import { formatCall, isListed } from "@b-machines/engine";
import { equal, format, type Bindings, type Step, type Trace } from "@b-machines/kernel";
import { overridesOf } from "@b-machines/system";
import { ANY_OUTPUT, type Scenario, type ScenarioStep } from "./scenario.ts";

/** `assertsState: false` leaves variables and constants out, for machines that name them differently. */
export interface RecordingOptions {
  readonly assertsState?: boolean | undefined;
}

/** Each call with its outputs. Asserts say what was chosen wherever the machine had a choice, and the last value of each variable that has changed. */
export function scenarioOf(trace: Trace, name: string, options: RecordingOptions = {}): Scenario {
  const prefixes = [trace];
  for (let each = trace; each.length > 0;) prefixes.push((each = each.undo()));
  prefixes.reverse();
  const variablesIn = ({ setup, state }: Trace) => setup.variablesOf(state);
  const changed = differing(variablesIn(trace), prefixes.map(variablesIn));
  const steps = prefixes.flatMap((prefix) => {
    const { lastStep } = prefix;
    const call = lastStep ? [callStepOf(lastStep)] : [];
    if (options.assertsState === false) return call;
    const chosen = lastStep
      ? lastStep.isChosen && chosenIn(prefix, lastStep)
      : chosenAtStart(prefix);
    return [...call, ...assertsOf({ ...chosen, ...(prefix === trace && changed) })];
  });
  return { name, steps };
}

/** For a run that a person made. With no name, it is called after its last call. */
export function scenarioOfRun(trace: Trace, name = ""): Scenario {
  const { lastStep } = trace;
  return lastStep
    ? scenarioOf(trace, name.trim() || `a run that ends with ${lastStep.operation}`)
    : scenarioOfStart(trace, name.trim() || "the initial state");
}

/** Asserts every variable of an initial state or, if there are none, every constant. */
export function scenarioOfStart(start: Trace, name: string): Scenario {
  const { setup, state } = start;
  const hasVariables = setup.model.declarations.variables.length > 0;
  const values = hasVariables ? setup.variablesOf(state) : setup.constants;
  return { name, steps: assertsOf({ ...chosenAtStart(start), ...values }) };
}

export function callStepOf(step: Step): ScenarioStep {
  const outputs = Object.values(step.outputs).map((each) =>
    isListed(each) ? format(each) : ANY_OUTPUT,
  );
  return { kind: "call", call: formatCall(step), ...(outputs.length > 0 && { outputs }) };
}

/** The variables that some other outcome leaves different, and any that this one changes. */
function chosenIn(trace: Trace, { operation, args }: Step): Bindings {
  const { setup, state: before } = trace.undo();
  const attempt = setup.call(before, operation, args);
  const others = attempt.kind === "outcomes" ? attempt.choices.map(({ state }) => state) : [];
  const variables = [before, ...others].map((each) => setup.variablesOf(each));
  return differing(setup.variablesOf(trace.state), variables);
}

const SETUPS_COMPARED = 50;

function chosenAtStart({ setup, state }: Trace): Bindings {
  const setups = setup.model.setUp(overridesOf(setup), SETUPS_COMPARED);
  const states = setup.initialise();
  const constants = setups.kind === "outcomes" ? setups.choices.map((each) => each.constants) : [];
  const variables =
    states.kind === "outcomes" ? states.choices.map((each) => setup.variablesOf(each)) : [];
  return {
    ...differing(setup.constants, constants),
    ...differing(setup.variablesOf(state), variables),
  };
}

function differing(values: Bindings, others: readonly Bindings[]): Bindings {
  return Object.fromEntries(
    Object.entries(values).filter(
      ([name, value]) =>
        isListed(value) && others.some((other) => !equal(value, other[name] ?? value)),
    ),
  );
}

/** A set that cannot be listed is left out, since its description may not read back. */
export const assertsOf = (values: Bindings): ScenarioStep[] =>
  Object.entries(values)
    .filter(([, value]) => isListed(value))
    .map(([name, value]) => ({ kind: "assert", predicate: `${name} = ${format(value)}` }));
