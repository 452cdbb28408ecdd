export { parseScenarios } from "./file/parse.ts";
export { scenarioOf, type RecordingOptions } from "./file/recording.ts";
export type { Scenario, ScenarioFile, ScenarioStep } from "./file/scenario.ts";
export { linesOfSettings, settingsOfScenarios, type Settings } from "./file/settings.ts";
export { writeScenarios, writeStep } from "./file/write.ts";
export { mutantsOf, type Mutant } from "./mutation/mutants.ts";
export type { ScenarioResult, TakenStep } from "./running/result.ts";
export { runScenario, type RunOptions } from "./running/run.ts";
export { subjectOf, type Subject } from "./running/subject.ts";
