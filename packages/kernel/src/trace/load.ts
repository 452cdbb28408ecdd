// Loading is replaying. This says which step is at fault, and what the likely cause is.

import { excerpt, InputError, type Diagnostic } from "../diagnostic.ts";
import type { Model, Setup } from "../model.ts";
import type { Bindings } from "../values/value.ts";
import type { FormulaReader } from "./formula-reader.ts";
import { placeOf } from "./json.ts";
import { literalOf } from "./recorded.ts";
import { Replay } from "./replay.ts";
import type { TraceNotes, TraceSizes } from "./save.ts";
import { StepError } from "./step-error.ts";
import {
  EMPTY_TRANSITION,
  INITIALISE_MACHINE,
  notesOf,
  readTraceFile,
  SETUP_CONSTANTS,
  type Transition,
} from "./trace-file.ts";
import { traceFrom, type Trace } from "./trace.ts";

/** A trace that was read and replayed. */
export interface LoadedTrace<S extends Setup = Setup> {
  readonly trace: Trace<S>;
  readonly notes: TraceNotes;
  /** About postconditions that are false or untested, and constants that go against the text. */
  readonly warnings?: readonly Diagnostic[];
}

/** The refusal of a trace at one of its steps. */
export class ReplayError extends InputError {
  declare readonly kind: "ill-formed" | "differs" | "undecided";
  /** The steps before it. There are none if the machine could not be started. */
  declare readonly trace: Trace | undefined;
  /** What the file has for that step, in B notation. */
  declare readonly recorded:
    | ({ readonly name: string } & Record<
        "params" | "results" | "destState",
        Readonly<Record<string, string>>
      >)
    | undefined;
}

const MAX_WARNINGS = 50;

const UNTESTED: Diagnostic = {
  code: "not-checked",
  severity: "warning",
  message: "its predicates and postconditions are kept, but not tested, since that takes B text",
};

/**
 * Replays the text of a `.prob2trace` file, or throws an `InputError` that names the first step
 * that cannot be replayed. `versions` are those of the machines now, to tell changed rules from
 * a damaged file.
 */
export function loadTrace<S extends Setup>(
  model: Model<S>,
  text: string,
  versions: TraceNotes["versions"] = {},
  reader: FormulaReader | undefined = model.reader,
): LoadedTrace<S> {
  const load = () => replayed(model, text, versions, reader);
  return reader ? reader.replaying(load) : load();
}

function replayed<S extends Setup>(
  model: Model<S>,
  text: string,
  versions: NonNullable<TraceNotes["versions"]>,
  reader: FormulaReader | undefined,
): LoadedTrace<S> {
  const file = readTraceFile(text);
  const { modelName = model.name, description, transitions } = file;
  const foreign = (message: string) =>
    new InputError({ code: "foreign-trace", message, ...placeOf(text, ["metadata", "modelName"]) });
  const origin = `saved from ${excerpt(modelName)}, not from ${model.name}`;
  // ProB's name for a model is a label that its user can change. Only beside versions is it ours.
  const isLabelOurs = file.isOurs && Object.keys(description.versions).length > 0;
  // With no steps to go by, the label is all that there is.
  if (modelName !== model.name && (isLabelOurs || transitions.length === 0))
    throw foreign(`this was ${origin}`);

  const replay = new Replay(model, file, reader);
  let index = 0;
  let trace: Trace<S> | undefined;
  const stepName = () =>
    `step ${index + 1} (${excerpt(transitions[index]?.name ?? INITIALISE_MACHINE)})`;
  const place = () => placeOf(text, ["transitionList", index]);
  const hasFormulas = transitions.some((each) => each.preds.length + each.postconditions.length);
  const warnings = hasFormulas && !reader ? [UNTESTED] : [];
  // The steps happened whatever was hoped of them, so a false postcondition does not end the replay.
  const test = (setup: S, state: unknown, transition: Transition) => {
    for (const problem of replay.unmetPostconditions(setup, state, transition)) {
      if (warnings.length >= MAX_WARNINGS) return;
      warnings.push({
        code: "postcondition",
        severity: "warning",
        message: `${stepName()}: ${problem}`,
        ...place(),
      });
    }
  };
  try {
    const constants = transitions[0]?.name === SETUP_CONSTANTS ? transitions[0] : EMPTY_TRANSITION;
    const setup = replay.setUp(constants);
    test(setup, undefined, constants);
    const unasked = setup.overridden.filter((name) => !description.overridden.includes(name));
    for (const name of unasked.length > 0 ? (reader?.contradicted(setup.constants) ?? []) : []) {
      const message = `the machine defines ${name} otherwise. The trace's own value is used, as if it had been set`;
      if (unasked.includes(name))
        warnings.push({ code: "constant-differs", severity: "warning", message, ...place() });
    }
    if (constants !== EMPTY_TRANSITION) index++;
    const start = transitions[index] ?? { ...EMPTY_TRANSITION, name: INITIALISE_MACHINE };
    trace = traceFrom(setup, replay.initialise(setup, start), {
      setup: notesOf(constants)?.notes,
      initialisation: notesOf(start)?.notes,
    });
    test(setup, trace.state, start);
    for (const transition of transitions.slice(index + 1)) {
      index++;
      trace = trace.record(replay.call(setup, trace.state, transition));
      test(setup, trace.state, transition);
    }
    const { versions: saved, match, text: comment, sizes } = description;
    const notes = { versions: saved, match, text: comment, ...(sizes && { sizes }) };
    return { trace, notes, ...(warnings.length > 0 && { warnings }) };
  } catch (error) {
    if (!(error instanceof StepError)) throw error;
    const step = stepName();
    if (modelName !== model.name && error.kind === "ill-formed")
      throw foreign(`${step}: ${error.message}. By its label, this was ${origin}.`);
    const { code, cause } = blame(error, description.versions, versions);
    const refusal = new ReplayError({
      code,
      message: `${step}: ${error.message}.${cause}`,
      ...place(),
    });
    throw Object.assign(refusal, { kind: error.kind, trace, recorded: transitions[index] });
  }
}

/** What a machine must be built with before a trace can be loaded: the sizes, and the constants that were set. */
export function settingsOfTrace(text: string): { sizes: TraceSizes; overrides: Bindings } {
  const { description, transitions } = readTraceFile(text);
  const recorded = transitions[0]?.name === SETUP_CONSTANTS ? transitions[0].destState : {};
  const overrides = Object.entries(recorded).flatMap(([name, written]) => {
    const value = description.overridden.includes(name) ? literalOf(written) : undefined;
    return value === undefined ? [] : [[name, value] as const];
  });
  return { sizes: description.sizes ?? {}, overrides: Object.fromEntries(overrides) };
}

/** The name of the machine from which a trace says it was saved. Throws an `InputError` if the text is no trace. */
export function labelOfTrace(text: string): string | undefined {
  return readTraceFile(text).modelName;
}

function blame(
  error: StepError,
  saved: Readonly<Record<string, string>>,
  current: Readonly<Record<string, string>>,
): { code: string; cause: string } {
  if (error.kind === "undecided")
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
    code: error.kind === "differs" && known.length === 0 ? "trace-differs" : "bad-trace",
    cause: "",
  };
}
