// Runs work that needs the solver so that it can be stopped. Z3 holds the thread during a question.

import { setImmediate } from "node:timers/promises";
import { z3 } from "@b-machines/tools/node";
import type { Solver } from "@b-machines/tools/prover";
import type { Result } from "../verdict.ts";

const INTERRUPTED = new Error("it was interrupted");

/** Ctrl-C takes effect before the next question. `fields` are the JSON of a run that decided nothing. */
export async function withSolver(
  fields: NonNullable<Result["fields"]>,
  work: (solver: Solver) => Promise<Result>,
): Promise<Result> {
  // The handlers that tidy up after a save would make these wait for Z3, and nothing is saved here.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.removeAllListeners(signal);
  let isInterrupted = false;
  process.once("SIGINT", () => (isInterrupted = true));
  try {
    return await work(async (script) => {
      await setImmediate();
      if (isInterrupted) throw INTERRUPTED;
      return z3(script);
    });
  } catch (error) {
    if (error !== INTERRUPTED) throw error;
    return {
      verdict: "undecided",
      diagnostics: [
        { code: "interrupted", severity: "warning", message: `undecided: ${INTERRUPTED.message}` },
      ],
      fields,
    };
  }
}
