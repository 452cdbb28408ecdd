// A comparison that works out its own mapping. It takes a mapping that passes the trials so far, and searches for a
// difference under it. Each difference is one more trial, until a mapping stands or none is left.

import { chanceOf } from "../../space.ts";
import { Search } from "../search.ts";
import type { Side } from "../side.ts";
import type { CompareOptions, Comparison } from "../verdicts.ts";
import { Fitter, type Settled } from "./fitting.ts";
import { tourOf, trialOf, type Trial } from "./trials.ts";

const MAX_ROUNDS = 200;
const ORDERS = 4;
/** The calls that may be replayed to see whether one more trial can be passed. */
const STEPS_FOR_ONE_MORE = 10_000;
const NOTHING: Settled = { operations: new Map(), elements: new Map() };

export class Renaming {
  readonly #reference: Side;
  readonly #other: Side;
  readonly #options: CompareOptions;
  readonly #fitter: Fitter;
  #search: Search | undefined;
  #fit = NOTHING;
  /** Whether every mapping is known to fail. */
  #isRefuted = false;

  constructor(reference: Side, other: Side, options: CompareOptions) {
    this.#reference = reference;
    this.#other = other;
    this.#options = options;
    this.#fitter = new Fitter(reference, other);
  }

  get hasDifference(): boolean {
    return this.#isRefuted && this.#search?.hasDifference === true;
  }

  /** A difference under one mapping says nothing of the others. */
  get result(): Comparison {
    const mapping = this.#search && this.#fitter.completed(this.#fit);
    const result = this.#search?.result ?? {
      verdict: "undecided",
      cuts: [],
      states: 0,
      walkSteps: 0,
    };
    if (result.verdict !== "fails" || this.#isRefuted) return { ...result, mapping };
    const cuts = [
      "the machines differ under each mapping that was tried, but not every one was ruled out",
    ];
    return { ...result, mapping, verdict: "undecided", difference: undefined, cuts };
  }

  *run(): Generator<undefined, void> {
    const { depth = Infinity, seed } = this.#options;
    const trials = (yield* tourOf(this.#reference, seed)).filter(({ length }) => length <= depth);
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const fit = yield* this.#fitter.fit(trials, { preferred: this.#fit });
      if (typeof fit === "string") {
        const best = yield* this.#best(trials);
        this.#isRefuted = fit === "none" || (yield* this.#isOneImpossible(best.failed));
        const search = this.#searchUnder(best.fit);
        return yield* search.run({ leads: trials });
      }
      const search = this.#searchUnder(fit);
      yield* search.run({ shortens: false });
      const { difference } = search.result;
      if (!difference) return;
      trials.push(trialOf(difference));
    }
  }

  #searchUnder(fit: Settled): Search {
    this.#fit = fit;
    return (this.#search = new Search(
      this.#reference,
      this.#other,
      this.#fitter.completed(fit),
      this.#options,
    ));
  }

  /** Choices that the early trials leave open are all tried again for a later one, which alone may fail at once. */
  *#isOneImpossible(trials: readonly Trial[]): Generator<undefined, boolean> {
    for (const trial of trials)
      if ((yield* this.#fitter.fit([trial], { steps: STEPS_FOR_ONE_MORE })) === "none") return true;
    return false;
  }

  /** Keeps each trial that can be passed with those before it. A mistake in an early one can bend the mapping, so several orders are tried. */
  *#best(trials: readonly Trial[]): Generator<undefined, { fit: Settled; failed: Trial[] }> {
    const chance = chanceOf(this.#options.seed ?? 1);
    const manner = { isLenient: true, steps: STEPS_FOR_ONE_MORE };
    let best: { fit: Settled; failed: Trial[] } | undefined;
    for (let round = 0; round < ORDERS && (best?.failed.length ?? Infinity) > 1; round++) {
      const ranked = trials.map((trial, index) => ({
        trial,
        rank: round === 0 ? index : chance(1e6),
      }));
      const [passed, failed]: [Trial[], Trial[]] = [[], []];
      let fit = NOTHING;
      for (const { trial } of ranked.sort((a, b) => a.rank - b.rank)) {
        let next = yield* this.#fitter.fit([trial], { ...manner, pinned: fit });
        if (typeof next === "string")
          next = yield* this.#fitter.fit([...passed, trial], { ...manner, preferred: fit });
        (typeof next === "string" ? failed : passed).push(trial);
        if (typeof next !== "string") fit = next;
        if (best && failed.length >= best.failed.length) break;
      }
      if (!best || failed.length < best.failed.length) best = { fit, failed };
    }
    return best ?? { fit: NOTHING, failed: [] };
  }
}
