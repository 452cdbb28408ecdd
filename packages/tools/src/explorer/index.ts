export {
  alternativesTo,
  animateCall,
  brokenClauses,
  changedVariables,
  enabledCalls,
  randomStep,
  type Animated,
} from "./animation.ts";
export { formatCall, formatStep, parseCall, type Call } from "./call.ts";
export { check } from "./check.ts";
export type {
  CheckOptions,
  CheckResult,
  Counterexample,
  Progress,
  StatePredicate,
} from "./verdicts.ts";
export { conform, type Conformance, type ConformOptions } from "./conform.ts";
export { graphOfStates, graphOfTrace } from "./pictures.ts";
