import { format, startTrace } from "@b-machines/kernel";
import { expect } from "vitest";
import { modelOf } from "../../src/evaluator/model.ts";
import { check as search } from "../../src/explorer/check.ts";
import { check, machine } from "@b-machines/language/test/machines.js";

export async function model(clauses, { files, ...sizes } = {}) {
  const { specification, diagnostics } = await check(
    /^(MACHINE|REFINEMENT|IMPLEMENTATION)\b/.test(clauses) ? clauses : machine(clauses),
    { files },
  );
  expect(diagnostics.filter(({ severity }) => !severity)).toEqual([]);
  return modelOf(specification, sizes);
}

const empty = await model("SETS COLOUR = {red, green}");
const { setup, state } = startTrace(empty);

/** A closed formula's value, or the kind of its fault. */
export function valueOf(formula) {
  try {
    return empty.query(formula)(setup, state);
  } catch (error) {
    if (!error.faults) throw error;
    return error.faults[0].kind;
  }
}

export const shown = (formula) => format(valueOf(formula));

export function checked(subject, options) {
  const slices = search(subject, options);
  for (;;) {
    const { done, value } = slices.next();
    if (done) return value;
  }
}
