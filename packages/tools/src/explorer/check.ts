// The model checker: breadth first from every choice of constants and initial state.

import type { Attempt, Model, Setup } from "@b-machines/kernel";
import { Judge, traceTo, visitAfter, type Discovery, type Visit } from "./judge.ts";
import { findingsOf, keyOf, picker } from "./space.ts";
import type { CheckOptions, CheckResult, Progress } from "./verdicts.ts";
import { walk } from "./walks.ts";

/** With no limits given. Once anything is cut the search cannot hold, so less is spent on it. */
const BUDGET = {
  states: 100_000,
  transitions: 2_000_000,
  transitionsOnceCut: 100_000,
  walkSteps: 60_000,
  exhaustions: 3,
};

/** About the most entries that a JavaScript Set can have. */
const MAX_STATES = 16_000_000;

/**
 * A check that runs in slices: it yields often, and the caller may pass `next` a reason to stop, such
 * as a time-out. It then returns what it has so far.
 */
export function* check(
  model: Model,
  options: CheckOptions = {},
): Generator<Progress, CheckResult, string | undefined> {
  const search = new Search(model, options);
  const slices = search.run();
  let next = slices.next();
  for (; !next.done; next = slices.next()) {
    const reason = (yield search.progress) ?? search.reasonToGiveUp;
    if (reason !== undefined) {
      search.judge.cuts.add(reason);
      return search.result(undefined);
    }
  }
  return search.result(next.value);
}

type Slices = Generator<undefined, Discovery | undefined>;

class Search {
  readonly judge: Judge;
  readonly #model: Model;
  readonly #options: CheckOptions;
  readonly #hasBudget: boolean;
  readonly #queue: Visit[] = [];
  readonly #keys = new Map<Setup, Set<string>>();
  #transitions = 0;
  #walkSteps = 0;
  #isFull = false;

  constructor(model: Model, options: CheckOptions) {
    this.#model = model;
    this.#options = options;
    this.judge = new Judge(model, options);
    this.#hasBudget =
      options.depth === undefined && options.maxStates === undefined && !options.isUnbounded;
  }

  get progress(): Progress {
    return {
      states: this.#queue.length,
      transitions: this.#transitions,
      depth: this.#queue.at(-1)?.depth ?? 0,
    };
  }

  get reasonToGiveUp(): string | undefined {
    const isSpent = this.#hasBudget && this.judge.exhaustions >= BUDGET.exhaustions;
    return isSpent
      ? `${BUDGET.exhaustions} evaluations ran out of steps, so the search stopped`
      : undefined;
  }

  *run(): Slices {
    const found = (yield* this.#initialise()) ?? (yield* this.#breadthFirst());
    // If the queue ran dry, the walks could only go where the search has been.
    return found ?? (this.#hasBudget && this.#isFull ? yield* this.#walks() : undefined);
  }

  result(found: Discovery | undefined): CheckResult {
    const { cuts, coverage } = this.judge;
    const trace = found?.at && traceTo(found.at);
    const isGoalUnmet = !found && this.#options.goal !== undefined && cuts.size === 0;
    const { name: machine } = this.#model;
    const unmet = {
      kind: "goal",
      machine,
      clause: "goal",
      values: {},
      message: `${machine}: no reachable state meets the goal`,
    } as const;
    const fault = found?.fault
      ? { ...found.fault, trace, call: found.call }
      : isGoalUnmet
        ? { ...unmet, trace, call: undefined }
        : undefined;
    return {
      ...this.progress,
      verdict: fault ? "fails" : found || cuts.size === 0 ? "holds" : "undecided",
      fault,
      goal: fault ? undefined : trace,
      isShortest: this.#walkSteps === 0 && cuts.size === 0,
      cuts: [...cuts],
      walkSteps: this.#walkSteps,
      operationsMissed: coverage.operationsMissed,
      outputsMissed: coverage.outputsMissed,
    };
  }

  *#initialise(): Slices {
    const setups = this.#model.setUp(this.#options.overrides ?? {});
    if (setups.kind !== "outcomes") return this.judge.among(setups.faults);
    this.#noteCut(setups, "PROPERTIES");
    for (const setup of setups.choices) {
      yield;
      const states = setup.initialise();
      const broken = states.kind === "outcomes" ? undefined : this.judge.among(states.faults);
      if (broken) return broken;
      if (states.kind !== "outcomes") continue;
      this.#noteCut(states, "INITIALISATION");
      for (const state of states.choices) this.#add({ setup, state, depth: 0 });
      if (this.#isFull) break;
    }
    return undefined;
  }

  #noteCut(
    { complete, cut }: Extract<Attempt<unknown>, { kind: "outcomes" }>,
    clause: string,
  ): void {
    if (!complete) this.judge.cut(`in ${clause}, ${cut ?? "some choices are missing"}`);
  }

  /** A state is judged when it leaves the queue, so faults of all kinds come in order of depth. */
  *#breadthFirst(): Slices {
    for (const at of this.#queue) {
      yield;
      const found = this.judge.state(at);
      if (found) return found;
      const isInScope = !this.#isFull && this.judge.isInScope(at);
      const broken = isInScope === true ? yield* this.#expand(at) : isInScope;
      if (broken) return broken;
    }
    return undefined;
  }

  *#expand(at: Visit): Slices {
    let isStuck = true;
    for (const finding of findingsOf(at.setup, at.state)) {
      isStuck = false;
      if ("fault" in finding) return { ...finding, at };
      if ("cut" in finding) {
        this.judge.cut(finding.cut);
        yield;
      } else {
        this.judge.coverage.note(finding.step);
        this.#add(visitAfter(at, finding.step));
        if (++this.#transitions % 1000 === 0) yield;
        const limit = this.judge.cuts.size > 0 ? BUDGET.transitionsOnceCut : BUDGET.transitions;
        if (this.#hasBudget && this.#transitions >= limit)
          this.#stop(`the budget of ${limit} transitions is spent`);
      }
      if (this.#isFull) return undefined;
    }
    return isStuck ? this.judge.deadlock(at) : undefined;
  }

  #add(visit: Visit): void {
    const keys = this.#keys.get(visit.setup) ?? new Set();
    this.#keys.set(visit.setup, keys);
    const key = keyOf(visit.setup, visit.state);
    if (keys.has(key)) return;
    const { depth = Infinity, maxStates = this.#hasBudget ? BUDGET.states : MAX_STATES } =
      this.#options;
    if (visit.depth > depth) this.judge.cut(`there are states deeper than ${depth}`);
    else if (this.#queue.length >= Math.min(maxStates, MAX_STATES))
      this.#stop(`the limit of ${this.#queue.length} states is reached`);
    else {
      keys.add(key);
      this.#queue.push(visit);
    }
  }

  #stop(reason: string): void {
    if (!this.#isFull) this.judge.cuts.add(reason);
    this.#isFull = true;
  }

  *#walks(): Slices {
    const pick = picker(this.#options.seed ?? 1);
    const starts = this.#queue.filter(({ depth }) => depth === 0);
    for (
      let start = pick(starts);
      start && this.#walkSteps++ < BUDGET.walkSteps;
      start = pick(starts)
    ) {
      const steps = walk(start, this.judge, pick);
      for (let next = steps.next(); ; next = steps.next()) {
        if (next.done && next.value) return next.value;
        if (next.done) break;
        this.#walkSteps++;
        yield;
      }
    }
    return undefined;
  }
}
