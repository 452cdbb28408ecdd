// Where a machine may choose, an observer who sees only calls and outputs cannot tell which state it is in.
// So the observer keeps all the states that fit what was seen.

import {
  canonical,
  traceFrom,
  type Attempt,
  type Bindings,
  type Fault,
  type Model,
  type Setup,
  type Trace,
} from "@b-machines/kernel";
import { compiledOf } from "../evaluator/model.ts";
import type { Call } from "./call.ts";
import { keyOf } from "./space.ts";

/** Each way in which a start or a call can turn out. */
export interface Possibilities {
  /** No two end in the same state with the same outputs. */
  readonly taken: readonly Trace[];
  /** The states in which the call is not enabled. */
  readonly refused: readonly Setback[];
  /** Those in which it goes wrong. */
  readonly broken: readonly Setback[];
  /** Why there may be more ways than these. */
  readonly cut: string | undefined;
}

interface Setback {
  /** There is none before initialisation. */
  readonly trace: Trace | undefined;
  readonly fault: () => Fault | undefined;
}

const MAX_POSSIBILITIES = 20_000;

/** `wanted` has values of constants and variables to look for, where there are too many choices to list. */
export function possibleStarts(
  model: Model,
  overrides: Bindings,
  wanted?: Bindings,
): Possibilities {
  const found = new Gathering();
  for (const setup of found.outcomesOf(setupsOf(model, overrides, wanted), undefined)) {
    const attempt = withHint((hint) => setup.initialise(hint), wanted);
    for (const state of found.outcomesOf(attempt, undefined)) found.add(traceFrom(setup, state));
    if (found.isFull) break;
  }
  return found;
}

/** The call may depend on the state. `wanted` is as for a start, with outputs in place of constants. */
export function possibleSteps(
  traces: readonly Trace[],
  callIn: (trace: Trace) => Call,
  wanted?: Bindings,
): Possibilities {
  const found = new Gathering();
  for (const trace of traces) {
    const call = callIn(trace);
    const attempt = withHint(
      (hint) => trace.setup.call(trace.state, call.operation, call.args, hint),
      wanted,
    );
    const outcomes = found.outcomesOf(attempt, trace);
    const isChosen = outcomes.length > 1 || (attempt.kind === "outcomes" && !attempt.complete);
    for (const outcome of outcomes) found.add(trace.record({ ...call, ...outcome, isChosen }));
    if (found.isFull) break;
  }
  return found;
}

class Gathering implements Possibilities {
  readonly taken: Trace[] = [];
  readonly refused: Setback[] = [];
  readonly broken: Setback[] = [];
  cut: string | undefined;
  isFull = false;
  readonly #keys = new Map<Setup, Set<string>>();

  outcomesOf<T>(attempt: Attempt<T>, trace: Trace | undefined): readonly T[] {
    if (attempt.kind === "outcomes") {
      if (!attempt.complete) this.cut ??= attempt.cut ?? "not every choice could be tried";
      return attempt.choices;
    }
    // Putting a refusal into words is costly, and few are shown.
    if (attempt.kind === "disabled") this.refused.push({ trace, fault: () => attempt.faults[0] });
    else if (isUnfinished(attempt)) this.cut ??= attempt.faults[0]?.message;
    else this.broken.push({ trace, fault: () => attempt.faults.find(isCertain) });
    return [];
  }

  add(trace: Trace): void {
    const [first] = this.taken;
    // Most calls have one outcome, which needs no key.
    if (first && this.#keys.size === 0) this.#isNew(first);
    if (first && !this.#isNew(trace)) return;
    this.isFull = this.taken.length >= MAX_POSSIBILITIES;
    if (this.isFull) this.cut ??= `the machine may be in more than ${MAX_POSSIBILITIES} states`;
    else this.taken.push(trace);
  }

  #isNew({ setup, state, lastStep }: Trace): boolean {
    const keys = this.#keys.get(setup) ?? new Set();
    this.#keys.set(setup, keys);
    const outputs = canonical(Object.values(lastStep?.outputs ?? {}));
    return keys.size < keys.add(`${keyOf(setup, state)};${outputs}`).size;
  }
}

const isCertain = ({ kind }: Fault) => kind !== "limit";

const isUnfinished = (attempt: Attempt<unknown>) =>
  attempt.kind === "outcomes"
    ? !attempt.complete
    : attempt.kind === "fault" && !attempt.faults.some(isCertain);

/** What is found with a hint is added to the rest, which stays incomplete. */
function withHint<T>(
  attemptWith: (hint?: Bindings) => Attempt<T>,
  hint: Bindings = {},
): Attempt<T> {
  const plain = attemptWith();
  if (!isUnfinished(plain) || Object.keys(hint).length === 0) return plain;
  const hinted = attemptWith(hint);
  if (hinted.kind !== "outcomes") return plain;
  return plain.kind === "outcomes"
    ? { ...plain, choices: [...hinted.choices, ...plain.choices] }
    : { ...hinted, complete: false };
}

/** Only a constant with no definition is a choice. To give any other would be to override it. */
function setupsOf(model: Model, overrides: Bindings, wanted: Bindings = {}): Attempt<Setup> {
  const constants = compiledOf(model)?.program.environment.system.constants ?? [];
  const free = constants.filter(({ definition }) => !definition).map(({ name }) => name);
  const chosen = Object.fromEntries(Object.entries(wanted).filter(([name]) => free.includes(name)));
  return withHint((hint) => model.setUp({ ...hint, ...overrides }), chosen);
}
