// MACHINE as something to run. A built-in name or a module means the TypeScript, where there is one.

import { findMachine } from "@b-machines/catalogue";
import { hasType, type Bindings, type Diagnostic, type Model } from "@b-machines/kernel";
import { modelOf, type SpecificationModel } from "@b-machines/tools/evaluator";
import type { Specification } from "@b-machines/tools/language";
import { overridesFor } from "../constants.ts";
import type { LanguageOptions } from "../options.ts";
import { usage } from "../refusals.ts";
import {
  constantsOf,
  inputsOf,
  lacksSpecification,
  loadSpecification,
  typescriptOf,
} from "./load.ts";

export interface Runnable {
  readonly model: Model;
  /** The B text, which also reads the formulas that are asked of the TypeScript. */
  readonly text: SpecificationModel | undefined;
  readonly isBuiltIn: boolean;
  readonly overrides: Bindings;
  readonly warnings: readonly Diagnostic[];
  readonly inputs: readonly string[];
}

export async function loadRunnable(machine: string, options: LanguageOptions): Promise<Runnable> {
  const typescript = await typescriptOf(machine);
  const isBuiltIn = findMachine(machine) !== undefined;
  if (!typescript || !(await lacksSpecification(machine))) {
    const written = await loadWritten(machine, options);
    return { ...written, model: typescript ?? written.text, isBuiltIn };
  }
  const given = await overridesFor(
    typescript.name,
    typescript.declarations.constants.map(({ name }) => name),
    options,
  );
  return {
    ...given,
    model: typescript,
    text: undefined,
    isBuiltIn,
    inputs: inputsOf(machine, undefined, options),
  };
}

/** Its B text, ready to run. */
export async function loadWritten(
  machine: string,
  options: LanguageOptions,
): Promise<
  Pick<Runnable, "overrides" | "warnings" | "inputs"> & {
    specification: Specification;
    text: SpecificationModel;
  }
> {
  const { specification, diagnostics } = await loadSpecification(machine, options);
  const { overrides, warnings } = await overridesFor(
    specification.name,
    [...constantsOf(specification), ...(specification.machines.at(-1)?.parameters ?? [])],
    options,
  );
  const text = modelOf(specification, options, overrides);
  for (const { name, type, notation } of text.declarations.constants) {
    if (Object.hasOwn(overrides, name) && !hasType(overrides[name], type))
      throw usage(`--set: ${name} must be in ${notation}`);
  }
  return {
    specification,
    text,
    overrides,
    warnings: [...diagnostics, ...warnings],
    inputs: inputsOf(machine, specification, options),
  };
}
