// A function that is defined by recursion. Its equation is assumed only where the function is applied,
// and a few calls down from there, since the solver would otherwise unfold it without end.

import { sidesOf } from "@b-machines/system";
import { apply, domainOf, functionOf } from "./relations.ts";
import type { Script } from "./script.ts";
import { equal, toTerms, type SymbolicSet } from "./symbolic.ts";
import { implies, isLiteral } from "./terms.ts";
import { unknownOf } from "./unknowns.ts";

/** What one unfolding costs, of a fuel of 1. A call on literals is cheap, since it only leads to more literals. */
const COSTS = { underBinder: 1, unknown: 1 / 2, literal: 1 / 64 };

export class Recursion {
  readonly #script: Script;
  #fuel = 1;

  constructor(script: Script) {
    this.#script = script;
  }

  /** `lambda` is the definition, whose body may apply the result. */
  functionDefinedBy(lambda: SymbolicSet): SymbolicSet {
    const script = this.#script;
    const [[from, to], domain] = [sidesOf(lambda.element), domainOf(script, lambda)];
    const unknown = unknownOf(script, to, undefined, script.sortsOf(from));
    const name = script.declare([], "Bool")([]);
    const fuelAt = new Map<string, number>();
    return functionOf(script, to, {
      domain,
      at: (x) => {
        const args = toTerms(script, x);
        const [value, key, fuel] = [unknown(args), args.join(), this.#fuel];
        const isBound = key.includes("?");
        const isNew = isBound
          ? fuel > 0 && script.isFirst(`${name} ${key}`)
          : fuel > (fuelAt.get(key) ?? 0);
        const isDefined = isNew ? domain.has(x) : "false";
        if (isDefined === "false") return value;
        fuelAt.set(key, args.every(isLiteral) ? Infinity : fuel);
        this.#fuel -=
          COSTS[isBound ? "underBinder" : args.every(isLiteral) ? "literal" : "unknown"];
        try {
          script.assume(implies(isDefined, equal(value, apply(script, lambda, x))));
        } finally {
          this.#fuel = fuel;
        }
        return value;
      },
    });
  }
}
