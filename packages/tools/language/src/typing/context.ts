// Where in a machine the checker is, and the rules for naming things there.

import { replacing, type Hint } from "../fixes.ts";
import { correction } from "../suggestion.ts";
import { libraryOf } from "../library/files.ts";
import type { Reporter } from "../reporter.ts";
import { textOf } from "../source.ts";
import type { Name } from "../syntax/tree.ts";
import { FUNCTIONS, NULLARY, words } from "../syntax/vocabulary.ts";
import type { Inference } from "./inference.ts";
import {
  Scope,
  whyHidden,
  withArticle,
  type Clause,
  type Declaration,
  type OperationSymbol,
} from "./scope.ts";
import { unknown } from "./type.ts";

export interface Context {
  readonly machine: string;
  readonly clause: Clause;
  readonly scope: Scope;
  readonly inference: Inference;
  readonly reporter: Reporter;
  /** The operations of the machines that this one names. */
  readonly callable: ReadonlyMap<string, OperationSymbol>;
  /** It can be true of a name that is not in `callable`, since a query can call nothing. */
  readonly isOperation: (name: string) => boolean;
  /** For a name that exists somewhere out of sight: why it cannot be used here. */
  readonly outOfSight: ReadonlyMap<string, Hint>;
  /** The variables that may be written with `$0`. */
  readonly hasBefore?: (declaration: Declaration) => boolean;
}

const TREES = words(`tree btree const top sons prefix postfix sizet mirror rank father son subtree
  arity bin left right infix`);
const REALS = words("REAL FLOAT real floor ceiling ℝ");

/** Finds what a name means, or reports why it means nothing here. */
export function resolve(
  name: Name,
  context: Context,
  { isApplied = false } = {},
): Declaration | undefined {
  const { scope, reporter, clause } = context;
  const declaration = scope.find(name.name);
  if (declaration) {
    const reason = whyHidden(declaration, clause);
    if (reason)
      reporter.error("not-visible", name.span, `${name.name} cannot be used here: ${reason}`);
    return (name.declaration = declaration);
  }
  if ((isApplied && TREES.includes(name.name)) || REALS.includes(name.name)) {
    const family = REALS.includes(name.name) ? "reals" : "trees";
    reporter.error(
      "unsupported",
      name.span,
      `${name.name} is not declared, and B's ${family} are not supported`,
    );
  } else if (context.isOperation(name.name)) {
    const message = `${name.name} is an operation, which has no value. Call it: result <-- ${name.name}`;
    reporter.error("not-visible", name.span, message);
  } else {
    reportUnknown(name, context, () => [
      ...scope.allNames(),
      ...NULLARY.keys(),
      ...FUNCTIONS.keys(),
    ]);
  }
  return undefined;
}

export function reportUnknown(node: Name, context: Context, known: () => string[]): void {
  const { name, span } = node;
  const { reporter, outOfSight } = context;
  const hidden = outOfSight.get(name);
  const [words, ...fixes] = hidden ?? likelyMeant(node, reporter.isFull ? [] : known()) ?? [];
  if (hidden)
    reporter.error("not-visible", span, `${name} cannot be used here: ${hidden[0]}`, ...fixes);
  else
    reporter.error(
      "unknown-name",
      span,
      `${name} is not declared.${words ? ` ${words}` : ""}`,
      ...fixes,
    );
}

function likelyMeant({ name, span }: Name, candidates: readonly string[]): Hint | undefined {
  const offering = (names: string[]) => names.map((each) => replacing(span, each));
  const library = libraryOf(name);
  if (library)
    return [
      `For ProB's ${name}, add "${library}" to the DEFINITIONS.`,
      { clause: "DEFINITIONS", text: `"${library}"` },
    ];
  if (name === "true" || name === "false")
    return [
      `Write ${name.toUpperCase()} for the value, or b${name} for the predicate.`,
      ...offering([name.toUpperCase(), `b${name}`]),
    ];
  const prefixed = candidates.filter((each) => each.endsWith(`.${name}`)).slice(0, 3);
  if (prefixed[0]) return [`Did you mean ${prefixed.join(" or ")}?`, ...offering(prefixed)];
  // The span of `x$0` holds more than the name.
  const written = { ...span, end: span.start + textOf(span).replace(/\s*\$0$/, "").length };
  return correction(written, candidates, name);
}

/** Adds a name to a scope, unless that scope has it already. */
export function declare(
  scope: Scope,
  declaration: Declaration,
  reporter: Reporter,
  at = declaration.span,
): void {
  const { name } = declaration;
  const earlier = scope.names.get(name);
  if (!earlier) {
    scope.names.set(name, declaration);
    return;
  }
  const meaning = ({ kind, link, machine }: Declaration) =>
    withArticle(kind) + (link ? ` of ${machine}` : "");
  const message = `${name} is declared twice: as ${meaning(earlier)}, and as ${meaning(declaration)}`;
  reporter.error("duplicate-name", at, message, [earlier.span, "the first is here"]);
}

/** An inner scope with these names, each of which must get a type. */
export function withLocals(
  context: Context,
  groups: readonly (readonly [
    Declaration["kind"],
    readonly Name[],
    fix: (name: string) => string,
  ])[],
): Context {
  const scope = new Scope(context.scope);
  for (const [kind, names, fix] of groups) {
    for (const node of names) {
      const { name, span } = node;
      const hidden = context.scope.find(name);
      if (hidden && kind !== "bound variable") {
        const message = `the ${kind} ${name} hides ${withArticle(hidden.kind)} of the same name`;
        context.reporter.warning("shadowing", span, message, [
          hidden.span,
          "that is declared here",
        ]);
      }
      node.declaration = { kind, name, span, machine: context.machine, type: unknown() };
      declare(scope, node.declaration, context.reporter);
      context.inference.typed(node, node.declaration.type);
      context.inference.mustBeTyped(node.declaration, [fix(name)]);
    }
  }
  return { ...context, scope };
}
