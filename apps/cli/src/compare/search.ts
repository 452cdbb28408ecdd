// The part of `bm compare` that runs in a thread of its own: it reads the two machines and compares them.

import type { Diagnostic } from "@b-machines/kernel";
import { compare, MEMORY_IS_SHORT, type ComparisonReport } from "@b-machines/session";
import { locate } from "../specification/load.ts";
import { loadRunnable, loadWritten } from "../specification/model.ts";
import { isModule } from "../specification/module-name.ts";
import type { Supervisor } from "../supervision/jobs.ts";
import { isMemoryShort } from "../supervision/memory.ts";
import type { CompareCommandOptions } from "./index.ts";

export type Compared = ComparisonReport & { readonly warnings: readonly Diagnostic[] };

/** With no `other`, it only reads the reference. */
export async function search(
  name: string,
  options: CompareCommandOptions & { readonly other: string | undefined },
  supervisor: Supervisor<Compared | undefined>,
): Promise<Compared | undefined> {
  const reference = await load(name, options);
  if (options.other === undefined) return undefined;
  const other = await load(options.other, options);
  const warnings = warningsOf(reference.warnings, other.warnings);
  const report = await compare(reference, other, {
    ...options,
    isUnbounded: options.timeout !== undefined,
    solver: supervisor.solver,
    onProgress(soFar) {
      const status = `${soFar.states} pairs of states, ${soFar.walkSteps} guided calls (Ctrl-C stops)`;
      supervisor.report(status, { ...soFar, warnings });
    },
    reasonToStop: () => (isMemoryShort(0) ? MEMORY_IS_SHORT : undefined),
  });
  return { ...report, warnings };
}

/** A built-in name means its B, which the solver can read. A module means its TypeScript. */
async function load(name: string, given: CompareCommandOptions) {
  const options = { ...given, isOneOfSeveral: true };
  const machine = isModule(name) ? undefined : await locate(name);
  if (machine && !machine.isTypeScriptAlone) return loadWritten(machine, options);
  const { model, overrides, sizes, warnings } = await loadRunnable(name, options);
  return { model, overrides, sizes, warnings };
}

/** A setting that only one of the two has is likely to be why they differ, so that is said. It is unused only if neither has it. */
function warningsOf(...both: (readonly Diagnostic[])[]): Diagnostic[] {
  const settingOf = (each: Diagnostic) => ("setting" in each ? each.setting : undefined);
  const all = both.flat().map((each): Diagnostic => {
    const setting = settingOf(each);
    const isUnused = both.every((own) => own.some((one) => settingOf(one) === setting));
    return setting === undefined || isUnused
      ? each
      : { code: each.code, severity: "warning", message: each.message };
  });
  return [...new Map(all.map((each) => [JSON.stringify(each), each])).values()];
}
