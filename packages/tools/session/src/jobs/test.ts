// Runs a project's scenarios one after another. A host that ends the thread at an endless one starts again after it.

import type { Diagnostic } from "@b-machines/kernel";
import { detailsOf, runScenario, type ScenarioResult } from "@b-machines/scenarios";
import type { Project } from "../project/project.ts";
import { openSuite, suitesIn, type ProjectSuite } from "../project/suites.ts";
import { answerOf } from "../refusals.ts";

/** A file of scenarios, before they are run. */
export interface PlannedFile extends Omit<ProjectSuite, "scenarios"> {
  readonly scenarios: readonly { readonly name: string; readonly line: number | undefined }[];
}

export interface TestResult extends ScenarioResult {
  /** The same in lines, as `bm test` prints them. */
  readonly details?: readonly string[];
  /** Why its machine could not be opened. Only the first such result of a file has it. */
  readonly refusal?: readonly Diagnostic[];
}

interface TestRequest {
  /** How many of the planned scenarios to leave out at the start. */
  readonly done?: number;
  readonly onPlan?: (files: readonly PlannedFile[]) => unknown;
  /** It is called once for each of the other scenarios, in order, and is waited for. */
  readonly onResult: (result: TestResult) => unknown;
}

/** Gives the plan again at the end. */
export async function testProject(project: Project, request: TestRequest): Promise<PlannedFile[]> {
  const suites = suitesIn(project);
  const plan = suites.map((suite) => ({
    ...suite,
    scenarios: suite.scenarios.map(({ name, line }) => ({ name, line })),
  }));
  await request.onPlan?.(plan);
  let toSkip = request.done ?? 0;
  for (const suite of suites) {
    const scenarios = suite.scenarios.slice(toSkip);
    toSkip -= suite.scenarios.length - scenarios.length;
    if (scenarios.length === 0) continue;
    for await (const result of resultsOf(project, { ...suite, scenarios }))
      await request.onResult(result);
  }
  return plan;
}

async function* resultsOf(project: Project, suite: ProjectSuite): AsyncGenerator<TestResult> {
  const { file, machine, scenarios } = suite;
  const { value, refusal = [] } =
    machine === undefined ? {} : await answerOf(() => openSuite(project, suite, machine));
  const reason =
    machine === undefined ? "it has no machine to run on" : `${machine} cannot be run as it is`;
  for (const [index, scenario] of scenarios.entries()) {
    const result: TestResult = value
      ? runScenario(value.subject, scenario)
      : { name: scenario.name, verdict: "invalid", reason, ...(index === 0 && { refusal }) };
    yield { ...result, details: detailsOf(result, file) };
  }
}
