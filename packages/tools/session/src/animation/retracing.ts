// The way by which a scenario fails, as a position of the animator.

import { changedVariables, parseCall, possibleStarts, possibleSteps } from "@b-machines/engine";
import {
  format,
  inNotation,
  InputError,
  MachineError,
  saveTrace,
  type Trace,
} from "@b-machines/kernel";
import { runScenario, type ScenarioStep, type Subject } from "@b-machines/scenarios";
import { trimmed, type Project } from "../project/project.ts";
import { openSuite, suitesIn } from "../project/suites.ts";
import type { Position } from "./animator.ts";

type Taken = NonNullable<ReturnType<typeof runScenario>["transcript"]>[number];

const noWay = () =>
  new InputError({
    code: "no-way",
    message: "the way to this failure cannot be shown in the animator",
  });

/** The steps that fit, and the call that does not, if it is a call. `index` counts the scenarios of the file. */
export async function wayToFailure(project: Project, file: string, index: number) {
  const suite = suitesIn(project).find((each) => each.file === file);
  const scenario = suite?.scenarios[index];
  if (suite?.machine === undefined || !scenario) throw noWay();
  const { subject, specification, sizes } = await openSuite(project, suite, suite.machine);
  const { transcript = [], line } = runScenario(subject, scenario, { transcript: true });
  const failing = scenario.steps.find((step) => step.line === line);

  for (const start of possibleStarts(subject.model, subject.overrides).taken) {
    const trace = scenario.steps
      .slice(0, transcript.length)
      .reduce<Trace | undefined>(
        (before, step, at) => before && retaken(subject, before, step, transcript[at]),
        start,
      );
    if (!trace) continue;
    const madeFor = trimmed({ ...project, main: suite.machine }, specification);
    const position: Position = { trace: saveTrace(trace, { sizes }), madeFor };
    return { position, call: failing?.kind === "assert" ? undefined : failing?.call };
  }
  throw noWay();
}

/** Where the machine has a choice, the transcript tells which outcome the test took. */
function retaken(subject: Subject, trace: Trace, step: ScenarioStep, taken: Taken | undefined) {
  const { setup, state } = trace;
  try {
    if (step.kind === "assert")
      return subject.query(step.predicate, "predicate")(setup, state) === true ? trace : undefined;
    const call = parseCall(subject.model, step.call, (text) => subject.query(text)(setup, state));
    const outcomes = possibleSteps([trace], () => call).taken;
    if (step.kind === "refused") return outcomes.length === 0 ? trace : undefined;
    return outcomes.find((each) => isAsTaken(each, taken));
  } catch (error) {
    if (error instanceof MachineError) return undefined;
    throw error;
  }
}

function isAsTaken(trace: Trace, taken: Taken | undefined): boolean {
  const outputs = Object.values(trace.lastStep?.outputs ?? {}).map(format);
  const changes = inNotation(changedVariables(trace));
  return (
    outputs.join(", ") === taken?.outputs &&
    JSON.stringify(changes) === JSON.stringify(taken.changes)
  );
}
