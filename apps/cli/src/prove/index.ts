// The main thread's part of a command that needs the solver.

import { availableParallelism } from "node:os";
import type { Diagnostic } from "@b-machines/kernel";
import type { Job } from "../supervision/jobs.ts";
import { supervise } from "../supervision/supervise.ts";
import type { Result } from "../verdict.ts";
import { SolverPool } from "./solver-pool.ts";

/** Each Z3 may take some hundred megabytes. */
const MAX_WORKERS = 4;

/** Supervises a job, with solvers for as long as it runs. */
export async function withSolvers<Name extends "prove" | "hoare" | "classes">(
  name: Name,
  argument: string,
  options: Parameters<Job<Name>>[1],
) {
  const { workers = Math.min(availableParallelism(), MAX_WORKERS) } = options as {
    workers?: number;
  };
  const pool = new SolverPool(workers);
  const ending = supervise(name, argument, { ...options, workers }, { solver: pool.solver });
  return ending.finally(() => pool.close());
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

/** `nothing` holds the command's JSON fields for when it is stopped before it has an answer. */
const solving =
  <Name extends "prove" | "hoare">(name: Name, nothing: Record<string, never[]>) =>
  async (argument: string, options: Parameters<Job<Name>>[1]): Promise<Result> => {
    const ending = await withSolvers(name, argument, options);
    return ending.value ?? unanswered(ending, nothing);
  };

export const prove = solving("prove", { obligations: [] });
export const hoare = solving("hoare", { conditions: [] });
