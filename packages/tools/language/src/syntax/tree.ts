// The abstract tree of a machine, which is plain data. The type checker fills in `type` and `declaration`.

import type { Operator } from "../operators.ts";
import type { Span } from "../source.ts";
import type { Declaration, OperationSymbol } from "../typing/scope.ts";
import type { Type } from "../typing/type.ts";

interface FormulaNode {
  readonly span: Span;
  /** It stood in brackets of its own. */
  readonly bracketed?: boolean;
  /** The name that a `@label` comment gave this conjunct. */
  readonly label?: string;
  /** The definitions and arguments that were expanded to give just this formula, the outermost first. */
  readonly origins?: readonly Origin[];
  /** The parser gives the commonest nodes this field at once, since adding one to a copy is slow in V8. */
  type?: Type | undefined;
}

/** A use of a definition or, with `parameter`, a mention of one of its parameters. */
export interface Origin {
  readonly definition: string;
  readonly parameter?: string;
}

export interface Name extends FormulaNode {
  readonly kind: "name";
  /** With any prefixes: `p1.afloat`. */
  readonly name: string;
  /** `x$0` */
  readonly before?: boolean;
  declaration?: Declaration | undefined;
}

/** An operator of the table, with its operands. */
export interface Operation extends FormulaNode {
  readonly kind: "operation";
  readonly operator: Operator;
  readonly operands: readonly Formula[];
  /** It is an equation that defines a name by itself. */
  isRecursive?: boolean;
}

export interface Binder extends FormulaNode {
  readonly kind: "binder";
  readonly binder: "!" | "#" | "{|}" | "%" | "SIGMA" | "PI" | "UNION" | "INTER" | "LET";
  readonly variables: readonly Name[];
  readonly predicate: Formula;
  readonly body?: Formula | undefined;
}

export interface RecordForm extends FormulaNode {
  readonly kind: "rec" | "struct";
  /** A `rec` may leave its labels to its context. */
  readonly fields: readonly { readonly name: string | undefined; readonly value: Formula }[];
}

export interface FieldAccess extends FormulaNode {
  readonly kind: "field";
  readonly record: Formula;
  readonly field: string;
}

export interface Literal extends FormulaNode {
  readonly kind: "integer" | "real" | "string";
  /** An integer in decimal, or a string's content. */
  readonly text: string;
}

/** A predicate or an expression. The type checker tells them apart. */
export type Formula = Name | Literal | Operation | Binder | RecordForm | FieldAccess;

export interface Branch {
  /** One condition, or the values of a CASE. */
  readonly guards: readonly Formula[];
  readonly body: Substitution;
}

export interface Assignment {
  readonly kind: ":=" | "::" | ":()";
  readonly span: Span;
  readonly targets: readonly Formula[];
  /** For `:=` one for each target. Otherwise the set or the predicate. */
  readonly values: readonly Formula[];
}

export interface Call {
  readonly kind: "call";
  readonly span: Span;
  readonly outputs: readonly Formula[];
  readonly operation: Name;
  readonly args: readonly Formula[];
  symbol?: OperationSymbol;
}

export interface Group {
  /** `skip` has no parts, and BEGIN has one. */
  readonly kind: "skip" | "BEGIN" | "||" | ";" | "CHOICE";
  readonly span: Span;
  readonly parts: readonly Substitution[];
}

export interface Conditional {
  readonly kind: "PRE" | "ASSERT" | "IF" | "SELECT" | "CASE";
  readonly span: Span;
  /** What a CASE looks at. */
  readonly subject?: Formula | undefined;
  readonly branches: readonly Branch[];
  readonly otherwise?: Substitution | undefined;
}

export interface Local {
  readonly kind: "ANY" | "LET" | "VAR";
  readonly span: Span;
  readonly variables: readonly Name[];
  readonly predicate?: Formula | undefined;
  readonly body: Substitution;
}

export interface Loop {
  readonly kind: "WHILE";
  readonly span: Span;
  readonly condition: Formula;
  readonly body: Substitution;
  readonly invariant: Formula;
  readonly variant: Formula;
}

export type Substitution = Assignment | Call | Group | Conditional | Local | Loop;

export type Node = Formula | Substitution;

export interface OperationTree {
  readonly name: Name;
  readonly outputs: readonly Name[];
  readonly inputs: readonly Name[];
  readonly body: Substitution;
}

/** A body such as `f(x)` is both a formula and a substitution until it is used as one. */
export interface Definition {
  readonly name: Name;
  readonly parameters: readonly Name[];
  readonly formula: Formula | undefined;
  readonly substitution: Substitution | undefined;
  /** A `;` after the last definition, which Atelier B takes for part of its text. */
  readonly straySemicolon: Span | undefined;
  /** For a name that one of ProB's libraries gives: that library's file. Such a definition has no text. */
  readonly library?: string;
}

export type Link = "SEES" | "USES" | "INCLUDES" | "EXTENDS" | "IMPORTS" | "REFINES";

/** The three kinds of file in a development. The code calls each of them a machine. */
export type Component = "MACHINE" | "REFINEMENT" | "IMPLEMENTATION";

/** `c = E` in the VALUES clause. */
export interface Valuation {
  readonly name: Name;
  readonly value: Formula;
}

export interface Reference {
  readonly link: Link;
  readonly span: Span;
  readonly prefix: string | undefined;
  readonly machine: string;
  /** The path that a `@file` comment gives for it. */
  readonly file: Literal | undefined;
  readonly args: readonly Formula[];
}

export interface SetTree {
  readonly name: Name;
  /** An enumerated set's `{a, b}`. */
  readonly elements: Formula | undefined;
}

/** A DEFINITIONS clause, which is also all that a definition file holds. */
export interface Definitions {
  definitions: Definition[];
  definitionFiles: Literal[];
}

export interface MachineTree extends Definitions {
  readonly kind: Component;
  readonly name: Name;
  parameters: readonly Name[];
  /** Where each clause is, its keyword included. */
  readonly clauses: Map<string, Span>;
  /** What was written in a way that ProB reads and Atelier B does not. */
  readonly probOnly: readonly (readonly [span: Span, advice: string])[];
  references: Reference[];
  promotes: Name[];
  sets: SetTree[];
  constants: Name[];
  variables: Name[];
  /** Those of the constants and variables that every refinement keeps, and that code can hold. */
  readonly concrete: Set<Name>;
  values: Valuation[];
  constraints?: Formula | undefined;
  properties?: Formula | undefined;
  invariant?: Formula | undefined;
  assertions: Formula[];
  initialisation?: Substitution | undefined;
  operations: OperationTree[];
  /** The specifications of an implementation's local operations. Their code is among `operations`. */
  localOperations: OperationTree[];
}
