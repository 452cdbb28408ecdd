// One step of a scenario, from one state: the states to which it can lead, and the ways in which it does not fit.

import {
  brokenClauses,
  formatHeader,
  literalIn,
  parseCall,
  possibleSteps,
  type Call,
  type Possibilities,
} from "@b-machines/engine";
import {
  equal,
  excerpt,
  format,
  hasType,
  InputError,
  MachineError,
  type Bindings,
  type Declaration,
  type Fault,
  type Trace,
  type Value,
} from "@b-machines/kernel";
import { highlight, plural } from "@b-machines/language";
import { ANY_OUTPUT, type ScenarioStep } from "../file/scenario.ts";
import type { Subject } from "./subject.ts";

export interface Misfit {
  readonly expected: string;
  readonly got: string;
  /** The state to show. There is none before initialisation. */
  readonly trace: Trace | undefined;
}

export const THE_INVARIANT = "the invariant to hold";

export type Finding =
  { readonly fit: Trace } | { readonly misfit: Misfit } | { readonly doubt: string };

/** Throws an `InputError` if the step makes no sense on this machine. `wanted` has what the next steps assert. */
export function* findingsOf(
  subject: Subject,
  step: ScenarioStep,
  trace: Trace,
  wanted: Bindings,
): Generator<Finding> {
  if (step.kind === "assert") {
    yield guarded(step.predicate, trace, () => asserted(subject, step.predicate, trace));
    return;
  }
  let call;
  try {
    call = parseCall(subject.model, step.call, (formula) => valueIn(trace, subject, formula));
  } catch (error) {
    if (!(error instanceof MachineError)) throw error;
    yield findingOfFaults("arguments that have values", error.faults, trace);
    return;
  }
  if (step.kind === "refused") yield* refused(call, trace);
  else yield* accepted(subject, call, step.outputs, trace, wanted);
}

/** Throws the `InputError`s of `findingsOf` that need no state. It evaluates nothing. */
export function checkStep(subject: Subject, step: ScenarioStep): void {
  if (step.kind === "assert") {
    subject.query(step.predicate, "predicate");
    return;
  }
  const needsState = new Error("an argument is a formula");
  try {
    parseCall(subject.model, step.call, (formula) => {
      subject.query(formula);
      const hasName = highlight(formula).some(({ kind }) => kind === "name");
      const literal = hasName ? undefined : literalIn(formula);
      if (literal === undefined) throw needsState;
      return literal;
    });
  } catch (error) {
    if (error !== needsState) throw error;
  }
  const [operation = ""] = step.call.split(/[\s(;]/);
  if (step.kind === "call") expectationsOf(subject, { operation }, step.outputs);
}

/** Those of the states that keep the invariant and, where there is a test, pass it. */
export function* findingsAmong(
  { taken, refused: refusals, broken, cut }: Possibilities,
  expected: string,
  test: (trace: Trace) => Finding = (fit) => ({ fit }),
): Generator<Finding> {
  if (cut !== undefined) yield { doubt: cut };
  for (const trace of taken) {
    const found = test(trace);
    const faults = "fit" in found ? brokenClauses(trace) : [];
    yield faults.length > 0 ? findingOfFaults(THE_INVARIANT, faults, trace) : found;
  }
  for (const { trace, fault } of refusals)
    yield {
      misfit: {
        expected,
        got: `${trace ? "refused" : "no start"}: ${fault()?.message ?? ""}`,
        trace,
      },
    };
  for (const { trace, fault } of broken)
    yield { misfit: { expected, got: `a fault: ${fault()?.message ?? ""}`, trace } };
}

function* accepted(
  subject: Subject,
  call: Call,
  written: readonly string[] | undefined,
  trace: Trace,
  wanted: Bindings,
): Generator<Finding> {
  const expectations = expectationsOf(subject, call, written);
  const literals = expectations.flatMap(({ name, type, literal }) =>
    literal !== undefined && hasType(literal, type) ? [[name, literal] as const] : [],
  );
  const hint = { ...wanted, ...Object.fromEntries(literals) };
  const expected = written?.join(", ") ?? "accepted";
  const test = (next: Trace) =>
    guarded(expected, next, () => {
      const outputs = next.lastStep?.outputs ?? {};
      const fits = expectations.every(({ name, type, valueAfter }) => {
        const [value, output] = [valueAfter(next), outputs[name]];
        return output !== undefined && hasType(value, type) && equal(value, output);
      });
      return fits ? { fit: next } : { misfit: { expected, got: outputsOf(next), trace: next } };
    });
  yield* findingsAmong(
    possibleSteps([trace], () => call, hint),
    expected,
    test,
  );
}

function expectationsOf(
  subject: Subject,
  { operation }: Pick<Call, "operation">,
  written?: readonly string[],
) {
  const header = subject.model.declarations.operations.find(({ name }) => name === operation);
  if (!header || !written) return [];
  const { outputs } = header;
  if (written.length !== outputs.length) {
    const hint = written.length < outputs.length ? " For any value, write _." : "";
    const message = `${formatHeader(header)} has ${plural(outputs.length, "output")}, not ${written.length}.${hint}`;
    throw new InputError({ code: "wrong-output-count", message });
  }
  return outputs.flatMap((output, index) => {
    const text = written[index] ?? ANY_OUTPUT;
    return text === ANY_OUTPUT ? [] : { ...output, ...expectationOf(subject, text, output) };
  });
}

/** A name that this machine does not know is taken for a report that it does not give. */
function expectationOf(subject: Subject, text: string, { type }: Declaration) {
  const literal = literalIn(text);
  const fixed = literal === undefined ? undefined : { literal, valueAfter: () => literal };
  if (fixed && hasType(literal, type)) return fixed;
  try {
    const query = subject.query(text);
    return { literal: undefined, valueAfter: ({ setup, state }: Trace) => query(setup, state) };
  } catch (error) {
    if (fixed && error instanceof InputError) return fixed;
    throw error;
  }
}

function* refused(call: Call, trace: Trace): Generator<Finding> {
  const possible = possibleSteps([trace], () => call);
  const [next] = possible.taken;
  const expected = "refused";
  // One outcome settles it, however many more there are.
  if (next) {
    const outputs = outputsOf(next);
    yield { misfit: { expected, got: `accepted${outputs && `, with ${outputs}`}`, trace } };
  } else if (possible.refused.length > 0) yield { fit: trace };
  else yield* findingsAmong(possible, expected);
}

function asserted(subject: Subject, predicate: string, trace: Trace): Finding {
  const { setup, state } = trace;
  if (subject.query(predicate, "predicate")(setup, state) === true) return { fit: trace };
  const names = new Set(highlight(predicate).map(({ text }) => text));
  const read = Object.entries({ ...setup.constants, ...setup.variablesOf(state) })
    .filter(([name]) => names.has(name))
    .map(([name, value]) => `${name} = ${format(value)}`);
  return { misfit: { expected: predicate, got: read.join(", ") || "false", trace } };
}

const valueIn = ({ setup, state }: Trace, subject: Subject, formula: string): Value =>
  subject.query(formula)(setup, state);

export const outputsOf = ({ lastStep }: Trace): string =>
  Object.values(lastStep?.outputs ?? {})
    .map(format)
    .join(", ");

/** A formula of the scenario may have no value in some state. */
function guarded(expected: string, trace: Trace, find: () => Finding): Finding {
  try {
    return find();
  } catch (error) {
    if (!(error instanceof MachineError)) throw error;
    return findingOfFaults(expected, error.faults, trace);
  }
}

function findingOfFaults(expected: string, faults: readonly Fault[], trace: Trace): Finding {
  const certain = faults.find(({ kind }) => kind !== "limit");
  return certain
    ? { misfit: { expected, got: certain.message, trace } }
    : { doubt: faults[0]?.message ?? `${excerpt(expected)} cannot be decided` };
}
