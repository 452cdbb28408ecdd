// A file of tests: scenarios, or one saved trace.

import { InputError, labelOfTrace, settingsOfTrace } from "@b-machines/kernel";
import { baseName, type Source } from "@b-machines/language";
import { parseScenarios } from "../file/parse.ts";
import type { Scenario, ScenarioFile } from "../file/scenario.ts";
import { settingsOfScenarios, type Settings } from "../file/settings.ts";
import { runTrace, type SavedTrace } from "./replay.ts";
import type { ScenarioResult } from "./result.ts";
import { runScenario, type RunOptions } from "./run.ts";
import type { Subject } from "./subject.ts";

export const TEST_FILES = [".scenario", ".prob2trace"];

export type Test = Scenario | SavedTrace;

export interface Suite {
  readonly file: string;
  /** A trace has only its machine's name. */
  readonly machine: ScenarioFile["machine"];
  readonly settings: Settings;
  readonly tests: readonly Test[];
}

/** Throws an `InputError` if the file cannot be read. */
export function suiteOf(source: Source): Suite {
  const { file, text } = source;
  // A trace can be saved under any name, and no scenario begins with a brace.
  if (!/\.prob2trace$/i.test(file) && !text.trimStart().startsWith("{")) {
    const { machine, settings, scenarios } = parseScenarios(source);
    return { file, machine, settings: settingsOfScenarios({ settings }), tests: scenarios };
  }
  try {
    const name = labelOfTrace(text);
    const machine = name === undefined ? undefined : { name };
    return {
      file,
      machine,
      settings: settingsOfTrace(text),
      tests: [{ name: baseName(file), text }],
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.diagnostics.map((each) => ({ ...each, file })));
  }
}

export function runTest(subject: Subject, test: Test, options?: RunOptions): ScenarioResult {
  return "steps" in test ? runScenario(subject, test, options) : runTrace(subject, test, options);
}
