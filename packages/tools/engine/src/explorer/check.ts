// The model checker: breadth first from every choice of constants and initial state.

import type { Model, Setup } from "@b-machines/kernel";
import { compileMachine } from "../compiler/index.ts";
import type { Context } from "../evaluator/context.ts";
import { compiledOf, type SpecificationModel } from "../evaluator/model.ts";
import type { Program } from "../evaluator/program.ts";
import { SpecificationSetup } from "../evaluator/setup.ts";
import { Budget, BUDGET } from "./budget.ts";
import type { Cut } from "./cuts.ts";
import { GuidedSearch } from "./guided/search.ts";
import { terrainOf } from "./guided/terrain.ts";
import { faultAmong, Monitor, visitAfter, type Discovery, type Visit } from "./monitor.ts";
import { PackedStates } from "./packed-states.ts";
import { resultOf } from "./result.ts";
import { findingsOf, withScope } from "./space.ts";
import { initialStatesOf, setupsOf } from "./starts.ts";
import { Frontier, ListedStates, type States } from "./states.ts";
import { Sweep, type Bounds } from "./sweep.ts";
import { symmetryOf, type Symmetry } from "./symmetry/symmetry.ts";
import type { CheckOptions, CheckResult, Progress } from "./verdicts.ts";
import { Crew, isWorthSharing } from "./workers/crew.ts";

/**
 * A check that runs in slices: it yields often, and the caller may pass `next` a reason to stop, such
 * as a time-out. It then returns what it has so far.
 */
export function* check(
  model: Model | SpecificationModel,
  options: CheckOptions = {},
): Generator<Progress, CheckResult, string | undefined> {
  const search = new Search(model, withScope(model, options));
  const slices = search.run();
  options.onStart?.(() => ({
    ...search.result(undefined),
    verdict: "undecided",
    fault: undefined,
  }));
  const { contexts } = search;
  const slice = () => {
    // Between two slices the caller may evaluate other things, whose doubts are not this search's.
    for (const context of contexts) context.takeDoubts();
    const next = slices.next();
    for (const context of contexts)
      for (const doubt of context.takeDoubts()) search.monitor.cuts.note({ kind: "doubt", doubt });
    return next;
  };
  try {
    let next = slice();
    for (; !next.done; next = slice()) {
      const reason = yield search.progress;
      if (reason !== undefined) {
        search.monitor.cuts.add({ kind: "stopped", reason });
        return search.result(undefined);
      }
    }
    return search.result(next.value);
  } finally {
    search.sweep?.crew?.dismiss();
  }
}

type Slices = Generator<undefined, Discovery | undefined>;

class Search {
  readonly monitor: Monitor;
  readonly budget: Budget;
  /** Where doubts are noted. A model that wraps others has their setups, each with its own context. */
  readonly contexts = new Set<Context>();
  sweep: Sweep | undefined;
  readonly #model: Model | SpecificationModel;
  readonly #options: CheckOptions;
  readonly #starts: Visit[] = [];
  readonly #frontier = new Frontier();
  readonly #symmetry: Symmetry | undefined;
  #states: States;
  /** The places of the setups that are searched, among all those of the model. */
  #setupPlaces: readonly number[] = [];
  #guided: GuidedSearch | undefined;
  #isFull = false;
  #isLarge = false;
  /** Some initial states, arguments or outcomes were left out. */
  #hasSampled = false;

  constructor(model: Model | SpecificationModel, options: CheckOptions) {
    this.#model = model;
    this.#options = options;
    this.#symmetry = options.symmetry ? symmetryOf(model, options) : undefined;
    this.#states = new ListedStates(this.#symmetry?.reduction);
    this.monitor = new Monitor(model, options);
    const context = compiledOf(model)?.program.environment.context;
    context?.branchesEntered.clear();
    this.budget = new Budget(this.monitor, context);
    this.#watch(compiledOf(model));
  }

  #watch(owner: { readonly program: Program } | undefined): void {
    if (owner) this.contexts.add(owner.program.environment.context);
  }

  get progress(): Progress {
    const { size, bytes } = this.#states;
    const { transitions, depth, levelEnd } = this.#frontier;
    return { states: size, transitions, depth: size > levelEnd ? depth + 1 : depth, bytes };
  }

  *run(): Slices {
    const slices = this.#systematic();
    let next = slices.next();
    for (; !next.done; next = slices.next()) {
      this.budget.review(this.progress);
      yield;
      const cut = this.budget.reasonToGiveUp;
      if (cut) {
        this.monitor.cuts.add(cut);
        return yield* this.#guide(false);
      }
      const found =
        !this.#guided && this.budget.isPassedBy(this.progress) && (yield* this.#guide(false));
      if (found) return found;
    }
    const { depth, maxStates } = this.#options;
    if (next.value || depth !== undefined || maxStates !== undefined) return next.value;
    // Without one of these, runs could reach no state that has not been visited.
    return this.#isFull || this.#hasSampled ? yield* this.#guide(!this.#isFull) : undefined;
  }

  *#systematic(): Slices {
    return (yield* this.#initialise()) ?? (yield* this.#breadthFirst());
  }

  *#guide(mayRest: boolean): Slices {
    const [start] = this.#starts;
    if (!start || this.#guided) return undefined;
    this.#guided = new GuidedSearch(
      this.monitor,
      this.#starts,
      terrainOf(start.setup, this.#options.goal),
    );
    return yield* this.#guided.search(mayRest);
  }

  result(found: Discovery | undefined): CheckResult {
    const result = resultOf(this.#model, this.monitor, found, this.progress, this.#guided);
    return this.#symmetry ? { ...result, symmetry: { sets: this.#symmetry.sets } } : result;
  }

  *#initialise(): Slices {
    const setups = setupsOf(this.#model, this.monitor);
    if (setups.choices.length === 0) return setups.found;
    const reduction = this.#symmetry?.reduction;
    const choices = reduction ? yield* reduction.representatives(setups.choices) : setups.choices;
    const searched = new Set(choices);
    this.#setupPlaces = setups.choices.flatMap((setup, place) =>
      searched.has(setup) ? [place] : [],
    );
    if (this.#options.compile !== false) this.#compile(choices);
    for (const setup of choices) {
      if (setup instanceof SpecificationSetup) this.#watch(setup);
      yield;
      const states = initialStatesOf(setup, this.monitor);
      if (states.found) return states.found;
      if (states.areSampled) this.#hasSampled = true;
      for (const state of states.choices) {
        const start = { setup, state, depth: 0 };
        this.#add(start, -1);
        if (this.#states.size > this.#starts.length)
          this.#frontier.levelEnd = this.#starts.push(start);
      }
      if (this.#isFull) break;
    }
    return undefined;
  }

  #compile(setups: readonly Setup[]): void {
    const machine = compileMachine(setups, this.#options);
    if (!machine) return;
    const states = new PackedStates(machine, setups, this.#symmetry?.reduction);
    this.#states = states;
    this.sweep = new Sweep(states, this.#frontier, this.monitor.coverage);
    this.budget.extendFor(this.sweep);
  }

  /** A state is checked when it leaves the queue, so faults of all kinds come in order of depth. */
  *#breadthFirst(): Slices {
    const [states, frontier] = [this.#states, this.#frontier];
    while (frontier.index < states.size) {
      yield;
      this.#enlist();
      if (this.sweep?.run(this.#bounds)) continue;
      const at = states.at(frontier.index, frontier.depth);
      this.budget.spendOnState();
      const found = this.monitor.state(at) ?? (yield* this.#expand(at));
      if (found)
        return states instanceof PackedStates ? yield* this.#replayed(states, found) : found;
      frontier.advance(states.size);
    }
    return undefined;
  }

  /** Once the search is large, any workers start. */
  #enlist(): void {
    const { sweep } = this;
    const [states, { workers }] = [this.#states, this.#options];
    if (!sweep || !(states instanceof PackedStates) || this.#isFull) return;
    if (!this.#isLarge && isWorthSharing(sweep, states.size - this.#frontier.index)) {
      this.#isLarge = true;
      this.budget.setCheckpoints(this.progress);
      sweep.crew = workers && Crew.of(states, workers, this.#setupPlaces);
    }
    sweep.crew?.hireFor(sweep.work);
  }

  get #bounds(): Bounds {
    const { cuts, mayDeadlock } = this.monitor;
    return {
      states: this.#maxStates,
      transitions: this.budget.transitions,
      pause: this.budget.checkpoint,
      depth: this.#options.depth ?? Infinity,
      isFull: this.#isFull,
      mayDeadlock,
      isScopeNoted: cuts.has("scope"),
      isDepthNoted: cuts.has("depth"),
    };
  }

  /** A fault that compiled code found is reported only after the Model has taken the same steps and met it too. */
  *#replayed(states: PackedStates, { fault }: Discovery): Slices {
    const { monitor } = this;
    const { index, depth } = this.#frontier;
    // This stays among the cuts if the search is stopped before the replay ends.
    const unconfirmed = { kind: "unconfirmed", isFault: fault !== undefined, depth } as const;
    monitor.cuts.add(unconfirmed);
    if (this.budget.applies && depth > BUDGET.transitions) {
      monitor.cuts.add({ kind: "long-replay", count: BUDGET.transitions });
      return undefined;
    }
    const at = yield* states.replay(index, this.#starts);
    monitor.cuts.delete(unconfirmed);
    const inState = monitor.state(at) ?? monitor.isInScope(at);
    const found =
      typeof inState === "object"
        ? inState
        : (faultAmong(findingsOf(at.setup, at.state), at) ?? monitor.deadlock(at));
    if (!found) throw new RangeError("a fault went away when its trace was replayed");
    return found;
  }

  *#expand(at: Visit): Slices {
    const isInScope = !this.#isFull && this.monitor.isInScope(at);
    if (isInScope !== true) return isInScope || undefined;
    const frontier = this.#frontier;
    let isStuck = true;
    for (const finding of findingsOf(at.setup, at.state)) {
      isStuck = false;
      if ("fault" in finding) return { ...finding, at };
      if ("cut" in finding) {
        this.monitor.cuts.note(finding.cut);
        this.#hasSampled = true;
        yield;
      } else {
        this.monitor.coverage.note(finding.step);
        this.#add(visitAfter(at, finding.step), frontier.index);
        this.budget.spendOnTransition();
        if (++frontier.transitions % 1000 === 0) yield;
        if (frontier.transitions >= this.budget.transitions)
          this.#stop({ kind: "transitions", count: frontier.transitions });
      }
      if (this.#isFull) return undefined;
    }
    return isStuck ? this.monitor.deadlock(at) : undefined;
  }

  get #maxStates(): number {
    return Math.min(this.#options.maxStates ?? this.budget.states, this.#states.capacity);
  }

  #add(visit: Visit, parent: number): void {
    const { size } = this.#states;
    this.#states.add(visit, parent, () => {
      const { depth = Infinity } = this.#options;
      if (visit.depth > depth) this.monitor.cuts.note({ kind: "depth", count: depth });
      else if (size >= this.#maxStates) this.#stop({ kind: "states", count: size });
      else return true;
      return false;
    });
  }

  #stop(cut: Cut): void {
    if (!this.#isFull) this.monitor.cuts.add(cut);
    this.#isFull = true;
  }
}
