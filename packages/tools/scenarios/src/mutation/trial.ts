// Whether anything notices a planted fault: a scenario, or a search for a state that breaks the invariant.

import { check, finished, modelOf } from "@b-machines/engine";
import type { Specification } from "@b-machines/language";
import type { Scenario, ScenarioFile } from "../file/scenario.ts";
import { keyOfSettings, linesOfSettings, type Settings } from "../file/settings.ts";
import { writeStep } from "../file/write.ts";
import { generateScenarios } from "../generation/generate.ts";
import { THE_INVARIANT } from "../running/steps.ts";
import { runScenario } from "../running/run.ts";
import { subjectOf, type Subject } from "../running/subject.ts";
import { runTest, type Test } from "../running/suite.ts";
import { stepsThatTell } from "./difference.ts";

/** A machine, and tests that it passes. Each group of them has the settings that it needs. */
export interface Tested {
  readonly specification: Specification;
  readonly suites: readonly { readonly settings: Settings; readonly tests: readonly Test[] }[];
  readonly seed?: number | undefined;
}

/**
 * What became of a mutant. It is `equivalent` if it behaves the same, and `unnoticed` if it differs. It then has `steps`, unless it only has more choices, which no scenario can forbid.
 * If it is `undecided`, nothing has noticed it, and it is not known which of those it is.
 */
export type Fate =
  | { readonly fate: "scenario"; readonly scenario: string }
  | { readonly fate: "invariant" | "undecided"; readonly reason: string }
  | { readonly fate: "equivalent" }
  | {
      readonly fate: "unnoticed";
      readonly steps: readonly string[];
      readonly settings: ScenarioFile["settings"];
    };

const MAX_STATES = 50_000;

/** `onStage` is told before each search, since those may be long. */
export async function fateOf(
  tested: Tested,
  mutant: Specification,
  onStage: () => void = () => undefined,
): Promise<Fate> {
  let doubt: string | undefined;
  for (const { settings, tests } of tested.suites) {
    const subject = await subjectIn(mutant, settings);
    for (const test of tests) {
      const { verdict, reason = "" } = runTest(subject, test);
      if (verdict === "undecided") doubt ??= `"${test.name}" is undecided: ${reason}`;
      else if (verdict !== "holds") return { fate: "scenario", scenario: test.name };
    }
  }
  if (doubt !== undefined) return { fate: "undecided", reason: doubt };
  onStage();
  const fault = faultIn({ ...tested, specification: mutant });
  if (fault !== undefined) return { fate: "invariant", reason: fault };
  let fate: Fate = { fate: "equivalent" };
  for (const settings of settingsOf(tested)) {
    onStage();
    const [original, changed] = [
      await subjectIn(tested.specification, settings),
      await subjectIn(mutant, settings),
    ];
    const steps = stepsThatTell(
      original,
      changed,
      () => generatedFor(tested, settings, original),
      tested.seed,
    );
    // The first search is not deep, so the invariant may yet be broken on the way to a difference.
    const ending =
      typeof steps === "string" ? undefined : runScenario(changed, { name: "", steps });
    if (ending?.expected === THE_INVARIANT) return { fate: "invariant", reason: ending.got ?? "" };
    if (steps === "chooses more")
      return { fate: "unnoticed", steps: [], settings: linesOfSettings(settings) };
    if (steps === "unknown")
      fate = { fate: "undecided", reason: "no difference was found, so it may be equivalent" };
    else if (steps !== "equivalent")
      return {
        fate: "unnoticed",
        steps: steps.map(writeStep),
        settings: linesOfSettings(settings),
      };
  }
  return fate;
}

/** What a short check finds with any of the tests' settings. A machine that stops is not at fault for that. */
export function faultIn(tested: Tested): string | undefined {
  for (const { sizes, overrides } of settingsOf(tested)) {
    const model = modelOf(tested.specification, sizes, overrides);
    const { fault } = finished(
      check(model, { overrides, seed: tested.seed, deadlock: false, maxStates: MAX_STATES }),
    );
    if (fault) return fault.message;
  }
  return undefined;
}

function subjectIn(specification: Specification, { sizes, overrides }: Settings): Promise<Subject> {
  const model = modelOf(specification, sizes, overrides);
  return subjectOf({ model, text: model, overrides });
}

function settingsOf({ suites }: Tested): Settings[] {
  return [...new Map(suites.map(({ settings }) => [keyOfSettings(settings), settings])).values()];
}

const generated = new WeakMap<Settings, readonly Scenario[]>();

function generatedFor({ seed }: Tested, settings: Settings, { model, overrides }: Subject) {
  const scenarios =
    generated.get(settings) ?? generateScenarios(model, { overrides, seed }).scenarios;
  generated.set(settings, scenarios);
  return scenarios;
}
