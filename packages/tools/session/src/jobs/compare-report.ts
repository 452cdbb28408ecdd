// The result of a comparison as plain data, with every value in B notation.

import {
  formatCall,
  type Comparison,
  type Deviation,
  type Difference,
  type Mapping,
  type ReferenceFault,
} from "@b-machines/engine";
import {
  format,
  inNotation,
  transitionsOf,
  type Fault,
  type Trace,
  type Value,
} from "@b-machines/kernel";
import { scenarioOf, writeStep } from "@b-machines/scenarios";
import type { Runnable } from "../project/opening.ts";

export type ComparisonReport = ReturnType<typeof reportOfComparison>;

/** Of the outputs that a reference may choose between, this many are listed. */
const ALTERNATIVES = 10;

export function reportOfComparison(reference: Runnable, other: Runnable, result: Comparison) {
  const {
    verdict,
    relation,
    extension,
    states,
    walkSteps,
    difference,
    referenceFault,
    mapping,
    proviso,
  } = result;
  const unproved =
    proviso?.clauses.length &&
    `the operations are alike, but ${proviso.clauses.join(" and ")} is not known to be always true`;
  return {
    name: other.model.name,
    verdict,
    relation,
    method: result.method as Comparison["method"] | "proof",
    extension,
    difference: difference && reportOfDifference(difference),
    referenceFault: referenceFault && reportOfReferenceFault(referenceFault),
    mapping: mapping && reportOfMapping(mapping),
    cuts: [
      ...(referenceFault && verdict === "undecided"
        ? ["the reference has a fault of its own"]
        : []),
      ...(unproved ? [unproved] : []),
      ...result.cuts,
    ],
    states,
    walkSteps,
    overrides: inNotation({ ...reference.overrides, ...other.overrides }),
    sizes: { ...other.text?.sizes, ...reference.text?.sizes },
  };
}

const written = (outputs: readonly Value[]) => outputs.map(format).join(", ");

const linesOf = (trace: Trace) =>
  scenarioOf(trace, "", { assertsState: false }).steps.map(writeStep);

function reportOfDifference({ trace, call, expected, got, isShortest }: Difference) {
  const alternatives = expected.slice(0, ALTERNATIVES).map(written);
  if (expected.length > ALTERNATIVES) alternatives.push("...");
  // A scenario has no way to say "one of these", so an output that may vary is left open.
  const outputs = expected[0]?.map((value, place) =>
    expected.every((each) => format(each[place] ?? value) === format(value)) ? format(value) : "_",
  );
  const last =
    call && writeStep({ kind: "call", call: formatCall(call), ...(outputs && { outputs }) });
  return {
    kind: got.kind,
    trace: transitionsOf(trace),
    call: call && formatCall(call),
    expected: call
      ? alternatives.join(" or ") || "accepted"
      : got.kind === "constants"
        ? "the same constants"
        : "a start",
    ...reportOfDeviation(got),
    shortest: isShortest,
    /** The calls as the lines of a scenario, which the reference passes. */
    scenario: [...linesOf(trace), ...(last ? [last] : [])],
  };
}

function reportOfDeviation(got: Deviation): {
  got: string;
  reason?: string;
  fault?: ReturnType<typeof reportOfFault>;
} {
  switch (got.kind) {
    case "outputs":
      return { got: written(got.outputs) };
    case "refused":
      return {
        got: got.isCertain ? "refused" : "refused, after some of its choices",
        reason: got.reason,
      };
    case "fault":
      return { got: "a fault", reason: got.fault.message, fault: reportOfFault(got.fault) };
    case "constants":
      return { got: "other constants", reason: got.reason };
  }
}

function reportOfFault({ kind, mismatch, message, machine, clause, values, place }: Fault) {
  return {
    kind: mismatch ? ("refinement" as const) : kind,
    message,
    machine,
    clause,
    values: inNotation(values),
    ...place,
  };
}

function reportOfReferenceFault({ fault, trace, call }: ReferenceFault) {
  const last = call && formatCall(call);
  return {
    ...reportOfFault(fault),
    trace: transitionsOf(trace),
    call: last,
    scenario: [...linesOf(trace), ...(last ? [last] : [])],
  };
}

function reportOfMapping({ operations, elements }: Mapping) {
  return { operations: Object.fromEntries(operations), elements: Object.fromEntries(elements) };
}
