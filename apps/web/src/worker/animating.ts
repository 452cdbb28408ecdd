// One step of an animation. The page holds the trace, as the text of its file, and gets back all that it shows.

import {
  InputError,
  inNotation,
  loadTrace,
  MachineError,
  saveTrace,
  startTrace,
  type Fault,
  type Trace,
  type TraceNotes,
} from "@b-machines/kernel";
import type { SpecificationModel } from "@b-machines/tools/evaluator";
import {
  alternativesTo,
  animateCall,
  changedVariables,
  enabledCalls,
  formatCall,
  formatStep,
  parseCall,
} from "@b-machines/tools/explorer";
import { formatHeader } from "@b-machines/tools/internal/check-wording";
import { modelFor, type Project } from "./project.ts";

export interface AnimationRequest {
  /** Without one, the machine starts afresh. */
  readonly trace?: string | undefined;
  /** How many of its steps have been taken. By default, all. */
  readonly at?: number | undefined;
  /** Either of these replaces the steps that follow. */
  readonly call?: string | undefined;
  readonly alternative?: number | undefined;
}

const MOST = { calls: 40, alternatives: 20, steps: 200 };

/** Replaying at every click would make a long animation slow. */
let last:
  | { project: string; model: SpecificationModel; text?: string; whole?: Trace; notes?: TraceNotes }
  | undefined;

export async function animate(project: Project, request: AnimationRequest) {
  const key = JSON.stringify(project);
  const { model, ...known } =
    last?.project === key ? last : (last = { project: key, model: await modelFor(project) });
  let { trace: whole, notes } =
    request.trace === undefined
      ? { trace: startTrace(model), notes: {} }
      : known.whole && known.text === request.trace
        ? { trace: known.whole, notes: known.notes ?? {} }
        : loadTrace(model, request.trace);
  let now = whole;
  while (now.length > (request.at ?? Infinity)) now = now.undo();

  const { trace: next, refusals } = acted(model, now, request);
  // A game's seed and players would not fit steps that were made here.
  if (next !== now) [whole, now, notes] = [next, next, { text: notes.text ?? "" }];
  const text = saveTrace(whole, notes);
  last = { project: key, model, text, whole, notes };
  return {
    project,
    trace: text,
    refusals,
    sizes: model.sizes,
    ...historyOf(whole, now),
    ...stateOf(now),
  };
}

function acted(model: SpecificationModel, now: Trace, { call, alternative }: AnimationRequest) {
  const refused = (refusals: readonly Pick<Fault, "message" | "place">[]) => ({
    trace: now,
    refusals: refusals.map(plain),
  });
  if (alternative !== undefined)
    return { ...refused([]), trace: alternativesTo(now).choices[alternative] ?? now };
  if (call === undefined) return refused([]);
  try {
    const { trace, faults } = animateCall(
      now,
      parseCall(model, call, (formula) => model.query(formula)(now.setup, now.state)),
    );
    return trace === now ? refused(faults) : { ...refused([]), trace };
  } catch (error) {
    if (error instanceof MachineError) return refused(error.faults);
    if (error instanceof InputError) return refused(error.diagnostics);
    throw error;
  }
}

/** A fault's values are objects of the kernel, which cannot leave a worker. */
export const plain = ({ message, place }: Pick<Fault, "message" | "place">) => ({
  message,
  ...place,
});

function historyOf(whole: Trace, now: Trace) {
  const skipped = Math.max(0, Math.min(now.length - MOST.steps / 2, whole.length - MOST.steps));
  const steps = whole
    .steps()
    .slice(skipped, skipped + MOST.steps)
    .map(formatStep);
  return { at: now.length, length: whole.length, skipped, steps };
}

function stateOf(now: Trace) {
  const { setup, state } = now;
  const hasAlternatives = now.length === 0 || now.lastStep?.isChosen === true;
  const alternatives = hasAlternatives ? alternativesTo(now).choices : [];
  const operations = setup.model.declarations.operations.map((header) => {
    const { calls, complete, fault } = enabledCalls(now, header.name);
    return {
      name: header.name,
      header: formatHeader(header),
      params: header.params.map(({ name, notation }) => ({ name, notation })),
      calls: calls.slice(0, MOST.calls).map(formatCall),
      hasMore: !complete || calls.length > MOST.calls,
      fault: fault?.message,
    };
  });
  return {
    constants: inNotation(setup.constants),
    variables: inNotation(setup.variablesOf(state)),
    changed: Object.keys(changedVariables(now)),
    clauses: setup.clauses(state).map(({ machine, clause, fault }) => ({
      machine,
      clause,
      verdict: fault
        ? fault.kind === "limit"
          ? ("unknown" as const)
          : ("false" as const)
        : ("true" as const),
      fault: fault && plain(fault),
    })),
    operations,
    alternatives:
      alternatives.length > 1 ? differencesOf(alternatives.slice(0, MOST.alternatives), now) : [],
    alternativesLeftOut: Math.max(0, alternatives.length - MOST.alternatives),
  };
}

/** Each outcome, by what tells it from the others. */
function differencesOf(outcomes: readonly Trace[], now: Trace) {
  const equationsOf = ({ setup, state, lastStep }: Trace) =>
    Object.entries(
      inNotation({ ...setup.constants, ...setup.variablesOf(state), ...lastStep?.outputs }),
    ).map(([name, value]) => `${name} = ${value}`);
  const all = outcomes.map(equationsOf);
  const current = equationsOf(now).join();
  return all.map((own) => ({
    label: own
      .filter((equation, index) => all.some((other) => other[index] !== equation))
      .join(", "),
    isCurrent: own.join() === current,
  }));
}
