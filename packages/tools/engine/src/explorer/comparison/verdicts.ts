// What a comparison is asked, and what it answers.

import type { Bindings, Fault, Model, Trace, Value } from "@b-machines/kernel";
import type { Call } from "../call.ts";

/** A machine, with the constants that it is given. */
export interface Compared {
  readonly model: Model;
  readonly overrides?: Bindings | undefined;
}

/** With no `depth`, `maxStates` or `isUnbounded`, a comparison has a budget. With either of the first two, it is only breadth first. */
export interface CompareOptions {
  /** Whether to work out which operations and elements correspond. Otherwise those of the same name do. */
  readonly rename?: boolean | undefined;
  /** Whether the other machine must also have the reference's constants, with the same names and values. */
  readonly constants?: boolean | undefined;
  readonly depth?: number | undefined;
  readonly maxStates?: number | undefined;
  /** The caller has a limit of its own, such as a time. */
  readonly isUnbounded?: boolean | undefined;
  readonly seed?: number | undefined;
}

/** From the reference's names to the other machine's, one to one. A name with no counterpart is left out. */
export interface Mapping {
  readonly operations: ReadonlyMap<string, string>;
  readonly elements: ReadonlyMap<string, string>;
}

/** What the other machine does, and the reference would not. Outputs are in the other machine's own names. */
export type Deviation =
  | { readonly kind: "outputs"; readonly outputs: readonly Value[] }
  | {
      readonly kind: "refused";
      readonly reason: string;
      /** If not, it is one of the machine's choices that leads it to refuse. */
      readonly isCertain: boolean;
    }
  | { readonly kind: "fault"; readonly fault: Fault }
  | { readonly kind: "constants"; readonly reason: string };

/** Where two machines part. */
export interface Difference {
  /** A run of the reference, whose calls and outputs the other machine can match. */
  readonly trace: Trace;
  /** There is none if the other machine cannot start, or has other constants. */
  readonly call: Call | undefined;
  /** Each list of outputs that the reference could give. */
  readonly expected: readonly (readonly Value[])[];
  readonly got: Deviation;
  readonly isShortest: boolean;
}

/** Something that the reference itself does wrong, in a `call` after the trace, or else in the trace's last state. */
export interface ReferenceFault {
  readonly fault: Fault;
  readonly trace: Trace;
  readonly call: Call | undefined;
}

/** `same` is given only if the reference is shown to do for the other machine what that does for it. */
export type Relation = "same" | "extends";

/** The texts give an `outcome`, provided that the clauses which only one machine has are never false. */
export interface Proviso {
  /** Those of the other machine. */
  readonly clauses: readonly string[];
  readonly referenceClauses: readonly string[];
  readonly outcome: Comparison;
}

/** The answer of a comparison or, with the verdict `undecided`, how far it has come. */
export interface Comparison {
  readonly verdict: "holds" | "fails" | "undecided";
  /** It is there if the verdict is `holds`. */
  readonly relation?: Relation | undefined;
  /** How it was shown to hold: by the two texts, or by visiting every pair of states. */
  readonly method?: "text" | "search" | undefined;
  /** One thing that shows that the two are not the same, such as "it also has the operation Undo". */
  readonly extension?: string | undefined;
  readonly difference?: Difference | undefined;
  readonly referenceFault?: ReferenceFault | undefined;
  readonly proviso?: Proviso | undefined;
  /** It is there with the option `rename`. */
  readonly mapping?: Mapping | undefined;
  /** Each reason why a difference may have been missed. */
  readonly cuts: readonly string[];
  /** The pairs of states that breadth first has found. */
  readonly states: number;
  /** The calls that the guided search made. */
  readonly walkSteps: number;
}

/** What a comparison yields between its slices. */
export interface ComparisonProgress {
  /** The verdict is known to be `fails`, and the rest of the work is to shorten the difference. */
  readonly hasDifference: boolean;
  /** The answer if it were stopped now. */
  readonly soFar: () => Comparison;
}
