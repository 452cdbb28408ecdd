import { startTrace } from "@b-machines/kernel";
import { stemOf } from "@b-machines/language";
import { generateScenarios, linesOfSettings, writeScenarios } from "@b-machines/scenarios";
import type { Project } from "../project/project.ts";
import { readableOn } from "../project/readable.ts";
import { newScenarioFile, type Writing } from "../project/scenario-files.ts";
import { openProject } from "../project/settings.ts";

/** A new file of scenarios for the main machine, which its `machine` line calls by that name. A comment lists what they leave out. */
export async function generateSuite(project: Project, machine = project.main) {
  const opened = await openProject(project);
  const { text: model, overrides } = opened;
  // This refuses constants that break a property.
  if (Object.keys(overrides).length > 0) startTrace(model, overrides);
  const { unreached, isExhaustive, fault, ...found } = generateScenarios(model, { overrides });
  const scenarios = [...found.scenarios, ...(fault ? [fault.scenario] : [])].map((each) =>
    readableOn(model, each),
  );
  const shortfall = isExhaustive ? "cannot be reached" : "was not reached";
  const comment = [
    ...unreached.map(
      ({ line, message }) => `${line ? `Line ${line}: ` : ""}${message} ${shortfall}`,
    ),
    ...(fault ? [`the last scenario fails: ${fault.message}`] : []),
  ];
  const settings = linesOfSettings(opened);
  const writing: Writing = {
    file: newScenarioFile(project, `${stemOf(project.main)}_generated`),
    text: writeScenarios({ machine: { name: machine }, settings, scenarios }, comment),
    before: undefined,
  };
  return { writing, count: scenarios.length, unreached: unreached.length, fault: fault?.message };
}
