// What the prover is asked, and what it answers.

import type { Bindings, Diagnostic, Note, Trace } from "@b-machines/kernel";
import type { Specification } from "@b-machines/language";
import type { Solver } from "./solver.ts";

export interface ProveOptions {
  readonly solver: Solver;
  readonly maxint?: number | undefined;
  readonly minint?: number | undefined;
  readonly overrides?: Bindings | undefined;
  /** The solver's limit for each question, in its own steps. */
  readonly effort?: number | undefined;
  /** The time after which an obligation is given up. It is 8, or unlimited if `effort` is given. */
  readonly seconds?: number | undefined;
  /** How many obligations are worked on at once. Over 1, the solver must take questions at the same time. */
  readonly concurrency?: number | undefined;
  readonly cache?: ProofCache | undefined;
  /** More to prove afterwards, with the same MAXINT and MININT: the implementations of the machines below. */
  readonly implementations?: readonly Specification[] | undefined;
  /** Looks for clauses with which the invariant can be proved, and proves the machine with them. */
  readonly strengthen?: boolean | undefined;
  /** Only the obligations whose names pass this are tried, so the verdict is never `holds`, unless all do. */
  readonly only?: ((name: string) => boolean) | undefined;
  readonly onDecided?: ((obligation: Obligation) => void) | undefined;
}

/**
 * Results, each under a text that says all about its obligation and the effort. What `get` gives is
 * believed, so it must be only what this same prover has `set`. A `Map` will do.
 */
export interface ProofCache {
  get(key: string): string | undefined;
  set(key: string, result: string): unknown;
}

/** The first part of an obligation that is not proved, simplified, with the hypotheses nearest to it. Each is in B. */
export interface Residue {
  readonly hypotheses: readonly string[];
  readonly goal: string;
}

/** The clauses that were added to one machine's invariant. */
export interface Addition {
  readonly machine: string;
  readonly clauses: readonly string[];
  /** The old invariant is an implication or a disjunction, and must first be put in brackets. */
  readonly needsBrackets: boolean;
  /** Its file, as it is and with the clauses in it. */
  readonly file: string;
  readonly before: string;
  readonly after: string;
}

/** Values under which the evaluator has found an obligation's hypotheses true and its goal false. */
export interface Counterexample {
  /** The size of each deferred set. */
  readonly sets: Readonly<Record<string, number>>;
  readonly constants: Bindings;
  /** The state before the operation. */
  readonly state: Bindings;
  readonly args: Bindings;
  /** What an ANY, a `::` or a CHOICE chose. */
  readonly choices: Bindings;
  /** What a loop left, as far as its invariant tells. No run need give these. */
  readonly loops: Bindings;
  /** A state that is not known to be reachable may only show that the invariant is too weak. */
  readonly isReachable: boolean;
  /** The way to the state, if it is reachable and the obligation has one. */
  readonly trace: Trace | undefined;
  /** If the state cannot be reached: how many can, with these constants. The obligation is true in each of them. */
  readonly statesCleared?: number;
  /** The obligation is true in every reachable state, whatever the constants. */
  readonly isInvariantWeak?: boolean;
}

export interface Obligation {
  /** Such as `Fleet.Sink keeps onGrid`. No two are the same. */
  readonly name: string;
  readonly machine: string;
  readonly kind:
    | "invariant"
    | "assertion"
    | "precondition"
    | "well_definedness"
    | "initialisation"
    | "properties";
  readonly place: Omit<Note, "message">;
  /** The obligation as one predicate of B. */
  readonly text: () => string;
  readonly verdict: "proved" | "refuted" | "undecided";
  /** How it was proved. `untouched`: the operation writes nothing that the clause mentions. */
  readonly method?: "untouched" | "solver" | "evaluation";
  /** Why it is undecided, or refuted where no values can show that. */
  readonly reason?: string;
  readonly counterexample?: Counterexample;
  readonly residue?: Residue;
  /** What to try next, in sentences. */
  readonly advice?: readonly string[];
  /** Its verdict was not worked out again. */
  readonly isCached?: boolean;
}

export interface Proof {
  readonly verdict: "holds" | "fails" | "undecided";
  readonly obligations: readonly Obligation[];
  /** The operations that can never be called, whose obligations are true and say nothing, and the hints that are not used. */
  readonly warnings: readonly Diagnostic[];
  /** With `strengthen`. The obligations are then those of the machines with these clauses. */
  readonly additions?: readonly Addition[] | undefined;
}
