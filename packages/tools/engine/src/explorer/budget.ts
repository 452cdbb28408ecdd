// How far a search goes when it is given no limits. It counts work, not time, so that the same
// machine always gets the same answer.

import type { Context } from "../evaluator/context.ts";
import type { Cut } from "./cuts.ts";
import type { Monitor } from "./monitor.ts";
import type { Progress } from "./verdicts.ts";

export const BUDGET = {
  states: 100_000,
  transitions: 2_000_000,
  /** Once anything is cut the search cannot hold, so less is spent on it. */
  transitionsOnceCut: 100_000,
  exhaustions: 3,
  /** The steps for solving for arguments. */
  routes: 12_000_000,
  /** A compiled search may pass the first two until it has used either of these. */
  work: 500_000_000,
  bytes: 256 * 2 ** 20,
  /** A horizon is for this many times either, since caches are still filling when it is set. */
  slack: 1.25,
  /** A search ends before its horizon only if it uses this many times either. */
  overrun: 3,
};

type Counts = Pick<Progress, "states" | "transitions">;

const ENDLESS: Counts = { states: Infinity, transitions: Infinity };

export class Budget {
  readonly applies: boolean;
  readonly #monitor: Monitor;
  #compiled:
    { readonly progress: () => Progress; readonly sweep: { readonly work: number } } | undefined;
  #horizon: Counts | undefined;
  /** A compiled search may go past the usual budget. This is the share of that extension which the evaluator has used. */
  #share = 0;

  readonly #spentOnRoutes: () => number;

  constructor(monitor: Monitor, context: Context | undefined) {
    const before = context?.spentOnRoutes ?? 0;
    this.#spentOnRoutes = () => (context?.spentOnRoutes ?? 0) - before;
    const { depth, maxStates, isUnbounded } = monitor.options;
    this.#monitor = monitor;
    this.applies = depth === undefined && maxStates === undefined && !isUnbounded;
  }

  extendFor(progress: () => Progress, sweep: { readonly work: number }): void {
    this.#compiled = { progress, sweep };
  }

  #hasExtension(): boolean {
    if (!this.#compiled || this.#monitor.cuts.size > 0) return false;
    const { states, transitions, bytes } = this.#compiled.progress();
    const [work, horizon] = [this.#compiled.sweep.work / BUDGET.work, this.#horizon];
    if (!horizon) return this.#share + work < 1 && bytes < BUDGET.bytes;
    const isBefore = states <= horizon.states && transitions < horizon.transitions;
    return isBefore && this.#share < 1 && Math.max(work, bytes / BUDGET.bytes) < BUDGET.overrun;
  }

  get hasHorizon(): boolean {
    return this.#horizon !== undefined;
  }

  /**
   * Work and memory depend on which thread has cached what, but counts do not. So before other threads
   * can join, the extension is turned into the counts at which it would end at the rate so far.
   */
  setHorizon(): void {
    if (!this.#compiled) return;
    const { states, transitions, bytes } = this.#compiled.progress();
    const work = this.#share + this.#compiled.sweep.work / BUDGET.work;
    this.#horizon = {
      states: Math.floor((BUDGET.slack * states * BUDGET.bytes) / bytes),
      transitions: Math.floor((BUDGET.slack * transitions) / work),
    };
  }

  /** The counts that compiled code is not to pass, so that the extension ends at the same state on any run. */
  get horizon(): Counts {
    const { depth, maxStates } = this.#monitor.options;
    const isLifted = depth !== undefined || maxStates !== undefined || !this.#hasExtension();
    return isLifted ? ENDLESS : (this.#horizon ?? ENDLESS);
  }

  spendOnState(): void {
    this.#share += 1 / BUDGET.states;
  }

  spendOnTransition(): void {
    this.#share += 1 / BUDGET.transitions;
  }

  /** Whether a search that only the caller limits has come to where one with a budget would stop. */
  isPassedBy({ states, transitions }: Progress): boolean {
    const { depth, maxStates, isUnbounded } = this.#monitor.options;
    if (!isUnbounded || depth !== undefined || maxStates !== undefined || this.#hasExtension())
      return false;
    return (
      states >= BUDGET.states ||
      transitions >= this.#transitions ||
      this.#spentOnRoutes() >= BUDGET.routes
    );
  }

  get #transitions(): number {
    return this.#monitor.cuts.size > 0 ? BUDGET.transitionsOnceCut : BUDGET.transitions;
  }

  get states(): number {
    return this.applies && !this.#hasExtension() ? BUDGET.states : Infinity;
  }

  get transitions(): number {
    return this.applies && !this.#hasExtension() ? this.#transitions : Infinity;
  }

  get reasonToGiveUp(): Cut | undefined {
    if (this.applies && this.#spentOnRoutes() >= BUDGET.routes) return { kind: "routes" };
    return this.applies && this.#monitor.cuts.exhaustions >= BUDGET.exhaustions
      ? { kind: "exhaustions", count: BUDGET.exhaustions }
      : undefined;
  }
}
