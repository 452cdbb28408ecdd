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
};

/**
 * Each checkpoint lies `spacing` times as far as the last. They are placed so that, at the rate so far,
 * one comes at `aim` budgets, and the one before as clearly short of a budget. Between two, a search
 * ends only if it comes to `overrun` budgets.
 */
const CHECKPOINTS = { spacing: 1.6, aim: Math.sqrt(1.6), overrun: 3 };

export class Budget {
  readonly applies: boolean;
  readonly #monitor: Monitor;
  /** The transitions at which the extension is next looked at, once there are checkpoints. */
  checkpoint = Infinity;
  #sweep: { readonly work: number } | undefined;
  #isExtended = false;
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

  extendFor(sweep: { readonly work: number }): void {
    this.#sweep = sweep;
    this.#isExtended = true;
  }

  #hasExtension(): boolean {
    return this.#isExtended && this.#monitor.cuts.size === 0;
  }

  #used({ bytes }: Progress): number {
    return Math.max(this.#share + (this.#sweep?.work ?? 0) / BUDGET.work, bytes / BUDGET.bytes);
  }

  /** Between two slices: ends the extension if it is used up. */
  review(progress: Progress): void {
    const isDue = this.checkpoint === Infinity || progress.transitions >= this.checkpoint;
    if (this.#used(progress) >= (isDue ? 1 : CHECKPOINTS.overrun)) this.#isExtended = false;
    while (progress.transitions >= this.checkpoint) this.checkpoint *= CHECKPOINTS.spacing;
  }

  /**
   * Work and memory depend a little on which thread has cached what, but counts do not. So from when
   * other threads can join, the extension may end only at certain counts of transitions.
   */
  setCheckpoints(progress: Progress): void {
    const { spacing, aim } = CHECKPOINTS;
    const now = progress.transitions + 1;
    const aimed = (now * aim) / this.#used(progress);
    this.checkpoint = aimed / spacing ** Math.floor(Math.log(aimed / now) / Math.log(spacing));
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
