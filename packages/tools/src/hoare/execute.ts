// Runs a file's program and tells every step, for a page that shows it moving.

import { InputError } from "@b-machines/kernel";
import { locate, type Source } from "../language/source.ts";
import { typeOf } from "../prover/building.ts";
import { declarationOf, variablesIn } from "./formulas.ts";
import { run } from "./interpreter.ts";
import { formulasIn, type Runnable } from "./program.ts";
import { valueIn, valuesOf, type State } from "./state.ts";
import { parseTriple } from "./syntax/parser.ts";
import type { Values } from "./verification.ts";

export interface Execution {
  /** The state just before each statement and each test. */
  readonly steps: readonly {
    readonly line: number;
    readonly kind: "assignment" | "skip" | "IF" | "WHILE";
    readonly values: Values;
  }[];
  readonly end: Values;
  /** `unfinished` after `maxSteps`, or at a quantifier whose values cannot be tried. */
  readonly outcome: "ended" | "division" | "unfinished";
}

/** A variable that `start` leaves out begins as 0 or false, as does every element of an array. */
export async function execute(
  source: Source,
  start: Readonly<Record<string, number | bigint | boolean>> = {},
  maxSteps = 10_000,
): Promise<Execution> {
  const triple = parseTriple(source, false);
  const variables = variablesIn(...formulasIn(triple));
  const state: State = new Map();
  for (const [name, value] of Object.entries(start)) {
    const variable = variables.find((each) => each.name === name);
    const kind = typeof value === "boolean" ? "predicate" : "integer";
    if (!variable || typeOf(variable).kind !== kind)
      throw new InputError({
        code: "type",
        message: `the program has no ${kind === "integer" ? kind : "Boolean"} ${name}`,
      });
    state.set(declarationOf(variable), typeof value === "number" ? BigInt(value) : value);
  }
  for (const variable of variables) valueIn(state, declarationOf(variable));

  const steps: Execution["steps"][number][] = [];
  const onStep = (at: Runnable, now: State) => {
    if (!("span" in at) || at.kind === "assertion") return;
    steps.push({
      line: locate(at.span).line,
      kind: at.kind === ":=" ? "assignment" : at.kind,
      values: valuesOf(now),
    });
  };
  const { outcome, state: end } = await run(triple.program, state, { maxSteps, onStep });
  return {
    steps,
    end: valuesOf(end),
    outcome: outcome === "ended" || outcome === "division" ? outcome : "unfinished",
  };
}
