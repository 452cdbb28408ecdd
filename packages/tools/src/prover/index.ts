export { prove } from "./prove.ts";
export { solverOf, type Solver, type Z3Module } from "./solver.ts";
export type { Obligation, Proof, ProveOptions, Counterexample } from "./verdicts.ts";
