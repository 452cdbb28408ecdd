// The result of a check as plain data, with every value in B notation.

import {
  coverageWarnings,
  describeCheck,
  formatCall,
  formatStep,
  symmetryWarnings,
  type CheckResult,
} from "@b-machines/engine";
import { inNotation, transitionsOf, type Trace } from "@b-machines/kernel";
import { levelsIn, mismatchInNotation, tableOfLevels, tableOfMismatch } from "../levels.ts";
import type { Runnable } from "../project/opening.ts";

export type CheckReport = ReturnType<typeof reportOf>;
export type Way = ReturnType<typeof wayOf>;
type Checked = Pick<Runnable, "text" | "overrides">;

export function reportOf(title: string, { text, overrides }: Checked, result: CheckResult) {
  const { fault, goal, ...covered } = result;
  const trace = fault?.trace ?? goal;
  const levels = trace && levelsIn(text?.levels, trace);
  const mismatch = fault?.mismatch && mismatchInNotation(fault.mismatch);
  return {
    ...covered,
    isFinished: true,
    headline: describeCheck(title, result),
    overrides: inNotation(overrides),
    sizes: text?.sizes ?? {},
    warnings: [...(text?.warnings ?? []), ...symmetryWarnings(result), ...coverageWarnings(result)],
    fault: fault && {
      kind: mismatch ? ("refinement" as const) : fault.kind,
      message: fault.message,
      machine: fault.machine,
      clause: fault.clause,
      values: inNotation(fault.values),
      ...fault.place,
      call: fault.call && formatCall(fault.call),
      ...(levels && { levels }),
      ...(mismatch && { mismatch }),
    },
    /** For a fault in a refinement: its levels side by side. */
    table: fault?.mismatch
      ? tableOfMismatch(text?.levels, trace, fault.mismatch)
      : fault && levels?.some(({ state }) => Object.keys(state).length > 0)
        ? tableOfLevels(levels)
        : undefined,
    /** To the fault, or else to the goal. */
    way: trace && wayOf(trace),
    /** The way as the text of a trace's file, if that was asked for. */
    saved: undefined as string | undefined,
  };
}

export function wayOf(trace: Trace) {
  const { setup, initialState, state } = trace;
  return {
    constants: inNotation(setup.constants),
    initially: inNotation(setup.variablesOf(initialState)),
    steps: trace.steps().map(formatStep),
    finally: inNotation(setup.variablesOf(state)),
    transitions: transitionsOf(trace),
  };
}

const NOT_BEGUN: CheckResult = {
  verdict: "undecided",
  states: 0,
  transitions: 0,
  depth: 0,
  bytes: 0,
  fault: undefined,
  goal: undefined,
  isShortest: false,
  cuts: [],
  walkSteps: 0,
  operationsMissed: [],
  outputsMissed: [],
};

/** Its last cut says that it is unfinished. */
export function unfinishedReport(title: string, checked: Checked, soFar = NOT_BEGUN): CheckReport {
  const cuts = [...soFar.cuts, "the search has not ended"];
  return { ...reportOf(title, checked, { ...soFar, cuts }), isFinished: false };
}

/** The answer of a check whose thread was ended, from the `latest` unfinished report that it gave. */
export function stoppedCheck(title: string, reason: string, latest?: CheckReport): CheckReport {
  const report = latest ?? unfinishedReport(title, { overrides: {} });
  return { ...report, cuts: report.cuts.with(-1, reason) };
}
