import type { BSet, BType, Value } from "@b-machines/kernel";
import { requirementsOf, type Binder, type Formula, type Operator } from "@b-machines/language";
import type { Frame, Slots } from "./context.ts";
import { Broken, isRecoverable } from "./interruptions.ts";
import type { Doubt } from "./limits.ts";
import type { AnySet, Described } from "./values/sets.ts";

export type Run = (frame: Frame) => Value;

/** A formula that is ready to run. It is a closure: no text from a user's file becomes code. */
export interface Term extends Inspected {
  readonly node: Formula;
  /** A predicate gives a boolean. */
  readonly run: Run;
  /** A predicate's is BOOL. */
  readonly typeOf: () => BType;
  /** For an operation, its operator and operands. */
  readonly operator: Operator | undefined;
  readonly parts: readonly Term[];
  /** For a name with a slot. */
  readonly slot: number | undefined;
  /** The slots that it reads. */
  readonly reads: readonly number[];
  /** The number of levels in its tree. */
  readonly height: number;
  /** It has an operator that can be ill defined. */
  readonly isPartial: boolean;
  /** Such an operator stands under a binder, where evaluation may never meet its fault. */
  readonly hidesPartial: boolean;
  /** It prints or draws, so it must run each time even if it reads nothing. */
  readonly hasEffect?: boolean;
  /** For a function that is applied: the domain of its last value. A large constant's is costly to find again. */
  lastDomain?: { readonly of: BSet; readonly domain: BSet };
  /** For an equation that defines a name by itself. */
  readonly recursion?: Recursion | undefined;
  /** For a binder: the names that it binds. */
  readonly bound?: readonly Unbound[];
  /** For `!`: the values of its variables that make it false. */
  readonly counterexample?: ((frame: Frame) => [name: string, value: Value][]) | undefined;
}

export interface Recursion {
  /** If it defines a constant: the name of that, which no other has. */
  readonly constant: string | undefined;
  readonly name: Term;
  readonly slot: number;
  readonly value: Term;
  /** Works out the one value that meets it. `group` has the equations of all the open names that it reads, and its own. */
  readonly tie: (group: readonly Recursion[], frame: Frame) => Knot;
}

export interface Knot {
  /** It is listed if it can be. */
  readonly set: AnySet;
  /** For one that is not: whether it may be used. It notes a doubt unless the recursion is shown to end everywhere. */
  readonly accept: () => boolean;
}

export interface Inspected {
  /** Most steps leave most values as they are, so the last answer about well-definedness is often the next one too. */
  lastInspection?: { readonly inputs: Slots; readonly doubts: readonly Doubt[] };
}

/** A name whose value is to be found. */
export interface Unbound {
  readonly name: string;
  readonly slot: number;
  /** Every value of its type. */
  readonly carrier: AnySet;
  readonly type: BType;
}

/** The parts of a binder. A comprehension has no body. */
export interface Abstraction {
  readonly names: readonly Unbound[];
  readonly predicate: Term;
  readonly body: Term | undefined;
}

/** What a comprehension or a lambda adds to its description, so that the solver can look inside it. */
export interface Closed {
  readonly closure: Abstraction & { readonly slots: Slots };
}

export const closureOf = ({ is }: Described): Closed["closure"] | undefined =>
  (is as Partial<Closed>).closure;

/** Whether this node itself can have no value although its parts have. */
export function isPartialOperator(node: Formula): boolean {
  if (node.kind === "binder") return ["INTER", "SIGMA", "PI"].includes(node.binder);
  return node.kind === "operation" && requirementsOf(node.operator).length > 0;
}

export const isBinder = ({ node }: Term, binder: Binder["binder"]): boolean =>
  node.kind === "binder" && node.binder === binder;

export const heightOver = (parts: readonly Term[]): number =>
  1 + parts.reduce((most, { height }) => Math.max(most, height), 0);

export const readsAny = ({ reads }: Term, names: readonly { slot: number }[]): boolean =>
  names.some(({ slot }) => reads.includes(slot));

export function isReady(term: Pick<Term, "reads">, { slots }: Pick<Frame, "slots">): boolean {
  return term.reads.every((slot) => slots[slot] !== undefined);
}

/** Nothing if it reads an empty slot, is ill defined, or cannot be worked out. */
export function valueIfAny(term: Pick<Term, "reads" | "run">, frame: Frame): Value | undefined {
  try {
    return isReady(term, frame) ? term.run(frame) : undefined;
  } catch (error) {
    if (error instanceof Broken || isRecoverable(error)) return undefined;
    throw error;
  }
}

export function conjuncts(term: Term): Term[] {
  return term.operator === "&" ? term.parts.flatMap(conjuncts) : [term];
}
