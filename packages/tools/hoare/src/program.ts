// A While program as it is written, and the steps without loops that its proof is about.

import { present, type Formula, type Name, type Span } from "@b-machines/language";
import type { Definition } from "./functions.ts";

export interface Assignment {
  readonly kind: ":=";
  readonly span: Span;
  readonly variable: Name;
  /** For `a[index] := value`. */
  readonly index?: Formula | undefined;
  readonly value: Formula;
}

export interface Assertion {
  readonly kind: "assertion";
  readonly span: Span;
  readonly formula: Formula;
}

export interface Conditional<Part = Statement> {
  readonly kind: "IF";
  readonly span: Span;
  readonly guard: Formula;
  readonly then: readonly Part[];
  /** A missing ELSE is `skip`, and an ELSIF is an IF that stands here alone. */
  readonly otherwise: readonly Part[];
  readonly isElsif?: boolean;
}

export interface Loop<Part = Statement> {
  readonly kind: "WHILE";
  readonly span: Span;
  readonly invariant: Assertion | undefined;
  readonly guard: Formula;
  readonly variant: Formula | undefined;
  readonly body: readonly Part[];
}

export type Statement =
  Assignment | Assertion | Conditional | Loop | { readonly kind: "skip"; readonly span: Span };

export interface Triple {
  readonly definitions: readonly Definition[];
  /** One that `isDerived` is the program's own weakest precondition. */
  readonly pre: (Assertion & { readonly isDerived?: boolean }) | undefined;
  readonly program: readonly Statement[];
  readonly post: Assertion;
}

/** A run stops harmlessly at an `assume` that is false, and fails at a `check` that is. */
export type Step =
  Assignment | Conditional<Step> | { readonly kind: "assume" | "check"; readonly formula: Formula };

/** The interpreter runs any mixture of the two. */
export type Runnable = Statement | Step | Conditional<Runnable> | Loop<Runnable>;

/** Every statement at any depth, in the order of the text. */
export function statementsIn(block: readonly Statement[]): Statement[] {
  return block.flatMap((each) => {
    const inner =
      each.kind === "IF"
        ? [...each.then, ...each.otherwise]
        : each.kind === "WHILE"
          ? each.body
          : [];
    return [each, ...statementsIn(inner)];
  });
}

export const loopsIn = (block: readonly Statement[]): Loop[] =>
  statementsIn(block).filter((each) => each.kind === "WHILE");

/** What running a statement evaluates before it does anything else. */
export function evaluatedBy(statement: Statement): Formula[] {
  if (statement.kind === ":=") return [...present(statement.index), statement.value];
  return "guard" in statement ? [statement.guard] : [];
}

export function formulasIn({ pre, program, post }: Triple): Formula[] {
  const own = (each: Statement): Formula[] => {
    if (each.kind === "WHILE")
      return [...present(each.invariant?.formula), ...present(each.variant)];
    return each.kind === "assertion" ? [each.formula] : each.kind === ":=" ? [each.variable] : [];
  };
  return statementsIn([...present(pre), ...program, post]).flatMap((each) => [
    ...own(each),
    ...evaluatedBy(each),
  ]);
}

export function writtenBy(block: readonly Statement[]): Name[] {
  const variables = statementsIn(block).flatMap((each) =>
    each.kind === ":=" ? each.variable : [],
  );
  return [...new Map(variables.map((each) => [each.name, each])).values()];
}
