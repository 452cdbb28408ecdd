export { ScenarioDiagnosis } from "./editing/diagnosis.ts";
export { knowledgeOfScenarios } from "./editing/knowledge.ts";
export { machineNamedIn, statementsOf, withOnlyScenario } from "./editing/statements.ts";
export { withScenarios } from "./file/appending.ts";
export { highlightScenarios } from "./file/highlight.ts";
export { formatScenarios } from "./file/layout.ts";
export { parseScenarios } from "./file/parse.ts";
export { scenarioOf, scenarioOfRun, type RecordingOptions } from "./file/recording.ts";
export type { Scenario, ScenarioFile, ScenarioStep } from "./file/scenario.ts";
export {
  keyOfSettings,
  linesOfSettings,
  settingsOfScenarios,
  type Settings,
} from "./file/settings.ts";
export { writeScenarios, writeStep } from "./file/write.ts";
export { generateFile } from "./generation/file.ts";
export { generateScenarios, type Generated, type GenerateOptions } from "./generation/generate.ts";
export { mutantsOf, type Mutant } from "./mutation/mutants.ts";
export { fateOf, faultIn, type Fate } from "./mutation/trial.ts";
export type { ScenarioResult, TakenStep } from "./running/result.ts";
export { furthestFit, runScenario, type RunOptions } from "./running/run.ts";
export { subjectOf, type Subject } from "./running/subject.ts";
export { runTest, suiteOf, TEST_FILES, type Suite, type Test } from "./running/suite.ts";
export { detailsOf } from "./running/details.ts";
