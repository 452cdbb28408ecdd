// The main thread's part of a command that needs the solver.

import { availableParallelism } from "node:os";
import type { Job } from "../supervision/jobs.ts";
import { supervise } from "../supervision/supervise.ts";
import type { Result } from "../verdict.ts";
import { SolverPool } from "./solver-pool.ts";

/** Each Z3 may take some hundred megabytes. */
const MAX_WORKERS = 4;

/** `nothing` holds the command's JSON fields for when it is stopped before it has an answer. */
const solving =
  <Name extends "prove" | "hoare">(name: Name, nothing: Record<string, never[]>) =>
  async (argument: string, options: Parameters<Job<Name>>[1]): Promise<Result> => {
    const { workers = Math.min(availableParallelism(), MAX_WORKERS) } = options as {
      workers?: number;
    };
    const pool = new SolverPool(workers);
    const ending = supervise(name, argument, { ...options, workers }, { solver: pool.solver });
    const { value, refusal, stopped = "" } = await ending.finally(() => pool.close());
    if (value) return value;
    if (refusal) return { verdict: "invalid", diagnostics: refusal };
    const message = `undecided: ${stopped}`;
    const diagnostics = [{ code: "interrupted", severity: "warning", message }] as const;
    return { verdict: "undecided", diagnostics, fields: nothing };
  };

export const prove = solving("prove", { obligations: [] });
export const hoare = solving("hoare", { conditions: [] });
