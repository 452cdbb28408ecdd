// What a fault shows: its place, and the values of the parts of the predicate that was false.

import {
  excerpt,
  format,
  type Bindings,
  type Choices,
  type Fault,
  type Value,
} from "@b-machines/kernel";
import { placeOf, printFormula } from "@b-machines/language";
import type { Frame } from "./context.ts";
import { Broken, Undecided, Unmatched } from "./interruptions.ts";
import { describeDoubt, describeReason, type Doubt, type Reason } from "./limits.ts";
import { isReady, type Term } from "./term.ts";
import { settled } from "./values/sets.ts";

const MAX_PARTS = 12;

export function valuesOfParts(predicate: Term, frame: Frame): Bindings {
  const values = new Map<string, Value>();
  const visit = (term: Term) => {
    if (values.size >= MAX_PARTS || term.reads.length === 0) return;
    try {
      const isPredicate = term.node.type?.kind === "predicate";
      if (!isPredicate && isReady(term, frame))
        values.set(printFormula(term.node), settled(frame.fuel, term.run(frame), 100));
      for (const [name, value] of term.counterexample?.(frame) ?? []) values.set(name, value);
    } catch (error) {
      // A part that the predicate never needed may have no value.
      if (!(error instanceof Broken || error instanceof Undecided)) throw error;
    }
    term.parts.forEach(visit);
  };
  visit(predicate);
  return Object.fromEntries(values);
}

/** An `Undecided` is the fault `limit`. Anything else is a bug, and is thrown again. */
export function faultOf(error: unknown, machine: string, clause: string): Fault {
  if (error instanceof Undecided) {
    const message = `${machine}: in ${clause}, ${describeReason(error)}`;
    return { kind: "limit", limit: error.limit, machine, clause, values: {}, message };
  }
  if (!(error instanceof Broken)) throw error;
  const { kind, values, span } = error;
  const shown = Object.entries(values).map(
    ([part, value]) => `${excerpt(part)} = ${excerpt(format(value))}`,
  );
  const context = error.message.includes(clause) ? "" : `in ${clause}, `;
  const message = `${machine}: ${context}${error.message}${shown.length > 0 ? `, with ${shown.join(", ")}` : ""}`;
  const mismatch = error instanceof Unmatched && { mismatch: error.mismatch };
  const place = span && { place: placeOf(span) };
  return { kind, machine, clause, values, message, ...place, ...mismatch };
}

export function faultOfDoubt(doubt: Doubt, machine: string, clause: string): Fault {
  const { limit } = doubt;
  return { kind: "limit", limit, machine, clause, values: {}, message: describeDoubt(doubt) };
}

/** What a Model says of choices of which some may be missing. */
export function completenessOf(cut: Reason | undefined): Omit<Choices<never>, "choices"> {
  return cut
    ? { complete: false, cut: describeReason(cut), limit: cut.limit }
    : { complete: true, cut: undefined };
}
