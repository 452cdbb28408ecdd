// Looks, for a little while, for the states that can be reached, each with a way to it.

import { traceFrom, type Setup, type Trace } from "@b-machines/kernel";
import { isOutOfFuel } from "../evaluator/limits.ts";
import { callsOf, findingsIn, findingsOf, keyOf, picker, type Pick } from "./space.ts";

export interface Explored {
  /** Those of the breadth-first search come first, and are shortest. */
  readonly traces: readonly Trace[];
  /** Whether they end in every state that can be reached. */
  readonly isComplete: boolean;
}

const RUN_LENGTH = 60;
/** How many of an operation's calls a random run tries before it takes another operation. */
const TRIES = 3;

/**
 * Takes about so many steps breadth first. If states are left, random runs go deeper. It does not look at the
 * invariant. One step can be slow, so it also stops at a `deadline`, by `Date.now()`.
 */
export function explore(setup: Setup, maxSteps: number, deadline = Infinity): Explored {
  const start = setup.initialise();
  if (start.kind !== "outcomes") return { traces: [], isComplete: false };
  const found = new Map<string, Trace>();
  const note = (trace: Trace) => {
    const key = keyOf(setup, trace.state);
    if (!found.has(key)) found.set(key, trace);
  };
  for (const state of start.choices.slice(0, maxSteps)) note(traceFrom(setup, state));
  let isComplete = start.complete && start.choices.length <= maxSteps;
  let steps = 0;
  for (const trace of found.values()) {
    for (const finding of findingsOf(setup, trace.state)) {
      if ("step" in finding) note(trace.record(finding.step));
      else isComplete = false;
      const isStuck = ("cut" in finding && isOutOfFuel(finding.cut)) || Date.now() > deadline;
      if (++steps <= maxSteps && !isStuck) continue;
      if (!isStuck) runAtRandom(setup, [...found.values()], maxSteps / 10, deadline, note);
      return { traces: [...found.values()], isComplete: false };
    }
  }
  return { traces: [...found.values()], isComplete };
}

function runAtRandom(
  setup: Setup,
  starts: readonly Trace[],
  maxSteps: number,
  deadline: number,
  note: (trace: Trace) => void,
): void {
  const pick = picker(1);
  let trace: Trace | undefined;
  for (let steps = 0; steps < maxSteps && Date.now() <= deadline; steps++) {
    if (steps % RUN_LENGTH === 0) trace = pick(starts);
    const next = trace && extended(setup, trace, pick);
    if (next === "out of fuel") return;
    if (next) note((trace = next));
  }
}

function extended(setup: Setup, trace: Trace, pick: Pick): Trace | "out of fuel" | undefined {
  const operation = pick(setup.model.declarations.operations);
  if (!operation) return undefined;
  const { calls, findings } = callsOf(setup, trace.state, operation.name);
  if (findings.some((each) => "cut" in each && isOutOfFuel(each.cut))) return "out of fuel";
  for (let tries = 0; tries < Math.min(TRIES, calls.length); tries++) {
    const call = pick(calls);
    const outcomes = call && findingsIn(setup.call(trace.state, call.operation, call.args), call);
    const finding = pick([...(outcomes ?? [])]);
    if (finding && "step" in finding) return trace.record(finding.step);
  }
  return undefined;
}
