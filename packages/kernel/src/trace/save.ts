import type { Setup } from "../model.ts";
import { format } from "../values/format.ts";
import { isKind, type Bindings } from "../values/value.ts";
import {
  DESCRIPTION_VERSION,
  FORMAT_VERSION,
  INITIALISE_MACHINE,
  SETUP_CONSTANTS,
} from "./trace-file.ts";
import type { Trace } from "./trace.ts";

/** What travels with a trace besides its steps. */
export interface TraceNotes {
  /** The version of each machine, by name. */
  readonly versions?: Readonly<Record<string, string>>;
  /** JSON that belongs to whoever plays: who they are, and the seed. */
  readonly match?: unknown;
  /** A person's own description of the trace. */
  readonly text?: string;
}

/**
 * The text of a `.prob2trace` file, a step to a line. Only the first steps and choices carry a state: the rest
 * follow by replay, and a file that repeated a growing variable would grow quadratically.
 */
export function saveTrace<S extends Setup>(trace: Trace<S>, notes: TraceNotes = {}): string {
  const { setup } = trace;
  const modelName = setup.model.name;
  const transitions = transitionsOf(trace);
  const description = {
    bMachines: DESCRIPTION_VERSION,
    versions: notes.versions,
    overridden: setup.overridden.length > 0 ? setup.overridden : undefined,
    match: notes.match,
    text: notes.text === "" ? undefined : notes.text,
  };
  const metadata = {
    fileType: "Trace",
    formatVersion: FORMAT_VERSION,
    savedAt: new Date().toISOString(),
    creator: "B Machines",
    modelName,
  };
  return `{
  "description": ${JSON.stringify(JSON.stringify(description))},
  "transitionList": [
    ${transitions.map((transition) => JSON.stringify(transition)).join(",\n    ")}
  ],
  "metadata": ${JSON.stringify(metadata)}
}
`;
}

/** A trace's steps as ProB's format has them. */
export function transitionsOf<S extends Setup>(
  trace: Trace<S>,
): {
  name: string;
  params?: Record<string, string>;
  results?: Record<string, string>;
  destState?: Record<string, string>;
}[] {
  const { setup } = trace;
  // A set too large to list is no literal. It follows from the rest when the trace is replayed.
  const literals = (bindings: Bindings) =>
    inNotation(
      Object.fromEntries(
        Object.entries(bindings).filter(([, value]) => !isKind(value, "infinite")),
      ),
    );
  const hasConstants = setup.model.declarations.constants.length > 0;
  return [
    ...(hasConstants ? [{ name: SETUP_CONSTANTS, destState: literals(setup.constants) }] : []),
    { name: INITIALISE_MACHINE, destState: literals(setup.variablesOf(trace.initialState)) },
    ...trace.steps().map(({ operation, args, outputs, state, isChosen }) => ({
      name: operation,
      params: inNotation(args),
      results: literals(outputs),
      ...(isChosen && { destState: literals(setup.variablesOf(state)) }),
    })),
  ];
}

/** Each value in B notation. */
export function inNotation(bindings: Bindings): Record<string, string> {
  return Object.fromEntries(Object.entries(bindings).map(([name, value]) => [name, format(value)]));
}
