import { stemOf } from "@b-machines/language";
import { generateFile } from "@b-machines/scenarios";
import type { Project } from "../project/project.ts";
import { newScenarioFile, type Writing } from "../project/scenario-files.ts";
import { openProject } from "../project/settings.ts";

/** A new file of scenarios for the main machine, which its `machine` line calls by that name. A comment lists what they leave out. */
export async function generateSuite(project: Project, machine = project.main) {
  const opened = await openProject(project);
  const { text, scenarios, unreached, fault } = generateFile(
    opened.text,
    { name: machine },
    opened,
  );
  const file = newScenarioFile(project, `${stemOf(project.main)}_generated`);
  const writing: Writing = { file, text, before: undefined };
  return { writing, count: scenarios.length, unreached: unreached.length, fault };
}
