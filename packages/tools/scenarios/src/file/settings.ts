// The `set` lines of a scenario file, as the sizes and constants with which its machine is opened.

import {
  excerpt,
  format,
  InputError,
  parseValue,
  type Bindings,
  type TraceSizes,
} from "@b-machines/kernel";
import { SIZE_RANGES } from "@b-machines/system";
import type { ScenarioFile } from "./scenario.ts";

/** What a machine is opened with. */
export interface Settings {
  readonly sizes: TraceSizes;
  readonly overrides: Bindings;
}

/** The names are ProB's. */
export const SIZE_NAMES = [
  ["MAXINT", "maxint"],
  ["MININT", "minint"],
  ["DEFAULT_SETSIZE", "setSize"],
] as const;

export function settingOf({ name, value: text }: ScenarioFile["settings"][number]): Settings {
  const refusal = (problem: string) =>
    new InputError({ code: "bad-scenario", message: `${excerpt(name)} must be ${problem}` });
  let value;
  try {
    value = parseValue(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw refusal(`a value, such as 3 or {1, 2}: ${error.message}`);
  }
  const [, size] = SIZE_NAMES.find(([each]) => each === name) ?? [];
  if (!size) return { sizes: {}, overrides: { [name]: value } };
  const { least, most } = SIZE_RANGES[size];
  if (typeof value !== "number" || value < least || value > most)
    throw refusal(`a whole number from ${least} to ${most}`);
  return { sizes: { [size]: value }, overrides: {} };
}

/** The sizes and constants that a file's `set` lines give. */
export function settingsOfScenarios({ settings }: Pick<ScenarioFile, "settings">): Settings {
  return settings.map(settingOf).reduce(
    (all, each) => ({
      sizes: { ...all.sizes, ...each.sizes },
      overrides: { ...all.overrides, ...each.overrides },
    }),
    { sizes: {}, overrides: {} },
  );
}

export function linesOfSettings({ sizes, overrides }: Settings): ScenarioFile["settings"] {
  return [
    ...SIZE_NAMES.map(([name, size]) => [name, sizes[size]] as const),
    ...Object.entries(overrides),
  ].flatMap(([name, value]) => (value === undefined ? [] : { name, value: format(value) }));
}

export const keyOfSettings = (settings: Settings): string =>
  JSON.stringify(linesOfSettings(settings));
