// An animation that follows the edits of its project. The host keeps the position, so an animator can be
// thrown away in the middle of a step, and a new one goes on from there.

import {
  animateStart,
  animationOf,
  follow,
  type Followed,
  type SpecificationModel,
} from "@b-machines/engine";
import {
  format,
  InputError,
  inNotation,
  loadTrace,
  MachineError,
  saveTrace,
  settingsOfTrace,
  startTrace,
  type Bindings,
  type Trace,
  type TraceNotes,
} from "@b-machines/kernel";
import { overridesOf } from "@b-machines/system";
import { levelsIn, tableOfMismatch } from "../levels.ts";
import { openSpecification, type Opened } from "../project/opening.ts";
import { specificationOf, trimmed, type Project } from "../project/project.ts";
import { haveSameSettings, isSame, keepsFilesOf } from "../project/sameness.ts";
import { openProject } from "../project/settings.ts";
import { diagnosticsOf } from "../refusals.ts";
import { evaluate, placed, takeCall } from "./stepping.ts";
import { alternativesOf, viewOf } from "./view.ts";

/** A trace, as the text of its file, with the machine as it was when that was made. */
export interface Position {
  readonly trace: string;
  readonly madeFor: Project;
  /** How many of its steps have been taken. By default, all. */
  readonly at?: number | undefined;
}

/** At most one of the first four. A call or an alternative replaces the steps that follow. */
export interface Action {
  readonly goTo?: number;
  readonly call?: string | undefined;
  readonly alternative?: number;
  /** The text of a trace's file. */
  readonly load?: string;
  /** Fixes what RANDOM gives. A host keeps to one seed, since a start that has no position is drawn again. */
  readonly seed?: number;
}

interface Replayed extends Followed {
  readonly opened: Opened;
  /** The model that the trace runs on, which may have the trace's own sizes and constants. */
  readonly model: SpecificationModel;
  /** Of a trace that was loaded: a person's own description of it, and its sizes. */
  readonly notes: TraceNotes;
  /** What the last step printed, if it was taken here. */
  readonly printed?: readonly string[] | undefined;
}

export class Animator {
  /** Replaying at every step would make a long animation slow. */
  #last: { project: Project; position: Position | undefined; run: Replayed } | undefined;

  /** With no position, the machine starts afresh. A `formula` is evaluated in the state that is reached. */
  async step(project: Project, position?: Position, action: Action = {}, formula = "") {
    const before =
      this.#recall(project, position) ?? (await replay(project, position, action.seed));
    const { opened } = before;
    const at = action.goTo ?? position?.at;
    let now = before.trace;
    while (now.length > (at ?? Infinity)) now = now.undo();

    const { refusals, mismatch, ...made } = acted(before, now, action);
    const isChanged = made.trace !== now;
    const leavesSteps =
      now !== before.trace || before.misfit !== undefined || action.load !== undefined;
    const run = isChanged ? { opened, model: before.model, notes: before.notes, ...made } : before;
    now = made.trace;
    // A game's seed and players are left out, since they would not fit steps that are made here.
    const { text = "", sizes = {} } = run.notes;
    const trace = saveTrace(run.trace, { text, sizes });
    // Until something is done, the earlier trace is kept, so that undoing an edit brings back all its steps.
    const next: Position | undefined = isChanged
      ? { trace, madeFor: trimmed(project, opened.specification) }
      : position && { ...position, at };
    this.#last = { project, position: next, run };
    return {
      project,
      position: next,
      /** Whether the earlier position holds steps that this one has lost. */
      isReplacement: isChanged && leavesSteps,
      trace,
      refusals,
      /** For a call that the abstraction does not allow: the two side by side. */
      mismatch: mismatch && tableOfMismatch(run.model.levels, now, mismatch),
      levels: levelsIn(run.model.levels, now),
      printed: (refusals.length > 0 ? made.printed : now === run.trace ? run.printed : []) ?? [],
      misfit: isChanged ? undefined : before.misfit,
      sizes: run.model.sizes,
      hasOwnSizes: JSON.stringify(sizes) !== JSON.stringify(opened.sizes),
      ownConstants: differing(overridesOf(now.setup), opened.overrides),
      answer: formula.trim() ? answerTo(formula, run.model, now) : undefined,
      animation: animationOf(opened.specification, run.model, now),
      ...viewOf(run.trace, now),
    };
  }

  #recall(project: Project, position: Position | undefined): Replayed | undefined {
    const last = this.#last;
    const isKnown =
      isSame(project, last?.project) &&
      position?.trace === last?.position?.trace &&
      isSame(position?.madeFor ?? project, last?.position?.madeFor ?? project);
    return isKnown ? last?.run : undefined;
  }
}

function differing(one: Bindings, other: Bindings): string[] {
  const [ones, others] = [one, other].map((each) => new Map(Object.entries(inNotation(each))));
  return Object.keys({ ...one, ...other }).filter((name) => ones?.get(name) !== others?.get(name));
}

async function replay(
  project: Project,
  position: Position | undefined,
  seed = 0,
): Promise<Replayed> {
  const opened = await openProject(project);
  const { specification, text: model, sizes, overrides } = opened;
  if (!position)
    return { opened, model, notes: { sizes }, ...animateStart(startTrace(model, overrides), seed) };
  const { madeFor } = position;
  const isEdited = project.main !== madeFor.main || !keepsFilesOf(project, madeFor);
  const original = isEdited ? await specificationOf(madeFor) : specification;
  const saved = settingsOfTrace(position.trace);
  const before = openSpecification(original, {}, saved).text;
  const { trace, notes } = loadTrace(before, position.trace);
  // A trace keeps its own sizes and constants until a setting is changed.
  if (!haveSameSettings(project, madeFor))
    return { opened, model, notes: { ...notes, sizes }, ...follow(model, trace, overrides) };
  if (!isEdited) return { opened, model: before, notes, trace };
  const edited = openSpecification(specification, {}, saved).text;
  return { opened, model: edited, notes, ...follow(edited, trace) };
}

function answerTo(formula: string, model: SpecificationModel, now: Trace) {
  try {
    return { formula, isValue: true, text: format(evaluate(now, model, formula)) };
  } catch (error) {
    if (!(error instanceof InputError || error instanceof MachineError)) throw error;
    return { formula, isValue: false, text: error.message };
  }
}

function acted({ model, opened }: Replayed, now: Trace, { call, alternative, load, seed }: Action) {
  if (alternative !== undefined)
    return { trace: alternativesOf(now)[alternative] ?? now, refusals: [] };
  try {
    if (load !== undefined) {
      const asked = { sizes: opened.sizes };
      const { text, sizes } = openSpecification(opened.specification, asked, settingsOfTrace(load));
      const { trace, notes, warnings = [] } = loadTrace(text, load);
      const refusals = warnings.map(({ message }) => ({ message }));
      return { trace, refusals, model: text, notes: { ...notes, sizes } };
    }
    if (call === undefined) return { trace: now, refusals: [] };
    const { trace, faults, printed } = takeCall(now, model, call, seed);
    const refused = trace === now ? faults : [];
    return { trace, printed, refusals: refused.map(placed), mismatch: refused[0]?.mismatch };
  } catch (error) {
    if (error instanceof MachineError) return { trace: now, refusals: error.faults.map(placed) };
    const preface = load === undefined ? "" : "That trace cannot be loaded: ";
    const refusals = diagnosticsOf(error).map(({ message }) => ({ message: preface + message }));
    return { trace: now, refusals };
  }
}
