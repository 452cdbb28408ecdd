// A developer's own scenario, on the code. It holds on the machine, so what the code does is judged as for any other calls.

import { equal, hasType, parseValue, type Trace, type Value } from "@b-machines/kernel";
import { formatStep, parseCall, type Call } from "@b-machines/tools/explorer";
import { writeStep, type Scenario, type ScenarioStep } from "@b-machines/tools/scenarios";
import { outputsIn } from "../finding.ts";
import { ifDefined } from "../if-defined.ts";
import type { Target } from "../target.ts";
import type { Trial } from "../trial.ts";

export async function playWritten(trial: Trial, { steps }: Scenario): Promise<void> {
  const { target, driver } = trial.bench;
  for (const step of steps) {
    const giveUp = (got: string, reason: string) =>
      trial.giveUp({ at: `line ${step.line ?? 0}`, expected: writeStep(step), got, reason });
    const strayed = (got: string) =>
      giveUp(
        got,
        "the code made a choice that the machine allows, but the scenario expects another",
      );

    if (step.kind === "assert") {
      const isTrueIn = ({ setup, state }: Trace) =>
        target.query(step.predicate, "predicate")(setup, state) === true;
      if (!trial.traces.some((each) => ifDefined(() => isTrueIn(each)))) strayed("false");
      continue;
    }
    if (step.kind === "refused" && !driver.checksRefusals) continue;
    const call = callOf(target, step.call, trial.traces);
    if (!call)
      return giveUp(
        "no call",
        "its arguments have no one value in the states that the code may be in",
      );
    if (step.kind === "refused" && !driver.canMake(call)) continue;
    if (!driver.canMake(call)) return giveUp("no call", `the adapter leaves ${call.operation} out`);
    const prospect = trial.prospectOf(call);
    if (!prospect)
      return giveUp(
        "no call",
        "the call is not known to be enabled after the choices that the code made",
      );

    const before = trial.traces[0]?.length;
    await trial.make(prospect);
    const [after] = trial.traces;
    const lastStep = after?.length === before ? undefined : after?.lastStep;
    const isAsWritten =
      step.kind === "refused"
        ? !lastStep
        : lastStep && trial.traces.some((each) => hasOutputs(target, each, step));
    if (!isAsWritten) strayed(lastStep ? formatStep(lastStep) : "refused");
  }
}

/** Arguments may be formulas about the state. */
function callOf(
  { model, query }: Target,
  text: string,
  traces: readonly Trace[],
): Call | undefined {
  const [first, ...others] = traces.map(({ setup, state }) =>
    ifDefined(() => parseCall(model, text, (formula) => query(formula)(setup, state))),
  );
  const isSame = (other: Call | undefined) =>
    first &&
    other &&
    Object.entries(first.args).every(([name, value]) => equal(value, other.args[name] ?? value));
  return others.every(isSame) ? first : undefined;
}

function hasOutputs(
  { model, query }: Target,
  trace: Trace,
  { outputs: written }: Extract<ScenarioStep, { kind: "call" }>,
): boolean {
  const header = model.declarations.operations.find(
    ({ name }) => name === trace.lastStep?.operation,
  );
  return (header?.outputs ?? []).every(({ name, type }, index) => {
    const text = written?.[index] ?? "_";
    if (text === "_") return true;
    const literal = ifDefined(() => parseValue(text));
    const value = hasType(literal, type)
      ? literal
      : ifDefined(() => query(text)(trace.setup, trace.state));
    const output: Value | undefined = outputsIn(trace)[name];
    return value !== undefined && output !== undefined && equal(value, output);
  });
}
