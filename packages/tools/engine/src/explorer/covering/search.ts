// Looks for a short way to every branch and report. Breadth first finds the near ones, a search that keeps only
// novel states finds most of the far ones, and the guided search is left with the rest.

import type { Bindings, Fault, Model, Trace } from "@b-machines/kernel";
import { compiledOf } from "../../evaluator/model.ts";
import { attemptWithBranches } from "../branches.ts";
import type { Call } from "../call.ts";
import { check } from "../check.ts";
import { finished } from "../finishing.ts";
import { take } from "../guided/moves.ts";
import { Monitor, traceTo, visitAfter, type Discovery, type Visit } from "../monitor.ts";
import { possibleStarts } from "../possibilities.ts";
import { callsOf, findingsIn } from "../space.ts";
import type { Progress } from "../verdicts.ts";
import { guidedWitnesses } from "./guided.ts";
import { novelty, type Novelty } from "./novelty.ts";
import { Refusals } from "./refusals.ts";
import { Targets, type Target } from "./targets.ts";
import { changesState, Witnesses } from "./witnesses.ts";

export interface Covering {
  readonly witnesses: readonly {
    readonly target: Target;
    /** Its last step reaches the target, unless that is a refusal of a call in its last state. */
    readonly trace: Trace;
    readonly refused: Call | undefined;
    /** What each step reaches. */
    readonly reached: readonly (readonly Target[])[];
  }[];
  /** The initial states that keep the invariant. */
  readonly starts: readonly Trace[];
  readonly missed: readonly Target[];
  /** Every call was made in every state, so what is missed cannot be reached. */
  readonly isExhaustive: boolean;
  /** The first fault that was met. No witness passes through one. */
  readonly fault:
    | (Pick<Fault, "message"> & {
        readonly trace: Trace | undefined;
        readonly call: Call | undefined;
      })
    | undefined;
}

/** The calls that each search may make, and the evaluator's steps for each of those. Neither is a time, so one seed gives one answer. */
const CALLS = { near: 2000, novel: 5000, exhaustive: 300_000 };
const MAX_STATES = 20_000;
const STEPS_PER_CALL = 500;
/** Of an endless choice of arguments or outcomes, so many are tried. The solver's come first, or after the samples. */
const SAMPLED = 30;

export function cover(
  model: Model,
  options: { readonly overrides?: Bindings | undefined; readonly seed?: number | undefined } = {},
): Covering {
  return new CoveringSearch(model, options.overrides ?? {}, options.seed).run();
}

class CoveringSearch {
  readonly #model: Model;
  readonly #monitor: Monitor;
  readonly #targets: Targets;
  readonly #witnesses: Witnesses;
  readonly #starts: Visit[] = [];
  /** The branches that some outcome took, though it is not known which. */
  readonly #glimpsed = new Set<string>();
  #fault: Covering["fault"];
  #calls = 0;

  constructor(model: Model, overrides: Bindings, seed: number | undefined) {
    this.#model = model;
    this.#monitor = new Monitor(model, { deadlock: false, seed, overrides });
    this.#targets = new Targets(model);
    this.#witnesses = new Witnesses(this.#targets.wanted);
    const { taken, refused, broken, cut } = possibleStarts(model, overrides);
    if (cut !== undefined) this.#monitor.cuts.note({ kind: "incomplete", message: cut });
    const fault = (broken[0] ?? refused[0])?.fault();
    if (fault) this.#noteFault({ at: undefined, fault });
    for (const { setup, state } of taken) {
      const start = { setup, state, depth: 0 };
      if (this.#isSound(start)) this.#starts.push(start);
    }
  }

  run(): Covering {
    const witnesses = this.#witnesses;
    let isWhole = this.#breadthFirst(novelty("all"), CALLS.near, new Refusals(witnesses));
    const isSettled = () => witnesses.areComplete || (isWhole && this.#isUncut);
    for (const width of [1, 2] as const)
      if (!isSettled()) this.#breadthFirst(novelty(width), CALLS.novel);
    if (!isSettled())
      this.#noteFault(guidedWitnesses(this.#monitor, this.#starts, this.#targets, witnesses));
    if (!isSettled() && this.#isUncut && this.#isSmall())
      isWhole = this.#breadthFirst(novelty("all"), CALLS.exhaustive);
    this.#enquireLate();
    return {
      witnesses: witnesses.all.map(({ target, at, refused }) => ({
        target,
        trace: traceTo(at),
        refused,
        reached: this.#reachedOnTheWay(at),
      })),
      starts: this.#starts.map(traceTo),
      missed: witnesses.missed,
      isExhaustive: isWhole && this.#isUncut,
      fault: this.#fault,
    };
  }

  get #isUncut(): boolean {
    const hasGlimpse = this.#witnesses.missed.some(({ key }) => this.#glimpsed.has(key));
    return this.#monitor.cuts.size === 0 && !this.#fault && !hasGlimpse;
  }

  /** The checker's compiled search tells quickly whether it is worth visiting every state. */
  #isSmall(): boolean {
    const search = check(this.#model, { ...this.#monitor.options, maxStates: MAX_STATES });
    const isLarge = ({ transitions }: Progress) => transitions > CALLS.exhaustive / 2;
    return finished(search, isLarge).verdict !== "undecided";
  }

  get #work(): number {
    const steps = compiledOf(this.#model)?.program.environment.context.fuel.spentInAll ?? 0;
    return this.#calls + steps / STEPS_PER_CALL;
  }

  /** It is true if it came to an end. With `refusals`, it goes on even when every wanted target is reached. */
  #breadthFirst(isNovel: Novelty, calls: number, refusals?: Refusals): boolean {
    const limit = this.#work + calls;
    const queue = this.#starts.filter(isNovel);
    for (const at of queue) {
      if (this.#work > limit || (!refusals && this.#witnesses.areComplete)) return false;
      for (const { name } of this.#model.declarations.operations) {
        const after = this.#expand(at, name);
        refusals?.tryAt(
          at,
          name,
          after.flatMap(({ step }) => step ?? []),
        );
        queue.push(...after.filter(isNovel));
      }
    }
    return true;
  }

  /** The sound states to which the operation leads. */
  #expand(at: Visit, operation: string, isPreferred = false): Visit[] {
    const { calls, findings } = callsOf(at.setup, at.state, operation);
    const isSampled = findings.length > 0 && calls.length > 2 * SAMPLED;
    const tried = isSampled ? [...calls.slice(0, SAMPLED), ...calls.slice(-SAMPLED)] : calls;
    const after: Visit[] = [];
    for (const call of isPreferred ? tried.toReversed() : tried) {
      this.#calls++;
      const { attempt, branches } = attemptWithBranches(at.setup, at.state, call);
      const all = [...findingsIn(attempt, call)];
      const steps = all.flatMap((each) => ("step" in each ? each.step : []));
      findings.push(...all.filter((each) => !("step" in each)));
      const unclear =
        steps.length > 1 ? this.#targets.unclearAmong(operation, branches) : new Set<string>();
      for (const key of unclear) this.#glimpsed.add(key);
      if (unclear.size > 0) this.#draw(at, call, unclear);
      for (const [index, step] of steps
        .slice(0, steps.length < all.length ? SAMPLED : Infinity)
        .entries()) {
        const next = visitAfter(at, step);
        if (!this.#isSound(next)) continue;
        const reached = this.#targets.reachedBy(step, branches, index);
        this.#witnesses.note(
          next,
          reached.filter(({ key }) => !unclear.has(key)),
          isPreferred,
        );
        after.push(next);
      }
    }
    for (const finding of findings)
      if ("cut" in finding) this.#monitor.cuts.note(finding.cut);
      else if ("fault" in finding) this.#noteFault({ ...finding, at });
    return after;
  }

  /** A call that draws one value for each ANY and `::` shows the branches of that outcome alone. */
  #draw(at: Visit, call: Call, keys: ReadonlySet<string>): void {
    const isWanted = () => this.#witnesses.missed.some(({ key }) => keys.has(key));
    for (let draws = 0; draws < SAMPLED && isWanted(); draws++) {
      const taken = take(at, call, ++this.#calls);
      if (!taken || "found" in taken) continue;
      const next = visitAfter(at, taken.step);
      if (this.#isSound(next))
        this.#witnesses.note(next, this.#targets.reachedBy(taken.step, taken.branches));
    }
  }

  #isSound(at: Visit): boolean {
    const found = this.#monitor.state(at);
    this.#noteFault(found);
    return !found;
  }

  #noteFault(found: Discovery | undefined): void {
    if (found?.fault)
      this.#fault ??= {
        message: found.fault.message,
        trace: found.at && traceTo(found.at),
        call: found.call,
      };
  }

  /** An operation that only answers says little in the initial state, so it is asked where most has happened. */
  #enquireLate(): void {
    const operations = compiledOf(this.#model)?.program.environment.system.operations ?? [];
    const enquiries = [...operations].flatMap(([name, { writes }]) =>
      writes.length === 0 ? name : [],
    );
    const changing = this.#witnesses.all.filter(({ at, refused }) => !refused && changesState(at));
    const [deepest] = changing.sort((a, b) => b.at.depth - a.at.depth);
    for (const name of enquiries) if (deepest) this.#expand(deepest.at, name, true);
  }

  #reachedOnTheWay(end: Visit): (readonly Target[])[] {
    const reached = [];
    for (let at = end; at.from; at = at.from) reached.push(this.#witnesses.reachedAt(at));
    return reached.reverse();
  }
}
