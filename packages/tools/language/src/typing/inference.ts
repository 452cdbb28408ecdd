// The state of inference for one clause or operation: the checks that wait for a type, and the
// declarations that must have one by the end.

import { around, type Hint } from "../fixes.ts";
import { MAX_TYPE_SIZE } from "../limits.ts";
import { Abandoned, quoted, type Reporter } from "../reporter.ts";
import type { Span } from "../source.ts";
import type { Formula } from "../syntax/tree.ts";
import type { Declaration } from "./scope.ts";
import {
  describeType,
  mapType,
  shallow,
  someLeaf,
  TypeTooLarge,
  unify,
  type Type,
} from "./type.ts";

/** Says how a mismatch might be fixed. */
export type Advice = (actual: Type, expected: Type) => Hint | undefined;

/** Each declaration that must have a type by the end, with how to give it one. */
type Untyped = readonly [declaration: Declaration, hint: Hint];

export class Inference {
  readonly reporter: Reporter;
  readonly #ready: (() => void)[] = [];
  #defaults: (() => void)[] = [];
  #formulas: Formula[] = [];
  #declarations: Untyped[] = [];
  #at: Span;

  constructor(reporter: Reporter, start: Span) {
    this.reporter = reporter;
    this.#at = start;
  }

  /** Checks one clause or operation, at whose end every name that it declares has a type. */
  unit(check: () => void): void {
    const errorsBefore = this.reporter.errors;
    this.reporter.attempt(() => {
      try {
        check();
        this.#finishUnit(errorsBefore);
      } catch (error) {
        if (!(error instanceof TypeTooLarge)) throw error;
        throw new Abandoned(
          "too-large",
          this.#at,
          `this has a type of over ${MAX_TYPE_SIZE} parts`,
        );
      }
    });
    [this.#defaults, this.#formulas, this.#declarations] = [[], [], []];
  }

  typed(formula: Formula, type: Type): Type {
    this.#formulas.push(formula);
    return (formula.type = type);
  }

  mustBeTyped(declaration: Declaration, hint: Hint): void {
    this.#declarations.push([declaration, hint]);
  }

  /** `role` ends the sentence "x is a set, but ... a number". */
  require(span: Span, actual: Type, expected: Type, role: string, advice?: Advice): void {
    this.#at = span;
    if (!unify(actual, expected, this.#ready)) {
      const [words, ...fixes] =
        advice?.(shallow(actual), shallow(expected)) ?? generalAdvice(span, actual, expected) ?? [];
      const problem = `${quoted(span)} is ${describeType(actual)}, but ${role} ${describeType(expected)}`;
      this.reporter.error(
        "type-mismatch",
        span,
        words ? `${problem}. ${words}` : problem,
        ...fixes,
      );
    }
    this.#runReady();
  }

  /**
   * Runs `decide` once one of the types is known, or `otherwise` at the end of the unit. It is how
   * `*`, `-` and `r'a` wait for what their operands turn out to be.
   */
  when(types: readonly Type[], decide: (known: Type) => void, otherwise: () => void): void {
    let isDecided = false;
    const watch = (type: Type) => {
      const known = shallow(type);
      if (isDecided) return;
      if (known.kind === "unknown") (known.waiting ??= []).push(() => watch(known));
      else {
        isDecided = true;
        decide(known);
      }
    };
    for (const type of types) watch(type);
    this.#defaults.push(() => {
      if (isDecided) return;
      isDecided = true;
      otherwise();
    });
  }

  #isRunningReady = false;

  /** Runs the checks whose types are now known. One may make others ready, too many to follow by recursion. */
  #runReady(): void {
    if (this.#isRunningReady) return;
    this.#isRunningReady = true;
    try {
      for (let next = this.#ready.pop(); next; next = this.#ready.pop()) next();
    } finally {
      this.#isRunningReady = false;
    }
  }

  #finishUnit(errorsBefore: number): void {
    for (const otherwise of this.#defaults) otherwise();
    // After another error, a missing type is most likely caused by that one.
    const isClean = this.reporter.errors === errorsBefore;
    for (const [declaration, [words, ...fixes]] of this.#declarations) {
      this.#at = declaration.span;
      declaration.type = mapType(declaration.type);
      if (isClean && someLeaf(declaration.type, ({ kind }) => kind === "unknown")) {
        const message = `nothing gives the ${declaration.kind} ${declaration.name} a type. ${words}`;
        this.reporter.error("untyped", declaration.span, message, ...fixes);
      }
    }
    for (const formula of this.#formulas) {
      this.#at = formula.span;
      if (formula.type) formula.type = mapType(formula.type);
    }
  }
}

function generalAdvice(span: Span, found: Type, wanted: Type): Hint | undefined {
  const [actual, expected] = [shallow(found), shallow(wanted)];
  const isSetOf = (outer: Type, inner: Type) =>
    outer.kind === "set" && describeType(outer.element) === describeType(inner);
  if (actual.kind === "set" && expected.kind === "integer") {
    return [`For its number of elements, write card(${quoted(span)}).`, around(span, "card(", ")")];
  }
  if (isSetOf(expected, actual))
    return [`For the set that holds only it, write {${quoted(span)}}.`, around(span, "{", "}")];
  if (actual.kind === "boolean" && expected.kind === "predicate")
    return [`Write ${quoted(span)} = TRUE.`, around(span, "", " = TRUE")];
  if (actual.kind === "predicate")
    return [`For its value, write bool(${quoted(span)}).`, around(span, "bool(", ")")];
  return undefined;
}
