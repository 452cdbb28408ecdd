// The main thread's part of a command that needs the solver.

import type { Diagnostic } from "@b-machines/kernel";
import { MACHINES, onlyOneOf, runOnEach, TRIPLES } from "../several.ts";
import type { Job } from "../supervision/jobs.ts";
import type { Result } from "../verdict.ts";
import type { HoareOptions } from "./hoare.ts";
import type { ProveCommandOptions } from "./machine.ts";
import { Solvers, type Solving } from "./solvers.ts";

/** Supervises a job, with solvers for as long as it runs. */
export async function withSolvers<Name extends Solving>(
  name: Name,
  argument: string,
  options: Parameters<Job<Name>>[1],
) {
  const solvers = new Solvers(options);
  return solvers.supervise(name, argument, options).finally(() => solvers.close());
}

/** How a command ends if its job gave no answer. */
export function unanswered(
  { refusal, stopped = "" }: { refusal?: readonly Diagnostic[] | undefined; stopped?: string },
  fields: Record<string, unknown>,
): Result {
  if (refusal) return { verdict: "invalid", diagnostics: refusal };
  const message = `undecided: ${stopped}`;
  const diagnostics = [{ code: "interrupted", severity: "warning", message }] as const;
  return { verdict: "undecided", diagnostics, fields };
}

export async function prove(
  names: readonly string[],
  options: ProveCommandOptions,
): Promise<Result> {
  const only = await onlyOneOf(names, MACHINES);
  const solvers = new Solvers(options);
  const run = async (machine: string) => {
    const own = { ...options, isOneOfSeveral: only === undefined };
    const ending = await solvers.supervise("prove", machine, own);
    return ending.value ?? unanswered(ending, { obligations: [] });
  };
  // What --show prints is B throughout.
  const manner = { json: options.json, margin: options.show === undefined ? "" : "// " };
  const result = only === undefined ? runOnEach(names, MACHINES, run, manner) : run(only);
  return result.finally(() => solvers.close());
}

const MARGINS = { text: "", markdown: "    ", latex: "% " };

export async function hoare(names: readonly string[], options: HoareOptions): Promise<Result> {
  const only = await onlyOneOf(names, TRIPLES);
  const solvers = new Solvers(options);
  const run = async (file: string) => {
    const ending = await solvers.supervise("hoare", file, options);
    return ending.value ?? unanswered(ending, { conditions: [] });
  };
  const manner = { json: options.json, margin: MARGINS[options.format ?? "text"] };
  const result = only === undefined ? runOnEach(names, TRIPLES, run, manner) : run(only);
  return result.finally(() => solvers.close());
}
