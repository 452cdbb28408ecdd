export {
  and,
  carrierOf,
  choose,
  declared,
  elementOf,
  FALSE,
  guardOf,
  implies,
  integer,
  isFalse,
  isTrue,
  nameOf,
  not,
  operation,
  or,
  predicate,
  quantified,
  sidesOf,
  TRUE,
  tupleOf,
  typeOf,
  updated,
} from "./building.ts";
export { elaborate, elaborateEach, type Subsystem } from "./elaborate.ts";
export { gather } from "./gather.ts";
export { conjunctsWith, replacedBy, type Equation } from "./overrides.ts";
export { relianceOnDefault, smallValueOf } from "./preferences.ts";
export { deferredElementsIn, readFormula } from "./queries.ts";
export { declarationIn } from "./resolving.ts";
export { overridesOf } from "./settable.ts";
export { SIZE_RANGES } from "./size-ranges.ts";
export { resized, type SizeOptions } from "./sizes.ts";
export type {
  Abstraction,
  Any,
  Assert,
  Assign,
  Branching,
  Call,
  Constant,
  Element,
  GivenSet,
  Instance,
  Level,
  Local,
  Named,
  Operation,
  Substitution,
  System,
  Typed,
  While,
} from "./system.ts";
export {
  changedBy,
  clauseName,
  conjunctsIn,
  formulasOf,
  mentions,
  outermostOf,
  partsOf,
  predicatesOf,
} from "./walk.ts";
