import type { Solver } from "@b-machines/prover";

export const MEMORY_IS_SHORT = "memory is running short";

/** Once the `signal` is aborted, the next question throws its reason, which ends the job. */
export function stoppable(solver: Solver, signal: AbortSignal | undefined): Solver {
  if (!signal) return solver;
  return async (script, milliseconds) => {
    // The solver runs on this thread, which must have a turn to hear of the abort.
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    return solver(script, milliseconds);
  };
}
