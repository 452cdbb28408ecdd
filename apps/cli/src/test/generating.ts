// The part of `bm test --generate` that runs in a thread of its own.

import { InputError, startTrace } from "@b-machines/kernel";
import { generateScenarios, linesOfSettings } from "@b-machines/scenarios";
import { SaveFile } from "@b-machines/session/node";
import { loadRunnable } from "../specification/model.ts";
import { refusalToReplace } from "../specification/output.ts";
import type { Supervisor } from "../supervision/jobs.ts";
import type { TestOptions } from "./options.ts";

export async function generating(name: string, options: TestOptions, supervisor: Supervisor) {
  const { model, text, overrides, sizes, warnings, inputs } = await loadRunnable(name, options);
  const { output, force, seed, state: assertsState } = options;
  const refusal = output !== undefined && refusalToReplace(new SaveFile(output), inputs, force);
  if (refusal) throw new InputError(refusal);
  // Only a B text shows its branches.
  const searched = text ?? model;
  if (Object.keys(overrides).length > 0) startTrace(searched, overrides);
  supervisor.report("looking for a way to each branch and report (Ctrl-C stops)");
  const { scenarios, unreached, isExhaustive, fault } = generateScenarios(searched, {
    overrides,
    seed,
    assertsState,
  });
  const settings = linesOfSettings({ sizes, overrides });
  return {
    scenarios,
    unreached,
    isExhaustive,
    fault,
    settings,
    warnings,
    inputs,
    hasBranches: text !== undefined,
  };
}
