// A formula on its own, read in a machine's scope: a goal, or something typed at the animator.

import type { Diagnostic } from "@b-machines/kernel";
import { Reporter } from "./reporter.ts";
import type { Source } from "./source.ts";
import { Cursor } from "./syntax/cursor.ts";
import { parseFormula } from "./syntax/formulas.ts";
import type { Formula } from "./syntax/tree.ts";
import { checkPredicate, checkValue, infer } from "./typing/formulas.ts";
import { Inference } from "./typing/inference.ts";
import type { CheckedMachine } from "./typing/machine.ts";
import type { Declaration } from "./typing/scope.ts";
import type { Type } from "./typing/type.ts";

export interface QueryOptions {
  readonly expected?: "predicate" | Type | undefined;
  /** Whether variables may be written with `$0`. */
  readonly hasBefore?: boolean;
}

/** As much of a machine as a formula needs. */
interface Surroundings extends Pick<CheckedMachine, "name" | "scope" | "expander"> {
  readonly callable: { has(operation: string): boolean };
}

export function checkQuery(
  { name: machine, scope, callable, expander }: Surroundings,
  source: Source,
  { expected, hasBefore = false }: QueryOptions = {},
): { formula: Formula | undefined; diagnostics: Diagnostic[] } {
  const reporter = new Reporter();
  const formula = reporter.attempt(() => {
    const cursor = new Cursor(source);
    const parsed = parseFormula(cursor);
    if (!cursor.at("end")) cursor.expected("the end of the formula");
    const expanded = expander.query(parsed);
    const inference = new Inference(reporter, expanded.span);
    const context = {
      machine,
      clause: "ASSERT",
      scope,
      inference,
      reporter,
      callable: new Map<string, never>(),
      isOperation: (name: string) => callable.has(name),
      outOfSight: new Map<string, never>(),
      hasBefore: ({ kind }: Declaration) => hasBefore && kind === "variable",
    } as const;
    inference.unit(() => {
      if (expected === "predicate") checkPredicate(expanded, context);
      else if (expected) checkValue(expanded, expected, "this must be", context);
      else infer(expanded, context);
    });
    return expanded;
  });
  return { formula: reporter.errors > 0 ? undefined : formula, diagnostics: reporter.diagnostics };
}
