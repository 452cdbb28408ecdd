// The main thread's part of `bm compare`: it starts one comparison after another, and stops each when that is due.

import { InputError } from "@b-machines/kernel";
import type { Solver } from "@b-machines/prover";
import type { LanguageOptions } from "../options.ts";
import { SolverPool } from "../prove/solver-pool.ts";
import { usage } from "../refusals.ts";
import { MACHINES, onlyOneOf, runOnEach } from "../several.ts";
import { supervise } from "../supervision/supervise.ts";
import { settingsUsedByNone } from "../unused-settings.ts";
import type { Result } from "../verdict.ts";
import { resultOf, unanswered } from "./report.ts";

export interface CompareCommandOptions extends LanguageOptions {
  readonly rename?: boolean;
  readonly constants?: boolean;
  readonly depth?: number;
  readonly maxStates?: number;
  readonly timeout?: number;
  readonly seed?: number;
  readonly json?: boolean;
}

export async function compare(
  reference: string,
  others: readonly string[],
  options: CompareCommandOptions,
): Promise<Result> {
  if (await MACHINES.isFolder(reference))
    throw usage(
      `the reference is one machine, and ${reference} is a folder. Give the folder after it`,
    );
  const only = await onlyOneOf(others, MACHINES);
  if (only !== undefined) {
    const result = await compareOne(reference, only, options);
    const misuses = settingsUsedByNone([result]);
    if (misuses.length > 0) throw new InputError([...result.diagnostics, ...misuses]);
    return { ...result, fields: { reference, comparisons: [inJson(only, result)] } };
  }
  // A reference that cannot be read is reported once, and not for each machine.
  const { refusal } = await supervise(
    "compare",
    reference,
    { ...options, other: undefined },
    limitsOf(options),
  );
  if (refusal)
    return { verdict: "invalid", diagnostics: refusal, fields: { reference, comparisons: [] } };
  const all = await runOnEach(others, MACHINES, (other) => compareOne(reference, other, options), {
    ...options,
    areAnswers: true,
  });
  return {
    ...all,
    fields: { reference, comparisons: all.results.map((each) => inJson(each.file, each)) },
  };
}

/** The budget counts work, and ends well before this. A module that never returns does none that is counted. */
const MOST_SECONDS = 120;

function limitsOf({ timeout, depth, maxStates }: CompareCommandOptions) {
  const hasBudget = depth === undefined && maxStates === undefined;
  return { seconds: timeout ?? (hasBudget ? MOST_SECONDS : undefined), watchesMemory: true };
}

async function compareOne(
  reference: string,
  other: string,
  options: CompareCommandOptions,
): Promise<Result> {
  // Few comparisons need Z3, which is slow to start.
  let pool: SolverPool | undefined;
  const solver: Solver = (...question) => (pool ??= new SolverPool(1)).solver(...question);
  const { value, refusal, stopped } = await supervise(
    "compare",
    reference,
    { ...options, other },
    { ...limitsOf(options), solver },
  ).finally(() => pool?.close());
  if (refusal) return { verdict: "invalid", diagnostics: refusal };
  return value ? resultOf(reference, other, value, stopped) : unanswered(other, stopped ?? "");
}

function inJson(machine: string, { verdict, diagnostics, fields }: Result) {
  return { machine, verdict, ...fields, diagnostics };
}
