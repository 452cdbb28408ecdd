// What a scenario says of the values to come. Where a machine has too many choices to list, these are looked for first.

import { literalIn } from "@b-machines/engine";
import { hasType, type Bindings, type Model, type Value } from "@b-machines/kernel";
import { splitAt } from "../file/lines.ts";
import type { ScenarioStep } from "../file/scenario.ts";

/** The equations `name = literal` in the asserts that stand together from `steps[from]` on. */
export function assertedFrom(model: Model, steps: readonly ScenarioStep[], from: number): Bindings {
  const { constants, variables } = model.declarations;
  const equations: [string, Value][] = [];
  for (let [index, step] = [from, steps[from]]; step?.kind === "assert"; step = steps[++index]) {
    for (const conjunct of splitAt(["&"], step.predicate)) {
      const [, name = "", text = ""] = /^([^\s=]+)\s*=(.*)/s.exec(conjunct) ?? [];
      const declared = [...constants, ...variables].find((each) => each.name === name);
      const value = declared && literalIn(text);
      if (declared && value !== undefined && hasType(value, declared.type))
        equations.push([name, value]);
    }
  }
  return Object.fromEntries(equations);
}
