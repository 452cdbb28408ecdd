// From a typed specification, its sizes and its set constants to a model that can be run.

import { modelOf, type SpecificationModel } from "@b-machines/engine";
import {
  hasType,
  startTrace,
  type Bindings,
  type Model,
  type TraceSizes,
} from "@b-machines/kernel";
import type { Specification } from "@b-machines/language";
import { badSetting } from "../refusals.ts";

interface Settings {
  readonly sizes: TraceSizes;
  readonly overrides: Bindings;
}

/** A machine that is written in TypeScript, in B, or in both. */
export interface Runnable extends Settings {
  readonly model: Model;
  readonly specification?: Specification;
  /** The model of its B text, which also reads the formulas that are asked of the TypeScript. */
  readonly text?: SpecificationModel | undefined;
}

export interface Opened extends Runnable {
  readonly specification: Specification;
  readonly text: SpecificationModel;
}

/** To replay a trace, give the settings that were `saved` with it. Its sizes take the place of those asked for. */
export function openSpecification(
  specification: Specification,
  { sizes: asked = {}, overrides = {} }: Partial<Settings>,
  saved?: Settings,
): Opened {
  const sizes = { ...asked, ...saved?.sizes };
  const text = modelOf(specification, sizes, { ...saved?.overrides, ...overrides });
  for (const { name, type, notation } of text.declarations.constants)
    if (Object.hasOwn(overrides, name) && !hasType(overrides[name], type))
      throw badSetting(`${name} must be in ${notation}`);
  return { model: text, specification, text, sizes, overrides };
}

/** Constants that break a property are a mistake of whoever set them, and no failure of the machine. Throws an `InputError`. */
export function requireProperties(model: Model, overrides: Bindings): void {
  const attempt = Object.keys(overrides).length > 0 ? model.setUp(overrides, 1) : undefined;
  if (
    attempt &&
    attempt.kind !== "outcomes" &&
    attempt.faults.some(({ kind }) => kind === "properties")
  )
    startTrace(model, overrides);
}
