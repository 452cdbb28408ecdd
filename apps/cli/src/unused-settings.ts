// Among several machines, a flag that sets constants is for those that have them. One that fits none is a mistake.

import type { Diagnostic } from "@b-machines/kernel";
import type { Result } from "./verdict.ts";

interface UnusedSetting extends Diagnostic {
  /** Such as `--set gridSize` or `--board`. */
  readonly setting: string;
}

export function unusedSetting(setting: string, message: string): UnusedSetting {
  return { code: "unused-setting", severity: "warning", message, setting };
}

const unusedIn = ({ diagnostics }: Pick<Result, "diagnostics">) =>
  diagnostics.flatMap((each) => ("setting" in each ? String(each.setting) : []));

/** A machine that was stopped before it was read may have the constant, so nothing is then said. */
export function settingsUsedByNone(results: readonly Pick<Result, "diagnostics">[]): Diagnostic[] {
  const [first = [], ...others] = results.map(unusedIn);
  return first
    .filter((setting) => others.every((unused) => unused.includes(setting)))
    .map((setting) => ({ code: "usage", message: `${setting} fits none of the machines` }));
}
