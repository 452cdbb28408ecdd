// What a proof comes down to: implications, each from something known to something wanted.

import { isOperation, locate, type Formula, type Span } from "@b-machines/language";
import { definednessIn } from "./definedness.ts";
import type { Definition } from "./functions.ts";
import { evaluatedBy, type Loop, type Statement, type Step } from "./program.ts";
import type { Weakest } from "./weakest.ts";

/** An assertion that may be assumed at a point. */
export interface Known {
  readonly formula: Formula;
  /** The rule that gives it, as the outline names it. */
  readonly rule: string;
  /** Where it comes from, such as "the precondition". */
  readonly source: string;
  /** It is shown as it is: the author wrote it, or the while rule gives it. */
  readonly isWritten?: boolean;
  /** The loop from whose invariant it comes. */
  readonly loop?: Loop;
  /** The branch of an IF that it begins. */
  readonly branch?: string;
}

export type Role =
  | "postcondition"
  | "assertion"
  | "entry"
  | "kept"
  | "division"
  | "bounded"
  | "lowered"
  | "domain"
  | "recursion";

export const isAboutVariant = ({ role }: Target): boolean =>
  role === "bounded" || role === "lowered";

/** What is wanted at some later point. */
export interface Target {
  readonly role: Role;
  readonly name: string;
  readonly span: Span;
  readonly formula: Formula;
  /** The loop whose invariant or variant it is about. */
  readonly loop?: Loop;
  /** The function whose body it is about. */
  readonly definition?: Definition;
}

/** A target, carried back to the present point. */
export interface Goal {
  readonly target: Target;
  /** The steps from here to the target, ending with the check of the target. */
  readonly steps: readonly Step[];
  readonly weakest: Weakest | undefined;
}

export interface Implication extends Goal {
  readonly known: Known;
}

export const atLine = (span: Span): string => `at line ${locate(span).line}`;

export const notByZero = (node: Formula): string =>
  `the ${isOperation(node, "mod") ? "mod" : "division"} ${atLine(node.span)} is not by zero`;

export function divisionsOf(statement: Statement): Target[] {
  return evaluatedBy(statement)
    .flatMap(definednessIn)
    .map(({ node, condition }) => ({
      role: "division",
      name: notByZero(node),
      span: node.span,
      formula: condition,
    }));
}
