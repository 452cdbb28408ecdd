// An animation so far, added as a scenario to a file of its project.

import { brokenClauses } from "@b-machines/engine";
import { InputError, loadTrace, settingsOfTrace } from "@b-machines/kernel";
import { stemOf, type Source } from "@b-machines/language";
import {
  linesOfSettings,
  parseScenarios,
  scenarioOfRun,
  withScenarios,
  type ScenarioFile,
} from "@b-machines/scenarios";
import { overridesOf } from "@b-machines/system";
import { openSpecification } from "../project/opening.ts";
import { specificationOf, type Project } from "../project/project.ts";
import { isScenarioFile, newScenarioFile, type Writing } from "../project/scenario-files.ts";
import { machineNamed } from "../project/suites.ts";

export interface RunToRecord {
  /** The text of a trace's file, for the main machine as it is now. */
  readonly trace: string;
  /** How many of its steps have been taken. */
  readonly at: number;
  readonly name: string;
  /** What a new file's `machine` line says. By default, the main file's name. */
  readonly machine?: string | undefined;
}

/** It goes at the end of a file that has the run's machine and settings, or else into a new one. */
export async function recordRun(project: Project, run: RunToRecord) {
  const specification = await specificationOf(project);
  const { text: model, sizes } = openSpecification(specification, {}, settingsOfTrace(run.trace));
  let { trace } = loadTrace(model, run.trace);
  while (trace.length > run.at) trace = trace.undo();
  const added: ScenarioFile = {
    machine: { name: run.machine ?? project.main },
    settings: linesOfSettings({ sizes, overrides: overridesOf(trace.setup) }),
    scenarios: [scenarioOfRun(trace, run.name)],
  };

  const stem = stemOf(project.main);
  const isNamesake = ({ file }: Source) => Number(stemOf(file) === stem);
  const home = project.files
    .filter(isScenarioFile)
    .sort((one, other) => isNamesake(other) - isNamesake(one))
    .find((source) => canTake(project, source, added));
  const file = home?.file ?? newScenarioFile(project, stem);
  const { text } = withScenarios(home ?? { file, text: "" }, added);
  const writing: Writing = { file, text, before: home?.text };
  const { name = "", line } = parseScenarios(writing).scenarios.at(-1) ?? {};
  const broken = brokenClauses(trace).find(({ kind }) => kind !== "limit");
  return {
    writing,
    name,
    line,
    /** A run that ends by breaking the invariant makes a scenario that fails. */
    fault: broken?.message,
    /** The file that one would expect, if it was there and could not take the scenario. */
    passedOver: project.files.find((each) => each.file === `${stem}.scenario` && each !== home)
      ?.file,
  };
}

function canTake(project: Project, source: Source, added: ScenarioFile): boolean {
  try {
    const { machine } = parseScenarios(source, { mayBeEmpty: true });
    withScenarios(source, added);
    return machine ? machineNamed(project, machine.name) === project.main : !source.text.trim();
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
