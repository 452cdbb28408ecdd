// MACHINE on the command line: a built-in machine's name, or the path of a `.mch` file.

import { existsSync, statSync } from "node:fs";
import { findSpecification, SPECIFICATION_NAMES } from "@b-machines/catalogue";
import { excerpt, InputError } from "@b-machines/kernel";
import { didYouMean } from "@b-machines/tools/explorer";
import { typecheck, type Specification, type Typechecked } from "@b-machines/tools/language";
import { typecheckFile } from "@b-machines/tools/node";
import type { LanguageOptions } from "../options.ts";

export async function typecheckMachine(
  machine: string,
  options: LanguageOptions,
): Promise<Typechecked> {
  const builtIn = await findSpecification(`${machine}.mch`);
  if (builtIn) return typecheck(builtIn, { find: findSpecification, atelierB: options.atelierB });
  if (/[./\\]/.test(machine) || (existsSync(machine) && !statSync(machine).isDirectory())) {
    return typecheckFile(machine, options);
  }
  const hint = existsSync(`${machine}.mch`)
    ? ` For the file, write ${machine}.mch.`
    : didYouMean(machine, SPECIFICATION_NAMES) ||
      ` Choose ${SPECIFICATION_NAMES.join(", ")}, or a .mch file.`;
  const message = `there is no built-in machine "${excerpt(machine)}".${hint}`;
  throw new InputError({ code: "unknown-machine", message });
}

/** For the commands that can do nothing with an ill-typed machine. */
export async function loadSpecification(
  machine: string,
  options: LanguageOptions,
): Promise<Typechecked & { specification: Specification }> {
  const { specification, diagnostics } = await typecheckMachine(machine, options);
  if (!specification) throw new InputError(diagnostics);
  return { specification, diagnostics };
}

export function constantsOf({ machines }: Specification): string[] {
  return machines.flatMap(({ constants }) => constants);
}

/** The files on disk that a command has read. */
export function inputsOf(
  machine: string,
  { files }: Specification,
  { board }: LanguageOptions,
): string[] {
  return [
    ...(SPECIFICATION_NAMES.includes(machine) ? [] : files),
    ...(board === undefined ? [] : [board]),
  ];
}
