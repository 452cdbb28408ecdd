export { developmentOf, type Development } from "./development.ts";
export {
  excerptsOf,
  isWithin,
  linesOf,
  outermost,
  withUses,
  type Line,
  type MachineExcerpts,
} from "./excerpts.ts";
export { Expander } from "./expansion.ts";
export { highlight, highlightWith, type Highlight } from "./highlight.ts";
export { EXTERNAL_NAMES, isExternal, type External } from "./library/externals.ts";
export { hasFittingFormat, piecesOfFormat } from "./library/format.ts";
export type { TypecheckOptions } from "./load.ts";
export { namesOf, RESERVED_WORDS, type FileNames, type Meaning } from "./names.ts";
export { OPERATORS, requirementsOf, type Operator } from "./operators.ts";
export { plural } from "./plural.ts";
export { checkQuery, type QueryOptions } from "./query.ts";
export { Abandoned, placeOf, quoted, Reporter } from "./reporter.ts";
export type { Condition } from "./row.ts";
export {
  baseName,
  fileOf,
  isComponentFile,
  locate,
  NOWHERE,
  stemOf,
  textOf,
  type Source,
  type Span,
} from "./source.ts";
export {
  edited,
  internalsOf,
  typecheck,
  type MachineOutline,
  type Specification,
  type Typechecked,
} from "./specification.ts";
export { didYouMean } from "./suggestion.ts";
export { Cursor } from "./syntax/cursor.ts";
export { elementAt, printTree, type Edit } from "./syntax/editing.ts";
export { parseFormula } from "./syntax/formulas.ts";
export type { Token } from "./syntax/lexer.ts";
export { buildTree, elementsOf, type NodeRange, type SyntaxNode } from "./syntax/lossless.ts";
export { syntaxTreeOf } from "./syntax/machine.ts";
export { printFormula } from "./syntax/print.ts";
export { QUOTED_WORD, suffixed } from "./syntax/strings.ts";
export type {
  Assignment,
  Binder,
  Call,
  Component,
  Conditional,
  Definition,
  Formula,
  Local,
  Loop,
  Name,
  Node,
  Operation,
  RecordForm,
  Substitution,
} from "./syntax/tree.ts";
export { words } from "./syntax/vocabulary.ts";
export {
  conjunctsOf,
  effectOf,
  isEmptyLiteral,
  isFormula,
  isOperation,
  mapFormula,
  namesIn,
  nodesIn,
  partsOf,
  present,
  rootOf,
  subformulas,
} from "./syntax/walk.ts";
export { standsForASet, type Linked } from "./typing/links.ts";
export type { CheckedMachine } from "./typing/machine.ts";
export { checkTypingOrder } from "./typing/typing-order.ts";
export { isIncluded, Scope, type Declaration, type OperationSymbol } from "./typing/scope.ts";
export {
  BOOLEAN,
  givenIn,
  INTEGER,
  mapType,
  pair,
  PREDICATE,
  printType,
  relation,
  sequence,
  set,
  shallow,
  someLeaf,
  STRING,
  tuple,
  unify,
  unknown,
  writtenName,
  type Type,
} from "./typing/type.ts";
