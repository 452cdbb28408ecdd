// A project's scenario files, each read and paired with its machine.

import { excerpt, InputError, type Diagnostic } from "@b-machines/kernel";
import { baseName, didYouMean, isComponentFile, stemOf, type Source } from "@b-machines/language";
import {
  parseScenarios,
  settingsOfScenarios,
  subjectOf,
  type Scenario,
  type ScenarioFile,
} from "@b-machines/scenarios";
import { BAD_SETTING, diagnosticsOf } from "../refusals.ts";
import { openSpecification, requireProperties } from "./opening.ts";
import { specificationOf, type Project } from "./project.ts";
import { isScenarioFile } from "./scenario-files.ts";

export interface ProjectSuite {
  readonly file: string;
  /** The file of the machine that it runs on. There is none if it has an error. */
  readonly machine: string | undefined;
  /** It names no machine, and so runs on the project's main one. */
  readonly followsMain: boolean;
  readonly settings: ScenarioFile["settings"];
  readonly scenarios: readonly Scenario[];
  readonly diagnostics: readonly Diagnostic[];
}

export function suitesIn(project: Project): ProjectSuite[] {
  return project.files.filter(isScenarioFile).map((source) => suiteIn(project, source));
}

function suiteIn(project: Project, source: Source): ProjectSuite {
  const { file } = source;
  const unread = { file, machine: undefined, followsMain: false, settings: [], scenarios: [] };
  let parsed;
  try {
    parsed = parseScenarios(source);
  } catch (error) {
    return { ...unread, diagnostics: diagnosticsOf(error) };
  }
  const { machine: named, settings, scenarios } = parsed;
  const read = { ...unread, settings, scenarios };
  if (!named) {
    const message = `${file} names no machine, so it runs on the one that is chosen. For bm test, begin it with "machine ${project.main || "Lift.mch"}"`;
    const warning = { code: "no-machine", severity: "warning", file, line: 1, message } as const;
    const machine = project.main || undefined;
    return { ...read, machine, followsMain: true, diagnostics: [warning] };
  }
  const machine = machineNamed(project, named.name);
  if (machine !== undefined) return { ...read, machine, diagnostics: [] };
  const message = whyMissing(project, named.name);
  return { ...read, diagnostics: [{ code: "no-machine", file, line: named.line ?? 1, message }] };
}

const machinesIn = ({ files }: Pick<Project, "files">) =>
  files.map(({ file }) => file).filter(isComponentFile);

/** A project is one flat folder, so only the end of a path counts. It has no built-in machines. */
export function machineNamed(project: Pick<Project, "files">, name: string): string | undefined {
  const wanted = baseName(name).replace(/\.\w+$/, (ending) => ending.toLowerCase());
  return machinesIn(project).find((file) => file === wanted || stemOf(file) === wanted);
}

function whyMissing(project: Project, name: string): string {
  if (/\.m?[jt]s$/.test(name))
    return `${excerpt(name)} is not written in B, so only bm test can run it`;
  const known = machinesIn(project).map((file) => (name.includes(".") ? file : stemOf(file)));
  const hint = didYouMean(baseName(name), known) || " Add its file, or name another.";
  return `this project has no machine ${excerpt(name)}.${hint}`;
}

/** The machine with the file's own settings, and none of the project's. Throws an `InputError`. */
export async function openSuite(project: Project, suite: ProjectSuite, machine: string) {
  const specification = await specificationOf({ ...project, main: machine });
  const { file, settings: lines } = suite;
  const settings = settingsOfScenarios(suite);
  const refusal = (message: string, { line } = lines[0] ?? { line: undefined }) =>
    new InputError({ code: "bad-scenario", file, ...(line && { line }), message });
  try {
    const { text, overrides } = openSpecification(specification, settings);
    const constants = text.declarations.constants.map(({ name }) => name);
    const stray = lines.find(
      ({ name }) => Object.hasOwn(settings.overrides, name) && !constants.includes(name),
    );
    if (stray) {
      const hint = didYouMean(stray.name, constants);
      throw refusal(`${machine} has no constant ${excerpt(stray.name)}.${hint}`, stray);
    }
    requireProperties(text, overrides);
    const subject = await subjectOf({ model: text, text, overrides });
    return { specification, sizes: settings.sizes, subject };
  } catch (error) {
    const [first] = diagnosticsOf(error);
    if (first?.code !== BAD_SETTING) throw error;
    throw refusal(
      first.message,
      lines.find(({ name }) => first.message.startsWith(`${name} `)),
    );
  }
}
