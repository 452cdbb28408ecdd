export type {
  Bindings,
  BRecord,
  BSet,
  BString,
  InfiniteSet,
  Pair,
  Relation,
  Sequence,
  Value,
} from "./values/value.ts";
export { maplet, pair, recordOf, stringOf } from "./values/compound.ts";
export {
  add,
  divide,
  integer,
  max,
  min,
  mod,
  multiply,
  power,
  productOf,
  subtract,
  sumOf,
} from "./values/integers.ts";
export {
  intersectionOf,
  interval,
  isProperSubset,
  setFrom,
  setOf,
  subsetsOf,
  unionOf,
} from "./values/set.ts";
export {
  append,
  concat,
  concatAll,
  drop,
  first,
  front,
  itemsOf,
  last,
  prepend,
  reverse,
  sequenceFrom,
  sequenceOf,
  size,
  tail,
  take,
} from "./values/sequence.ts";
export {
  apply,
  closure1,
  compose,
  directProduct,
  dom,
  fnc,
  identity,
  image,
  inverse,
  iterate,
  lambda,
  override,
  parallelProduct,
  ran,
  rel,
  restrictDomain,
  restrictRange,
  subtractDomain,
  subtractRange,
  update,
} from "./values/relation.ts";
export { compare, equal } from "./values/order.ts";
export { canonical } from "./values/canonical.ts";
export { format } from "./values/format.ts";
export { parseValue, parseValues } from "./values/parse.ts";

export { hasType, type BType } from "./types/b-type.ts";
export type { DeferredSet, Domain, EnumeratedSet, MemberOf, MembersOf } from "./types/domain.ts";
export {
  between,
  BOOL,
  deferred,
  domainOf,
  enumerated,
  implementable,
  INTEGER,
  isIn,
  listed,
  NATURAL,
  NATURAL1,
  STRING,
  such,
} from "./types/domain.ts";
export { FIN, FIN1, POW, POW1, product, struct } from "./types/compound-domains.ts";
export {
  iseq,
  iseq1,
  partialBijection,
  partialFunction,
  partialInjection,
  partialSurjection,
  perm,
  relation,
  seq,
  seq1,
  surjectiveRelation,
  totalBijection,
  totalFunction,
  totalInjection,
  totalRelation,
  totalSurjection,
  totalSurjectiveRelation,
  type Arrow,
} from "./types/relation-domains.ts";

export { assertion, assigned, loop, precondition } from "./machine/assertions.ts";
export { guard, type Choose, type Chooser } from "./machine/choice.ts";
export { stateFromJSON, stateToJSON, type Json } from "./state-json.ts";
export { machine } from "./machine/builder.ts";
export type { MachineBuilder } from "./machine/builder-type.ts";
export type {
  Instance,
  InstanceOf,
  InstanceOptions,
  Machine,
  Signature,
  Step,
  StepNotes,
} from "./machine/signature.ts";
export { MachineError, type Fault, type Mismatch } from "./fault.ts";

export type {
  Attempt,
  Candidates,
  Choices,
  ClauseResult,
  ConstantDeclaration,
  Declaration,
  Model,
  OperationDeclaration,
  Outcome,
  Setup,
  StateOf,
} from "./model.ts";

export { startTrace, traceFrom, type StartNotes, type Trace } from "./trace/trace.ts";
export {
  inNotation,
  saveTrace,
  transitionsOf,
  type TraceNotes,
  type TraceSizes,
} from "./trace/save.ts";
export {
  labelOfTrace,
  loadTrace,
  ReplayError,
  settingsOfTrace,
  type LoadedTrace,
} from "./trace/load.ts";
export type { FormulaContext, FormulaReader } from "./trace/formula-reader.ts";
export { excerpt, InputError, printable, type Diagnostic, type Note } from "./diagnostic.ts";
export { formatDiagnostic } from "./diagnostic-text.ts";
