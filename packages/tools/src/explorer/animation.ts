// Steps any Model by hand.

import { equal, type Bindings, type Fault, type Trace } from "@b-machines/kernel";
import type { Call } from "./call.ts";

/** The trace after a call, and whatever went wrong. */
export interface Animated {
  /** The same trace if the call was refused. One that breaks the invariant is recorded. */
  readonly trace: Trace;
  readonly faults: readonly Fault[];
}

/** Makes a call, and holds the state that it leads to against the invariant. */
export function animateCall(trace: Trace, call: Call): Animated {
  const attempt = trace.setup.call(trace.state, call.operation, call.args);
  if (attempt.kind !== "outcomes") return { trace, faults: attempt.faults };
  const [outcome] = attempt.choices;
  const next = outcome ? trace.record({ ...call, ...outcome }) : trace;
  return { trace: next, faults: brokenClauses(next) };
}

/** The invariant clauses that the trace's last state breaks. */
export function brokenClauses({ setup, state }: Trace): Fault[] {
  return setup.clauses(state).flatMap(({ fault }) => fault ?? []);
}

/** The variables that the last step changed, with their new values. */
export function changedVariables(trace: Trace): Bindings {
  const before = new Map(Object.entries(trace.setup.variablesOf(trace.undo().state)));
  return Object.fromEntries(
    Object.entries(trace.setup.variablesOf(trace.state)).filter(([name, value]) => {
      const earlier = before.get(name);
      return earlier === undefined || !equal(earlier, value);
    }),
  );
}

/** Calls of an operation that are enabled now, and whether they are all of them. */
export function enabledCalls(
  { setup, state }: Trace,
  operation: string,
): { calls: Call[]; complete: boolean } {
  const { choices, complete } = setup.candidates(state, operation);
  const enabled = choices.filter((args) => setup.call(state, operation, args).kind !== "disabled");
  return { calls: enabled.map((args) => ({ operation, args })), complete };
}
