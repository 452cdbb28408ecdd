// `--set` and the files of constants, as the constants that they override.

import {
  excerpt,
  format,
  parseValue,
  type Bindings,
  type Diagnostic,
  type Model,
  type Value,
} from "@b-machines/kernel";
import { didYouMean } from "@b-machines/language";
import { readText } from "@b-machines/language/node";
import { diagnosticsOf } from "@b-machines/session";
import { constantsFilesIn } from "./constants-files.ts";
import type { ConstantOptions } from "./options.ts";
import { inFile, usage } from "./refusals.ts";
import { unusedSetting } from "./unused-settings.ts";

export async function overridesFor(
  machine: string,
  constants: readonly string[],
  options: ConstantOptions,
): Promise<{ overrides: Bindings; warnings: readonly Diagnostic[] }> {
  const given = new Map<string, Value>();
  const warnings: Diagnostic[] = [];
  const misfit = (setting: string, message: string) => {
    if (!options.isOneOfSeveral) throw usage(message);
    warnings.push(unusedSetting(setting, message));
  };
  for (const assignment of options.set ?? []) {
    const [name, value] = parseAssignment(assignment);
    if (!constants.includes(name)) {
      const hint = didYouMean(name, constants) || ` It has ${constants.join(", ") || "none"}.`;
      misfit(
        `--set ${excerpt(name)}`,
        `--set: ${machine} has no constant ${excerpt(name)}.${hint}`,
      );
      continue;
    }
    if (given.has(name)) throw usage(`--set gives ${name} twice`);
    given.set(name, value);
  }
  let overrides: Bindings = Object.fromEntries(given);
  for (const { flag, path, constants: needed, misuse, load } of constantsFilesIn(options)) {
    if (!needed.every((name) => constants.includes(name))) {
      misfit(`--${flag}`, misuse(machine));
      continue;
    }
    const { read, maxMebibytes } = await load();
    const text = await readText(path, maxMebibytes);
    const found = inFile(path, () => read(text, overrides));
    overrides = found.constants;
    warnings.push(...found.warnings.map((warning) => ({ ...warning, file: path })));
  }
  return { overrides, warnings };
}

export function overridesOfModel({ name, declarations }: Model, options: ConstantOptions) {
  const constants = declarations.constants.map((each) => each.name);
  return overridesFor(name, constants, options);
}

function parseAssignment(assignment: string): [string, Value] {
  const equals = assignment.indexOf("=");
  if (equals < 1) {
    throw usage(`--set takes constant=value, as in gridSize=12, not "${excerpt(assignment)}"`);
  }
  try {
    return [assignment.slice(0, equals).trim(), parseValue(assignment.slice(equals + 1))];
  } catch (error) {
    const reasons = diagnosticsOf(error).map(({ message }) => message);
    throw usage(`--set ${excerpt(assignment)}: ${reasons.join("; ")}`);
  }
}

/** Each as `name = value`. */
export function equationsOf(bindings: Bindings): string[] {
  return Object.entries(bindings).map(([name, value]) => `${name} = ${format(value)}`);
}

/** `, with gridSize = 2`, or nothing. */
export function withOverrides(overrides: Bindings): string {
  const equations = equationsOf(overrides);
  return equations.length > 0 ? `, with ${equations.join(", ")}` : "";
}

/** `Grid (with gridSize = 2)` */
export function titleOf(machine: string, overrides: Bindings): string {
  return machine + withOverrides(overrides).replace(/^, (.*)/s, " ($1)");
}
