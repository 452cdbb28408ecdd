export { developmentOf, type Development } from "./development.ts";
export { commentOn } from "./editing/comments.ts";
export { quickFixOf, type QuickFix, type TextEdit } from "./editing/edits.ts";
export { inPath } from "./editing/embedded.ts";
export { knowledgeOfFormula } from "./editing/formula.ts";
export {
  explanationOfKeyword,
  identityOf,
  itemAt,
  offerOf,
  offerOfKeyword,
  startAfterDot,
  startOfWord,
  withoutPrefix,
  type Entry,
  type Explanation,
  type Knowledge,
  type Meaning,
  type Mention,
  type NameKind,
  type Offer,
  type Offers,
  type OutlineItem,
} from "./editing/knowledge.ts";
export type { Meanings } from "./editing/meanings.ts";
export { withPrefixes } from "./editing/mentions.ts";
export { RESERVED_WORDS, wordsOfFormulas } from "./editing/offers.ts";
export { notesOn } from "./editing/operator-notes.ts";
export { outlineItem } from "./editing/outline.ts";
export {
  diagnoseDefinitions,
  diagnoseMachine,
  knowledgeOf,
  readerOf,
  type Diagnosis,
  type MachineDiagnosis,
  type Reader,
} from "./editing/reading.ts";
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
export { after, replacing, type Fix } from "./fixes.ts";
export { highlight, highlightWith, placed, type Highlight, type Piece } from "./highlight.ts";
export { EXTERNAL_NAMES, isExternal, type External } from "./library/externals.ts";
export { hasFittingFormat, piecesOfFormat } from "./library/format.ts";
export type { TypecheckOptions } from "./load.ts";
export { OPERATORS, requirementsOf, type Operator } from "./operators.ts";
export { plural } from "./plural.ts";
export { checkQuery, type QueryOptions } from "./query.ts";
export { Abandoned, placeOf, quoted, Reporter } from "./reporter.ts";
export type { Condition } from "./row.ts";
export {
  baseName,
  fileOf,
  isComponentFile,
  lineStartsOf,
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
export { correction, didYouMean } from "./suggestion.ts";
export { Cursor, type Misuses } from "./syntax/cursor.ts";
export { elementAt, printTree, type Edit } from "./syntax/editing.ts";
export { parseFormula } from "./syntax/formulas.ts";
export { refusalAt, startOfCode, type Token } from "./syntax/lexer.ts";
export {
  buildTree,
  elementsOf,
  type NodeRange,
  type Range,
  type SyntaxNode,
} from "./syntax/lossless.ts";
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
