// Where a substitution stands in the generated code, and the statements that all its kinds share.

import type { Formula } from "@b-machines/language";
import type { Substitution } from "@b-machines/system";
import { compileFormula } from "../evaluator/formulas.ts";
import type { Coded, Compilation, Scope } from "./compilation.ts";
import { value } from "./fallback.ts";

export interface Site {
  readonly compilation: Compilation;
  readonly scope: Scope;
  /** It has been run here already, to see if it fails. */
  readonly isTried?: boolean;
}

/** Writes the code that follows, given the slots' new values. It is called at most once. */
export type Then = (writes: Scope) => string;

export type Writer = (node: Substitution, site: Site, then: Then) => string;

export function formulaAt({ compilation, scope }: Site, node: Formula): Coded {
  return value(compilation, compileFormula(node, compilation.environment), scope);
}

export function insisting(compilation: Compilation, condition: string): string {
  return `if (!${condition}) ${compilation.bailOut};\n`;
}

/** Evaluates each value here and now, whether or not it is used. */
export function named({ script }: Compilation, values: readonly (readonly [number, Coded])[]) {
  const binding = script.newBinding();
  let statements = "";
  const writes = new Map<number, Coded>();
  for (const [slot, { js, codec, bound, binding: earlier }] of values) {
    const isSettled = /^\(-?\d+\)$/.test(js) || (earlier && /^x\d+$/.test(js));
    const name = isSettled ? js : script.newName();
    if (!isSettled) statements += `const ${name} = ${js};\n`;
    writes.set(slot, { js: name, codec, bound, binding });
  }
  return { statements: statements + binding.mark, writes };
}
