// What the checker is asked, and what it answers.

import type { Bindings, Fault, Setup, Trace, Value } from "@b-machines/kernel";
import type { Call } from "./call.ts";

/**
 * A predicate on states, which holds where it gives `true`. It may throw a `MachineError`. A query of
 * the model itself is compiled with it; any other function makes the whole search a plain one.
 */
export type StatePredicate = (setup: Setup, state: unknown) => Value;

/** With no `depth`, `maxStates` or `isUnbounded`, the search has a budget, and ends with a guided search. */
export interface CheckOptions {
  readonly overrides?: Bindings | undefined;
  /** Whether a state with nothing enabled is a fault. It is, unless there is a goal. */
  readonly deadlock?: boolean | undefined;
  readonly depth?: number | undefined;
  readonly maxStates?: number | undefined;
  /** The caller has a limit of its own, such as a time. The guided search then runs once, where the budget would end. */
  readonly isUnbounded?: boolean | undefined;
  /** Only states that satisfy it are searched on from. By default, the SCOPE of a `.mch`. */
  readonly scope?: StatePredicate | undefined;
  readonly goal?: StatePredicate | undefined;
  readonly seed?: number | undefined;
  /**
   * Explores one state of each class under permutations of the deferred sets. The first slice throws an
   * `InputError` if the machine, the goal, the scope or the overrides can tell their elements apart.
   */
  readonly symmetry?: boolean | undefined;
  /** False leaves every state of a `.mch` to the evaluator, which is slower. */
  readonly compile?: boolean | undefined;
  /** Other threads for a large compiled search. The result is the same without them. */
  readonly workers?: Workers | undefined;
  /** It is given a way to ask, between slices, what the search has covered. That verdict is always `undecided`. */
  readonly onStart?: ((soFar: () => CheckResult) => void) | undefined;
}

/** The threads that a check may use besides its own. */
export interface Workers {
  /** The most threads that the search may use, with the caller's own. */
  readonly count: number;
  /** Starts a thread that calls `assist` with the brief. The search does not wait for it to begin. */
  readonly start: (brief: Brief) => void;
}

/** The memory that the threads of a search share. It can be posted to another thread. */
export type Brief = object;

/** A fault, and the way to it. */
export interface Counterexample extends Omit<Fault, "kind"> {
  readonly kind: Fault["kind"] | "deadlock" | "goal";
  /** There is none before initialisation, or for a goal that is not met. */
  readonly trace: Trace | undefined;
  /** The call that goes wrong in the trace's last state, if it is a call that does. */
  readonly call: Call | undefined;
}

/** Initialised states, and the transitions between them. */
export interface Progress {
  readonly states: number;
  readonly transitions: number;
  readonly depth: number;
  /** The memory that the states take: counted if they are packed, and otherwise estimated. */
  readonly bytes: number;
}

/** What the guided search did. A run is a way from an initial state. */
export interface Runs {
  readonly count: number;
  /** Those that went on until no call was found to lead to a state that they had not been in. */
  readonly whole: number;
  /** The steps of the longest. */
  readonly longest: number;
  /** The outermost branches that no run took, in the operations that were enabled. */
  readonly branchesMissed: readonly ({ readonly text: string } & NonNullable<Fault["place"]>)[];
}

/** `holds` means that every reachable state was visited, or that the goal was reached. */
export interface CheckResult extends Progress {
  readonly verdict: "holds" | "fails" | "undecided";
  readonly fault: Counterexample | undefined;
  readonly goal: Trace | undefined;
  /** False for a trace that the guided search found, or that a cut may have lengthened. */
  readonly isShortest: boolean;
  /** Each reason why some states may not have been visited. */
  readonly cuts: readonly string[];
  /** The calls that the guided search made. */
  readonly walkSteps: number;
  /** They are there if the guided search ran. */
  readonly runs?: Runs | undefined;
  /** With `symmetry`: the deferred sets, under whose permutations the states were counted. */
  readonly symmetry?: { readonly sets: readonly string[] } | undefined;
  readonly operationsMissed: readonly string[];
  readonly outputsMissed: readonly string[];
}
