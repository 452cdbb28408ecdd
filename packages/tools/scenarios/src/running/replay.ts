// A saved trace as a test. It holds if it replays with the outputs and states that it records, and keeps the invariant.

import {
  inNotation,
  InputError,
  labelOfTrace,
  loadTrace,
  ReplayError,
  settingsOfTrace,
  type Attempt,
  type LoadedTrace,
  type Model,
  type Setup,
  type Trace,
} from "@b-machines/kernel";
import { callStepOf } from "../file/recording.ts";
import { ANY_OUTPUT, type ScenarioStep } from "../file/scenario.ts";
import type { ScenarioResult } from "./result.ts";
import { runFrom, transcriptOf, type RunOptions } from "./run.ts";
import type { Subject } from "./subject.ts";
import { wrapped } from "./wrapping.ts";

export interface SavedTrace {
  readonly name: string;
  readonly text: string;
}

type Ending = Omit<ScenarioResult, "name">;

export function runTrace(
  subject: Subject,
  { name, text }: SavedTrace,
  options: RunOptions = {},
): ScenarioResult {
  const transcriptTo = (trace: Trace | undefined) => {
    const steps = trace?.steps().map(callStepOf) ?? [];
    return options.transcript && { transcript: transcriptOf({ steps }, steps.length, trace) };
  };
  try {
    const model = keepingInvariant(subject.model, labelOfTrace(text));
    const loaded = loadTrace(model, text, {}, subject.reader);
    return { name, ...endingOf(loaded, subject, text), ...transcriptTo(loaded.trace) };
  } catch (error) {
    if (error instanceof ReplayError)
      return { name, ...setbackOf(error, subject), ...transcriptTo(error.trace) };
    if (!(error instanceof InputError)) throw error;
    return { name, verdict: "invalid", line: error.diagnostics[0]?.line, reason: error.message };
  }
}

/** Loading only warns of these, since a save must open. A test must not pass over them. */
function endingOf(
  { trace, warnings = [] }: LoadedTrace,
  { reader }: Subject,
  text: string,
): Ending {
  const isUntested = ({ code, message }: (typeof warnings)[number]) =>
    code === "not-checked" || message.includes("a postcondition cannot be tested");
  const wrong = warnings.find((each) => !isUntested(each));
  const expected =
    wrong?.code === "postcondition"
      ? "its postconditions to hold"
      : "the constants that it records";
  if (wrong) return { verdict: "fails", line: wrong.line, expected, got: wrong.message };
  // Without a B text there is no such warning, but a constant in TypeScript knows whether its definition gave way.
  const { overrides } = settingsOfTrace(text);
  const changed = reader
    ? undefined
    : trace.setup.overridden.find((each) => !Object.hasOwn(overrides, each));
  if (changed !== undefined)
    return { verdict: "fails", expected, got: `the machine defines ${changed} otherwise` };
  const [untested] = warnings;
  return untested
    ? { verdict: "undecided", line: untested.line, reason: untested.message }
    : { verdict: "holds" };
}

function setbackOf(error: ReplayError, subject: Subject): Ending {
  const { kind, trace, message } = error;
  const line = error.diagnostics[0]?.line;
  if (kind !== "differs")
    return { verdict: kind === "undecided" ? kind : "invalid", line, reason: message };
  // The step is taken again as a scenario, to say what went wrong in a scenario's words.
  const steps = stepsOf(error, subject.model);
  const again = trace && steps && runFrom([{ fit: trace }].values(), subject, { name: "", steps });
  if (again?.verdict === "fails") {
    const { expected = "", got = "", step, state = {} } = again;
    return { verdict: "fails", line, step, expected, got, state };
  }
  const state = trace && { state: inNotation(trace.setup.variablesOf(trace.state)) };
  return { verdict: "fails", line, expected: "the step that it records", got: message, ...state };
}

function stepsOf({ recorded }: ReplayError, { declarations }: Model): ScenarioStep[] | undefined {
  const header = declarations.operations.find(({ name }) => name === recorded?.name);
  if (!header || !recorded) return undefined;
  const args = header.params.map(({ name }) => recorded.params[name]).join(", ");
  const outputs = header.outputs.map(({ name }) => recorded.results[name] ?? ANY_OUTPUT);
  return [
    {
      kind: "call",
      call: header.name + (args && `(${args})`),
      ...(outputs.length > 0 && { outputs }),
    },
    ...Object.entries(recorded.destState).map(([name, value]): ScenarioStep => ({
      kind: "assert",
      predicate: `${name} = ${value}`,
    })),
  ];
}

/** The same machine under the trace's label, in which a step that breaks the invariant is a fault of that step. */
function keepingInvariant(model: Model, name = model.name): Model {
  return wrapped(model, { name }, (setup) => ({
    initialise: (wanted) => sound(setup, setup.initialise(wanted), (state) => state),
    call: (...args) => sound(setup, setup.call(...args), ({ state }) => state),
  }));
}

function sound<T>(setup: Setup, attempt: Attempt<T>, stateOf: (choice: T) => unknown): Attempt<T> {
  if (attempt.kind !== "outcomes") return attempt;
  const faults = attempt.choices.map((each) =>
    setup.clauses(stateOf(each)).flatMap(({ fault }) => fault ?? []),
  );
  const choices = attempt.choices.filter((_, index) => faults[index]?.length === 0);
  const complete = attempt.complete && faults.flat().every(({ kind }) => kind !== "limit");
  // If some outcomes are unknown, one of those may be sound.
  return choices.length > 0 || !complete
    ? { ...attempt, choices, complete }
    : { kind: "fault", faults: faults.flat().slice(0, 1) };
}
