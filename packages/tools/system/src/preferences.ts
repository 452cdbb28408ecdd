// The definitions by which a file says how it is to be run, and where it leaves MAXINT and MININT to the default.

import { InputError, parseValue, type Value } from "@b-machines/kernel";
import {
  internalsOf,
  isFormula,
  isOperation,
  partsOf,
  placeOf,
  present,
  printFormula,
  type CheckedMachine,
  type Formula,
  type Operator,
  type Span,
  type Specification,
  type Substitution,
} from "@b-machines/language";

/** The literal that one of a machine's definitions stands for. A refinement that has none takes its abstraction's. */
export function preference({ expander, refines }: CheckedMachine, name: string): Value | undefined {
  const formula = expander.definitions.get(name)?.formula;
  if (!formula) return refines && preference(refines.abstraction, name);
  try {
    return parseValue(printFormula(expander.query(formula)));
  } catch {
    throw new InputError({
      code: "unsupported",
      message: `${name} must be a literal value`,
      ...placeOf(formula.span),
    });
  }
}

/** A constant's `SMALL_` definition, in the highest machine that has one. */
export function smallValueOf(specification: Specification, constant: string): Value | undefined {
  const name = `SMALL_${constant}`;
  const { machines } = internalsOf(specification).loader;
  const owner = machines.findLast(({ expander }) => expander.definitions.has(name));
  return owner && preference(owner, name);
}

const DEPENDING_ON: Record<"MAXINT" | "MININT", Operator[]> = {
  MAXINT: ["MAXINT", "NAT", "NAT1", "INT"],
  MININT: ["MININT", "INT"],
};

/** The first place that depends on a bound for which the main machine has no preference. The main machine is looked at first. */
export function relianceOnDefault(
  specification: Specification,
  bound: "MAXINT" | "MININT",
): Span | undefined {
  const { main, loader } = internalsOf(specification);
  if (preference(main, `SET_PREF_${bound}`) !== undefined) return undefined;
  const within = (nodes: readonly (Formula | Substitution)[]): Span | undefined => {
    for (const node of nodes) {
      const { span } = node;
      if (isFormula(node) && DEPENDING_ON[bound].some((each) => isOperation(node, each)))
        return span;
      const found = within(partsOf(node));
      if (found) return found;
    }
    return undefined;
  };
  return within(
    loader.machines
      .toReversed()
      .flatMap(({ tree }) => [
        ...[tree.constraints, tree.properties, tree.invariant, tree.initialisation].flatMap(
          (each) => present(each),
        ),
        ...tree.references.flatMap(({ args }) => args),
        ...tree.assertions,
        ...tree.values.map(({ value }) => value),
        ...[...tree.operations, ...tree.localOperations].map(({ body }) => body),
      ]),
  );
}
