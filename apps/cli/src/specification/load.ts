// MACHINE on the command line: a built-in machine's name, or the path of a `.mch` file or of a module.

import { existsSync, statSync } from "node:fs";
import {
  findMachine,
  findSpecification,
  MACHINE_NAMES,
  SPECIFICATION_NAMES,
} from "@b-machines/catalogue";
import { excerpt, InputError } from "@b-machines/kernel";
import { didYouMean, typecheck, type Typechecked } from "@b-machines/language";
import { typecheckFile } from "@b-machines/language/node";
import { constantsOf, noSpecification } from "@b-machines/session";
import { constantsFilesIn } from "../constants-files.ts";
import { overridesFor } from "../constants.ts";
import { requireKind } from "../file-kinds.ts";
import type { LanguageOptions } from "../options.ts";
import { isModule } from "./module-name.ts";
import { loadModule } from "./module.ts";

const NAMES = [...new Set([...SPECIFICATION_NAMES, ...MACHINE_NAMES])];

export type Located = Awaited<ReturnType<typeof locate>>;

/** What MACHINE stands for. A module is run to find that out, so a command does this once. */
export async function locate(name: string) {
  const module = isModule(name) ? await loadModule(name) : undefined;
  const builtIn = findMachine(name);
  return {
    name,
    module,
    isBuiltIn: builtIn !== undefined,
    isTypeScriptAlone: module
      ? module.specificationFile === undefined
      : builtIn !== undefined && !SPECIFICATION_NAMES.includes(name),
    typescript: async () => module?.machine ?? builtIn?.load(),
  };
}

async function typecheckMachine(
  { name, module, isTypeScriptAlone }: Located,
  options: LanguageOptions,
): Promise<Typechecked> {
  requireKind(name, "machine");
  if (isTypeScriptAlone) throw noSpecification(module?.machine.name ?? name, "this command");
  const builtIn = await findSpecification(`${name}.mch`);
  if (builtIn) return typecheck(builtIn, { find: findSpecification, atelierB: options.atelierB });
  if (/[./\\]/.test(name) || (existsSync(name) && !statSync(name).isDirectory()))
    return typecheckFile(module?.specificationFile ?? name, options);
  const hint = existsSync(`${name}.mch`)
    ? ` For the file, write ${name}.mch.`
    : didYouMean(name, NAMES) || ` Choose ${NAMES.join(", ")}, or a .mch, .ts or .js file.`;
  const message = `there is no built-in machine "${excerpt(name)}".${hint}`;
  throw new InputError({ code: "unknown-machine", message });
}

/** Its well-typed B text, and the flags' overrides. `warnings` has those of both, and `diagnostics` the text's alone. */
export async function loadSpecification(
  machine: Located,
  options: LanguageOptions,
  settable = constantsOf,
) {
  const { specification, diagnostics } = await typecheckMachine(machine, options);
  if (!specification) throw new InputError(diagnostics);
  const given = await overridesFor(specification.name, settable(specification), options);
  return {
    specification,
    diagnostics,
    overrides: given.overrides,
    warnings: [...diagnostics, ...given.warnings],
    inputs: inputsOf(machine, specification.files, options),
  };
}

/** The files on disk that a command has read. */
export function inputsOf(
  { name, module }: Located,
  files: readonly string[],
  options: LanguageOptions,
): string[] {
  return [
    ...(NAMES.includes(name) ? [] : files),
    ...(module ? [name] : []),
    ...constantsFilesIn(options).map(({ path }) => path),
  ];
}
