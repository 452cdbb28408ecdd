export { Animator, type Action, type Position } from "./animation/animator.ts";
export { recordRun } from "./animation/recording.ts";
export { wayToFailure } from "./animation/retracing.ts";
export { clausesIn, evaluate, offersIn, takeCall } from "./animation/stepping.ts";
export { formatSource, FORMATTED_FILES } from "./editing/format.ts";
export { highlightFile, type Colour } from "./editing/colours.ts";
export { filesOf, languageOf, type Files } from "./editing/files.ts";
export type { Lens, Task } from "./editing/lenses.ts";
export {
  diagnosticsOfOutcome,
  outcomeOfCheck,
  outcomeOfProof,
  outcomeOfTests,
  outcomeOfTriple,
  outcomeWithout,
  type Mark,
  type Outcome,
} from "./editing/outcomes.ts";
export { editedTexts, type Renaming } from "./editing/rereading.ts";
export { keyOfTask, Verdicts } from "./editing/verdicts.ts";
export { Workspace, type Hover } from "./editing/workspace.ts";
export { stoppedCheck, wayOf, type CheckReport, type Way } from "./jobs/check-report.ts";
export { assistCheck, check } from "./jobs/check.ts";
export type { ComparisonReport } from "./jobs/compare-report.ts";
export { compare } from "./jobs/compare.ts";
export { generateSuite } from "./jobs/generate.ts";
export { prove, type ObligationReport } from "./jobs/prove.ts";
export { MEMORY_IS_SHORT } from "./jobs/stopping.ts";
export { summaryOfTests } from "./jobs/test-summary.ts";
export { testProject, type PlannedFile, type TestResult } from "./jobs/test.ts";
export { runProgram, verify } from "./jobs/verify.ts";
export { analyse, type Problem } from "./project/analysis.ts";
export { openSpecification, requireProperties } from "./project/opening.ts";
export {
  constantsOf,
  developmentIn,
  settableIn,
  specificationOf,
  trimmed,
  type Project,
} from "./project/project.ts";
export { renameIn, type ProjectRenaming } from "./project/renaming.ts";
export { haveSameFiles, haveSameSettings, isSame } from "./project/sameness.ts";
export { isScenarioFile, withoutScenarios, type Writing } from "./project/scenario-files.ts";
export { openProject } from "./project/settings.ts";
export { SIZES, sizesIn } from "./project/sizes.ts";
export { suitesIn } from "./project/suites.ts";
export { answerOf, BAD_SETTING, diagnosticsOf, noSpecification, type Answer } from "./refusals.ts";
export {
  levelsIn,
  linesOfTable,
  mismatchInNotation,
  tableOfLevels,
  tableOfMismatch,
  type Table,
} from "./levels.ts";
export { summaryOf, worstOf } from "./summary.ts";
