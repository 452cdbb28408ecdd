// The part of `bm check` that runs in a thread of its own: it reads the machine and searches it.

import { getHeapStatistics } from "node:v8";
import { InputError } from "@b-machines/kernel";
import { check, MEMORY_IS_SHORT, sizesIn, type CheckReport } from "@b-machines/session";
import { SaveFile } from "@b-machines/session/node";
import { titleOf } from "../constants.ts";
import { loadRunnable } from "../specification/model.ts";
import { refusalToReplace } from "../specification/output.ts";
import type { Supervisor } from "../supervision/jobs.ts";
import type { CheckCommandOptions } from "./index.ts";

type Searched = CheckReport & { readonly inputs: readonly string[] };

export async function search(
  name: string,
  options: CheckCommandOptions,
  supervisor: Supervisor<Searched>,
): Promise<Searched> {
  const machine = await loadRunnable(name, options);
  const { model, overrides, warnings, inputs, versions } = machine;
  const { save, force } = options;
  // A long search should not end in a refusal to save it.
  const refusal = save !== undefined && refusalToReplace(new SaveFile(save), inputs, force);
  if (refusal) throw new InputError(refusal);

  const searched = (report: CheckReport) => ({
    ...report,
    warnings: [...warnings, ...report.warnings],
    inputs,
  });
  const report = check(machine, {
    ...options,
    title: titleOf(model.name, overrides),
    scope: [options.scope, "--scope"],
    goal: [options.goal, "--goal"],
    isUnbounded: options.timeout !== undefined,
    save: save === undefined ? undefined : { versions, sizes: sizesIn(options) },
    onProgress(soFar) {
      const { states, transitions, depth } = soFar;
      const status = `${states} states, ${transitions} transitions, depth ${depth} (Ctrl-C stops)`;
      supervisor.report(status, searched(soFar));
    },
    reasonToStop: ({ bytes }) => (isMemoryShort(bytes) ? MEMORY_IS_SHORT : undefined),
  });
  return searched(report);
}

/**
 * Only this thread can see its heap. V8's limit includes the young generation, whose size cannot be asked for,
 * so the largest that Node gives it is taken off. The collector needs room to work, so only 70% of the rest is
 * used. Packed states lie outside the heap, and are allowed the same amount.
 */
function isMemoryShort(bytesOfStates: number): boolean {
  const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
  return Math.max(used, bytesOfStates) > 0.7 * Math.max(limit - 192 * 2 ** 20, limit / 4);
}
