// The part of `bm test --generate` that runs in a thread of its own.

import { InputError } from "@b-machines/kernel";
import { generateFile } from "@b-machines/scenarios";
import { SaveFile } from "@b-machines/session/node";
import { loadRunnable } from "../specification/model.ts";
import { refusalToReplace } from "../specification/output.ts";
import type { Supervisor } from "../supervision/jobs.ts";
import { machineFrom } from "./naming.ts";
import type { TestOptions } from "./options.ts";

export async function generating(name: string, options: TestOptions, supervisor: Supervisor) {
  const { model, text, overrides, sizes, warnings, inputs } = await loadRunnable(name, options);
  const { output, force, seed, state: assertsState } = options;
  const refusal = output !== undefined && refusalToReplace(new SaveFile(output), inputs, force);
  if (refusal) throw new InputError(refusal);
  supervisor.report("looking for a way to each branch and report (Ctrl-C stops)");
  const machine = machineFrom(output, name, inputs);
  // Only a B text shows its branches.
  const file = generateFile(text ?? model, machine, { sizes, overrides }, { seed, assertsState });
  return { ...file, warnings, inputs, hasBranches: text !== undefined };
}
