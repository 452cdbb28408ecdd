// The functions that a file defines for its assertions, and the calls of them.

import { isOperation, type Declaration, type Formula, type Name } from "@b-machines/language";

/** It is the declaration of the function's name, so a call leads to it. The parser fills it in as it reads. */
export interface Definition extends Declaration {
  /** Integers, which are bound in the three parts below. */
  readonly parameters: readonly Name[];
  body: Formula;
  /** The arguments for which it has a value. */
  domain: Formula;
  /** Compared as words are in a dictionary. It is empty if the author gave none. */
  variant: readonly Formula[];
  /** What the interpreter has worked out so far, by the arguments. */
  readonly outcomes: Map<string, Outcome>;
}

/** The result of a call, or that it has none, or that it is too hard to work out. */
export type Outcome = bigint | boolean | "division" | "unknown";

export interface Call {
  readonly definition: Definition;
  readonly args: readonly Formula[];
}

export const isDefinition = (declaration: Declaration | undefined): declaration is Definition =>
  declaration !== undefined && "parameters" in declaration;

/** A call is an `apply`, as an element of an array is. */
export function callIn(formula: Formula): Call | undefined {
  if (!isOperation(formula, "apply")) return undefined;
  const [head, ...args] = formula.operands;
  return head.kind === "name" && isDefinition(head.declaration)
    ? { definition: head.declaration, args }
    : undefined;
}
