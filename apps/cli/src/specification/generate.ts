import { join } from "node:path";
import { findMachine, SPECIFICATION_NAMES } from "@b-machines/catalogue";
import { generate as modulesOf } from "@b-machines/generator";
import { packageOf } from "@b-machines/generator/node";
import { inNotation } from "@b-machines/kernel";
import { settableIn, sizesIn } from "@b-machines/session";
import { withOverrides } from "../constants.ts";
import { unanswered, withSolvers } from "../prove/index.ts";
import { usage } from "../refusals.ts";
import type { Result } from "../verdict.ts";
import type { ClassesOptions } from "./classes.ts";
import { checkProperties } from "./export.ts";
import { loadSpecification, locate } from "./load.ts";
import { writeOutputs } from "./output.ts";

interface GenerateOptions extends ClassesOptions {
  readonly standalone?: boolean;
}

export async function generate(
  name: string,
  folder: string,
  options: GenerateOptions,
): Promise<Result> {
  if (folder === "") throw usage("give the name of a folder");
  const { specification, overrides, warnings, inputs } = await loadSpecification(
    await locate(name),
    options,
    settableIn,
  );
  if (specification.machines.at(-1)?.kind !== undefined)
    return generateClasses(name, folder, options);
  const unchecked = checkProperties(specification, overrides, options);
  const isBuiltIn = SPECIFICATION_NAMES.includes(name);
  const modules = await modulesOf(specification, {
    ...sizesIn(options),
    overrides,
    onWarning: (warning) => unchecked.push(warning),
    packageOf: options.standalone
      ? undefined
      : isBuiltIn
        ? (machine) => findMachine(machine)?.package
        : packageOf,
  });
  const outputs = modules.map(({ file, text }) => ({ file: join(folder, file), text }));
  await writeOutputs(outputs, inputs, options.force);

  const files = outputs.map(({ file }) => file);
  return {
    verdict: "holds",
    diagnostics: [...warnings, ...unchecked],
    fields: { files, overrides: inNotation(overrides) },
    text: `Generated ${specification.name}${withOverrides(overrides)}:\n${files.map((file) => `  ${file}\n`).join("")}`,
  };
}

/** The proof runs in a thread that can be stopped, and nothing is written until it has ended. */
async function generateClasses(
  name: string,
  folder: string,
  options: GenerateOptions,
): Promise<Result> {
  const ending = await withSolvers("classes", name, options);
  if (!ending.value) return unanswered(ending, { files: [], proved: false });
  const { modules, inputs, title, notes, diagnostics, fields } = ending.value;
  const outputs = modules.map(({ file, text }) => ({ file: join(folder, file), text }));
  await writeOutputs(outputs, inputs, options.force);
  const files = outputs.map(({ file }) => file);
  const lines = [`Generated ${title}:`, ...files.map((file) => `  ${file}`), ...notes];
  return {
    verdict: "holds",
    diagnostics,
    fields: { files, ...fields },
    text: `${lines.join("\n")}\n`,
  };
}
