// Loading is replaying: a file's states and results are compared, never trusted.

import { excerpt, InputError } from "../diagnostic.ts";
import { brief } from "../fault.ts";
import type { Attempt, Declaration, Model, Setup, StateOf } from "../model.ts";
import { hasType } from "../types/b-type.ts";
import { equal } from "../values/order.ts";
import { parseValue } from "../values/parse.ts";
import { own, type Bindings } from "../values/value.ts";
import { placeOf } from "./json.ts";
import type { TraceNotes } from "./save.ts";
import {
  INITIALISE_MACHINE,
  readTraceFile,
  SETUP_CONSTANTS,
  type Transition,
} from "./trace-file.ts";
import { traceFrom, type Trace } from "./trace.ts";

/** A trace that was read and replayed. */
export interface LoadedTrace<S extends Setup = Setup> {
  readonly trace: Trace<S>;
  readonly notes: TraceNotes;
}

/** Why one step cannot be replayed: it is ill-formed, or the machine does something else. */
class StepError extends Error {
  readonly wellFormed: boolean;
  /** Not every outcome could be found, so the file may yet be right. */
  readonly isUndecided: boolean;

  constructor(message: string, { wellFormed = true, isUndecided = false }) {
    super(message);
    this.wellFormed = wellFormed;
    this.isUndecided = isUndecided;
  }
}

/**
 * Replays the text of a `.prob2trace` file, or throws an `InputError` that names the first step
 * that cannot be replayed. `versions` are those of the machines now, to tell changed rules from
 * a damaged file.
 */
export function loadTrace<S extends Setup>(
  model: Model<S>,
  text: string,
  versions: TraceNotes["versions"] = {},
): LoadedTrace<S> {
  const { modelName, description, transitions } = readTraceFile(text);
  if (modelName !== undefined && modelName !== model.name) {
    const message = `this was saved from ${excerpt(modelName)}, not from ${model.name}`;
    const place = placeOf(text, ["metadata", "modelName"]);
    throw new InputError({ code: "foreign-trace", message, ...place });
  }

  let index = 0;
  try {
    const constants = transitions[0]?.name === SETUP_CONSTANTS ? transitions[0] : undefined;
    const setup = replaySetup(model, constants, description.overridden);
    if (constants) index++;
    let trace = replayInitialisation(setup, transitions[index]);
    for (const transition of transitions.slice(index + 1)) {
      index++;
      trace = replayCall(trace, transition);
    }
    const { versions: saved, match, text: comment } = description;
    return { trace, notes: { versions: saved, match, text: comment } };
  } catch (error) {
    if (!(error instanceof StepError)) throw error;
    const { code, cause } = blame(error, description.versions, versions);
    const step = `step ${index + 1} (${excerpt(transitions[index]?.name ?? INITIALISE_MACHINE)})`;
    const place = placeOf(text, ["transitionList", index]);
    throw new InputError({ code, message: `${step}: ${error.message}.${cause}`, ...place });
  }
}

function blame(
  error: StepError,
  saved: Readonly<Record<string, string>>,
  current: Readonly<Record<string, string>>,
): { code: string; cause: string } {
  if (error.isUndecided)
    return { code: "trace-undecided", cause: " Not every outcome could be tried." };
  const known = Object.keys(current).filter((name) => Object.hasOwn(saved, name));
  const changes = known
    .filter((name) => saved[name] !== current[name])
    .map((name) => `${name} was ${excerpt(saved[name] ?? "")} and is ${current[name] ?? ""}`);
  if (changes.length > 0) {
    const cause = ` The rules changed since it was saved: ${changes.join("; ")}.`;
    return { code: "rules-changed", cause };
  }
  // With the same versions, only the file can be at fault.
  return {
    code: error.wellFormed && known.length === 0 ? "trace-differs" : "bad-trace",
    cause: "",
  };
}

function replaySetup<S extends Setup>(
  model: Model<S>,
  transition: Transition | undefined,
  overridden: readonly string[],
): S {
  const { constants } = model.declarations;
  const recorded = parseAll(transition?.destState ?? {}, constants, "constant");
  const follows = (name: string) =>
    constants.some((each) => each.name === name && each.derived) && !overridden.includes(name);
  const overrides = Object.fromEntries(Object.entries(recorded).filter(([name]) => !follows(name)));
  return matching(model.setUp(overrides), (setup) => difference(recorded, setup.constants));
}

function replayInitialisation<S extends Setup>(
  setup: S,
  transition: Transition | undefined,
): Trace<S> {
  if (transition && transition.name !== INITIALISE_MACHINE) {
    throw new StepError(`expected ${INITIALISE_MACHINE} first`, { wellFormed: false });
  }
  const { variables } = setup.model.declarations;
  const recorded = parseAll(transition?.destState ?? {}, variables, "variable");
  const differs = (state: unknown) => difference(recorded, setup.variablesOf(state));
  return traceFrom(setup, matching(setup.initialise(), differs));
}

function replayCall<S extends Setup>(trace: Trace<S>, transition: Transition): Trace<S> {
  const { setup } = trace;
  const { operations, variables } = setup.model.declarations;
  const header = operations.find(({ name }) => name === transition.name);
  if (!header) {
    throw new StepError(`${setup.model.name} has no such operation`, { wellFormed: false });
  }
  const args = parseAll(transition.params, header.params, "parameter");
  for (const { name } of header.params.filter((each) => !Object.hasOwn(args, each.name))) {
    throw new StepError(`the parameter ${name} is missing`, { wellFormed: false });
  }
  const results = parseAll(transition.results, header.outputs, "output");
  const kept = transition.destStateNotChanged;
  const before = kept.length > 0 ? Object.entries(setup.variablesOf(trace.state)) : [];
  const recorded = {
    ...Object.fromEntries(before.filter(([name]) => kept.includes(name))),
    ...parseAll(transition.destState, variables, "variable"),
  };
  const hasState = Object.keys(recorded).length > 0;
  const attempt = setup.call(trace.state, header.name, args);
  const { state, outputs } = matching(
    attempt,
    (outcome) =>
      difference(results, outcome.outputs) ??
      (hasState ? difference(recorded, setup.variablesOf(outcome.state)) : undefined),
  );
  const isChosen = attempt.kind === "outcomes" && (attempt.choices.length > 1 || !attempt.complete);
  const step = { operation: header.name, args, outputs, state: state as StateOf<S> };
  return trace.record(isChosen ? { ...step, isChosen } : step);
}

/** The first outcome that agrees with the file. */
function matching<T>(attempt: Attempt<T>, differs: (outcome: T) => string | undefined): T {
  if (attempt.kind !== "outcomes") {
    throw new StepError(attempt.faults.map(({ message }) => message).join("; "), {
      isUndecided: attempt.faults.every(({ kind }) => kind === "limit"),
    });
  }
  let firstDifference: string | undefined;
  for (const outcome of attempt.choices) {
    const found = differs(outcome);
    if (found === undefined) return outcome;
    firstDifference ??= found;
  }
  throw new StepError(firstDifference ?? "it has no outcome", { isUndecided: !attempt.complete });
}

function difference(recorded: Bindings, actual: Bindings): string | undefined {
  for (const [name, value] of Object.entries(recorded)) {
    const now = own(actual, name);
    if (now === undefined || !equal(value, now)) {
      return `the file has ${name} = ${brief(value)}, but replaying gives ${brief(now)}`;
    }
  }
  return undefined;
}

function parseAll(
  written: Readonly<Record<string, string>>,
  declared: readonly Declaration[],
  role: string,
): Bindings {
  const illFormed = (problem: string) => new StepError(problem, { wellFormed: false });
  const parsed = Object.entries(written).map(([name, text]) => {
    const declaration = declared.find((each) => each.name === name);
    if (!declaration) throw illFormed(`there is no ${role} ${excerpt(name)}`);
    try {
      const value = parseValue(text);
      if (hasType(value, declaration.type)) return [name, value] as const;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw illFormed(`cannot read ${name} = ${excerpt(text)}: ${error.message}`);
    }
    throw illFormed(`${name} = ${excerpt(text)} is not in ${declaration.notation}`);
  });
  return Object.fromEntries(parsed);
}
