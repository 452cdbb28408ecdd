// The result of a check as plain data, with every value in B notation.

import {
  coverageWarnings,
  describeCheck,
  formatCall,
  formatStep,
  symmetryWarnings,
  type CheckResult,
  type TemporalResult,
} from "@b-machines/engine";
import { inNotation, transitionsOf, type Trace } from "@b-machines/kernel";
import { levelsIn, mismatchInNotation, tableOfLevels, tableOfMismatch } from "../levels.ts";
import type { Runnable } from "../project/opening.ts";

export type CheckReport = ReturnType<typeof reportOf>;
export type Way = ReturnType<typeof wayOf>;
type Checked = Pick<Runnable, "text" | "overrides">;

export function reportOf(
  title: string,
  { text, overrides }: Checked,
  result: CheckResult & Partial<TemporalResult>,
) {
  const { fault, goal, lasso, ...covered } = result;
  const trace = fault?.trace ?? goal;
  const levels = trace && levelsIn(text?.levels, trace);
  const mismatch = fault?.mismatch && mismatchInNotation(fault.mismatch);
  const way = trace && wayOf(trace);
  // The steps of a file begin with those that set the machine up.
  const loop =
    way && lasso?.loop !== undefined
      ? lasso.loop + way.transitions.length - way.steps.length - 1
      : undefined;
  const notes = (text?.warnings ?? []).filter(
    ({ code }) => !result.formulas || code !== "not-checked",
  );
  return {
    ...covered,
    isFinished: true,
    headline: describeCheck(title, result),
    overrides: inNotation(overrides),
    sizes: text?.sizes ?? {},
    warnings: [...notes, ...symmetryWarnings(result), ...coverageWarnings(result)],
    fault: fault && {
      kind: lasso ? ("ltl" as const) : mismatch ? ("refinement" as const) : fault.kind,
      message: fault.message,
      machine: fault.machine,
      clause: fault.clause,
      values: inNotation(fault.values),
      ...fault.place,
      call: fault.call && formatCall(fault.call),
      ...(loop !== undefined && { loop }),
      ...(lasso?.isOpen && { open: true }),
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
    way,
    /** For a false temporal formula: how the run goes on after the way, as a sentence. */
    sequel: lasso && way && sequelOf(lasso, way.steps.length),
    /** The way as the text of a trace's file, if that was asked for. */
    saved: undefined as string | undefined,
  };
}

function sequelOf({ loop, isOpen }: NonNullable<TemporalResult["lasso"]>, length: number): string {
  if (isOpen) return "Whatever follows, the formula is false.";
  if (loop === undefined) return "The run ends there, since no operation is enabled.";
  return loop + 1 === length
    ? `Step ${length} then repeats for ever.`
    : `Steps ${loop + 1} to ${length} then repeat for ever.`;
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
