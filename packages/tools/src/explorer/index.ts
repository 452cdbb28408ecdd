export {
  animateCall,
  brokenClauses,
  changedVariables,
  enabledCalls,
  type Animated,
} from "./animation.ts";
export { formatCall, formatHeader, parseCall, type Call } from "./call.ts";
export { didYouMean } from "../suggestion.ts";
