import { join } from "node:path";
import { inNotation } from "@b-machines/kernel";
import { gather } from "@b-machines/tools/language";
import { overridesFor } from "../constants.ts";
import type { OutputOptions } from "../options.ts";
import { usage } from "../refusals.ts";
import type { Result } from "../verdict.ts";
import { constantsOf, inputsOf, loadSpecification } from "./load.ts";
import { writeOutputs } from "./output.ts";
import { withOverrides } from "./typecheck.ts";

export async function exportMachine(
  machine: string,
  folder: string,
  options: OutputOptions,
): Promise<Result> {
  if (folder === "") throw usage("give the name of a folder");
  const { specification, diagnostics } = await loadSpecification(machine, options);
  const { overrides, warnings } = await overridesFor(
    specification.name,
    constantsOf(specification),
    options,
  );
  const gathered = await gather(specification, overrides);
  const outputs = gathered.map(({ file, text }) => ({ file: join(folder, file), text }));
  writeOutputs(outputs, inputsOf(machine, specification, options), options.force);

  const recoded = outputs
    .filter(({ text }) => text.includes("\ufffd"))
    .map(({ file }) => ({ code: "recoded", severity: "warning", file, message: "its original is not UTF-8, so each accented letter in this copy is \ufffd" }) as const);
  const files = outputs.map(({ file }) => file);
  const written = inNotation(overrides);
  return {
    verdict: "holds",
    diagnostics: [...diagnostics, ...warnings, ...recoded],
    fields: { files, overrides: written },
    text: `Exported ${specification.name}${withOverrides(written)}:\n${files.map((file) => `  ${file}\n`).join("")}`,
  };
}
