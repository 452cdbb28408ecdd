// The way by which a scenario fails, as a position of the animator.

import { possibleStarts } from "@b-machines/engine";
import { InputError, saveTrace } from "@b-machines/kernel";
import { furthestFit } from "@b-machines/scenarios";
import { trimmed, type Project } from "../project/project.ts";
import { openSuite, suitesIn } from "../project/suites.ts";
import type { Position } from "./animator.ts";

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
  const { trace: fitting, next } = furthestFit(subject, scenario);
  // If no start fits, any of them shows the fault.
  const [trace] = fitting ? [fitting] : possibleStarts(subject.model, subject.overrides).taken;
  if (!trace) throw noWay();
  const madeFor = trimmed({ ...project, main: suite.machine }, specification);
  const position: Position = { trace: saveTrace(trace, { sizes }), madeFor };
  return { position, call: next?.kind === "assert" ? undefined : next?.call };
}
