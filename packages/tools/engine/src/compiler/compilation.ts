// What the parts of the compiler share while they write one machine.

import { equal, type Value } from "@b-machines/kernel";
import type { Declaration } from "@b-machines/language";
import type { Slots } from "../evaluator/context.ts";
import { evaluate } from "../evaluator/definedness/index.ts";
import type { Environment } from "../evaluator/environment.ts";
import type { Fuel } from "../evaluator/fuel.ts";
import { OUT_OF_FUEL } from "../evaluator/interruptions.ts";
import type { Doubt } from "../evaluator/limits.ts";
import { valueIfAny, type Run, type Term } from "../evaluator/term.ts";
import { Described, settled } from "../evaluator/values/sets.ts";
import { bailOut, type Codec } from "./codes/codec.ts";
import { Codecs } from "./codes/codecs.ts";
import type { SharedLists } from "./codes/lists.ts";
import { PLAIN } from "./codes/scalars.ts";
import { Script, type Binding } from "./script.ts";

/** A JavaScript expression for a value's code. A predicate's is truthy or falsy. */
export interface Coded {
  readonly js: string;
  readonly codec: Codec;
  /** For an integer that is known to be its own code: it is no further from 0 than this. */
  readonly bound?: number | undefined;
  /** For a name that is never assigned again: where it gets its value. */
  readonly binding?: Binding | undefined;
  /** For a name that may have no value yet: the same without the test for that. */
  readonly unchecked?: string;
}

/** What each slot holds at a point of the code. Constants are not in it. */
export type Scope = ReadonlyMap<number, Coded>;

/** The slot for the number of a state's choice of constants. */
export const SETUP = -1;

/** Thrown when there is no code for a formula. The evaluator then takes it, or what is around it. */
export const UNCOMPILED = new Error("there is no code for this formula");

export function attempt<T>(compile: () => T): T | undefined {
  try {
    return compile();
  } catch (error) {
    if (error !== UNCOMPILED) throw error;
    return undefined;
  }
}

/** A constant expression may never be needed, so it gets only this share of an evaluation's fuel. */
const FOLDING_SHARE = 0.02;
const MAX_FOLDED_SET = 100_000;
/** A call is written out where it stands, so a short text can need very many. */
const MAX_SUBSTITUTIONS = 100_000;
/** The code that follows a substitution is written from inside it, so a long list is a deep recursion. */
const MAX_DEPTH = 600;

export class Compilation {
  readonly script = new Script();
  readonly environment: Environment;
  readonly fuel: Fuel;
  readonly codecs: Codecs;
  /** The code of a term. The parts of the compiler reach it through here, since it in turn calls them. */
  readonly formula: (term: Term, scope: Scope) => Coded;
  /** The constants of each setup. */
  readonly setups: readonly Slots[];
  /** The constants on which all setups agree. */
  readonly common: Slots;
  /** The steps that the evaluator has taken on behalf of compiled code. */
  evaluatorSteps = 0;
  /** Whether the evaluator may note a doubt on its behalf, and whether it has. If it may not, the code bails out. */
  mayDoubt = true;
  hasDoubted = false;
  readonly #constants = new Map<Term, Value | undefined>();
  readonly #functions = new Map<unknown, Map<string, string>>();

  #substitutions = 0;
  #depth = 0;

  constructor(
    environment: Environment,
    setups: readonly Slots[],
    formula: (compilation: Compilation, term: Term, scope: Scope) => Coded,
    lists?: SharedLists,
  ) {
    const [first = []] = setups;
    this.environment = environment;
    this.fuel = environment.context.fuel;
    this.codecs = new Codecs(this.fuel, lists);
    this.formula = (term, scope) => formula(this, term, scope);
    this.setups = setups;
    this.common = first.map((value, slot) =>
      setups.every((slots) => areSame(slots[slot], value)) ? value : undefined,
    );
  }

  get bailOut(): string {
    return this.script.call(bailOut);
  }

  /** Code that spends some steps of the fuel. */
  spend(steps: string): string {
    return `${this.script.use(this.fuel)}.spend(${steps})`;
  }

  spendOnEvaluator(steps: number): void {
    this.evaluatorSteps += steps;
  }

  enterSubstitution(): void {
    if (++this.#substitutions > MAX_SUBSTITUTIONS || ++this.#depth > MAX_DEPTH) bailOut();
  }

  leaveSubstitution(): void {
    this.#depth--;
  }

  codecOfName({ type }: Declaration): Codec {
    return this.codecs.of(this.environment.typeOf(type));
  }

  codecOf(term: Pick<Term, "typeOf">): Codec {
    return this.codecs.of(term.typeOf());
  }

  /** Its value, if that is the same in every state. */
  constantOf(term: Term): Value | undefined {
    if (!term.reads.every((slot) => this.common[slot] !== undefined)) return undefined;
    if (!this.#constants.has(term))
      this.#constants.set(
        term,
        this.#folded((frame) => evaluate(term, frame)),
      );
    return this.#constants.get(term);
  }

  /** Whether it names a set that, for some choice of constants, is too large to list. */
  isUnlistedConstant(term: Term): boolean {
    const { slot } = term;
    if (slot === undefined) return false;
    return this.setups.some((slots) => {
      const value = slots[slot];
      return value instanceof Described && this.codeOf(value, this.codecOf(term)) === undefined;
    });
  }

  /** Nothing if the value has no code, as an infinite set has none. */
  codeOf(value: Value, codec: Codec): number | undefined {
    const run = () => {
      const known = settled(this.fuel, value, MAX_FOLDED_SET);
      return known instanceof Described ? bailOut() : codec.encode(known);
    };
    return this.#folded(run) as number | undefined;
  }

  literal(value: Value, codec: Codec): Coded | undefined {
    const code = this.codeOf(value, codec);
    if (code === undefined) return undefined;
    const isPlain = codec === this.codecs.integer && code >= -PLAIN;
    return { js: `(${code})`, codec, bound: isPlain ? Math.abs(code) : undefined };
  }

  /** The slots on which some terms' values depend here. */
  inputsOf(terms: readonly Term[], scope: Scope): number[] {
    const isVarying = (slot: number) =>
      this.common[slot] === undefined && this.setups[0]?.[slot] !== undefined;
    const slots = terms.flatMap(({ reads }) =>
      reads.map((slot) => (isVarying(slot) ? SETUP : slot)),
    );
    return [...new Set(slots)].filter((slot) => scope.has(slot));
  }

  /** Defines something once for each subject and variant, and gives its name. */
  once(subject: unknown, variant: string, definition: () => string): string {
    const variants = this.#functions.get(subject) ?? new Map<string, string>();
    this.#functions.set(subject, variants);
    // A failure is kept too, or nested attempts would take exponential time.
    const name = variants.get(variant) ?? attempt(() => this.script.define(definition())) ?? "";
    variants.set(variant, name);
    if (!name) throw UNCOMPILED;
    return name;
  }

  /** Nothing if it has no value or raises a doubt. Neither is reported, since the value may never be needed. */
  #folded(run: Run): Value | undefined {
    const frame = { slots: this.common, fuel: this.fuel, doubts: new Map<string, Doubt>() };
    this.fuel.refill(FOLDING_SHARE);
    try {
      const value = valueIfAny({ reads: [], run }, frame);
      return frame.doubts.size === 0 ? value : undefined;
    } catch (error) {
      if (error !== OUT_OF_FUEL) throw error;
      return undefined;
    }
  }
}

/** Two descriptions that are written alike can still differ. */
function areSame(left: Value | undefined, right: Value | undefined): boolean {
  if (left === right) return true;
  if (left === undefined || right === undefined) return false;
  const isOpaque = (value: Value) => value instanceof Described && !value.is.range;
  return !isOpaque(left) && !isOpaque(right) && equal(left, right);
}

export function extended(scope: Scope, more: Iterable<readonly [number, Coded]>): Scope {
  return new Map([...scope, ...more]);
}

/**
 * Whether evaluating it can be a fault. Compiled code never skips such a term where B's reading from
 * the left would reach it, so it meets every fault that the evaluator would.
 */
export const mayFail = (term: Term): boolean => term.isPartial;
