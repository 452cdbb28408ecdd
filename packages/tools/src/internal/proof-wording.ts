export { describeObligation, describeProof } from "../prover/wording.ts";
