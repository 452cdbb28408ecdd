// A formula on its own, read in a machine's scope: a goal, or something typed at the animator.

import type { Diagnostic } from "@b-machines/kernel";
import { Reporter } from "./reporter.ts";
import type { Source } from "./source.ts";
import { Cursor } from "./syntax/cursor.ts";
import { parseFormula } from "./syntax/formulas.ts";
import type { Formula } from "./syntax/tree.ts";
import { checkPredicate, infer } from "./typing/formulas.ts";
import { Inference } from "./typing/inference.ts";
import type { CheckedMachine } from "./typing/machine.ts";

export function checkQuery(
  { name: machine, scope, callable, expander }: CheckedMachine,
  source: Source,
  expected?: "predicate",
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
      clause: "OPERATIONS",
      scope,
      inference,
      reporter,
      callable,
      outOfSight: new Map<string, string>(),
    } as const;
    inference.unit(() => {
      if (expected) checkPredicate(expanded, context);
      else infer(expanded, context);
    });
    return expanded;
  });
  return { formula: reporter.errors > 0 ? undefined : formula, diagnostics: reporter.diagnostics };
}
