export { canBeSetUp, satisfiable } from "./evaluator/constants.ts";
export { modelOf, modelOfSystem, type Query, type SpecificationModel } from "./evaluator/model.ts";
export { passagesFor, type Passage } from "./evaluator/passages.ts";
export { exact } from "./evaluator/values/integers.ts";
export { ARROWS } from "./evaluator/values/relation-spaces.ts";
export {
  guesserOf,
  witnessSearch,
  type Guess,
  type Valuation,
  type WitnessSearch,
} from "./evaluator/witness.ts";
export type { SizeOptions } from "@b-machines/system";
export { animationOf, type Animation } from "./explorer/animation-function.ts";
export {
  alternativesTo,
  animateCall,
  animateStart,
  brokenClauses,
  changedVariables,
  randomStep,
  type Animated,
} from "./explorer/animation.ts";
export {
  formatCall,
  formatHeader,
  formatStep,
  literalIn,
  parseCall,
  type Call,
} from "./explorer/call.ts";
export { check } from "./explorer/check.ts";
export { compare } from "./explorer/comparison/compare.ts";
export type {
  Compared,
  CompareOptions,
  Comparison,
  ComparisonProgress,
  Deviation,
  Difference,
  Mapping,
  Proviso,
  ReferenceFault,
  Relation,
} from "./explorer/comparison/verdicts.ts";
export { givenIn, isListed, notationOf } from "./explorer/comparison/translation.ts";
export { conform, type Conformance, type ConformOptions } from "./explorer/conform.ts";
export { cover, type Covering } from "./explorer/covering/search.ts";
export type { Target } from "./explorer/covering/targets.ts";
export { defaultSizeWarnings } from "./explorer/default-sizes.ts";
export { drawingsOf, type Drawing, type Grid } from "./explorer/drawings.ts";
export { finished } from "./explorer/finishing.ts";
export { follow, type Followed } from "./explorer/following.ts";
export { enabledCalls, offerOf, type Lead } from "./explorer/offers.ts";
export { graphOfStates, graphOfTrace } from "./explorer/pictures.ts";
export { possibleStarts, possibleSteps, type Possibilities } from "./explorer/possibilities.ts";
export { explore, type Explored } from "./explorer/reachability.ts";
export { checkTemporal, type TemporalResult } from "./explorer/temporal/check.ts";
export { assist } from "./explorer/workers/assist.ts";
export { picker } from "./explorer/space.ts";
export type {
  Brief,
  CheckOptions,
  CheckResult,
  Counterexample,
  Progress,
  Runs,
  StatePredicate,
  Workers,
} from "./explorer/verdicts.ts";
export {
  coverageWarnings,
  describeCheck,
  describeSets,
  symmetryWarnings,
} from "./explorer/wording.ts";
