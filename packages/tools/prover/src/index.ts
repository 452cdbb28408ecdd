export { GAVE_UP, valuesAgainst, whyUnproved } from "./deciding.ts";
export { defaultSizeWarningsOfProof } from "./default-sizes.ts";
export { definednessOf, type Definedness } from "./definedness.ts";
export { prove } from "./prove.ts";
export { freeNamesOf, unknownsOf } from "./sequent.ts";
export type { Universe } from "./smt/script.ts";
export { DEFAULT_EFFORT, solverOf, type Means, type Solver, type Z3Module } from "./solver.ts";
export type {
  Addition,
  Counterexample,
  Obligation,
  Proof,
  ProofCache,
  ProveOptions,
  Residue,
} from "./verdicts.ts";
export { describeAdditions, describeObligation, describeProof, instructionFor } from "./wording.ts";
