import { InputError } from "@b-machines/kernel";
import { solverOf, type Solver, type Z3Module } from "../prover/solver.ts";

let loading: Promise<Solver> | undefined;

/** Z3, from the optional package z3-solver. It starts at the first question, since that takes half a second. */
export const z3: Solver = async (script) => (await (loading ??= load()))(script);

async function load(): Promise<Solver> {
  const { init } = await import("z3-solver").catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== "ERR_MODULE_NOT_FOUND") throw error;
    throw new InputError({
      code: "no-solver",
      message: "proving needs the package z3-solver. Install it beside this one",
    });
  });
  return solverOf((await init()).em as Z3Module);
}
