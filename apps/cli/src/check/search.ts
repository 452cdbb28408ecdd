// The part of `bm check` that runs in a thread of its own: it reads the machine and searches it.

import { InputError } from "@b-machines/kernel";
import { check, MEMORY_IS_SHORT, sizesIn, type CheckReport } from "@b-machines/session";
import { SaveFile } from "@b-machines/session/node";
import { titleOf } from "../constants.ts";
import { refusalToReplace } from "../specification/output.ts";
import type { Supervisor } from "../supervision/jobs.ts";
import { isMemoryShort } from "../supervision/memory.ts";
import type { CheckCommandOptions } from "./index.ts";
import { loadStamped, queriesIn, workersFor } from "./workers.ts";

type Searched = CheckReport & { readonly inputs: readonly string[] };

export async function search(
  name: string,
  options: CheckCommandOptions,
  supervisor: Supervisor<Searched>,
): Promise<Searched> {
  const { machine, stamp } = await loadStamped(name, options);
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
    ...queriesIn(options),
    workers: stamp === undefined ? undefined : workersFor(name, options, stamp, supervisor),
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
