// What setting a constant does to a System: its definition gives way, and every other conjunct must still hold.

import { format, InputError, type Bindings } from "@b-machines/kernel";
import {
  checkQuery,
  isIncluded,
  present,
  type CheckedMachine,
  type Formula,
  type Span,
} from "@b-machines/language";
import type { Copies } from "./instances.ts";
import type { Override, Settable } from "./settable.ts";
import type { Constant, Instance, System } from "./system.ts";
import { conjunctsIn } from "./walk.ts";

/** The conjuncts that give way when these constants are set. */
export function replacedBy({ constants }: System, overrides: Bindings): Set<Formula> {
  return new Set(
    constants
      .filter(({ name }) => Object.hasOwn(overrides, name))
      .flatMap(({ definition, valuation }) => [...present(definition), ...present(valuation)]),
  );
}

/** An override as the predicate `c = value`. */
export interface Equation {
  readonly constant: Constant;
  readonly predicate: Formula;
}

/** An instance's CONSTRAINTS or PROPERTIES, with each equation where its constant's definition was, or else first. */
export function conjunctsWith(
  equations: readonly Equation[],
  system: System,
  instance: Instance,
  kind: "constraint" | "property",
): Formula[] {
  const conjuncts = conjunctsIn(system, instance, kind);
  for (const { constant, predicate } of equations) {
    const home = constant.declaration.kind === "constant" ? "property" : "constraint";
    const own = constant.instance === instance && home === kind ? [predicate] : [];
    const index = constant.definition ? conjuncts.indexOf(constant.definition) : -1;
    conjuncts.splice(Math.max(0, index), index < 0 ? 0 : 1, ...own);
  }
  return conjuncts.filter((each) => equations.every(({ constant }) => constant.valuation !== each));
}

/** Throws an `InputError` for a value that has the wrong type. */
export function equationsFor(
  overrides: readonly Override[],
  { constants }: System,
  { inOrder }: Copies,
): Equation[] {
  return overrides.flatMap(({ constant: span, value }) => {
    const constant = constants.find(({ declaration }) => declaration.span === span);
    const copy = inOrder.find(({ instance }) => instance === constant?.instance);
    if (!constant || !copy) return [];
    const source = { file: "--set", text: `${constant.declaration.name} = ${format(value)}` };
    const { formula, diagnostics } = checkQuery(copy.machine, source, { expected: "predicate" });
    if (!formula) throw new InputError(diagnostics);
    return { constant, predicate: copy.formula(formula) };
  });
}

/** The overrides of what some machines declare. An included machine is proved for any arguments. */
export function overridesWithin(
  machines: readonly CheckedMachine[],
  all: readonly CheckedMachine[],
  settable: Settable,
  overrides: Bindings,
): Override[] {
  const known = Object.entries(overrides).filter(
    ([name]) => settable.has(name) || name.includes("."),
  );
  return settable.override(Object.fromEntries(known)).filter(({ name, constant }) => {
    const declares = (names: readonly { span: Span }[]) =>
      names.some(({ span }) => span === constant);
    const owner = machines.find(({ tree }) => declares(tree.parameters));
    if (!owner) return machines.some(({ tree }) => declares(tree.constants));
    const links = all.flatMap((each) => each.links).filter(({ target }) => target === owner);
    if (links.every(({ reference }) => !isIncluded(reference.link) && !reference.prefix))
      return true;
    if (links.every(({ reference }) => isIncluded(reference.link))) return false;
    throw new InputError({
      code: "unsupported",
      message: `a proof cannot set ${name} for one copy of ${owner.name} alone`,
    });
  });
}
