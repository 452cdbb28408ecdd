// Looks, depth first, for choices of the machine that fit a whole scenario.

import { changedVariables, possibleStarts } from "@b-machines/engine";
import { canonical, inNotation, InputError, type Setup, type Trace } from "@b-machines/kernel";
import type { Scenario } from "../file/scenario.ts";
import { writeStep } from "../file/write.ts";
import { assertedFrom } from "./hints.ts";
import type { ScenarioResult, TakenStep } from "./result.ts";
import { findingsAmong, findingsOf, outputsOf, type Finding, type Misfit } from "./steps.ts";
import type { Subject } from "./subject.ts";

/** `transcript` asks for the steps that were taken. */
export interface RunOptions {
  readonly transcript?: boolean | undefined;
}

/** How many outcomes may be tried besides those on one straight way through. */
const MAX_TRIES = 200_000;
const MISFITS_SHOWN = 4;

/** It holds if some choice fits every step and keeps the invariant. A failure is at the furthest step that any choice reaches. */
export function runScenario(
  subject: Subject,
  scenario: Scenario,
  options: RunOptions = {},
): ScenarioResult {
  return runFrom(startsFor(subject, scenario), subject, scenario, options);
}

/** The trace of as many steps as any choices fit, and the step after those. There is no trace if no start fits. */
export function furthestFit(subject: Subject, scenario: Scenario) {
  const search = new Fitting(subject, scenario);
  search.run(startsFor(subject, scenario));
  const { count, trace } = search.furthest;
  return { trace, next: scenario.steps[count] };
}

function startsFor({ model, overrides }: Subject, { steps }: Scenario) {
  const starts = possibleStarts(model, overrides, assertedFrom(model, steps, 0));
  return findingsAmong(starts, "an initial state");
}

export function runFrom(
  starts: IterableIterator<Finding>,
  subject: Subject,
  scenario: Scenario,
  options: RunOptions = {},
): ScenarioResult {
  const search = new Fitting(subject, scenario);
  const ending = search.run(starts);
  const { name, steps } = scenario;
  const { count, trace } = search.furthest;
  const transcript = options.transcript && { transcript: transcriptOf(scenario, count, trace) };
  if (ending.verdict === "holds") return { name, ...ending, ...transcript };
  const step = steps[count];
  const shown = search.misfits[0]?.trace ?? trace;
  return {
    name,
    ...ending,
    line: (step ?? scenario).line,
    step: step && writeStep(step),
    ...(shown && { state: inNotation(shown.setup.variablesOf(shown.state)) }),
    ...transcript,
  };
}

type Ending = Pick<ScenarioResult, "verdict" | "expected" | "got" | "reason">;

class Fitting {
  /** How many steps have been fitted at most, which is -1 before a start is found, and by which trace. */
  furthest: { count: number; trace?: Trace } = { count: -1 };
  /** Those of the step after that. */
  misfits: Misfit[] = [];
  readonly #subject: Subject;
  readonly #steps: Scenario["steps"];
  readonly #seen = new Map<Setup, Set<string>>();
  #doubt: string | undefined;

  constructor(subject: Subject, { steps }: Scenario) {
    this.#subject = subject;
    this.#steps = steps;
  }

  run(starts: Iterator<Finding>): Ending {
    try {
      if (this.#search(starts)) return { verdict: "holds" };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { verdict: "invalid", reason: error.diagnostics[0]?.message ?? error.message };
    }
    const [first] = this.misfits;
    if (first && this.#doubt === undefined)
      return { verdict: "fails", expected: first.expected, got: this.#got(first) };
    const tried = first && `what was tried gives ${this.#got(first)}, but `;
    return { verdict: "undecided", reason: (tried ?? "") + (this.#doubt ?? "it has no outcome") };
  }

  #got({ expected }: Misfit): string {
    const all = this.misfits.filter((each) => each.expected === expected).map(({ got }) => got);
    const more = all.length > MISFITS_SHOWN ? ["..."] : [];
    return [...all.slice(0, MISFITS_SHOWN), ...more].join(" or ");
  }

  #search(starts: Iterator<Finding>): boolean {
    const { model } = this.#subject;
    const steps = this.#steps;
    const pending = [starts];
    for (let tries = -steps.length, top; (top = pending.at(-1)); tries++) {
      if (tries > MAX_TRIES) {
        this.#doubt ??= `the limit of ${MAX_TRIES} choices is reached`;
        return false;
      }
      const next = top.next();
      const count = pending.length - 1;
      if (next.done) pending.pop();
      else if ("doubt" in next.value) this.#doubt ??= next.value.doubt;
      else if ("misfit" in next.value) this.#note(next.value.misfit, count);
      else if (this.#isNew(next.value.fit, count)) {
        const [trace, step] = [next.value.fit, steps[count]];
        if (count > this.furthest.count) [this.furthest, this.misfits] = [{ count, trace }, []];
        if (!step) return true;
        const wanted = step.kind === "call" ? assertedFrom(model, steps, count + 1) : {};
        pending.push(findingsOf(this.#subject, step, trace, wanted));
      }
    }
    return false;
  }

  #note(misfit: Misfit, count: number): void {
    const { misfits } = this;
    const isWorthShowing =
      count > this.furthest.count &&
      misfits.length <= MISFITS_SHOWN &&
      !misfits.some(({ got }) => got === misfit.got);
    if (isWorthShowing) misfits.push(misfit);
  }

  /** The first way to a step needs no key, which spares a long scenario without choices from making any. */
  #isNew({ setup, state }: Trace, count: number): boolean {
    if (count > this.furthest.count) return true;
    const keys = this.#seen.get(setup) ?? new Set();
    this.#seen.set(setup, keys);
    return (
      keys.size < keys.add(canonical([count, ...Object.values(setup.variablesOf(state))])).size
    );
  }
}

export function transcriptOf(
  { steps }: Pick<Scenario, "steps">,
  count: number,
  end: Trace | undefined,
): TakenStep[] {
  let trace = end;
  return steps
    .slice(0, Math.max(0, count))
    .toReversed()
    .map((step) => {
      const after = step.kind === "call" ? trace : undefined;
      trace = after?.undo() ?? trace;
      return {
        step: writeStep(step.kind === "call" ? { ...step, outputs: undefined } : step),
        outputs: after ? outputsOf(after) : "",
        changes: after ? inNotation(changedVariables(after)) : {},
      };
    })
    .reverse();
}
