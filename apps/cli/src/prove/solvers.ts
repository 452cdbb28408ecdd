import { availableParallelism } from "node:os";
import type { Solver } from "@b-machines/prover";
import { wasInterrupted } from "../supervision/interruption.ts";
import type { Job } from "../supervision/jobs.ts";
import { supervise, type Terms } from "../supervision/supervise.ts";
import { SolverPool } from "./solver-pool.ts";

/** Each Z3 may take some hundred megabytes. */
const MAX_WORKERS = 4;

export type Solving = "prove" | "hoare" | "classes" | "marks";

/** Supervises jobs one after another. They share solvers, since starting Z3 takes longer than most proofs. */
export class Solvers {
  readonly #workers: number;
  #pool: SolverPool | undefined;

  constructor(options: object) {
    const { workers } = options as { workers?: number };
    this.#workers = workers ?? Math.min(availableParallelism(), MAX_WORKERS);
  }

  async supervise<Name extends Solving>(
    name: Name,
    argument: string,
    options: Parameters<Job<Name>>[1],
    terms: Pick<Terms<never>, "onStatus"> = {},
  ) {
    const workers = this.#workers;
    // After Ctrl-C no job starts, so no Z3 should.
    if (wasInterrupted()) return supervise(name, argument, options);
    const pool = (this.#pool ??= new SolverPool(workers));
    let unanswered = 0;
    const solver: Solver = async (...question) => {
      unanswered++;
      try {
        return await pool.solver(...question);
      } finally {
        unanswered--;
      }
    };
    try {
      return await supervise(name, argument, { ...options, workers }, { ...terms, solver });
    } finally {
      // The next job must not wait behind questions that this one has abandoned.
      if (unanswered > 0) this.close();
    }
  }

  close(): void {
    this.#pool?.close();
    this.#pool = undefined;
  }
}
