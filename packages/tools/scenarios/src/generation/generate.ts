import { brokenClauses, cover, formatCall, type Covering } from "@b-machines/engine";
import type { Bindings, Model, Note, Trace } from "@b-machines/kernel";
import { placeOf } from "@b-machines/language";
import {
  assertsOf,
  scenarioOf,
  scenarioOfStart,
  type RecordingOptions,
} from "../file/recording.ts";
import type { Scenario } from "../file/scenario.ts";
import { draftsOf, type Draft } from "./drafts.ts";
import { namesOf } from "./naming.ts";

/** The same `seed` gives the same scenarios. */
export interface GenerateOptions extends RecordingOptions {
  readonly overrides?: Bindings | undefined;
  readonly seed?: number | undefined;
}

/** Scenarios that the machine passes, and what they leave out. */
export interface Generated {
  readonly scenarios: readonly Scenario[];
  /** The operations, branches and reports that no scenario reaches. */
  readonly unreached: readonly Note[];
  /** Every call was made in every state, so nothing can reach those. */
  readonly isExhaustive: boolean;
  /** A fault of the machine that was met on the way, with a scenario that fails on it. One that lies in looking for a call's arguments has none. */
  readonly fault?:
    { readonly message: string; readonly scenario: Scenario | undefined } | undefined;
}

/** Writes few and short scenarios that between them reach every operation, branch and report. A machine in TypeScript shows no branches. */
export function generateScenarios(model: Model, options: GenerateOptions = {}): Generated {
  const { witnesses, starts, missed, isExhaustive, fault } = cover(model, options);
  const drafts = draftsOf(witnesses, model);
  const names = namesOf(drafts);
  const scenarios = drafts.map((each, index) => scenarioOfDraft(each, names[index] ?? "", options));
  const firsts = starts.slice(0, options.assertsState === false && drafts.length > 0 ? 0 : 1);
  const name = "the initial state";
  const ofStart = (start: Trace) =>
    options.assertsState === false ? { name, steps: [] } : scenarioOfStart(start, name);
  return {
    scenarios: [...firsts.map(ofStart), ...scenarios],
    unreached: missed.map(({ kind, text, span }) => ({
      message: kind === "branch" ? `the branch for when ${text}` : `the ${kind} ${text}`,
      ...(span && placeOf(span)),
    })),
    isExhaustive,
    fault: fault && { message: fault.message, scenario: scenarioOfFault(fault) },
  };
}

function scenarioOfDraft(
  { trace, probes }: Draft,
  name: string,
  options: RecordingOptions,
): Scenario {
  const { steps } = scenarioOf(trace, name, options);
  const end = steps.findLastIndex(({ kind }) => kind === "call") + 1;
  // The asserts go last, where they also show that the probes changed nothing.
  if (end > 0 && !trace.lastStep?.isChosen)
    return { name, steps: steps.toSpliced(end, 0, ...probes) };
  // Those that pin a choice must follow it at once. A call with no outputs then needs others, or it would test nothing.
  const isSilent = probes.some((each) => each.kind === "call" && !each.outputs);
  const state =
    isSilent && options.assertsState !== false ? trace.setup.variablesOf(trace.state) : {};
  return { name, steps: [...steps, ...probes, ...assertsOf(state)] };
}

/** It always asserts the state, or another choice might fit it and keep the invariant. */
function scenarioOfFault({ trace, call }: NonNullable<Covering["fault"]>): Scenario | undefined {
  if (trace && !call && brokenClauses(trace).length === 0) return undefined;
  const name = "the machine goes wrong";
  const steps = trace ? scenarioOf(trace, name).steps : [];
  return { name, steps: call ? [...steps, { kind: "call", call: formatCall(call) }] : steps };
}
