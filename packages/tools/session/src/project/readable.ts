import type { SpecificationModel } from "@b-machines/engine";
import { InputError } from "@b-machines/kernel";
import type { Scenario, ScenarioStep } from "@b-machines/scenarios";

/** A refinement's state has variables of its abstractions that no formula may name, so asserts of those are left out. */
export function readableOn(model: SpecificationModel, scenario: Scenario): Scenario {
  const isReadable = (step: ScenarioStep) => {
    try {
      if (step.kind === "assert") model.query(step.predicate, "predicate");
      return true;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  };
  return { ...scenario, steps: scenario.steps.filter(isReadable) };
}
