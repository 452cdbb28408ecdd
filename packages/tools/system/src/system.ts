// A System is what a specification means, as plain data that `structuredClone` can copy. It is all
// that the evaluator, the compiler and the prover read.
//
// Its formulas are the language's typed trees, with three more guarantees. Every definition is
// expanded. Every type is complete, with set parameters filled in. And every name points to the
// one declaration that all its mentions share, whichever machine mentions it and under whatever prefix.

import type { Diagnostic } from "@b-machines/kernel";
import type { Component, Declaration, Definition, Formula, Name, Span } from "@b-machines/language";

export interface System {
  /** That of the main machine. */
  readonly name: string;
  readonly maxint: number;
  readonly minint: number;
  readonly sets: readonly GivenSet[];
  /** The sizes of the deferred sets that are worth trying, the likeliest first. */
  readonly sizings: readonly Sizing[];
  /** In the order of initialisation: each comes after those that it names. */
  readonly instances: readonly Instance[];
  readonly main: Instance;
  /** The main machine, then what it refines, and so on up to an abstract machine. */
  readonly levels: readonly [Level, ...Level[]];
  /** An implementation's VALUES. A set's name stands for its value. */
  readonly values: readonly Valuation[];
  /** Whether any machine USES another, which lets its invariant constrain what it does not control. */
  readonly hasUses: boolean;
  /** The constants, and the scalar parameters that no machine gives an argument. */
  readonly constants: readonly Constant[];
  readonly variables: readonly Variable[];
  /** The CONSTRAINTS and PROPERTIES in the order in which they are read, then the invariants, then the assertions. */
  readonly clauses: readonly Clause[];
  /** Those of the levels above the main machine are in `initialAbstraction`. */
  readonly initialisations: readonly Initialisation[];
  readonly initialAbstraction: Abstraction | undefined;
  /**
   * What can happen next: the main machine's operations, and as `Meter.Raise` those of each machine
   * that is seen or used and that none includes, since nothing here controls it.
   */
  readonly operations: ReadonlyMap<string, Operation>;
  readonly localOperations: ReadonlyMap<string, Operation>;
  readonly scope: QueryScope;
}

/** One step of a development. A variable that two levels share by its name has one declaration. */
export interface Level {
  readonly kind: Component;
  readonly instance: Instance;
  /** Its own, and those of the machines that it includes or imports. */
  readonly variables: readonly Declaration[];
  /** The operations of the level above that it neither gives nor inherits. */
  readonly missing: readonly string[];
}

export interface Valuation {
  readonly name: Name;
  readonly value: Formula;
  /** That a constant is equal to it, or that a set is finite and not empty. */
  readonly property: Formula;
}

/**
 * What an operation or an initialisation refines. From the same state, `body` must have an outcome that gives the
 * `shared` names the same values as the concrete outcome does, and with which the `glue` holds.
 */
export interface Abstraction {
  readonly machine: string;
  readonly body: Substitution;
  /** The outputs, and the variables that both levels have. */
  readonly shared: readonly Declaration[];
  /** The variables that only the abstract level has. */
  readonly variables: readonly Declaration[];
  /** The clauses of the refinement's invariant. */
  readonly glue: readonly Formula[];
  /** What `body` refines in its turn. */
  readonly further: Abstraction | undefined;
}

/** An enumerated set, a deferred set, or a set parameter that no machine gives an argument. */
export interface GivenSet {
  /** The name of its type, which no other set has. */
  readonly name: string;
  readonly elements: readonly string[];
  readonly isDeferred: boolean;
  /** The machine whose SETS clause has it. A parameter has none. */
  readonly machine: string | undefined;
}

export interface Sizing {
  readonly sizes: ReadonlyMap<string, number>;
  /** The sets whose size the specification leaves open, and on which its PROPERTIES may depend. */
  readonly resizable: readonly string[];
}

/** One copy of a machine. A machine that is included twice, under two prefixes, has two. */
export interface Instance {
  /** Such as `p1.Fleet`. */
  readonly label: string;
  readonly machine: string;
  /** The machine's name in its own file. */
  readonly span: Span;
  /** Its PROPERTIES, or else its CONSTRAINTS, or else its name. */
  readonly propertiesSpan: Span;
  readonly inclusion: Inclusion | undefined;
}

export interface Inclusion {
  readonly includer: Instance;
  readonly span: Span;
  readonly arguments: readonly {
    readonly parameter: string;
    readonly isSet: boolean;
    readonly value: Formula;
  }[];
}

export interface Named {
  /** As a user writes it, in a trace or on the command line. */
  readonly name: string;
  readonly declaration: Declaration;
}

export interface Typed extends Named {
  /** Its type, in the words of its own machine. */
  readonly notation: string;
}

export interface Variable extends Typed {
  readonly instance: Instance;
}

export interface Constant extends Variable {
  /** The conjunct `c = E` that gives way when the constant is set. */
  readonly definition: Formula | undefined;
  /** Its equation in VALUES gives way too. It is also its `definition`, if it has no other. */
  readonly valuation: Formula | undefined;
}

/** A conjunct of a machine's clause, or a bracketed conjunction that a label holds together. */
export interface Clause {
  readonly kind: "constraint" | "property" | "invariant" | "assertion";
  readonly instance: Instance;
  readonly predicate: Formula;
}

export interface Initialisation {
  readonly instance: Instance;
  readonly span: Span;
  /** The same, from its keyword on. */
  readonly clauseSpan: Span;
  readonly body: Substitution;
}

export interface Operation {
  readonly instance: Instance;
  /** Its name in its header. */
  readonly span: Span;
  /** Where its text starts and ends. */
  readonly extent: readonly [Span, Span];
  readonly inputs: readonly Typed[];
  readonly outputs: readonly Typed[];
  /** The conjuncts of its outermost PRE: a guard for a call from outside, and an obligation for a machine that calls it. */
  readonly precondition: readonly Formula[];
  readonly body: Substitution;
  /**
   * An operation that refines another has that one's inputs, outputs and precondition, and its own PRE is
   * part of its body. A local operation refines its specification.
   */
  readonly abstraction: Abstraction | undefined;
  /** The variables that it may change. */
  readonly writes: readonly Declaration[];
  /** For each input p, the set `SAMPLES_p`. There are none unless every input has one. */
  readonly samples: readonly Formula[] | undefined;
  /** Only a search reads the samples, so only a search reports these. */
  readonly sampleErrors: readonly Diagnostic[];
}

/** What a formula from outside, such as a goal, may mention. */
export interface QueryScope {
  /** The names that the main machine sees. */
  readonly visible: readonly Named[];
  /** Every name of every instance, as a trace writes it. */
  readonly all: readonly Named[];
  /** The names, among `all`, of the parameters that are not constants of the System. */
  readonly parameters: readonly string[];
  /** The operations that the main machine can call. */
  readonly callable: readonly string[];
  readonly definitions: readonly Definition[];
}

/** The core substitutions, to which all of B's are reduced. */
export type Substitution =
  Assign | Element | Any | Local | Assert | Branching | Composition | While | Call;

interface Node {
  readonly span: Span;
  /** Whether it can have no outcome, or several. */
  readonly mayChoose: boolean;
}

/** `x, y := E, F`, always to whole variables. With no assignments, it is `skip`. */
export interface Assign extends Node {
  readonly kind: "assign";
  readonly assignments: readonly {
    readonly variable: Declaration;
    readonly value: Formula;
    /** The left side as it is written, which may be a part such as `f(x)`. */
    readonly target?: Formula;
  }[];
}

/** `x, y :: S` */
export interface Element extends Node {
  readonly kind: "element";
  readonly variables: readonly Declaration[];
  readonly set: Formula;
}

/** ANY, LET, `x :(P)` and RANDOM: the body runs for each solution of the predicate. */
export interface Any extends Node {
  readonly kind: "any";
  readonly variables: readonly Name[];
  readonly predicate: Formula;
  readonly body: Substitution;
  /** If it comes from RANDOM or the like: how an animation draws one of the solutions. */
  readonly draw?: Formula;
}

/** VAR, whose names start with no value, and the name for what a CASE looks at. */
export interface Local extends Node {
  readonly kind: "local";
  readonly locals: readonly { readonly variable: Declaration; readonly value?: Formula }[];
  readonly body: Substitution;
}

/** PRE and ASSERT: it is a fault if the condition is false. */
export interface Assert extends Node {
  readonly kind: "assert";
  readonly keyword: "PRE" | "ASSERT";
  /** It is the outermost PRE of an operation that refines another, whose precondition must imply it. */
  readonly refines?: true;
  readonly condition: Formula;
  readonly body: Substitution;
}

/**
 * `if` is IF and CASE, which take the first branch whose guard holds. `choice` is SELECT and CHOICE, which
 * may take any. If no guard holds and there is no `otherwise`, `if` does nothing and `choice` has no outcome.
 */
export interface Branching extends Node {
  readonly kind: "if" | "choice";
  readonly branches: readonly Branch[];
  readonly otherwise: Substitution | undefined;
}

export interface Branch {
  /** A branch of a CHOICE has none. */
  readonly guard: Formula | undefined;
  /** The text that stands for the guard: a condition, or the values of a CASE. */
  readonly guardSpans: readonly Span[];
  readonly body: Substitution;
}

/** `||` and `;` */
export interface Composition extends Node {
  readonly kind: "parallel" | "sequence";
  readonly parts: readonly Substitution[];
}

export interface While extends Node {
  readonly kind: "while";
  readonly condition: Formula;
  readonly body: Substitution;
  readonly invariant: Formula;
  readonly variant: Formula;
  /** Each x that the body may change, with the name that `x$0` has in the invariant. */
  readonly changed: readonly { readonly variable: Declaration; readonly before: Declaration }[];
}

export interface Call extends Node {
  readonly kind: "call";
  /** As the caller writes it. */
  readonly name: Pick<Name, "name" | "span">;
  readonly operation: Operation;
  readonly args: readonly Formula[];
  readonly outputs: readonly Declaration[];
}
