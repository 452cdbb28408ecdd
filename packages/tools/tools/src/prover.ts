export {
  prove,
  solverOf,
  type Addition,
  type Counterexample,
  type Obligation,
  type Proof,
  type ProofCache,
  type ProveOptions,
  type Residue,
  type Solver,
  type Z3Module,
} from "@b-machines/prover";
