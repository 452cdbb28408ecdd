// Reads a formula from outside the specification, such as a goal or a line of a trace.

import { InputError } from "@b-machines/kernel";
import {
  checkQuery,
  Expander,
  givenIn,
  highlight,
  Reporter,
  Scope,
  type Formula,
  type QueryOptions,
  type Source,
} from "@b-machines/language";
import { completed, Nesting, resolved, type Renaming } from "./resolving.ts";
import type { Named, System } from "./system.ts";

export interface ReadingOptions extends QueryOptions {
  /** Names besides those that the main machine sees, which they hide. */
  readonly locals?: readonly Named[];
  /** What each variable stands for where it is written without `$0`. */
  readonly after?: Renaming["plain"];
}

/** Throws an `InputError` if it is ill typed. */
export function readFormula(
  system: { readonly name: string; readonly scope: Omit<System["scope"], "all" | "parameters"> },
  source: Source,
  options: ReadingOptions = {},
): Formula {
  const { visible, callable, definitions } = system.scope;
  const scope = [visible, options.locals ?? []].reduce((outer, names) => {
    const inner = new Scope(outer);
    for (const { name, declaration } of names) inner.names.set(name, declaration);
    return inner;
  }, new Scope());
  const expander = new Expander(definitions, new Reporter());
  const machine = { name: system.name, scope, callable: new Set(callable), expander };
  const { formula, diagnostics } = checkQuery(machine, source, options);
  if (!formula) throw new InputError(diagnostics);
  return resolved(
    formula,
    { nesting: new Nesting(), declarationOf: (same) => same, typeOf: (type) => completed(type) },
    { plain: options.after },
  );
}

/** A machine has no names for a deferred set's elements, but a state shows them, so a user may write those. */
export function deferredElementsIn({ sets, scope: { visible } }: System, text: string): Named[] {
  const unknown = new Set(highlight(text).map((piece) => piece.text));
  for (const { name } of visible) unknown.delete(name);
  return sets.flatMap(({ name: set, elements }) => {
    const owner = visible.find(
      ({ declaration: { kind, type } }) => kind === "set" && givenIn(type) === set,
    )?.declaration;
    if (!owner) return [];
    const type = { kind: "given", name: set } as const;
    return elements
      .filter((name) => unknown.has(name))
      .map((name): Named => ({ name, declaration: { ...owner, kind: "set element", name, type } }));
  });
}
