// The constants that tell one choice of constants from another. The rest follow from them by their
// equations, so a permutation that fixes these fixes the rest too, even those that are infinite.

import type { Bindings } from "@b-machines/kernel";
import type { Declared, Environment } from "../../evaluator/environment.ts";
import { compileFormula } from "../../evaluator/formulas.ts";

export function freeConstants(environment: Environment, overrides: Bindings): Declared[] {
  /** For each constant that follows from others, the slots that its equation reads. */
  const sources = new Map<number, readonly number[]>();
  const free: Declared[] = [];
  for (const constant of environment.system.constants) {
    const declared = environment.declared(constant);
    const { name, slot } = declared;
    const definition = Object.hasOwn(overrides, name) ? undefined : constant.definition;
    const equation = definition && compileFormula(definition, environment);
    const [left, right] = equation?.operator === "=" ? equation.parts : [];
    const value = left?.slot === slot ? right : right?.slot === slot ? left : undefined;
    if (value && !reached(value.reads, sources).has(slot)) sources.set(slot, value.reads);
    else free.push(declared);
  }
  return free;
}

/** Equations that go round in a circle settle nothing, so those that are read in turn count too. */
function reached(slots: readonly number[], sources: ReadonlyMap<number, readonly number[]>) {
  const all = new Set(slots);
  for (const slot of all) for (const source of sources.get(slot) ?? []) all.add(source);
  return all;
}
