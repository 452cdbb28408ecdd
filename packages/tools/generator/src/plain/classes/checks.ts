// What an entry point checks before it changes anything.

import { excerpt, InputError } from "@b-machines/kernel";
import { placeOf, printFormula, type Formula } from "@b-machines/language";
import { reasonFor } from "../../refusal.ts";
import { quoted } from "../../text.ts";
import { negated, type Code } from "../code.ts";
import { attempt, type Site } from "../site.ts";
import { isWellFormed } from "../values/validation.ts";
import type { State } from "./state.ts";

const refusal = (test: string, error: string, message: string) =>
  test === "true" ? [] : [`if (${negated(test)}) throw new ${error}(${quoted(message)});`];

export function argumentCheck(title: string, name: string, code: Code, site: Site): string[] {
  return refusal(
    isWellFormed(code, site),
    "TypeError",
    `${title}: ${name} must be ${described(code, site)}`,
  );
}

function described({ shape }: Code, { meanings }: Site): string {
  if (shape.kind === "set") return "an array of distinct elements, each of its type";
  if (shape.kind === "pair") return "an array of two values, each of its type";
  if (shape.kind === "record") return "an object with every field, each of its type";
  if (shape.kind === "array")
    return `${shape.dimensions[0].kind === "keys" ? "an object" : "an array"} with every item, each of its type`;
  const carrier = meanings.carrierOf(shape.type);
  if (carrier?.kind === "enumerated") return `an element of ${carrier.name}`;
  if (carrier?.kind === "parameter") return `an element of ${carrier.identifier}`;
  if (carrier) return `an integer from ${carrier.from} to ${carrier.to}`;
  return shape.type.kind === "integer" ? "an integer" : `a ${shape.type.kind}`;
}

/** A test for each conjunct, and a warning for each that has none. */
export function conditionChecks(
  title: string,
  noun: "precondition" | "constraint",
  conjuncts: readonly Formula[],
  state: State,
  site: Site,
) {
  const results = conjuncts.map((conjunct) => ({
    conjunct,
    text: excerpt(printFormula(conjunct)),
    test: attempt(() => state.reading([conjunct], () => site.test(conjunct))),
  }));
  return {
    statements: results.flatMap(({ test, text }) =>
      test instanceof InputError
        ? []
        : refusal(test, "RangeError", `${title}: the ${noun} ${text} is false`),
    ),
    warnings: results.flatMap(({ conjunct, test, text }) => {
      if (!(test instanceof InputError)) return [];
      const message = `${title} cannot check its ${noun} ${text}, so its caller must see to that. ${reasonFor(test)}. An equation in the glue for each abstract variable, or a bound for each set, may let it`;
      const warning = {
        code: "unchecked-precondition",
        severity: "warning",
        message,
        ...placeOf(conjunct.span),
      } as const;
      return { condition: text, warning };
    }),
  };
}
