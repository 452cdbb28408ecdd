// One step of an animation. The page holds where the animation is, and gets back all that it shows.

import {
  InputError,
  inNotation,
  loadTrace,
  MachineError,
  saveTrace,
  startTrace,
  type Fault,
  type Trace,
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
import { follow, type Followed } from "@b-machines/tools/internal/following";
import { modelFor, type Project } from "./project.ts";
import { isSame } from "./sameness.ts";

/** A trace, as the text of its file, with the machine as it was when that was made. */
export interface Position {
  readonly trace: string;
  readonly madeFor: Project;
  /** How many of its steps have been taken. By default, all. */
  readonly at?: number | undefined;
}

/** At most one of these. A call or an alternative replaces the steps that follow. */
export interface Action {
  readonly goTo?: number;
  readonly call?: string | undefined;
  readonly alternative?: number;
  /** The text of a trace's file. */
  readonly load?: string;
}

interface Opened extends Followed {
  /** A person's own description of a trace that was loaded. */
  readonly text?: string;
}

const MOST = { calls: 40, alternatives: 20, steps: 200 };

/** Replaying at every click would make a long animation slow. */
let last:
  | {
      project: Project;
      model: SpecificationModel;
      position?: Position | undefined;
      opened?: Opened;
    }
  | undefined;

/** With no position, the machine starts afresh. */
export async function animate(project: Project, position: Position | undefined, action: Action) {
  const known =
    last && isSame(project, last.project)
      ? last
      : (last = { project, model: await modelFor(project) });
  const { model } = known;
  const isKnown =
    position &&
    position.trace === known.position?.trace &&
    isSame(position.madeFor, known.position.madeFor);
  let opened = (isKnown ? known.opened : undefined) ?? (await open(model, project, position));
  const at = action.goTo ?? position?.at;
  let now = opened.trace;
  while (now.length > (at ?? Infinity)) now = now.undo();

  const { refusals, ...made } = acted(model, now, action);
  const isChanged = made.trace !== now;
  // A game's seed and players are left out, since they would not fit steps that are made here.
  if (isChanged) [opened, now] = [{ text: opened.text ?? "", ...made }, made.trace];
  const trace = saveTrace(opened.trace, { text: opened.text ?? "" });
  // Until something is done, the earlier trace is kept, so that undoing an edit brings back all its steps.
  const next = isChanged ? { trace, madeFor: project } : position && { ...position, at };
  last = { project, model, position: next, opened };
  const { misfit, trace: whole } = opened;
  return {
    project,
    position: next,
    trace,
    refusals,
    misfit,
    sizes: model.sizes,
    ...historyOf(whole, now),
    ...stateOf(now),
  };
}

async function open(
  model: SpecificationModel,
  project: Project,
  position: Position | undefined,
): Promise<Opened> {
  if (!position) return { trace: startTrace(model) };
  const isEdited = !isSame(project, position.madeFor);
  const { trace, notes } = loadTrace(
    isEdited ? await modelFor(position.madeFor) : model,
    position.trace,
  );
  return {
    ...(isEdited ? follow(model, trace) : { trace }),
    text: notes.text ?? "",
  };
}

function acted(model: SpecificationModel, now: Trace, { call, alternative, load }: Action) {
  const leadingTo = (trace: Trace) => ({ trace, refusals: [] });
  const refused = (refusals: readonly Pick<Fault, "message" | "place">[]) => ({
    trace: now,
    refusals: refusals.map(plain),
  });
  if (alternative !== undefined) return leadingTo(alternativesTo(now).choices[alternative] ?? now);
  try {
    if (load !== undefined) {
      const { trace, notes } = loadTrace(model, load);
      return { ...leadingTo(trace), text: notes.text ?? "" };
    }
    if (call === undefined) return leadingTo(now);
    const { trace, faults } = animateCall(
      now,
      parseCall(model, call, (formula) => model.query(formula)(now.setup, now.state)),
    );
    return trace === now ? refused(faults) : leadingTo(trace);
  } catch (error) {
    if (error instanceof MachineError) return refused(error.faults);
    if (!(error instanceof InputError)) throw error;
    const preface = load === undefined ? "" : "That trace cannot be loaded: ";
    return refused(error.diagnostics.map(({ message }) => ({ message: preface + message })));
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
    overridden: setup.overridden,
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
