// The main thread's part of `bm check`: it starts the search, and stops it when that is due.

import type { OutputOptions } from "../options.ts";
import { usage } from "../refusals.ts";
import { MACHINES, onlyOneOf, runOnEach } from "../several.ts";
import { supervise } from "../supervision/supervise.ts";
import type { Result } from "../verdict.ts";

export interface CheckCommandOptions extends OutputOptions {
  readonly deadlock: boolean;
  readonly depth?: number;
  readonly maxStates?: number;
  readonly timeout?: number;
  readonly scope?: string;
  readonly goal?: string;
  readonly ltl?: readonly string[];
  readonly symmetry?: boolean;
  readonly workers?: number;
  readonly seed?: number;
  readonly save?: string;
  readonly json?: boolean;
}

export async function check(
  names: readonly string[],
  options: CheckCommandOptions,
): Promise<Result> {
  const only = await onlyOneOf(names, MACHINES);
  if (only !== undefined) return checkOne(only, options);
  if (options.save !== undefined)
    throw usage("--save writes one machine's trace. Give that machine alone");
  const run = (machine: string) => checkOne(machine, { ...options, isOneOfSeveral: true });
  return runOnEach(names, MACHINES, run, options);
}

async function checkOne(machine: string, options: CheckCommandOptions): Promise<Result> {
  const limits = { seconds: options.timeout, watchesMemory: true };
  // The code that prints the result is loaded while the other thread searches.
  const [ending, { conclusionOf }] = await Promise.all([
    supervise("check", machine, options, limits),
    import("./conclusion.ts"),
  ]);
  return conclusionOf(machine, options, ending);
}
